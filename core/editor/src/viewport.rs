//! The four views, and how their cameras move.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_i18n::Msg;
use oxops_view::{Area, Camera, Lens};

use crate::space::{Bounds, REACH, Ray};

/// How deep the views see.
const DEPTH: f32 = 10_000.0;
const RADIANS_PER_PIXEL: f32 = 0.005;
/// What one notch of the wheel does to a flat view's scale, and to the place of the 3D view's camera.
const ZOOM_PER_NOTCH: f32 = 1.25;
const UNITS_PER_NOTCH: f32 = 25.0;
/// The least and most world units that a flat view shows from top to bottom.
const HEIGHTS: (f32, f32) = (5.0, 20_000.0);
/// The smallest extent that framing fills a view with, so that a lone point is seen in its surroundings.
const MIN_FRAMED: f32 = 80.0;

/// Which way a view looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// In perspective, from a camera that flies.
    Perspective,
    /// From above, with +X to the right and +Z up.
    Top,
    /// Toward +Z.
    Front,
    /// Toward −X.
    Side,
}

impl Aspect {
    pub(crate) const ALL: [Self; 4] = [Self::Perspective, Self::Top, Self::Front, Self::Side];

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Perspective => Msg("editor-view-3d"),
            Self::Top => Msg("editor-view-top"),
            Self::Front => Msg("editor-view-front"),
            Self::Side => Msg("editor-view-side"),
        }
    }

    /// The world axis that a flat view looks along.
    pub(crate) fn depth_axis(self) -> Option<usize> {
        [Self::Side, Self::Top, Self::Front].iter().position(|&flat| flat == self)
    }
}

/// One view of the mission, in its part of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub(crate) aspect: Aspect,
    pub(crate) camera: Camera,
    pub(crate) area: Area,
    /// The pixels to a point of the desktop.
    pub(crate) density: f32,
}

impl Viewport {
    /// A view of the surroundings of the origin that fills these pixels.
    pub fn new(aspect: Aspect, area: Area) -> Self {
        /// More is built over the ground than under it.
        const ABOVE_GROUND: f32 = 40.0;
        let height = if aspect == Aspect::Top { 400.0 } else { 200.0 };
        let flat = |yaw, pitch| Camera {
            lens: Lens::Orthographic { height },
            ..Camera::new(Vec3::Y * ABOVE_GROUND, yaw, pitch)
        };
        let camera = match aspect {
            Aspect::Perspective => Camera::new(vec3(0.0, 200.0, -220.0), 0.0, -0.8),
            Aspect::Top => flat(0.0, -FRAC_PI_2),
            Aspect::Front => flat(0.0, 0.0),
            Aspect::Side => flat(-FRAC_PI_2, 0.0),
        };
        Self { aspect, camera: Camera { far: DEPTH, ..camera }, area, density: 1.0 }
    }

    /// Right, up and ahead. Those of a flat view are exactly the world's.
    pub(crate) fn axes(&self) -> [Vec3; 3] {
        let axes = self.camera.axes();
        if self.is_flat() { axes.map(Vec3::round) } else { axes }
    }

    pub(crate) fn is_flat(&self) -> bool {
        self.aspect != Aspect::Perspective
    }

    /// The pixels to a world unit in a flat view.
    pub(crate) fn scale(&self) -> Option<f32> {
        match self.camera.lens {
            Lens::Orthographic { height } => Some(self.area.height / height),
            Lens::Perspective { .. } => None,
        }
    }

    pub(crate) fn ray(&self, pixel: Vec2) -> Ray {
        let Some(scale) = self.scale() else {
            let (origin, direction) = self.camera.ray(pixel, self.area);
            return Ray { origin, direction };
        };
        let ([right, up, ahead], offset) = (self.axes(), (pixel - self.area.centre()) / scale);
        Ray {
            origin: self.camera.position + right * offset.x - up * offset.y - ahead * DEPTH,
            direction: ahead,
        }
    }

    /// A function from the world to pixels, which gives `None` behind the camera. It is quick to call often.
    pub(crate) fn projector(&self) -> impl Fn(Vec3) -> Option<Vec2> + use<> {
        let ([right, up, ahead], eye, centre) = (self.axes(), self.camera.position, self.area.centre());
        let (scale, focal) = (self.scale(), self.area.height / 2.0 / (Camera::FOV / 2.0).tan());
        move |point| {
            let offset = point - eye;
            let scale = scale.or_else(|| {
                Some(offset.dot(ahead)).filter(|&depth| depth >= 1.0).map(|depth| focal / depth)
            })?;
            Some(centre + vec2(offset.dot(right), -offset.dot(up)) * scale)
        }
    }

    /// The pixel at which a point of the world appears; `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        self.projector()(point)
    }

    pub(crate) fn shift(&mut self, by: Vec3) {
        self.camera.position = (self.camera.position + by).clamp(Vec3::splat(-REACH), Vec3::splat(REACH));
    }

    /// Slides the picture along with the pointer.
    pub(crate) fn pan(&mut self, pixels: Vec2) {
        let [right, up, _] = self.axes();
        self.shift((up * pixels.y - right * pixels.x) / self.scale().unwrap_or(2.0));
    }

    /// Turns the 3D view. A flat one cannot turn, and slides.
    pub(crate) fn look(&mut self, pixels: Vec2) {
        if self.is_flat() {
            return self.pan(pixels);
        }
        self.camera.yaw += pixels.x * RADIANS_PER_PIXEL;
        self.camera.pitch = (self.camera.pitch - pixels.y * RADIANS_PER_PIXEL).clamp(-FRAC_PI_2, FRAC_PI_2);
    }

    /// Comes closer to what lies under a pixel.
    pub(crate) fn zoom(&mut self, pixel: Vec2, notches: f32) {
        let before = self.ray(pixel);
        match &mut self.camera.lens {
            Lens::Perspective { .. } => self.shift(before.direction * notches * UNITS_PER_NOTCH),
            Lens::Orthographic { height } => {
                *height = (*height / ZOOM_PER_NOTCH.powf(notches)).clamp(HEIGHTS.0, HEIGHTS.1);
                self.shift(before.origin - self.ray(pixel).origin);
            }
        }
    }

    /// Fills the view with a box.
    pub(crate) fn frame(&mut self, bounds: Bounds) {
        const MARGIN: f32 = 1.2;
        let ([right, up, ahead], size) = (self.axes(), bounds.size().max(Vec3::splat(MIN_FRAMED)));
        let across = size.dot(right.abs()) * self.area.height / self.area.width.max(1.0);
        let height = across.max(size.dot(up.abs())) * MARGIN;
        self.camera.position = bounds.centre();
        match &mut self.camera.lens {
            Lens::Perspective { fov } => self.camera.position -= ahead * height / 2.0 / (*fov / 2.0).tan(),
            Lens::Orthographic { height: shown } => *shown = height.clamp(HEIGHTS.0, HEIGHTS.1),
        }
    }
}
