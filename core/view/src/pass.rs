//! One camera's share of a frame: where its draws go, and what they have in common.

use glam::{Affine3A, Mat4, Vec3};
use oxops_port::graphics::{Clear, Rect, TextureId, Uniforms};
use oxops_port::pipelines::ModelInstance;

use crate::camera::{Frustum, Occlusion};
use crate::frame::{Brush, Destination, FrameBuilder};
use crate::gpu::{Gpu, Pipeline};
use crate::{Camera, Colour};

/// The depths at which fog begins and is complete.
const FOG_START: f32 = 100.0;
const FOG_END: f32 = Camera::FAR;
/// A depth just short of the far plane, which rounding does not take past it.
const MAX_DEPTH: f32 = 1.0 - 4e-6;

pub(crate) struct ScenePass<'a> {
    pub(crate) gpu: &'a mut Gpu,
    pub(crate) frame: &'a mut FrameBuilder,
    pub(crate) camera: Camera,
    pub(crate) frustum: Frustum,
    /// What walls hide in it, if that is known.
    pub(crate) occlusion: Option<&'a Occlusion>,
    to: Destination,
    uniforms: u32,
}

impl<'a> ScenePass<'a> {
    /// A pass in which `camera` fills the viewport.
    pub(crate) fn new(
        gpu: &'a mut Gpu,
        frame: &'a mut FrameBuilder,
        to: Destination,
        camera: Camera,
        fog: Option<Colour>,
    ) -> Self {
        let aspect = to.viewport.size.width as f32 / to.viewport.size.height as f32;
        Self::with_matrix(gpu, frame, to, camera, camera.view_projection(aspect), fog)
    }

    pub(crate) fn with_matrix(
        gpu: &'a mut Gpu,
        frame: &'a mut FrameBuilder,
        to: Destination,
        camera: Camera,
        view_projection: Mat4,
        fog: Option<Colour>,
    ) -> Self {
        let uniforms = frame.add_uniforms(Uniforms {
            view_projection: view_projection.to_cols_array_2d(),
            eye: camera.position.extend(1.0).to_array(),
            fog_colour: fog.unwrap_or(Colour::BLACK).to_array(),
            fog: [FOG_START, if fog.is_some() { 1.0 / (FOG_END - FOG_START) } else { 0.0 }],
            viewport: [to.viewport.size.width as f32, to.viewport.size.height as f32],
            ..Uniforms::default()
        });
        Self { gpu, frame, camera, frustum: Frustum::new(view_projection), occlusion: None, to, uniforms }
    }

    /// What all its draws give their shaders.
    pub(crate) fn uniforms(&mut self) -> &mut Uniforms {
        self.frame.uniforms(self.uniforms)
    }

    /// A test that is false only if no part of a box can be seen.
    pub(crate) fn sight(&self) -> impl Fn((Vec3, Vec3)) -> bool + Copy + use<'a> {
        let Self { frustum, occlusion, .. } = *self;
        move |bounds| frustum.touches_box(bounds) && !occlusion.is_some_and(|it| it.hides(bounds))
    }

    /// Whether walls are known to hide all of a sphere.
    pub(crate) fn hides(&self, centre: Vec3, radius: f32) -> bool {
        self.occlusion.is_some_and(|it| it.hides((centre - radius, centre + radius)))
    }

    /// The same view, with room for a pipeline's own uniforms.
    pub(crate) fn own_uniforms(&mut self, extra: [f32; 4]) -> u32 {
        let mut uniforms = *self.uniforms();
        uniforms.extra[0] = extra;
        self.frame.add_uniforms(uniforms)
    }

    /// A pass into the same place through another lens, with no fog and no light.
    pub(crate) fn through(&mut self, view_projection: Mat4) -> ScenePass<'_> {
        ScenePass::with_matrix(self.gpu, self.frame, self.to, self.camera, view_projection, None)
    }

    /// A pass into the same place with the camera at the origin, in which everything is behind the world.
    pub(crate) fn at_infinity(&mut self, fog: Option<Colour>) -> ScenePass<'_> {
        let (camera, size) = (Camera { position: Vec3::ZERO, ..self.camera }, self.to.viewport.size);
        let mut rows = camera.view_projection(size.width as f32 / size.height as f32).transpose();
        rows.z_axis = rows.w_axis * MAX_DEPTH;
        ScenePass::with_matrix(self.gpu, self.frame, self.to, camera, rows.transpose(), fog)
    }

    pub(crate) fn viewport(&self) -> Rect {
        self.to.viewport
    }

    /// Begins drawing, after clearing what `clear` says.
    pub(crate) fn open(&mut self, clear: Clear, background: Colour) {
        self.frame.pass(self.to, clear, background);
    }

    pub(crate) fn brush(&mut self, pipeline: Pipeline, texture: TextureId) -> Brush {
        Brush {
            pipeline: self.gpu.pipeline(pipeline),
            texture,
            uniforms: self.uniforms,
            scissor: self.to.viewport,
        }
    }
}

pub(crate) fn instance(placement: Affine3A, colour: Colour, layer: u32) -> ModelInstance {
    let [x, y, z, origin] = placement.to_cols_array_2d();
    let rows = [0, 1, 2].map(|row| [x[row], y[row], z[row], origin[row]]);
    ModelInstance { rows, colour: colour.to_array(), layer: layer as f32 }
}
