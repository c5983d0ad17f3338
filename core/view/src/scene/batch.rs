//! Gathers the models of a frame, so that all copies of one mesh in one texture are one draw.

use glam::{Affine3A, Vec3, Vec3A, Vec4};
use oxops_port::graphics::TextureId;
use oxops_port::pipelines::ModelInstance;
use oxops_sim::{Map, World};

use crate::art::{Part, Shape, Skin};
use crate::camera::Frustum;
use crate::gpu::{LitInstance, LitPipeline, Pipeline};
use crate::light::Light;
use crate::pass::{ScenePass, instance};
use crate::{Camera, Colour};

/// After this many changes between opaque and see-through models, order is given up to save draws. No classic
/// mission gets there unless its skins are see-through.
const MAX_RUNS: u32 = 512;
/// A model casts no shadow if its radius is less than this share of its distance from the camera.
const MIN_CASTER: f32 = 0.016;
/// How far off a simpler copy of a model may be, in pixels.
const TOLERANCE: f32 = 0.5;
/// A picture of fewer lines is as a rule enlarged, and its pixels are easy to see. It gets the copies for this many.
const MIN_LINES: u32 = 480;
/// In a crowd it may be off by up to so many times as much. A human counts toward that in full within `CROWD_REACH`
/// and less beyond, and up to `NO_CROWD` of them are none.
const MAX_CROWDING: f32 = 2.0;
const CROWD_REACH: f32 = 60.0;
const NO_CROWD: f32 = 25.0;
/// How far off one that casts a shadow may be, in world units: about half a texel of the shadow map, and more once
/// a pixel is as large as the second.
const NEAR_SHADOW: f32 = 0.15;
const FAR_SHADOW: f32 = 0.45;
/// A simpler copy gets a draw of its own only if that saves this many triangles.
const DRAW_COST: usize = 1000;

/// How finely lit models are drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Grain {
    /// Gives the world units by which a model at a point may be off. By default that is none.
    plane: Vec4,
    /// From 1 to [`MAX_CROWDING`], or by default 0.
    crowding: f32,
}

impl Grain {
    /// That which a camera can hardly tell from the finest, in a picture so many pixels high with humans at these places.
    pub(super) fn of(camera: &Camera, height: u32, humans: impl Iterator<Item = Vec3>) -> Self {
        let crowd: f32 = humans.map(|place| (CROWD_REACH / place.distance(camera.position)).min(1.0)).sum();
        let crowding = (crowd / NO_CROWD).sqrt().clamp(1.0, MAX_CROWDING);
        let (ahead, pixel) = (camera.axes()[2], camera.slope() / height.max(MIN_LINES) as f32);
        Self { plane: ahead.extend(-ahead.dot(camera.position)) * pixel * TOLERANCE * crowding, crowding }
    }

    /// How far off the copy may be that casts the shadow of a model with that tolerance.
    fn for_shadow(self, tolerance: f32) -> f32 {
        let near = (NEAR_SHADOW * self.crowding * self.crowding).clamp(NEAR_SHADOW, FAR_SHADOW);
        if tolerance < FAR_SHADOW * TOLERANCE { near } else { FAR_SHADOW }
    }

    /// The least in a box with this middle, which reaches `half` along each axis.
    fn tolerance(self, middle: Vec3, half: Vec3A) -> f32 {
        self.plane.dot(middle.extend(1.0)) - Vec3A::from_vec4(self.plane).abs().dot(half)
    }
}

/// Models of one run can be drawn in any order. Runs keep theirs, because a see-through model shows only what
/// was drawn before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    run: u32,
    part: Part,
    texture: TextureId,
}

#[derive(Clone, Copy)]
struct Item {
    instance: ModelInstance,
    /// The box round it: its middle, and how far that reaches along each axis.
    middle: Vec3,
    half: Vec3A,
    /// What [`Light::on_model`] gives for it.
    light: Vec4,
    is_seen: bool,
    /// What it casts a shadow with, unless that cannot be seen.
    shadow: Option<Part>,
}

