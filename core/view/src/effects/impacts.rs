//! What bullets and blasts do to the map in the modern look: marks, dust, chips and sparks, by surface.

use glam::Vec3;
use oxops_sim::Map;

use super::decals::Splash;
use super::{Effects, Mark, Sprite};
use crate::art::Look;
use crate::surface::struck_face;
use crate::{Colour, Surface};

const SCORCH_RADIUS: f32 = 28.0;
/// A blast that is this near the ground raises its dust.
const DUST_REACH: f32 = 20.0;
/// Makes dust paler than the face that it comes from, against which it would not be seen.
const PALE: f32 = 1.45;
const PALL: Colour = Colour::hex(0x645C56);
/// How far behind a wound blood is spattered, and the radius of its mark.
const SPATTER_REACH: f32 = 36.0;
pub(super) const BLOOD_RADIUS: f32 = 3.6;
/// The middle of a blast is shown this far from walls, where there is room.
const BLAST_ROOM: f32 = 12.0;
const SPARK: Colour = Colour::hex(0xFFE2A8);

/// What a bullet does to a surface.
struct Impact {
    /// With its radius.
    mark: Option<(Mark, f32)>,
    dust: Colour,
    /// The size of its cloud, and how fast that leaves the face.
    cloud: f32,
    plume: f32,
    chips: u32,
    sparks: u32,
}

impl Impact {
    fn on(surface: Surface) -> Self {
        let (mark, dust, cloud, plume, chips, sparks) = match surface {
            Surface::Stone => (Some((Mark::Chip, 0.8)), 0xE2DCD0, 1.0, 0.5, 4, 1),
            Surface::Metal => (Some((Mark::Dent, 0.6)), 0x9A9A9A, 0.5, 0.3, 0, 7),
            Surface::Wood => (Some((Mark::Splinter, 0.85)), 0xD8B382, 0.7, 0.4, 6, 0),
            Surface::Earth => (Some((Mark::Pit, 1.0)), 0x9C7C56, 1.2, 0.9, 5, 0),
            Surface::Grass => (Some((Mark::Pit, 0.9)), 0x84904E, 0.8, 0.8, 6, 0),
            Surface::Sand => (Some((Mark::Pit, 0.9)), 0xFFE4AE, 1.4, 1.1, 2, 0),
            Surface::Snow => (Some((Mark::Pit, 0.7)), 0xFFFFFF, 1.3, 1.0, 4, 0),
            Surface::Glass => (Some((Mark::Crack, 2.4)), 0xE8F6FF, 0.4, 0.3, 7, 0),
            Surface::Water => (None, 0xDCEEFF, 1.0, 1.4, 7, 0),
            Surface::Cloth => (Some((Mark::Pit, 0.5)), 0xC8C0B4, 0.7, 0.3, 0, 0),
        };
        Self { mark, dust: Colour::hex(dust), cloud, plume, chips, sparks }
    }
}

impl Effects {
    /// A way near `normal`, or any way if that is zero.
    fn spray(&mut self, normal: Vec3, spread: f32) -> Vec3 {
        (normal + self.scatter([21; 3]) * spread).normalize_or(Vec3::Y)
    }

