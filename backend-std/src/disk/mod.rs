//! Files on a real disk, through the standard library.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use oxops_port::files::{Entry, FileError, FileSystem, Files, Lock, Storage, Stream, require_plain, spelled};

/// Numbers the drafts of this process.
static DRAFTS: AtomicU64 = AtomicU64::new(0);

/// How often, and how far apart, a lock that is waited for is tried.
const LOCK_TRIES: u32 = 400;
const LOCK_INTERVAL: Duration = Duration::from_millis(5);

#[cfg(windows)]
const SHARE_READ_AND_WRITE: u32 = 0b11;

/// The operating system's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl FileSystem for Disk {
    fn locate(&self, path: &Path) -> Result<PathBuf, FileError> {
        Ok(fs::canonicalize(on_disk(path))?)
    }

    fn folder(&self, path: &Path) -> Arc<dyn Storage> {
        Arc::new(DiskFolder::new(path))
    }

    /// The user may also name a pipe.
    fn read_file(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        File::open(on_disk(path))?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit { Err(FileError::TooLarge { limit }) } else { Ok(bytes) }
    }
}

/// One folder on disk. The links that the user has put in it are followed.
///
/// An unpacker may have made some of them, so a link to a file elsewhere must keep its extension: a stranger's
/// `points.msg` cannot stand for a private key, which a server would then send out. The root may be the user's
/// home, so that is anywhere but under the same folder of the root, or in plain sight beside the link.
#[derive(Clone, Debug)]
pub struct DiskFolder {
    root: PathBuf,
    real_root: OnceLock<PathBuf>,
}

impl DiskFolder {
    /// The folder at `root`. If it does not exist, the first write makes it.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        // Joined to `.` because the parent of a bare file name is the empty path, which no system call takes.
        Self { root: Path::new(".").join(on_disk(&root.into())), real_root: OnceLock::new() }
    }

    fn real_root(&self) -> Result<&Path, FileError> {
        if let Some(root) = self.real_root.get() {
            return Ok(root);
        }
        let root = fs::canonicalize(&self.root)?;
        Ok(self.real_root.get_or_init(|| root))
    }

    /// Where something that exists really is.
    fn follow(&self, path: &Path) -> Result<PathBuf, FileError> {
        let real = fs::canonicalize(path)?;
        let extension = |path: &Path| path.extension().map(|extension| extension.to_ascii_lowercase());
        if extension(&real) == extension(path) || real.is_dir() || self.is_near(path, &real)? {
            return Ok(real);
        }
        Err(FileError::Other("it is a link to a file of another extension, in another folder".into()))
    }

    fn is_near(&self, link: &Path, real: &Path) -> Result<bool, FileError> {
        let root = self.real_root()?;
        let (Ok(link), Ok(real)) = (link.strip_prefix(root), real.strip_prefix(root)) else {
            return Ok(false);
        };
        let is_hidden = real.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        Ok(!is_hidden && (link.parent() == real.parent() || link.iter().next() == real.iter().next()))
    }

    fn existing(&self, path: &str) -> Result<PathBuf, FileError> {
        require_plain(path)?;
        self.follow(&self.real_root()?.join(on_disk(path.as_ref())))
    }

    /// Opens an ordinary file and gives its length. The kind is tested first, as opening a pipe would block.
    fn open_file(&self, path: &str) -> Result<(File, u64), FileError> {
        let real = self.existing(path)?;
        let metadata = fs::metadata(&real)?;
        if metadata.is_file() { Ok((File::open(real)?, metadata.len())) } else { Err(FileError::NotAFile) }
    }

    /// Makes the folders above a file, and gives its place.
    fn prepare(&self, path: &str) -> Result<PathBuf, FileError> {
        require_plain(path)?;
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let folder = self.root.join(on_disk(folder.as_ref()));
        fs::create_dir_all(&folder)?;
        let place = fs::canonicalize(folder)?.join(on_disk(name.as_ref()));
        if place.is_dir() { Err(FileError::NotAFile) } else { Ok(place) }
    }

    /// Likewise, for changing a file. If that is a link, it stays one.
    fn prepare_target(&self, path: &str) -> Result<PathBuf, FileError> {
        let place = self.prepare(path)?;
        if place.is_symlink() { self.follow(&place) } else { Ok(place) }
    }
}

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readers {
    /// Those who could read the file that it replaces.
    AsBefore,
    Owner,
}

