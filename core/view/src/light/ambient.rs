//! The light of the sky, of what the sun lights, and of lamps, on a grid coarser than a chart's texels.
//!
//! Sampling is interleaved: each sample has a few rays, and any three by three samples have the same whole set
//! between them. Their mean is therefore free of noise.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3, Vec3A, ivec2};

use super::atlas::{Chart, MAX_SPAN};
use super::daylight::luminance;
use super::facet::Facet;
use super::lamps::PointLight;
use super::set::Set;
use super::walls::{LIFT, Walls};

/// Texels from one sample to the next.
pub(super) const STRIDE: i32 = 3;
/// Samples beyond a chart on each side, for the smoothing.
pub(super) const MARGIN: i32 = 2;
const RAYS: usize = 8;
const PATTERNS: usize = 9;
const RAY_LENGTH: f32 = 400.0;
/// A wall this near gives off half of its light.
const OCCLUSION: f32 = 4.0;
/// The share of the sunlight on a wall that it passes on.
const BOUNCE: f32 = 0.65;
const MAX_LAMPS: usize = 24;

#[derive(Clone, Copy, Default)]
struct Sample {
    light: Vec3A,
    is_valid: bool,
    /// Whether light passes between it and the next sample across, and the next one up.
    is_linked: [bool; 2],
}

pub(super) struct Ambient {
    /// Spread by the cosine about +Z.
    directions: [[Vec3; RAYS]; PATTERNS],
    lamps: Vec<PointLight>,
    samples: Vec<Sample>,
    smoothed: Vec<Vec3A>,
    first: IVec2,
    size: IVec2,
}

impl Ambient {
    pub(super) fn new() -> Self {
        // Each pattern has a ray in every ring and in every eighth of the circle.
        let direction = |pattern: usize, ray: usize| {
            let spread =
                (ray as f32 + ((pattern * 4 % PATTERNS) as f32 + 0.5) / PATTERNS as f32) / RAYS as f32;
            let turn = (ray * 3) as f32 / RAYS as f32 + pattern as f32 * 0.381_966;
            (Vec2::from_angle(turn * TAU) * spread.sqrt()).extend((1.0 - spread).sqrt())
        };
        let most = (MAX_SPAN as usize / STRIDE as usize + 2 * MARGIN as usize + 5).pow(2);
        Self {
            directions: std::array::from_fn(|pattern| std::array::from_fn(|ray| direction(pattern, ray))),
            lamps: Vec::with_capacity(MAX_LAMPS + 1),
            samples: Vec::with_capacity(most),
            smoothed: Vec::with_capacity(most),
            first: IVec2::ZERO,
            size: IVec2::ZERO,
        }
    }

    /// Lights a chart, and says how many rays that took. `is_valid` says which places have light of their own.
    pub(super) fn bake(
        &mut self,
        set: &Set,
        chart: &Chart,
        walls: &Walls,
        is_valid: impl Fn(Vec2) -> bool,
    ) -> usize {
        let facet = &set.facets()[chart.facet];
        self.choose_lamps(set, facet, chart);
        self.first = chart.first.div_euclid(IVec2::splat(STRIDE)) - MARGIN;
        self.size = (chart.first + chart.size.as_ivec2() - 2).div_euclid(IVec2::splat(STRIDE)) + MARGIN + 2
            - self.first;
        let (first, width) = (self.first, self.size.x);
        let cell = |index: usize| first + ivec2(index as i32 % width, index as i32 / width);
        let place = |index: usize| chart.place(cell(index) * STRIDE);

        self.samples.clear();
        for index in 0..self.size.element_product() as usize {
            let (at, phase) = (place(index), cell(index).rem_euclid(IVec2::splat(3)));
            let mut sample = Sample { is_valid: is_valid(at), ..Sample::default() };
            if sample.is_valid {
                sample.light = self.gather(set, facet, at, (phase.y * 3 + phase.x) as usize);
                let before = [
                    index.checked_sub(1).filter(|_| index as i32 % width > 0),
                    index.checked_sub(width as usize),
                ];
                for (axis, other) in before.into_iter().enumerate() {
                    if let Some(other) = other.filter(|&other| self.samples[other].is_valid) {
                        self.samples[other].is_linked[axis] = !walls.part(place(other), at);
                    }
                }
            }
            self.samples.push(sample);
        }
        self.smooth(1.0);
        for index in 0..self.samples.len() {
            if self.samples[index].is_valid {
                let lamplight = self.lamplight(set, facet, place(index));
                self.samples[index].light += lamplight;
            }
        }
        self.smooth(2.0);
        self.samples.iter().filter(|sample| sample.is_valid).count() * (2 * RAYS + self.lamps.len() / 2)
    }

