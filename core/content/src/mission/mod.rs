//! A mission with its files read.

mod load;
mod source;
pub(crate) mod stand_ins;

use std::sync::Arc;

pub(crate) use load::{Loader, official_files, texture_paths};
use oxops_formats::bd1::BlockFile;
use oxops_formats::mif::MissionFile;
use oxops_formats::pd1::PointFile;
use oxops_formats::prop_file::PropFile;
use oxops_formats::text::{Decoding, Encoding};
use oxops_i18n::Locale;
use oxops_port::files::FileError;
use oxops_sim::Scenario;
use oxops_sim::script::{GameMode, Script};
use oxops_tables::Tables;
pub use source::Source;
pub use stand_ins::{PLAIN_TEXTURES, plain_faces};

use crate::{Layers, Problem, Sidecar, path, script};

/// Everything needed to play, draw or edit one mission. Pictures, models and sounds are only named here:
/// read them through [`layers`](Self::layers).
#[derive(Clone, Debug)]
pub struct Mission {
    /// What [`Library::load`](crate::Library::load) takes to open it again: `free:NAME`, `official:MAP/STEM`
    /// or an absolute path. Empty for a scene, and for a mission from memory.
    pub id: String,
    /// Where it comes from.
    pub source: Source,
    /// Its names, paths, sky, options, pictures and briefing. Official missions and scenes get one made up.
    pub description: MissionFile,
    /// The map.
    pub blocks: BlockFile,
    /// What is placed in the map.
    pub points: PointFile,
    /// The path of each texture slot's picture, whether or not it exists. `None` for a slot with no name.
    pub textures: Vec<Option<String>>,
    /// The sixteen event messages by number; unused ones are empty.
    pub messages: Vec<String>,
    /// The add-on prop, if the mission names one and its file can be read.
    pub prop: Option<PropFile>,
    /// What the classic files cannot hold.
    pub sidecar: Sidecar,
    /// The script beside its description.
    pub script: Option<Script>,
    /// The game mode in which it is to be played. See [`Library::in_mode`](crate::Library::in_mode).
    pub mode: Option<GameMode>,
    /// The name or the path by which that is read again.
    pub mode_asked_for: Option<String>,
    /// The parameter tables, with the user's overrides and then the sidecar's.
    pub tables: Arc<Tables>,
    /// What decided the encoding of each of its text files.
    pub decoding: Decoding,
    /// The encoding of its texture names, and of text files that are added to it.
    pub encoding: Encoding,
    /// Where its files are looked for.
    pub layers: Layers,
    /// Its description, map, points, prop file, sidecar and script, as they were when read.
    pub digests: Vec<FileDigest>,
    /// The warnings from loading it. [`lint`](crate::check::lint) looks further.
    pub problems: Vec<Problem>,
}

impl Mission {
    /// Its long name, as the player is shown it.
    pub fn title(&self, locale: Locale) -> &str {
        self.source.translate(locale, &self.description.long_name)
    }

    /// What the simulation needs of it, as its fields stand now.
    pub fn scenario(&self) -> Scenario {
        let mut scenario = Scenario::new(self.blocks.blocks.clone(), self.points.points.clone());
        scenario.extra_collision = self.description.extra_collision;
        scenario.add_on_prop = self.prop.as_ref().map(Into::into).unwrap_or_default();
        // A world is stored with its tables, and handed on.
        scenario.tables = self.tables.with_paths(|path| self.layers.make_portable(path));
        scenario.large = self.sidecar.large;
        (scenario.crouch, scenario.keep_rounds) = (self.sidecar.crouch, self.sidecar.keep_rounds);
        scenario.groups = self.acting_groups().map(|(name, plan)| (name.clone(), plan.clone())).collect();
        scenario.operators = self.sidecar.plan();
        scenario.logic = self.sidecar.logic();
        scenario.crystals = self.sidecar.crystals.iter().map(Into::into).collect();
        (scenario.script, scenario.mode) = (self.script.clone(), self.mode.clone());
        scenario.brain = Some(oxops_bots::BRAIN);
        scenario
    }

    /// The groups that are more than a name for some blocks: those that have another key, or that its logic, a
    /// task or a script could act on. The blocks of the rest play, and are lit, as any others.
    pub fn acting_groups(&self) -> impl Iterator<Item = (&String, &oxops_sim::groups::GroupPlan)> {
        let words = std::cell::OnceCell::new();
        self.sidecar.groups.iter().filter(move |&(name, plan)| {
            // A script may put a name together, as in `"door-" + number`.
            let stem = name.split(|letter: char| !letter.is_ascii_alphabetic()).find(|it| !it.is_empty());
            self.script.as_ref().is_some_and(|script| script.source.contains(stem.unwrap_or(name)))
                || !plan.is_only_a_name()
                || words.get_or_init(|| self.sidecar.words()).contains(name)
        })
    }

    /// The digest of its sidecar, if it was read with one.
    pub fn sidecar_digest(&self) -> Option<&FileDigest> {
        let [description, next, ..] = &self.digests[..] else { return None };
        let name = format!("{}.toml", path::stem(&description.name));
        (path::has_extension(&description.name, "mif") && path::fold(&next.name) == path::fold(&name))
            .then_some(next)
    }

    /// Reads another version of its script. `bytes_within` gives the file, unless that is larger than it is told.
    pub fn read_script(
        &self,
        file: &str,
        bytes_within: impl FnOnce(u64) -> Result<Vec<u8>, FileError>,
    ) -> Result<Script, Problem> {
        script::read(file, bytes_within, self.decoding)
    }

    /// The name of the game mode in which it is to be played.
    pub fn mode_name(&self) -> Option<&str> {
        self.mode.as_ref().map(|mode| mode.name.as_str())
    }

    /// One hash of all the [`digests`](Self::digests), which does not depend on where the files lie.
    pub fn digest(&self) -> u64 {
        let hashes: Vec<u8> = self.digests.iter().flat_map(|file| file.hash.to_le_bytes()).collect();
        xxhash_rust::xxh3::xxh3_64(&hashes)
    }
}

/// Tells one version of a file from another. It guards against accidents, not against forgery.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDigest {
    /// The file's name, without its folder.
    pub name: String,
    /// The XXH3 hash of its bytes.
    pub hash: u64,
}

impl FileDigest {
    fn of(file: &str, bytes: &[u8]) -> Self {
        let name = crate::path::split(&crate::path::tidy(file)).1.to_owned();
        Self { name, hash: xxhash_rust::xxh3::xxh3_64(bytes) }
    }
}

/// How far loading has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub fraction: f32,
}

/// Why a mission cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// No mission has that name, and no file either.
    #[error(
        "there is no mission or file called {name:?}; {}`oxops missions` lists them",
        .similar.as_ref().map(|name| format!("did you mean {name:?}? ")).unwrap_or_default()
    )]
    Unknown {
        /// What was asked for.
        name: String,
        /// A mission whose name is close to it.
        similar: Option<String>,
    },
    /// A file that it cannot do without is missing or damaged.
    #[error(transparent)]
    File(#[from] Problem),
}
