//! Giving faces a texture.

use super::{Drag, Tool, Workbench};
use crate::blocks::{self, FACES, uv};
use crate::document::{Item, Outcome};
use crate::pick::{self, Pointer};
use crate::sketch::{HOVERED, SELECTED, Sketch, THICK};

#[derive(Default)]
pub(super) struct Paint {
    /// The blocks and faces that the stroke has passed over, in that order.
    stroke: Vec<(usize, usize)>,
}

fn face_under(bench: &Workbench, pointer: &Pointer) -> Option<(usize, usize)> {
    let hit = pick::surface(&bench.document, pointer.ray())?;
    if let Item::Block(block) = hit.item { Some((block, hit.face)) } else { None }
}

impl Tool for Paint {
    fn press(&mut self, _: &mut Workbench, _: &Pointer) {
        self.stroke.clear();
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        if let Some((block, face)) = face_under(bench, &drag.to) {
            bench.document.select(Item::Block(block));
            bench.options.face = Some((block, face)).filter(|_| !drag.to.shift);
            let faces = (0..FACES).filter(|&each| each == face || drag.to.shift && !drag.from.ctrl);
            let new: Vec<_> =
                faces.map(|each| (block, each)).filter(|face| !self.stroke.contains(face)).collect();
            self.stroke.extend(new);
        }
        let document = &mut bench.document;
        if let Some(&(block, face)) = self.stroke.first().filter(|_| drag.from.ctrl) {
            let slot = document.blocks()[block].faces[face].slot(document.mission().textures.len());
            bench.options.finish.walls = slot.unwrap_or(bench.options.finish.walls);
            self.stroke.windows(2).for_each(|pair| uv::wrap(document, pair[0], pair[1]));
        } else {
            let slot = bench.options.finish.walls as i32;
            for &(block, face) in &self.stroke {
                document.change_block(block, |block| block.faces[face].texture = slot);
            }
        }
        Ok(())
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, _: Option<&Drag>, sketch: &mut Sketch) {
        let hovered = hover.and_then(|pointer| face_under(bench, pointer));
        for (face, colour) in [(bench.face(), SELECTED), (hovered, HOVERED)] {
            if let Some((block, face)) = face {
                let corners = blocks::corners(&bench.document.blocks()[block]);
                sketch.outline(&blocks::face_corners(&corners, face), THICK, colour);
            }
        }
    }
}

impl Workbench {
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
