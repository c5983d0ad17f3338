//! What lies under the pointer, of all that the views show.
//!
//! Every block is tried in turn. With a cheap first test that is fast enough for the largest maps, and there
//! is no index to keep up to date through every edit and undo.

use glam::{Vec2, Vec3};
use oxops_view::Area;

use crate::document::{Document, Item, Selection};
use crate::logic::names;
use crate::markers::{self, Glyph, Marker};
use crate::space::{Bounds, Grid, HUMAN_HEIGHT, Ray};
use crate::viewport::{Aspect, Viewport};
use crate::{blocks, extras};

/// How near to a marker or a handle the pointer must be, in points.
const GRAB: f32 = 9.0;
/// How far from a wall something is put down when the pointer is on that wall.
const CLEARANCE: f32 = 5.0;

/// The pointer, in one of the views.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub(crate) view: Viewport,
    /// The pixel of the window.
    pub(crate) pixel: Vec2,
    pub(crate) shift: bool,
    pub(crate) ctrl: bool,
}

impl Pointer {
    /// One with no key held.
    pub fn new(view: Viewport, pixel: Vec2) -> Self {
        Self { view, pixel, shift: false, ctrl: false }
    }

    pub(crate) fn ray(&self) -> Ray {
        self.view.ray(self.pixel)
    }

    /// How many pixels it is from a place, if it is near enough to take hold of that.
    pub(crate) fn gap_to(&self, at: Vec3) -> Option<f32> {
        Some(self.view.project(at)?.distance(self.pixel)).filter(|&gap| gap <= GRAB * self.view.density)
    }

    /// Where it is in the plane through `anchor` in which things are dragged: that of a flat view, or else
    /// the level one. With Ctrl, the 3D view drags straight up and down.
    pub(crate) fn dragged_to(&self, anchor: Vec3) -> Option<Vec3> {
        let axis = self.view.aspect.depth_axis();
        if axis.is_none() && self.ctrl {
            return Some(anchor + Vec3::Y * self.ray().along_line(anchor, Vec3::Y)?);
        }
        let axis = axis.unwrap_or(1);
        let mut point = self.ray().on_plane(anchor, Vec3::AXES[axis])?;
        point[axis] = anchor[axis];
        Some(point)
    }
}

/// A place on an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub(crate) item: Item,
    pub(crate) point: Vec3,
    pub(crate) distance: f32,
    /// The face, if the item is a block.
    pub(crate) face: usize,
    /// Whether it is where the slice has cut that block open. The face is then the one that looks the same way.
    pub(crate) is_cut: bool,
}

/// The blocks on a ray, as they are shown: locked or not, and cut by the slice.
fn block_hits(document: &Document, ray: Ray) -> impl Iterator<Item = Hit> {
    let slice = document.slice();
    let [enters, leaves] = slice.span(ray).unwrap_or([0.0, -1.0]);
    let inside = Ray { origin: slice.clamp(ray.at(enters)), ..ray };
    document.blocks().iter().enumerate().filter_map(move |(index, block)| {
        let (item, corners) = (Item::Block(index), blocks::corners(block));
        let bounds = Bounds::of_corners(&corners);
        if !slice.meets(bounds) || !ray.passes_near(bounds) || document.is_hidden(item) {
            return None;
        }
        if enters > 0.0 && is_within(block, inside.origin) {
            let facing = |face: &usize| -blocks::normal(&corners, *face).y * ray.direction.y;
            let face = (0..blocks::FACES).max_by(|one, other| facing(one).total_cmp(&facing(other)))?;
            return Some(Hit { item, point: inside.origin, distance: enters, face, is_cut: true });
        }
        let (further, face) = blocks::cast(&corners, inside).filter(|hit| enters + hit.0 <= leaves)?;
        // Far along a ray single precision is coarse, and a level floor has just one height.
        let face_bounds = Bounds::around(blocks::face_corners(&corners, face))?;
        let point = inside.at(further).clamp(face_bounds.min, face_bounds.max);
        Some(Hit { item, point, distance: enters + further, face, is_cut: false })
    })
}

fn nearest(hits: impl Iterator<Item = Hit>) -> Option<Hit> {
    hits.min_by(|one, other| one.distance.total_cmp(&other.distance))
}

