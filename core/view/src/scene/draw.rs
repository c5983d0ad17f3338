//! The order in which a scene goes into a frame.

use glam::{Vec2, Vec3};
use oxops_port::graphics::{Graphics, GraphicsError, Rect, Size, TargetDesc};
use oxops_port::pipelines::LineInstance;
use oxops_sim::World;

use super::backdrop::Backdrop;
use super::batch::Grain;
use super::blocks::Blocks;
use super::figures::{Figures, longest_reach};
use super::motion::{Motion, room_for};
use super::weight::{self, Weight};
use super::{Scene, crystals, cues, decals, sprites};
use crate::art::{self, Demand, Task};
use crate::camera::{Frustum, bounds_of};
use crate::frame::Destination;
use crate::gpu::LitInstance;
use crate::light::{Layer, Light, Lot};
use crate::pass::ScenePass;
use crate::{Area, Camera, Colour, Lens, Look, Renderer, Texture};
use crate::{Lines, SceneSwitches, Stroke, View, effects};

const WIREFRAME: Stroke = Stroke::pixels(1.0, Colour::rgb(0.0, 1.0, 0.0));
const WORLD_AXES_REACH: f32 = 100.0;
const RENDER_SCALES: (f32, f32) = (0.1, 4.0);
/// A body, legs, arms and a weapon.
const MODELS_TO_A_HUMAN: usize = 4;
/// Room is made ahead for no more models than this. No frame of a huge mission shows all that it has.
const MAX_RESERVED: usize = 1 << 15;

impl Scene {
    /// Draws the world over whatever the view's part of the frame holds.
    pub fn draw(&mut self, renderer: &mut Renderer, world: &World, view: &View) {
        let whole = Rect::from(renderer.size);
        let viewport = view.viewport.map_or(whole, |area| area.pixels_within(whole));
        if viewport.size.is_empty() {
            return;
        }
        renderer.has_scene = true;
        self.refresh(renderer, world);
        self.place_crystals(world, view.blend);
        let aspect = viewport.size.width as f32 / viewport.size.height as f32;
        self.look_round(renderer, world, view.camera, aspect);
        if let Some(weight) = &mut self.weight {
            let prepared =
                weight.prepare(&mut renderer.gpu, &self.art, world, (&self.nearby, &self.horizon), view);
            renderer.gpu.defer(prepared);
        }
        let frustum = Frustum::new(view.camera.view_projection(aspect));
        let has_lens = self.switches.look == Look::Modern
            && renderer.gpu.graphics.reads_extra_textures()
            && self.placed_crystals.iter().any(|crystal| crystals::is_seen(crystal, frustum));
        let Some(target) = renderer.scaled_target(has_lens) else {
            return self.draw_to(renderer, (Destination::window(viewport), None), aspect, world, view);
        };
        let copy = TargetDesc { size: target.size().at_level(1), layers: 1, samples: 1 };
        let copy = has_lens.then(|| renderer.behind_crystals.get(&mut renderer.gpu, copy)).flatten();
        let shrink = Area::from(target.size()).size() / Area::from(whole).size();
        let size = (Area::from(viewport).size() * shrink).round().max(Vec2::ONE);
        let part = Area::between(Vec2::ZERO, size).pixels_within(target.size().into());
        self.draw_to(
            renderer,
            (
                Destination { target: target.id, layer: 0, viewport: part },
                copy.map(|copy| [target.clone(), copy]),
            ),
            aspect,
            world,
            view,
        );
        let uv = Area::between(Vec2::ZERO, size / Area::from(target.size()).size());
        renderer.canvas().picture_part(&target, uv, viewport.into(), Colour::WHITE);
    }

    /// Catches up with the switches and the edits since the last frame, and makes room for this one.
    fn refresh(&mut self, renderer: &mut Renderer, world: &World) {
        self.switches.look = renderer.quality.look;
        let matched = self.match_look(&mut renderer.gpu, world);
        renderer.gpu.defer(matched);
        if std::mem::replace(&mut self.sky, self.switches.sky) != self.sky {
            let loaded = self.art.run(Task::Sky(self.sky), &mut renderer.loader(&self.layers));
            renderer.gpu.defer(loaded);
        }
        let refreshed = self.refresh_map(renderer, world, false);
        renderer.gpu.defer(refreshed);

        let bullets = room_for(world.bullets(), world);
        let things =
            world.weapons().slots() + world.props().slots() + room_for(world.grenades(), world) + bullets;
        let models = MODELS_TO_A_HUMAN * world.humans().slots()
            + things
            + self.weight.as_ref().map_or(0, |_| Weight::models(world));
        let (models, bullets) = (models.min(MAX_RESERVED), bullets.min(MAX_RESERVED));
        self.batch.reserve(models);
        self.lines.clear();
        let lines = bullets + world.task(0).map_or(0, |_| cues::MAX_SEGMENTS);
        self.lines.reserve(lines);
        // A model may be drawn again for its shadow and for the patch under it.
        let instances = 3 * models + self.effects.room();
        let bytes = instances * size_of::<LitInstance>() + lines * size_of::<LineInstance>();
        renderer.frame.reserve(bytes, effects::Decals::MAX_CORNERS);
    }

