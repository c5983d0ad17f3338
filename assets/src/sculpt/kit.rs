//! A rigid object described in one go: coloured pieces, and the marks on them.

use glam::vec3;

use super::{Atlas, Coat, Mark, Solid, Spot, View};
use crate::paint::Colour;

/// The pieces of a weapon or prop, numbered in the order they were added.
#[derive(Debug, Default)]
pub(crate) struct Kit {
    pieces: Vec<(usize, Solid)>,
    colours: Vec<Colour>,
    marks: Vec<(usize, View, Mark, Colour)>,
}

impl Kit {
    pub(crate) fn add(&mut self, colour: Colour, solid: Solid) -> &mut Self {
        self.pieces.push((self.pieces.len(), solid));
        self.colours.push(colour);
        self
    }

    /// Paints on the piece added last.
    pub(crate) fn mark(&mut self, view: View, mark: Mark, colour: Colour) -> &mut Self {
        self.marks.push((self.pieces.len() - 1, view, mark, colour));
        self
    }

    /// Paints on both flanks of the piece added last.
    pub(crate) fn side(&mut self, mark: Mark, colour: Colour) -> &mut Self {
        self.mark(View::Side, mark, colour)
    }

    /// Paints right round the piece added last.
    pub(crate) fn across(&mut self, mark: Mark, colour: Colour) -> &mut Self {
        self.mark(View::Across, mark, colour)
    }

    pub(crate) fn pieces(&self) -> &[(usize, Solid)] {
        &self.pieces
    }

    pub(crate) fn bake(&self, size: [usize; 2]) -> Atlas<usize> {
        Atlas::bake(size, &self.pieces, workshop_light)
    }

    pub(crate) fn coat<'a>(&self, atlas: &'a Atlas<usize>) -> Coat<'a, usize> {
        let mut coat = Coat::new(atlas);
        for (piece, &colour) in self.colours.iter().enumerate() {
            coat.on(&[piece]).fill(colour);
        }
        for (piece, view, mark, colour) in &self.marks {
            coat.on(&[*piece]).view(*view).mark(mark.clone(), *colour);
        }
        coat
    }
}

/// From above and a little to the left, which is the side of a gun that its holder sees. Bevels that
/// face the sky catch a glint, which outlines dark metal.
fn workshop_light(spot: &Spot) -> f32 {
    let n = spot.normal;
    let glint = (n.y * (1.0 - n.y * n.y)).max(0.0);
    0.84 + n.dot(vec3(-0.05, 0.26, 0.04)) + 0.04 * n.x.abs() + 0.5 * glint
}
