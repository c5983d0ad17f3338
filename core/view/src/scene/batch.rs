//! Gathers the models of a frame, so that all copies of one mesh in one texture are one draw.

use glam::{Affine3A, Vec3, Vec3A, Vec4};
use oxops_port::graphics::{MeshId, TextureId};
use oxops_port::pipelines::ModelInstance;
use oxops_sim::{Map, World};

use super::pass::{ScenePass, instance};
use crate::Colour;
use crate::art::{Outlines, Shape, Skin};
use crate::camera::Frustum;
use crate::gpu::Pipeline;
use crate::light::{Light, LitInstance, LitPipeline};

/// After this many changes between opaque and see-through models, order is given up to save draws. No classic
/// mission gets there unless its skins are see-through.
const MAX_RUNS: u32 = 512;
/// A model casts no shadow if its radius is less than this share of its distance from the camera.
const LEAST_CASTER: f32 = 0.016;
/// The size of detail that a shadow may lose, in world units: about two texels of the shadow map.
const SHADOW_GRAIN: f32 = 0.65;

/// Models of one run can be drawn in any order. Runs keep theirs, because a see-through model shows only what
/// was drawn before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    run: u32,
    mesh: MeshId,
    texture: TextureId,
    index_count: u32,
}

#[derive(Clone, Copy)]
struct Item {
    instance: ModelInstance,
    /// The box round it: its middle, and how far that reaches along each axis.
    middle: Vec3,
    half: Vec3A,
    /// What [`Light::on_model`] gives for it.
    light: Vec4,
    outlines: Outlines,
    is_seen: bool,
}

#[derive(Default)]
pub(super) struct Batch {
    /// While this is set, what is pushed only casts a shadow.
    pub(super) is_unseen: bool,
    items: Vec<Item>,
    order: Vec<(Key, u32)>,
    last_was_opaque: bool,
}

impl Batch {
    pub(super) fn reserve(&mut self, models: usize) {
        self.items.reserve(models);
        self.order.reserve(models);
    }

    pub(super) fn push(&mut self, shape: &Shape, skin: &Skin, placement: Affine3A, grey: f32) {
        let mut key = Key {
            run: 0,
            mesh: shape.mesh.id,
            texture: skin.texture.id,
            index_count: shape.mesh.index_count,
        };
        if let Some(&(last, _)) = self.order.last() {
            let is_alike = Key { run: last.run, ..key } == last;
            let joins = skin.is_opaque == self.last_was_opaque && (skin.is_opaque || is_alike);
            key.run = (last.run + u32::from(!joins)).min(MAX_RUNS);
        }
        self.last_was_opaque = skin.is_opaque;
        self.order.push((key, self.items.len() as u32));
        let (min, max) = shape.bounds;
        self.items.push(Item {
            instance: instance(placement, Colour::grey(grey), skin.layer),
            middle: placement.transform_point3(min.midpoint(max)),
            half: placement.matrix3.abs() * Vec3A::from(max - min) / 2.0,
            light: Vec4::ZERO,
            outlines: shape.outlines,
            is_seen: !self.is_unseen,
        });
    }

    /// Gives each model the light of where it is, or all that of one point. A lit pass needs this first.
    pub(super) fn take_light(&mut self, light: &Light, world: &World, from: Option<Vec3>) {
        let shared = from.map(|point| light.on_model(world, point));
        for item in &mut self.items {
            item.light = shared.unwrap_or_else(|| light.on_model(world, item.middle));
        }
    }

    /// Leaves the models outside a view only their shadows.
    pub(super) fn cull(&mut self, frustum: Frustum) {
        for item in &mut self.items {
            let half = Vec3::from(item.half);
            item.is_seen &= frustum.touches_box((item.middle - half, item.middle + half));
        }
    }

    /// Darkens the ground in view under each model.
    pub(super) fn ground(&self, light: &mut Light, map: &Map, frustum: Frustum) {
        self.items.iter().for_each(|item| light.ground(map, &frustum, item.middle, item.half));
    }

    /// Draws into the shadow map those that are in it and in the sun.
    pub(super) fn cast_shadows(&mut self, pass: &mut ScenePass) {
        self.order.sort_unstable();
        let (frustum, eye) = (pass.frustum, pass.camera.position);
        let casts = |item: &&Item| {
            let radius = item.half.length();
            item.light.w > 0.0
                && radius > LEAST_CASTER * eye.distance(item.middle)
                && frustum.touches_sphere(item.middle, radius)
        };
        for alike in self.order.chunk_by(|a, b| a.0.mesh == b.0.mesh) {
            let key = alike[0].0;
            let casters = alike.iter().map(|&(_, index)| &self.items[index as usize]).filter(casts);
            let Some(first) = casters.clone().next() else { continue };
            // Copies of one mesh have one scale, but for the stretch of crouching legs.
            let scale = Vec3::from_slice(&first.instance.rows[0]).length();
            let indices = first.outlines.within(SHADOW_GRAIN / scale).unwrap_or(0..key.index_count);
            let brush = pass.brush(Pipeline::Lit(LitPipeline::Shadow), key.texture);
            let draw = brush.draw(key.mesh, indices.start, indices.end - indices.start);
            pass.frame.instances(draw, casters.map(|item| item.instance));
        }
    }

    /// Draws all that was pushed, and forgets it.
    pub(super) fn flush(&mut self, pass: &mut ScenePass) {
        self.order.sort_unstable();
        for alike in self.order.chunk_by(|a, b| a.0 == b.0) {
            let Key { mesh, texture, index_count, .. } = alike[0].0;
            let items =
                alike.iter().map(|&(_, index)| &self.items[index as usize]).filter(|item| item.is_seen);
            if pass.light.is_some_and(Light::has_shaders) {
                let draw = pass.brush(Pipeline::Lit(LitPipeline::Model), texture).draw(
                    mesh,
                    index_count,
                    index_count,
                );
                let lit = |item: &Item| LitInstance { model: item.instance, light: item.light.into() };
                pass.frame.instances(draw, items.map(lit));
            } else {
                let (draw, light) =
                    (pass.brush(Pipeline::Model, texture).draw(mesh, 0, index_count), pass.light);
                let tinted = |item: &Item| {
                    let tint =
                        light.map_or(Colour::WHITE, |light| light.model_colour(item.light, item.middle));
                    let colour = Vec4::from(item.instance.colour) * Vec4::from(tint.to_array());
                    ModelInstance { colour: colour.into(), ..item.instance }
                };
                pass.frame.instances(draw, items.map(tinted));
            }
        }
        self.order.clear();
        self.items.clear();
    }
}
