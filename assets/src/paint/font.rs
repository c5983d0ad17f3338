//! The pack's typeface: single strokes with cut corners, like lettering stencilled on a crate.

use glam::{Vec2, vec2};

use super::{Canvas, Colour, segment_distance};

/// Printable ASCII from `!`. A glyph is strokes separated by spaces, and a stroke is points of two hex
/// digits: across from 0 to 6, then down from the top of a capital (0) by the top of a small letter (3)
/// and the baseline (A) to the foot of a descender (D).
#[rustfmt::skip]
const GLYPHS: [&str; 94] = [
    "3036 3A3A", "2023 4043", "201A 504A 0363 0767", "61100104155566695A09 303B", "0A60 0010120200 58686A5A58",
    "6A1311204051530607091A3A66", "3033", "4022284A", "2042482A", "3137 0266 0662", "3238 0565", "393A2C",
    "1555", "3A3A", "1A50",
    "105061695A1A090110 3436", "123031 303A 1A5A", "011050616407 070A6A", "01105061645525 5566695A1A09",
    "400607 0767 535A", "6000045465695A1A09", "502002091A5A69655404", "0060612A",
    "15040110506164551506091A5A696655", "1A4A68615010010516 1666",
    "3434 3939", "3434 393A2C", "521558", "0363 0767", "125518", "01105061633536 3A3A",
    "47432327676150100109 091A5A",
    "0A022040626A 0666", "0A0050616455 0555 5566695A0A", "61501001091A5A69", "000A4A68624000",
    "60000A6A 0545", "60000A 0545", "61501001091A5A696535", "000A 606A 0565", "1050 303A 1A5A",
    "3060695A1A0907", "000A 602505 256A", "000A6A", "0A0035606A", "0A006A60", "105061695A1A090110",
    "0A0050616556 0656", "105061695A1A090110 376C", "0A0050616455 0555 356A",
    "61501001041555 5566695A1A09", "0060 303A", "00091A5A6960", "00033A6360", "000A356A60", "006A 600A",
    "00023562 6260 353A", "00606109 090A6A",
    "40202A4A", "105A", "20404A2A", "133053", "0C6C", "2042",
    "1353646A 661607091A4A68", "000A5A69645303", "631304091A6A", "606A1A09041363", "5A1A09041353646606",
    "6030212A 0353", "6A1A09041363 636C5D1D", "000A 0353646A", "3030 13333A 1A5A", "4040 23434C3D1D",
    "000A 532606 266A", "1030394A5A", "0A0353646A 333A", "0A0353646A", "135364695A1A090413",
    "0D035364695A0A", "6D631304091A6A", "131A 15335364", "6313040516566769 695A0A", "20293A5A 0353",
    "03091A6A63", "03053A6563", "031A365A63", "036A 630A", "03091A6A 636C5D1D", "03630A6A",
    "50403134253639 394A5A 1525", "303C", "10203134453639 392A1A 4555", "0615254656 5665",
];

/// How to write: sizes in pixels.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lettering {
    /// Of a capital, between the middles of its top and bottom strokes.
    pub(crate) height: f32,
    /// From one letter to the next. A letter fills about two thirds of it.
    pub(crate) pitch: f32,
    /// Of a stroke.
    pub(crate) weight: f32,
}

impl Lettering {
    /// Ordinary proportions for capitals of this height.
    pub(crate) fn new(height: f32) -> Self {
        Self { height, pitch: height * 0.9, weight: (height * 0.17).max(1.0) }
    }

    /// How wide a line of text is.
    pub(crate) fn width(self, text: &str) -> f32 {
        text.len() as f32 * self.pitch
    }

    /// The segments that draw a character whose cell has its top left corner at `origin`.
    fn segments(self, byte: u8, origin: Vec2) -> Vec<[Vec2; 2]> {
        let glyph = byte.checked_sub(b'!').and_then(|index| GLYPHS.get(usize::from(index))).unwrap_or(&"");
        let step = vec2(self.pitch / 10.0, self.height / 10.0);
        let mut segments = Vec::new();
        for stroke in glyph.split(' ') {
            let digits: Vec<f32> = stroke.chars().filter_map(|c| c.to_digit(16)).map(|d| d as f32).collect();
            let points: Vec<Vec2> =
                digits.chunks(2).map(|p| origin + vec2(p[0] + 2.0, p[1]) * step).collect();
            segments.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
        }
        segments
    }
}

impl Canvas {
    /// Writes one line of ASCII, with the top of its capitals at `y`.
    pub(crate) fn text(&mut self, x: f32, y: f32, lettering: Lettering, colour: Colour, text: &str) {
        let size = vec2(lettering.pitch, lettering.height * 1.3);
        for (index, byte) in text.bytes().enumerate() {
            let origin = vec2(x + index as f32 * lettering.pitch, y);
            let segments = lettering.segments(byte, origin);
            self.shape(origin - lettering.weight, origin + size + lettering.weight, colour, |p| {
                let nearest =
                    segments.iter().map(|&[a, b]| segment_distance(p, a, b)).fold(f32::MAX, f32::min);
                nearest - lettering.weight / 2.0
            });
        }
    }
}
