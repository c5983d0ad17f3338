//! The parts of a body that bullets hit.

use glam::{Vec3, Vec3A};

use crate::Zone;
use crate::map::Bounds;
use crate::math::flat_length_squared;

/// An upright cylinder of the body, and what a hit on it does.
pub(super) struct ZoneRule {
    pub(super) zone: Zone,
    bottom: f32,
    height: f32,
    radius: f32,
    pub(super) damage_percent: i32,
    pub(super) damage_roll: i32,
    pub(super) recoil: i32,
    pub(super) percent_left: i32,
}

#[rustfmt::skip]
pub(super) const ZONES: [ZoneRule; 3] = [
    ZoneRule { zone: Zone::Head,  bottom: 17.5, height: 2.9,  radius: 1.5, damage_percent: 200, damage_roll: 16, recoil: 15, percent_left: 50 },
    ZoneRule { zone: Zone::Torso, bottom: 10.5, height: 7.0,  radius: 2.4, damage_percent: 100, damage_roll: 8,  recoil: 12, percent_left: 60 },
    ZoneRule { zone: Zone::Legs,  bottom: 0.0,  height: 10.5, radius: 2.6, damage_percent: 70,  damage_roll: 6,  recoil: 8,  percent_left: 70 },
];

impl ZoneRule {
    /// A crouch shortens the legs, and lowers the rest.
    #[inline]
    pub(super) fn contains(&self, feet: Vec3, crouch_depth: f32, point: Vec3) -> bool {
        let bottom = feet.y + self.bottom - crouch_depth;
        flat_length_squared(point - feet) <= self.radius * self.radius
            && (bottom..=bottom + self.height).contains(&point.y)
            && point.y >= feet.y
    }

    /// Whether it contains a point for anybody whose feet are within a box, and who crouches no deeper than so far.
    #[inline]
    pub(super) fn may_contain(&self, feet: &Bounds, crouch_depth: f32, point: Vec3) -> bool {
        let nearest = Vec3::from(Vec3A::from(point).max(feet.min).min(feet.max));
        flat_length_squared(point - nearest) <= self.radius * self.radius
            && (feet.min.y + self.bottom - crouch_depth..=feet.max.y + self.bottom + self.height)
                .contains(&point.y)
    }
}
