//! The light of the modern look, worked out from a map's blocks alone.
//!
//! | what | is lit by | casts its shadow into |
//! | --- | --- | --- |
//! | still blocks | a lightmap ([`baked`], [`bake`]) and [`flashes`] | that lightmap |
//! | models and [`loose`] blocks | [`probes`] and flashes | a shadow map and a patch on the ground ([`shadows`]) |

mod ambient;
mod atlas;
mod bake;
mod baked;
mod daylight;
mod facet;
mod flashes;
mod halos;
mod lamps;
mod lightmap;
mod loose;
mod mesh;
mod occluders;
mod probes;
mod set;
mod shadows;
mod spot;
#[cfg(test)]
mod tests;
mod tracer;
mod walls;

use glam::{Affine3A, Vec3, Vec3A, Vec4};
use oxops_content::{Fog, Lamp, Sidecar, Sun};
use oxops_formats::bd1::Block;
use oxops_port::graphics::{Graphics, GraphicsError, Uniforms};
use oxops_sim::{Layers, Map, World};

use self::baked::{Baked, Subject};
use self::daylight::{Daylight, luminance};
use self::flashes::Flashes;
pub(crate) use self::mesh::Layer;
use self::mesh::shade;
use self::occluders::Occluders;
use self::shadows::Shadows;
use crate::art::Surface;
use crate::camera::{Frustum, Occlusion};
use crate::frame::FrameBuilder;
use crate::gpu::{Gpu, LitPipeline, Pipeline};
use crate::pass::ScenePass;
use crate::{Camera, Colour, SceneSwitches};

/// Models have this much more ambient light than the ground under them, as they have in the classic look.
const MODEL_GAIN: f32 = 1.15;
/// Farther from the camera than this, light changes in steps as a thing moves, for an eighth of the work.
const BLENDED_WITHIN: f32 = 160.0;
const HUMAN_HEIGHT: f32 = 22.0;
/// How far from a human its shadow is allowed for.
const MAX_SHADOW: f32 = 70.0;
/// How far a moving block shades a model.
const GROUP_SHADOW: f32 = 150.0;

/// What a mission says of its light, and the light itself while the look is modern.
#[derive(Default)]
pub(crate) struct Lighting {
    sun: Sun,
    fog: Fog,
    lamps: Vec<Lamp>,
    light: Option<Light>,
}

/// The map to light.
#[derive(Clone, Copy)]
pub(crate) struct Lot<'a> {
    pub(crate) blocks: &'a [Block],
    /// Whether they may have changed since the last frame.
    pub(crate) is_edited: bool,
    /// Whether the block of that number can move or vanish.
    pub(crate) moves: &'a dyn Fn(usize) -> bool,
    pub(crate) surfaces: &'a [Surface],
    /// The numbers of the blocks that cast their shadows but are not drawn, ascending.
    pub(crate) unseen: &'a [usize],
}

impl Lighting {
    pub(crate) fn follow(&mut self, sidecar: &Sidecar) {
        (self.sun, self.fog) = (sidecar.sun, sidecar.fog);
        self.lamps.clone_from(&sidecar.lamps);
    }

    pub(crate) fn switch_off(&mut self) {
        self.light = None;
    }

    pub(crate) fn tick(&mut self, world: &World) {
        self.light.iter_mut().for_each(|light| light.flashes.tick(world));
    }

    pub(crate) fn reset(&mut self) {
        self.light.iter_mut().for_each(|light| light.flashes = Flashes::default());
    }

    /// Catches up with the map, and bakes a little more or to the end. Says whether the still light has changed.
    pub(crate) fn refresh(
        &mut self,
        gpu: &mut Gpu,
        Lot { blocks, is_edited, moves, surfaces, unseen }: Lot,
        switches: SceneSwitches,
        to_the_end: bool,
    ) -> Result<bool, GraphicsError> {
        let daylight = Daylight::new(switches.sky, switches.dark, self.sun);
        let subject = Subject { blocks, moves, surfaces, daylight, lamps: &self.lamps };
        let kept = self.light.take().filter(|light| light.baked.is_of(subject));
        let is_new = kept.is_none();
        let light = self.light.insert(kept.map_or_else(|| Light::new(gpu, subject), Ok)?);
        light.fog = self.fog;
        if is_edited && !is_new {
            light.baked.edit(subject);
        }
        let is_refined = light.baked.refine(gpu, subject, to_the_end)?;
        light.baked.leave_out(gpu, unseen)?;
        Ok(is_refined || is_new)
    }

    /// The light, if there is any to show.
    pub(crate) fn light(&mut self) -> Option<&mut Light> {
        self.light.as_mut().filter(|light| light.baked.can_be_shown())
    }
}

