//! The sound files of a mission, loaded.

use std::collections::HashMap;

use oxops_content::{LayerKind, Layers};
use oxops_i18n::Msg;
use oxops_port::audio::{Audio, Sound};
use oxops_tables::{ADD_ON_PROP, Tables};

/// The sounds that no table names. The original has the first six, and the free pack adds the others.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fixed {
    Impact,
    Ricochet,
    Flesh,
    Whizz,
    Bounce,
    Explosion,
    LeftStep,
    RightStep,
    Landing,
    ReloadStart,
    ReloadEnd,
    PickUp,
}

/// In the order of [`Fixed`].
const FIXED_FILES: [&str; 12] =
    ["hit1", "hit3", "hit2", "hyu", "cco", "bang", "step1", "step2", "land", "reload1", "reload2", "pickup"];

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
    fixed: [Option<Sound>; FIXED_FILES.len()],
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
        self.fixed = FIXED_FILES.map(|name| loader.load(&path_of(name)));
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

    pub(super) fn fixed(&self, which: Fixed) -> Option<Sound> {
        self.fixed[which as usize]
    }

    pub(super) fn shot(&self, weapon: u8, by_class: bool) -> Option<Sound> {
        let of_class = self.class_shots.get(&weapon).copied().filter(|_| by_class);
        of_class.or_else(|| *self.shots.get(usize::from(weapon))?)
    }

    pub(super) fn prop(&self, kind: u8) -> Option<Sound> {
        if kind == ADD_ON_PROP { self.add_on_prop } else { *self.props.get(usize::from(kind))? }
    }
}

fn path_of(name: &str) -> String {
    format!("data/sound/{name}.wav")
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
