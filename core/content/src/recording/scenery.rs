//! What a recording carries of its mission besides the world: enough to draw it without the mission's files.

use glam::Vec3;
use oxops_formats::bd1::{Block, BlockFile, Face, MAX_TEXTURES, TEXTURE_SLOTS, TextureName};
use oxops_formats::mif::MissionFile;
use oxops_formats::msg::MessageFile;
use oxops_formats::pd1::PointFile;
use oxops_formats::prop_file::PropFile;
use oxops_sim::record::{Malformed, decode};
use oxops_sim::{World, record};

use crate::mission::stand_ins;
use crate::{Crystal, Fog, Lamp, Library, Mission, Sidecar, Source, Sun, limits, path, script};

/// The faces of the largest map fit.
const MAX_MEMORY: usize = 16 << 20;

/// Pictures, models and sounds are only named, by paths within the game's folders.
#[derive(Debug, Default)]
pub(super) struct Scenery {
    pub(super) short_name: String,
    /// The name of the game mode.
    pub(super) mode: Option<String>,
    long_name: String,
    sky: u8,
    dark: bool,
    extra_collision: bool,
    /// For each of the world's blocks.
    faces: Vec<[Face; 6]>,
    textures: Vec<Option<String>>,
    messages: Vec<String>,
    prop: Option<Prop>,
    crystals: Vec<Crystal>,
    sun: Sun,
    fog: Fog,
    lamps: Vec<Lamp>,
}

#[derive(Debug)]
struct Prop {
    model: String,
    texture: String,
    sound: String,
    size: u8,
    hp: u8,
    bounce: u8,
}

record! {
    Scenery {} unchecked {
        0 short_name: String,
        1 long_name: String,
        2 sky: u8,
        3 dark: bool,
        4 extra_collision: bool,
        5 faces: Vec<[Face; 6]>,
        6 textures: Vec<Option<String>>,
        7 messages: Vec<String>,
        8 prop: Option<Prop>,
        9 crystals: Vec<Crystal>,
        20 sun: Sun,
        21 fog: Fog,
        22 lamps: Vec<Lamp>,
        25 mode: Option<String>,
    }
}

record!(Prop {} unchecked { 0 model: String, 1 texture: String, 2 sound: String, 3 size: u8, 4 hp: u8, 5 bounce: u8 });

record! {
    Crystal {} unchecked {
        0 position: [f32; 3],
        1 size: [f32; 3],
        2 yaw_deg: f32,
        3 tint: [f32; 3],
        4 absorption: f32,
        5 refractive_index: f32,
        6 bounces: u32,
    }
}

record! {
    Sun {} unchecked {
        0 yaw_deg: Option<f32>,
        1 pitch_deg: Option<f32>,
        2 colour: Option<[f32; 3]>,
        3 strength: Option<f32>,
    }
}

record!(Fog {} unchecked { 0 colour: Option<[f32; 3]>, 1 start: Option<f32>, 2 end: Option<f32> });
record!(Lamp {} unchecked { 0 position: [f32; 3], 1 colour: [f32; 3], 2 reach: f32, 3 strength: f32 });

impl Scenery {
    pub(super) fn of(mission: &Mission) -> Self {
        let description = &mission.description;
        let portable = |text: &str| {
            let mut text = text.to_owned();
            mission.layers.make_portable(&mut text);
            path::tidy(&text)
        };
        Self {
            short_name: description.short_name.clone(),
            mode: mission.mode_name().map(str::to_owned),
            long_name: description.long_name.clone(),
            sky: description.sky,
            dark: description.dark,
            extra_collision: description.extra_collision,
            faces: mission.blocks.blocks.iter().map(|block| block.faces).collect(),
            textures: mission.textures.iter().map(|path| path.as_deref().map(portable)).collect(),
            messages: mission.messages.clone(),
            prop: mission.prop.as_ref().map(|file| Prop {
                model: portable(&file.model),
                texture: portable(&file.texture),
                sound: portable(&file.sound),
                size: file.size,
                hp: file.hp,
                bounce: file.bounce,
            }),
            crystals: mission.sidecar.crystals.clone(),
            sun: mission.sidecar.sun,
            fog: mission.sidecar.fog,
            lamps: mission.sidecar.lamps.clone(),
        }
    }

