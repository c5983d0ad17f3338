//! Where a group is, as against where the map has its blocks.

use glam::{Affine3A, Mat3, Mat3A, Vec3, Vec3A, Vec4};

use super::Axis;
use crate::math::wrap;

/// A tilt and then a turn about a pivot, and a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pivot: Vec3,
    offset: Vec3,
    yaw: f32,
    /// About X or Z.
    tilt: (Axis, f32),
    /// `None` if both angles are 0, so that a box stays exactly a box.
    rotation: Option<Mat3>,
}

impl Placement {
    pub(super) fn new(pivot: Vec3, offset: Vec3, yaw: f32, (axis, angle): (Axis, f32)) -> Self {
        let (yaw, tilt) = if axis == Axis::Y { (yaw + angle, (axis, 0.0)) } else { (yaw, (axis, angle)) };
        let rotation = match (yaw != 0.0, tilt.1 != 0.0) {
            (false, false) => None,
            (true, false) => Some(rotation(Axis::Y, yaw)),
            (false, true) => Some(rotation(axis, angle)),
            (true, true) => Some(rotation(Axis::Y, yaw) * rotation(axis, angle)),
        };
        Self { pivot, offset, yaw, tilt, rotation }
    }

    /// Where a point of the closed group is now.
    #[inline]
    pub fn apply(&self, point: Vec3) -> Vec3 {
        self.rotation.map_or(point, |rotation| rotation * (point - self.pivot) + self.pivot) + self.offset
    }

    /// The reverse of [`Self::apply`].
    #[inline]
    pub fn undo(&self, point: Vec3) -> Vec3 {
        let point = point - self.offset;
        self.rotation.map_or(point, |rotation| rotation.transpose() * (point - self.pivot) + self.pivot)
    }

    /// Where a direction of the closed group points now.
    #[inline]
    pub fn turn(&self, direction: Vec3) -> Vec3 {
        self.rotation.map_or(direction, |rotation| rotation * direction)
    }

    /// [`Self::apply`] for many points.
    #[inline(always)]
    pub(crate) fn apply_to_all<const N: usize>(&self, points: &[Vec3; N]) -> [Vec3A; N] {
        let (pivot, offset) = (Vec3A::from(self.pivot), Vec3A::from(self.offset));
        let rotation = self.rotation.map(Mat3A::from);
        let mut placed = [Vec3A::ZERO; N];
        for (placed, &point) in placed.iter_mut().zip(points) {
            let point = Vec3A::from(point);
            *placed = rotation.map_or(point, |rotation| rotation * (point - pivot) + pivot) + offset;
        }
        placed
    }

    /// [`Self::turn`] for four directions, given as their X, Y and Z.
    #[inline]
    pub(crate) fn turn_lanes(&self, [x, y, z]: [Vec4; 3]) -> [Vec4; 3] {
        let Some(Mat3 { x_axis: a, y_axis: b, z_axis: c }) = self.rotation else { return [x, y, z] };
        [a.x * x + b.x * y + c.x * z, a.y * x + b.y * y + c.y * z, a.z * x + b.z * y + c.z * z]
    }

    /// [`Self::apply`] for four points, likewise.
    #[inline]
    pub(crate) fn apply_to_lanes(&self, [mut x, mut y, mut z]: [Vec4; 3]) -> [Vec4; 3] {
        let Self { pivot, offset, .. } = *self;
        if self.rotation.is_some() {
            [x, y, z] = self.turn_lanes([x - pivot.x, y - pivot.y, z - pivot.z]);
            [x, y, z] = [x + pivot.x, y + pivot.y, z + pivot.z];
        }
        [x + offset.x, y + offset.y, z + offset.z]
    }

    /// How far it has turned to the right, in radians.
    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// The move, if that is all that there is to it.
    #[inline]
    pub(crate) fn translation(&self) -> Option<Vec3> {
        self.rotation.is_none().then_some(self.offset)
    }

    /// How a point that is fixed to the group moves, from this placement to another.
    pub fn step_to(&self, to: &Self, point: Vec3) -> Vec3 {
        if self.rotation == to.rotation {
            to.offset - self.offset
        } else {
            to.apply(self.undo(point)) - point
        }
    }

    /// A bound on that step, for points within `radius` of the pivot.
    pub fn stride_to(&self, to: &Self, radius: f32) -> f32 {
        let angle = wrap(to.yaw - self.yaw).abs() + (to.tilt.1 - self.tilt.1).abs();
        crate::math::length(to.offset - self.offset) + radius * angle
    }

    /// The placement `blend` of the way from `before` to this one, for drawing.
    #[must_use]
    pub fn since(&self, before: &Self, blend: f32) -> Self {
        let back = 1.0 - blend;
        let offset = self.offset - (self.offset - before.offset) * back;
        let tilt = self.tilt.1 - (self.tilt.1 - before.tilt.1) * back;
        Self::new(self.pivot, offset, self.yaw - wrap(self.yaw - before.yaw) * back, (self.tilt.0, tilt))
    }

    /// The same as a matrix, for drawing.
    pub fn to_affine(&self) -> Affine3A {
        Affine3A::from_mat3_translation(self.rotation.unwrap_or_default(), self.apply(Vec3::ZERO))
    }

    /// A box round what becomes of a box.
    pub(super) fn apply_to_box(&self, (min, max): (Vec3, Vec3)) -> (Vec3, Vec3) {
        let Some(rotation) = self.rotation else { return (min + self.offset, max + self.offset) };
        let (middle, half) = (self.apply(min.midpoint(max)), rotation.abs() * ((max - min) / 2.0));
        (middle - half, middle + half)
    }
}

fn rotation(axis: Axis, angle: f32) -> Mat3 {
    let (sin, cos) = libm::sincosf(angle);
    Mat3::from_cols_array(&match axis {
        Axis::X => [1.0, 0.0, 0.0, 0.0, cos, sin, 0.0, -sin, cos],
        Axis::Y => [cos, 0.0, -sin, 0.0, 1.0, 0.0, sin, 0.0, cos],
        Axis::Z => [cos, sin, 0.0, -sin, cos, 0.0, 0.0, 0.0, 1.0],
    })
}
