//! Linking one point to another.

use super::{Bench, Drag, Tool};
use crate::document::{Item, Outcome};
use crate::pick::{self, Pointer};
use crate::points::wiring;
use crate::sketch::{EVENT, Sketch, THIN};

#[derive(Default)]
pub(super) struct Link {
    from: Option<usize>,
}

impl Tool for Link {
    fn press(&mut self, bench: &mut Bench, pointer: &Pointer) {
        self.from = pick::points(&bench.document, pointer).first().copied();
        bench.document.selection = self.from.map(Item::Point).into_iter().collect();
    }

    fn drag(&mut self, bench: &mut Bench, drag: &Drag) -> Outcome {
        let to = pick::points(&bench.document, &drag.to).into_iter().find(|&to| Some(to) != self.from);
        match self.from.zip(to).filter(|_| drag.has_moved) {
            Some((from, to)) => wiring::connect(&mut bench.document, from, to),
            None => Ok(()),
        }
    }

    fn sketch(&self, bench: &Bench, _: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        if let Some((drag, from)) = drag.zip(self.from) {
            let from = bench.document.points()[from].position.into();
            sketch.line(from, drag.to.dragged_to(from).unwrap_or(from), THIN, EVENT);
        }
    }
}