    /// Brings the blocks' meshes up to date, and bakes their light: a frame's share, or to the end.
    pub(super) fn refresh_map(
        &mut self,
        renderer: &mut Renderer,
        world: &World,
        to_the_end: bool,
    ) -> Result<(), GraphicsError> {
        self.switches.look = renderer.quality.look;
        let is_edited = self.blocks.refresh(&mut renderer.gpu, &self.art.surfaces, self.switches.dark)?;
        let mut has_changed =
            std::mem::replace(&mut self.surroundings, self.switches) != self.switches || is_edited;
        let is_first_view = self.lit_frame.replace(renderer.frame.number) != Some(renderer.frame.number);
        if self.switches.look == Look::Classic {
            self.lighting.switch_off();
        } else if is_first_view || has_changed || to_the_end {
            let moves = |block: usize| world.group_of(block as u32).is_some();
            let (blocks, surfaces, unseen) = (self.blocks.all(), &self.art.surfaces, &self.blocks.left_out());
            let lot = Lot { blocks, is_edited, moves: &moves, surfaces, unseen };
            has_changed |= self.lighting.refresh(&mut renderer.gpu, lot, self.switches, to_the_end)?;
        }
        if has_changed {
            self.glass.forget_surroundings();
        }
        Ok(())
    }

    fn place_crystals(&mut self, world: &World, blend: f32) {
        self.placed_crystals.clone_from(&self.crystals);
        let poses = world.crystals().iter().zip(&self.crystal_homes);
        for (number, (crystal, (now, home))) in self.placed_crystals.iter_mut().zip(poses).enumerate() {
            if let Some(pose) = self.motion.crystal(number, blend).filter(|_| now != home) {
                (crystal.position, crystal.yaw_deg) = (pose.position.into(), pose.angles[0].to_degrees());
            }
        }
    }

    /// Lists what may be in view, and loads whatever art that or a player's HUD lacks.
    fn look_round(&mut self, renderer: &mut Renderer, world: &World, camera: Camera, aspect: f32) {
        let margin = if self.switches.look == Look::Modern { Light::CASTER_MARGIN } else { 1.0 };
        let bounds = camera.bounds(aspect, longest_reach(&self.art, self.human_reach) + margin);
        self.motion.gather(world, bounds, &mut self.nearby);
        self.horizon.watch(renderer.frame.number, camera.position);

        let players = world.players().filter_map(|(player, _)| world.player_human(player));
        let demand = Demand::of_things(
            world,
            self.nearby.humans.of(world.humans()).map(|(_, human)| human).chain(players),
            self.nearby.pickups.of(world.weapons()).map(|(_, weapon)| weapon),
            self.nearby.props.of(world.props()).map(|(_, prop)| prop),
        );
        let loaded = self.meet_demand(renderer, world, &demand);
        renderer.gpu.defer(loaded);
    }