    /// Keeps the nearest of the lamps that reach a chart.
    fn choose_lamps(&mut self, set: &Set, facet: &Facet, chart: &Chart) {
        let distance = |lamp: &PointLight| {
            let nearest = facet.flatten(lamp.position).clamp(chart.min, chart.max);
            facet.raise(nearest, 0.0).distance(lamp.position)
        };
        self.lamps.clear();
        for lamp in set.lamps.iter().filter(|lamp| distance(lamp) < lamp.reach) {
            self.lamps.insert(self.lamps.partition_point(|other| distance(other) <= distance(lamp)), *lamp);
            self.lamps.truncate(MAX_LAMPS);
        }
    }

    fn lamplight(&self, set: &Set, facet: &Facet, at: Vec2) -> Vec3A {
        self.lamps.iter().map(|lamp| lamp.on(set, facet.raise(at, LIFT), facet.normal)).sum()
    }

    /// The mean of what one pattern of rays meets.
    fn gather(&self, set: &Set, facet: &Facet, at: Vec2, pattern: usize) -> Vec3A {
        let origin = Vec3A::from(facet.raise(at, LIFT));
        let met = |way: &Vec3| radiance(set, origin, facet.turn(*way).into());
        self.directions[pattern].iter().map(met).sum::<Vec3A>() / RAYS as f32
    }

    /// Replaces each sample by the mean of its linked neighbours and of itself, which counts `weight` times.
    fn smooth(&mut self, weight: f32) {
        for (axis, step) in [1, self.size.x as usize].into_iter().enumerate() {
            self.smoothed.clear();
            self.smoothed.extend(self.samples.iter().enumerate().map(|(index, sample)| {
                let (mut sum, mut total) = (sample.light * weight, weight);
                if sample.is_linked[axis] {
                    (sum, total) = (sum + self.samples[index + step].light, total + 1.0);
                }
                if index >= step && self.samples[index - step].is_linked[axis] {
                    (sum, total) = (sum + self.samples[index - step].light, total + 1.0);
                }
                sum / total
            }));
            self.samples.iter_mut().zip(&self.smoothed).for_each(|(sample, &light)| sample.light = light);
        }
    }

    /// The light at a texel of the chart last baked, from the samples round it that no wall hides.
    pub(super) fn at(&self, set: &Set, chart: &Chart, texel: IVec2, walls: Option<&Walls>) -> Vec3A {
        let cell = texel.div_euclid(IVec2::splat(STRIDE));
        let (share, place) = ((texel - cell * STRIDE).as_vec2() / STRIDE as f32, chart.place(texel));
        let (mut sum, mut total) = (Vec3A::ZERO, 0.0);
        for step in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
            let within = cell + step - self.first;
            let sample = &self.samples[(within.y * self.size.x + within.x) as usize];
            if sample.is_valid
                && walls.is_none_or(|walls| !walls.part(place, chart.place((cell + step) * STRIDE)))
            {
                let weight = (1.0 - (share - step.as_vec2()).abs()).element_product() + 1e-4;
                (sum, total) = (sum + sample.light * weight, total + weight);
            }
        }
        if total > 0.0 {
            return sum / total;
        }
        // A gap too narrow to hold a sample.
        let facet = &set.facets()[chart.facet];
        [0, 4, 8].map(|pattern| self.gather(set, facet, place, pattern)).iter().sum::<Vec3A>() / 3.0
            + self.lamplight(set, facet, place)
    }
}

/// What comes to `origin` from a direction.
fn radiance(set: &Set, origin: Vec3A, direction: Vec3A) -> Vec3A {
    let daylight = &set.daylight;
    let Some(hit) = set.tracer.cast(origin, direction, RAY_LENGTH) else { return daylight.sky(direction) };
    let (normal, albedo) = (set.facets()[hit.facet].normal, set.albedos[hit.facet]);
    let normal = if normal.dot(direction.into()) > 0.0 { -normal } else { normal };
    let point = origin + direction * (hit.distance - LIFT).max(0.0);

    let is_roofed = normal.y < -0.5 || set.tracer.visibility(point, Vec3A::Y, RAY_LENGTH) == 0.0;
    let fill = if is_roofed { daylight.indoors } else { daylight.outdoors };
    // More comes from above and from the sun's side, which tells the floor and each wall of a room apart.
    let slant = 1.0 + 0.3 * direction.dot(daylight.to_sun.into());
    let hue = Vec3A::ONE.lerp((albedo + 0.02) / (luminance(albedo) + 0.02), 0.2);
    let facing = normal.dot(daylight.to_sun);
    let sunlit = if facing > 0.0 { facing * set.sunlight(point.into()) } else { 0.0 };
    fill * hue * slant * hit.distance / (hit.distance + OCCLUSION) + albedo * daylight.sun * sunlit * BOUNCE
}