    /// A number from `least` to `most`.
    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.roll(101) / 100.0
    }

    pub(super) fn mark(&mut self, map: &Map, mark: Mark, centre: Vec3, radius: f32, facing: Option<Vec3>) {
        let (angle, radius) = (self.roll(360).to_radians(), radius * self.between(0.85, 1.15));
        let (surfaces, splash) = (&self.surfaces, Splash { mark, centre, radius, angle, facing });
        self.decals
            .add(map, splash, surfaces.boards_within(centre, radius), |face| surfaces.takes_marks(face));
    }

    /// A bullet has hit a block just beyond `point`.
    pub(super) fn impact(&mut self, map: &Map, point: Vec3) {
        // A bullet reports the same place again for each step that it takes inside the block.
        if self.last_impact.replace((self.tick, point)) == Some((self.tick, point)) || self.is_too_far(point)
        {
            return;
        }
        let Some(hit) = struck_face(map, point) else { return self.wall_hit(point) };
        let (impact, normal) = (Impact::on(self.surfaces.struck(&hit, point)), hit.normal);
        let at = point - normal * hit.distance;
        if let Some((mark, radius)) = impact.mark {
            self.mark(map, mark, at, radius, Some(normal));
        }
        for (size, speed, fade, shade) in
            [(4.6, 0.35, 0.03, PALE), (3.2, 1.1, 0.05, PALE), (2.2, 1.9, 0.08, 0.7)]
        {
            let dust =
                Sprite { tint: Some(impact.dust.lit(Colour::grey(shade))), drag: 0.2, ..Sprite::default() };
            let now = self.sprite(Look::Smoke, at + normal * 1.2, size * impact.cloud, 0.85).now;
            let velocity = self.spray(normal, 0.2) * speed * impact.plume;
            self.add(Sprite { now, velocity, gravity: 0.006, growth: 0.3 * impact.cloud, fade, ..dust });
        }
        (0..impact.chips).for_each(|_| self.chip(at + normal * 0.3, normal, impact.dust, 1.0));
        (0..impact.sparks).for_each(|_| self.streak(at + normal * 0.3, normal, 1.0));
    }

    fn chip(&mut self, at: Vec3, normal: Vec3, colour: Colour, force: f32) {
        let velocity = (self.spray(normal, 0.7) * self.between(0.4, 1.0) + Vec3::Y * 0.25) * force;
        let (size, shade) = (self.between(0.5, 1.0) * force, self.between(0.2, 0.6));
        let (chip, tint) = (self.sprite(Look::Smoke, at, size, 1.0), Some(colour.mix(Colour::BLACK, shade)));
        self.add(Sprite { velocity, gravity: 0.11, life: Some((13.0 * force) as u8), tint, ..chip });
    }

    fn streak(&mut self, at: Vec3, normal: Vec3, force: f32) {
        let velocity = self.spray(normal, 0.9) * self.between(0.8, 2.0) * force;
        let (spark, fade) =
            (self.sprite(Look::Flash, at, 0.45 + 0.3 * force, 1.0), self.between(0.1, 0.22) / force);
        self.add(Sprite {
            velocity,
            gravity: 0.1,
            drag: 0.08,
            fade,
            tint: Some(SPARK),
            is_streak: true,
            ..spark
        });
    }

    /// Marks what is behind a wound from a hit that went along `way`, or else the ground.
    pub(super) fn spatter(&mut self, map: &Map, at: Vec3, way: Vec3) {
        if self.is_too_far(at) {
            return;
        }
        let ways = [self.spray(way - Vec3::Y * 0.25, 0.2), self.spray(0.5 * way - Vec3::Y, 0.3)];
        if let Some((way, hit)) =
            ways.into_iter().find_map(|way| Some((way, map.cast(at, way, SPATTER_REACH)?)))
        {
            self.mark(map, Mark::Blood, at + way * hit.distance, 1.4 * BLOOD_RADIUS, Some(hit.normal));
        }
    }

    pub(super) fn explode(&mut self, map: &Map, at: Vec3) {
        if !self.is_modern || self.is_too_far(at) {
            return self.explosion(at);
        }
        self.mark(map, Mark::Soot, at + Vec3::Y * 0.2, SCORCH_RADIUS, None);
        // A wall would cut the flat pictures of fire and smoke in half.
        let ways = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::Y];
        let crowding =
            |way| map.cast(at, way, BLAST_ROOM).map_or(Vec3::ZERO, |hit| way * (BLAST_ROOM - hit.distance));
        let freed = at - ways.map(crowding).into_iter().sum::<Vec3>();
        let at = if map.is_clear(at, freed) { freed } else { at };
        self.explosion(at);
        self.blast(map, at);
    }

    /// What a blast adds to the classic flash and smoke.
    fn blast(&mut self, map: &Map, at: Vec3) {
        let ground = map.cast(at + Vec3::Y * 0.2, Vec3::NEG_Y, DUST_REACH);
        let up = ground.map_or(Vec3::ZERO, |hit| hit.normal);
        for puff in 0..5 {
            let (way, size) = (self.spray(up, 0.8), self.between(20.0, 28.0));
            let (pall, spin_deg) =
                (self.sprite(Look::Smoke, at + way * 8.0, size, 0.9), self.between(-1.0, 1.0));
            // It billows out, and then rises by its heat.
            let (velocity, gravity) = (way * 1.5, -0.012 - 0.008 * puff as f32);
            self.add(Sprite {
                velocity,
                gravity,
                drag: 0.08,
                growth: 0.4,
                spin_deg,
                fade: 0.012,
                tint: Some(PALL),
                ..pall
            });
        }
        for _ in 0..6 {
            let (way, size) = (self.spray(up, 1.0), self.between(20.0, 32.0));
            let (fire, fade) = (self.sprite(Look::Flash, at + way * 6.0, size, 1.0), self.between(0.11, 0.2));
            self.add(Sprite { velocity: way * 2.6, drag: 0.25, growth: 2.0, fade, is_ablaze: true, ..fire });
        }
        (0..18).for_each(|_| self.streak(at, up, 2.6));
        let Some(hit) = ground else { return };
        let colour = Impact::on(self.surfaces.struck(&hit, at)).dust;
        let (foot, (across, along)) = (at - Vec3::Y * hit.distance + up * 3.0, up.any_orthonormal_pair());
        for eighth in 0..8 {
            let (sin, cos) = (45.0 * eighth as f32 + self.roll(30)).to_radians().sin_cos();
            let velocity = (across * cos + along * sin) * self.between(3.0, 4.6) + up * 0.4;
            let puff = self.sprite(Look::Smoke, foot, 13.0, 0.7);
            self.add(Sprite {
                velocity,
                drag: 0.13,
                growth: 0.45,
                fade: 0.016,
                tint: Some(colour.lit(Colour::grey(PALE))),
                ..puff
            });
        }
        (0..14).for_each(|_| self.chip(foot, up, colour, 2.6));
    }
}
