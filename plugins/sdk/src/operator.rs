//! `oxops.operator/1`: movement operators.

use std::ffi::c_void;

use crate::export::Offer;
use crate::{Plugin, Vec3, abi, guard};

/// An operator, which missions name by the plugin's id.
pub trait Operator: Plugin {
    /// Changes a pose for one tick, and returns whether its work is finished. What it does must depend on its
    /// arguments and its settings alone.
    fn apply(&self, pose: &mut Pose, operation: &mut Operation) -> bool;
}

/// Where something is and how it moves. It says nothing of what that something is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// A change is a move within this tick, which walls stop.
    pub position: Vec3,
    /// Units a tick. A change lasts, even after the operator is detached.
    pub velocity: Vec3,
    /// The way it faces.
    pub yaw: f32,
    /// How far it looks up.
    pub pitch: f32,
    /// Set this to arrive at `position` without crossing the space between.
    pub warped: bool,
}

/// One operator's work on one pose.
pub struct Operation<'call>(&'call mut abi::Operation);

impl Operation<'_> {
    /// The numbers that the mission gave it.
    pub fn parameters(&self) -> &[f32] {
        // SAFETY: they last for the call, as `self` does.
        unsafe { abi::slice(self.0.parameters, self.0.parameter_count) }
    }

    /// The ticks since it was attached to this pose, from 0.
    pub fn age(&self) -> u32 {
        self.0.age
    }

    /// Where the pose was then.
    pub fn home(&self) -> Vec3 {
        self.0.home
    }

    /// What it remembers of this pose. It begins as zeros, and the world keeps it.
    pub fn memory(&mut self) -> &mut [u32; 4] {
        &mut self.0.memory
    }

    /// As [`World::forward`](crate::World::forward).
    pub fn forward(&self, yaw: f32) -> Vec3 {
        Vec3::new((self.0.sin)(yaw), 0.0, (self.0.cos)(yaw))
    }

    /// As [`World::bearing`](crate::World::bearing).
    pub fn bearing(&self, offset: Vec3) -> f32 {
        (self.0.atan2)(offset.x, offset.z)
    }
}

#[doc(hidden)]
pub const fn offer<P: Operator>() -> Offer<P> {
    Offer::new(&const { abi::OperatorTable { size: size_of::<abi::OperatorTable>(), apply: apply::<P> } })
}

unsafe extern "C" fn apply<P: Operator>(
    plugin: *mut c_void,
    lent: *mut abi::Pose,
    operation: *mut abi::Operation,
) -> bool {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        let abi::Pose { position, velocity, yaw, pitch, warped } = *lent;
        let mut pose = Pose { position, velocity, yaw, pitch, warped };
        let is_finished =
            guard::call(plugin, |plugin: &P| plugin.apply(&mut pose, &mut Operation(&mut *operation)));
        let Pose { position, velocity, yaw, pitch, warped } = pose;
        *lent = abi::Pose { position, velocity, yaw, pitch, warped };
        is_finished
    }
}
