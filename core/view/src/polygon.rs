//! Small convex polygons that can be cut by planes without allocating.

use glam::{Affine3A, Vec2, Vec3};

/// A quadrilateral that has been cut four times has this many.
const MAX_CORNERS: usize = 8;

/// A place, and the part of a picture that it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Corner {
    pub(crate) position: Vec3,
    pub(crate) uv: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Polygon {
    corners: [Corner; MAX_CORNERS],
    count: usize,
}

impl FromIterator<Corner> for Polygon {
    fn from_iter<I: IntoIterator<Item = Corner>>(corners: I) -> Self {
        let mut polygon = Self::default();
        for (place, corner) in polygon.corners.iter_mut().zip(corners) {
            *place = corner;
            polygon.count += 1;
        }
        polygon
    }
}

impl Polygon {
    pub(crate) fn corners(&self) -> &[Corner] {
        &self.corners[..self.count]
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = [Corner; 2]> {
        (0..self.count).map(|from| [self.corners[from], self.corners[(from + 1) % self.count]])
    }

    /// The places in `corners` of each of its triangles.
    pub(crate) fn fan(&self) -> impl Iterator<Item = [usize; 3]> + use<> {
        (2..self.count).map(|last| [0, last - 1, last])
    }

    pub(crate) fn moved(&self, by: Affine3A) -> Self {
        self.corners().iter().map(|&it| Corner { position: by.transform_point3(it.position), ..it }).collect()
    }

    /// The part in which `height`, a linear function, is not negative.
    pub(crate) fn clipped(&self, height: impl Fn(&Corner) -> f32) -> Self {
        let kept = self.edges().flat_map(|[from, to]| {
            let (start, end) = (height(&from), height(&to));
            let crossing = ((start < 0.0) != (end < 0.0)).then(|| {
                let share = start / (start - end);
                Corner { position: from.position.lerp(to.position, share), uv: from.uv.lerp(to.uv, share) }
            });
            [(start >= 0.0).then_some(from), crossing]
        });
        kept.flatten().collect()
    }
}
