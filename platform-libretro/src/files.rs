//! Files, through the front end's file interface.
//!
//! That interface knows nothing of links, pipes or owners, and its names are UTF-8. Where the real disk has such a
//! thing at a path, the disk's own back end decides, so the desktop's guards hold here too.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use libretro_core::{
    VfsFile, VfsFileAccess as Access, VfsFileAccessFlags, VfsFileAccessHints, VfsInterface, VfsSeekPosition,
    VfsStatFlag,
};
use oxops_backend_std::{Disk, DiskFolder};
use oxops_frontend::port::files::{
    Entry, FileError, FileSystem, Files, Storage, Stream, foreign_bytes, require_plain, spelled,
};

/// The first version that has folders.
pub(crate) const VERSION: u32 = 3;

/// A path that no longer depends on the working folder. One with a scheme, as on Android, never did.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let has_scheme = path.to_string_lossy().contains("://");
    std::path::absolute(path).ok().filter(|_| !has_scheme).unwrap_or_else(|| path.to_owned())
}

fn failed(what: &str) -> FileError {
    FileError::Other(format!("the front end cannot {what}"))
}

#[derive(Clone, Copy)]
pub(crate) struct Vfs(pub(crate) VfsInterface);

impl Vfs {
    /// `None` if there is nothing there.
    fn is_folder(self, place: &str) -> Option<bool> {
        Some(self.0.stat(place)?.flags.contains(VfsStatFlag::Directory))
    }

    fn open(self, place: &str, access: impl Into<VfsFileAccessFlags>) -> Result<VfsFile, FileError> {
        self.0.open_file(place, access.into(), VfsFileAccessHints::empty()).ok_or_else(|| failed("open it"))
    }

    fn make_folders_above(self, place: &str) {
        let above = Path::new(place).ancestors().skip(1).map(spelled);
        let missing: Vec<_> = above.take_while(|folder| self.is_folder(folder).is_none()).collect();
        // A failure shows when the file is opened.
        for folder in missing.iter().rev() {
            self.0.create_dir(folder);
        }
    }

    fn replace(self, draft: &str, place: &str) -> bool {
        if self.0.rename(draft, place) {
            return true;
        }
        // Not every front end renames over a file.
        let old = format!("{place}.old");
        self.0.remove_file(&old);
        let is_replaced = self.0.rename(place, &old) && self.0.rename(draft, place);
        if is_replaced {
            self.0.remove_file(&old);
        } else {
            self.0.rename(&old, place);
        }
        is_replaced
    }
}

impl FileSystem for Vfs {
    fn locate(&self, path: &Path) -> Result<PathBuf, FileError> {
        Disk.locate(path).or_else(|_| {
            let mut place = absolute(path);
            if place.components().any(|part| part == Component::ParentDir) {
                place = place.components().fold(PathBuf::new(), |above, part| match part {
                    Component::ParentDir => above.parent().unwrap_or(&above).to_owned(),
                    _ => above.join(part),
                });
            }
            self.is_folder(&spelled(&place)).map(|_| place).ok_or(FileError::NotFound)
        })
    }

    fn folder(&self, path: &Path) -> Arc<dyn Storage> {
        Arc::new(Folder { vfs: *self, root: absolute(path), disk: DiskFolder::new(path) })
    }
}

struct Folder {
    vfs: Vfs,
    root: PathBuf,
    disk: DiskFolder,
}

impl Folder {
    /// The front end's name for a path, or `None` if it is one for the disk.
    fn place(&self, path: &str) -> Result<Option<String>, FileError> {
        require_plain(path)?;
        let place = spelled(if path.is_empty() { self.root.clone() } else { self.root.join(path) });
        let is_special = Path::new(&place).symlink_metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
        Ok((!is_special && foreign_bytes(&place).is_none()).then_some(place))
    }

    fn open_to_read(&self, place: &str) -> Result<Reader, FileError> {
        if self.vfs.is_folder(place).ok_or(FileError::NotFound)? {
            return Err(FileError::NotAFile);
        }
        self.vfs.open(place, Access::Read).map(Reader)
    }

    fn prepare(&self, place: &str) -> Result<(), FileError> {
        self.vfs.make_folders_above(place);
        if self.vfs.is_folder(place) == Some(true) { Err(FileError::NotAFile) } else { Ok(()) }
    }

