//! Selecting by click and by box.

use glam::Vec3;
use oxops_view::Area;

use super::transform::carry;
use super::{Drag, Tool, Workbench};
use crate::document::{Document, Item, Outcome, Selection};
use crate::pick::{self, Hit, Pointer};
use crate::sketch::{HOVERED, SELECTED, Sketch, THIN};
use crate::{blocks, groups};

#[derive(Default)]
pub(super) struct Select {
    /// What lay under the press, front first.
    hits: Vec<Hit>,
    /// Where the selection was taken hold of.
    grip: Option<Vec3>,
}

fn rectangle(drag: &Drag) -> Area {
    Area::between(drag.from.pixel.min(drag.to.pixel), drag.from.pixel.max(drag.to.pixel))
}

/// What a click on an item selects at first: all of its group, unless the author is already working inside that.
fn whole(document: &Document, item: Item) -> Selection {
    let Item::Block(index) = item else { return [item].into() };
    let Some(name) = groups::of_block(&document.mission().sidecar, index) else { return [item].into() };
    let members = groups::selectable(document, name);
    let is_inside = groups::selected(document) == Some(name) && !members.is_subset(&document.selection);
    if is_inside { [item].into() } else { members }
}

impl Select {
    /// Each click in one place goes further: to a group, to its block, and to what lies behind.
    fn click(&self, bench: &mut Workbench, adds: bool) {
        let document = &mut bench.document;
        let Some(front) = self.hits.first().map(|hit| hit.item) else {
            return document.selection.retain(|_| adds);
        };
        if adds {
            let items = whole(document, front);
            if document.selection.contains(&front) {
                document.selection.retain(|item| !items.contains(item));
            } else {
                document.selection.extend(items);
            }
            return;
        }
        let now = self.hits.iter().position(|hit| whole(document, hit.item) == document.selection);
        document.selection = match now {
            Some(now) if document.selection.len() > 1 => [self.hits[now].item].into(),
            Some(now) => whole(document, self.hits[(now + 1) % self.hits.len()].item),
            None => whole(document, front),
        };
    }
}

/// Selects what a click on an item would, for a tool that takes hold of it.
pub(super) fn select_whole(document: &mut Document, item: Item) {
    document.selection = whole(document, item);
}

impl Tool for Select {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.hits = pick::all(&bench.document, pointer);
        let held = self.hits.iter().find(|hit| bench.document.selection.contains(&hit.item));
        self.grip = held.filter(|_| !pointer.shift).map(|hit| hit.point);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        self.grip.map_or(Ok(()), |grip| carry(bench, drag, grip))
    }

    fn release(&mut self, bench: &mut Workbench, drag: &Drag) {
        bench.options.face = None;
        if !drag.has_moved {
            self.click(bench, drag.to.shift);
        } else if self.grip.is_none() {
            let caught = pick::within(&bench.document, &drag.to.view, rectangle(drag));
            bench.document.selection.retain(|_| drag.to.shift);
            bench.document.selection.extend(caught);
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        if let Some(drag) = drag.filter(|drag| drag.has_moved && self.grip.is_none()) {
            let (view, area) = (drag.to.view, rectangle(drag));
            let corners =
                [area.min(), area.min().with_x(area.right()), area.max(), area.min().with_y(area.bottom())];
            // Just beyond the near plane, it lies over everything.
            sketch.outline(&corners.map(|pixel| view.ray(pixel).at(5.0)), THIN, SELECTED);
        } else if drag.is_none() {
            outline_hovered(bench, hover, sketch);
        }
    }
}

/// Shows the block that a click would select.
pub(super) fn outline_hovered(bench: &Workbench, hover: Option<&Pointer>, sketch: &mut Sketch) {
    let first = hover.and_then(|pointer| pick::all(&bench.document, pointer).first().map(|hit| hit.item));
    if let Some(Item::Block(index)) = first.filter(|item| !bench.document.selection.contains(item)) {
        sketch.block(&blocks::corners(&bench.document.blocks()[index]), HOVERED);
    }
}

/// Lets a tool that works on the selection do without the select tool: a click selects what is under it.
pub(super) fn select_on_click(bench: &mut Workbench, drag: &Drag) {
    if !drag.has_moved {
        Select { hits: pick::all(&bench.document, &drag.to), grip: None }.click(bench, drag.to.shift);
    }
}
