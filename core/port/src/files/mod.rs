//! Files: folders to read game data from, and the user's folder to write to.
//!
//! A [`Files`] is one folder and all that lies under it. Its paths are *plain*: relative, separated by `/`,
//! in the exact letter case, with no empty, `.` or `..` part. The empty path is the folder itself. Only a
//! link of the user's leads out of it. The looser paths of game data are resolved above this boundary.

mod disk;
mod memory;
mod names;

use std::io::{self, Cursor, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub use disk::{Disk, DiskFolder};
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
}

/// The platform's whole tree of files, for paths that the user gives. No path from game data comes here.
pub trait FileSystem: Send + Sync {
    /// The absolute path, free of links and `..`, of something that exists.
    fn locate(&self, path: &Path) -> Result<PathBuf, FileError>;

    /// The folder at `path`, which need not exist yet.
    fn folder(&self, path: &Path) -> Arc<dyn Storage>;
}

/// Refuses a path that is not plain. Implementations call this first.
pub fn require_plain(path: &str) -> Result<(), FileError> {
    // Asking the platform also catches what only it treats specially, such as drives and `\` on Windows.
    let is_name = |part: &str| Path::new(part).components().eq([Component::Normal(part.as_ref())]);
    if path.is_empty() || path.split('/').all(is_name) { Ok(()) } else { Err(FileError::Outside) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn obeys_the_contract(storage: &dyn Storage) {
        storage.write("saves/a.bin", b"old").unwrap();
        storage.write("saves/a.bin", b"new!").unwrap();
        storage.append("log.txt", b"one ").unwrap();
        storage.append("log.txt", b"two").unwrap();
        assert_eq!(storage.read("saves/a.bin", 4).unwrap(), b"new!");
        assert_eq!(storage.read("saves/a.bin", 3), Err(FileError::TooLarge { limit: 3 }));
        for folder in ["", "saves"] {
            assert_eq!(storage.read(folder, 9), Err(FileError::NotAFile));
            assert_eq!(storage.write(folder, b""), Err(FileError::NotAFile));
            assert_eq!(storage.append(folder, b""), Err(FileError::NotAFile));
        }
        assert_eq!(io::read_to_string(storage.open("log.txt").unwrap()).unwrap(), "one two");

        let entry = |name: &str, is_folder| Entry { name: name.into(), is_folder };
        assert_eq!(storage.list("").unwrap(), [entry("log.txt", false), entry("saves", true)]);
        assert_eq!(storage.list("saves").unwrap(), [entry("a.bin", false)]);
        assert_eq!(storage.list("gone"), Err(FileError::NotFound));

        for path in ["../x", "/log.txt", "saves/../log.txt", "saves//a.bin", "./log.txt"] {
            assert_eq!(storage.read(path, 9), Err(FileError::Outside), "{path}");
            assert_eq!(storage.write(path, b""), Err(FileError::Outside), "{path}");
        }
        for taken in ["log.txt", "saves"] {
            assert_eq!(storage.create(taken, b"mine"), Err(FileError::Exists));
        }
        storage.create("new/b.bin", b"first").unwrap();
        assert_eq!(storage.create("new/b.bin", b"second"), Err(FileError::Exists));
        assert_eq!(storage.read("new/b.bin", 9).unwrap(), b"first");
        assert!(storage.modified("new/b.bin").unwrap() >= storage.modified("log.txt").unwrap());
        assert_eq!(storage.modified("gone"), None);

        let lock = storage.lock("new/b.lock").unwrap();
        assert_eq!(storage.lock("new/b.lock").err(), Some(FileError::Locked));
        drop(lock);
        drop(storage.lock("new/b.lock").unwrap());
        assert_eq!(storage.list("new").unwrap(), [entry("b.bin", false)]);

        storage.remove("log.txt").unwrap();
        assert_eq!(storage.read("log.txt", 9), Err(FileError::NotFound));
        assert_eq!(storage.remove("log.txt"), Err(FileError::NotFound));
    }

    #[test]
    fn memory_obeys_the_contract() {
        obeys_the_contract(&MemoryFiles::default());
        obeys_the_contract(&*MemoryFiles::default().folder(Path::new("/home/me")));
    }

    #[test]
    fn disk_obeys_the_contract() {
        let scratch = tempfile::tempdir().unwrap();
        obeys_the_contract(&DiskFolder::new(scratch.path().join("not/made/yet")));
    }

    #[cfg(unix)]
    #[test]
    fn the_users_links_are_read_and_written_through() {
        use std::os::unix::fs::symlink;
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().join("game");
        let (folder, other) = (DiskFolder::new(&root), DiskFolder::new(scratch.path().join("other")));
        folder.write("real.txt", b"in").unwrap();
        other.write("far.txt", b"out").unwrap();
        other.write("key", b"secret").unwrap();
        symlink("real.txt", root.join("near")).unwrap();
        symlink("../other/far.txt", root.join("link.TXT")).unwrap();
        symlink("../other", root.join("addon")).unwrap();
        symlink("../other/key", root.join("wall.bmp")).unwrap();
        symlink("../other/unmade.txt", root.join("dangling.txt")).unwrap();

        assert_eq!(folder.read("near", 9).unwrap(), b"in");
        assert_eq!(folder.read("addon/far.txt", 9).unwrap(), b"out");
        assert_eq!(folder.list("addon"), other.list(""));
        folder.write("link.TXT", b"new").unwrap();
        folder.append("link.TXT", b"er").unwrap();
        folder.write("addon/made/x", b"x").unwrap();
        assert_eq!(other.read("made/x", 9).unwrap(), b"x");
        folder.remove("link.TXT").unwrap();
        assert_eq!(other.read("far.txt", 9).unwrap(), b"newer");

        assert!(folder.read("wall.bmp", 9).unwrap_err().to_string().contains("another extension"));
        assert!(folder.write("wall.bmp", b"x").is_err() && folder.append("dangling.txt", b"x").is_err());
        assert_eq!(other.read("key", 9).unwrap(), b"secret");
        assert_eq!(other.read("unmade.txt", 9), Err(FileError::NotFound));
    }
}
