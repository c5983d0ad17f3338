//! A floor as the files of a mission.

use std::sync::Arc;

use glam::Vec3;
use oxops_content::{Crystal, Lamp, Layers, Sidecar};
use oxops_formats::bd1::{self, BlockFile, TextureName};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::pd1::{self, PointFile};
use oxops_formats::text::Encoding;
use oxops_sim::Scenario;
use oxops_tables::Tables;

use super::{Find, Floor, Item, points};
use crate::{FLOORS, Look};

/// The name of the description among a floor's [`files`](Floor::files).
pub const MISSION_FILE: &str = "mission.mif";

/// The skies under which no lamp burns, and under which they burn brightest.
const FAIR_DAY: u8 = 1;
const NIGHT: u8 = 3;
const WRITABLE: &str = "a floor is finite, within the classic limits and named in ASCII";

impl Floor {
    /// What the simulation needs. Unlike that of the loaded [`files`](Self::files) it has no crystals, which
    /// no operator moves, and none of a user's own tables, so that a seed is the same for everybody.
    pub fn scenario(&self) -> Scenario {
        let tables = Tables::builtin().with_parsed_overrides(self.tables.clone());
        let mut scenario = Scenario::new(self.blocks.clone(), self.points.clone());
        scenario.tables = Arc::new(tables.expect("a floor's overrides are valid"));
        scenario.extra_collision = true;
        scenario.operators = self.hazards.clone();
        scenario
    }

    /// Every file of the mission by its path, with copies of the textures that `data` has.
    pub fn files(&self, data: &Layers) -> Vec<(String, Vec<u8>)> {
        let textures = self.textures.iter().filter_map(|name| {
            let bytes = data.read_or_warn(&format!("data/texture/{name}"))?;
            Some((format!("texture/{name}"), bytes))
        });
        self.mission_files().expect(WRITABLE).into_iter().chain(textures).collect()
    }

    /// The files that shape play: the description, the blocks, the points, the messages and the sidecar.
    pub(super) fn mission_files(&self) -> oxops_formats::Result<Vec<(String, Vec<u8>)>> {
        let mut blocks = BlockFile { blocks: self.blocks.clone(), ..BlockFile::default() };
        for (slot, name) in blocks.textures.iter_mut().zip(&self.textures) {
            *slot = TextureName::new(&format!("texture\\{name}"), Encoding::default())?;
        }
        let messages = if self.look == Look::Sanctum { &points::MESSAGES[..] } else { &[] };
        let files = [
            ("mif", mif::write(&self.description())),
            ("bd1", bd1::write(&blocks)),
            ("pd1", pd1::write(&PointFile { points: self.points.clone(), trailing: Vec::new() })),
            ("msg", msg::write(&MessageFile::new(messages.iter().copied()))),
            ("toml", Ok(self.sidecar().write().into_bytes())),
        ];
        files.into_iter().map(|(extension, bytes)| Ok((format!("mission.{extension}"), bytes?))).collect()
    }

    fn description(&self) -> MissionFile {
        let (title, depth) = (self.look.title(), self.depth);
        let mut file = MissionFile::new(&title, r".\addon\mission.bd1", r".\addon\mission.pd1");
        file.long_name = format!("Floor {depth}: {title}");
        (file.sky, file.dark) = self.look.weather();
        file.extra_collision = true;
        let task = if depth < FLOORS { "Find the hatch" } else { "Destroy the Warden, then find the hatch" };
        file.briefing = format!("Floor {depth} of the run {}.\n\n{task}\nunder the green gantry.", self.seed);
        file
    }

    fn sidecar(&self) -> Sidecar {
        let mut sidecar = Sidecar::default();
        sidecar.tables = self.tables.clone();
        sidecar.crystals = self.items.iter().filter_map(Item::crystal).chain([self.beacon()]).collect();
        let sky = self.look.weather().0;
        let lamp =
            |&at: &Vec3| Lamp { strength: if sky == NIGHT { 2.0 } else { 1.0 }, ..Lamp::new(at.into()) };
        sidecar.lamps = self.lamps.iter().filter(|_| sky != FAIR_DAY).map(lamp).collect();
        let plan = self.hazards.clone();
        (sidecar.zones, sidecar.operators, sidecar.tasks) = (plan.zones, plan.operators, plan.tasks);
        sidecar
    }

    /// The glass that hangs over the exit.
    pub fn beacon(&self) -> Crystal {
        glass(self.exit + Vec3::Y * 29.0, [7.0, 12.0, 7.0], [0.2, 1.0, 0.75])
    }
}

impl Item {
    /// How it is drawn, if it is a crystal.
    pub fn crystal(&self) -> Option<Crystal> {
        let Find::Crystal(colour) = self.find else { return None };
        Some(glass(self.place + Vec3::Y * 9.0, [5.0, 9.0, 5.0], colour.tint()))
    }
}

fn glass(middle: Vec3, size: [f32; 3], tint: [f32; 3]) -> Crystal {
    let mut crystal = Crystal::new(middle.into(), size);
    (crystal.tint, crystal.absorption, crystal.refractive_index, crystal.yaw_deg) = (tint, 0.45, 1.9, 30.0);
    crystal
}
