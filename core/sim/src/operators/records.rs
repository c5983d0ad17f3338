//! The [records](mod@crate::record) of the operators' state.

use glam::Vec3;

use super::bond::{Body, Bond, Hold, Switch};
use super::check::MAX_OPERATORS_IN_TASK;
use super::{CrystalBox, Memory, Operators, Plan, Pose, State, Thing};
use crate::{LoadError, record, variants};

/// The operators in a saved world.
pub(crate) struct SavedOperators {
    plan: Plan,
    state: State,
}

impl SavedOperators {
    pub(crate) fn of(operators: &Operators) -> Self {
        Self { plan: operators.program.plan.clone(), state: operators.state.clone() }
    }

    pub(crate) fn load(self) -> Result<Box<Operators>, LoadError> {
        if self.plan.check().is_err() || !self.state.fits(&self.plan) {
            return Err(LoadError::Damaged("its operators are not valid"));
        }
        Ok(Operators::assemble(self.plan, self.state))
    }
}

record!(SavedOperators { 0 plan: Plan, 1 state: State });

record! {
    State {
        0 switches: Vec<Switch>,
        1 bonds: Vec<Bond>,
        2 bodies: Vec<Body>,
        3 crystals: Vec<CrystalBox>,
        4 passed: [u64; 4],
        10 passed_wide: Vec<i32>,
    }
}

record!(Switch { 0 age: Option<u32>, 1 has_fired: bool, 2 held: [bool; 2] });

record! {
    Bond {
        0 thing: Thing,
        1 task: u16,
        2 hold: Hold,
        3 age: u32,
        4 home: Vec3,
        5 finished: bool,
        6 memory: [Memory; MAX_OPERATORS_IN_TASK],
        7 wait: u8,
        8 lag: u8,
        9 grace: Option<u8>,
    }
}

variants!(Hold { 0 Target, 1 Command, 2 Released });
record!(Body { 0 thing: Thing, 1 pose: Pose, 2 carry: Vec3, 3 cushioned: bool });
record!(Pose { 0 position: Vec3, 1 velocity: Vec3, 2 yaw: f32, 3 pitch: f32, 4 warped: bool });
