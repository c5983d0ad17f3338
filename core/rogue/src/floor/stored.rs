//! A floor in a run file, where it outlasts the generator that made it.

use glam::{Vec3, Vec3Swizzles};
use oxops_content::{PLAIN_TEXTURES, plain_faces};
use oxops_formats::bd1::{Block, TEXTURE_SLOTS};
use oxops_formats::pd1::{PLAYER_ID, Point, event, kind};
use oxops_sim::operators::{Plan, Zone};
use oxops_sim::record::Stored;
use oxops_sim::{World, record, variants};

use super::{Find, Floor, Item, SUPPLIES_ID};
use crate::ground::CELL;
use crate::{Colour, Ground, Look, Seed};

/// No hazard of version 1 reaches this far from its middle.
const MAX_HAZARD_WIDTH: f32 = 200.0;
/// The last texture of a floor that was stored with painted shadows. There is no such file.
const PAINTED_SHADOWS: &str = "shade.dds";

record! {
    Floor {
        0 seed: Seed,
        1 depth: u8,
        2 look: Look,
        3 start: Vec3,
        4 exit: Vec3,
        5 items: Vec<Item>,
        6 ground: Ground,
        7 blocks: Vec<Block>,
        8 points: Vec<Point>,
        9 hazards: Plan,
    } unchecked {
        10 textures: Vec<String>,
    } unstored { lamps, tables }
}

variants! {
    Look { 0 Bunker, 1 Manor, 2 Crypt, 3 City, 4 Bazaar, 5 Harbour, 6 Warehouse, 7 Canyon, 8 Pass, 9 Sanctum }
}

record!(Item { 0 find: Find, 1 place: Vec3 });
variants!(Find { 0 Crystal(0 colour: Colour), 1 Supplies, 2 Weapon(0 kind: u8) });

impl Floor {
    /// The floor on which to go on, given the one that today's generator makes. That one has its lamps, which
    /// are not stored, and so is taken if it plays the same.
    pub(crate) fn restored(mut self, fresh: &Self) -> Option<Self> {
        if self.checksum() == fresh.checksum() {
            return Some(fresh.clone());
        }
        if self.textures.pop_if(|name| name == PAINTED_SHADOWS).is_some() {
            let faces = self.blocks.iter_mut().flat_map(|block| &mut block.faces);
            faces
                .filter(|face| face.texture == self.textures.len() as i32)
                .for_each(|face| face.texture = -1);
        }
        let is_sound = (self.seed, self.depth) == (fresh.seed, fresh.depth)
            && self.ground.is_sound()
            && self.textures.len() <= TEXTURE_SLOTS
            && self.hazards.check().is_ok()
            && self.mission_files().is_ok();
        is_sound.then(|| Self { tables: fresh.tables.clone(), ..self })
    }

    /// Whether a world was made from it.
    pub(crate) fn is_scene_of(&self, world: &World) -> bool {
        let corners = world.map().blocks().iter().map(|block| block.corners().map(<[f32; 3]>::from));
        let place = |point: &Point| point.position;
        corners.eq(self.blocks.iter().map(|block| block.vertices))
            && world.points().iter().map(place).eq(self.points.iter().map(place))
    }

    /// As much of a floor as its world tells, for a run file that holds no more. It has plain walls, and no
    /// crystals.
    pub(crate) fn around(world: &World, fresh: &Self) -> Option<Self> {
        let place = |point: &Point| Vec3::from(point.position);
        let items = world.points().iter().filter_map(|point| {
            let find = match point.kind {
                kind::PICKUP => Find::Weapon(oxops_formats::pd1::byte(point.a)),
                kind::PROP if point.id == SUPPLIES_ID => Find::Supplies,
                _ => return None,
            };
            Some(Item { find, place: place(point) })
        });
        let (mut ground, hazards) = (Ground::of_map(world.map()), world.plan().cloned().unwrap_or_default());
        for (min, max) in hazards.zones.values().map(Zone::corners) {
            let reach = ((max - min).xz().max_element() / 2.0).min(MAX_HAZARD_WIDTH);
            ground.mark_hazard(ground.cell_at(min.midpoint(max).xz()), reach as i32 + CELL, false);
        }
        let blocks = world.map().blocks().iter();
        let floor = Self {
            start: world
                .points()
                .iter()
                .find(|point| (point.kind, point.id) == (kind::HUMAN, PLAYER_ID))
                .map(place)?,
            exit: world.points().iter().find(|point| point.kind == event::ARRIVAL).map(place)?,
            items: items.collect(),
            ground,
            lamps: Vec::new(),
            textures: PLAIN_TEXTURES.map(String::from).into(),
            blocks: blocks
                .map(|block| Block {
                    faces: plain_faces(block),
                    ..Block::new(block.corners().map(Vec3::into), 0)
                })
                .collect(),
            points: world.points().to_vec(),
            hazards,
            ..fresh.clone()
        };
        floor.restored(fresh)
    }
}
