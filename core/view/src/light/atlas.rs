//! Where each facet's light is kept. A *chart* is a rectangle of a facet's plane, with its texels in the lightmap.

use std::ops::{ControlFlow, Range};

use glam::{IVec2, UVec2, Vec2, Vec3, uvec2, vec2};

use super::facet::Facet;
use super::set::{MAX_DETAIL, Set, is_in_reach};
use crate::camera::bounds_of;

/// Large facets are cut into tiles, so that only those near something have small texels.
const TILE: f32 = 128.0;
const MAX_TILES_ACROSS: f32 = 96.0;
/// The most texels across a chart, less its rim.
pub(super) const MAX_SPAN: f32 = 96.0;
/// The side of the finest texel, in world units.
const FINEST: f32 = 1.5;
/// The texels that a block may have on average, and that any map may have.
const TEXELS_A_BLOCK: usize = 3200;
const MIN_TEXELS: usize = 500_000;
/// A draft's texels are this many times as wide.
const DRAFT: f32 = 5.0;
/// Where in its square a texel is sampled: near the middle, but off the whole numbers at which walls stand.
const PHASE: f32 = 0.513;
/// How far from a chart something counts as near.
const NEAR: f32 = 56.0;

/// How finely a map is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    /// One texel a facet, from its normal alone.
    Flat,
    Draft,
    Fine,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Chart {
    pub(super) facet: usize,
    pub(super) min: Vec2,
    pub(super) max: Vec2,
    /// The side of a texel. Their grid starts at the plane's origin, so neighbours in one plane show no seam.
    pub(super) texel: f32,
    /// The first texel's place in that grid, and how many there are.
    pub(super) first: IVec2,
    pub(super) size: UVec2,
    /// The first texel's place in the lightmap.
    pub(super) corner: UVec2,
}

impl Chart {
    fn new(facet: usize, (min, max): (Vec2, Vec2), texel: f32) -> Self {
        let texel = texel.max((max - min).max_element() / MAX_SPAN);
        let (first, last) = ((min / texel - PHASE - 0.05).floor(), (max / texel - PHASE + 0.05).ceil());
        Self {
            facet,
            min,
            max,
            texel,
            first: first.as_ivec2(),
            size: (last - first).as_uvec2() + 1,
            corner: UVec2::ZERO,
        }
    }

    fn flat(facet: usize, (min, max): (Vec2, Vec2)) -> Self {
        Self {
            facet,
            min,
            max,
            texel: f32::INFINITY,
            first: IVec2::ZERO,
            size: UVec2::ONE,
            corner: UVec2::ZERO,
        }
    }

    pub(super) fn is_flat(&self) -> bool {
        self.size == UVec2::ONE
    }

    /// Where in the plane a texel of the grid is sampled.
    pub(super) fn place(&self, texel: IVec2) -> Vec2 {
        (texel.as_vec2() + PHASE) * self.texel
    }

    /// Where a place in the plane is in the lightmap, in texels from the middle of its first.
    pub(super) fn locate(&self, place: Vec2) -> Vec2 {
        let within = place / self.texel - PHASE - self.first.as_vec2();
        within.max(Vec2::ZERO).min((self.size - 1).as_vec2()) + self.corner.as_vec2()
    }
}

pub(super) struct Atlas {
    pub(super) grade: Grade,
    /// By facet, then by row and column.
    pub(super) charts: Vec<Chart>,
    pub(super) size: UVec2,
}

impl Atlas {
    /// The finest charts of a grade that fit in a texture `side` wide. A map too large for any is lit flatly.
    pub(super) fn new(set: &Set, grade: Grade, side: u32) -> Self {
        let most = (side as usize).pow(2) * 7 / 8;
        let budget = (set.glows.len() * TEXELS_A_BLOCK).max(MIN_TEXELS).min(most);
        let tiles = if grade == Grade::Flat { None } else { tiles(set, most / 16) };
        let charts_with = |tiles: &[Tile], texel: f32| -> Vec<_> {
            let chart = |tile: &Tile| match tile.coarseness {
                Some(coarseness) => Chart::new(tile.facet, tile.extent, texel * coarseness),
                None => Chart::flat(tile.facet, tile.extent),
            };
            tiles.iter().map(chart).collect()
        };
        let texels = |charts: &[Chart]| {
            charts.iter().map(|chart| chart.size.element_product() as usize).sum::<usize>()
        };
        let lit = tiles.and_then(|tiles| {
            let sizes = (0..24).map(|step| FINEST * 1.2_f32.powi(step));
            sizes.filter(|&texel| texels(&charts_with(&tiles, texel)) <= budget).find_map(|texel| {
                let texel = if grade == Grade::Draft { texel * DRAFT } else { texel };
                Some(Self::packed(grade, charts_with(&tiles, texel), side))
                    .filter(|atlas| atlas.size.y <= side)
            })
        });
        lit.unwrap_or_else(|| {
            let charts =
                set.facets().iter().enumerate().map(|(number, facet)| Chart::flat(number, facet.extent()));
            Self::packed(grade, charts.collect(), side)
        })
    }