    /// `lens` is what [`Crystals::draw`](super::Crystals::draw) takes.
    fn draw_to(
        &mut self,
        renderer: &mut Renderer,
        (to, lens): (Destination, Option<[Texture; 2]>),
        aspect: f32,
        world: &World,
        view: &View,
    ) {
        let Renderer { gpu, frame, quality, .. } = renderer;
        let Self { art, blocks, switches, motion, human_reach, batch, lines, lighting, .. } = self;
        let frustum = Frustum::new(view.camera.view_projection(aspect));
        // Plans and elevations are easier to read without shadows.
        let is_lit = matches!(view.camera.lens, Lens::Perspective { .. }) && !switches.wireframe;
        let mut light = lighting.light().filter(|_| is_lit);
        let places = self.nearby.humans.of(world.humans()).map(|(_, human)| human.position);
        let in_view = places.filter(|&place| frustum.touches_sphere(place, *human_reach));
        let is_simplified = light.is_some() && switches.simpler_models;
        let grain = is_simplified.then(|| Grain::of(&view.camera, to.viewport.size.height, in_view));
        batch.grain = light.is_some().then_some(grain.unwrap_or_default());
        Figures {
            art,
            motion,
            nearby: &self.nearby,
            bodies: self.weight.as_ref().map(|weight| (&weight.bodies, &weight.puppet)),
            world,
            view,
            frustum: light.as_ref().map_or(frustum, |light| light.with_casters(frustum)),
            human_reach: *human_reach,
            grey: if light.is_some() { 1.0 } else { switches.grey() },
            has_shadows: light.is_some(),
            batch,
            axes: switches.model_axes.then_some(&mut *lines),
        }
        .gather();
        let place = |block| motion.block(world, block, view.blend);
        if let Some(light) = &mut light {
            light.begin(
                frame,
                (view.camera, frustum),
                &art.surfaces,
                switches.flashes.then_some(view.blend),
                place,
            );
            light.find_walls(switches.occlusion.then_some((view.camera, aspect)), &art.surfaces, place);
            batch.cull(light, (view.camera.position, frustum), quality.moving_shadows);
            batch.take_light(light, world, None);
            batch.ground(light, world.map(), frustum);
            light.cast_shadows((gpu, frame), &art.surfaces, quality.moving_shadows, |pass| {
                batch.cast_shadows(pass)
            });
        }

        let (light, background) = (light.as_deref(), Colour { a: 1.0, ..view.background });
        let backdrop = Backdrop { art, blocks, light, occlusion: None, switches: *switches, background };
        self.glass.prepare(gpu, &self.placed_crystals, (view.camera.position, frustum), |gpu, to, camera| {
            backdrop.draw(gpu, frame, to, camera);
        });
        let occlusion = light.map(|light| &light.occlusion);
        let mut pass = Backdrop { occlusion, ..backdrop }.draw(gpu, frame, to, view.camera);
        if let Some(weight) = &self.weight {
            decals::draw(&mut pass, light, &self.effects.decals, &weight.marks, view.blend);
        }
        light.into_iter().for_each(|light| light.draw_patches(&mut pass));
        batch.flush(&mut pass, light);
        let white = art.white.texture.id;
        self.glass.draw(&mut pass, white, lens.as_ref());
        if let Some(light) = light {
            light.draw_blocks(&mut pass, &art.surfaces, Layer::Clear);
            light.draw_halos(&mut pass);
        } else if !switches.wireframe {
            blocks.draw_grouped(&mut pass, &art.surfaces, place);
        }
        let hands = self.weight.as_ref().and_then(|it| it.viewmodel.pose(world, view, aspect, switches));
        // The hands have a flash, smoke and casings of their own.
        let shown = self.effects.sprites().filter(|sprite| {
            (switches.flashes || sprite.look != art::Look::Flash || sprite.is_streak)
                && hands.as_ref().is_none_or(|hands| sprite.owner != Some(hands.human))
        });
        self.sprites.draw(
            &mut pass,
            light,
            shown,
            art,
            view.blend,
            switches.model_axes.then_some(&mut *lines),
        );

        let muzzle = hands.as_ref().and_then(|hands| Some((hands.human, hands.muzzle()?)));
        add_lines(lines, &pass, world, (motion, blocks, *switches), view);
        if switches.tracers {
            sprites::add_tracers(lines, &pass, world, view.blend, muzzle);
        }
        for lines in [Some(&*lines), view.lines].into_iter().flatten() {
            lines.draw(&mut pass, &self.ribbon, white);
        }
        if let Some(hands) = &hands {
            weight::draw_hands(&mut pass, light, hands, (art, batch, &mut self.sprites), world, *switches);
        }
    }
}

fn add_lines(
    lines: &mut Lines,
    pass: &ScenePass,
    world: &World,
    (motion, blocks, switches): (&Motion, &Blocks, SceneSwitches),
    view: &View,
) {
    cues::add(lines, pass, world, motion, view);
    super::flags::add(lines, world, motion, view);
    if switches.wireframe {
        for corners in blocks.all().iter().map(|block| block.vertices.map(Vec3::from)) {
            if pass.frustum.touches_box(bounds_of(corners)) {
                lines.block(corners, WIREFRAME);
            }
        }
    }
    if switches.world_axes {
        for axis in Vec3::AXES {
            let stroke = Stroke::pixels(1.5, Colour::rgb(axis.x, axis.y, axis.z));
            lines.segment(-axis * WORLD_AXES_REACH, axis * WORLD_AXES_REACH, stroke);
        }
    }
}

impl Renderer {
    /// What the world is drawn into, unless that is the frame itself and may be.
    fn scaled_target(&mut self, is_needed: bool) -> Option<Texture> {
        let scale = self.quality.render_scale.clamp(RENDER_SCALES.0, RENDER_SCALES.1);
        let fit =
            |length: u32| ((length as f32 * scale).round() as u32).clamp(1, self.gpu.info.max_texture_size);
        let size = Size::new(fit(self.size.width), fit(self.size.height));
        let wanted = TargetDesc { size, layers: 1, samples: self.quality.samples };
        (is_needed || size != self.size).then(|| self.scaled.get(&mut self.gpu, wanted)).flatten()
    }
}
