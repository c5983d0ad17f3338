//! The shadows of what moves: a shadow map for the sun, and a soft patch on the ground in any light.
//!
//! The map is seen from the sun and covers the ground round the camera. Red is how much of a texel is covered, and
//! green is that times the height of what covers it, so one filtered read gives a soft edge.

use glam::{Affine3A, Vec3, Vec3A};
use oxops_port::graphics::{Clear, Graphics, GraphicsError, Size, TargetDesc};
use oxops_port::pipelines::ModelInstance;
use oxops_sim::Map;
use oxops_sim::math::{bearing, elevation};

use super::spot::{Spot, picture};
use crate::camera::Frustum;
use crate::frame::{Destination, FrameBuilder};
use crate::gpu::Gpu;
use crate::pass::{ScenePass, instance};
use crate::{Camera, Colour, Lens, Texture};

const SIZE: Size = Size::new(1024, 1024);
/// The map's side in the world, and how far ahead of the camera its middle is.
const SPAN: f32 = 300.0;
const AHEAD: f32 = 105.0;
const DEPTH: f32 = 500.0;
/// The heights from the eye that the map tells apart, as `gpu/shaders/light.wgsl` has them. A surface that is less than
/// `BIAS` above a thing takes its shadow, which is blurred by less than `BLUR`.
const HEIGHTS: (f32, f32) = (-155.0, 94.0);
const BIAS: f32 = 3.0;
const BLUR: f32 = 1.0;
/// The first of the stretches in which a shadow is followed. Each is twice as long as the one before.
const FIRST_STRETCH: f32 = 16.0;

const MAX_PATCHES: usize = 1024;
const PATCH_DARKNESS: f32 = 0.42;
const PATCH_INK: Colour = Colour::rgb(0.02, 0.02, 0.05);
const PATCH_LIFT: f32 = 0.22;
/// Patches fade out at this distance from the camera, and at this height of a thing above the ground.
const PATCH_SIGHT: f32 = 260.0;
const PATCH_HEIGHT: f32 = 16.0;

/// Whether a test holds for each of some boxes round all that a box can shade, down to the `lowest` surface.
pub(super) fn is_all_of_shadow(
    (min, max): (Vec3, Vec3),
    to_sun: Vec3,
    (eye_height, lowest): (f32, f32),
    test: impl Fn((Vec3, Vec3)) -> bool,
) -> bool {
    let (length, mut from, mut stretch) =
        ((max.y + BLUR - lowest) / to_sun.y, -BIAS / to_sun.y, FIRST_STRETCH);
    if min.y - eye_height < HEIGHTS.0 || max.y - eye_height > HEIGHTS.1 || !length.is_finite() {
        return false;
    }
    while from < length {
        let to = (from + stretch).min(length);
        let (start, end) = (to_sun * -from, to_sun * -to);
        if !test((min + start.min(end) - BLUR, max + start.max(end) + BLUR)) {
            return false;
        }
        (from, stretch) = (to, 2.0 * stretch);
    }
    true
}

pub(super) struct Shadows {
    /// `None` on a renderer that could not read it.
    target: Option<Texture>,
    /// Stands in for the map in a frame in which nothing casts a shadow.
    blank: Texture,
    pub(super) sun: Camera,
    pub(super) spot: Spot,
    patches: Vec<ModelInstance>,
}

impl Shadows {
    pub(super) fn new(gpu: &mut Gpu) -> Result<Self, GraphicsError> {
        let desc = TargetDesc { size: SIZE, layers: 1, samples: 1 };
        Ok(Self {
            target: gpu.graphics.reads_extra_textures().then(|| gpu.create_target(&desc)).transpose()?,
            blank: picture(gpu, 1, &[0; 4])?,
            sun: Camera::new(Vec3::ZERO, 0.0, 0.0),
            spot: Spot::new(gpu)?,
            patches: Vec::with_capacity(MAX_PATCHES),
        })
    }

    pub(super) fn texture(&self, is_drawn: bool) -> &Texture {
        self.target.as_ref().filter(|_| is_drawn).unwrap_or(&self.blank)
    }

    /// Moves the map with the camera, by whole texels so that its edges do not crawl.
    pub(super) fn aim(&mut self, camera: Camera, to_sun: Vec3) {
        let (yaw, pitch) = (bearing(-to_sun), elevation(-to_sun));
        let sun = Camera {
            lens: Lens::Orthographic { height: SPAN },
            far: DEPTH,
            ..Camera::new(Vec3::ZERO, yaw, pitch)
        };
        let (middle, texel) = (camera.position + camera.axes()[2] * AHEAD, SPAN / SIZE.width as f32);
        let position =
            sun.axes().into_iter().map(|axis| axis * (middle.dot(axis) / texel).round() * texel).sum();
        self.sun = Camera { position, ..sun };
        self.patches.clear();
    }

    /// Clears the map and begins to draw into it. Heights in it count from `eye`.
    pub(super) fn open<'a>(
        &self,
        gpu: &'a mut Gpu,
        frame: &'a mut FrameBuilder,
        eye: Vec3,
    ) -> Option<ScenePass<'a>> {
        let to = Destination { target: self.target.as_ref()?.id, layer: 0, viewport: SIZE.into() };
        let camera = Camera { position: eye, ..self.sun };
        let mut pass = ScenePass::with_matrix(gpu, frame, to, camera, self.sun.view_projection(1.0), None);
        pass.open(Clear::ALL, Colour::BLACK);
        Some(pass)
    }

    /// Darkens the ground under a box, which has this middle and reaches this far along each axis.
    pub(super) fn add_patch(
        &mut self,
        map: &Map,
        (eye, frustum): (Vec3, &Frustum),
        middle: Vec3,
        half: Vec3A,
    ) {
        let nearness = ((PATCH_SIGHT - middle.distance(eye)) / 60.0).min(1.0);
        if nearness <= 0.0 || half.x.max(half.z) < 1.0 || self.patches.len() == MAX_PATCHES {
            return;
        }
        let size = half * 1.35 + 2.2;
        // A patch on a slope is tilted, but no part of it is farther from its centre than this.
        let reach = Vec3::splat(size.x + size.z);
        if !frustum.touches_box((middle - reach - Vec3::Y * (half.y + PATCH_HEIGHT), middle + reach)) {
            return;
        }
        let Some(ground) =
            map.cast(middle, Vec3::NEG_Y, half.y + PATCH_HEIGHT).filter(|hit| hit.normal.y > 0.6)
        else {
            return;
        };
        let height = (ground.distance - half.y).max(0.0) / PATCH_HEIGHT;
        let [across, along] =
            [Vec3::X * size.x, Vec3::Z * size.z].map(|axis| axis.reject_from_normalized(ground.normal));
        let centre = middle - Vec3::Y * (ground.distance - PATCH_LIFT);
        let placement = Affine3A::from_cols(across.into(), ground.normal.into(), along.into(), centre.into());
        let darkness = PATCH_DARKNESS * nearness * (1.0 - height).powi(3);
        // The patches of a pile of weapons would add up to a black hole.
        let covers = |last: &ModelInstance| {
            Vec3::from(last.rows.map(|row| row[3])).distance(centre) < 1.0 && last.colour[3] >= 0.9 * darkness
        };
        let is_needed = darkness > 0.03 && !self.patches.last().is_some_and(covers);
        self.patches.extend(is_needed.then(|| instance(placement, PATCH_INK.alpha(darkness), 0)));
    }

    pub(super) fn draw_patches(&self, pass: &mut ScenePass) {
        self.spot.draw(pass, self.patches.iter().copied());
    }
}
