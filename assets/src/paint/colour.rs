//! Colours as the pictures store them: no gamma, and alpha not premultiplied.

/// Red, green, blue and opacity, each nominally 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Colour {
    pub(crate) r: f32,
    pub(crate) g: f32,
    pub(crate) b: f32,
    pub(crate) a: f32,
}

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);

    /// An opaque colour from `0xRRGGBB`.
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: 1.0 }
    }

    /// The same colour with another opacity.
    pub(crate) const fn alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// Darker below 1, lighter above.
    pub(crate) const fn shade(self, factor: f32) -> Self {
        Self { r: self.r * factor, g: self.g * factor, b: self.b * factor, a: self.a }
    }

    /// This colour at 0 and `other` at 1; `share` is clamped to that range.
    pub(crate) const fn mix(self, other: Self, share: f32) -> Self {
        let t = share.clamp(0.0, 1.0);
        Self {
            r: self.r + (other.r - self.r) * t,
            g: self.g + (other.g - self.g) * t,
            b: self.b + (other.b - self.b) * t,
            a: self.a + (other.a - self.a) * t,
        }
    }

    /// This colour laid over `below`.
    pub(crate) fn over(self, below: Self) -> Self {
        let a = self.a + below.a * (1.0 - self.a);
        if a <= 0.0 { below } else { below.mix(self, self.a / a).alpha(a) }
    }

    /// Red, green, blue and alpha as bytes.
    pub(crate) fn bytes(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a].map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}

/// [`Colour::hex`], for tables of colours.
pub(crate) const fn hex(rgb: u32) -> Colour {
    Colour::hex(rgb)
}
