//! The part of the world that a camera can see. It ends where the fog is complete.

use glam::{Mat4, Vec3, Vec4};

/// Room for the rounding of a test, in world units, so that culling never changes a pixel.
const SLACK: f32 = 0.5;

/// The lowest and highest corner of the box round some points; the origin if there are none.
pub(crate) fn bounds_of(points: impl IntoIterator<Item = Vec3>) -> (Vec3, Vec3) {
    let boxes = points.into_iter().map(|point| (point, point));
    boxes.reduce(|(min, max), (point, _)| (min.min(point), max.max(point))).unwrap_or_default()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frustum {
    /// With unit normals that point inward.
    planes: [Vec4; 6],
}

impl Frustum {
    pub(crate) fn new(view_projection: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| view_projection.row(row));
        let planes = [w + x, w - x, w - z, w + y, w - y, z];
        Self { planes: planes.map(|plane| plane / plane.truncate().length() + Vec4::W * SLACK) }
    }

    /// What it passes through if it is moved by `offset`.
    pub(crate) fn swept(self, offset: Vec3) -> Self {
        Self { planes: self.planes.map(|plane| plane - Vec4::W * plane.truncate().dot(offset).min(0.0)) }
    }

    /// False only if no part of the sphere is in view.
    pub(crate) fn touches_sphere(&self, centre: Vec3, radius: f32) -> bool {
        let centre = centre.extend(1.0);
        !self.planes.iter().any(|plane| plane.dot(centre) < -radius)
    }

    /// False only if no part of the box is in view.
    pub(crate) fn touches_box(&self, (min, max): (Vec3, Vec3)) -> bool {
        let (min, max) = (min.extend(1.0), max.extend(1.0));
        !self.planes.iter().any(|&plane| (plane * min).max(plane * max).element_sum() < 0.0)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;
    use crate::Camera;

    #[test]
    fn keeps_what_is_in_view_and_drops_what_is_clearly_not() {
        let camera = Camera::new(vec3(30.0, 20.0, -70.0), 0.8, -0.3);
        let (matrix, (min, max)) = (camera.view_projection(1.5), camera.bounds(1.5, 41.0));
        let frustum = Frustum::new(matrix);
        let steps = || (-12..=12).map(|step| step as f32 * 83.0);
        let (mut shown, mut dropped) = (0, 0);
        for point in steps().flat_map(|x| steps().flat_map(move |y| steps().map(move |z| vec3(x, y, z)))) {
            let clip = matrix * point.extend(1.0);
            let kept = [frustum.touches_sphere(point, 0.0), frustum.touches_box((point, point + 1.0))];
            if clip.x.abs().max(clip.y.abs()) <= clip.w && (0.0..=clip.w).contains(&clip.z) {
                assert_eq!(kept, [true; 2], "{point}");
                shown += 1;
            }
            assert!(!frustum.touches_sphere(point, 40.0) || point.clamp(min, max) == point, "{point}");
            dropped += usize::from(kept == [false; 2]);
        }
        assert!(shown > 300 && shown + dropped > 25_usize.pow(3) - 30, "{shown} shown, {dropped} dropped");
    }
}
