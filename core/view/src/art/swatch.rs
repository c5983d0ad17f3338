//! As much of a picture as light needs to know.

use glam::{Vec2, Vec3};
use oxops_formats::picture::Picture;

/// The samples along each side for the mean colour, and for the holes.
const MEAN_SIDE: u32 = 16;
const MASK_SIDE: u32 = 128;

#[derive(Debug)]
pub(crate) struct Swatch {
    /// The mean colour of what is there, from 0 to 1.
    pub(crate) mean: Vec3,
    /// Its alpha, row by row. Empty if nothing shows through.
    mask: Vec<u8>,
    has_holes: bool,
}

impl Swatch {
    pub(super) fn of(picture: &Picture) -> Self {
        let samples = |side: u32| {
            let along = move |step: u32, length: u32| (2 * step + 1) * length / (2 * side);
            (0..side * side).map(move |at| {
                picture.pixel(along(at % side, picture.width), along(at / side, picture.height))
            })
        };
        let sum: glam::Vec4 = samples(MEAN_SIDE)
            .map(|[r, g, b, a]| (Vec3::from([r, g, b].map(f32::from)) / 255.0).extend(1.0) * f32::from(a))
            .sum();
        let is_solid = picture.pixels().iter().all(|texel| texel[3] == u8::MAX);
        let mask: Vec<_> =
            if is_solid { Vec::new() } else { samples(MASK_SIDE).map(|texel| texel[3]).collect() };
        let has_holes = 2 * mask.iter().filter(|alpha| matches!(**alpha, 0 | u8::MAX)).count() > mask.len();
        Self { mean: sum.truncate() / sum.w.max(1.0), mask, has_holes }
    }

    /// Whether nothing shows through it anywhere.
    pub(crate) fn is_solid(&self) -> bool {
        self.mask.is_empty()
    }

    /// Whether it is seen through by its holes, as a fence is, more than as glass is.
    pub(crate) fn has_holes(&self) -> bool {
        self.has_holes
    }

    /// From 0 to 1.
    pub(crate) fn alpha(&self, uv: Vec2) -> f32 {
        let at = ((uv - uv.floor()) * MASK_SIDE as f32).as_uvec2() % MASK_SIDE;
        self.mask.get((at.y * MASK_SIDE + at.x) as usize).map_or(1.0, |&alpha| f32::from(alpha) / 255.0)
    }
}
