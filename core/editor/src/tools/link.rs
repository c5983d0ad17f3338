//! Linking one point to another.

use super::{Drag, Tool, Workbench};
use crate::document::{Item, Outcome};
use crate::ids::{Class, links};
use crate::pick::{self, Pointer};
use crate::points::wiring;
use crate::sketch::{EVENT, Sketch, THIN};

#[derive(Default)]
pub(super) struct Link {
    from: Option<usize>,
}

impl Tool for Link {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        // A path point under its human is reached by selecting it first.
        let under = pick::points(&bench.document, pointer);
        let selected = under.iter().find(|&&index| bench.document.selection.contains(&Item::Point(index)));
        self.from = selected.or(under.first()).copied();
        bench.document.selection = self.from.map(Item::Point).into_iter().collect();
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        let points = bench.document.points();
        let fits = |to: usize| {
            self.from.is_some_and(|from| links(&points[from]).any(|it| it.to == Class::of(&points[to])))
        };
        let under = pick::points(&bench.document, &drag.to).into_iter().filter(|&to| Some(to) != self.from);
        let to = under.min_by_key(|&to| !fits(to));
        match self.from.zip(to).filter(|_| drag.has_moved) {
            Some((from, to)) => wiring::connect(&mut bench.document, from, to),
            None => Ok(()),
        }
    }

    fn sketch(&self, bench: &Workbench, _: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        if let Some((drag, from)) = drag.zip(self.from) {
            let from = bench.document.points()[from].position.into();
            sketch.line(from, drag.to.dragged_to(from).unwrap_or(from), THIN, EVENT);
        }
    }
}
