//! What ties a replay to the mission that it was played in.

use std::path::Path;

use oxops_sim::replay::{Header, Playback, Replay, StartError};
use oxops_sim::{Plugins, Setup, World};

use super::Library;
use crate::{Layers, LoadError, Mission, Problem};

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file is not a replay that this version can read.
    #[error(transparent)]
    Unreadable(#[from] oxops_sim::LoadError),
    /// Its mission is gone or damaged.
    #[error("its mission cannot be opened: {0}")]
    Mission(LoadError),
    /// Its mission, tables or plugins have changed.
    #[error(transparent)]
    Changed(#[from] StartError),
}

impl Library {
    /// The header for recording a world that was made from `mission` with `setup`.
    pub fn replay_header(&self, mission: &Mission, setup: Setup, world: &World) -> Header {
        let mut header = Header::new(&mission.id, file_hashes(mission), setup, world);
        header.game_folder = self.game_folder().map(|folder| folder.to_string_lossy().into_owned());
        header
    }

    /// Reads a replay, loads its mission and checks that nothing has changed since. `moved_to` names the
    /// mission in place of the replay's own record of where it was.
    pub fn open_replay(
        &self,
        bytes: &[u8],
        moved_to: Option<&Path>,
        plugins: Plugins,
    ) -> Result<(Mission, Playback), ReplayError> {
        let replay = Replay::read(bytes)?;
        let header = replay.header();
        let game_folder = header.game_folder.as_deref().filter(|folder| !is_remote(folder));
        let library = game_folder.and_then(|folder| self.with_game_folder(folder.as_ref()));
        let place = moved_to.map_or_else(|| self.recorded_place(&header.mission), Ok);
        let mission = place.and_then(|place| library.as_ref().unwrap_or(self).load(place));
        let mission = mission.map_err(ReplayError::Mission)?;
        if replay.is_cut() {
            tracing::warn!("the recording was cut short; playing its first {} ticks", replay.ticks());
        }
        let playback = replay.start(&mission.scenario(), &file_hashes(&mission), plugins)?;
        Ok((mission, playback))
    }

    /// Where a replay says that its mission is. Another machine is reached only if the user has named it:
    /// Windows signs in to whichever one a path leads to.
    fn recorded_place<'a>(&self, mission: &'a str) -> Result<&'a Path, LoadError> {
        let place = Path::new(mission);
        if is_remote(mission) && !self.game_folder().is_some_and(|game| place.starts_with(game)) {
            let message =
                "this is on another machine, where a replay may not lead; name the mission yourself";
            return Err(Problem::error(mission, message).into());
        }
        Ok(place)
    }

    /// This library with a game folder, unless it has one already or that one is not there.
    fn with_game_folder(&self, folder: &Path) -> Option<Self> {
        if self.game_folder().is_some() {
            return None;
        }
        let game = self.game_layer(folder).ok()?;
        let decoding = self.decoding_in(&game);
        let layers = Layers::new([game].into_iter().chain(self.layers.iter().cloned()));
        Some(Self { layers, decoding, add_ons: Default::default(), ..self.clone() })
    }
}

fn file_hashes(mission: &Mission) -> Vec<(String, u64)> {
    mission.digests.iter().map(|file| (file.name.clone(), file.hash)).collect()
}

/// Whether Windows would take a path for a network share or a device.
fn is_remote(path: &str) -> bool {
    match path.as_bytes() {
        // How it spells the full path of a file on a drive.
        [b'\\', b'\\', b'?', b'\\', _, b':', ..] => false,
        [b'\\' | b'/', b'\\' | b'/', ..] | [b'\\' | b'/', b'?', b'?', ..] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use oxops_port::files::MemoryFiles;

    use super::*;

    #[test]
    fn a_replay_cannot_lead_to_another_machine() {
        let library = Library::new(Arc::new(MemoryFiles::default()), Default::default()).unwrap();
        for share in [r"\\pc\xops\m.mif", "//pc/xops/m.mif", r"\\?\UNC\pc\m.mif", r"\??\UNC\pc\m.mif"] {
            assert!(library.recorded_place(share).is_err(), "{share}");
        }
        for local in [r"\\?\C:\xops\m.mif", r"C:\xops\m.mif", "/games/m.mif", "free:01-school"] {
            assert_eq!(library.recorded_place(local), Ok(Path::new(local)));
        }
    }
}
