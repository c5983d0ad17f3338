//! One sheet of small things. A map has only ten textures, so crates, vehicles, signs and flat paints
//! share this one. Rows that span the sheet repeat sideways.

use super::{Patch, Sheet};
use crate::Surface;

pub const SHEET: Sheet = Sheet { file: "kit.bmp", width: 512, height: 1024 };

pub const fn row(index: usize) -> Patch {
    SHEET.patch(0, index * 64, 512, 64)
}

pub const fn cell(index: usize) -> Patch {
    SHEET.patch(index % 4 * 128, 512 + index / 4 * 128, 128, 128)
}

pub const fn strip(index: usize) -> Patch {
    SHEET.patch(index % 2 * 256, 768 + index / 2 * 64, 256, 64)
}

pub const fn plaque(index: usize) -> Patch {
    SHEET.patch(index % 4 * 128, 896 + index / 4 * 32, 128, 32)
}

pub const fn swatch(index: usize) -> Patch {
    SHEET.patch(index % 8 * 64, 960 + index / 8 * 32, 64, 32)
}

pub const CONTAINERS: [Surface; 3] = [row(0).band(128.0), row(1).band(128.0), row(2).band(128.0)];
pub const SANDBAGS: Surface = row(3).band(96.0);
pub const HAZARD: Surface = row(4).band(96.0);
pub const AWNING: Surface = row(5).band(96.0);
pub const BOOKS: Surface = row(6).band(128.0);
pub const MACHINES: Surface = row(7).band(128.0);

pub const CRATE: Surface = cell(0).whole();
pub const ARMY_CRATE: Surface = cell(1).whole();
pub const DOOR: Surface = cell(2).whole();
pub const SHUTTER: Surface = cell(3).whole();
pub const TARGET: Surface = cell(4).whole();
pub const HEADSTONE: Surface = cell(5).whole();
pub const PAINTING: Surface = cell(6).whole();
pub const GRILLE: Surface = cell(7).whole();

/// The flanks of a red, a blue and an army vehicle, wheels included.
pub const FLANKS: [Surface; 3] = [strip(0).whole(), strip(1).whole(), strip(2).whole()];
pub const WINDSCREEN: Surface = strip(3).whole();

/// The texts of the plaques, in their order.
pub const SIGNS: [&str; 8] = ["RANGE", "COURSE", "HOUSE", "PIER 9", "OFFICE", "BANK", "METRO", "KEEP OUT"];

/// The plaque that bears one of the texts of [`SIGNS`].
pub fn sign(text: &str) -> Surface {
    plaque(SIGNS.iter().position(|&sign| sign == text).expect("the kit has no such sign")).whole()
}

/// Flat paints, a little lighter at the top.
#[derive(Debug, Clone, Copy)]
pub enum Paint {
    Red,
    Blue,
    Olive,
    Ochre,
    Steel,
    Soot,
    White,
    Lamp,
    Bark,
    Leaf,
    Pine,
    Frost,
    Canvas,
    Stone,
    Teal,
    Timber,
}

impl Paint {
    pub const fn surface(self) -> Surface {
        swatch(self as usize).inset(12).whole()
    }
}

impl From<Paint> for Surface {
    fn from(paint: Paint) -> Self {
        paint.surface()
    }
}