    /// Lays charts on shelves, the tallest first.
    fn packed(grade: Grade, mut charts: Vec<Chart>, side: u32) -> Self {
        let texels: u32 = charts.iter().map(|chart| chart.size.element_product()).sum();
        let width = texels.isqrt().next_power_of_two().max(128).min(side);
        let mut order: Vec<_> = charts.iter_mut().collect();
        order.sort_by_key(|chart| std::cmp::Reverse(chart.size.y));
        let (mut next, mut height) = (UVec2::ZERO, 1);
        for chart in order {
            if next.x + chart.size.x > width {
                next = uvec2(0, height);
            }
            (chart.corner, height) = (next, height.max(next.y + chart.size.y));
            next.x += chart.size.x;
        }
        Self { grade, charts, size: uvec2(width, height) }
    }

    pub(super) fn charts_of(&self, facet: usize) -> Range<usize> {
        self.charts.partition_point(|chart| chart.facet < facet)
            ..self.charts.partition_point(|chart| chart.facet <= facet)
    }

    /// The chart that holds a place on a facet.
    pub(super) fn chart_at(&self, facet: usize, place: Vec2) -> Option<&Chart> {
        let charts = &self.charts[self.charts_of(facet)];
        let is_before =
            |chart: &Chart| chart.max.y < place.y || chart.min.y <= place.y && chart.max.x < place.x;
        charts.get(charts.partition_point(is_before)).or(charts.last())
    }
}

struct Tile {
    facet: usize,
    extent: (Vec2, Vec2),
    /// How many times as wide as the finest its texels may be; `None` if it needs but one.
    coarseness: Option<f32>,
}

/// The tiles of all facets, unless they are more than `most`.
fn tiles(set: &Set, most: usize) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    let (low, high) = set.core;
    let core = std::array::from_fn::<_, 8, _>(|n| {
        Vec3::select(glam::bvec3(n & 1 > 0, n & 2 > 0, n & 4 > 0), low, high)
    });
    for (number, facet) in set.facets().iter().enumerate() {
        let (min, max) = facet.extent();
        if !is_in_reach(facet.bounds()) || set.glows[facet.block as usize].is_some() {
            tiles.push(Tile { facet: number, extent: (min, max), coarseness: None });
            continue;
        }
        let (near, far) = bounds_of(core.map(|corner| facet.flatten(corner).extend(0.0)));
        let [xs, ys] = [0, 1].map(|axis| cuts(min[axis], max[axis], near[axis] - TILE, far[axis] + TILE));
        for (y, x) in ys.windows(2).flat_map(|y| xs.windows(2).map(move |x| (y, x))) {
            let extent = (vec2(x[0], y[0]), vec2(x[1], y[1]));
            if facet.clipped(extent.0, extent.1).next().is_some() {
                tiles.push(Tile { facet: number, extent, coarseness: Some(coarseness(set, facet, extent)) });
            }
        }
        if tiles.len() > most {
            return None;
        }
    }
    Some(tiles)
}

/// Where to cut the stretch from `start` to `end`, both included: evenly from `near` to `far`, and ever more
/// widely outside. The cuts are the same for all long facets, so those that meet have their corners in common.
fn cuts(start: f32, end: f32, near: f32, far: f32) -> Vec<f32> {
    let mut cuts = vec![start];
    if end - start > TILE {
        let step = TILE * ((far - near) / TILE / MAX_TILES_ACROSS).max(1.0).log2().ceil().exp2();
        let (first, last) = ((near / step).floor(), (far / step).ceil());
        let outward = (1..16).map(|power| (1 << power) as f32 - 1.0);
        let even =
            (first.max(start / step) as i32 - 1..=last.min(end / step) as i32 + 1).map(|cut| cut as f32);
        let even = even.filter(|cut| (first..=last).contains(cut));
        let all =
            outward.clone().rev().map(|out| first - out).chain(even).chain(outward.map(|out| last + out));
        cuts.extend(all.map(|cut| cut * step).filter(|&cut| cut > start + 1.0 && cut < end - 1.0));
    }
    cuts.push(end);
    cuts
}

fn coarseness(set: &Set, facet: &Facet, (min, max): (Vec2, Vec2)) -> f32 {
    const UNSEEN: f32 = 8.0;
    let shares = [0.01, 0.25, 0.5, 0.75, 0.99];
    let mut spread =
        shares.iter().flat_map(|&y| shares.map(|x| facet.raise(min + (max - min) * vec2(x, y), 0.5)));
    let is_over_nothing = |point: Vec3| {
        facet.normal.y < -0.9 && set.tracer.cast(point.into(), glam::Vec3A::NEG_Y, 1e4).is_none()
    };
    if spread.all(|point| set.buries(point) || is_over_nothing(point)) {
        return UNSEEN;
    }
    let (low, high) =
        bounds_of([min, max, vec2(min.x, max.y), vec2(max.x, min.y)].map(|at| facet.raise(at, 0.0)));
    let mut coarseness = UNSEEN;
    set.tracer.within((low - NEAR, high + NEAR), |other| {
        let other = &set.facets()[other];
        let stands_out =
            other.positions().iter().any(|&at| facet.normal.dot(at - facet.corners[0].position) > 0.5);
        let (min, max) = other.bounds();
        if (max - min).max_element() <= MAX_DETAIL {
            coarseness = coarseness.min(if stands_out { 1.0 } else { 2.0 });
        } else if stands_out {
            coarseness = coarseness.min(2.0);
        }
        if coarseness > 1.0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    coarseness
}
