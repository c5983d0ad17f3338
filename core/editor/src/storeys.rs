//! A map's storeys, as its floors and ceilings give them.

use glam::Vec3;
use oxops_formats::bd1::Block;

use crate::blocks;
use crate::shapes::{USUAL_HEIGHT, USUAL_THICKNESS};
use crate::space::{Bounds, HUMAN_HEIGHT, Slice};

/// Floors that are less far apart than this are one storey: nobody could stand between them.
const MIN_HEIGHT: f32 = 24.0;
/// What is narrower is the top of a wall, a step or a rail.
const MIN_WIDTH: f32 = 12.0;
/// The least floor that makes a storey: an area, and a share of the indoor floor under it. Less is a landing.
const MIN_AREA: f32 = 1600.0;
const MIN_SHARE: f32 = 0.15;
/// Of two floors too near each other to be two storeys, the larger is the main one. What lies in the open, such as
/// a neighbour's roof, counts for this much of what is indoors.
const OUTDOORS: f32 = 0.02;
/// Only so many of the widest blocks are tried as roofs.
const MAX_ROOFS: usize = 200;
/// The share of the floor above that makes a ceiling. Less is a landing or a beam.
const CEILING_SHARE: f32 = 0.25;
/// A slice ends no higher than this over its floor, if there is anything overhead.
const MAX_CUT_HEIGHT: f32 = 60.0;
/// How far a slice reaches into its floor, and keeps from its ceiling.
const FOOTING: f32 = 4.0;
const CLEARANCE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Storey {
    /// The height of its main floor.
    pub(crate) floor: f32,
    /// What shows it and nothing else.
    pub(crate) slice: Slice,
}

/// Level faces that are as high as each other.
#[derive(Clone, Copy, Default)]
struct Level {
    height: f32,
    area: f32,
    /// The part of that which has something over it.
    covered: f32,
}

#[derive(Default)]
pub(crate) struct Storeys {
    /// From the lowest. There is at least one.
    pub(crate) all: Vec<Storey>,
    /// Where the floor of one more would lie.
    pub(crate) next_floor: f32,
    /// The undersides of wide blocks, from the lowest.
    undersides: Vec<Level>,
    /// Every large floor, and those of them that make storeys, from the lowest.
    levels: Vec<Level>,
    floors: Vec<Level>,
}

fn footprint(bounds: Bounds) -> f32 {
    let size = bounds.size().max(Vec3::ZERO);
    size.x * size.z
}

/// The area of a block's top, if that is level and wide enough to be a floor.
fn floor_area(corners: &[Vec3; 8], bounds: Bounds) -> Option<f32> {
    (0..blocks::FACES).find_map(|face| {
        let face = blocks::face_corners(corners, face);
        let [a, b, c, d] = face;
        let area = (c - a).cross(d - b).y / 2.0;
        let is_wide = || area >= MIN_WIDTH * a.distance(b).max(b.distance(c)).max(MIN_WIDTH);
        (face.iter().all(|corner| bounds.max.y - corner.y < CLEARANCE) && is_wide()).then_some(area)
    })
}

/// The floors of some wide blocks, from the lowest.
fn levels(mut wide: Vec<(Bounds, Option<f32>)>) -> Vec<Level> {
    wide.sort_by(|one, other| footprint(other.0).total_cmp(&footprint(one.0)));
    let mut roofs: Vec<_> = wide.iter().take(MAX_ROOFS).map(|block| block.0).collect();
    roofs.sort_by(|one, other| one.min.y.total_cmp(&other.min.y));
    let face = |&(bounds, area): &(Bounds, Option<f32>)| {
        let (height, area) = (bounds.max.y, area?);
        let overhead = &roofs[roofs.partition_point(|roof| roof.min.y < height + HUMAN_HEIGHT)..];
        let decks = overhead.chunk_by(|low, high| high.min.y - low.min.y < 0.1);
        let cover = |deck: &[Bounds]| deck.iter().map(|roof| footprint(roof.within(bounds))).sum::<f32>();
        let covered = decks.map(cover).fold(0.0, f32::max);
        Some(Level { height, area, covered: covered.min(area) })
    };
    let mut faces: Vec<_> = wide.iter().filter_map(face).collect();
    faces.sort_by(|one, other| one.height.total_cmp(&other.height));
    let add = |sum: Level, face: &Level| Level {
        area: sum.area + face.area,
        covered: sum.covered + face.covered,
        ..*face
    };
    let runs = faces.chunk_by(|low, high| high.height - low.height < 0.1);
    runs.map(|run| run.iter().fold(Level::default(), add)).collect()
}