pub(crate) struct Light {
    baked: Baked,
    shadows: Shadows,
    flashes: Flashes,
    occluders: Occluders,
    /// What walls hide in the picture that was last begun.
    pub(crate) occlusion: Occlusion,
    pub(crate) fog: Fog,
    eye: Vec3,
}

impl Light {
    fn new(gpu: &mut Gpu, subject: Subject) -> Result<Self, GraphicsError> {
        if gpu.graphics.reads_extra_textures() {
            // Compiled now, so that the first human to come into view does not stutter.
            for pipeline in LitPipeline::ALL {
                gpu.pipeline(Pipeline::Lit(pipeline));
            }
        }
        let (baked, shadows) = (Baked::new(gpu, subject)?, Shadows::new(gpu)?);
        Ok(Self {
            baked,
            shadows,
            flashes: Flashes::default(),
            occluders: Occluders::default(),
            occlusion: Occlusion::new(),
            fog: Fog::default(),
            eye: Vec3::ZERO,
        })
    }

    fn daylight(&self) -> &Daylight {
        &self.baked.shown.set.daylight
    }

    /// Whether there are shaders to light models with. Otherwise each has one colour.
    pub(crate) fn has_shaders(&self) -> bool {
        self.baked.shown.texture.is_some()
    }

    /// The frustum that also holds whatever casts a shadow into this one.
    pub(crate) fn with_casters(&self, frustum: Frustum) -> Frustum {
        let to_sun = self.daylight().to_sun;
        frustum.swept(to_sun * (HUMAN_HEIGHT / to_sun.y).min(MAX_SHADOW))
    }

    /// How far outside the view [`with_casters`](Self::with_casters) reaches.
    pub(crate) const CASTER_MARGIN: f32 = MAX_SHADOW;

    /// Begins a picture. Flashes are shown as at that blend, if at all. `place` says where a loose block is now.
    pub(crate) fn begin(
        &mut self,
        frame: &mut FrameBuilder,
        (camera, frustum): (Camera, Frustum),
        surfaces: &[Surface],
        flashes_at: Option<f32>,
        place: impl Fn(u32) -> Option<Affine3A>,
    ) {
        let frustum = self.with_casters(frustum);
        let Baked { shown, probes, loose, .. } = &mut self.baked;
        let (daylight, flashes) = (&shown.set.daylight, &mut self.flashes);
        self.eye = camera.position;
        self.shadows.aim(camera, daylight.to_sun);
        flashes.choose(flashes_at.map(|_| &shown.set.tracer), camera.position, flashes_at.unwrap_or(1.0));
        let probe = |point| probes.at(shown, point);
        loose.build(frame, frustum, surfaces, place, probe, |light, point, normal| {
            let facing = normal.dot(daylight.to_sun);
            let ambient =
                Vec3A::from_vec4(light) * (0.85 + 0.15 * normal.y + 0.1 * facing) + flashes.at(point);
            shade(ambient.extend(light.w * facing.max(0.0)), daylight.sun)
        });
    }

    /// Works out what walls hide from a camera with that aspect, if there is one.
    pub(crate) fn find_walls(
        &mut self,
        view: Option<(Camera, f32)>,
        surfaces: &[Surface],
        place: impl Fn(u32) -> Option<Affine3A>,
    ) {
        let Some((camera, aspect)) = view else { return self.occlusion.switch_off() };
        let Self { baked, occlusion, occluders, .. } = self;
        let frustum = Frustum::new(camera.view_projection(aspect));
        occlusion.aim(camera, aspect);
        baked.loose.occlude(occlusion, &frustum, surfaces, place);
        let view = (camera.position, frustum, camera.slope());
        occluders.fill(occlusion, view, (&baked.shown.set, &baked.left_out), surfaces);
    }

    /// What the shadow map covers, if anything can cast a shadow.
    pub(crate) fn shadow_map(&self) -> Option<Frustum> {
        let is_used = self.has_shaders() && self.daylight().sun != Vec3A::ZERO;
        is_used.then(|| Frustum::new(self.shadows.sun.view_projection(1.0)))
    }

    /// True only if no part of a box's shadow can be seen, whatever it falls on.
    pub(crate) fn hides_shadow(&self, bounds: (Vec3, Vec3), frustum: &Frustum) -> bool {
        let is_hidden = |part| !frustum.touches_box(part) || self.occlusion.hides(part);
        let (to_sun, lowest) = (self.daylight().to_sun, self.baked.shown.set.lowest);
        self.occlusion.is_on() && shadows::is_all_of_shadow(bounds, to_sun, (self.eye.y, lowest), is_hidden)
    }