/// Makes an empty file to rename to `place`. Names that another writer has, or that a crash left, are skipped.
#[cfg_attr(not(unix), expect(unused_variables))]
fn draft_beside(place: &Path, readers: Readers) -> io::Result<(PathBuf, File)> {
    let mut options = File::options();
    options.write(true).create_new(true);
    // On Windows, the user's folders are private already.
    #[cfg(unix)]
    if readers == Readers::Owner {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    loop {
        let serial = DRAFTS.fetch_add(1, Ordering::Relaxed);
        let draft = place.with_file_name(format!(".oxops-{}-{serial}.part", std::process::id()));
        match options.open(&draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => return made.map(|file| (draft, file)),
        }
    }
}

/// Writes a draft through to the disk, and has `publish` give it the name `place`.
fn write_draft(
    place: &Path,
    bytes: &[u8],
    readers: Readers,
    publish: fn(&Path, &Path) -> io::Result<()>,
) -> Result<(), FileError> {
    let (draft, mut file) = draft_beside(place, readers)?;
    if let (Readers::AsBefore, Ok(old)) = (readers, fs::metadata(place)) {
        // Some file systems have no permissions, and the file is worth more than they are.
        let _ = file.set_permissions(old.permissions());
    }
    let filled = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    let written = filled.and_then(|()| publish(&draft, place));
    // A draft that was renamed is gone already.
    let _ = fs::remove_file(&draft);
    Ok(written?)
}

fn publish_over(draft: &Path, place: &Path) -> io::Result<()> {
    fs::rename(draft, place)
}

fn publish_new(draft: &Path, place: &Path) -> io::Result<()> {
    match fs::hard_link(draft, place) {
        // FAT has no links. There the name is claimed first, and is an empty file for a moment.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => {
            File::create_new(place).and_then(|_| fs::rename(draft, place))
        }
        linked => linked,
    }
}

/// A locked file, which is removed before its lock is given up.
struct LockFile {
    place: PathBuf,
    _file: File,
}

impl LockFile {
    fn take(place: PathBuf) -> Result<Self, FileError> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        // Nobody can then remove a file between our opening and our locking it.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_WRITE);
        loop {
            let file = options.open(&place)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(FileError::Locked),
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                    return Err(error.into());
                }
                _ => {}
            }
            // Its last holder may have removed it since we opened it.
            #[cfg(unix)]
            if std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) == 0 {
                continue;
            }
            return Ok(Self { place, _file: file });
        }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // One that stays, as it does on Windows and after a crash, is simply locked again.
        let _ = fs::remove_file(&self.place);
    }
}

impl Files for DiskFolder {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let (file, length) = self.open_file(path)?;
        if length > limit {
            return Err(FileError::TooLarge { limit });
        }
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(self.existing(folder)?)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
            entries.push(Entry { name: spelled(entry.file_name()), is_folder });
        }
        entries.sort_unstable();
        Ok(entries)
    }

    fn open(&self, path: &str) -> Result<Box<dyn Stream>, FileError> {
        Ok(Box::new(BufReader::new(self.open_file(path)?.0)))
    }

    fn modified(&self, path: &str) -> Option<SystemTime> {
        fs::metadata(self.existing(path).ok()?).and_then(|metadata| metadata.modified()).ok()
    }
}

impl Storage for DiskFolder {
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        write_draft(&self.prepare_target(path)?, bytes, Readers::AsBefore, publish_over)
    }

    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        match self.prepare(path) {
            Err(FileError::NotAFile) => Err(FileError::Exists),
            place => write_draft(&place?, bytes, Readers::AsBefore, publish_new),
        }
    }

    fn write_private(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        write_draft(&self.prepare_target(path)?, bytes, Readers::Owner, publish_over)
    }

    fn lock(&self, path: &str) -> Result<Lock, FileError> {
        LockFile::take(self.prepare(path)?).map(Lock::new)
    }

    fn wait_for_lock(&self, path: &str) -> Result<Lock, FileError> {
        for _ in 0..LOCK_TRIES {
            match self.lock(path) {
                Err(FileError::Locked) => std::thread::sleep(LOCK_INTERVAL),
                locked => return locked,
            }
        }
        Err(FileError::Locked)
    }

    fn append(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let place = self.prepare_target(path)?;
        Ok(File::options().append(true).create(true).open(place)?.write_all(bytes)?)
    }

    fn remove(&self, path: &str) -> Result<(), FileError> {
        require_plain(path)?;
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        Ok(fs::remove_file(self.existing(folder)?.join(on_disk(name.as_ref())))?)
    }
}

/// The path that the system knows for one that may be [`spelled`].
fn on_disk(path: &Path) -> Cow<'_, Path> {
    #[cfg(unix)]
    if let Some(bytes) = path.to_str().and_then(oxops_port::files::foreign_bytes) {
        use std::os::unix::ffi::OsStringExt;
        return Cow::Owned(std::ffi::OsString::from_vec(bytes).into());
    }
    Cow::Borrowed(path)
}
