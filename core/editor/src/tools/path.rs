//! Drawing the way that a human goes.

use glam::Vec3;

use super::place::{aim, mark_ground};
use super::{Drag, Tool, Workbench};
use crate::document::{Item, Outcome};
use crate::ids::{Class, Link, links};
use crate::pick::{self, Pointer};
use crate::points::wiring;
use crate::sketch::{PATH, Sketch, THIN};

#[derive(Default)]
pub(super) struct Path {
    /// Where the new point goes, unless the press was on one that is there.
    at: Option<Vec3>,
}

fn can_lead_on(bench: &Workbench, index: usize) -> bool {
    links(&bench.document.points()[index]).any(|link| link == Link::NEXT_STOP)
}

/// The selected human or path point, from which the path goes on.
fn tail(bench: &Workbench) -> Option<usize> {
    bench.document.selected_points().into_iter().rfind(|&index| can_lead_on(bench, index))
}

fn point_under(bench: &Workbench, pointer: &Pointer) -> Option<usize> {
    let is_fit =
        |&index: &usize| matches!(Class::of(&bench.document.points()[index]), Class::Human | Class::Path);
    pick::points(&bench.document, pointer).into_iter().find(is_fit)
}

impl Tool for Path {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.at = match point_under(bench, pointer) {
            Some(index) => {
                bench.document.select(Item::Point(index));
                None
            }
            None => bench.ground(pointer),
        };
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        let Some(at) = self.at else { return Ok(()) };
        let (after, options) = (tail(bench), &bench.options);
        let stop = wiring::add_stop(&mut bench.document, after, options.mode, at, options.is_patrol)?;
        bench.document.change_point(stop, |point| point.angle = aim(at, drag));
        bench.document.select(Item::Point(stop));
        Ok(())
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        let hover = hover.filter(|pointer| drag.is_none() && point_under(bench, pointer).is_none());
        if let Some((to, from)) = mark_ground(bench, hover, sketch).zip(tail(bench)) {
            sketch.line(bench.document.points()[from].position.into(), to, THIN, PATH.alpha(0.6));
        }
    }
}
