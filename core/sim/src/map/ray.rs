//! Boxes and rays, with which the map is searched.

use glam::{Vec3, Vec3A};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) min: Vec3A,
    pub(crate) max: Vec3A,
}

impl Bounds {
    #[inline]
    pub(crate) fn new(min: Vec3, max: Vec3) -> Self {
        Self { min: min.into(), max: max.into() }
    }

    /// The boundary counts.
    #[inline]
    pub(crate) fn contains(&self, point: Vec3A) -> bool {
        (self.min.cmple(point) & point.cmple(self.max)).all()
    }

    /// Touching does not count.
    #[inline]
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// Touching counts.
    #[inline]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }
}

/// A ray with the box around it, which is wide enough to hold every rounded point of it.
pub(crate) struct Ray {
    pub(super) origin: Vec3,
    pub(super) direction: Vec3,
    pub(super) length: f32,
    pub(super) bounds: Bounds,
    pub(super) slack: f32,
}

impl Ray {
    /// A generous bound on the relative error of a few operations.
    pub(crate) const ROUNDING: f32 = 1e-5;

    #[inline]
    pub(crate) fn new(origin: Vec3, direction: Vec3, length: f32) -> Self {
        let length = if length > f32::MAX { f32::MAX } else { length };
        let (start, end) = (Vec3A::from(origin), Vec3A::from(origin + direction * length));
        let slack = (origin.x.abs() + origin.y.abs() + origin.z.abs() + length) * Self::ROUNDING;
        Self { origin, direction, length, slack, bounds: Bounds { min: start.min(end), max: start.max(end) } }
    }

    /// Whether the line passes a box by, seen from above.
    #[inline]
    pub(super) fn passes_beside(&self, bounds: &Bounds) -> bool {
        let across = Vec3A::new(self.direction.z, 0.0, -self.direction.x);
        let origin = Vec3A::from(self.origin);
        let (a, b) = ((bounds.min - origin) * across, (bounds.max - origin) * across);
        let (low, high) = (a.min(b), a.max(b));
        low.x + low.z > self.slack || high.x + high.z < -self.slack
    }
}