fn is_free(document: &Document, item: Item) -> bool {
    !document.flags(item).is_locked
}

/// The first block on a ray that a tool may change.
pub(crate) fn surface(document: &Document, ray: Ray) -> Option<Hit> {
    nearest(block_hits(document, ray).filter(|hit| is_free(document, hit.item)))
}

/// The first block on a ray, locked or not: what something can be put on.
pub(crate) fn footing(document: &Document, ray: Ray) -> Option<Hit> {
    nearest(block_hits(document, ray))
}

fn distance_to_segment(pixel: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((pixel - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0);
    pixel.distance(from.lerp(to, along))
}

/// The markers under the pointer: those that it is on, from the top one, and then those that it is near. They show
/// through blocks, so those count too. A human can be picked from its feet to its head.
pub(crate) fn markers(document: &Document, pointer: &Pointer) -> Vec<Marker> {
    const HUMAN_WIDTH: f32 = 0.15;
    let (project, density) = (pointer.view.projector(), pointer.view.density);
    let near = markers::lay_out(document, &pointer.view).into_iter().rev().filter_map(|marker| {
        let head = project(marker.place + Vec3::Y * HUMAN_HEIGHT).filter(|_| marker.glyph == Glyph::Human);
        let (foot, head) = (marker.pixel, head.unwrap_or(marker.pixel));
        let gap = distance_to_segment(pointer.pixel, foot, head);
        let is_near = gap <= (GRAB * density).max(foot.distance(head) * HUMAN_WIDTH);
        let outside = (gap - marker.glyph.radius() * density).max(0.0);
        (is_near && is_free(document, marker.item)).then_some((outside, gap, marker))
    });
    let mut near: Vec<_> = near.collect();
    near.sort_by(|one, other| {
        one.0.total_cmp(&other.0).then(other.2.glyph.cmp(&one.2.glyph)).then(one.1.total_cmp(&other.1))
    });
    near.into_iter().map(|(.., marker)| marker).collect()
}

/// The points among those.
pub(crate) fn points(document: &Document, pointer: &Pointer) -> Vec<usize> {
    let index = |marker: Marker| if let Item::Point(index) = marker.item { Some(index) } else { None };
    markers(document, pointer).into_iter().filter_map(index).collect()
}

/// Everything under the pointer: markers first, then solids from front to back.
pub(crate) fn all(document: &Document, pointer: &Pointer) -> Vec<Hit> {
    let (ray, sidecar) = (pointer.ray(), &document.mission().sidecar);
    let hit = |item, point, distance, face| Hit { item, point, distance, face, is_cut: false };
    let mut hits: Vec<_> =
        markers(document, pointer).iter().map(|marker| hit(marker.item, marker.place, f32::MIN, 0)).collect();
    for extra in extras::all(sidecar) {
        let (item, piece) = (Item::Extra(extra), extra.get(sidecar));
        if piece.is_visible()
            && document.is_pickable(item)
            && hits.iter().all(|hit| hit.item != item)
            && let Some((distance, face)) = blocks::cast(&piece.corners(), ray)
        {
            hits.push(hit(item, ray.at(distance), distance, face));
        }
    }
    let is_near = |at| pointer.gap_to(at).is_some();
    let switches = names::switches(document).filter(|&(item, at, _)| is_near(at) && is_free(document, item));
    let switches: Vec<_> = switches.map(|(item, at, _)| hit(item, at, f32::MIN, 0)).collect();
    let is_new = |hit: &Hit| is_free(document, hit.item) && switches.iter().all(|it| it.item != hit.item);
    hits.extend(switches.iter().copied().chain(block_hits(document, ray).filter(is_new)));
    hits.sort_by(|one, other| one.distance.total_cmp(&other.distance));
    if let Some(front) = hits.iter().position(|hit| matches!(hit.item, Item::Block(_)))
        && let Some(door) =
            door_under(document, hits[front].item).filter(|_| pointer.view.aspect == Aspect::Top)
    {
        hits.retain(|hit| hit.item != door);
        hits.insert(front, Hit { item: door, ..hits[front] });
    }
    hits
}

/// The door of which a block is the lintel. From above, that is all that there is to click on.
fn door_under(document: &Document, lintel: Item) -> Option<Item> {
    const MARGIN: f32 = 6.0;
    let Item::Block(own) = lintel else { return None };
    let bounds = |index: usize| document.blocks().get(index).map(blocks::bounds);
    let (lintel, groups) = (bounds(own)?, document.mission().sidecar.groups.values());
    let is_under = |leaf: Bounds| {
        let around = Bounds { min: leaf.min - MARGIN, max: leaf.max.with_y(lintel.max.y) + MARGIN };
        (leaf.max.y - lintel.min.y).abs() < 1.0 && around.within(lintel) == lintel
    };
    let leaves = groups.filter(|plan| plan.door).flat_map(|plan| &plan.blocks).map(|&index| index as usize);
    let leaves = leaves.filter(|&index| index != own && bounds(index).is_some_and(is_under));
    leaves.map(Item::Block).find(|&leaf| document.is_pickable(leaf))
}

/// Everything of which all that is shown lies within a rectangle of a view.
pub(crate) fn within(document: &Document, view: &Viewport, area: Area) -> Selection {
    let (project, slice, sidecar) = (view.projector(), document.slice(), &document.mission().sidecar);
    let is_inside = |point: &Vec3| project(slice.clamp(*point)).is_some_and(|pixel| area.contains(pixel));
    let blocks = (0..document.blocks().len())
        .filter(|&index| blocks::corners(&document.blocks()[index]).iter().all(is_inside));
    let marked = markers::lay_out(document, view).into_iter().filter(|marker| match marker.item {
        Item::Extra(extra) => extra.get(sidecar).corners().iter().all(is_inside),
        _ => area.contains(marker.pixel),
    });
    let items = blocks.map(Item::Block).chain(marked.map(|marker| marker.item));
    items.filter(|&item| document.is_pickable(item)).collect()
}

/// Where something that is put down under the pointer comes to stand. A flat view has no depth, so it takes
/// that from `focus`; from above, that is the storey to look for a floor on, which reaches under roofs.
pub(crate) fn ground(document: &Document, pointer: &Pointer, grid: Grid, focus: Vec3) -> Option<Vec3> {
    let ray = pointer.ray();
    let hit = footing(document, ray);
    let start = match (pointer.view.aspect, hit) {
        (Aspect::Front | Aspect::Side, _) => return Some(grid.snap_point(pointer.dragged_to(focus)?)),
        (Aspect::Perspective, Some(Hit { point, is_cut: true, .. })) => point.with_y(focus.y + HUMAN_HEIGHT),
        (Aspect::Perspective, Some(Hit { item: Item::Block(index), point, face, .. })) => {
            point + blocks::normal(&blocks::corners(&document.blocks()[index]), face) * CLEARANCE
        }
        (Aspect::Top, _) => ray.origin.with_y(focus.y + HUMAN_HEIGHT),
        _ => ray.on_plane(focus, Vec3::Y)?,
    };
    let hit = hit.filter(|hit| !hit.is_cut);
    let floor_under = |start: Vec3| {
        let is_buried = is_buried(document, start);
        footing(document, Ray::down_from(start))
            .filter(|floor| !is_buried && !floor.is_cut)
            .map(|floor| floor.point)
    };
    let snapped = grid.snap_point(start).with_y(start.y);
    let on_top = || floor_under(snapped.with_y(hit?.point.y + CLEARANCE));
    let floor = floor_under(snapped).or_else(|| floor_under(start)).or_else(on_top);
    Some(floor.or(hit.map(|hit| hit.point)).unwrap_or(snapped.with_y(focus.y)))
}

/// Whether a point is inside a block that is shown.
pub(crate) fn is_buried(document: &Document, point: Vec3) -> bool {
    let mut blocks = document.blocks().iter().enumerate();
    blocks.any(|(index, block)| is_within(block, point) && document.is_shown(Item::Block(index)))
}

fn is_within(block: &oxops_formats::bd1::Block, point: Vec3) -> bool {
    let bounds = blocks::bounds(block);
    point.cmpgt(bounds.min).all()
        && point.cmplt(bounds.max).all()
        && oxops_sim::Block::new(blocks::corners(block)).contains(point)
}
