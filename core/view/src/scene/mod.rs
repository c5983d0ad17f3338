//! The three-dimensional picture of one mission.

mod backdrop;
mod batch;
mod blocks;
mod crystals;
mod cues;
mod cutaway;
mod decals;
mod draw;
mod figures;
mod flags;
mod motion;
mod nearby;
mod sprites;
mod weight;

use glam::Vec3;
use oxops_content::{Crystal, Layers, Mission, Sidecar};
use oxops_formats::bd1::Block;
use oxops_port::graphics::GraphicsError;
use oxops_sim::operators::{CrystalBox, Thing};
use oxops_sim::{GameEvent, World};

use self::batch::Batch;
use self::blocks::Blocks;
use self::crystals::Crystals;
pub use self::cutaway::Cutaway;
use self::motion::Motion;
use self::nearby::Nearby;
use self::sprites::Sprites;
use self::weight::Weight;
use crate::art::{Art, Demand, Task, plan};
use crate::camera::Horizon;
use crate::effects::Effects;
use crate::gpu::{Gpu, Mesh, Pipeline};
use crate::light::Lighting;
use crate::lines::{self, Lines};
use crate::{Look, Renderer, SceneSwitches, Surfaces};

/// Makes what the look needs of the models that are loaded.
fn add_detail(art: &Art, renderer: &mut Renderer) -> Result<(), GraphicsError> {
    if renderer.quality.look == Look::Modern { art.add_detail(&mut renderer.gpu) } else { Ok(()) }
}

/// Loads a [`Scene`] a few files at a time, so that frames can show the progress in between.
pub struct SceneLoader {
    art: Art,
    tasks: std::vec::IntoIter<Task>,
    total: usize,
    waiting: Vec<Task>,
    layers: Layers,
    blocks: Blocks,
    crystals: Vec<Crystal>,
    switches: SceneSwitches,
    surfaces: Surfaces,
    lighting: Lighting,
}

impl SceneLoader {
    /// Lists what the mission needs, and reads nothing yet.
    pub fn new(renderer: &mut Renderer, mission: &Mission) -> Result<Self, GraphicsError> {
        let (mut waiting, mut blocks) = (plan(mission), Blocks::default());
        let tasks = Demand::of_points(mission).take_from(&mut waiting);
        blocks.replace(&mission.blocks.blocks);
        let mut lighting = Lighting::default();
        lighting.follow(&mission.sidecar);
        Ok(Self {
            lighting,
            art: Art::new(&mut renderer.gpu)?,
            total: tasks.len(),
            waiting,
            tasks: tasks.into_iter(),
            layers: mission.layers.clone(),
            blocks,
            surfaces: Surfaces::new(mission),
            crystals: mission.sidecar.crystals.clone(),
            switches: SceneSwitches::new(
                renderer.quality.look,
                mission.description.sky,
                mission.description.dark,
            ),
        })
    }

    /// Loads a little more, and says whether anything is left.
    pub fn step(&mut self, renderer: &mut Renderer) -> Result<bool, GraphicsError> {
        if let Some(task) = self.tasks.next() {
            self.art.run(task, &mut renderer.loader(&self.layers))?;
            add_detail(&self.art, renderer)?;
        }
        Ok(self.tasks.len() > 0)
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.tasks.len() as f32 / self.total as f32
    }

    /// Loads whatever is left, and frees what only scenes that are gone have used.
    pub fn finish(mut self, renderer: &mut Renderer, world: &World) -> Result<Scene, GraphicsError> {
        while self.step(renderer)? {}
        let Self { art, waiting, layers, blocks, crystals, switches, surfaces, lighting, .. } = self;
        let (gpu, effects) = (&mut renderer.gpu, Effects::new(world, switches.look, surfaces));
        // Compiled now, so that the first shot of a fight does not stutter.
        for pipeline in [Pipeline::World, Pipeline::Model, Pipeline::Sprite, Pipeline::Line] {
            gpu.pipeline(pipeline);
        }
        let mut scene = Scene {
            switches,
            crystal_homes: crystals.iter().map(Into::into).collect(),
            placed_crystals: Vec::new(),
            crystals,
            sky: switches.sky,
            surroundings: switches,
            human_reach: figures::human_reach(&art, world),
            art,
            waiting,
            nearby: Nearby::default(),
            horizon: Horizon::default(),
            layers,
            blocks,
            lighting,
            lit_frame: None,
            motion: Motion::new(world),
            batch: Batch::default(),
            sprites: Sprites::new(gpu, effects.room())?,
            effects,
            weight: None,
            glass: Crystals::new(gpu)?,
            lines: Lines::new(),
            ribbon: lines::ribbon(gpu)?,
        };
        scene.match_blocks(world);
        scene.refresh_map(renderer, world, false)?;
        scene.meet_demand(renderer, world, &Demand::of_world(world))?;
        if world.is_classic() {
            figures::drop_surplus_skins(&mut scene.art, world);
        }
        scene.match_look(&mut renderer.gpu, world)?;
        renderer.store.sweep();
        Ok(scene)
    }
}

