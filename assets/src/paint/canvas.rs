//! A picture being painted.

use glam::{Vec2, vec2};

use super::{Colour, bounds, outline_distance, segment_distance};

/// Pixels, top row first. Shapes are given in pixels from the top left corner, have smooth edges, are
/// blended by their colour's opacity, and are cut off at the border.
#[derive(Debug, Clone)]
pub(crate) struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub(crate) fn new(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    /// A picture whose colours are `paint(u, v)`, with both running from 0 to 1 across it.
    pub(crate) fn from_fn(width: usize, height: usize, mut paint: impl FnMut(f32, f32) -> Colour) -> Self {
        let mut canvas = Self::new(width, height, Colour::BLACK);
        canvas.map(|u, v, _| paint(u, v));
        canvas
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    pub(crate) fn get(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.width + x]
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, colour: Colour) {
        self.pixels[y * self.width + x] = colour;
    }

    /// Replaces every colour by `paint(u, v, colour)`, with `u` and `v` running from 0 to 1.
    pub(crate) fn map(&mut self, mut paint: impl FnMut(f32, f32, Colour) -> Colour) {
        for (y, row) in self.pixels.chunks_mut(self.width).enumerate() {
            let v = (y as f32 + 0.5) / self.height as f32;
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = paint((x as f32 + 0.5) / self.width as f32, v, *pixel);
            }
        }
    }

    /// Lays another picture over this one, with its top left corner at (`left`, `top`).
    pub(crate) fn stamp(&mut self, left: usize, top: usize, other: &Self) {
        for y in 0..other.height.min(self.height.saturating_sub(top)) {
            for x in 0..other.width.min(self.width.saturating_sub(left)) {
                self.set(left + x, top + y, other.get(x, y).over(self.get(left + x, top + y)));
            }
        }
    }

    /// Fills any shape within the box `min..max`. `distance` is how far a point is outside it, in pixels.
    pub(crate) fn shape(&mut self, min: Vec2, max: Vec2, colour: Colour, distance: impl Fn(Vec2) -> f32) {
        for y in (min.y - 1.0) as usize..((max.y + 2.0) as usize).min(self.height) {
            for x in (min.x - 1.0) as usize..((max.x + 2.0) as usize).min(self.width) {
                let cover = 0.5 - distance(vec2(x as f32 + 0.5, y as f32 + 0.5));
                if cover > 0.0 {
                    self.set(x, y, colour.alpha(colour.a * cover.min(1.0)).over(self.get(x, y)));
                }
            }
        }
    }

    pub(crate) fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, colour: Colour) {
        let (min, max) = (vec2(x, y), vec2(x + width, y + height));
        self.shape(min, max, colour, |p| (min - p).max(p - max).max_element());
    }

    pub(crate) fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        self.line((x, y), (x, y), radius * 2.0, colour);
    }

    /// A straight stroke with round ends.
    pub(crate) fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: Colour) {
        let (from, to, radius) = (Vec2::from(from), Vec2::from(to), width / 2.0);
        let (min, max) = (from.min(to) - radius, from.max(to) + radius);
        self.shape(min, max, colour, |p| segment_distance(p, from, to) - radius);
    }

    /// Fills an outline, which need not be convex.
    pub(crate) fn polygon(&mut self, corners: &[(f32, f32)], colour: Colour) {
        let corners: Vec<Vec2> = corners.iter().copied().map(Vec2::from).collect();
        let (min, max) = bounds(&corners);
        self.shape(min, max, colour, |p| outline_distance(p, &corners));
    }
}
