//! Many small pictures in one file, since a map has only ten.

use crate::{Fit, Surface};

/// A picture that holds many small ones.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub file: &'static str,
    pub width: usize,
    pub height: usize,
}

impl Sheet {
    pub const fn patch(self, left: usize, top: usize, width: usize, height: usize) -> Patch {
        Patch { sheet: self, left, top, width, height }
    }
}

/// A rectangle of a sheet, in pixels.
#[derive(Clone, Copy)]
pub struct Patch {
    sheet: Sheet,
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Patch {
    pub const fn inset(self, by: usize) -> Self {
        self.sheet.patch(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// Stretched over a face, but for its outermost pixels, which filtering mixes with the neighbours.
    pub const fn whole(self) -> Surface {
        let Self { sheet, left, top, width, height } = self.inset(1);
        let (across, down) = (sheet.width as f32, sheet.height as f32);
        Surface {
            file: sheet.file,
            across: Fit::Stretch(left as f32 / across, (left + width) as f32 / across),
            down: Fit::Stretch(top as f32 / down, (top + height) as f32 / down),
        }
    }

    /// Stretched to a face's height, and repeated along it every `length` units.
    pub const fn band(self, length: f32) -> Surface {
        Surface { across: Fit::Repeat(length), ..self.whole() }
    }
}
