//! Cells laid over the plan.

use glam::Vec2;

use super::{Pair, Rect, pair};

/// Numbers the cells of a rectangle row by row, from the south-west.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) origin: Vec2,
    pub(crate) pitch: Vec2,
    pub(crate) size: Pair,
}

impl Grid {
    pub(crate) fn new(rect: Rect, size: Pair) -> Self {
        Self { origin: rect.min.as_vec2(), pitch: rect.size().as_vec2() / size.as_vec2(), size }
    }

    pub(crate) fn len(&self) -> usize {
        self.size.area() as usize
    }

    #[inline]
    pub(crate) fn index(&self, cell: Pair) -> usize {
        cell.index_in(self.size)
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Pair {
        pair(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    #[inline]
    pub(crate) fn middle(&self, cell: Pair) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.pitch
    }

    /// The cell that holds a point, or the one at the edge that is nearest to it.
    #[inline]
    pub(crate) fn nearest(&self, point: Vec2) -> Pair {
        self.confined(Pair::truncated((point - self.origin) / self.pitch))
    }

    #[inline]
    pub(crate) fn confined(&self, cell: Pair) -> Pair {
        cell.max(Pair::ZERO).min(self.size - 1)
    }
}
