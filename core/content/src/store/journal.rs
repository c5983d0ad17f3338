//! Replacing several files as one.
//!
//! A storage replaces one file atomically. For several, their old bytes first go to a journal in the user's own
//! folder, which is removed after the last. A failure puts them back at once; a crash, at the next start. Each
//! thing that is saved has a journal of its own, which is locked for as long as the save is under way. It stays
//! for as long as its files are out of reach, since it has the only copy of their old bytes.

use std::path::{Path, PathBuf};

use oxops_port::files::{FileError, Files, Storage, spelled};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Store, StoreError, create, numbered, read, try_lock};
use crate::path;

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

/// Whether a file that cannot be found was deleted. A disk that is away leaves no folder, an empty one, or a link
/// that leads nowhere.
fn is_deleted(files: &dyn Files, path: &str) -> bool {
    let (folder, name) = path::split(path);
    files.list(folder).is_ok_and(|rest| !rest.is_empty() && rest.iter().all(|entry| entry.name != name))
}

impl Store {
    /// Takes back each save that a crash cut off. One that another running copy is making is left to it.
    pub fn recover(&self) {
        let entries = self.own.list(FOLDER).unwrap_or_default().into_iter();
        let journals = entries.filter(|entry| !entry.is_folder && !entry.name.starts_with('.'));
        let first =
            read(&*self.own, FIRST_JOURNAL).is_ok_and(|bytes| bytes.is_some()).then(|| FIRST_JOURNAL.into());
        for journal in journals.map(|entry| format!("{FOLDER}/{}", entry.name)).chain(first) {
            let Ok(_lock) = try_lock(&*self.own, &journal) else { continue };
            match self.roll_back(&journal) {
                Ok(None) => {}
                Ok(Some(Journal { folder, .. })) => tracing::warn!(
                    "a save in {folder:?} did not finish, and its files are not there now; {journal} in the data \
                     folder has the old ones until they are"
                ),
                Err(error) => tracing::warn!("cannot take back a save that did not finish: {error}"),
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

    /// Clears the way for a new save of `subject`, whose journal the caller has locked. If the files of an
    /// unfinished one are gone, their old bytes become plain files, which nothing puts back over the new save.
    pub(super) fn settle(&self, path: &str, folder: &Path, subject: &str) -> Result<(), StoreError> {
        let Some(journal) = self.roll_back(path)? else { return Ok(()) };
        // Where nothing can be written, there will be no new save, and the disk may yet come back.
        let _is_writable = try_lock(&*self.folder(folder)?, subject)
            .map_err(|cause| StoreError::File(folder.join(subject), cause))?;
        let (kept, about_journal) = (format!("{path}-old"), |cause| StoreError::File(path.into(), cause));
        for (file, old) in journal.files.iter().filter_map(|(file, old, _)| Some((file, old.as_ref()?))) {
            create(&*self.own, |number| format!("{}/{file}", numbered(&kept, "", number)), old)
                .map_err(about_journal)?;
        }
        tracing::warn!("the old files of a save that did not finish are kept in {kept} in the data folder");
        self.own.remove(path).map_err(about_journal)
    }

    /// Puts back the old files of a journal that the caller has locked, if there is one. A file that has been
    /// changed since is left alone, and so is a journal of a newer oxops. Gives the journal if it has to wait for
    /// a folder that is not there.
    fn roll_back(&self, path: &str) -> Result<Option<Journal>, StoreError> {
        let about_journal = |cause| StoreError::File(path.into(), cause);
        let journal = read(&*self.own, path).map_err(about_journal)?;
        let journal = journal.and_then(|bytes| postcard::from_bytes::<Journal>(&bytes).ok());
        let Some(journal) = journal.filter(|journal| journal.version == VERSION) else { return Ok(None) };
        let folder = PathBuf::from(&journal.folder);
        let storage = self.folder(&folder)?;
        let mut undoing = Vec::new();
        for (path, old, new) in &journal.files {
            match read(&*storage, path) {
                Ok(None) if old.is_some() && !is_deleted(&*storage, path) => return Ok(Some(journal)),
                Ok(now) if now.as_deref().map(xxh3_64) == *new => {
                    undoing.push(Change { path, old: now, new: old.as_deref() });
                }
                Ok(_) | Err(FileError::NotAFile | FileError::TooLarge { .. }) => {}
                Err(cause) => return Err(StoreError::File(folder.join(path), cause)),
            }
        }
        // New files go first, which makes room on a full disk.
        undoing.sort_by_key(|back| back.new.is_some());
        for back in undoing {
            back.make(&*storage).map_err(|cause| StoreError::File(folder.join(back.path), cause))?;
        }
        self.own.remove(path).map(|()| None).map_err(about_journal)
    }
}