impl Item {
    fn bounds(&self) -> (Vec3, Vec3) {
        (self.middle - Vec3::from(self.half), self.middle + Vec3::from(self.half))
    }
}

/// Gives models a finer copy that is being drawn anyway, where their own is not worth a draw.
fn share_draws(models: &mut [(Part, u32)]) {
    models.sort_unstable_by_key(|&(part, _)| (part.mesh, part.first));
    let mut finer: Option<Part> = None;
    for alike in models.chunk_by_mut(|a, b| a.0 == b.0) {
        let own = alike[0].0;
        let saving = |finer: &Part| (finer.count - own.count) as usize / 3 * alike.len();
        let part = finer.filter(|finer| finer.mesh == own.mesh && saving(finer) < DRAW_COST).unwrap_or(own);
        alike.iter_mut().for_each(|model| model.0 = part);
        finer = Some(part);
    }
}

#[derive(Default)]
pub(super) struct Batch {
    /// While this is set, what is pushed only casts a shadow.
    pub(super) is_unseen: bool,
    /// `None` for a pass that is not lit.
    pub(super) grain: Option<Grain>,
    items: Vec<Item>,
    /// With how far away each is, if it may be drawn out of turn, and its index.
    order: Vec<(Key, u32, u32)>,
    /// Room in which to sort models by their copies.
    parts: Vec<(Part, u32)>,
    last_was_opaque: bool,
}

impl Batch {
    pub(super) fn reserve(&mut self, models: usize) {
        self.items.reserve(models);
        self.order.reserve(models);
        self.parts.reserve(models);
    }

    pub(super) fn push(&mut self, shape: &Shape, skin: &Skin, placement: Affine3A, grey: f32) {
        let ((min, max), axes) = (shape.bounds, placement.matrix3);
        let (middle, half) =
            (placement.transform_point3(min.midpoint(max)), axes.abs() * Vec3A::from(max - min) / 2.0);
        let tolerance = self.grain.map_or(0.0, |grain| grain.tolerance(middle, half));
        let (part, shadow) = match (self.grain, shape.detail()) {
            (None, _) => (Part { mesh: shape.mesh.id, first: 0, count: shape.mesh.index_count }, None),
            (Some(grain), Some(detail)) => {
                // Only crouching legs are stretched, and along Y.
                let scale = axes.x_axis.length_squared().max(axes.y_axis.length_squared()).sqrt();
                let for_shadow = grain.for_shadow(tolerance);
                (detail.within(tolerance / scale), Some(detail.within(for_shadow / scale)))
            }
            (Some(_), None) => return,
        };
        let mut key = Key { run: 0, texture: skin.texture.id, part };
        if let Some(&(last, ..)) = self.order.last() {
            let is_alike = Key { run: last.run, ..key } == last;
            let joins = skin.is_opaque == self.last_was_opaque && (skin.is_opaque || is_alike);
            key.run = (last.run + u32::from(!joins)).min(MAX_RUNS);
        }
        self.last_was_opaque = skin.is_opaque;
        // The tolerance grows with depth. What is near goes first, so that what it covers is not shaded.
        let depth = if skin.is_opaque && tolerance > 0.0 { tolerance.to_bits() } else { 0 };
        self.order.push((key, depth, self.items.len() as u32));
        let instance = instance(placement, Colour::grey(grey), skin.layer);
        self.items.push(Item { instance, middle, half, light: Vec4::ZERO, is_seen: !self.is_unseen, shadow });
    }

    /// Gives each model that counts the light of where it is, or all that of one point. A lit pass needs this first.
    pub(super) fn take_light(&mut self, light: &Light, world: &World, from: Option<Vec3>) {
        let shared = from.map(|point| light.on_model(world, point));
        for item in self.items.iter_mut().filter(|item| item.is_seen || item.shadow.is_some()) {
            item.light = shared.unwrap_or_else(|| light.on_model(world, item.middle));
        }
    }

