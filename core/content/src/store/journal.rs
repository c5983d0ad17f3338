//! Replacing several files as one.
//!
//! A storage replaces one file atomically. For several, their old bytes first go to a journal in the user's own
//! folder, which is removed after the last. A failure puts them back at once; a crash, at the next start. Each
//! thing that is saved has a journal of its own, which is locked for as long as the save is under way.

use std::path::{Path, PathBuf};

use oxops_port::files::{FileError, Storage, spelled};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Store, StoreError, read, try_lock};

const FOLDER: &str = "unfinished";
/// Where oxops 0.1 kept its one journal.
const FIRST_JOURNAL: &str = "editor/unfinished-save";
const VERSION: u8 = 1;

/// One file's bytes before and after; `None` where it does not exist.
pub(super) struct Change<'a> {
    pub(super) path: &'a str,
    pub(super) old: Option<Vec<u8>>,
    pub(super) new: Option<&'a [u8]>,
}

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u8,
    folder: String,
    /// Each file's path, its old bytes and the hash of its new ones.
    files: Vec<(String, Option<Vec<u8>>, Option<u64>)>,
}

pub(super) fn path_for(folder: &Path, subject: &str) -> String {
    format!("{FOLDER}/{:016x}", xxh3_64(spelled(folder.join(subject)).to_lowercase().as_bytes()))
}

impl Change<'_> {
    fn make(&self, storage: &dyn Storage) -> Result<(), FileError> {
        match (&self.old, self.new) {
            (_, None) => storage.remove(self.path),
            (None, Some(bytes)) => storage.create(self.path, bytes),
            (Some(_), Some(bytes)) => storage.write(self.path, bytes),
        }
    }
}

impl Store {
    /// Takes back each save that a crash cut off. One that another running copy is making is left to it.
    pub fn recover(&self) {
        let entries = self.own.list(FOLDER).unwrap_or_default().into_iter();
        let journals = entries.filter(|entry| !entry.name.starts_with('.'));
        let first =
            read(&*self.own, FIRST_JOURNAL).is_ok_and(|bytes| bytes.is_some()).then(|| FIRST_JOURNAL.into());
        for journal in journals.map(|entry| format!("{FOLDER}/{}", entry.name)).chain(first) {
            if let Ok(_lock) = try_lock(&*self.own, &journal)
                && let Err(error) = self.roll_back(&journal)
            {
                tracing::warn!("cannot take back a save that did not finish: {error}");
            }
        }
    }

    pub(super) fn commit(&self, journal: &str, folder: &Path, changes: &[Change]) -> Result<(), StoreError> {
        let storage = self.folder(folder)?;
        let make = |change: &Change| {
            change.make(&*storage).map_err(|cause| StoreError::File(folder.join(change.path), cause))
        };
        if changes.len() <= 1 {
            return changes.iter().try_for_each(make);
        }
        let files =
            changes.iter().map(|it| (it.path.to_owned(), it.old.clone(), it.new.map(xxh3_64))).collect();
        let bytes = postcard::to_stdvec(&Journal { version: VERSION, folder: spelled(folder), files });
        let about_journal = |cause| StoreError::File(journal.into(), cause);
        self.own.write(journal, &bytes.expect("plain data")).map_err(about_journal)?;

        let done =
            changes.iter().try_for_each(make).and_then(|()| self.own.remove(journal).map_err(about_journal));
        if done.is_err()
            && let Err(error) = self.roll_back(journal)
        {
            tracing::warn!("{error}; the old files are put back when oxops next starts");
        }
        done
    }

    /// Puts back the old files of a journal that the caller has locked, if there is one. A file that has been
    /// changed since is left alone, and so is a journal of a newer oxops.
    pub(super) fn roll_back(&self, path: &str) -> Result<(), StoreError> {
        let about_journal = |cause| StoreError::File(path.into(), cause);
        let journal = read(&*self.own, path).map_err(about_journal)?;
        let journal = journal.and_then(|bytes| postcard::from_bytes::<Journal>(&bytes).ok());
        let Some(mut journal) = journal.filter(|journal| journal.version == VERSION) else { return Ok(()) };
        let folder = PathBuf::from(journal.folder);
        let storage = self.folder(&folder)?;
        // New files go first, which makes room on a full disk.
        journal.files.sort_by_key(|(_, old, _)| old.is_some());
        for (path, old, new) in &journal.files {
            if let Ok(now) = read(&*storage, path)
                && now.as_deref().map(xxh3_64) == *new
            {
                let back = Change { path, old: now, new: old.as_deref() };
                back.make(&*storage).map_err(|cause| StoreError::File(folder.join(path), cause))?;
            }
        }
        self.own.remove(path).map_err(about_journal)
    }
}
