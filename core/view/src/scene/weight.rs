//! What the modern look adds to a fight: ragdolls, decals, and the player's own hands.

use oxops_port::graphics::{Clear, GraphicsError};
use oxops_sim::World;

use super::batch::{Batch, Grain};
use super::figures::worn_skin;
use super::motion::Motion;
use super::nearby::Nearby;
use super::sprites::Sprites;
use crate::art::{Art, Skin, Use};
use crate::camera::Horizon;
use crate::effects::marks;
use crate::gpu::Gpu;
use crate::light::Light;
use crate::pass::ScenePass;
use crate::ragdoll::{Bodies, Puppet};
use crate::viewmodel::{Posed, Viewmodel};
use crate::{Colour, SceneSwitches, View};

pub(super) struct Weight {
    pub(super) bodies: Bodies,
    pub(super) puppet: Puppet,
    pub(super) viewmodel: Viewmodel,
    /// The pictures of decals.
    pub(super) marks: Skin,
}

impl Weight {
    pub(super) fn new(gpu: &mut Gpu, art: &Art, world: &World) -> Result<Self, GraphicsError> {
        Ok(Self {
            bodies: Bodies::default(),
            puppet: Puppet::new(gpu, art, world.tables())?,
            viewmodel: Viewmodel::new(gpu, art)?,
            marks: Skin::alone(gpu, marks::picture(), Use::World)?,
        })
    }

    /// The most models that it adds to a frame.
    pub(super) fn models(world: &World) -> usize {
        Puppet::PIECES * world.humans().slots() + Viewmodel::MODELS
    }

    pub(super) fn tick(&mut self, world: &World, motion: &Motion, horizon: &Horizon) {
        self.bodies.tick(world, horizon, |human| motion.humans.stride(human));
        self.viewmodel.tick(world, |human| motion.humans.stride(human));
    }

    /// Forgets the past, for a world that did not come by ticks.
    pub(super) fn forget(&mut self) {
        self.bodies.forget();
        self.viewmodel.forget();
    }

    /// Catches up with what has come into view or been loaded.
    pub(super) fn prepare(
        &mut self,
        gpu: &mut Gpu,
        art: &Art,
        world: &World,
        (nearby, horizon): (&Nearby, &Horizon),
        view: &View,
    ) -> Result<(), GraphicsError> {
        self.bodies.catch_up(world, horizon, nearby.humans.of(world.humans()));
        self.viewmodel.prepare(gpu, art, world.tables(), view)
    }
}

/// Draws the player's hands over all that a pass holds.
pub(super) fn draw_hands(
    pass: &mut ScenePass,
    light: Option<&Light>,
    hands: &Posed,
    (art, batch, sprites): (&Art, &mut Batch, &mut Sprites),
    world: &World,
    switches: SceneSwitches,
) {
    let size = pass.viewport().size;
    let mut pass = pass.through(hands.view_projection(size.width as f32 / size.height as f32));
    pass.open(Clear::DEPTH, Colour::BLACK);
    let skin = worn_skin(art, world, hands.human.slot());
    let grey = if light.is_some() { 1.0 } else { switches.grey() };
    batch.grain = light.map(|_| Grain::default());
    hands.models(art, skin, |shape, skin, placement| batch.push(shape, skin, placement, grey));
    if let Some(light) = light {
        light.shine_on(&mut pass);
        batch.take_light(light, world, Some(pass.camera.position));
    }
    batch.flush(&mut pass, light);
    sprites.draw_squares(&mut pass, light, art, hands.sprites(switches.flashes));
}
