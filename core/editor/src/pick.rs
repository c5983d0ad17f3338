//! What lies under the pointer.
//!
//! Every block is tried in turn. With a cheap first test that is fast enough for the largest maps, and there
//! is no index to keep up to date through every edit and undo.

use glam::{Vec2, Vec3};
use oxops_formats::pd1::Point;
use oxops_view::Area;

use crate::document::{Document, Item, Selection};
use crate::points::{self, Class};
use crate::space::{Bounds, Grid, Ray};
use crate::viewport::{Aspect, Viewport};
use crate::{blocks, extras};

/// How near to a marker or a handle the pointer must be, in pixels.
pub(crate) const GRAB: f32 = 9.0;
pub(crate) const HUMAN_HEIGHT: f32 = 20.0;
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
}

fn block_hits(document: &Document, ray: Ray) -> impl Iterator<Item = Hit> {
    document.blocks().iter().enumerate().filter_map(move |(index, block)| {
        let corners = blocks::corners(block);
        let (distance, face) = blocks::cast(&corners, ray)?;
        // Far along a ray single precision is coarse, and a level floor has just one height.
        let face_bounds = Bounds::around(blocks::face_corners(&corners, face))?;
        let point = ray.at(distance).clamp(face_bounds.min, face_bounds.max);
        Some(Hit { item: Item::Block(index), point, distance, face })
    })
}

/// The first block on a ray.
pub(crate) fn surface(document: &Document, ray: Ray) -> Option<Hit> {
    block_hits(document, ray).min_by(|one, other| one.distance.total_cmp(&other.distance))
}

/// The two ends of the upright stroke by which a point can be picked.
pub(crate) fn spine(point: &Point) -> [Vec3; 2] {
    let foot = Vec3::from(point.position);
    [foot, foot + Vec3::Y * if Class::of(point) == Class::Human { HUMAN_HEIGHT } else { 0.0 }]
}

fn distance_to_segment(pixel: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((pixel - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0);
    pixel.distance(from.lerp(to, along))
}

/// The points under the pointer, the nearest to it first. Their markers show through blocks, so those count too.
pub(crate) fn points(document: &Document, pointer: &Pointer) -> Vec<usize> {
    const HUMAN_WIDTH: f32 = 0.15;
    let project = pointer.view.projector();
    let near = points::shown(document).into_iter().filter_map(|index| {
        let [foot, head] = spine(&document.points()[index]).map(&project);
        let (foot, head) = foot.zip(head)?;
        let gap = distance_to_segment(pointer.pixel, foot, head);
        (gap <= GRAB.max(foot.distance(head) * HUMAN_WIDTH)).then_some((gap, index))
    });
    let mut near: Vec<_> = near.collect();
    near.sort_by(|one, other| one.0.total_cmp(&other.0));
    near.into_iter().map(|(_, index)| index).collect()
}

/// Everything under the pointer: markers first, then solids from front to back.
pub(crate) fn all(document: &Document, pointer: &Pointer) -> Vec<Hit> {
    let (ray, sidecar) = (pointer.ray(), &document.mission().sidecar);
    let marker = |item, point: Vec3| Hit { item, point, distance: f32::MIN, face: 0 };
    let mut hits: Vec<_> = points(document, pointer)
        .into_iter()
        .map(|index| marker(Item::Point(index), document.points()[index].position.into()))
        .collect();
    for extra in extras::all(sidecar) {
        let (item, piece) = (Item::Extra(extra), extra.get(sidecar));
        if pointer.view.project(piece.centre()).is_some_and(|pixel| pixel.distance(pointer.pixel) <= GRAB) {
            hits.push(marker(item, piece.centre()));
        } else if let Some((distance, face)) =
            blocks::cast(&piece.corners(), ray).filter(|_| piece.is_visible())
        {
            hits.push(Hit { item, point: ray.at(distance), distance, face });
        }
    }
    hits.extend(block_hits(document, ray));
    hits.sort_by(|one, other| one.distance.total_cmp(&other.distance));
    hits
}

/// Everything that lies wholly within a rectangle of a view.
pub(crate) fn within(document: &Document, view: &Viewport, area: Area) -> Selection {
    let (project, sidecar) = (view.projector(), &document.mission().sidecar);
    let is_inside = |point: &Vec3| project(*point).is_some_and(|pixel| area.contains(pixel));
    let blocks = (0..document.blocks().len())
        .filter(|&index| blocks::corners(&document.blocks()[index]).iter().all(is_inside));
    let points = points::shown(document)
        .into_iter()
        .filter(|&index| is_inside(&document.points()[index].position.into()));
    let extras = extras::all(sidecar).filter(|extra| extra.get(sidecar).corners().iter().all(is_inside));
    blocks.map(Item::Block).chain(points.map(Item::Point)).chain(extras.map(Item::Extra)).collect()
}

/// Where something that is put down under the pointer comes to stand. A flat view has no depth, so it takes
/// that from `focus`; from above, that is the storey to look for a floor on, which reaches under roofs.
pub(crate) fn ground(document: &Document, pointer: &Pointer, grid: Grid, focus: Vec3) -> Option<Vec3> {
    let ray = pointer.ray();
    let hit = surface(document, ray);
    let start = match (pointer.view.aspect, hit) {
        (Aspect::Front | Aspect::Side, _) => return Some(grid.snap_point(pointer.dragged_to(focus)?)),
        (Aspect::Perspective, Some(Hit { item: Item::Block(index), point, face, .. })) => {
            point + blocks::normal(&blocks::corners(&document.blocks()[index]), face) * CLEARANCE
        }
        (Aspect::Top, _) => ray.origin.with_y(focus.y + HUMAN_HEIGHT),
        _ => ray.on_plane(focus, Vec3::Y)?,
    };
    let floor_under = |start: Vec3| {
        let is_buried = document.blocks().iter().any(|block| {
            let bounds = blocks::bounds(block);
            start.cmpgt(bounds.min).all() && start.cmplt(bounds.max).all() && is_within(block, start)
        });
        surface(document, Ray::down_from(start)).filter(|_| !is_buried).map(|floor| floor.point)
    };
    let snapped = grid.snap_point(start).with_y(start.y);
    let on_top = || floor_under(snapped.with_y(hit?.point.y + CLEARANCE));
    let floor = floor_under(snapped).or_else(|| floor_under(start)).or_else(on_top);
    Some(floor.or(hit.map(|hit| hit.point)).unwrap_or(snapped.with_y(focus.y)))
}

fn is_within(block: &oxops_formats::bd1::Block, point: Vec3) -> bool {
    oxops_sim::Block::new(blocks::corners(block)).contains(point)
}
