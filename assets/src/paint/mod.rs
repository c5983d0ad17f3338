//! A small painting toolkit: colours, a canvas with smooth-edged shapes, a font and seeded noise.
//!
//! Everything is plain `f32` arithmetic, so a picture comes out the same on every platform.

mod canvas;
mod colour;
mod encode;
mod font;
pub(crate) mod noise;
mod outline;

pub(crate) use canvas::Canvas;
pub(crate) use colour::{Colour, hex};
pub(crate) use font::Lettering;
pub(crate) use outline::{bounds, outline_distance, segment_distance};

/// 0 at `from`, 1 at `to`, and an S-curve between them. `from` may be the larger.
pub(crate) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