/// The levels that make storeys, from the lowest.
fn main_floors(levels: &[Level]) -> Vec<Level> {
    let weight = |level: &Level| level.covered + level.area * OUTDOORS;
    let (mut levels, mut floors) = (levels.to_vec(), Vec::<Level>::new());
    levels.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    for level in levels {
        if floors.iter().all(|floor| (floor.height - level.height).abs() >= MIN_HEIGHT) {
            floors.push(level);
        }
    }
    floors.sort_by(|one, other| one.height.total_cmp(&other.height));
    floors
}

/// Leaves out the floors that are small, unless all are.
fn large(levels: Vec<Level>) -> Vec<Level> {
    let least = levels.iter().map(|level| level.area).fold(0.0, f32::max).min(MIN_AREA);
    let mut kept = Vec::<Level>::new();
    for level in levels {
        let last = kept.last().map_or(0.0, |last| last.height);
        let below = kept.iter().rev().take_while(|below| below.height > last - MIN_HEIGHT);
        let indoors = below.map(|below| below.covered).fold(0.0, f32::max);
        kept.extend((level.area >= least.max(indoors * MIN_SHARE)).then_some(level));
    }
    kept
}

impl Storeys {
    pub(crate) fn of(map: &[Block]) -> Self {
        let (mut wide, mut undersides, mut tops) = (Vec::new(), Vec::new(), Vec::new());
        for corners in map.iter().map(blocks::corners) {
            let bounds = Bounds::of_corners(&corners);
            tops.push(bounds.max.y);
            if bounds.size().x.min(bounds.size().z) >= MIN_WIDTH {
                wide.push((bounds, floor_area(&corners, bounds)));
                undersides.push(Level { height: bounds.min.y, area: footprint(bounds), covered: 0.0 });
            }
        }
        undersides.sort_by(|one, other| one.height.total_cmp(&other.height));
        let levels = large(levels(wide));
        let mut storeys = Self { undersides, floors: main_floors(&levels), levels, ..Self::default() };
        if storeys.floors.is_empty() {
            storeys.floors.push(Level::default());
        }
        storeys.all = storeys.floors.iter().map(|floor| storeys.at(floor.height)).collect();
        let highest = storeys.all[storeys.all.len() - 1].floor;
        tops.retain(|&top| top >= highest + MIN_HEIGHT);
        tops.sort_by(f32::total_cmp);
        let walls = tops.chunk_by(|low, high| high - low < 0.1).max_by_key(|same| same.len());
        storeys.next_floor = walls.map_or(highest + USUAL_HEIGHT, |walls| walls[0]) + USUAL_THICKNESS;
        storeys
    }

    /// The storey that has its floor at a height, or would have.
    pub(crate) fn at(&self, floor: f32) -> Storey {
        let above = self.floors.iter().find(|level| level.height >= floor + MIN_HEIGHT);
        let mut lacking = above.map_or(0.0, |above| above.area * CEILING_SHARE).max(MIN_AREA);
        let mut overhead =
            self.undersides.iter().filter(|it| it.height >= floor + MIN_HEIGHT - USUAL_THICKNESS);
        let ceiling = overhead.find(|underside| {
            lacking -= underside.area;
            lacking <= 0.0
        });
        // The floor above may be the top of solid ground, with no underside over this one.
        let limits = ceiling.map(|it| it.height).into_iter().chain(above.map(|it| it.height - FOOTING));
        let top = limits.reduce(f32::min).map(|limit| (limit - CLEARANCE).min(floor + MAX_CUT_HEIGHT));
        // A pit or a cellar that is no storey of its own belongs to the lowest.
        let below = self.floors.iter().rfind(|level| level.height < floor);
        let bottom = below.map_or(Slice::WHOLE.bottom, |below| {
            // Rooms that are a few steps down belong to it too.
            let least = (below.height + MIN_HEIGHT).max(floor - MIN_HEIGHT);
            let sunken = self.levels.iter().find(|it| it.height >= least && it.covered > it.area / 2.0);
            sunken.map_or(floor, |sunken| sunken.height.min(floor)) - FOOTING
        });
        Storey { floor, slice: Slice { bottom, top: top.unwrap_or(Slice::WHOLE.top) } }
    }

    /// The place among all of the storey that a height belongs to.
    pub(crate) fn place_of(&self, height: f32) -> usize {
        self.all.iter().rposition(|storey| storey.slice.bottom <= height).unwrap_or(0)
    }

    /// The same for a box. A floor belongs to the storey over it, and a wall to the one that it stands in.
    pub(crate) fn place_of_box(&self, bounds: Bounds) -> usize {
        self.place_of(bounds.max.y.min(bounds.min.y + MIN_HEIGHT / 2.0))
    }
}
