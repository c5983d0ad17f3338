//! The crosshair: ours, and the two of X Operations.

use glam::{Vec2, vec2};

use super::classic;
use super::sights::{Etcher, FOUR_WAYS};
use crate::{Area, Canvas, Colour, Look, Texture};

const RED: Colour = Colour::rgb(1.0, 0.0, 0.0);

/// How the player wants the crosshair to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crosshair {
    /// Whether it is the other one that X Operations offers.
    pub is_alternative: bool,
    /// `None` for the HUD's own.
    pub colour: Option<Colour>,
    /// Multiplies the length and the width of its lines, but not the gap that shows the spread.
    pub size: f32,
    /// Whether its lines have a dark edge. Those of X Operations never do in the classic look.
    pub has_outline: bool,
}

impl Default for Crosshair {
    fn default() -> Self {
        Self { is_alternative: false, colour: None, size: 1.0, has_outline: true }
    }
}

impl Crosshair {
    /// `font` is the picture font of the classic HUD.
    pub(super) fn draw(&self, canvas: &mut Canvas, spread: i32, font: Option<&Texture>, look: Look) {
        let is_ours = font.is_none() && !self.is_alternative;
        let etcher = Etcher::new(canvas.area(), self.size * if is_ours { 1.5 } else { 1.0 });
        // Its width and its colour.
        let outline = match look {
            _ if !self.has_outline => None,
            Look::Modern => Some(((0.6 * etcher.scale).round().max(1.0), Colour::BLACK.alpha(0.85))),
            Look::Classic => is_ours.then_some((1.0, Colour::BLACK.alpha(0.45))),
        };
        let etch = |canvas: &mut Canvas, bars: &[(Area, Colour)]| {
            if let Some((width, dark)) = outline {
                bars.iter().for_each(|&(bar, colour)| canvas.fill(bar.inset(-width), dark.alpha(colour.a)));
            }
            bars.iter().for_each(|&(bar, colour)| canvas.fill(bar, colour));
        };
        let colour = self.colour.unwrap_or(if is_ours { Colour::TEXT } else { RED });
        let arms = |gap: f32, length: f32| {
            // Thick arms would touch each other.
            let gap = gap + (self.size - 1.0).max(0.0);
            FOUR_WAYS.map(|way| (etcher.bar(way * gap, way * (gap + length * self.size)), colour))
        };
        if self.is_alternative {
            etch(canvas, &self.gate(etcher, spread, colour));
            for way in [vec2(-1.0, 1.0), Vec2::ONE] {
                let [from, to] =
                    [15.0, 19.0].map(|reach| etcher.centre + way * reach * self.size * etcher.scale);
                canvas.line(from, to, etcher.hair, colour.alpha(0.5));
            }
        } else if let Some(font) = font {
            etch(canvas, &arms(3.0, 10.0));
            classic::brackets(canvas, font, spread as f32);
        } else {
            etch(canvas, &arms(4.0 + spread as f32, 5.0));
            etch(canvas, &[(etcher.bar(Vec2::ZERO, Vec2::ZERO), self.colour.unwrap_or(Colour::AMBER))]);
        }
    }

    /// The upright and level lines of the alternative one: a post between two bars that part with the spread.
    fn gate(&self, etcher: Etcher, spread: i32, colour: Colour) -> [(Area, Colour); 4] {
        let (side, faded) = (4.0 * self.size, colour.alpha((1.0 - spread as f32 / 40.0).max(0.0)));
        let (x, y) = (side + spread as f32, side + (spread / 2) as f32);
        [
            (etcher.bar(Vec2::ZERO, vec2(0.0, side)), colour.alpha(0.5)),
            (etcher.bar(vec2(-side, side), vec2(side, side)), colour),
            (etcher.bar(vec2(-x, -y), vec2(-x, y)), faded),
            (etcher.bar(vec2(x, -y), vec2(x, y)), faded),
        ]
    }
}
