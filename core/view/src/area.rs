//! Rectangles on the screen.

use glam::{Vec2, vec2};
use oxops_port::graphics::{Rect, Size};

/// A rectangle in physical pixels, from the top left of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The extent to the right.
    pub width: f32,
    /// The extent downward.
    pub height: f32,
}

impl Area {
    /// The whole of a picture, in texture coordinates.
    pub(crate) const UNIT: Self = Self::new(0.0, 0.0, 1.0, 1.0);

    /// The rectangle at (`x`, `y`) that is `width` by `height`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle from its top left corner to its bottom right one.
    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// The rectangle of that size whose middle is `centre`.
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::between(centre - size / 2.0, centre + size / 2.0)
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The top left corner.
    pub fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The bottom right corner.
    pub fn max(self) -> Vec2 {
        vec2(self.right(), self.bottom())
    }

    /// The width and the height.
    pub fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min() + self.size() / 2.0
    }

    /// Whether a point lies in it. The right and bottom edges are outside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    /// Whether it has more than an edge in common with another.
    pub fn overlaps(self, other: Self) -> bool {
        self.min().max(other.min()).cmplt(self.max().min(other.max())).all()
    }

    /// This rectangle with every edge moved inward by `margin`.
    #[must_use]
    pub fn inset(self, margin: f32) -> Self {
        Self::between(self.min() + margin, self.max() - margin)
    }

    /// This rectangle, moved.
    #[must_use]
    pub(crate) fn offset(self, by: Vec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// This rectangle with its edges on the nearest pixel boundaries.
    #[must_use]
    pub fn snapped(self) -> Self {
        Self::between(self.min().round(), self.max().round())
    }

    /// The corners, clockwise from the top left.
    pub(crate) fn corners(self) -> [Vec2; 4] {
        [self.min(), vec2(self.right(), self.y), self.max(), vec2(self.x, self.bottom())]
    }

    /// The whole pixels of `bounds` that it covers.
    pub(crate) fn pixels_within(self, bounds: Rect) -> Rect {
        let span = |from: f32, to: f32, first: u32, length: u32| {
            let from = (from.round() as u32).clamp(first, first + length);
            (from, (to.round() as u32).clamp(from, first + length) - from)
        };
        let (x, width) = span(self.x, self.right(), bounds.x, bounds.size.width);
        let (y, height) = span(self.y, self.bottom(), bounds.y, bounds.size.height);
        Rect::new(x, y, width, height)
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self::new(rect.x as f32, rect.y as f32, rect.size.width as f32, rect.size.height as f32)
    }
}

impl From<Size> for Area {
    fn from(size: Size) -> Self {
        Rect::from(size).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_area_gives_pixels_inside_the_bounds() {
        let bounds = Rect::new(10, 10, 100, 50);
        assert_eq!(Area::new(-5.0, 20.0, 40.0, 900.0).pixels_within(bounds), Rect::new(10, 20, 25, 40));
        for odd in
            [Area::new(500.0, 0.0, 9.0, 90.0), Area::new(50.0, 20.0, -9.0, 9.0), Area::UNIT.inset(f32::NAN)]
        {
            assert!(odd.pixels_within(bounds).size.is_empty(), "{odd:?}");
        }
    }
}
