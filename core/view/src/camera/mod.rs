//! Points of view.

mod frustum;
mod horizon;
mod occlusion;

use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec3};

pub(crate) use self::frustum::{Frustum, bounds_of};
pub(crate) use self::horizon::Horizon;
pub(crate) use self::occlusion::{Face, Occlusion};
use crate::Area;

/// Nothing nearer than this is drawn in perspective.
const NEAR: f32 = 1.0;

/// How a camera flattens the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// Farther things are smaller.
    Perspective {
        /// The vertical field of view, in radians.
        fov: f32,
    },
    /// A plan or an elevation. It shows what lies behind the camera too, and neither sky nor fog.
    Orthographic {
        /// The world units from the top of the picture to its bottom.
        height: f32,
    },
}

/// A place to look from. It never rolls. Angles are radians, as in the simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The eye.
    pub position: Vec3,
    /// 0 faces +Z, and more is to the right.
    pub yaw: f32,
    /// More is upward. Past a quarter turn the picture is upside down.
    pub pitch: f32,
    /// The projection.
    pub lens: Lens,
    /// Nothing deeper than this is drawn.
    pub far: f32,
}

impl Camera {
    /// The game's vertical field of view when not zoomed.
    pub const FOV: f32 = 65_f32.to_radians();
    /// The game's depth of view, at which fog is complete.
    pub(crate) const FAR: f32 = 800.0;

    /// A camera with the game's own lens.
    pub const fn new(position: Vec3, yaw: f32, pitch: f32) -> Self {
        Self { position, yaw, pitch, lens: Lens::Perspective { fov: Self::FOV }, far: Self::FAR }
    }

    /// The unit vectors to its right, upward and ahead.
    pub fn axes(&self) -> [Vec3; 3] {
        axes(self.yaw, self.pitch)
    }

    /// The height of its view at a depth of 1; 0 if that does not grow with depth.
    pub(crate) fn slope(&self) -> f32 {
        if let Lens::Perspective { fov } = self.lens { 2.0 * (fov / 2.0).tan().abs() } else { 0.0 }
    }

    /// The lowest and highest corner of a box round its frustum, with each plane pushed out by `margin`.
    pub(crate) fn bounds(&self, aspect: f32, margin: f32) -> (Vec3, Vec3) {
        let ([right, up, ahead], far) = (self.axes(), self.far + margin);
        let (near, half_height, slope) = match self.lens {
            Lens::Perspective { fov } => (-margin, 0.0, (fov / 2.0).tan().abs()),
            Lens::Orthographic { height } => (-far, height / 2.0, 0.0),
        };
        let [(near_min, near_max), (far_min, far_max)] = [near, far].map(|depth| {
            let [width, height] = [aspect, 1.0].map(|scale| {
                (half_height + slope * depth.max(0.0)) * scale + margin * (slope * scale).hypot(1.0)
            });
            let (middle, spread) = (self.position + ahead * depth, right.abs() * width + up.abs() * height);
            (middle - spread, middle + spread)
        });
        (near_min.min(far_min), near_max.max(far_max))
    }

    /// The matrix from the world to clip space, for a picture that is `aspect` times as wide as high.
    pub(crate) fn view_projection(&self, aspect: f32) -> Mat4 {
        let [right, up, ahead] = self.axes().map(|axis| axis.extend(-axis.dot(self.position)));
        let (zoom, depth, divisor) = match self.lens {
            Lens::Perspective { fov } => {
                (1.0 / (fov / 2.0).tan(), (ahead - Vec4::W * NEAR) * (self.far / (self.far - NEAR)), ahead)
            }
            Lens::Orthographic { height } => (2.0 / height, (ahead / self.far + Vec4::W) / 2.0, Vec4::W),
        };
        Mat4::from_cols(right * (zoom / aspect), up * zoom, depth, divisor).transpose()
    }

    /// The pixel at which a point appears when the camera fills `viewport`; `None` behind the near plane.
    pub fn project(&self, point: Vec3, viewport: Area) -> Option<Vec2> {
        let clip = self.view_projection(viewport.width / viewport.height) * point.extend(1.0);
        (clip.z >= 0.0).then(|| viewport.centre() + vec2(clip.x, -clip.y) / clip.w * viewport.size() / 2.0)
    }

    /// The pixel for a point and, if that is held at the edge of `bounds`, the direction in which the point lies.
    pub fn pin(&self, point: Vec3, viewport: Area, bounds: Area) -> (Vec2, Option<Vec2>) {
        let (pixel, centre) = (self.project(point, viewport), viewport.centre());
        if let Some(pixel) = pixel.filter(|&pixel| bounds.contains(pixel)) {
            return (pixel, None);
        }
        // What is straight behind is at the bottom.
        let [right, up, ahead] = self.axes().map(|axis| axis.dot(point - self.position));
        let way =
            pixel.map_or(vec2(right, -up - ahead.min(0.0)), |pixel| pixel - centre).normalize_or(Vec2::Y);
        let edges = Vec2::select(way.cmplt(Vec2::ZERO), bounds.min(), bounds.max()) - centre;
        (centre + way * (edges / way).abs().min_element(), Some(way))
    }

    /// The origin and the unit direction of the ray through a pixel of `viewport`, for picking.
    pub fn ray(&self, pixel: Vec2, viewport: Area) -> (Vec3, Vec3) {
        let [right, up, ahead] = self.axes();
        let offset = (pixel - viewport.centre()) / viewport.height;
        let aside = right * offset.x - up * offset.y;
        match self.lens {
            Lens::Perspective { fov } => {
                (self.position, (ahead + aside * 2.0 * (fov / 2.0).tan()).normalize())
            }
            Lens::Orthographic { height } => (self.position + aside * height - ahead * self.far, ahead),
        }
    }
}

/// Right, up and ahead for one who looks along a yaw and a pitch.
pub(crate) fn axes(yaw: f32, pitch: f32) -> [Vec3; 3] {
    let ((yaw_sin, yaw_cos), (sin, cos)) = (yaw.sin_cos(), pitch.sin_cos());
    [
        vec3(yaw_cos, 0.0, -yaw_sin),
        vec3(-yaw_sin * sin, cos, -yaw_cos * sin),
        vec3(yaw_sin * cos, sin, yaw_cos * cos),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEWPORT: Area = Area::new(100.0, 0.0, 800.0, 400.0);

    #[test]
    fn the_field_of_view_is_vertical_and_x_is_to_the_right() {
        let camera = Camera {
            lens: Lens::Perspective { fov: 90_f32.to_radians() },
            ..Camera::new(Vec3::ZERO, 0.0, 0.0)
        };
        let pixel = camera.project(vec3(10.0, 10.0, 10.0), VIEWPORT).unwrap();
        assert!(pixel.distance(vec2(700.0, 0.0)) < 0.01, "{pixel}");
        assert_eq!(camera.project(vec3(0.0, 0.0, 0.5), VIEWPORT), None);
    }

    #[test]
    fn a_picking_ray_stays_on_its_pixel() {
        for lens in [Lens::Perspective { fov: 1.0 }, Lens::Orthographic { height: 300.0 }] {
            let camera = Camera { lens, ..Camera::new(vec3(5.0, 40.0, -9.0), 2.0, -0.7) };
            let (origin, direction) = camera.ray(vec2(230.0, 310.0), VIEWPORT);
            let pixel = camera.project(origin + direction * 250.0, VIEWPORT).unwrap();
            assert!(pixel.distance(vec2(230.0, 310.0)) < 0.01, "{lens:?}: {pixel}");
        }
    }
}
