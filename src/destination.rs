//! The files that a command is told to write. Each takes the place only of that command's own earlier output,
//! or of a file that has been kept beside it, and only once it is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use oxops_backend_std::Disk;
use oxops_content::store::{self, Package, Store, StoreError};
use oxops_port::files::MemoryFiles;
use tempfile::{NamedTempFile, TempPath};

use crate::system::read_at_most;

/// How much of a file tells its kind.
const HEAD_BYTES: u64 = 256;
/// The largest file that is looked at whole.
const MAX_BYTES: usize = 512 << 20;

/// Whose a file is that stands where a command's output goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    /// It is replaced.
    Command,
    /// It is kept beside the output.
    Unknown,
    /// The command is refused.
    Other,
}

impl From<bool> for Owner {
    fn from(is_own: bool) -> Self {
        if is_own { Self::Command } else { Self::Other }
    }
}

/// Writes files in a folder, all of them or none. `is_own` is as for [`Store::replace`].
pub(crate) fn replace(
    folder: &Path,
    files: &Package,
    is_own: impl Fn(&str, &[u8]) -> bool,
) -> anyhow::Result<()> {
    // A command needs no home folder, and what it writes can be made again, so its journal is in memory.
    let store = Store::new(Arc::new(MemoryFiles::default())).reaching(Arc::new(Disk));
    store.replace(&std::path::absolute(folder)?, files, is_own).map_err(|error| match error {
        StoreError::Foreign(paths) => anyhow!(
            "in {} that would replace {}, which this command did not write or which changed since; move what \
             you want to keep, or name another place",
            folder.display(),
            paths.join(", ")
        ),
        error => anyhow!("cannot write {error}"),
    })
}

/// Whether writing to a path would replace anything. It would not in an empty file, a pipe or a device.
fn holds_something(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

/// The bytes that writing to a path would replace.
pub(crate) fn present(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    holds_something(path).then(|| read_at_most(path, MAX_BYTES)).transpose()
}

/// Copies a file, which holds `bytes`, to a `.bak` beside it unless one holds the same, and says so.
pub(crate) fn keep_beside(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let copy =
        copy_beside(path, bytes).with_context(|| format!("cannot keep a copy of {}", path.display()))?;
    tracing::warn!("{} is replaced; what it held is kept as {}", path.display(), copy.display());
    Ok(())
}

fn copy_beside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut number, metadata) = (0, fs::metadata(path)?);
    loop {
        let mut copy = path.as_os_str().to_owned();
        copy.push(store::numbered("", ".bak", number));
        let Ok(found) = fs::symlink_metadata(&copy) else {
            let mut draft = draft_beside(path)?;
            io::copy(&mut File::open(path)?, &mut draft)?;
            draft.as_file().sync_all()?;
            return draft.persist_noclobber(&copy).map(|_| copy.into()).map_err(|failure| failure.error);
        };
        if found.is_file() && found.len() == metadata.len() && fs::read(&copy).is_ok_and(|kept| kept == bytes)
        {
            return Ok(copy.into());
        }
        number += 1;
    }
}

/// Refuses a path that holds something other than `what`, which `owner` tells by its first bytes. Says whose is the
/// file that would be replaced, if there is one.
pub(crate) fn check(
    path: &Path,
    what: &str,
    owner: impl Fn(&[u8]) -> Owner,
) -> anyhow::Result<Option<Owner>> {
    if !holds_something(path) {
        return Ok(None);
    }
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let owner = owner(&head);
    ensure!(
        owner != Owner::Other,
        "{} is not {what}, so it is not replaced; move it, or name another file",
        path.display()
    );
    Ok(Some(owner))
}

/// One file, written as it comes.
pub(crate) struct Destination {
    path: PathBuf,
    file: File,
    /// Where an earlier output is replaced: the draft beside it, which `file` is, and the place that it takes.
    draft: Option<(TempPath, PathBuf)>,
    owner: Option<Owner>,
}

impl Destination {
    /// Opens a path that passes [`check`].
    pub(crate) fn open(path: &Path, what: &str, owner: impl Fn(&[u8]) -> Owner) -> anyhow::Result<Self> {
        let created = File::create_new(path);
        let is_taken = created.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
        let owner = if is_taken { check(path, what, owner)? } else { None };
        let opened = match created {
            Err(_) if owner.is_some() => draft_for(path),
            Err(_) if path.exists() => File::options().write(true).open(path).map(|file| (file, None)),
            created => created.map(|file| (file, None)),
        };
        let (file, draft) = opened.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.to_owned(), file, draft, owner })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.file.write_all(bytes).with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Writes the last bytes. Until then, an earlier output is as it was.
    pub(crate) fn finish(mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.write(bytes)?;
        let Self { path, file, draft: Some((draft, place)), owner } = self else { return Ok(()) };
        if owner == Some(Owner::Unknown)
            && let Some(old) = present(&path)?
        {
            keep_beside(&path, &old)?;
        }
        let synced = file.sync_all();
        drop(file);
        let published = synced.and_then(|()| draft.persist(place).map_err(|failure| failure.error));
        published.with_context(|| format!("cannot write {}", path.display()))
    }
}

fn draft_for(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let place = fs::canonicalize(path)?;
    let (file, draft) = draft_beside(&place)?.into_parts();
    Ok((file, Some((draft, place))))
}

/// A temporary file in the folder of another, and with its permissions.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut name = path.file_name().unwrap_or_default().to_owned();
    name.push(".");
    let folder = std::path::absolute(path)?.with_file_name("");
    let draft = tempfile::Builder::new().prefix(&name).suffix(".part").tempfile_in(folder)?;
    // Some file systems have no permissions.
    let _ = draft.as_file().set_permissions(fs::metadata(path)?.permissions());
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_output_stays_until_the_new_one_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let open = || Destination::open(&path, "ours", |head| head.starts_with(b"ours").into()).unwrap();
        open().finish(b"ours, first").unwrap();
        open().write(b"ours, cut sh").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"ours, first");
        open().finish(b"ours").unwrap();
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"ours".to_vec(), 1));
    }
}
