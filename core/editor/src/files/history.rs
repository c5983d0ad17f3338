//! The last saves of each mission, so that an earlier one can be restored.
//!
//! Each is kept in the form of an autosave. It names the mission's pictures, models and sounds and holds no copy of
//! them, since a save never replaces or removes one.

use std::time::SystemTime;

use oxops_content::path::stem;
use oxops_port::files::spelled;
use xxhash_rust::xxh3::xxh3_64;

use super::autosave::{self, Snapshot};
use super::{EditorError, Home, Project, Workplace};

pub(crate) const MAX_SAVES: usize = 20;
const EXTENSION: &str = ".save";

/// One save, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    /// Its path in the workplace.
    pub(crate) path: String,
    pub(crate) time: Option<SystemTime>,
    pub(crate) blocks: usize,
    pub(crate) points: usize,
}

fn folder_of(home: &Home) -> String {
    format!("history/{}-{:016x}", stem(&home.mif), xxh3_64(spelled(home.path()).as_bytes()))
}

impl Workplace {
    /// The paths of a mission's saves with their numbers, the oldest first.
    fn saves_of(&self, home: &Home) -> Vec<(u64, String)> {
        let folder = folder_of(home);
        let entries = self.storage().list(&folder).unwrap_or_default().into_iter();
        let numbered = entries.filter_map(|entry| {
            let number = entry.name.strip_suffix(EXTENSION)?.split_once('-')?.0.parse().ok()?;
            Some((number, format!("{folder}/{}", entry.name)))
        });
        let mut saves: Vec<_> = numbered.collect();
        saves.sort();
        saves
    }

    /// Adds a mission that has just been read from `home` to its history, unless it is the newest there.
    pub(super) fn remember(
        &self,
        home: &Home,
        stored: &Project,
        time: Option<SystemTime>,
    ) -> Result<(), EditorError> {
        let encode = |time| {
            autosave::encode(stored, &stored.opened, time)
                .map_err(|cause| EditorError::file(home.path(), cause))
        };
        let (saves, ending) = (self.saves_of(home), format!("-{:016x}{EXTENSION}", xxh3_64(&encode(None)?)));
        if saves.last().is_some_and(|(_, path)| path.ends_with(&ending)) {
            return Ok(());
        }
        let number = saves.last().map_or(1, |(number, _)| number.saturating_add(1));
        let (storage, path) = (self.storage(), format!("{}/{number}{ending}", folder_of(home)));
        storage
            .write(&path, &encode(time)?)
            .map_err(|cause| EditorError::file(self.folder.join(path), cause))?;
        for (_, old) in &saves[..(saves.len() + 1).saturating_sub(MAX_SAVES)] {
            // One that stays is tried again at the next save.
            let _ = storage.remove(old);
        }
        Ok(())
    }

    /// The saves that can be restored, the newest first.
    pub(crate) fn history(&self, home: &Home) -> Vec<Save> {
        let read = |(_, path): (u64, String)| {
            let snapshot =
                Snapshot::read_at(self, &path).inspect_err(|error| tracing::warn!("{error}")).ok()?;
            let (blocks, points) = snapshot.counts();
            Some(Save { path, time: snapshot.time, blocks, points })
        };
        self.saves_of(home).into_iter().rev().filter_map(read).collect()
    }
}
