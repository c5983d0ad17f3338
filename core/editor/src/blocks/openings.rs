//! Doorways and windows in walls, and holes in floors. Each is cut in one wall or floor, and spares what adjoins it.

use std::f32::consts::PI;

use glam::{DVec3, Vec3};
use oxops_content::brush::{Brush, UNDRAWN};
use oxops_formats::bd1::Block;
use oxops_i18n::Msg;

use super::csg::{self, FRESH};
use super::{FACES, bounds, corners, face_corners, normal};
use crate::document::{Document, Item, Outcome, Refusal};
use crate::space::{Bounds, Grid, HUMAN_HEIGHT};

pub(crate) const NO_WALL: Refusal = Refusal(Msg("editor-refused-doorway"));
/// Surfaces that are nearer than this touch.
const TOUCH: f32 = 0.05;
/// What is no thicker than this, and lies against a wall or under a floor, is a layer of it.
const LAYER: f32 = 10.0;
/// How far from a wall the pointer may be, seen from above.
const NEAR: f32 = 12.0;
const ARCH_FACETS: u8 = 6;

/// Whether a cut may take from a block that it was not aimed at. A door or a lift is only passing by.
fn is_fixed(document: &Document, index: usize) -> bool {
    let mut groups = document.mission().sidecar.groups.values();
    !document.flags(Item::Block(index)).is_locked
        && !groups.any(|it| it.travels() && it.blocks.contains(&(index as u32)))
}

/// The blocks whose bounds overlap a box.
fn around(document: &Document, space: Bounds) -> impl Iterator<Item = (usize, Bounds)> {
    let all = document.blocks().iter().map(bounds).enumerate();
    all.filter(move |(_, bounds)| bounds.within(space).has_volume())
}

/// An upright face of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wall {
    pub(crate) block: usize,
    /// One of its corners.
    pub(crate) corner: Vec3,
    /// Outward and level.
    pub(crate) normal: Vec3,
    /// Where it begins and ends, [along](Self::along) it.
    span: [f32; 2],
}

impl Wall {
    pub(crate) fn of_face(document: &Document, block: usize, face: usize) -> Option<Self> {
        let corners = corners(&document.blocks()[block]);
        // The edge of a floor is no wall.
        let size = Bounds::of_corners(&corners).size();
        let is_floor = size.y <= LAYER && size.x.min(size.z) > 2.0 * LAYER;
        let normal = Some(normal(&corners, face)).filter(|normal| normal.y.abs() < 0.7 && !is_floor)?;
        let (normal, corners) = (normal.with_y(0.0).try_normalize()?, face_corners(&corners, face));
        let mut places = corners.map(|corner| corner.dot(normal.cross(Vec3::Y)));
        places.sort_by(f32::total_cmp);
        Some(Self { block, corner: corners[0], normal, span: [places[0], places[3]] })
    }

