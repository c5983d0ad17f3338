//! Pictures that are set in text like letters: a pad's buttons, and the buttons on a touch screen.

mod art;

use strum::{EnumIter, FromRepr};
use swash::scale::image::{Content, Image};
use zeno::{Cap, Fill, Join, Mask, Placement, Stroke, Style, Transform};

use self::art::{GRID, Layer};
use crate::Colour;

/// The first symbol's character. No font and no classic encoding uses this plane.
const FIRST: u32 = 0xF_0000;
/// A symbol's height, and that of its middle above the baseline, as shares of the text's size.
const HEIGHT: f32 = 1.3;
const MIDDLE: f32 = super::BASELINE;

/// A picture that any text can hold, as its [`character`](Self::character). It needs no font.
///
/// A pad's buttons have their own shapes and colours, so that none is taken for a key. Those of a touch screen
/// are rings in the colour of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, FromRepr)]
#[repr(u8)]
#[expect(missing_docs, reason = "each is named after what it shows")]
pub enum Symbol {
    GreenA,
    RedB,
    BlueX,
    YellowY,
    A,
    B,
    X,
    Y,
    Cross,
    Circle,
    Square,
    Triangle,
    Lb,
    Rb,
    Lt,
    Rt,
    L1,
    R1,
    L2,
    R2,
    L,
    R,
    Zl,
    Zr,
    LeftStick,
    RightStick,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    View,
    Menu,
    Minus,
    Plus,
    Guide,
    TouchMove,
    TouchLook,
    TouchFire,
    TouchZoom,
    TouchReload,
    TouchSwitch,
    TouchMode,
    TouchDrop,
    TouchJump,
    TouchCrouch,
    TouchUse,
    TouchPause,
    TouchCamera,
    TouchMap,
    TouchChat,
    TouchScores,
    TouchFollow,
    TouchGo,
}

impl Symbol {
    /// The private character that stands for it.
    pub fn character(self) -> char {
        char::from_u32(FIRST + self as u32).expect("the plane has room for every symbol")
    }

    /// The symbol that a character stands for, if any.
    pub fn of(character: char) -> Option<Self> {
        Self::from_repr(u32::from(character).checked_sub(FIRST)?.try_into().ok()?)
    }

    /// The size of text in which it is so many pixels high.
    pub fn text_size(height: f32) -> f32 {
        height / HEIGHT
    }

    /// Its width, as a share of the text's size.
    pub(super) fn width(self) -> f32 {
        HEIGHT * self.art().width / GRID
    }

    /// Its picture in text of that size, about an origin on the baseline under its middle.
    pub(super) fn rasterise(self, size: u32) -> Image {
        let (art, size) = (self.art(), size as f32);
        let [width, height] = [self.width(), HEIGHT].map(|share| (share * size).round().max(1.0) as u32);
        let mut pixels = vec![Colour::default(); (width * height) as usize];
        for layer in &art.layers {
            for (pixel, cover) in pixels.iter_mut().zip(coverage(layer, width, height)) {
                *pixel = over(layer.colour.alpha(f32::from(cover) / 255.0), *pixel);
            }
        }
        let (content, data) = match art.has_colour {
            true => (Content::Color, pixels.iter().flat_map(|pixel| pixel.to_bytes()).collect()),
            false => (Content::Mask, pixels.iter().map(|pixel| pixel.to_bytes()[3]).collect()),
        };
        let top = (MIDDLE * size + height as f32 / 2.0).round() as i32;
        let placement = Placement { left: -(width as i32) / 2, top, width, height };
        Image { content, data, placement, ..Image::default() }
    }
}

fn coverage(layer: &Layer, width: u32, height: u32) -> Vec<u8> {
    let zoom = height as f32 / GRID;
    let (x, y) = (width as f32 / 2.0 + layer.x * zoom, height as f32 / 2.0);
    let transform = Transform::scale(layer.scale * zoom, layer.scale * zoom).then_translate(x, y);
    let mut pen = Stroke::new(layer.pen / layer.scale);
    pen.cap(Cap::Round).join(Join::Round);
    let style = if layer.pen > 0.0 { Style::from(pen) } else { Fill::NonZero.into() };
    Mask::new(layer.path).style(style).transform(Some(transform)).size(width, height).render().0
}

fn over(top: Colour, below: Colour) -> Colour {
    let a = top.a + below.a * (1.0 - top.a);
    Colour { a, ..below.mix(top, if a > 0.0 { top.a / a } else { 1.0 }) }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_symbol_has_a_character_and_a_picture_of_its_own_even_in_small_text() {
        let mut pictures = HashSet::new();
        for symbol in Symbol::iter() {
            assert_eq!(Symbol::of(symbol.character()), Some(symbol));
            assert!(pictures.insert(symbol.rasterise(12).data), "{symbol:?}");
            for layer in symbol.art().layers {
                assert_eq!(zeno::validate_svg(layer.path), Ok(()), "{symbol:?}");
            }
        }
        assert_eq!(["a", "\u{E000}", "\u{F00FF}", "\u{F0100}"].concat().chars().find_map(Symbol::of), None);
    }
}