    /// For a world whose own scenery is not known. `source` is its mission as that is now, perhaps on another map.
    pub(super) fn guessed(world: &World, source: Option<&Mission>) -> Self {
        let known = source.map_or_else(|| Self { sky: 1, ..Self::default() }, Self::of);
        if source.is_some_and(|source| source.has_map_of(world)) {
            return known;
        }
        Self {
            faces: world.map().blocks().iter().map(stand_ins::plain_faces).collect(),
            textures: stand_ins::PLAIN_TEXTURES.map(|name| Some(format!("data/texture/{name}"))).into(),
            ..known
        }
    }

    /// Reads untrusted bytes, and holds them to the limits of a mission's own files.
    pub(super) fn read(bytes: &[u8]) -> Result<Self, Malformed> {
        let scenery: Self = decode(bytes, MAX_MEMORY)?;
        let of_prop = scenery.prop.iter().flat_map(|prop| [&prop.model, &prop.texture, &prop.sound]);
        let texts = [&scenery.short_name, &scenery.long_name].into_iter().chain(&scenery.messages);
        let longest = texts.chain(scenery.textures.iter().flatten()).chain(of_prop).map(String::len).max();
        // A byte of a classic encoding can come to three in UTF-8.
        let is_sound = longest.unwrap_or(0) as u64 <= 3 * limits::TEXT_BYTES
            && scenery.textures.len() <= MAX_TEXTURES
            && scenery.crystals.len() <= Sidecar::MAX_CRYSTALS
            && scenery.lamps.len() <= Lamp::MAX_COUNT
            && Sidecar::read("", scenery.sidecar().write().as_bytes()).is_ok();
        if is_sound { Ok(scenery) } else { Err(Malformed("its scenery is not valid")) }
    }

    fn sidecar(&self) -> Sidecar {
        let mut sidecar = Sidecar::default();
        sidecar.crystals.clone_from(&self.crystals);
        (sidecar.sun, sidecar.fog, sidecar.lamps) = (self.sun, self.fog, self.lamps.clone());
        sidecar
    }

    /// The mission that `world` is of. Its art is that of `source` or of the library, or else a stand-in.
    pub(super) fn into_mission(self, world: &World, library: &Library, source: Option<&Mission>) -> Mission {
        let (mut sidecar, plan) = (self.sidecar(), world.plan().cloned().unwrap_or_default());
        (sidecar.zones, sidecar.operators, sidecar.tasks) = (plan.zones, plan.operators, plan.tasks);
        sidecar.large = !world.is_classic();
        (sidecar.crouch, sidecar.keep_rounds) = (world.allows_crouching(), world.keeps_rounds());
        sidecar.groups = world.groups().iter().map(|it| (it.name().to_owned(), it.plan().clone())).collect();

        let faces = self.faces.into_iter().chain(std::iter::repeat([Face::new(0); 6]));
        let blocks = world.map().blocks().iter().zip(faces).map(|(block, faces)| {
            let corners = Some(*block.corners()).filter(|corners| corners.iter().all(|it| it.is_finite()));
            Block { faces, ..Block::new(corners.unwrap_or([Vec3::ZERO; 8]).map(Vec3::into), 0) }
        });

        let mut description = MissionFile::new(&self.short_name, "", "");
        (description.long_name, description.extra_collision) = (self.long_name, self.extra_collision);
        (description.sky, description.dark) = (self.sky, self.dark);
        let mut messages = MessageFile::default().messages();
        messages.iter_mut().zip(self.messages).for_each(|(place, message)| *place = message);

        let mut textures = self.textures;
        textures.resize(textures.len().max(TEXTURE_SLOTS), None);
        let names = vec![TextureName::default(); textures.len()];
        let mut mission = Mission {
            id: source.map(|source| source.id.clone()).unwrap_or_default(),
            source: source.map_or(Source::Addon, |source| source.source),
            description,
            blocks: BlockFile { textures: names, blocks: blocks.collect(), trailing: Vec::new() },
            points: PointFile { points: world.points().to_vec(), trailing: Vec::new() },
            textures,
            messages,
            prop: self.prop.map(|Prop { model, texture, sound, size, hp, bounce }| PropFile {
                model,
                texture,
                size,
                hp,
                sound,
                bounce,
                ..PropFile::default()
            }),
            sidecar,
            script: world.script().map(script::runnable),
            mode: script::mode_of(world),
            mode_asked_for: source.and_then(|source| source.mode_asked_for.clone()),
            tables: world.tables().clone(),
            decoding: library.decoding,
            encoding: library.encoding(),
            // Without the warnings of the mission as it is now, whose files this one may not use.
            layers: source.map_or(library.layers(), |source| &source.layers).under([]),
            digests: Vec::new(),
            problems: Vec::new(),
        };
        stand_ins::fill_in(&mut mission, world.map());
        mission
    }
}
