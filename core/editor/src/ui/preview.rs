//! The mission as the game would draw it: a world that is never stepped, and its scene.

use std::sync::Arc;

use glam::Vec3;
use oxops_content::Fog;
use oxops_sim::World;
use oxops_tables::Tables;
use oxops_view::{Look, Quality, Renderer, Scene, View};

use crate::blocks;
use crate::document::{Document, Item, Revision};
use crate::extras::Extra;
use crate::ids::Class;
use crate::model::{Editor, Page};
use crate::still::{Failure, NOWHERE, world_of};

/// The picture of the mission that is being edited.
pub struct Preview {
    world: World,
    scene: Scene,
    look: Look,
    textures: Vec<Option<String>>,
    tables: Arc<Tables>,
    /// The revisions of the mission and of its visibility that the scene shows.
    shown: Option<(Revision, u64)>,
    /// Those that the world was made from, and whether it has the whole map.
    spawned: Option<(Revision, u64, bool)>,
}

/// The humans, weapons and props that are shown. Only light needs the whole map, which takes long to index:
/// without it the world has just the blocks that props are stood on.
fn spawn(document: &Document, has_whole_map: bool) -> Result<World, Failure> {
    let mut scenario = document.mission().scenario();
    // Every block is shown where it is edited.
    scenario.groups.clear();
    for (index, point) in scenario.points.iter_mut().enumerate() {
        if document.is_hidden(Item::Point(index)) || !document.is_in_slice(Item::Point(index)) {
            point.position = NOWHERE;
        }
    }
    if !has_whole_map {
        let props = scenario.points.iter().filter(|point| Class::of(point) == Class::Prop);
        let mut props: Vec<_> = props.map(|prop| Vec3::from(prop.position)).collect();
        props.sort_by(|one, other| one.x.total_cmp(&other.x));
        scenario.blocks.retain(|block| {
            let Some(bounds) = (!props.is_empty()).then(|| blocks::bounds(block)) else { return false };
            let beyond = props[props.partition_point(|prop| prop.x < bounds.min.x)..].iter();
            let mut abreast = beyond.take_while(|prop| prop.x <= bounds.max.x);
            abreast.any(|prop| (bounds.min.z..=bounds.max.z).contains(&prop.z))
        });
    }
    world_of(scenario)
}

/// Draws in another look than the player has chosen for the game.
fn in_look<T>(renderer: &mut Renderer, look: Look, work: impl FnOnce(&mut Renderer) -> T) -> T {
    let quality = renderer.quality();
    renderer.set_quality(Quality { look, ..quality });
    let result = work(renderer);
    renderer.set_quality(quality);
    result
}

impl Preview {
    /// Loads the mission's art.
    pub fn new(renderer: &mut Renderer, editor: &Editor) -> Result<Self, Failure> {
        let (mission, world, look) = (editor.mission(), spawn(editor.document(), false)?, Look::Classic);
        let scene = in_look(renderer, look, |renderer| Scene::load(renderer, mission, &world))?;
        let (textures, tables) = (mission.textures.clone(), Arc::clone(&mission.tables));
        let mut preview = Self { world, scene, look, textures, tables, shown: None, spawned: None };
        preview.follow(renderer, editor)?;
        Ok(preview)
    }

    /// Catches up with the edits and the slice, and rebuilds the meshes that they change.
    pub fn follow(&mut self, renderer: &mut Renderer, editor: &Editor) -> Result<(), Failure> {
        let (document, mission, is_lit) = (editor.document(), editor.mission(), editor.seeing.is_lit);
        let (revision, visibility) = (document.revision(), document.visibility_revision());
        if self.shown.is_some_and(|(shown, _)| shown.layers != revision.layers)
            || self.textures.len() != mission.textures.len()
            || !Arc::ptr_eq(&self.tables, &mission.tables)
        {
            *self = Self::new(renderer, editor)?;
        }
        self.look = if is_lit { Look::Modern } else { Look::Classic };
        // The sky's own fog would hide all of a map that is seen from afar.
        self.scene.switches.fog = is_lit && mission.sidecar.fog != Fog::default();
        // The sky has a painted ground, which would pass for one that can be walked on.
        let shows_sky = is_lit || editor.page == Page::Mission;
        self.scene.switches.sky = if shows_sky { mission.description.sky } else { 0 };
        let before = self.shown.replace((revision, visibility));
        if before != self.shown {
            if before.is_none_or(|(before, _)| before.blocks != revision.blocks) {
                self.scene.set_blocks(document.blocks());
            }
            self.scene.set_cutaway(document.cutaway());
            self.follow_surroundings(renderer, document)?;
        }
        // While only blocks are dragged, the world waits.
        let blocks = self.spawned.filter(|_| editor.is_dragging()).map_or(revision.blocks, |it| it.0.blocks);
        let wanted = Some((Revision { blocks, ..revision }, visibility, is_lit));
        if std::mem::replace(&mut self.spawned, wanted) != wanted {
            self.world = spawn(document, is_lit)?;
            self.scene.reset_things(&self.world);
        }
        // Light is baked a little in each frame that is drawn.
        if !is_lit {
            in_look(renderer, self.look, |renderer| self.scene.settle(renderer, &self.world))?;
        }
        Ok(())
    }

    fn follow_surroundings(&mut self, renderer: &mut Renderer, document: &Document) -> Result<(), Failure> {
        let (scene, mission) = (&mut self.scene, document.mission());
        scene.crystals.clone_from(&mission.sidecar.crystals);
        for (number, crystal) in scene.crystals.iter_mut().enumerate() {
            let item = Item::Extra(Extra::Crystal(number));
            if document.is_hidden(item) || !document.is_in_slice(item) {
                (crystal.position, crystal.size) = (NOWHERE, [1.0; 3]);
            }
        }
        scene.set_lighting(&mission.sidecar);
        scene.switches.dark = mission.description.dark;
        for (slot, (shown, wanted)) in self.textures.iter_mut().zip(&mission.textures).enumerate() {
            if shown != wanted {
                scene.set_texture(renderer, slot, wanted.as_deref())?;
                shown.clone_from(wanted);
            }
        }
        Ok(())
    }

    pub(crate) fn draw(&mut self, renderer: &mut Renderer, view: &View) {
        in_look(renderer, self.look, |renderer| self.scene.draw(renderer, &self.world, view));
    }
}
