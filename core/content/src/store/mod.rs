//! Writing in the user's folders. One rule holds for every writer: what a user made is replaced only by a whole,
//! newer version of the same thing. Anything else is asked about, kept beside it or refused.
//!
//! | to | call |
//! | --- | --- |
//! | add a file, such as a replay or a log | [`create`], which takes a name that nobody has |
//! | replace what may be somebody else's, or several files as one | [`Store::replace`] |
//! | change a file that every running copy changes, such as the records | [`lock`], then read it again and write it |
//! | keep a file for as long as it is in use, such as an autosave | [`try_lock`], and hold the lock |

mod journal;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_port::files::{FileError, FileSystem, Files, Lock, Storage};

use self::journal::Change;
use crate::path;

/// The largest file that is replaced.
const MAX_BYTES: u64 = 1 << 30;
/// How many names are tried for one new file.
const MAX_NAMES: u32 = 10_000;

/// Plain paths with their bytes, or with `None` for a file that must not exist. The one that names the others,
/// such as a mission's description, comes last.
pub type Package = Vec<(String, Option<Vec<u8>>)>;

/// Why files were not replaced. They are as they were.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// These files are not the writer's own.
    #[error("it would replace {}, which it did not write or which changed since", .0.join(", "))]
    Foreign(Vec<String>),
    /// A file could not be read, written or locked.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, FileError),
}

/// The bytes of a file that need not exist.
pub fn read(files: &dyn Files, path: &str) -> Result<Option<Vec<u8>>, FileError> {
    match files.read(path, MAX_BYTES) {
        Err(FileError::NotFound) => Ok(None),
        bytes => bytes.map(Some),
    }
}

/// `stem` and `extension` as they are for 0, and then with `-2`, `-3` and so on between them.
pub fn numbered(stem: &str, extension: &str, number: u32) -> String {
    if number == 0 { format!("{stem}{extension}") } else { format!("{stem}-{}{extension}", number + 1) }
}

/// Whether Windows keeps a name for a device, so that no file or folder can have it there.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&&*stem)
        || port.is_some_and(|number| matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')))
}

/// Writes a new file at the first of `path(0)`, `path(1)` and so on that is free, and gives that path.
pub fn create(
    storage: &dyn Storage,
    path: impl Fn(u32) -> String,
    bytes: &[u8],
) -> Result<String, FileError> {
    for path in (0..MAX_NAMES).map(path) {
        match storage.create(&path, bytes) {
            Err(FileError::Exists) => {}
            created => return created.map(|()| path),
        }
    }
    Err(FileError::Exists)
}

/// Claims a file, which need not exist, unless another running copy has.
pub fn try_lock(storage: &dyn Storage, path: &str) -> Result<Lock, FileError> {
    storage.lock(&lock_name(path))
}

/// Claims a file that is only ever claimed for a moment, waiting up to two seconds for it.
pub fn lock(storage: &dyn Storage, path: &str) -> Result<Lock, FileError> {
    storage.wait_for_lock(&lock_name(path))
}

fn lock_name(path: &str) -> String {
    let (folder, name) = path::split(path);
    path::join(folder, &format!(".{name}.lock"))
}

/// Replaces files, all of them or none.
#[derive(Clone)]
pub struct Store {
    own: Arc<dyn Storage>,
    file_system: Option<Arc<dyn FileSystem>>,
}

impl Store {
    /// One that writes only in `own`, the user's folder, where it also keeps its journals.
    pub fn new(own: Arc<dyn Storage>) -> Self {
        Self { own, file_system: None }
    }

    /// The same, but able to write in any folder.
    #[must_use]
    pub fn reaching(self, file_system: Arc<dyn FileSystem>) -> Self {
        Self { file_system: Some(file_system), ..self }
    }

    /// The empty path stands for the user's own folder.
    fn folder(&self, folder: &Path) -> Result<Arc<dyn Storage>, StoreError> {
        match &self.file_system {
            _ if folder.as_os_str().is_empty() => Ok(Arc::clone(&self.own)),
            Some(file_system) => Ok(file_system.folder(folder)),
            None => Err(StoreError::File(folder.to_owned(), FileError::Outside)),
        }
    }

    /// Gives the files of `folder` these contents; the empty path is the user's own folder. A file that is there
    /// and differs is replaced only if `is_own` says so, given its path and its bytes.
    pub fn replace(
        &self,
        folder: &Path,
        files: &[(String, Option<Vec<u8>>)],
        is_own: impl Fn(&str, &[u8]) -> bool,
    ) -> Result<(), StoreError> {
        let Some((subject, _)) = files.last() else { return Ok(()) };
        let (storage, journal) = (self.folder(folder)?, journal::path_for(folder, subject));
        let _lock =
            try_lock(&*self.own, &journal).map_err(|cause| StoreError::File(folder.join(subject), cause))?;
        self.settle(&journal, folder, subject)?;

        let (mut changes, mut foreign) = (Vec::new(), Vec::new());
        for (path, new) in files {
            let old = read(&*storage, path).map_err(|cause| StoreError::File(folder.join(path), cause))?;
            match &old {
                _ if old == *new => {}
                Some(bytes) if !is_own(path, bytes) => foreign.push(path.clone()),
                _ => changes.push(Change { path, old, new: new.as_deref() }),
            }
        }
        if foreign.is_empty() {
            self.commit(&journal, folder, &changes)
        } else {
            Err(StoreError::Foreign(foreign))
        }
    }
}