    fn in_the_air(&self, point: Vec3) -> Vec4 {
        let Baked { shown, probes, .. } = &self.baked;
        if point.distance_squared(self.eye) < BLENDED_WITHIN * BLENDED_WITHIN {
            probes.at(shown, point)
        } else {
            probes.near(shown, point)
        }
    }

    /// The ambient light on a model at a point, and its share of the sun.
    pub(crate) fn on_model(&self, world: &World, point: Vec3) -> Vec4 {
        let mut light = self.in_the_air(point);
        // Probes know only the still blocks.
        if light.w > 0.0
            && !world.groups().is_empty()
            && let Some(hit) = world.map().cast_on(Layers::SIGHT, point, self.daylight().to_sun, GROUP_SHADOW)
            && world.group_of(hit.block).is_some_and(|group| group.is_visible())
        {
            light.w = 0.0;
        }
        let ambient = Vec3A::from_vec4(light) * MODEL_GAIN;
        let lacking = (self.daylight().least_on_models - luminance(ambient)).max(0.0);
        (ambient + lacking).extend(light.w)
    }

    /// One colour for the whole of a model that has `light`.
    pub(crate) fn model_colour(&self, light: Vec4, point: Vec3) -> Colour {
        let shade =
            shade(light * Vec3::ONE.extend(0.3) + self.flashes.at(point).extend(0.0), self.daylight().sun);
        Colour::rgb(shade.x, shade.y, shade.z)
    }

    /// What multiplies the colour of dust at a point.
    pub(crate) fn at(&self, point: Vec3) -> Colour {
        self.model_colour(self.in_the_air(point) * 1.2, point)
    }

    /// Darkens the ground under a box with this middle, which reaches `half` along each axis.
    pub(crate) fn ground(&mut self, map: &Map, frustum: &Frustum, middle: Vec3, half: Vec3A) {
        self.shadows.add_patch(map, (self.eye, frustum), middle, half);
    }

    /// Fills the shadow map, if it is wanted, with the loose blocks and with what `draw_models` draws.
    pub(crate) fn cast_shadows(
        &self,
        (gpu, frame): (&mut Gpu, &mut FrameBuilder),
        surfaces: &[Surface],
        is_wanted: bool,
        draw_models: impl FnOnce(&mut ScenePass),
    ) {
        let Some(lightmap) = &self.baked.shown.texture else { return };
        let is_wanted = is_wanted && self.daylight().sun != Vec3A::ZERO;
        for pipeline in [LitPipeline::Map, LitPipeline::MapWithHoles] {
            let pipeline = gpu.pipeline(Pipeline::Lit(pipeline));
            let set =
                gpu.graphics.set_extra_textures(pipeline, [lightmap.id, self.shadows.texture(is_wanted).id]);
            gpu.defer(set);
        }
        if is_wanted && let Some(mut pass) = self.shadows.open(gpu, frame, self.eye) {
            draw_models(&mut pass);
            self.baked.loose.cast_shadows(&mut pass, surfaces);
        }
    }

    /// Has what is drawn in a pass take this light, and its fog if there is fog.
    pub(crate) fn shine_on(&self, pass: &mut ScenePass) {
        let uniforms = pass.uniforms();
        self.fill(uniforms);
        if uniforms.fog[1] > 0.0 {
            let (start, end) = self.fog.depths();
            uniforms.fog = [start, 1.0 / (end - start)];
        }
    }

    /// Gives the shaders what `gpu/shaders/light.wgsl` says.
    fn fill(&self, uniforms: &mut Uniforms) {
        let (daylight, to_map) = (self.daylight(), self.shadows.sun.view_projection(1.0));
        let sun = [daylight.sun.extend(self.flashes.any().into()), daylight.to_sun.extend(0.0)];
        let rows = [(to_map.row(0) + Vec4::W) / 2.0, (Vec4::W - to_map.row(1)) / 2.0];
        for (place, value) in
            uniforms.extra.iter_mut().zip(sun.into_iter().chain(rows).chain(self.flashes.shown))
        {
            *place = value.into();
        }
    }

    pub(crate) fn draw_blocks(&self, pass: &mut ScenePass, surfaces: &[Surface], layer: Layer) {
        self.baked.shown.mesh.draw(pass, surfaces, layer, self.has_shaders());
        self.baked.loose.draw(pass, surfaces, layer);
    }

    pub(crate) fn draw_patches(&self, pass: &mut ScenePass) {
        self.shadows.draw_patches(pass);
    }

    pub(crate) fn draw_halos(&self, pass: &mut ScenePass) {
        halos::draw(pass, &self.baked.shown.set, &self.shadows.spot);
    }
}
