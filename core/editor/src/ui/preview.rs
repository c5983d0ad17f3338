//! The mission as the game would draw it: a world that is never stepped, and its scene.

use oxops_content::Mission;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Dice, Setup, World};
use oxops_view::{Renderer, Scene, View};

use crate::document::Revision;
use crate::model::Editor;
use crate::points::Class;

/// Why there is nothing to draw.
pub(crate) type Failure = Box<dyn std::error::Error>;

pub(crate) struct Preview {
    world: World,
    scene: Scene,
    textures: Vec<Option<String>>,
    /// What the scene shows, and what the world was made from.
    shown: Revision,
    spawned: Revision,
}

fn spawn(mission: &Mission) -> Result<World, Failure> {
    /// Where no view reaches.
    const NOWHERE: [f32; 3] = [0.0, -500_000.0, 0.0];
    let mut scenario = mission.scenario();
    // All that is placed is shown, whatever OpenXOPS would leave out.
    scenario.large = true;
    // Every block is shown where it is edited.
    scenario.groups.clear();
    if !scenario.points.iter().any(|point| Class::of(point) == Class::Human) {
        scenario.points.push(Point::new(kind::HUMAN, 0, 0, 0).at(NOWHERE, 0.0));
    }
    Ok(World::new(&scenario, Setup { dice: Dice::Mid, ..Setup::default() })?)
}

impl Preview {
    pub(crate) fn new(renderer: &mut Renderer, editor: &Editor) -> Result<Self, Failure> {
        let (mission, revision) = (editor.mission(), editor.document().revision());
        let world = spawn(mission)?;
        let mut scene = Scene::load(renderer, mission, &world)?;
        scene.switches.fog = false;
        Ok(Self { world, scene, textures: mission.textures.clone(), shown: revision, spawned: revision })
    }

    /// Catches up with the edits. While only blocks are dragged, the world waits: it needs them just to
    /// stand props on.
    pub(crate) fn follow(&mut self, renderer: &mut Renderer, editor: &Editor) -> Result<(), Failure> {
        let (mission, revision) = (editor.mission(), editor.document().revision());
        if revision.layers != self.shown.layers || self.textures.len() != mission.textures.len() {
            *self = Self::new(renderer, editor)?;
        }
        let only_blocks = Revision { blocks: self.spawned.blocks, ..revision } == self.spawned;
        if revision != self.spawned && !(only_blocks && editor.is_dragging()) {
            self.spawned = revision;
            self.world = spawn(mission)?;
            self.scene.reset(&self.world);
        }
        if std::mem::replace(&mut self.shown, revision) != revision {
            self.scene.set_blocks(&mission.blocks.blocks);
            self.scene.crystals.clone_from(&mission.sidecar.crystals);
            self.scene.set_lighting(&mission.sidecar);
            (self.scene.switches.sky, self.scene.switches.dark) =
                (mission.description.sky, mission.description.dark);
            for (slot, (shown, wanted)) in self.textures.iter_mut().zip(&mission.textures).enumerate() {
                if shown != wanted {
                    self.scene.set_texture(renderer, slot, wanted.as_deref())?;
                    shown.clone_from(wanted);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn draw(&mut self, renderer: &mut Renderer, view: &View) {
        self.scene.draw(renderer, &self.world, view);
    }
}
