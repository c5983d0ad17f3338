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

impl Corner {
    pub(crate) fn lerp(self, other: Self, share: f32) -> Self {
        Self { position: self.position.lerp(other.position, share), uv: self.uv.lerp(other.uv, share) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Polygon {
    corners: [Corner; MAX_CORNERS],
    count: usize,
}

impl FromIterator<Corner> for Polygon {
    fn from_iter<I: IntoIterator<Item = Corner>>(corners: I) -> Self {
        let mut polygon = Self::default();
        corners.into_iter().for_each(|corner| polygon.push(corner));
        polygon
    }
}

impl Polygon {
    fn push(&mut self, corner: Corner) {
        if let Some(place) = self.corners.get_mut(self.count) {
            (*place, self.count) = (corner, self.count + 1);
        }
    }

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
        let mut kept = Self::default();
        for [from, to] in self.edges() {
            let (start, end) = (height(&from), height(&to));
            if start >= 0.0 {
                kept.push(from);
            }
            // Always from the same end, so that both polygons on an edge get the same point.
            if start * end < 0.0 && from.position.to_array() < to.position.to_array() {
                kept.push(from.lerp(to, start / (start - end)));
            } else if start * end < 0.0 {
                kept.push(to.lerp(from, end / (end - start)));
            }
        }
        kept
    }
}
