//! Drawing blocks, rooms, slopes and openings.

use glam::Vec3;
use oxops_port::window::Key;

use super::{Drag, Tool, Workbench, next_of, opening};
use crate::blocks::openings::{NO_WALL, Opening};
use crate::document::Outcome;
use crate::pick::{self, Pointer};
use crate::shapes::{self, Shape};
use crate::sketch::{SELECTED, Sketch, THICK, size_label};
use crate::space::{Bounds, MIN_SIZE};
use crate::viewport::Aspect;

#[derive(Default)]
pub(super) struct Draw {
    start: Option<Vec3>,
    /// The doorway or the window that the drag has cut.
    opening: Option<Opening>,
}

fn is_opening(bench: &Workbench) -> bool {
    matches!(bench.options.shape, Shape::Doorway | Shape::Window)
}

/// The corner that a press would start from: on the storey, or in 3D on whatever is under the pointer.
fn corner(bench: &Workbench, pointer: &Pointer) -> Option<Vec3> {
    let is_on_ground =
        pointer.view.aspect == Aspect::Perspective && pick::footing(&bench.document, pointer.ray()).is_some();
    let level = Pointer { ctrl: false, ..*pointer };
    let point = if is_on_ground { bench.ground(pointer)? } else { level.dragged_to(bench.options.focus)? };
    Some(on_grid(bench, pointer, point))
}

/// Snaps the two coordinates that the pointer gives.
fn on_grid(bench: &Workbench, pointer: &Pointer, point: Vec3) -> Vec3 {
    let (mut snapped, depth) =
        (bench.options.grid.snap_point(point), pointer.view.aspect.depth_axis().unwrap_or(1));
    snapped[depth] = point[depth];
    snapped
}

impl Draw {
    /// The box that has been drawn, and the way from its first corner to its last.
    fn space(&self, bench: &Workbench, drag: &Drag) -> Option<(Bounds, Vec3)> {
        let (start, options) = (self.start.filter(|_| drag.has_moved)?, &bench.options);
        let end = on_grid(bench, &drag.to, Pointer { ctrl: false, ..drag.to }.dragged_to(start)?);
        let depth = drag.to.view.aspect.depth_axis().unwrap_or(1);
        let mut space = Bounds::between(start, end);
        space.max[depth] += options.height;
        if options.shape == Shape::Wall && depth == 1 {
            return (end != start).then_some((space, end - start));
        }
        // A line along the grid is given a thickness.
        let is_line = (0..3).filter(|&axis| space.size()[axis] == 0.0).count() == 1;
        if is_line && matches!(options.shape, Shape::Block | Shape::Wall | Shape::Arch) {
            let half = Vec3::splat(options.grid.step / 4.0);
            let margin = Vec3::select(space.size().cmpeq(Vec3::ZERO), half, Vec3::ZERO);
            space = Bounds { min: space.min - margin, max: space.max + margin };
        } else if options.shape == Shape::Hole && depth == 1 {
            space.max.y = space.min.y + MIN_SIZE;
        }
        space.has_volume().then_some((space, end - start))
    }
}

impl Tool for Draw {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.start = corner(bench, pointer);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        if is_opening(bench) {
            self.opening = opening::aimed(bench, drag);
            let (opening, options) = (self.opening.ok_or(NO_WALL)?, &bench.options);
            return shapes::open(&mut bench.document, options.shape, opening, options.finish);
        }
        let Some((space, drawn)) = self.space(bench, drag) else { return Ok(()) };
        shapes::build(&mut bench.document, bench.options.shape, space, drawn, bench.options.finish)
    }

    fn key(&mut self, bench: &mut Workbench, key: Key) {
        if key == Key::Tab {
            bench.options.shape = next_of(&Shape::ALL, bench.options.shape);
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        let hovered = || opening::aimed(bench, &Drag::new(*hover?));
        let opening = is_opening(bench).then(|| if drag.is_some() { self.opening } else { hovered() });
        if let Some(opening) = opening {
            opening.iter().for_each(|opening| sketch.outline(&opening.outline(), THICK, SELECTED));
        } else if let Some((space, drawn)) = drag.and_then(|drag| self.space(bench, drag)) {
            if bench.options.shape == Shape::Wall {
                sketch.labels.push((space.centre(), format!("{:.0}", drawn.length()), SELECTED));
            } else {
                sketch.block(&space.corners(), SELECTED);
                sketch.labels.push((space.centre(), size_label(space), SELECTED));
            }
        } else if let Some(corner) = hover.and_then(|pointer| corner(bench, pointer)) {
            sketch.handle(corner, SELECTED);
        }
    }
}