    /// The wall at a point, or near it. One that runs the `way` that the pointer went is preferred.
    pub(crate) fn near(document: &Document, point: Vec3, way: Vec3) -> Option<Self> {
        let reach = Vec3::new(NEAR, TOUCH, NEAR);
        let blocks = around(document, Bounds { min: point - reach, max: point + reach }).map(|found| found.0);
        let blocks =
            blocks.filter(|&block| document.is_pickable(Item::Block(block)) && is_fixed(document, block));
        let scored = blocks.flat_map(|block| {
            let is_inside = oxops_sim::Block::new(corners(&document.blocks()[block])).contains(point);
            (0..FACES).filter_map(move |face| {
                let wall = Self::of_face(document, block, face)?;
                let [from, to] = wall.span;
                let gap = point.distance(wall.at(wall.place(point).clamp(from, to), point.y));
                let askew = way.with_y(0.0).normalize_or_zero().dot(wall.normal).abs();
                // The end of a wall is seldom meant, nor is a face that is not drawn.
                let is_unlikely =
                    to - from <= LAYER || document.blocks()[block].faces[face].texture == UNDRAWN;
                (gap <= NEAR || is_inside)
                    .then_some((gap + NEAR * (askew + 2.0 * f32::from(is_unlikely)), wall))
            })
        });
        scored.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, wall)| wall)
    }

    /// To the right, seen from outside.
    fn along(self) -> Vec3 {
        self.normal.cross(Vec3::Y)
    }

    /// How far along it a point is.
    pub(crate) fn place(self, point: Vec3) -> f32 {
        point.dot(self.along())
    }

    /// Snaps a place to the grid or, on a turned wall, to steps from its end.
    pub(crate) fn snap(self, place: f32, grid: Grid) -> f32 {
        let start = if self.normal.abs().max_element() > 0.99999 { 0.0 } else { self.span[0] };
        start + grid.snap(place - start)
    }

    pub(crate) fn at(self, place: f32, height: f32) -> Vec3 {
        (self.along() * place + self.normal * self.corner.dot(self.normal)).with_y(height)
    }

    /// The height of the floor under a point of it, on whichever side that is higher.
    pub(crate) fn floor_under(self, document: &Document, point: Vec3) -> f32 {
        let own = bounds(&document.blocks()[self.block]);
        let depth = corners(&document.blocks()[self.block]).map(|corner| (point - corner).dot(self.normal));
        let sides =
            [point + self.normal, point - self.normal * (depth.into_iter().fold(0.0, f32::max) + 1.0)];
        let is_floor = |floor: &Bounds| {
            let covers = |at: Vec3| {
                at.with_y(floor.max.y).clamp(floor.min - TOUCH, floor.max + TOUCH) == at.with_y(floor.max.y)
            };
            floor.max.y <= point.y && floor.size().y <= LAYER && sides.into_iter().any(covers)
        };
        let floors = document.blocks().iter().map(bounds).filter(is_floor).map(|floor| floor.max.y);
        // Beside a stairwell the floor is missing, and the wall's own foot tells where it would be.
        let foot = (own.size().y >= HUMAN_HEIGHT).then_some(own.min.y);
        floors.chain(foot).reduce(f32::max).unwrap_or(own.min.y)
    }
}

/// The corners of a rectangle, or of one with a round top, as places along a wall and heights.
pub(crate) fn profile([left, right]: [f32; 2], [bottom, top]: [f32; 2], is_round: bool) -> Vec<[f32; 2]> {
    let radius = (right - left) / 2.0;
    let rise = if is_round { radius.min((top - bottom) / 2.0) } else { 0.0 };
    let facets = if is_round { 1..ARCH_FACETS } else { 0..0 };
    let arc = facets.map(|facet| (PI * f32::from(facet) / f32::from(ARCH_FACETS)).sin_cos());
    let arc = arc.map(|(sin, cos)| [left + radius + radius * cos, top - rise + rise * sin]);
    let sides = [[left, top - rise], [left, bottom], [right, bottom], [right, top - rise]];
    sides.into_iter().chain(arc).collect()
}

/// A doorway or a window that is yet to be cut.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    pub(crate) wall: Wall,
    /// From left to right along the wall.
    pub(crate) span: [f32; 2],
    pub(crate) heights: [f32; 2],
    pub(crate) is_round: bool,
}

/// Where a line enters and leaves a brush, in multiples of `way`.
fn crossing(brush: &Brush, from: Vec3, way: Vec3) -> Option<[f32; 2]> {
    let [mut enters, mut leaves] = [f64::MIN, f64::MAX];
    for side in brush.sides() {
        let (height, slope) = (side.plane.height(from.as_dvec3()), side.plane.normal.dot(way.as_dvec3()));
        match slope {
            ..-1e-6 => enters = enters.max(-height / slope),
            1e-6.. => leaves = leaves.min(-height / slope),
            _ if height > f64::from(TOUCH) => return None,
            _ => {}
        }
    }
    (enters < leaves).then_some([enters as f32, leaves as f32])
}

impl Opening {
    pub(crate) fn outline(&self) -> Vec<Vec3> {
        let corners = profile(self.span, self.heights, self.is_round).into_iter();
        corners.map(|[place, height]| self.wall.at(place, height)).collect()
    }

    fn solid(&self, depths: [f32; 2]) -> Outcome<Brush> {
        let outline: Vec<_> = self.outline().into_iter().map(Vec3::as_dvec3).collect();
        csg::prism(&outline, depths.map(|depth| (self.wall.normal * depth).as_dvec3()), |_| FRESH)
    }

