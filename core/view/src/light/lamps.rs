//! Lights that stand still: a sidecar's lamps, and those that rooms without any are given.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, Vec3, Vec3A, vec2, vec3a};
use oxops_content::Lamp;

use super::set::Set;

/// What a lamp of strength 1 gives beside it, and the distance at which that has halved.
const BRIGHTNESS: f32 = 2.2;
const HALVING: f32 = 46.0;

/// Ceilings are searched on a grid this fine, in at most so many places.
const SEARCH_STEP: f32 = 16.0;
const MAX_SEARCHED: usize = 100_000;
const MAX_ROOM_LIGHTS: usize = 1024;
/// The heights of what counts as a room.
const HEADROOM: (f32, f32) = (20.0, 240.0);
const MIN_CLEARANCE: f32 = 7.0;
/// Of eight rays that slant upward from a room, at most this many reach the sky. More get out from an awning.
const MAX_ESCAPES: usize = 1;
/// No two lights that see each other are nearer than this.
const SPACING: f32 = 95.0;
const ROOM_LIGHT: Vec3A = vec3a(1.0, 0.84, 0.6);
const ROOM_LIGHT_REACH: f32 = 125.0;
/// Over the light that rooms have without it.
const ROOM_LIGHT_STRENGTH: f32 = 2.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct PointLight {
    pub(super) position: Vec3,
    pub(super) reach: f32,
    colour: Vec3A,
    /// The box in its fitting from which light comes, so that a post under it casts no wide shadow.
    source: (Vec3, Vec3),
    /// Whether it has no fitting to be seen, and so must leave no bright spot on the ceiling.
    shines_down: bool,
}

impl PointLight {
    /// `fitting` is the box round the block that holds it.
    pub(super) fn new(lamp: &Lamp, fitting: Option<(Vec3, Vec3)>) -> Self {
        let (position, colour) = (Vec3::from(lamp.position), Vec3A::from(lamp.colour).powf(2.0));
        // Short of the fitting's sides, one of which may lie in a wall.
        let inside = |corner: Vec3| position.lerp(corner.with_y(position.y), 0.7);
        let source = fitting.map_or((position, position), |(min, max)| (inside(min), inside(max)));
        let colour = colour * lamp.strength * BRIGHTNESS;
        Self { position, reach: lamp.reach, colour, source, shines_down: false }
    }

    /// What it gives to a surface, shadows included.
    pub(super) fn on(&self, set: &Set, point: Vec3, normal: Vec3) -> Vec3A {
        let (toward, distance) = (self.position - point).normalize_and_length();
        let facing = toward.dot(normal);
        if distance >= self.reach || facing < -0.2 {
            return Vec3A::ZERO;
        }
        let falloff = (1.0 - (distance / self.reach).powi(2)).powi(2) / (1.0 + (distance / HALVING).powi(2));
        let beam = if self.shines_down { (0.6 + 0.7 * toward.y).clamp(0.12, 1.0) } else { 1.0 };
        let (toward, distance) = (point.max(self.source.0).min(self.source.1) - point).normalize_and_length();
        // It stops short, so that a lamp may lie in the plane of a ceiling.
        let seen = set.tracer.visibility(point.into(), toward.into(), distance - 1.0);
        self.colour * falloff * beam * seen * (facing + 0.2) / 1.2
    }
}

/// Where a light could hang from the ceiling at `top`, and how well that is in the middle of a room.
fn hanging_place(set: &Set, top: Vec3) -> Option<(f32, Vec3)> {
    let floor =
        set.tracer.cast(top.into(), Vec3A::NEG_Y, HEADROOM.1).filter(|hit| hit.distance >= HEADROOM.0)?;
    if set.buries(top) || set.facets()[floor.facet].normal.y <= 0.0 {
        return None;
    }
    let place = top - Vec3::Y * (floor.distance * 0.2).max(floor.distance - 50.0);
    let ways: [Vec2; 8] = std::array::from_fn(|way| Vec2::from_angle(way as f32 * FRAC_PI_4));
    let slant = |way: &Vec2| vec3a(way.x, 0.2, way.y).normalize();
    let low = Vec3A::from(top - Vec3::Y * (floor.distance - 10.0));
    let escapes = ways.iter().filter(|way| set.tracer.cast(low, slant(way), 400.0).is_none()).count();
    let clear = ways.map(|way| {
        set.tracer
            .cast(place.into(), vec3a(way.x, 0.0, way.y), SPACING * 0.6)
            .map_or(SPACING * 0.6, |hit| hit.distance)
    });
    let least = clear.into_iter().fold(f32::MAX, f32::min);
    let lopsided: f32 = (0..4).map(|way| (clear[way] - clear[way + 4]).abs()).sum();
    (escapes <= MAX_ESCAPES && least >= MIN_CLEARANCE).then_some((least - 0.1 * lopsided, place))
}

/// The set's lamps, and more in the middle of each room that those leave unlit.
pub(super) fn with_room_lights(set: &Set) -> Vec<PointLight> {
    let ceilings = set.facets().iter().filter(|facet| facet.normal.y < -0.5);
    let searched = ceilings.flat_map(|facet| {
        let (min, max) = facet.extent();
        let counts = ((max - min) / SEARCH_STEP).round().clamp(Vec2::ONE, Vec2::splat(64.0));
        let cells = (0..counts.y as u32)
            .flat_map(move |y| (0..counts.x as u32).map(move |x| vec2(x as f32, y as f32)));
        cells
            .map(move |cell| facet.raise(min + (max - min) * (cell + 0.5) / counts, 0.5))
            .filter(|&top| set.tracer.cast(top.into(), Vec3A::Y, 2.0).is_some())
    });
    let mut places: Vec<_> = searched.take(MAX_SEARCHED).filter_map(|top| hanging_place(set, top)).collect();
    places.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut lights = set.lamps.clone();
    let colour = ROOM_LIGHT * set.daylight.indoors.x * ROOM_LIGHT_STRENGTH;
    for (_, position) in places {
        let serves = |light: &PointLight| {
            light.position.distance(position) < SPACING.min(light.reach)
                && set.tracer.visibility_between(position, light.position.move_towards(position, 1.0)) > 0.0
        };
        if lights.len() < set.lamps.len() + MAX_ROOM_LIGHTS && !lights.iter().any(serves) {
            let (reach, source) = (ROOM_LIGHT_REACH, (position, position));
            lights.push(PointLight { position, reach, colour, source, shines_down: true });
        }
    }
    lights
}
