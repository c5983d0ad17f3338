//! The saved moments of each mission: one that the player chose, and its last checkpoint.
//!
//! A save is a replay of no ticks, so it carries its mission and outlasts any edit of that. One that this oxops
//! cannot read, such as a newer one's, stays where it is, and ours goes beside it.

use oxops_content::{Library, Mission, Recording, store};
use oxops_i18n::{Msg, Text};
use oxops_port::files::{FileError, Storage};
use oxops_sim::record::Stored;
use oxops_sim::replay::{MAX_BYTES, Recorder};
use oxops_sim::{Plugins, World};

use crate::explain;
use crate::stored::file_word;

/// The folder of one kind of save, for so many players. Split screen's saves leave those of one who plays alone be.
#[derive(Clone, Copy)]
pub(super) struct Folder(&'static str, usize);

pub(super) const QUICK_SAVES: Folder = Folder("saves", 1);
pub(super) const CHECKPOINTS: Folder = Folder("checkpoints", 1);

impl Folder {
    pub(super) fn of(self, players: usize) -> Self {
        Self(self.0, players)
    }
}

impl std::fmt::Display for Folder {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self(name, 1) => write!(out, "{name}"),
            Self(name, players) => write!(out, "{name}/{players}-players"),
        }
    }
}

/// Why a quick save cannot be written or read.
#[derive(Debug)]
pub(super) enum SaveError {
    Missing,
    Unusable { path: String, problem: Text },
}

impl From<SaveError> for Text {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Missing => Msg("play-no-quick-save").into(),
            SaveError::Unusable { path, problem } => problem.at(path),
        }
    }
}

/// Where a mission's save is, or would go.
struct Slot {
    path: String,
    save: Option<Recording>,
    /// What is wrong with the first file that was passed over.
    passed: Option<SaveError>,
}

/// The two parts of a save's name. Missions that share a title do not share a place, and neither do game modes.
fn title_and_place(mission: &Mission) -> [String; 2] {
    let place =
        mission.mode_name().map_or_else(|| mission.id.clone(), |mode| format!("{} {mode}", mission.id));
    [file_word(&mission.description.short_name), format!("{:016x}", place.checksum())]
}

fn slot_of(storage: &dyn Storage, folder: Folder, mission: &Mission) -> Result<Slot, SaveError> {
    let stem = format!("{folder}/{}", title_and_place(mission).join("-"));
    let (mut number, mut passed) = (0, None);
    loop {
        let path = store::numbered(&stem, ".oxs", number);
        let problem = match storage.read(&path, MAX_BYTES as u64) {
            Err(FileError::NotFound) => return Ok(Slot { path, save: None, passed }),
            Err(error) => return Err(SaveError::Unusable { path, problem: explain(&error) }),
            Ok(bytes) => match Recording::read(&bytes) {
                Ok(save) => return Ok(Slot { path, save: Some(save), passed }),
                Err(error) => explain(&error),
            },
        };
        passed.get_or_insert(SaveError::Unusable { path, problem });
        number += 1;
    }
}

/// The latest save of a mission that has since moved or been given another title, or one of version 1, which had
/// other names. One of the mission as it is now goes first.
fn search(storage: &dyn Storage, folder: Folder, mission: &Mission) -> Option<(String, Recording)> {
    let [title, place] = title_and_place(mission);
    let saves = storage.list(&folder.to_string()).ok()?.into_iter().filter_map(|entry| {
        let path = format!("{folder}/{}", entry.name);
        let save = Recording::read(&storage.read(&path, MAX_BYTES as u64).ok()?).ok()?;
        let save = Some(save).filter(|save| save.mode_name() == mission.mode_name())?;
        let was_here = entry.name.contains(&place) || save.header().mission == mission.id;
        let is_unchanged = save.is_of(mission);
        (was_here || is_unchanged && entry.name.starts_with(&format!("{title}-")))
            .then(|| ((is_unchanged, storage.modified(&path)), (path, save)))
    });
    saves.max_by_key(|(rank, _)| *rank).map(|(_, found)| found)
}

pub(crate) fn to_bytes(mission: &Mission, world: &World) -> Vec<u8> {
    Recorder::new(&mission.replay_header(), world).finish()
}

pub(super) fn exists(storage: &dyn Storage, folder: Folder, mission: &Mission) -> bool {
    slot_of(storage, folder, mission).is_ok_and(|slot| slot.save.is_some())
}

/// Whether there is one where it would be saved today.
pub(crate) fn has_quick_save(storage: &dyn Storage, mission: &Mission, players: usize) -> bool {
    exists(storage, QUICK_SAVES.of(players), mission)
}

pub(super) fn save(
    storage: &dyn Storage,
    folder: Folder,
    mission: &Mission,
    world: &World,
) -> Result<(), SaveError> {
    let path = slot_of(storage, folder, mission)?.path;
    let written = storage.write(&path, &to_bytes(mission, world));
    written.map_err(|error| SaveError::Unusable { path, problem: explain(&error) })
}

/// The saved world, and the mission as it was then.
pub(super) fn load(
    storage: &dyn Storage,
    folder: Folder,
    library: &Library,
    plugins: Plugins,
    mission: &Mission,
) -> Result<(Mission, World), SaveError> {
    let Slot { path, save, passed } = slot_of(storage, folder, mission)?;
    let found = save.map(|save| (path, save)).or_else(|| search(storage, folder, mission));
    let (path, save) = found.ok_or(passed.unwrap_or(SaveError::Missing))?;
    let opened = library.play_recording(save, Some(mission.clone()), plugins);
    let (mut then, playback) =
        opened.map_err(|error| SaveError::Unusable { path, problem: explain(&error) })?;
    // The next save must go where the mission as it is now will look for it.
    then.description.short_name.clone_from(&mission.description.short_name);
    Ok((then, playback.world().clone()))
}