    /// Where the back and the front of the wall are along its normal, with all its layers.
    fn depths(&self, document: &Document) -> Option<[f32; 2]> {
        let (wall, [bottom, top]) = (self.wall, self.heights);
        let own = &document.blocks()[wall.block];
        // On a sliver of a face the two limits cross, which `clamp` would not bear.
        let place = self.span[0].midpoint(self.span[1]).min(wall.span[1] - TOUCH).max(wall.span[0] + TOUCH);
        let middle = wall.at(place, bottom.midpoint(top).max(bounds(own).min.y).min(bounds(own).max.y));
        let [mut back, mut front] = crossing(&csg::hull(own)?, middle, wall.normal)?;
        let reach = Vec3::new(1.0, 0.0, 1.0) * (front - back + 2.0 * LAYER) + TOUCH;
        let tall = around(document, Bounds { min: middle - reach, max: middle + reach });
        let tall = tall.filter(|(_, space)| {
            space.min.y <= bottom + TOUCH && space.max.y >= top.min(bounds(own).max.y) - TOUCH
        });
        let across = |index: usize| crossing(&csg::hull(&document.blocks()[index])?, middle, wall.normal);
        let thin =
            tall.filter_map(|(index, _)| across(index)).filter(|[from, to]| to - from <= LAYER + TOUCH);
        let parts = csg::parts_of_solid(document, wall.block).into_iter().filter_map(across);
        let layers: Vec<_> = thin.chain(parts).collect();
        for &[from, to] in layers.iter().cycle().take(layers.len() * layers.len()) {
            if from <= front + TOUCH && to >= back - TOUCH {
                [back, front] = [back.min(from), front.max(to)];
            }
        }
        Some([back, front])
    }

    /// Cuts it, and gives a thin solid that would close it.
    pub(crate) fn cut(mut self, document: &mut Document) -> Outcome<Brush> {
        const LEAF: f32 = 2.0;
        let [back, front] = self.depths(document).ok_or(NO_WALL)?;
        let (wall, waist) = (self.wall, self.heights[0].midpoint(self.heights[1]));
        let waist = waist.min(bounds(&document.blocks()[wall.block]).max.y - TOUCH);
        let (whole, mut targets) = (self.solid([back, front])?, Vec::new());
        for (index, space) in around(document, csg::bounds_of(&whole)) {
            let block = &document.blocks()[index];
            if csg::hull(block).is_none_or(|hull| hull.intersect(&whole).is_none()) {
                continue;
            }
            let is_in_wall = |corner: &Vec3| {
                (back - TOUCH..=front + TOUCH).contains(&(*corner - wall.corner).dot(wall.normal))
            };
            let is_slab = space.size().y <= LAYER && !corners(block).iter().all(is_in_wall);
            // It ends at a ceiling or a floor that runs through the wall.
            if is_slab && space.min.y > waist {
                self.heights[1] = self.heights[1].min(space.min.y);
            } else if is_slab && space.max.y < waist {
                self.heights[0] = self.heights[0].max(space.max.y);
            } else if index == wall.block || is_fixed(document, index) {
                targets.push(index);
            }
        }
        let (snug, deep) = (self.solid([back, front])?, self.solid([back - LAYER, front + LAYER])?);
        let mut changes = Vec::new();
        for index in targets {
            // A wall that bends or leans is cut right through, but not one that leads away.
            let block = &document.blocks()[index];
            let is_shallow = |corner: DVec3| {
                (back - LAYER + TOUCH..front + LAYER - TOUCH)
                    .contains(&(corner.as_vec3() - wall.corner).dot(wall.normal))
            };
            let met = csg::hull(block).and_then(|hull| hull.intersect(&deep));
            let cutter =
                if met.is_some_and(|met| met.vertices().into_iter().all(is_shallow)) { &deep } else { &snug };
            changes.extend(csg::carved(block, std::slice::from_ref(cutter))?.map(|pieces| (index, pieces)));
        }
        if changes.is_empty() {
            return Err(NO_WALL);
        }
        csg::replace(document, changes)?;
        let half = LEAF.min(front - back) / 2.0;
        self.solid([back.midpoint(front) - half, back.midpoint(front) + half])
    }
}

