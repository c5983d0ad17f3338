//! Whole-numbered points and sizes on the plan.

use std::ops::{Add, Div, Index, IndexMut, Mul, Sub};

use glam::{Vec2, vec2};

/// `x` runs east and `y` north. Arithmetic works on each by itself, and a plain number counts for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub x: i32,
    pub y: i32,
}

pub const fn pair(x: i32, y: i32) -> Pair {
    Pair { x, y }
}

impl Pair {
    pub const ZERO: Self = pair(0, 0);
    pub const ONE: Self = pair(1, 1);
    /// One step along each axis.
    pub const AXES: [Self; 2] = [pair(1, 0), pair(0, 1)];

    pub const fn splat(both: i32) -> Self {
        pair(both, both)
    }

    /// Rounds toward zero.
    pub fn truncated(point: Vec2) -> Self {
        pair(point.x as i32, point.y as i32)
    }

    pub fn as_vec2(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }

    pub fn abs(self) -> Self {
        pair(self.x.abs(), self.y.abs())
    }

    pub fn min(self, other: Self) -> Self {
        pair(self.x.min(other.x), self.y.min(other.y))
    }

    pub fn max(self, other: Self) -> Self {
        pair(self.x.max(other.x), self.y.max(other.y))
    }

    pub fn area(self) -> i32 {
        self.x * self.y
    }

    /// Its number among the cells of a lattice, counted row by row.
    #[inline]
    pub fn index_in(self, lattice: Self) -> usize {
        (self.y * lattice.x + self.x) as usize
    }

    /// Whether both of its numbers are less than the other's.
    pub fn is_below(self, other: Self) -> bool {
        self.x < other.x && self.y < other.y
    }
}

impl From<i32> for Pair {
    fn from(both: i32) -> Self {
        Self::splat(both)
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Into<Pair>> $operator<T> for Pair {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let other = other.into();
                pair(self.x.$method(other.x), self.y.$method(other.y))
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div);

impl Index<usize> for Pair {
    type Output = i32;

    fn index(&self, axis: usize) -> &i32 {
        if axis == 0 { &self.x } else { &self.y }
    }
}

impl IndexMut<usize> for Pair {
    fn index_mut(&mut self, axis: usize) -> &mut i32 {
        if axis == 0 { &mut self.x } else { &mut self.y }
    }
}
