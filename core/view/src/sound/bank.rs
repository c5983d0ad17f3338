//! The sound files of a mission, loaded.

use std::collections::HashMap;

use oxops_content::sounds::path_of;
use oxops_content::{LayerKind, Layers};
use oxops_i18n::Msg;
use oxops_port::audio::{Audio, Sound};
use oxops_tables::{ADD_ON_PROP, Tables};

use super::Cue;
use super::logic::STOCK;
use crate::Surface;

/// The most files that a mission's logic may name. A script could make up new names for ever.
const MAX_NAMED: usize = 256;

/// The sounds that no table names. The original has the first six, and the free pack adds the others.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fixed {
    Impact,
    Ricochet,
    Flesh,
    Whizz,
    Bounce,
    Explosion,
    Landing,
    ReloadStart,
    ReloadEnd,
    PickUp,
    DistantLight,
    DistantHeavy,
    DistantBlast,
}

/// In the order of [`Fixed`].
const ORIGINAL_FILES: [&str; 6] = ["hit1", "hit3", "hit2", "hyu", "cco", "bang"];
const ADDED_FILES: [&str; 7] = ["land", "reload1", "reload2", "pickup", "far-light", "far-heavy", "far-bang"];

/// The word in the names of each surface's files. Stone has the plain `step1`, `step2` and `hit1`.
const SURFACES: [(Surface, &str); 9] = [
    (Surface::Metal, "metal"),
    (Surface::Wood, "wood"),
    (Surface::Earth, "earth"),
    (Surface::Grass, "grass"),
    (Surface::Sand, "sand"),
    (Surface::Snow, "snow"),
    (Surface::Glass, "glass"),
    (Surface::Water, "water"),
    (Surface::Cloth, "cloth"),
];

/// The original shares five files among its guns, so that a pistol and a sniper rifle sound alike. In
/// spatial mode the free pack gives these kinds of weapon the file of their class.
const CLASS_FILES: [(&str, &[u8]); 6] = [
    ("pistol", &[3, 4, 16, 17, 18, 21]),
    ("bang1", &[6, 8]),
    ("bang4", &[11, 20]),
    ("sniper", &[2]),
    ("shotgun", &[19]),
    ("machinegun", &[12]),
];

/// `None` is silence.
#[derive(Debug, Default)]
pub(super) struct Bank {
    /// Where the files were found.
    pub(super) layers: Layers,
    fixed: Vec<Option<Sound>>,
    cues: [Option<Sound>; Cue::FILES.len()],
    plain_steps: [Option<Sound>; 2],
    /// Two steps and an impact for each of [`SURFACES`].
    surfaces: [[Option<Sound>; 3]; SURFACES.len()],
    /// By the name that logic has for it.
    named: HashMap<String, Option<Sound>>,
    /// By kind of weapon.
    shots: Vec<Option<Sound>>,
    class_shots: HashMap<u8, Sound>,
    /// By kind of prop.
    props: Vec<Option<Sound>>,
    add_on_prop: Option<Sound>,
    /// By the file's contents, so that the next mission decodes only what differs.
    decoded: HashMap<Vec<u8>, Sound>,
}

impl Bank {
    pub(super) fn load(
        &mut self,
        audio: &mut dyn Audio,
        layers: &Layers,
        tables: &Tables,
        prop_sound: Option<&str>,
    ) {
        let earlier = std::mem::take(&mut self.decoded);
        let mut loader = Loader { audio, layers, by_path: HashMap::new(), earlier, decoded: HashMap::new() };
        self.layers = layers.clone();
        self.fixed = ORIGINAL_FILES.map(|name| loader.load(&path_of(name))).into();
        self.fixed.extend(ADDED_FILES.map(|name| loader.load_added(name)));
        self.cues = Cue::FILES.map(|(name, _)| loader.load_added(name));
        self.plain_steps = ["step1", "step2"].map(|name| loader.load_added(name));
        self.surfaces = SURFACES.map(|(_, word)| {
            [
                (format!("step-{word}1"), "step1"),
                (format!("step-{word}2"), "step2"),
                (format!("hit-{word}"), "hit1"),
            ]
            .map(|(name, plain)| {
                // A mod that has only the plain sound is heard on every surface.
                let is_replaced =
                    matches!(layers.layer_of(&path_of(plain)), Some(LayerKind::Own | LayerKind::Mod))
                        && layers.layer_of(&path_of(&name)) == Some(LayerKind::Free);
                if is_replaced { None } else { loader.load_added(&name) }
            })
        });
        self.named = STOCK.iter().map(|(name, _)| ((*name).to_owned(), loader.load_added(name))).collect();
        self.shots = tables.weapons.iter().map(|row| loader.load(&row.sound)).collect();
        self.props = tables.props.iter().map(|row| loader.load(&row.sound)).collect();
        self.add_on_prop = prop_sound.and_then(|path| loader.load(path));

        // Whoever has supplied a sound of their own, or named another, hears that one.
        let builtin = Tables::builtin();
        let is_ours = |kind: &u8| {
            let path = &tables.weapon(*kind).sound;
            *path == builtin.weapon(*kind).sound && layers.layer_of(path) == Some(LayerKind::Free)
        };
        self.class_shots.clear();
        for (name, kinds) in CLASS_FILES {
            for kind in kinds.iter().copied().filter(is_ours) {
                self.class_shots.extend(loader.load(&path_of(name)).map(|sound| (kind, sound)));
            }
        }
        for unused in loader.earlier.values() {
            loader.audio.unload(unused.id);
        }
        self.decoded = loader.decoded;
    }

