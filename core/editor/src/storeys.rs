//! A map's storeys, as its floors and ceilings give them.

use glam::Vec3;
use oxops_formats::bd1::Block;

use crate::blocks;
use crate::space::{Bounds, Slice};

/// Floors that are less far apart than this are one storey: nobody could stand between them.
const LEAST_HEIGHT: f32 = 24.0;
/// What is narrower is the top of a wall, a step or a rail.
const LEAST_WIDTH: f32 = 12.0;
/// The least floor that makes a storey: an area, and a share of the second largest, since the largest is often
/// ground that reaches the horizon.
const LEAST_AREA: f32 = 1600.0;
const LEAST_SHARE: f32 = 0.05;
/// The share of the floor above that makes a ceiling. Less is a landing or a beam.
const CEILING_SHARE: f32 = 0.25;
/// A slice ends no higher than this over its floor, if there is anything overhead.
const HIGHEST_CUT: f32 = 60.0;
/// How far a slice reaches into its floor, and keeps from its ceiling.
const FOOTING: f32 = 4.0;
const CLEARANCE: f32 = 0.5;
/// The walls and the floor that the Build tool makes at first.
const WALLS: f32 = 40.0;
const SLAB: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Storey {
    /// The height of its main floor.
    pub(crate) floor: f32,
    /// What shows it and nothing else.
    pub(crate) slice: Slice,
}

/// Level faces that are as high as each other.
#[derive(Clone, Copy)]
struct Level {
    height: f32,
    area: f32,
}

#[derive(Default)]
pub(crate) struct Storeys {
    /// From the lowest. There is at least one.
    pub(crate) all: Vec<Storey>,
    /// Where the floor of one more would lie.
    pub(crate) next_floor: f32,
    /// The undersides of wide blocks, from the lowest.
    undersides: Vec<Level>,
    floors: Vec<Level>,
}

/// A block's top, if that is level and wide enough to be a floor.
fn floor_of(corners: &[Vec3; 8], bounds: Bounds) -> Option<Level> {
    (0..blocks::FACES).find_map(|face| {
        let face = blocks::face_corners(corners, face);
        let [a, b, c, d] = face;
        let area = (c - a).cross(d - b).y / 2.0;
        let is_wide = || area >= LEAST_WIDTH * a.distance(b).max(b.distance(c)).max(LEAST_WIDTH);
        (face.iter().all(|corner| bounds.max.y - corner.y < CLEARANCE) && is_wide())
            .then_some(Level { height: bounds.max.y, area })
    })
}

/// The floors that make storeys, from the lowest.
fn main_floors(mut faces: Vec<Level>) -> Vec<Level> {
    faces.sort_by(|one, other| one.height.total_cmp(&other.height));
    let merge = |run: &[Level]| Level { area: run.iter().map(|face| face.area).sum(), ..run[run.len() - 1] };
    let mut levels: Vec<_> = faces.chunk_by(|low, high| high.height - low.height < 0.1).map(merge).collect();
    levels.sort_by(|one, other| other.area.total_cmp(&one.area));
    let (mut floors, mut least) = (Vec::<Level>::new(), 0.0);
    for level in levels {
        if level.area >= least && floors.iter().all(|it| (it.height - level.height).abs() >= LEAST_HEIGHT) {
            floors.push(level);
            least = floors.get(1).map_or(0.0, |second| second.area * LEAST_SHARE).max(LEAST_AREA);
        }
    }
    floors.sort_by(|one, other| one.height.total_cmp(&other.height));
    floors
}

impl Storeys {
    pub(crate) fn of(map: &[Block]) -> Self {
        let (mut faces, mut undersides, mut tops) = (Vec::new(), Vec::new(), Vec::new());
        for corners in map.iter().map(blocks::corners) {
            let bounds = Bounds::of_corners(&corners);
            let size = bounds.size();
            tops.push(bounds.max.y);
            if size.x.min(size.z) >= LEAST_WIDTH {
                faces.extend(floor_of(&corners, bounds));
                undersides.push(Level { height: bounds.min.y, area: size.x * size.z });
            }
        }
        undersides.sort_by(|one, other| one.height.total_cmp(&other.height));
        let mut storeys = Self { undersides, floors: main_floors(faces), ..Self::default() };
        if storeys.floors.is_empty() {
            storeys.floors.push(Level { height: 0.0, area: 0.0 });
        }
        storeys.all = storeys.floors.iter().map(|floor| storeys.at(floor.height)).collect();
        let highest = storeys.all[storeys.all.len() - 1].floor;
        tops.retain(|&top| top >= highest + LEAST_HEIGHT);
        tops.sort_by(f32::total_cmp);
        let walls = tops.chunk_by(|low, high| high - low < 0.1).max_by_key(|same| same.len());
        storeys.next_floor = walls.map_or(highest + WALLS, |walls| walls[0]) + SLAB;
        storeys
    }

    /// The storey that has its floor at a height, or would have.
    pub(crate) fn at(&self, floor: f32) -> Storey {
        let above = self.floors.iter().find(|level| level.height >= floor + LEAST_HEIGHT);
        let mut lacking = above.map_or(0.0, |above| above.area * CEILING_SHARE).max(LEAST_AREA);
        let mut overhead = self.undersides.iter().filter(|it| it.height >= floor + LEAST_HEIGHT - SLAB);
        let ceiling = overhead.find(|underside| {
            lacking -= underside.area;
            lacking <= 0.0
        });
        // The floor above may be the top of solid ground, with no underside over this one.
        let limits = ceiling.map(|it| it.height).into_iter().chain(above.map(|it| it.height - FOOTING));
        let top = limits.reduce(f32::min).map(|limit| (limit - CLEARANCE).min(floor + HIGHEST_CUT));
        // A pit or a cellar that is no storey of its own belongs to the lowest.
        let is_lowest = self.floors.first().is_none_or(|lowest| floor <= lowest.height);
        let bottom = if is_lowest { Slice::WHOLE.bottom } else { floor - FOOTING };
        Storey { floor, slice: Slice { bottom, top: top.unwrap_or(Slice::WHOLE.top) } }
    }

    /// The place among all of the storey that a height belongs to.
    pub(crate) fn place_of(&self, height: f32) -> usize {
        self.all.iter().rposition(|storey| storey.floor - FOOTING <= height).unwrap_or(0)
    }

    /// The same for a box. A floor belongs to the storey over it, and a wall to the one that it stands in.
    pub(crate) fn place_of_box(&self, bounds: Bounds) -> usize {
        self.place_of(bounds.max.y.min(bounds.min.y + LEAST_HEIGHT / 2.0))
    }
}
