//! A group of blocks in whole numbers.

use std::f32::consts::TAU;

use oxops_sim::groups::{GroupId, GroupState};

use super::bits::{Reader, Writer};
use super::delta::{self, record};
use super::records::{FINE, steps, vector};

/// Steps in a unit of speed, and in a whole turn. A train is long, so a small turn is a long way at its end.
const SPEED: f32 = 4096.0;
const TURN: f32 = 1_048_576.0;
const ID_ORDER: u32 = 3;

record! {
    /// A [`GroupState`].
    Group {
        [flags: 6, progress: 6, waited: 5]
        [refusals: 2, damage: 7]
        [x: 15, y: 15, z: 15, yaw: 18]
        [drift_x: 12, drift_y: 12, drift_z: 12, spin: 11]
    }
}

fn flags(state: &mut GroupState) -> [&mut bool; 7] {
    let GroupState { opens, is_locked, is_present, is_due, is_broken, is_moving, is_blocked, .. } = state;
    [opens, is_present, is_moving, is_locked, is_blocked, is_broken, is_due]
}

impl Group {
    pub(crate) fn of(mut state: GroupState) -> Self {
        let ([x, y, z], [drift_x, drift_y, drift_z]) = (steps(state.shift, FINE), steps(state.drift, SPEED));
        let [yaw, spin] = [state.yaw, state.spin].map(|angle| (angle * (TURN / TAU)).round() as i32);
        let flags = flags(&mut state).into_iter().rfold(0, |bits, flag| bits << 1 | i32::from(*flag));
        let [progress, waited] = [state.progress, state.waited].map(u32::cast_signed);
        let (refusals, damage) = (state.refusals.into(), state.damage);
        Self { flags, progress, waited, refusals, damage, x, y, z, yaw, drift_x, drift_y, drift_z, spin }
    }

    fn state(&self) -> GroupState {
        let [yaw, spin] = [self.yaw, self.spin].map(|steps| steps as f32 * (TAU / TURN));
        let mut state = GroupState {
            progress: self.progress.cast_unsigned(),
            waited: self.waited.cast_unsigned(),
            refusals: self.refusals as u8,
            damage: self.damage,
            shift: vector([self.x, self.y, self.z], FINE),
            drift: vector([self.drift_x, self.drift_y, self.drift_z], SPEED),
            yaw,
            spin,
            ..GroupState::default()
        };
        (0..).zip(flags(&mut state)).for_each(|(bit, flag)| *flag = self.flags >> bit & 1 != 0);
        state
    }

    /// Writes all of it, so that it needs no earlier packet.
    pub(crate) fn write(&self, out: &mut Writer, id: GroupId) {
        out.number(id.0.into(), ID_ORDER);
        delta::write(out, &Self::default(), self);
    }

    pub(crate) fn read(packet: &mut Reader) -> Option<(GroupId, GroupState)> {
        let id = GroupId(packet.number(ID_ORDER)?.try_into().ok()?);
        Some((id, delta::read(packet, Self::default())?.state()))
    }
}
