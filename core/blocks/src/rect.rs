//! Rectangles on the plan.

use glam::{Vec3, vec3};

use crate::{Pair, pair};

/// A rectangle whose `x` runs east and whose `y` is the world's Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub min: Pair,
    pub max: Pair,
}

impl Rect {
    pub const fn new(west: i32, south: i32, east: i32, north: i32) -> Self {
        Self { min: pair(west, south), max: pair(east, north) }
    }

    pub fn centred(centre: Pair, size: Pair) -> Self {
        let min = centre - size / 2;
        Self { min, max: min + size }
    }

    pub fn size(self) -> Pair {
        self.max - self.min
    }

    pub fn centre(self) -> Pair {
        self.min + self.size() / 2
    }

    pub fn padded(self, by: i32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Whether they share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.is_below(other.max) && other.min.is_below(self.max)
    }

    /// The same, but reaching from `from` to `to` along one axis.
    pub fn slice(mut self, axis: usize, from: i32, to: i32) -> Self {
        (self.min[axis], self.max[axis]) = (from, to);
        self
    }

    /// A strip along one side: inside it for a positive depth, and outside for a negative one.
    pub fn strip(self, side: Side, depth: i32) -> Self {
        let (axis, sign) = (side.axis(), side.outward()[side.axis()]);
        let edge = if sign > 0 { self.max[axis] } else { self.min[axis] };
        let other = edge - sign * depth;
        self.slice(axis, edge.min(other), edge.max(other))
    }
}

/// A side of a rectangle, in the order of rising yaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The yaw that looks out through it, in degrees.
    pub fn yaw_deg(self) -> i32 {
        self as i32 * 90
    }

    /// The axis that crosses it.
    pub fn axis(self) -> usize {
        1 - self as usize % 2
    }

    pub fn outward(self) -> Pair {
        [pair(0, 1), pair(1, 0), pair(0, -1), pair(-1, 0)][self as usize]
    }

    /// The same in the world.
    pub fn normal(self) -> Vec3 {
        vec3(self.outward().x as f32, 0.0, self.outward().y as f32)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}
