//! Rectangles on the plan.

use super::{Pair, pair};
use crate::chance::Chance;

/// A rectangle whose `x` runs east and whose `y` is the world's Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) min: Pair,
    pub(crate) max: Pair,
}

impl Rect {
    pub(crate) const fn new(west: i32, south: i32, east: i32, north: i32) -> Self {
        Self { min: pair(west, south), max: pair(east, north) }
    }

    pub(crate) fn centred(centre: Pair, size: Pair) -> Self {
        let min = centre - size / 2;
        Self { min, max: min + size }
    }

    pub(crate) fn size(self) -> Pair {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Pair {
        self.min + self.size() / 2
    }

    pub(crate) fn padded(self, by: i32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Whether they share more than an edge.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.is_below(other.max) && other.min.is_below(self.max)
    }

    /// The same, but reaching from `from` to `to` along one axis.
    pub(crate) fn slice(mut self, axis: usize, from: i32, to: i32) -> Self {
        (self.min[axis], self.max[axis]) = (from, to);
        self
    }

    /// A strip along one side: inside it for a positive depth, and outside for a negative one.
    pub(crate) fn strip(self, side: Side, depth: i32) -> Self {
        let (axis, sign) = (side.axis(), side.outward()[side.axis()]);
        let edge = if sign > 0 { self.max[axis] } else { self.min[axis] };
        let other = edge - sign * depth;
        self.slice(axis, edge.min(other), edge.max(other))
    }

    /// A rectangle of this size somewhere inside, if it fits.
    pub(crate) fn somewhere(self, size: Pair, chance: &mut Chance) -> Option<Self> {
        let play = self.size() - size;
        let min = self.min + pair(chance.within(0..=play.x), chance.within(0..=play.y));
        (play.x.min(play.y) >= 0).then_some(Self { min, max: min + size })
    }
}

/// A side of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The yaw that looks out through it, in degrees.
    pub(crate) fn yaw_deg(self) -> i32 {
        self as i32 * 90
    }

    /// The axis that crosses it.
    pub(crate) fn axis(self) -> usize {
        1 - self as usize % 2
    }

    pub(crate) fn outward(self) -> Pair {
        [pair(0, 1), pair(1, 0), pair(0, -1), pair(-1, 0)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}
