//! One saved moment for each mission.
//!
//! A save is a replay of no ticks that starts from the saved world. So it has the replay format's version,
//! and names the files, tables and plugins that it needs.

use oxops_content::Mission;
use oxops_port::files::FileError;
use oxops_sim::replay::{MAX_BYTES, Recorder};
use oxops_sim::{Setup, World};

use crate::Context;
use crate::stored::file_word;

/// Why a quick save cannot be written or read.
#[derive(Debug, thiserror::Error)]
pub(super) enum SaveError {
    #[error("this mission has no quick save")]
    Missing,
    #[error("{path}: {problem}")]
    Unusable { path: String, problem: String },
}

/// The digest is part of the name, so missions that share a name do not share a save.
fn path_of(mission: &Mission) -> String {
    format!("saves/{}-{:016x}.oxs", file_word(&mission.description.short_name), mission.digest())
}

pub(super) fn save(cx: &Context, mission: &Mission, setup: Setup, world: &World) -> Result<(), SaveError> {
    let (path, header) = (path_of(mission), cx.library.replay_header(mission, setup, world));
    let written = cx.storage.write(&path, &Recorder::new(&header, world).finish());
    written.map_err(|error| SaveError::Unusable { path, problem: error.to_string() })
}

pub(super) fn load(cx: &Context, mission: &Mission) -> Result<(World, Setup), SaveError> {
    let path = path_of(mission);
    let opened = match cx.storage.read(&path, MAX_BYTES as u64) {
        Err(FileError::NotFound) => return Err(SaveError::Missing),
        Err(error) => Err(error.to_string()),
        Ok(bytes) => {
            let opened = cx.library.open_replay(&bytes, Some(mission.id.as_ref()), cx.extensions.gameplay());
            opened.map_err(|error| error.to_string())
        }
    };
    let (_, playback) = opened.map_err(|problem| SaveError::Unusable { path, problem })?;
    Ok((playback.world().clone(), playback.replay().header().setup))
}
