//! Moving, turning and scaling the selection.

use glam::{Affine3A, Vec3};

use super::select::{outline_hovered, select_on_click, select_whole};
use super::{Drag, Tool, Workbench};
use crate::document::Outcome;
use crate::pick::{self, Pointer};
use crate::selection;
use crate::sketch::{HOVERED, SELECTED, Sketch, THIN, size_label};
use crate::space::{Bounds, snap_angle};

/// Moves the selection, which the pointer took hold of at `grip`.
pub(super) fn carry(bench: &mut Workbench, drag: &Drag, grip: Vec3) -> Outcome {
    match drag.offset(grip, bench.options.grid).filter(|_| drag.has_moved) {
        Some(offset) => selection::transform(&mut bench.document, Affine3A::from_translation(offset)),
        None => Ok(()),
    }
}

#[derive(Default)]
pub(super) struct Move {
    grip: Option<Vec3>,
}

impl Tool for Move {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        let hits = pick::all(&bench.document, pointer);
        let held = hits.iter().find(|hit| bench.document.selection.contains(&hit.item));
        if let (None, Some(first)) = (held, hits.first()) {
            select_whole(&mut bench.document, first.item);
        }
        let anywhere = selection::bounds(&bench.document).map(Bounds::centre);
        self.grip = held.or(hits.first()).map(|hit| hit.point).or(anywhere);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        self.grip.map_or(Ok(()), |grip| carry(bench, drag, grip))
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        match drag
            .zip(self.grip)
            .and_then(|(drag, grip)| Some((grip, drag.offset(grip, bench.options.grid)?)))
        {
            Some((grip, offset)) => sketch.line(grip, grip + offset, THIN, SELECTED),
            None => outline_hovered(bench, hover, sketch),
        }
    }
}

#[derive(Default)]
pub(super) struct Rotate {
    centre: Option<Vec3>,
}

/// A flat view turns things about the axis that it looks along, and the 3D view about the upright one.
fn axis_of(pointer: &Pointer) -> Vec3 {
    Vec3::AXES[pointer.view.aspect.depth_axis().unwrap_or(1)]
}

impl Rotate {
    fn angle(&self, drag: &Drag) -> Option<f32> {
        let (centre, axis) = (self.centre?, axis_of(&drag.to));
        let arm = |pointer: Pointer| Some(Pointer { ctrl: false, ..pointer }.dragged_to(centre)? - centre);
        let (from, to) = (arm(drag.from)?, arm(drag.to)?);
        let angle = from.cross(to).dot(axis).atan2(from.dot(to));
        drag.has_moved.then(|| if drag.to.shift { angle } else { snap_angle(angle) })
    }
}

impl Tool for Rotate {
    fn press(&mut self, bench: &mut Workbench, _: &Pointer) {
        self.centre = selection::bounds(&bench.document).map(Bounds::centre);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        let Some((centre, angle)) = self.centre.zip(self.angle(drag)).filter(|&(_, angle)| angle != 0.0)
        else {
            return Ok(());
        };
        let turn = selection::about(centre, Affine3A::from_axis_angle(axis_of(&drag.to), angle));
        selection::transform(&mut bench.document, turn)
    }

    fn release(&mut self, bench: &mut Workbench, drag: &Drag) {
        select_on_click(bench, drag);
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        const MIN_RADIUS: f32 = 12.0;
        let Some(bounds) = selection::bounds(&bench.document) else {
            return outline_hovered(bench, hover, sketch);
        };
        let centre = drag.and(self.centre).unwrap_or(bounds.centre());
        let axis = hover.map_or(Vec3::Y, axis_of);
        sketch.circle(
            centre,
            axis,
            (bounds.size().reject_from(axis).length() / 2.0).max(MIN_RADIUS),
            SELECTED,
        );
        if let Some(angle) = drag.and_then(|drag| self.angle(drag)) {
            sketch.labels.push((centre, format!("{:.0}°", angle.to_degrees()), SELECTED));
        }
    }
}

/// One side of the selection's box.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Side {
    bounds: Bounds,
    axis: usize,
    is_high: bool,
}

impl Side {
    fn all(bench: &Workbench) -> impl Iterator<Item = Self> + use<> {
        selection::bounds(&bench.document).into_iter().flat_map(|bounds| {
            let axes = (0..3).filter(move |&axis| bounds.size()[axis] > 0.0);
            axes.flat_map(move |axis| [false, true].map(|is_high| Self { bounds, axis, is_high }))
        })
    }

    fn under(bench: &Workbench, pointer: &Pointer) -> Option<Self> {
        let movable = Self::all(bench).filter(|side| pointer.view.aspect.depth_axis() != Some(side.axis));
        let gaps = movable.filter_map(|side| Some((pointer.gap_to(side.handle())?, side)));
        gaps.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, side)| side)
    }

    fn handle(self) -> Vec3 {
        let mut handle = self.bounds.centre();
        handle[self.axis] = if self.is_high { self.bounds.max } else { self.bounds.min }[self.axis];
        handle
    }

    /// The box after this side has been dragged. It cannot be dragged through the opposite one.
    fn dragged(self, bench: &Workbench, drag: &Drag) -> Option<Bounds> {
        let (grid, old) = (bench.options.grid, self.bounds.size()[self.axis]);
        let reach = |pointer: Pointer| pointer.ray().along_line(self.handle(), Vec3::AXES[self.axis]);
        let moved = grid.snap(reach(drag.to)? - reach(drag.from)?);
        let new = (old + if self.is_high { moved } else { -moved }).max(old.min(grid.step));
        let (mut bounds, mut growth) = (self.bounds, Vec3::ZERO);
        if drag.to.shift {
            growth = bounds.size() * (new / old - 1.0);
        }
        growth[self.axis] = new - old;
        // The opposite side stays, and so does the floor.
        let mut downward = Vec3::new(0.5, 0.0, 0.5);
        downward[self.axis] = f32::from(!self.is_high);
        bounds.min -= growth * downward;
        bounds.max += growth * (1.0 - downward);
        Some(bounds)
    }
}

#[derive(Default)]
pub(super) struct Scale {
    held: Option<Side>,
}

impl Tool for Scale {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.held = Side::under(bench, pointer);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        match self.held.and_then(|side| Some((side.bounds, side.dragged(bench, drag)?))) {
            Some((from, to)) if from != to => {
                selection::transform(&mut bench.document, selection::stretch(from, to))
            }
            _ => Ok(()),
        }
    }

    fn release(&mut self, bench: &mut Workbench, drag: &Drag) {
        if self.held.is_none() {
            select_on_click(bench, drag);
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        let Some(bounds) = selection::bounds(&bench.document) else {
            return outline_hovered(bench, hover, sketch);
        };
        let hovered = hover.and_then(|pointer| Side::under(bench, pointer));
        sketch.block(&bounds.corners(), SELECTED.alpha(0.5));
        Side::all(bench).for_each(|side| {
            sketch.handle(side.handle(), if Some(side) == hovered { HOVERED } else { SELECTED })
        });
        if drag.is_some() {
            sketch.labels.push((bounds.centre(), size_label(bounds), SELECTED));
        }
    }
}
