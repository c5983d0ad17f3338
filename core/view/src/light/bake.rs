//! Fills a chart's texels: ambient light in red, green and blue, and the share of the sun in alpha.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3, Vec3A, Vec4, ivec2};

use super::ambient::{Ambient, MARGIN, STRIDE};
use super::atlas::{Chart, MAX_SPAN};
use super::daylight::luminance;
use super::facet::{Facet, WORLD_REACH};
use super::set::Set;
use super::walls::{CORNER_REACH, LIFT, Walls};

/// A stored 255 multiplies a picture by this much. The shaders have the same number.
pub(super) const RANGE: f32 = 1.5;
/// The share of ambient light that the very corner lacks.
const CORNER_DARKNESS: f32 = 0.33;
/// The sun's radius, in radians.
const SUN_RADIUS: f32 = 0.012;
/// The rays for a texel at the edge of a shadow, and over how many texels they are spread.
const EDGE_RAYS: usize = 12;
const EDGE_RADIUS: f32 = 0.85;
/// Texels are worked through in squares of this side, each with the few walls that are near it.
const PATCH: usize = 8;
const GLOW: f32 = 1.8;

/// Linear ambient light, and the share of the sun, as they are stored.
pub(super) fn encode(light: Vec4) -> [u8; 4] {
    let ambient = Vec3A::from_vec4(light);
    let eased = ambient / (1.0 + 0.5 * (luminance(ambient) - 1.0).max(0.0));
    ((eased.map(f32::sqrt) / RANGE).extend(light.w) * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

pub(super) fn decode(stored: Vec4) -> Vec4 {
    let ambient = Vec3A::from_vec4(stored) * (RANGE / 255.0);
    (ambient * ambient).extend(stored.w / 255.0)
}

/// A facet in its own plane.
struct Outline {
    corners: [Vec2; 4],
    middle: Vec2,
}

impl Outline {
    fn new(facet: &Facet) -> Self {
        let corners = facet.positions().map(|position| facet.flatten(position));
        Self { corners, middle: corners.iter().sum::<Vec2>() / 4.0 }
    }

    /// The nearest place that is just within it, or `None` for a place that is.
    fn nearest(&self, place: Vec2) -> Option<Vec2> {
        let edges =
            || (0..4).map(|edge| (self.corners[edge], self.corners[(edge + 1) % 4] - self.corners[edge]));
        if edges()
            .all(|(start, along)| along.perp_dot(place - start) * along.perp_dot(self.middle - start) >= 0.0)
        {
            return None;
        }
        let on_edges = edges().map(|(start, along)| {
            start + along * ((place - start).dot(along) / (along.length_squared() + 1e-9)).clamp(0.0, 1.0)
        });
        let nearest =
            on_edges.min_by(|a, b| a.distance_squared(place).total_cmp(&b.distance_squared(place)))?;
        Some(nearest.move_towards(self.middle, 0.1))
    }

    /// Whether a place is on it, or within `margin` of it with no wall between.
    fn reaches(&self, place: Vec2, margin: f32, walls: &Walls) -> bool {
        self.nearest(place)
            .is_none_or(|nearest| nearest.distance(place) < margin && !walls.part(nearest, place))
    }
}

/// Room to work in, which is made once.
pub(super) struct Baker {
    ambient: Ambient,
    walls: Walls,
    near: Walls,
    /// The chart with a rim of one texel. `None` where a texel is inside or behind something.
    texels: Vec<Option<Vec4>>,
    earlier: Vec<Option<Vec4>>,
}

impl Baker {
    pub(super) fn new() -> Self {
        let room = || Vec::with_capacity((MAX_SPAN as usize + 8).pow(2));
        Self {
            ambient: Ambient::new(),
            walls: Walls::new(),
            near: Walls::new(),
            texels: room(),
            earlier: room(),
        }
    }

    /// Writes a chart into a lightmap `width` wide, and says how much work that was, roughly in rays.
    pub(super) fn bake(&mut self, set: &Set, chart: &Chart, lightmap: &mut [[u8; 4]], width: u32) -> usize {
        let facet = &set.facets()[chart.facet];
        let facing = facet.normal.dot(set.daylight.to_sun).max(0.0);
        let start = (chart.corner.y * width + chart.corner.x) as usize;
        if chart.is_flat() {
            let open = set.daylight.in_the_open(facet.normal).extend(facing);
            lightmap[start] =
                encode(set.glows[facet.block as usize].map_or(open, |colour| (colour * GLOW).extend(0.0)));
            return 1;
        }
        let (outline, stride) = (Outline::new(facet), chart.texel * STRIDE as f32);
        let margin = stride * (MARGIN + 1) as f32;
        self.walls.survey(set, facet, chart.min - margin - CORNER_REACH, chart.max + margin + CORNER_REACH);
        let is_valid = |at| !set.buries(facet.raise(at, LIFT)) && outline.reaches(at, margin, &self.walls);
        let work = self.ambient.bake(set, chart, &self.walls, is_valid);

        let size = chart.size.as_ivec2() + 2;
        self.light_texels(set, chart, &outline, size, facing > 0.0);
        let edges = if facing > 0.0 { self.soften_shadows(set, chart, size) } else { 0 };
        for _ in 0..2 {
            self.spread(size);
        }
        let unseen = (set.daylight.outdoors * 0.5).extend(0.0);
        for (y, row) in self.texels.chunks(size.x as usize).skip(1).take(chart.size.y as usize).enumerate() {
            for (stored, texel) in
                lightmap[start + y * width as usize..][..chart.size.x as usize].iter_mut().zip(&row[1..])
            {
                *stored = encode(texel.unwrap_or(unseen) * Vec3::ONE.extend(facing));
            }
        }
        work + 2 * self.texels.len() + edges * EDGE_RAYS
    }

    fn light_texels(&mut self, set: &Set, chart: &Chart, outline: &Outline, size: IVec2, faces_sun: bool) {
        let (facet, first) = (&set.facets()[chart.facet], chart.first - 1);
        let diagonal = 1.5 * chart.texel * STRIDE as f32;
        self.texels.clear();
        self.texels.resize(size.element_product() as usize, None);
        for corner in cells(IVec2::ZERO, size, PATCH) {
            let (end, reach) = ((corner + PATCH as i32).min(size), diagonal.max(CORNER_REACH));
            self.near.select(
                &self.walls,
                chart.place(first + corner) - reach,
                chart.place(first + end) + reach,
            );
            for cell in cells(corner, end, 1) {
                let place = chart.place(first + cell);
                let (point, nearness) = (facet.raise(place, LIFT), self.near.nearness(place));
                if nearness.is_behind && nearness.distance < chart.texel
                    || set.buries(point)
                    || !outline.reaches(place, 3.0 * chart.texel, &self.near)
                {
                    continue;
                }
                let walls = (nearness.distance < diagonal).then_some(&self.near);
                let ambient = self.ambient.at(set, chart, first + cell, walls)
                    * (1.0 - CORNER_DARKNESS * nearness.darkness);
                let sun = if faces_sun { set.sunlight(point) } else { 0.0 };
                self.texels[(cell.y * size.x + cell.x) as usize] = Some(ambient.extend(sun));
            }
        }
    }

    /// Samples the sun more finely wherever neighbours differ, and says for how many texels.
    fn soften_shadows(&mut self, set: &Set, chart: &Chart, size: IVec2) -> usize {
        let (facet, to_sun) = (&set.facets()[chart.facet], set.daylight.to_sun);
        let (across, up) = to_sun.any_orthonormal_pair();
        let spiral = |ray: usize| {
            Vec2::from_angle(ray as f32 * 0.381_966 * TAU) * ((ray as f32 + 0.5) / EDGE_RAYS as f32).powf(0.6)
        };
        let rays: [_; EDGE_RAYS] = std::array::from_fn(|ray| {
            let aside = spiral(ray * 5 % EDGE_RAYS) * SUN_RADIUS;
            (spiral(ray) * EDGE_RADIUS * chart.texel, Vec3A::from(to_sun + across * aside.x + up * aside.y))
        });
        self.earlier.clone_from(&self.texels);
        let (index, mut edges) = (|cell: IVec2| (cell.y * size.x + cell.x) as usize, 0);
        for cell in cells(IVec2::ONE, size - 1, 1) {
            let Some(texel) = &mut self.texels[index(cell)] else { continue };
            let differs = |step: &IVec2| {
                self.earlier[index(cell + step)].is_some_and(|other| (other.w - texel.w).abs() > 0.1)
            };
            if !SIDES.iter().chain(&CORNERS).any(differs) {
                continue;
            }
            let place = chart.place(chart.first - 1 + cell);
            self.near.select(&self.walls, place - 2.0 * chart.texel, place + 2.0 * chart.texel);
            let (mut sum, mut count) = (texel.w, 1.0);
            for &(offset, direction) in
                rays.iter().filter(|(offset, _)| !self.near.part(place, place + offset))
            {
                sum +=
                    set.tracer.visibility(facet.raise(place + offset, LIFT).into(), direction, WORLD_REACH);
                count += 1.0;
            }
            (texel.w, edges) = (sum / count, edges + 1);
        }
        edges
    }

    /// Gives texels that have no light that of their darkest neighbour, so that filtering brings in nothing from
    /// inside a wall or beyond it.
    fn spread(&mut self, size: IVec2) {
        self.earlier.clone_from(&self.texels);
        let index = |cell: IVec2| (cell.y * size.x + cell.x) as usize;
        for cell in cells(IVec2::ONE, size - 1, 1).filter(|&cell| self.earlier[index(cell)].is_none()) {
            let darkest = |steps: &[IVec2; 4]| {
                steps.iter().filter_map(|step| self.earlier[index(cell + step)]).reduce(Vec4::min)
            };
            self.texels[index(cell)] = darkest(&SIDES).or_else(|| darkest(&CORNERS));
        }
    }
}

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const CORNERS: [IVec2; 4] = [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)];

pub(super) fn cells(from: IVec2, to: IVec2, step: usize) -> impl Iterator<Item = IVec2> {
    (from.y..to.y).step_by(step).flat_map(move |y| (from.x..to.x).step_by(step).map(move |x| ivec2(x, y)))
}
