//! Giving faces a texture.

use std::collections::BTreeSet;

use super::{Bench, Drag, Tool};
use crate::blocks::{self, FACES};
use crate::document::{Item, Outcome};
use crate::pick::{self, Pointer};
use crate::sketch::{HOVERED, SELECTED, Sketch, THICK};

#[derive(Default)]
pub(super) struct Paint {
    /// The blocks and faces that the stroke has passed over.
    stroke: BTreeSet<(usize, usize)>,
}

fn face_under(bench: &Bench, pointer: &Pointer) -> Option<(usize, usize)> {
    let hit = pick::surface(&bench.document, pointer.ray())?;
    if let Item::Block(block) = hit.item { Some((block, hit.face)) } else { None }
}

impl Tool for Paint {
    fn press(&mut self, _: &mut Bench, _: &Pointer) {
        self.stroke.clear();
    }

    fn drag(&mut self, bench: &mut Bench, drag: &Drag) -> Outcome {
        if let Some((block, face)) = face_under(bench, &drag.to) {
            bench.document.select(Item::Block(block));
            bench.options.face = Some((block, face)).filter(|_| !drag.to.shift);
            if drag.from.ctrl {
                let slot =
                    bench.document.blocks()[block].faces[face].slot(bench.document.mission().textures.len());
                bench.options.finish.walls = slot.unwrap_or(bench.options.finish.walls);
            } else {
                self.stroke.extend(
                    (0..FACES).filter(|&each| each == face || drag.to.shift).map(|each| (block, each)),
                );
            }
        }
        let slot = bench.options.finish.walls as i32;
        for &(block, face) in &self.stroke {
            bench.document.change_block(block, |block| block.faces[face].texture = slot);
        }
        Ok(())
    }

    fn sketch(&self, bench: &Bench, hover: Option<&Pointer>, _: Option<&Drag>, sketch: &mut Sketch) {
        let hovered = hover.and_then(|pointer| face_under(bench, pointer));
        for (face, colour) in [(bench.face(), SELECTED), (hovered, HOVERED)] {
            if let Some((block, face)) = face {
                let corners = blocks::corners(&bench.document.blocks()[block]);
                sketch.outline(&blocks::face_corners(&corners, face), THICK, colour);
            }
        }
    }
}

impl Bench {
    /// The one face that is being worked on, if any.
    pub(crate) fn face(&self) -> Option<(usize, usize)> {
        self.options.face.filter(|&(block, _)| self.document.only_selected() == Some(Item::Block(block)))
    }

    /// That face, or else every face of the selected blocks.
    pub(crate) fn faces(&self) -> Vec<(usize, usize)> {
        let all = || {
            self.document
                .selected_blocks()
                .into_iter()
                .flat_map(|block| (0..FACES).map(move |face| (block, face)))
        };
        self.face().map_or_else(|| all().collect(), |face| vec![face])
    }
}
