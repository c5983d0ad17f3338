//! One saved moment for each mission.
//!
//! A save is a replay of no ticks that starts from the saved world. So it has the replay format's version,
//! and names the files, tables and plugins that it needs. One that this oxops cannot read, such as a newer
//! one's, stays where it is, and ours goes beside it.

use oxops_content::{Mission, store};
use oxops_i18n::{Msg, Text};
use oxops_port::files::FileError;
use oxops_sim::replay::{MAX_BYTES, Recorder, Replay};
use oxops_sim::{Setup, World};

use crate::stored::file_word;
use crate::{Context, explain};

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
    bytes: Option<Vec<u8>>,
    /// What is wrong with the first file that was passed over.
    passed: Option<SaveError>,
}

fn slot_of(cx: &Context, mission: &Mission) -> Result<Slot, SaveError> {
    // The digest is part of the name, so missions that share a name do not share a save.
    let stem = format!("saves/{}-{:016x}", file_word(&mission.description.short_name), mission.digest());
    let (mut number, mut passed) = (0, None);
    loop {
        let path = store::numbered(&stem, ".oxs", number);
        let problem = match cx.storage.read(&path, MAX_BYTES as u64) {
            Err(FileError::NotFound) => return Ok(Slot { path, bytes: None, passed }),
            Err(error) => return Err(SaveError::Unusable { path, problem: explain(&error) }),
            Ok(bytes) => match Replay::read(&bytes) {
                Ok(_) => return Ok(Slot { path, bytes: Some(bytes), passed }),
                Err(error) => explain(&error),
            },
        };
        passed.get_or_insert(SaveError::Unusable { path, problem });
        number += 1;
    }
}

pub(super) fn save(cx: &Context, mission: &Mission, setup: Setup, world: &World) -> Result<(), SaveError> {
    let (path, header) = (slot_of(cx, mission)?.path, cx.library.replay_header(mission, setup, world));
    let written = cx.storage.write(&path, &Recorder::new(&header, world).finish());
    written.map_err(|error| SaveError::Unusable { path, problem: explain(&error) })
}

pub(super) fn load(cx: &Context, mission: &Mission) -> Result<(World, Setup), SaveError> {
    let Slot { path, bytes, passed } = slot_of(cx, mission)?;
    let bytes = bytes.ok_or(passed.unwrap_or(SaveError::Missing))?;
    let opened = cx.library.open_replay(&bytes, Some(mission.id.as_ref()), cx.extensions.gameplay());
    let (_, playback) = opened.map_err(|error| SaveError::Unusable { path, problem: explain(&error) })?;
    Ok((playback.world().clone(), playback.replay().header().setup))
}
