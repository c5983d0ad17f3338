//! What an operator sees, and the trait for operators from outside.

use glam::Vec3;

/// Where something is and how it moves. It says nothing of what that something is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// A change is a move within this tick, which walls stop.
    pub position: Vec3,
    /// Units a tick. A change lasts, even after the operator is detached.
    pub velocity: Vec3,
    /// Radians. 0 faces +Z, and it grows to the right.
    pub yaw: f32,
    /// Radians. Positive looks up.
    pub pitch: f32,
    /// Set to arrive at `position` without crossing the space between.
    pub warped: bool,
}

impl Pose {
    pub(super) fn is_finite(&self) -> bool {
        self.position.is_finite() && self.velocity.is_finite() && (self.yaw + self.pitch).is_finite()
    }
}

/// What one operator remembers about one pose. It is all zeros on attaching, and the world saves it.
pub type Memory = [u32; 4];

/// What a [`Custom`] operator is given besides the pose.
#[derive(Debug)]
pub struct Call<'a> {
    /// The numbers that the mission gave it.
    pub parameters: &'a [f32],
    /// The ticks since it was attached to this pose, from 0.
    pub age: u32,
    /// Where the pose was then.
    pub home: Vec3,
    /// Its own state.
    pub memory: &'a mut Memory,
}

impl<'a> Call<'a> {
    /// A call as the world would make it.
    pub fn new(parameters: &'a [f32], age: u32, home: Vec3, memory: &'a mut Memory) -> Self {
        Self { parameters, age, home, memory }
    }
}

/// An operator from outside.
pub trait Custom: Send + Sync {
    /// The name under which missions, saves and replays ask for it.
    fn id(&self) -> &str;

    /// Changes a pose for one tick, and returns whether its work is finished. What it does must depend on
    /// the arguments alone. A pose that is left with a number that is not finite is put back as it was.
    fn apply(&self, pose: &mut Pose, call: Call<'_>) -> bool;
}
