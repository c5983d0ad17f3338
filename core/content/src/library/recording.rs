//! What ties a replay to the mission that it was played in.

use std::path::Path;

use oxops_sim::replay::{Header, Playback, Replay, StartError};
use oxops_sim::{Plugins, Setup, World};

use super::Library;
use crate::layers::Layer;
use crate::{LayerKind, Layers, LoadError, Mission};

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
        let library = header.game_folder.as_ref().and_then(|folder| self.with_game_folder(folder.as_ref()));
        let mission = library.as_ref().unwrap_or(self).load(moved_to.unwrap_or(header.mission.as_ref()));
        let mission = mission.map_err(ReplayError::Mission)?;
        if replay.is_cut() {
            tracing::warn!("the recording was cut short; playing its first {} ticks", replay.ticks());
        }
        let playback = replay.start(&mission.scenario(), &file_hashes(&mission), plugins)?;
        Ok((mission, playback))
    }

    /// This library with a game folder, unless it has one already or that one is not there.
    fn with_game_folder(&self, folder: &Path) -> Option<Self> {
        let volume = self.folder(folder).ok().filter(|_| self.game_folder().is_none())?;
        let game = Layer::new(LayerKind::Game, &volume, "");
        let encoding = self.encoding_in(&game);
        let layers = Layers::new([game].into_iter().chain(self.layers.iter().cloned()));
        Some(Self { layers, encoding, add_ons: Default::default(), ..self.clone() })
    }
}

fn file_hashes(mission: &Mission) -> Vec<(String, u64)> {
    mission.digests.iter().map(|file| (file.name.clone(), file.hash)).collect()
}
