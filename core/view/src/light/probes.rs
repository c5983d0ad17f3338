//! The light in the air, for whatever moves. It is worked out at the points of a lattice as they are needed.

use std::cell::Cell;

use glam::{IVec3, Vec3, Vec3A, Vec4, ivec3};

use super::lightmap::Lightmap;

/// No wider than a wall and the room that a human keeps from it, so that little light comes through one.
const SPACING: f32 = 4.0;
/// Off the whole numbers at which floors and walls lie.
const PHASE: Vec3 = Vec3::splat(0.3);
const SLOTS: usize = 1 << 14;
/// A point has the ambient light of the ground under it, if there is any this near.
const DEPTH: f32 = 150.0;

#[derive(Clone, Copy)]
struct Probe {
    point: IVec3,
    /// `None` inside a block.
    light: Option<[f32; 4]>,
}

/// A cache in which each point has one place, and takes it from whichever was there.
pub(super) struct Probes(Vec<Cell<Option<Probe>>>);

impl Probes {
    pub(super) fn new() -> Self {
        Self(vec![Cell::new(None); SLOTS])
    }

    pub(super) fn forget(&mut self) {
        self.0.fill(Cell::new(None));
    }

    /// The ambient light at a point, and its share of the sun.
    pub(super) fn at(&self, lightmap: &Lightmap, point: Vec3) -> Vec4 {
        let place = lattice(point);
        let (first, share) = (place.floor().as_ivec3(), place - place.floor());
        let (mut sum, mut total) = (Vec4::ZERO, 0.0);
        for step in (0..8).map(|corner| ivec3(corner & 1, corner >> 1 & 1, corner >> 2)) {
            if let Some(light) = self.probe(lightmap, first + step) {
                let weight = (1.0 - (share - step.as_vec3()).abs()).element_product() + 1e-4;
                (sum, total) = (sum + Vec4::from(light) * weight, total + weight);
            }
        }
        if total > 0.0 { sum / total } else { lightmap.set.daylight.outdoors.extend(0.0) }
    }

    /// The same for what is far away: that of the nearest probe alone, unless a block holds it.
    pub(super) fn near(&self, lightmap: &Lightmap, point: Vec3) -> Vec4 {
        let nearest = self.probe(lightmap, (lattice(point) + 0.5).floor().as_ivec3());
        nearest.map_or_else(|| self.at(lightmap, point), Vec4::from)
    }

    fn probe(&self, lightmap: &Lightmap, point: IVec3) -> Option<[f32; 4]> {
        let hash = point.as_uvec3().wrapping_mul(glam::uvec3(0x9E37_79B1, 0x85EB_CA77, 0xC2B2_AE3D));
        let slot =
            &self.0[(hash.x.wrapping_add(hash.y).wrapping_add(hash.z) >> (32 - SLOTS.ilog2())) as usize];
        if let Some(known) = slot.get().filter(|known| known.point == point) {
            return known.light;
        }
        let light = measure(lightmap, point.as_vec3() * SPACING + PHASE).map(Vec4::into);
        slot.set(Some(Probe { point, light }));
        light
    }
}

fn lattice(point: Vec3) -> Vec3 {
    (point - PHASE).clamp(Vec3::splat(-1e7), Vec3::splat(1e7)) / SPACING
}

fn measure(lightmap: &Lightmap, point: Vec3) -> Option<Vec4> {
    let set = &lightmap.set;
    if set.buries(point) {
        return None;
    }
    let ground = set.tracer.cast(point.into(), Vec3A::NEG_Y, DEPTH);
    let below = ground.and_then(|hit| lightmap.on(hit.facet, point - Vec3::Y * hit.distance));
    Some(below.map_or(set.daylight.in_the_open(Vec3::Y), Vec3A::from_vec4).extend(set.sunlight(point)))
}
