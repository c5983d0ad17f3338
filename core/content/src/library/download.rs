//! A free pack that arrives in parts while the game runs.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oxops_formats::text::Encoding;
use oxops_port::files::{Entry, FileError, Files};

use crate::archive::Archive;

#[derive(Default)]
struct State {
    parts: Vec<Archive>,
    progress: Option<f32>,
}

/// The free pack, as zips that are added one by one. Clones share them.
///
/// The first must hold the missions' descriptions, the sounds and the menus' pictures. Music and ambience may come
/// at any time. The main menu waits for all else, for as long as there is [progress](Self::set_progress) to show.
#[derive(Clone, Default)]
pub struct PackDownload(Arc<Mutex<State>>);

impl PackDownload {
    /// Adds a part, whose files are found from now on.
    pub fn add(&self, zip: Vec<u8>) -> Result<(), FileError> {
        let part = Archive::new("", Box::new(Cursor::new(zip)), Encoding::UTF_8.into())?;
        self.state().parts.push(part);
        Ok(())
    }

    /// Says what share has come of that which missions need, or with `None` that all of it has been added.
    pub fn set_progress(&self, share: Option<f32>) {
        self.state().progress = share;
    }

    pub(super) fn progress(&self) -> Option<f32> {
        self.state().progress
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for PackDownload {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let state = self.state();
        let mut answers = state.parts.iter().map(|part| part.read(path, limit));
        answers.find(|answer| *answer != Err(FileError::NotFound)).unwrap_or(Err(FileError::NotFound))
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let entries: BTreeSet<_> =
            self.state().parts.iter().flat_map(|part| part.list(folder).unwrap_or_default()).collect();
        if entries.is_empty() && !folder.is_empty() {
            return Err(FileError::NotFound);
        }
        Ok(entries.into_iter().collect())
    }
}
