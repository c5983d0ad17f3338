//! What the map does to whatever operators move.

use glam::Vec3;

use crate::Map;

/// The share of its level speed that a thing with weight keeps on the ground.
pub(super) const FRICTION: f32 = 0.5;
/// Rays start this far back, so that a thing which touches a face meets it.
const SKIN: f32 = 0.05;

/// How much of a step along an axis fits, for something that reaches `half` from its middle.
pub(super) fn room(map: &Map, middle: Vec3, axis: Vec3, half: f32, step: f32) -> f32 {
    if step == 0.0 {
        return step;
    }
    let (direction, margin) = (axis * step.signum(), half + SKIN);
    let hit = map.cast(middle - direction * SKIN, direction, step.abs() + margin);
    hit.map_or(step, |hit| (hit.distance - margin).max(0.0).min(step.abs()).copysign(step))
}
