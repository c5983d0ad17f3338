//! `oxops.operator/1`: movement operators.

use std::ffi::c_void;

pub use crate::abi::Pose;
use crate::export::Offer;
use crate::{Plugin, Vec3, abi, guard};

/// An operator, which missions name by the plugin's id.
pub trait Operator: Plugin {
    /// Changes a pose for one tick, and returns whether its work is finished. What it does must depend on its
    /// arguments and its settings alone.
    fn apply(&self, pose: &mut Pose, operation: &mut Operation) -> bool;
}

/// One operator's work on one pose.
pub struct Operation<'a>(&'a mut abi::Operation);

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
pub const fn offer<P: Operator>() -> Offer {
    Offer::new(&const { abi::OperatorTable { size: size_of::<abi::OperatorTable>(), apply: apply::<P> } })
}

unsafe extern "C" fn apply<P: Operator>(
    plugin: *mut c_void,
    pose: *mut Pose,
    operation: *mut abi::Operation,
) -> bool {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe { guard::call(plugin, |plugin: &P| plugin.apply(&mut *pose, &mut Operation(&mut *operation))) }
}