/// The blocks that may be part of a floor within the plan of `space`.
fn slabs(document: &Document, space: Bounds) -> Vec<(usize, Bounds)> {
    let column =
        Bounds { min: (space.min + TOUCH).with_y(f32::MIN), max: (space.max - TOUCH).with_y(f32::MAX) };
    let is_flat = |size: Vec3| size.y <= LAYER || size.y <= size.x.min(size.z);
    around(document, column).filter(|&(index, it)| is_flat(it.size()) && is_fixed(document, index)).collect()
}

/// Of the blocks that are wanted, the bottom and top of the one that covers most of a plan, with all its layers.
fn floor_among(
    slabs: &[(usize, Bounds)],
    space: Bounds,
    is_wanted: impl Fn(Bounds) -> bool,
) -> Option<[f32; 2]> {
    let cover = |slab: Bounds| slab.within(space).size().with_y(1.0).element_product();
    let wanted = slabs.iter().map(|slab| slab.1).filter(|&slab| is_wanted(slab));
    let main = wanted.max_by(|&one, &other| cover(one).total_cmp(&cover(other)))?;
    let is_layer = |slab: &Bounds| {
        slab.size().y <= LAYER
            && cover(*slab) >= 0.9 * cover(main)
            && slab.min.y <= main.max.y + TOUCH
            && slab.max.y >= main.min.y - TOUCH
    };
    let layers = slabs.iter().map(|slab| slab.1).filter(is_layer);
    Some(layers.fold([main.min.y, main.max.y], |[bottom, top], it| [bottom.min(it.min.y), top.max(it.max.y)]))
}

/// Cuts the plan of `space` out of the floor that lies between two heights.
fn cut_floor(document: &mut Document, space: Bounds, [bottom, top]: [f32; 2]) -> Outcome {
    let hole = Block::cuboid(space.min.with_y(bottom).into(), space.max.with_y(top).into(), FRESH.texture);
    let hole = [Brush::from_block(&hole).map_err(|_| super::NOT_SOLID)?];
    let mut changes = Vec::new();
    for (index, slab) in slabs(document, space) {
        if slab.min.y >= bottom - TOUCH && slab.max.y <= top + TOUCH {
            changes.extend(csg::carved(&document.blocks()[index], &hole)?.map(|pieces| (index, pieces)));
        }
    }
    csg::replace(document, changes)
}

/// Cuts the plan of `space` out of the floor that it stands on, and so on down for `floors` in all. Gives the
/// height of the bottom of the shaft, if it has one.
pub(crate) fn shaft(document: &mut Document, space: Bounds, floors: u8) -> Outcome<Option<f32>> {
    let mut level = Some(space.min.y);
    for count in 0..floors {
        let (slabs, Some(height)) = (slabs(document, space), level) else { break };
        let is_underfoot = |slab: Bounds| slab.min.y < height - TOUCH && slab.max.y >= height - TOUCH;
        let Some([bottom, top]) = floor_among(&slabs, space, is_underfoot) else {
            return if count == 0 { Err(Refusal(Msg("editor-refused-hole"))) } else { Ok(None) };
        };
        cut_floor(document, space, [bottom, top])?;
        // Crates and low steps are no storey.
        let is_broad = |slab: &Bounds| slab.size().x.max(slab.size().z) > space.size().x.max(space.size().z);
        let lower =
            slabs.iter().map(|slab| slab.1).filter(|slab| slab.max.y < bottom - TOUCH && is_broad(slab));
        level = lower.map(|slab| slab.max.y).reduce(f32::max);
    }
    Ok(level)
}

/// Opens the ceiling that stairs in `space` would run into, and gives the height of the floor above it.
pub(crate) fn stairwell(document: &mut Document, space: Bounds) -> Outcome<Option<f32>> {
    let is_overhead = |slab: Bounds| {
        slab.size().y <= LAYER && (space.min.y + HUMAN_HEIGHT..=space.max.y + TOUCH).contains(&slab.min.y)
    };
    let Some(heights) = floor_among(&slabs(document, space), space, is_overhead) else { return Ok(None) };
    cut_floor(document, space, heights)?;
    Ok(Some(heights[1]).filter(|&top| top >= space.max.y - TOUCH))
}
