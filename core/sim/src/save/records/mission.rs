//! The records of what a mission declares.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;
use oxops_formats::bd1::{Block, Face};
use oxops_formats::pd1::{Point, PointId};
use oxops_tables::Tables;

use crate::groups::{GroupName, GroupPlan};
use crate::operators::{CrystalBox, Operator, Place, Plan, Repeat, Target, Task, Trigger, Zone};
use crate::{AddOnProp, Scenario, record, variants};

record! {
    Scenario {
        0 blocks: Vec<Block>,
        1 points: Vec<Point>,
        2 extra_collision: bool,
        3 add_on_prop: AddOnProp,
        4 tables: Arc<Tables>,
        5 large: bool,
        6 operators: Plan,
        7 crystals: Vec<CrystalBox>,
        20 logic: crate::logic::Logic,
        30 groups: BTreeMap<String, GroupPlan>,
        31 crouch: bool,
        32 keep_rounds: bool,
        25 script: Option<crate::script::Script>,
    } unchecked {
        // It is the same mission in any mode.
        26 mode: Option<crate::script::GameMode>,
        60 skill: Option<crate::bots::Skill>,
    } unstored { brain }
}

record!(Block { 0 vertices: [[f32; 3]; 8] } unchecked { 1 faces: [Face; 6], 2 flag: i32 });
record!(Face {} unchecked { 0 uvs: [[f32; 2]; 4], 1 texture: i32 });
record!(Point { 0 position: [f32; 3], 1 angle: f32, 2 kind: i8, 3 a: i32, 4 b: i32, 5 id: PointId });
record!(CrystalBox { 0 position: Vec3, 1 size: Vec3, 2 yaw: f32 });

record!(Plan { 0 zones: BTreeMap<String, Zone>, 1 operators: BTreeMap<String, Operator>, 2 tasks: Vec<Task> });
record!(Zone { 0 position: [f32; 3], 1 size: [f32; 3] });

variants! {
    Operator {
        0 Straight { 0 speed: f32, 1 turn: f32, 2 climb: bool },
        1 Turn { 0 toward: Place, 1 rate: f32 },
        2 Path { 0 points: Vec<[f32; 3]>, 1 speed: f32, 2 repeat: Repeat, 3 face: bool },
        3 JumpPad { 0 velocity: [f32; 3] },
        4 Wind { 0 velocity: [f32; 3], 1 grip: f32 },
        5 Gravity { 0 acceleration: [f32; 3] },
        6 Magnet { 0 toward: Place, 1 strength: f32, 2 range: f32 },
        7 Spring { 0 anchor: Place, 1 stiffness: f32, 2 length: f32, 3 damping: f32 },
        8 Warp { 0 to: Place, 1 yaw: Option<f32> },
        9 Plugin { 0 id: String, 1 parameters: Vec<f32> },
    }
}

variants!(Repeat { 0 Once, 1 Loop, 2 Bounce });

variants! {
    Place {
        0 Point(0 point: [f32; 3]),
        1 Home,
        2 Player,
        3 Cursor,
        4 Human(0 id: PointId),
        5 Prop(0 id: PointId),
        6 Crystal(0 crystal: u16),
    }
}

record! {
    Task {
        0 name: String,
        1 operators: Vec<String>,
        2 targets: Vec<Target>,
        3 zone: Option<String>,
        4 attach: Trigger,
        5 detach: Trigger,
        6 once: bool,
    } unchecked {
        7 hidden: bool,
    }
}

variants! {
    Target {
        0 Humans,
        1 Players,
        2 Team(0 team: i8),
        3 Human(0 id: PointId),
        4 Props,
        5 Prop(0 id: PointId),
        6 Pickups,
        7 Pickup(0 kind: u8),
        8 Grenades,
        9 Crystals,
        10 Crystal(0 crystal: u16),
        11 Camera,
        12 Group(0 name: GroupName),
    }
}

variants! {
    Trigger {
        0 Start,
        1 Command,
        2 Inside(0 zone: String),
        3 Outside(0 zone: String),
        4 PlayerEnters(0 zone: String),
        5 PlayerLeaves(0 zone: String),
        6 Event(0 id: PointId),
        7 Death(0 id: PointId),
        8 Destroyed(0 id: PointId),
        9 After(0 seconds: f32),
        10 Every(0 seconds: f32),
        11 Finished,
        12 When(0 when: crate::logic::Value),
    }
}
