//! What a walker knows of its own body. Rehearsals steer by the same rules.

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::Human;

/// Units a tick, straight ahead.
pub(super) const RUN: f32 = 1.4;
pub(super) const JUMP_SPEED: f32 = 2.2;
/// What is lost of upward speed in a tick.
pub(super) const GRAVITY: f32 = 0.198;

/// The heading that leads to a place and stops there.
#[inline]
pub(super) fn toward(from: Vec3, to: Vec3) -> Vec3 {
    let offset = (to - from).with_y(0.0);
    offset / offset.length().max(2.0 * RUN)
}

/// The ticks until somebody who rises at a speed comes down to so much above where they are, or else to the top.
pub(super) fn flight_time(speed: f32, rise: f32) -> f32 {
    (speed + (speed * speed - 2.0 * GRAVITY * rise).max(0.0).sqrt()) / GRAVITY
}

pub(super) fn has_landed(human: &Human, at: Vec3) -> bool {
    !human.airborne && human.position.xz().distance(at.xz()) < 1.5 && (human.position.y - at.y).abs() < 2.5
}
