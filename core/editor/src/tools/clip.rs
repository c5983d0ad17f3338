//! Cutting blocks along a line that is drawn over them.

use glam::Vec3;
use oxops_content::brush::Plane;
use oxops_port::window::Key;

use super::select::{outline_hovered, select_on_click};
use super::{Drag, Tool, Workbench, next_of};
use crate::blocks;
use crate::blocks::csg::{self, Keep};
use crate::document::{Item, Outcome};
use crate::pick::{self, Pointer};
use crate::sketch::{HOVERED, SELECTED, Sketch, THICK};

#[derive(Default)]
pub(super) struct Clip {
    /// Where the line begins, and the normal of the plane in which it is drawn.
    start: Option<(Vec3, Vec3)>,
}

/// A flat view draws in its own plane, and the 3D view on the face under the pointer or else on the storey.
fn surface(bench: &Workbench, pointer: &Pointer) -> Option<(Vec3, Vec3)> {
    let (document, depth) = (&bench.document, pointer.view.aspect.depth_axis());
    let (point, normal) = match pick::surface(document, pointer.ray()).filter(|_| depth.is_none()) {
        Some(pick::Hit { item: Item::Block(index), point, face, .. }) => {
            (point, blocks::normal(&blocks::corners(&document.blocks()[index]), face))
        }
        _ => (
            Pointer { ctrl: false, ..*pointer }.dragged_to(bench.options.focus)?,
            Vec3::AXES[depth.unwrap_or(1)],
        ),
    };
    Some((on_grid(bench, point, normal), normal))
}

/// Snaps a point without leaving its plane.
fn on_grid(bench: &Workbench, point: Vec3, normal: Vec3) -> Vec3 {
    let (snapped, axis) = (bench.options.grid.snap_point(point), normal.abs().max_position());
    snapped + Vec3::AXES[axis] * (point - snapped).dot(normal) / normal[axis]
}

impl Clip {
    fn line(&self, bench: &Workbench, drag: &Drag) -> Option<[Vec3; 2]> {
        let (start, normal) = self.start.filter(|_| drag.has_moved)?;
        let end = match drag.to.view.is_flat() {
            true => drag.to.dragged_to(start)?,
            false => drag.to.ray().on_plane(start, normal)?,
        };
        Some([start, on_grid(bench, end, normal)])
    }
}

impl Tool for Clip {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.start = surface(bench, pointer);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        let Some(([from, to], (_, normal))) = self.line(bench, drag).zip(self.start) else { return Ok(()) };
        let Some(plane) =
            Plane::through([from.as_dvec3(), to.as_dvec3(), from.as_dvec3() + normal.as_dvec3()])
        else {
            return Ok(());
        };
        let mut blocks = bench.document.selected_blocks();
        if blocks.is_empty() {
            let under = |share: f32| {
                let pointer = Pointer { pixel: drag.from.pixel.lerp(drag.to.pixel, share), ..drag.to };
                match pick::surface(&bench.document, pointer.ray())?.item {
                    Item::Block(index) => Some(index),
                    _ => None,
                }
            };
            let aimed = [0.5, 0.25, 0.75, 0.0, 1.0].into_iter().find_map(under);
            blocks.extend(aimed.into_iter().flat_map(|index| csg::parts_of_solid(&bench.document, index)));
        }
        csg::clip(&mut bench.document, &blocks, plane, bench.options.keep)
    }

    fn release(&mut self, bench: &mut Workbench, drag: &Drag) {
        select_on_click(bench, drag);
    }

    fn key(&mut self, bench: &mut Workbench, key: Key) {
        if key == Key::Tab {
            bench.options.keep = next_of(&Keep::ALL, bench.options.keep);
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        if let Some([from, to]) = drag.and_then(|drag| self.line(bench, drag)) {
            sketch.line(from, to, THICK, HOVERED);
        } else if let Some((start, _)) = hover.and_then(|pointer| surface(bench, pointer)) {
            outline_hovered(bench, hover, sketch);
            sketch.handle(start, SELECTED);
        }
    }
}