    /// Writes a draft, which `protect` sees while it is empty, and then gives it the file's name.
    fn write_whole(&self, place: &str, bytes: &[u8], protect: fn(&str)) -> Result<(), FileError> {
        self.prepare(place)?;
        let draft = format!("{place}.{}.part", std::process::id());
        let file = self.vfs.open(&draft, Access::Write)?;
        protect(&draft);
        let written = fill(file, bytes)
            .and_then(|()| self.vfs.replace(&draft, place).then_some(()).ok_or_else(|| failed("replace it")));
        if written.is_err() {
            self.vfs.0.remove_file(&draft);
        }
        written
    }
}

fn fill(mut file: VfsFile, bytes: &[u8]) -> Result<(), FileError> {
    let is_whole =
        (bytes.is_empty() || file.write(bytes) == Some(bytes.len())) && file.flush() && file.close();
    if is_whole { Ok(()) } else { Err(failed("write it")) }
}

/// A file that is not on the real disk has no other users.
fn keep_private(_place: &str) {
    #[cfg(unix)]
    let _ = std::fs::set_permissions(_place, std::os::unix::fs::PermissionsExt::from_mode(0o600));
}

impl Files for Folder {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let Some(place) = self.place(path)? else { return self.disk.read(path, limit) };
        let file = self.open_to_read(&place)?;
        let length = file.0.size().ok_or_else(|| failed("read it"))? as u64;
        if length > limit {
            return Err(FileError::TooLarge { limit });
        }
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let Some(place) = self.place(folder)? else { return self.disk.list(folder) };
        self.vfs.is_folder(&place).ok_or(FileError::NotFound)?;
        let (mut open, mut entries) =
            (self.vfs.0.open_dir(&place, true).ok_or_else(|| failed("list it"))?, vec![]);
        while open.read_next() {
            let name = open.entry_name().filter(|name| name != "." && name != "..");
            entries.extend(name.map(|name| Entry { name, is_folder: open.entry_is_dir() }));
        }
        entries.sort_unstable();
        if entries.iter().any(|entry| entry.name.contains(char::REPLACEMENT_CHARACTER)) {
            return self.disk.list(folder).or(Ok(entries));
        }
        Ok(entries)
    }

    fn open(&self, path: &str) -> Result<Box<dyn Stream>, FileError> {
        let Some(place) = self.place(path)? else { return self.disk.open(path) };
        Ok(Box::new(BufReader::new(self.open_to_read(&place)?)))
    }

    fn modified(&self, path: &str) -> Option<SystemTime> {
        self.disk.modified(path)
    }
}

impl Storage for Folder {
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let Some(place) = self.place(path)? else { return self.disk.write(path, bytes) };
        self.write_whole(&place, bytes, |_| {})
    }

    fn write_private(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let Some(place) = self.place(path)? else { return self.disk.write_private(path, bytes) };
        self.write_whole(&place, bytes, keep_private)
    }

    fn append(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let Some(place) = self.place(path)? else { return self.disk.append(path, bytes) };
        if self.vfs.is_folder(&place).is_none() {
            return self.write(path, bytes);
        }
        let mut file = self.vfs.open(&place, Access::Write | Access::UpdateExisting)?;
        file.seek(0, VfsSeekPosition::End).ok_or_else(|| failed("find its end"))?;
        fill(file, bytes)
    }

    fn remove(&self, path: &str) -> Result<(), FileError> {
        let Some(place) = self.place(path)? else { return self.disk.remove(path) };
        if self.vfs.is_folder(&place).ok_or(FileError::NotFound)? {
            return Err(FileError::NotAFile);
        }
        self.vfs.0.remove_file(&place).then_some(()).ok_or_else(|| failed("delete it"))
    }
}

struct Reader(VfsFile);

// SAFETY: this platform runs no task on another thread, so a file moves only with the whole core.
unsafe impl Send for Reader {}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).ok_or_else(|| io::Error::other(failed("read it")))
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = match to {
            SeekFrom::Start(offset) => i64::try_from(offset).ok(),
            SeekFrom::Current(offset) => self.0.tell().and_then(|here| here.checked_add(offset)),
            SeekFrom::End(offset) => self.0.size().and_then(|end| end.checked_add(offset)),
        };
        // Front ends differ in what a seek returns, beyond its sign.
        let place = place.filter(|&place| place >= 0 && self.0.seek(place, VfsSeekPosition::Start).is_some());
        place.map(|place| place as u64).ok_or_else(|| io::Error::other(failed("seek in it")))
    }
}
