//! Files: folders to read game data from, and the user's folder to write to.
//!
//! A [`Files`] is one folder and all that lies under it. Its paths are *plain*: relative, separated by `/`,
//! in the exact letter case, with no empty, `.` or `..` part. The empty path is the folder itself. Only a
//! link of the user's leads out of it. The looser paths of game data are resolved above this boundary.

mod memory;
mod names;

use std::io::{self, Cursor, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub use memory::MemoryFiles;
pub use names::{foreign_bytes, spelled};

/// The most that [`Files::open`] holds in memory for an implementation that cannot stream.
const BUFFERED_STREAM_LIMIT: u64 = 128 << 20;

/// Why a file could not be used. The caller knows the path, and adds it to the message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// Nothing has that name.
    #[error("there is no such file or folder")]
    NotFound,
    /// The path is not plain.
    #[error("the path leads outside the data folders")]
    Outside,
    /// A file was wanted, but the path names a folder, a pipe or a device.
    #[error("it is not an ordinary file")]
    NotAFile,
    /// The file is longer than the caller allows.
    #[error("it is larger than the limit of {limit} bytes")]
    TooLarge {
        /// The most that the caller would take.
        limit: u64,
    },
    /// A new file was wanted, but the name is taken.
    #[error("there is already a file of that name")]
    Exists,
    /// Somebody else holds the [`Lock`].
    #[error("another running copy of oxops is using it")]
    Locked,
    /// Any other failure, in the words of whatever failed.
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            io::ErrorKind::AlreadyExists => Self::Exists,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// One name in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// The name alone, without its folder.
    pub name: String,
    /// Whether it can be listed in turn.
    pub is_folder: bool,
}

/// An open file.
pub trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

/// A folder that can be read, from any thread.
pub trait Files: Send + Sync {
    /// The whole of a file. One longer than `limit` bytes is refused without being held in memory.
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError>;

    /// What lies directly in a folder, sorted by name.
    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError>;

    /// Opens a file of which only parts are wanted, such as an archive. By default it is read whole.
    fn open(&self, path: &str) -> Result<Box<dyn Stream>, FileError> {
        Ok(Box::new(Cursor::new(self.read(path, BUFFERED_STREAM_LIMIT)?)))
    }

    /// When a file was last written, if that is known. By default it is not.
    fn modified(&self, _path: &str) -> Option<SystemTime> {
        None
    }
}

/// A claim that others respect. It lasts until it is dropped or the program ends, however that happens.
#[must_use]
pub struct Lock {
    _held: Box<dyn Send + Sync>,
}

impl Lock {
    /// A lock that is given up by dropping `held`.
    pub fn new(held: impl Send + Sync + 'static) -> Self {
        Self { _held: Box::new(held) }
    }
}

/// A folder that can also be written: the home of settings, saves, replays and logs.
pub trait Storage: Files {
    /// Creates or replaces a file, and the folders above it. If this fails, or the power does, the old file
    /// is still whole.
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), FileError>;

    /// Adds to the end of a file, creating it and the folders above it if need be.
    fn append(&self, path: &str, bytes: &[u8]) -> Result<(), FileError>;

    /// Deletes a file.
    fn remove(&self, path: &str) -> Result<(), FileError>;

    /// As [`write`](Self::write), but a name that is taken gives [`FileError::Exists`]. Of several programs
    /// that ask for one name at once, one gets it. The default suits a folder that only one program can use.
    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        match self.read(path, 0) {
            Err(FileError::NotFound) => self.write(path, bytes),
            Ok(_) | Err(FileError::TooLarge { .. } | FileError::NotAFile) => Err(FileError::Exists),
            Err(error) => Err(error),
        }
    }

    /// As [`write`](Self::write), for secrets: at no moment can the machine's other users read the file. The
    /// default suits a platform that has one user.
    fn write_private(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.write(path, bytes)
    }

    /// Claims a name, or gives [`FileError::Locked`] at once if it is claimed, in this program or another.
    ///
    /// A lock stops nobody from reading or writing. Its name is not that of the data which it guards, as an empty
    /// file of that name may exist while it is held. The default suits a folder that only one program can use.
    fn lock(&self, path: &str) -> Result<Lock, FileError> {
        require_plain(path).map(Lock::new)
    }

    /// As [`lock`](Self::lock), for a name that is only ever claimed for a moment. A folder that several programs
    /// can use waits up to two seconds for it, as it would for a slow disk. The default does not wait.
    fn wait_for_lock(&self, path: &str) -> Result<Lock, FileError> {
        self.lock(path)
    }
}

/// The platform's whole tree of files, for paths that the user gives. No path from game data comes here.
pub trait FileSystem: Send + Sync {
    /// The absolute path, free of links and `..`, of something that exists.
    fn locate(&self, path: &Path) -> Result<PathBuf, FileError>;

    /// The folder at `path`, which need not exist yet.
    fn folder(&self, path: &Path) -> Arc<dyn Storage>;

    /// The whole of a file, wherever a link to it leads, unless it is longer than `limit` bytes.
    fn read_file(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        let place = self.locate(path)?;
        let (folder, name) = place.parent().zip(place.file_name()).ok_or(FileError::NotAFile)?;
        self.folder(folder).read(&spelled(name), limit)
    }
}

/// The platform's folders for this user and this program. They need not exist yet.
#[derive(Clone, Debug)]
pub struct UserFolders {
    /// Holds `config.toml` and `tables.toml`.
    pub settings: PathBuf,
    /// Holds add-ons, plugins, replays, saves, screenshots and logs.
    pub data: PathBuf,
}

impl UserFolders {
    /// The user's `config.toml`.
    pub fn settings_file(&self) -> PathBuf {
        self.settings.join("config.toml")
    }
}

/// Refuses a path that is not plain. Implementations call this first.
pub fn require_plain(path: &str) -> Result<(), FileError> {
    // Asking the platform also catches what only it treats specially, such as drives and `\` on Windows.
    let is_name = |part: &str| Path::new(part).components().eq([Component::Normal(part.as_ref())]);
    if path.is_empty() || path.split('/').all(is_name) { Ok(()) } else { Err(FileError::Outside) }
}