    /// Finds which models can be seen, and whose shadows can.
    pub(super) fn cull(&mut self, light: &Light, (eye, frustum): (Vec3, Frustum), has_shadows: bool) {
        let shadow_map = light.shadow_map().filter(|_| has_shadows);
        for item in &mut self.items {
            let (middle, radius) = (item.middle, item.half.length());
            item.is_seen = item.is_seen && frustum.touches_box(item.bounds());
            let casts = radius > MIN_CASTER * eye.distance(middle)
                && shadow_map.is_some_and(|map| map.touches_sphere(middle, radius));
            item.shadow = item.shadow.filter(|_| casts);
        }
        // Before walls are heeded, so that a model does not change when another steps behind one.
        self.settle_copies();
        for item in &mut self.items {
            let (bounds, is_seen) = (item.bounds(), item.is_seen && !light.occlusion.hides(item.bounds()));
            item.is_seen = is_seen;
            item.shadow = item.shadow.filter(|_| is_seen || !light.hides_shadow(bounds, &frustum));
        }
    }

    fn settle_copies(&mut self) {
        let Self { items, order, parts, .. } = self;
        let seen = order.iter().filter(|&&(.., index)| items[index as usize].is_seen);
        parts.extend(seen.map(|&(key, _, index)| (key.part, index)));
        share_draws(parts);
        parts.drain(..).for_each(|(part, index)| order[index as usize].0.part = part);
        parts.extend(items.iter().zip(0..).filter_map(|(item, index)| Some((item.shadow?, index))));
        share_draws(parts);
        parts.drain(..).for_each(|(part, index)| items[index as usize].shadow = Some(part));
    }

    /// Darkens the ground in view under each model.
    pub(super) fn ground(&self, light: &mut Light, map: &Map, frustum: Frustum) {
        self.items.iter().for_each(|item| light.ground(map, &frustum, item.middle, item.half));
    }

    /// Draws into the shadow map those that cast a shadow and are in the sun.
    pub(super) fn cast_shadows(&mut self, pass: &mut ScenePass) {
        let Some(&(Key { texture: any, .. }, ..)) = self.order.first() else { return };
        let in_the_sun = self.items.iter().zip(0..).filter(|(item, _)| item.light.w > 0.0);
        self.parts.extend(in_the_sun.filter_map(|(item, index)| Some((item.shadow?, index))));
        self.parts.sort_unstable();
        let brush = pass.brush(Pipeline::Lit(LitPipeline::Shadow), any);
        for alike in self.parts.chunk_by(|a, b| a.0 == b.0) {
            let Part { mesh, first, count } = alike[0].0;
            let instances = alike.iter().map(|&(_, index)| self.items[index as usize].instance);
            pass.frame.instances(brush.draw(mesh, first, count), instances);
        }
        self.parts.clear();
    }

    /// Draws all that was pushed, and forgets it.
    pub(super) fn flush(&mut self, pass: &mut ScenePass, light: Option<&Light>) {
        self.order.retain(|&(.., index)| self.items[index as usize].is_seen);
        self.order.sort_unstable();
        for alike in self.order.chunk_by(|a, b| a.0 == b.0) {
            let Key { texture, part: Part { mesh, first, count }, .. } = alike[0].0;
            let items = alike.iter().map(|&(.., index)| &self.items[index as usize]);
            if light.is_some_and(Light::has_shaders) {
                let draw = pass.brush(Pipeline::Lit(LitPipeline::Model), texture).draw(mesh, first, count);
                let lit = |item: &Item| LitInstance { model: item.instance, light: item.light.into() };
                pass.frame.instances(draw, items.map(lit));
            } else {
                let draw = pass.brush(Pipeline::Model, texture).draw(mesh, first, count);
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
