//! The stand-in for files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::{Entry, FileError, FileSystem, Files, Lock, Storage, require_plain};

type Tree = BTreeMap<String, Vec<u8>>;

/// What is known of the files apart from their bytes.
#[derive(Debug, Default)]
struct Metadata {
    locked: BTreeSet<String>,
    writes: u64,
    /// The number of each file's last write, which stands for its time in seconds.
    modified: BTreeMap<String, u64>,
    changed: BTreeSet<String>,
}

/// Gives up a lock when it is dropped.
struct Unlock {
    files: MemoryFiles,
    key: String,
}

impl Drop for Unlock {
    fn drop(&mut self) {
        self.files.metadata().locked.remove(&self.key);
    }
}

/// Files held in memory. Clones share them. A folder exists as long as a file lies under it.
///
/// As a [`FileSystem`] its root is `/`, which is also the current folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles {
    tree: Arc<Mutex<Tree>>,
    metadata: Arc<Mutex<Metadata>>,
    /// Empty, or the path of the folder that this value stands for, with a closing `/`.
    prefix: String,
}

impl<P: Into<String>, B: Into<Vec<u8>>> FromIterator<(P, B)> for MemoryFiles {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let tree = files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect();
        Self { tree: Arc::new(Mutex::new(tree)), ..Self::default() }
    }
}

impl MemoryFiles {
    /// The paths, from the root, that have been written or removed since the last call. With these a platform can
    /// copy the files to a store that is too slow to be asked directly.
    pub fn take_changes(&self) -> BTreeSet<String> {
        std::mem::take(&mut self.metadata().changed)
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn metadata(&self) -> MutexGuard<'_, Metadata> {
        self.metadata.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The key of a file that is about to be written.
    fn touch(&self, path: &str) -> Result<String, FileError> {
        let key = self.file_key(path)?;
        let metadata = &mut *self.metadata();
        metadata.writes += 1;
        metadata.changed.insert(key.clone());
        metadata.modified.insert(key.clone(), metadata.writes);
        Ok(key)
    }

    fn key(&self, path: &str) -> Result<String, FileError> {
        require_plain(path)?;
        Ok(format!("{}{path}", self.prefix))
    }

    /// The key of something that is, or may become, a file.
    fn file_key(&self, path: &str) -> Result<String, FileError> {
        let key = self.key(path)?;
        if path.is_empty() || self.is_folder(path) { Err(FileError::NotAFile) } else { Ok(key) }
    }

    fn folder_key(&self, path: &str) -> String {
        if path.is_empty() { self.prefix.clone() } else { format!("{}{path}/", self.prefix) }
    }

    fn is_folder(&self, path: &str) -> bool {
        let key = self.folder_key(path);
        key.is_empty() || under(&self.tree(), &key).next().is_some()
    }
}

/// The rest of each path that starts with `folder`.
fn under<'a>(tree: &'a Tree, folder: &'a str) -> impl Iterator<Item = &'a str> {
    tree.range(folder.to_owned()..).map_while(move |(path, _)| path.strip_prefix(folder))
}

fn plain(path: &Path) -> String {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => parts.push(name.to_string_lossy()),
            Component::ParentDir => drop(parts.pop()),
            _ => {}
        }
    }
    parts.join("/")
}

impl Files for MemoryFiles {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let key = self.file_key(path)?;
        match self.tree().get(&key) {
            Some(bytes) if bytes.len() as u64 > limit => Err(FileError::TooLarge { limit }),
            Some(bytes) => Ok(bytes.clone()),
            None => Err(FileError::NotFound),
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        require_plain(folder)?;
        if !self.is_folder(folder) {
            return Err(FileError::NotFound);
        }
        let (tree, key) = (self.tree(), self.folder_key(folder));
        let names: BTreeSet<_> = under(&tree, &key)
            .map(|rest| rest.split_once('/').map_or((rest, false), |(name, _)| (name, true)))
            .collect();
        Ok(names.into_iter().map(|(name, is_folder)| Entry { name: name.into(), is_folder }).collect())
    }

    fn modified(&self, path: &str) -> Option<SystemTime> {
        let key = self.key(path).ok().filter(|key| self.tree().contains_key(key))?;
        let seconds = self.metadata().modified.get(&key).copied().unwrap_or_default();
        Some(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds))
    }
}

impl Storage for MemoryFiles {
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let key = self.touch(path)?;
        self.tree().insert(key, bytes.to_vec());
        Ok(())
    }

    fn append(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let key = self.touch(path)?;
        self.tree().entry(key).or_default().extend_from_slice(bytes);
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), FileError> {
        let key = self.key(path)?;
        self.tree().remove(&key).ok_or(FileError::NotFound)?;
        self.metadata().changed.insert(key);
        Ok(())
    }

    fn lock(&self, path: &str) -> Result<Lock, FileError> {
        let key = self.file_key(path)?;
        if self.metadata().locked.insert(key.clone()) {
            Ok(Lock::new(Unlock { files: self.clone(), key }))
        } else {
            Err(FileError::Locked)
        }
    }
}

impl FileSystem for MemoryFiles {
    fn locate(&self, path: &Path) -> Result<PathBuf, FileError> {
        let path = plain(path);
        let exists = self.is_folder(&path) || self.tree().contains_key(&self.key(&path)?);
        if exists { Ok(Path::new("/").join(path)) } else { Err(FileError::NotFound) }
    }

    fn folder(&self, path: &Path) -> Arc<dyn Storage> {
        Arc::new(Self { prefix: self.folder_key(&plain(path)), ..self.clone() })
    }
}
