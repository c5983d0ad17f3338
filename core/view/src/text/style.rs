//! How a piece of text looks and where it lies.

use crate::Colour;

/// The largest size that is drawn, in pixels.
const MAX_SIZE: f32 = 512.0;

/// What happens to a line that is too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Overflow {
    Run,
    Wrap(u32),
    Elide(u32),
}

/// The part of a style that decides the glyphs and their places, in whole numbers so that it can be a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Format {
    pub(super) size: u32,
    pub(super) line_height: u32,
    pub(super) bold: bool,
    pub(super) mono: bool,
    /// Extra space after each letter, in hundredths of the size.
    pub(super) spacing: i32,
    /// How many halves of a line's width lie to the left of the anchor.
    pub(super) halves_left: u8,
    pub(super) overflow: Overflow,
}

impl Format {
    /// Where a line of that width begins, from the anchor.
    pub(super) fn line_start(self, width: f32) -> f32 {
        (-width * f32::from(self.halves_left) / 2.0).round()
    }
}

/// How text is drawn. By default it hangs from its top left corner, and only line feeds break it.
///
/// ```
/// # use oxops_view::{Colour, TextStyle};
/// let heading = TextStyle::new(32.0, Colour::AMBER).bold().centre().shadow();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    pub(crate) size: f32,
    pub(crate) colour: Colour,
    pub(crate) shadow: bool,
    pub(super) middle: bool,
    pub(super) format: Format,
}

impl TextStyle {
    /// Plain text with an em of `size` pixels, on lines 1.3 times as high.
    pub fn new(size: f32, colour: Colour) -> Self {
        let size = (size.round() as u32).clamp(1, MAX_SIZE as u32);
        let format = Format {
            size,
            line_height: 0,
            bold: false,
            mono: false,
            spacing: 0,
            halves_left: 0,
            overflow: Overflow::Run,
        };
        Self { size: size as f32, colour, shadow: false, middle: false, format }.leading(1.3)
    }

    /// The same in another colour.
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// In the bold face.
    pub fn bold(mut self) -> Self {
        self.format.bold = true;
        self
    }

    /// In a face of fixed pitch. One line of ASCII in it is never shaped, so it may change every frame for free.
    pub fn mono(mut self) -> Self {
        self.format.mono = true;
        self
    }

    /// With `share` of the size added after each letter.
    pub fn spaced(mut self, share: f32) -> Self {
        self.format.spacing = (share * 100.0).round() as i32;
        self
    }

    /// On lines that are `factor` times the size apart.
    pub fn leading(mut self, factor: f32) -> Self {
        self.format.line_height = ((self.size * factor).round() as u32).max(1);
        self
    }

    /// With each line centred on the anchor.
    pub fn centre(mut self) -> Self {
        self.format.halves_left = 1;
        self
    }

    /// With each line ending at the anchor.
    pub fn right(mut self) -> Self {
        self.format.halves_left = 2;
        self
    }

    /// With the anchor halfway down the text.
    pub fn middle(self) -> Self {
        Self { middle: true, ..self }
    }

    /// With lines broken so that none is wider than `width`.
    pub fn wrap(mut self, width: f32) -> Self {
        self.format.overflow = Overflow::Wrap(width as u32);
        self
    }

    /// With a line that is wider than `width` cut short by an ellipsis.
    pub fn elide(mut self, width: f32) -> Self {
        self.format.overflow = Overflow::Elide(width as u32);
        self
    }

    /// Over a dark copy of itself, to stand out on any background.
    pub fn shadow(self) -> Self {
        Self { shadow: true, ..self }
    }

    /// The distance from one line to the next, in pixels.
    pub fn line_height(&self) -> f32 {
        self.format.line_height as f32
    }
}
