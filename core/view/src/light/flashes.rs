//! The light of shots and blasts.

use glam::{Vec3, Vec3A, Vec4, vec3a};
use oxops_sim::{GameEvent, World};

use super::tracer::Tracer;
use crate::art::proportions::SHOULDER;
use crate::camera::axes;

/// The shaders have the same colour.
const FIRE: Vec3A = vec3a(1.0, 0.6, 0.26);
/// How many are remembered, and how many light a frame.
const KEPT: usize = 32;
const SHOWN: usize = 4;
/// How far ahead of the shoulder a muzzle is taken to be.
const BARREL: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
struct Flash {
    position: Vec3,
    reach: f32,
    strength: f32,
    /// The ticks that it has lasted, and will.
    age: f32,
    life: f32,
}

const SHOT: Flash = Flash { position: Vec3::ZERO, reach: 60.0, strength: 1.0, age: 0.0, life: 2.0 };
const BLAST: Flash = Flash { position: Vec3::ZERO, reach: 170.0, strength: 4.5, age: 0.0, life: 16.0 };

impl Flash {
    fn strength_at(&self, blend: f32) -> f32 {
        let left = (1.0 - (self.age + blend - 1.0).max(0.0) / self.life).max(0.0);
        self.strength * left * left
    }

    /// How much it matters to a picture.
    fn weight(&self, eye: Vec3, blend: f32) -> f32 {
        self.strength_at(blend) * self.reach / (self.reach + self.position.distance(eye))
    }
}

#[derive(Default)]
pub(super) struct Flashes {
    kept: [Option<Flash>; KEPT],
    /// Those of this frame, as the shaders take them: X, Y, Z, one over the square of the reach, and strength.
    pub(super) shown: [Vec4; 5],
    eye: Vec3,
}

impl Flashes {
    pub(super) fn tick(&mut self, world: &World) {
        for place in &mut self.kept {
            *place = place
                .map(|flash| Flash { age: flash.age + 1.0, ..flash })
                .filter(|flash| flash.age <= flash.life);
        }
        for event in world.game_events() {
            self.add(match *event {
                GameEvent::Muzzle { weapon, position, yaw, pitch, .. }
                    if !world.tables().weapon(weapon).silenced =>
                {
                    Flash { position: position + SHOULDER + axes(yaw, pitch)[2] * BARREL, ..SHOT }
                }
                GameEvent::Explosion { position, .. } => {
                    Flash { position: position + Vec3::Y * 8.0, ..BLAST }
                }
                _ => continue,
            });
        }
    }

    fn add(&mut self, flash: Flash) {
        let weight = |flash: &Option<Flash>| flash.map_or(0.0, |flash| flash.weight(self.eye, 1.0));
        let weakest = self.kept.iter_mut().min_by(|a, b| weight(a).total_cmp(&weight(b)));
        if let Some(place) = weakest.filter(|place| weight(place) < weight(&Some(flash))) {
            *place = Some(flash);
        }
    }

    /// Picks those for a frame, if there is a map to see them in. They cast no shadows, so one that is hidden from
    /// the eye is left out: it would shine through the wall.
    pub(super) fn choose(&mut self, map: Option<&Tracer>, eye: Vec3, blend: f32) {
        (self.eye, self.shown) = (eye, Default::default());
        let Some(map) = map else { return };
        let weight = |flash: &Option<Flash>| flash.map_or(0.0, |flash| flash.weight(eye, blend));
        self.kept.sort_unstable_by(|a, b| weight(b).total_cmp(&weight(a)));
        let is_seen = |flash: &&Flash| {
            let above = flash.position + Vec3::Y * flash.reach * 0.1;
            let is_clear = |from, to| map.visibility_between(from, to) > 0.0;
            is_clear(eye, flash.position) || is_clear(eye, above) && is_clear(above, flash.position)
        };
        for (lane, flash) in self.kept.iter().flatten().filter(is_seen).take(SHOWN).enumerate() {
            let Vec3 { x, y, z } = flash.position;
            for (row, value) in
                self.shown.iter_mut().zip([x, y, z, flash.reach.powi(-2), flash.strength_at(blend)])
            {
                row[lane] = value;
            }
        }
    }

    pub(super) fn any(&self) -> bool {
        self.shown[4] != Vec4::ZERO
    }

    /// What they give to a point, whichever way it faces.
    pub(super) fn at(&self, point: Vec3) -> Vec3A {
        let [x, y, z, falloff, strength] = self.shown;
        let (x, y, z) = (x - point.x, y - point.y, z - point.z);
        let near = (1.0 - (x * x + y * y + z * z) * falloff).max(Vec4::ZERO);
        FIRE * (near * near * near).dot(strength) * 0.6
    }
}