/// One mission's models, pictures and effects. It belongs to the [`Renderer`] that loaded it.
pub struct Scene {
    /// Its look.
    pub switches: SceneSwitches,
    /// The boxes of glass; at first those of the mission's sidecar.
    pub crystals: Vec<Crystal>,
    /// Where the mission put its crystals. One that the world has elsewhere was moved by an operator.
    crystal_homes: Vec<CrystalBox>,
    /// The crystals as they are drawn in this frame.
    placed_crystals: Vec<Crystal>,
    pub(crate) art: Art,
    /// What is not loaded, because nothing has needed it yet.
    waiting: Vec<Task>,
    nearby: Nearby,
    horizon: Horizon,
    /// The sky that `art` holds.
    sky: u8,
    /// The switches with which the crystals' surroundings were drawn.
    surroundings: SceneSwitches,
    human_reach: f32,
    layers: Layers,
    blocks: Blocks,
    lighting: Lighting,
    /// The last frame that had its share of the baking.
    lit_frame: Option<u64>,
    motion: Motion,
    effects: Effects,
    /// Absent in the classic look.
    weight: Option<Weight>,
    batch: Batch,
    sprites: Sprites,
    glass: Crystals,
    /// Tracers, the cues of operators and the console's aids.
    lines: Lines,
    ribbon: Mesh,
}

impl Scene {
    /// Loads a mission's art in one go. A file that is missing gets a stand-in and one warning, so only the
    /// graphics device can make this fail. Files that the last scene used too are not decoded again.
    pub fn load(renderer: &mut Renderer, mission: &Mission, world: &World) -> Result<Self, GraphicsError> {
        SceneLoader::new(renderer, mission)?.finish(renderer, world)
    }

    /// Takes note of the tick that the world has just run. Call it after every step, drawn or not.
    pub fn tick(&mut self, world: &World) {
        self.motion.record(world, &self.horizon);
        self.lighting.tick(world);
        self.effects.horizon = self.horizon;
        self.effects.tick(world, self.switches.blood, |human| self.motion.humans.stride(human));
        self.weight.iter_mut().for_each(|weight| weight.tick(world, &self.motion, &self.horizon));
        if world.game_events().iter().any(|event| matches!(event, GameEvent::BlockChanged { .. })) {
            self.match_blocks(world);
        }
    }

    /// Starts afresh with a world of the same mission that did not come by ticks: a restart or a loaded save.
    pub fn reset(&mut self, world: &World) {
        self.reset_things(world);
        self.match_blocks(world);
    }

    /// The same, but the blocks stay as they are shown, whichever the world has.
    pub fn reset_things(&mut self, world: &World) {
        (self.motion, self.horizon) = (Motion::new(world), Horizon::default());
        self.effects.reset(world, self.switches.look);
        self.weight.iter_mut().for_each(Weight::forget);
        self.lighting.reset();
    }

    /// What its map is made of.
    pub fn surfaces(&self) -> &Surfaces {
        &self.effects.surfaces
    }

    /// How far a thing moved in the last tick.
    pub(crate) fn stride_of(&self, thing: Thing) -> Vec3 {
        self.motion.stride(thing)
    }

    /// Makes or drops what only the modern look has.
    fn match_look(&mut self, gpu: &mut Gpu, world: &World) -> Result<(), GraphicsError> {
        let is_modern = self.switches.look == Look::Modern;
        if self.weight.is_some() != is_modern {
            self.weight = is_modern.then(|| Weight::new(gpu, &self.art, world)).transpose()?;
            self.effects.reset(world, self.switches.look);
            self.sprites = Sprites::new(gpu, self.effects.room())?;
        }
        Ok(())
    }

    fn meet_demand(
        &mut self,
        renderer: &mut Renderer,
        world: &World,
        demand: &Demand,
    ) -> Result<(), GraphicsError> {
        for task in demand.take_from(&mut self.waiting) {
            self.art.run(task, &mut renderer.loader(&self.layers))?;
            self.human_reach = figures::human_reach(&self.art, world);
        }
        add_detail(&self.art, renderer)
    }

    fn match_blocks(&mut self, world: &World) {
        let blocks = world.map().blocks();
        self.blocks.truncate(blocks.len());
        for (number, block) in blocks.iter().enumerate() {
            self.blocks.reshape(number, block.corners());
        }
        let mut grouped: Vec<_> = world.groups().iter().flat_map(|group| group.blocks()).collect();
        grouped.sort_unstable();
        self.blocks.set_grouped(grouped);
    }

    /// Finishes the light of the modern look now. Frames otherwise refine it a little at a time.
    pub fn settle(&mut self, renderer: &mut Renderer, world: &World) -> Result<(), GraphicsError> {
        self.refresh_map(renderer, world, true)
    }

    /// Takes the sun, the fog and the lamps of an edited sidecar.
    pub fn set_lighting(&mut self, sidecar: &Sidecar) {
        self.lighting.follow(sidecar);
    }

    /// Shows other blocks than the world's, as an editor does. Only the meshes of those that differ are rebuilt.
    pub fn set_blocks(&mut self, blocks: &[Block]) {
        self.blocks.replace(blocks);
    }

    /// Leaves a part of the map out of the picture. Only the meshes that this changes are rebuilt.
    pub fn set_cutaway(&mut self, cutaway: Cutaway) {
        self.blocks.set_cutaway(cutaway);
    }

    /// Dresses one of the map's texture slots in another picture, or in none.
    pub fn set_texture(
        &mut self,
        renderer: &mut Renderer,
        slot: usize,
        path: Option<&str>,
    ) -> Result<(), GraphicsError> {
        if slot < self.art.surfaces.len() {
            self.art.surfaces[slot] = self.art.surface(&mut renderer.loader(&self.layers), path)?;
            self.blocks.rebuild_all();
        }
        Ok(())
    }
}
