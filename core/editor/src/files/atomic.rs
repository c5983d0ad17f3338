//! Replacing several files as one.
//!
//! A storage replaces one file atomically. For several, their old bytes first go to a journal in the user's own
//! folder, which is removed after the last. A failure puts them back at once; a crash, at the editor's next start.

use std::path::{Path, PathBuf};

use oxops_port::files::{FileError, Storage};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{EditorError, FILE_BYTES, Workplace};

const JOURNAL: &str = "editor/unfinished-save";
const VERSION: u8 = 1;

/// One file's bytes before and after; `None` where it does not exist.
pub(super) struct Change {
    pub(super) path: String,
    pub(super) old: Option<Vec<u8>>,
    pub(super) new: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u8,
    folder: PathBuf,
    /// Each file's path, its old bytes and the hash of its new ones.
    files: Vec<(String, Option<Vec<u8>>, Option<u64>)>,
}

pub(super) fn read(storage: &dyn Storage, path: &str) -> Result<Option<Vec<u8>>, FileError> {
    match storage.read(path, FILE_BYTES) {
        Err(FileError::NotFound) => Ok(None),
        bytes => bytes.map(Some),
    }
}

fn put(storage: &dyn Storage, path: &str, bytes: Option<&[u8]>) -> Result<(), FileError> {
    bytes.map_or_else(|| storage.remove(path), |bytes| storage.write(path, bytes))
}

pub(super) fn apply(workplace: &Workplace, folder: &Path, changes: Vec<Change>) -> Result<(), EditorError> {
    finish_interrupted(workplace)?;
    let files = changes
        .iter()
        .map(|change| (change.path.clone(), change.old.clone(), change.new.as_deref().map(xxh3_64)));
    let journal = Journal { version: VERSION, folder: folder.to_owned(), files: files.collect() };
    let about_journal =
        |cause: &dyn std::fmt::Display| EditorError::file(workplace.folder.join(JOURNAL), cause);
    let bytes = postcard::to_stdvec(&journal).map_err(|cause| about_journal(&cause))?;
    workplace.storage().write(JOURNAL, &bytes).map_err(|cause| about_journal(&cause))?;

    let storage = workplace.file_system.folder(folder);
    let written = changes.iter().try_for_each(|change| {
        put(&*storage, &change.path, change.new.as_deref())
            .map_err(|cause| EditorError::file(folder.join(&change.path), cause))
    });
    let done =
        written.and_then(|()| workplace.storage().remove(JOURNAL).map_err(|cause| about_journal(&cause)));
    if done.is_err()
        && let Err(error) = finish_interrupted(workplace)
    {
        tracing::warn!("{error}; the old files are put back when the editor next starts or saves");
    }
    done
}

/// Takes back a save that did not finish. A file that has been changed since is left alone.
pub(crate) fn finish_interrupted(workplace: &Workplace) -> Result<(), EditorError> {
    let own = workplace.storage();
    let Ok(bytes) = own.read(JOURNAL, u64::MAX) else { return Ok(()) };
    if let Some(mut journal) =
        postcard::from_bytes::<Journal>(&bytes).ok().filter(|journal| journal.version == VERSION)
    {
        let storage = workplace.file_system.folder(&journal.folder);
        // New files go first, which makes room on a full disk.
        journal.files.sort_by_key(|(_, old, _)| old.is_some());
        for (path, old, new) in &journal.files {
            if read(&*storage, path).is_ok_and(|now| now.as_deref().map(xxh3_64) == *new) {
                put(&*storage, path, old.as_deref())
                    .map_err(|cause| EditorError::file(journal.folder.join(path), cause))?;
            }
        }
    }
    own.remove(JOURNAL).map_err(|cause| EditorError::file(workplace.folder.join(JOURNAL), cause))
}
