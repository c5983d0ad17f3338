//! The part of a scene that stands still, and that crystals reflect: the sky and the blocks.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec3};
use oxops_port::graphics::{Clear, Vertex};

use super::blocks::Blocks;
use crate::art::{Art, Model};
use crate::camera::Occlusion;
use crate::frame::{Destination, FrameBuilder};
use crate::gpu::{Gpu, Pipeline};
use crate::light::{Layer, Light};
use crate::pass::{ScenePass, instance};
use crate::{Camera, Colour, Lens, SceneSwitches};

/// The rings of the haze over the horizon: the slope to each, and how much of the sky it hides.
const HAZE: [(f32, f32); 5] = [(-99.0, 1.0), (0.04, 1.0), (0.25, 0.6), (0.7, 0.25), (99.0, 0.1)];
const HAZE_SECTORS: u32 = 16;
const HAZE_RADIUS: f32 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct Backdrop<'a> {
    pub(super) art: &'a Art,
    pub(super) blocks: &'a Blocks,
    /// `None` in the classic look.
    pub(super) light: Option<&'a Light>,
    /// What walls hide from the camera that it is drawn for.
    pub(super) occlusion: Option<&'a Occlusion>,
    pub(super) switches: SceneSwitches,
    pub(super) background: Colour,
}

impl<'a> Backdrop<'a> {
    pub(super) fn draw<'s>(
        self,
        gpu: &'s mut Gpu,
        frame: &'s mut FrameBuilder,
        to: Destination,
        camera: Camera,
    ) -> ScenePass<'s>
    where
        'a: 's,
    {
        let has_depth = matches!(camera.lens, Lens::Perspective { .. });
        let fog = self.switches.fog_colour().filter(|_| has_depth);
        let own_fog =
            fog.and(self.light).and_then(|light| light.fog.colour).map(|[r, g, b]| Colour::rgb(r, g, b));
        let mut pass = ScenePass::new(gpu, frame, to, camera, own_fog.or(fog));
        pass.open(Clear::ALL, own_fog.unwrap_or(self.background));
        let sky = self.art.sky.as_ref().filter(|_| has_depth);
        // Haze needs the sky under it, and the classic look keeps the order of OpenXOPS.
        let is_sky_late = self.light.is_some_and(Light::has_shaders) && own_fog.is_none();
        if let Some(sky) = sky.filter(|_| !is_sky_late) {
            self.draw_sky(&mut pass, sky, Pipeline::Model, camera.position);
            own_fog.into_iter().for_each(|colour| self.draw_haze(&mut pass, colour));
            pass.open(Clear::DEPTH, self.background);
        }
        pass.occlusion = self.occlusion;
        if let Some(light) = self.light {
            light.shine_on(&mut pass);
            light.draw_blocks(&mut pass, &self.art.surfaces, Layer::Solid);
            if let Some(sky) = sky.filter(|_| is_sky_late) {
                self.draw_sky(&mut pass.at_infinity(fog), sky, Pipeline::Sprite, Vec3::ZERO);
            }
            light.draw_blocks(&mut pass, &self.art.surfaces, Layer::CutOut);
        } else if !self.switches.wireframe {
            self.blocks.draw(&mut pass, &self.art.surfaces);
        }
        pass
    }

    fn draw_sky(self, pass: &mut ScenePass, sky: &Model, pipeline: Pipeline, middle: Vec3) {
        let placement = Affine3A::from_translation(middle) * Affine3A::from_scale(Vec3::splat(sky.scale));
        let draw = pass.brush(pipeline, sky.skin.texture.id).whole(&sky.shape.mesh);
        pass.frame.instances(draw, [instance(placement, Colour::grey(self.switches.grey()), sky.skin.layer)]);
    }

    /// Sinks the sky into a fog of another colour than it was painted for.
    fn draw_haze(self, pass: &mut ScenePass, colour: Colour) {
        let eye = pass.camera.position;
        let vertices = HAZE.into_iter().flat_map(|(slope, share)| {
            (0..HAZE_SECTORS).map(move |sector| {
                let round = Vec2::from_angle(sector as f32 / HAZE_SECTORS as f32 * TAU);
                let position = eye + vec3(round.x, slope, round.y).normalize() * HAZE_RADIUS;
                Vertex { position: position.into(), uv: [0.0; 2], colour: colour.alpha(share).to_bytes() }
            })
        });
        let indices = (0..(HAZE.len() as u32 - 1) * HAZE_SECTORS).flat_map(|at| {
            let next = at - at % HAZE_SECTORS + (at + 1) % HAZE_SECTORS;
            [at, next, next + HAZE_SECTORS, at, next + HAZE_SECTORS, at + HAZE_SECTORS]
        });
        let brush = pass.brush(Pipeline::Overlay, self.art.white.texture.id);
        pass.frame.triangles(brush, vertices, indices);
    }
}
