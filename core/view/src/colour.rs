//! Colours, as they are stored: with no gamma conversion and with alpha kept apart.

use oxops_sim::show::Tint;

/// Red, green, blue and opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity.
    pub a: f32,
}

impl Colour {
    /// Opaque white, which leaves a picture as it is.
    pub const WHITE: Self = Self::grey(1.0);
    /// Opaque black.
    pub const BLACK: Self = Self::grey(0.0);
    /// The interface's text.
    pub const TEXT: Self = Self::hex(0xECEAE4);
    /// The interface's lesser text.
    pub const MUTED: Self = Self::hex(0xA3A9B0);
    /// The interface's accent.
    pub const AMBER: Self = Self::hex(0xFFB347);
    /// The interface's good news.
    pub(crate) const GREEN: Self = Self::hex(0x7FDC8F);
    /// The interface's bad news.
    pub(crate) const RED: Self = Self::hex(0xFF5A4D);
    /// The interface's panels.
    pub const PANEL: Self = Self::hex(0x0D1117).alpha(0.66);

    /// An opaque colour.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque grey.
    pub(crate) const fn grey(level: f32) -> Self {
        Self::rgb(level, level, level)
    }

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        let [_, r, g, b] = code.to_be_bytes();
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
    }

    /// The colour that a mission asks for by name.
    pub(crate) const fn of_tint(tint: Tint) -> Self {
        match tint {
            Tint::Yellow => Self::hex(0xFFD24A),
            Tint::Blue => Self::hex(0x6FB7FF),
            Tint::Red => Self::RED,
            Tint::Green => Self::GREEN,
            Tint::White => Self::WHITE,
        }
    }

    /// This colour with its opacity multiplied by `factor`.
    #[must_use]
    pub const fn alpha(self, factor: f32) -> Self {
        Self { a: self.a * factor, ..self }
    }

    /// The colour that lies `share` of the way to `other`.
    #[must_use]
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }

    /// This colour in a light of another.
    #[must_use]
    pub(crate) fn lit(self, light: Self) -> Self {
        Self { r: self.r * light.r, g: self.g * light.g, b: self.b * light.b, ..self }
    }

    pub(crate) const fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }

    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        const fn byte(channel: f32) -> u8 {
            (channel * 255.0 + 0.5) as u8
        }
        [byte(self.r), byte(self.g), byte(self.b), byte(self.a)]
    }
}
