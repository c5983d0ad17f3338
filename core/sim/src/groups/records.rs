//! The [records](mod@crate::record) of groups.

use std::sync::Arc;

use glam::Vec3;

use super::{Axis, Blocked, Group, GroupId, GroupName, GroupPlan, GroupState, Passer};
use crate::{record, stored_as, variants};

record! {
    Group {
        0 name: Arc<String>,
        1 plan: Arc<GroupPlan>,
        2 state: GroupState,
    } unstored { id, shape, placement }
}

record! {
    GroupPlan {
        0 blocks: Vec<u32>,
        1 slide: [f32; 3],
        2 turn: f32,
        3 axis: Axis,
        4 pivot: Option<[f32; 3]>,
        5 seconds: f32,
        6 door: bool,
        7 locked: bool,
        8 open: bool,
        9 close_after: Option<f32>,
        10 open_after: Option<f32>,
        11 blocked: Blocked,
        12 hp: Option<i32>,
        13 present: bool,
        14 passes: Vec<Passer>,
    } unchecked {
        15 visible: bool,
        16 sound: Option<String>,
        17 prompt: Option<String>,
    }
}

record! {
    GroupState {
        0 opens: bool,
        1 progress: u32,
        2 waited: u32,
        3 is_locked: bool,
        4 refusals: u8,
        5 is_present: bool,
        6 is_due: bool,
        7 is_broken: bool,
        8 damage: i32,
        9 is_moving: bool,
        10 is_blocked: bool,
        11 shift: Vec3,
        12 yaw: f32,
        13 drift: Vec3,
        14 spin: f32,
    }
}

variants!(Axis { 0 Y, 1 X, 2 Z });
variants!(Blocked { 0 Stop, 1 Reverse, 2 Crush });
variants!(Passer { 0 People, 1 Bullets, 2 Sight });
stored_as!(for GroupId, u16, |id: &GroupId| id.0, GroupId);
stored_as!(
    for GroupName,
    String,
    |name: &GroupName| String::from(*name),
    |name: String| GroupName::new(&name).unwrap_or_default()
);