    pub(super) fn is_loaded(&self) -> bool {
        !self.fixed.is_empty()
    }

    pub(super) fn fixed(&self, which: Fixed) -> Option<Sound> {
        *self.fixed.get(which as usize)?
    }

    pub(super) fn cue(&self, cue: Cue) -> Option<Sound> {
        self.cues[cue as usize]
    }

    pub(super) fn step(&self, surface: Surface, foot: usize) -> Option<Sound> {
        self.of_surface(surface, foot).or(self.plain_steps[foot])
    }

    pub(super) fn impact(&self, surface: Surface) -> Option<Sound> {
        self.of_surface(surface, 2).or_else(|| self.fixed(Fixed::Impact))
    }

    fn of_surface(&self, surface: Surface, which: usize) -> Option<Sound> {
        self.surfaces[SURFACES.iter().position(|(listed, _)| *listed == surface)?][which]
    }

    /// A sound by its path, or one of `data/sound` by its bare name. It is loaded when it is first asked for.
    pub(super) fn named(&mut self, audio: &mut dyn Audio, name: &str) -> Option<Sound> {
        if let Some(known) = self.named.get(name) {
            return *known;
        }
        if self.named.len() >= STOCK.len() + MAX_NAMED {
            return None;
        }
        let path = path_of(name);
        let (layers, decoded) = (&self.layers, std::mem::take(&mut self.decoded));
        let mut loader = Loader { audio, layers, by_path: HashMap::new(), earlier: HashMap::new(), decoded };
        let sound = loader.load(&path);
        self.decoded = loader.decoded;
        self.named.insert(name.to_owned(), sound);
        sound
    }

    pub(super) fn shot(&self, weapon: u8, by_class: bool) -> Option<Sound> {
        let of_class = self.class_shots.get(&weapon).copied().filter(|_| by_class);
        of_class.or_else(|| *self.shots.get(usize::from(weapon))?)
    }

    pub(super) fn prop(&self, kind: u8) -> Option<Sound> {
        if kind == ADD_ON_PROP { self.add_on_prop } else { *self.props.get(usize::from(kind))? }
    }
}

struct Loader<'a> {
    audio: &'a mut dyn Audio,
    layers: &'a Layers,
    by_path: HashMap<String, Option<Sound>>,
    earlier: HashMap<Vec<u8>, Sound>,
    decoded: HashMap<Vec<u8>, Sound>,
}

impl Loader<'_> {
    fn load(&mut self, path: &str) -> Option<Sound> {
        let sound = self.by_path.get(path).copied().unwrap_or_else(|| self.decode(path));
        self.by_path.insert(path.to_owned(), sound);
        sound
    }

    /// One of those that the free pack adds, which nobody misses in a game without that.
    fn load_added(&mut self, name: &str) -> Option<Sound> {
        let path = path_of(name);
        self.layers.layer_of(&path).and_then(|_| self.load(&path))
    }

    fn decode(&mut self, path: &str) -> Option<Sound> {
        let file = self.layers.read_or_warn(path)?;
        let known = self.earlier.remove(&file).or_else(|| self.decoded.get(&file).copied());
        let loaded = known.map_or_else(|| self.audio.load(&file), Ok);
        let sound = loaded
            .map_err(|error| self.layers.warn_once(path, Msg("warning-silent").with("detail", error)))
            .ok()?;
        self.decoded.insert(file, sound);
        Some(sound)
    }
}
