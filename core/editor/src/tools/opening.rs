//! Where the build tool puts a doorway or a window.

use glam::Vec3;

use super::{Drag, OpeningSize, Options, Workbench};
use crate::blocks::openings::{Opening, Wall};
use crate::document::Item;
use crate::pick::{self, Pointer};
use crate::shapes::Shape;
use crate::space::HUMAN_HEIGHT;
use crate::viewport::Aspect;

/// The opening that a click or a drag asks for. A click gives it the usual width, and a drag its own; a drag on the
/// face of a wall also gives a window its heights.
pub(super) fn aimed(bench: &Workbench, drag: &Drag) -> Option<Opening> {
    let (document, options) = (&bench.document, &bench.options);
    let to = if drag.has_moved { drag.to } else { drag.from };
    let (wall, floor, ends) = if drag.from.view.aspect == Aspect::Top {
        let at = |pointer: Pointer| pointer.dragged_to(options.focus);
        let (from, to) = (at(drag.from)?, at(to)?);
        let size = size(options);
        let middle = from.midpoint(to) + Vec3::Y * (size.sill + size.height.min(HUMAN_HEIGHT) / 2.0);
        (Wall::near(document, middle, to - from)?, options.focus.y, [from, to])
    } else {
        let hit = pick::surface(document, drag.from.ray())?;
        let Item::Block(block) = hit.item else { return None };
        // On its top, the nearer side is meant.
        let below = || Wall::near(document, hit.point - Vec3::Y, Vec3::ZERO);
        let Some(wall) = Wall::of_face(document, block, hit.face) else {
            let wall = below().filter(|wall| wall.block == block)?;
            let ends = [hit.point, Pointer { ctrl: false, ..to }.dragged_to(hit.point)?];
            return Some(between(bench, wall, wall.floor_under(document, hit.point - Vec3::Y), ends));
        };
        let end = match to.view.is_flat() && to.view.axes()[2].dot(wall.normal) < -0.9999 {
            true => to.dragged_to(hit.point)?,
            false => to.ray().on_plane(hit.point, wall.normal).unwrap_or(hit.point),
        };
        (wall, wall.floor_under(document, hit.point), [hit.point, end])
    };
    Some(between(bench, wall, floor, ends))
}

fn size(options: &Options) -> OpeningSize {
    if options.shape == Shape::Window { options.window } else { options.doorway }
}

fn between(Workbench { options, .. }: &Workbench, wall: Wall, floor: f32, ends: [Vec3; 2]) -> Opening {
    let (grid, size, is_window) = (options.grid, size(options), options.shape == Shape::Window);
    let sorted = |[one, other]: [f32; 2]| {
        Some([one.min(other), one.max(other)]).filter(|[low, high]| high - low >= 1.0)
    };
    let middle = wall.snap(wall.place(ends[0].midpoint(ends[1])), grid);
    let span = sorted(ends.map(|end| wall.snap(wall.place(end), grid)));
    let is_upright = is_window && (ends[0].y - ends[1].y).abs() > grid.step / 2.0;
    let heights = sorted(ends.map(|end| floor + grid.snap(end.y - floor))).filter(|_| is_upright);
    Opening {
        wall,
        span: span.unwrap_or([middle - size.width / 2.0, middle + size.width / 2.0]),
        heights: heights.unwrap_or([floor + size.sill, floor + size.sill + size.height]),
        is_round: options.is_round,
    }
}
