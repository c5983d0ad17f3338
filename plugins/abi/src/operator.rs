//! The table for movement operators. It came with minor version 1.

use std::ffi::c_void;

use crate::Vec3;

declare! {
    constants {
        /// The name of `OperatorTable`.
        OPERATOR_TABLE: &str = "oxops.operator/1";
    }

    /// Where something is and how it moves. It says nothing of what that something is.
    #[derive(Default, PartialEq)]
    struct Pose {
        /// A change is a move within this tick, which walls stop.
        position: Vec3,
        /// Units a tick. A change lasts, even after the operator is detached.
        velocity: Vec3,
        /// The way it faces.
        yaw: f32,
        /// How far it looks up.
        pitch: f32,
        /// Set this to arrive at `position` without crossing the space between.
        warped: bool,
    }

    /// One operator's work on one pose.
    struct Operation {
        /// The numbers that the mission gave it.
        parameters: *const f32,
        /// How many they are.
        parameter_count: usize,
        /// The ticks since it was attached to this pose, from 0.
        age: u32,
        /// Where the pose was then.
        home: Vec3,
        /// Its own to change. It begins as zeros, and the world keeps it.
        memory: [u32; 4],
        /// As in `World`.
        sin: extern "C" fn(angle: f32) -> f32,
        /// Likewise.
        cos: extern "C" fn(angle: f32) -> f32,
        /// Likewise.
        atan2: extern "C" fn(y: f32, x: f32) -> f32,
    }

    /// An operator, which missions name by the plugin's id. What `RulesTable` says of determinism holds here too.
    struct OperatorTable {
        /// The size of this struct.
        size: usize,
        /// Changes a pose for one tick, and returns whether its work is finished.
        apply: unsafe extern "C" fn(plugin: *mut c_void, pose: *mut Pose, operation: *mut Operation) -> bool,
    }
}
