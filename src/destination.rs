//! The files that a command is told to write. Each takes the place only of that command's own earlier output,
//! and only once it is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use oxops_backend_std::Disk;
use oxops_content::store::{Package, Store, StoreError};
use oxops_port::files::MemoryFiles;
use tempfile::TempPath;

/// How much of a file tells its kind.
const HEAD_BYTES: u64 = 256;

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

/// Refuses a path that holds something other than `what`, which `is_own` tells by its first bytes. Says whether
/// there is anything to replace: there is not in an empty file, a pipe or a device.
pub(crate) fn check(path: &Path, what: &str, is_own: impl Fn(&[u8]) -> bool) -> anyhow::Result<bool> {
    if !fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
        return Ok(false);
    }
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        is_own(&head),
        "{} is not {what}, so it is not replaced; move it, or name another file",
        path.display()
    );
    Ok(true)
}

/// One file, written as it comes.
pub(crate) struct Destination {
    path: PathBuf,
    file: File,
    /// Where an earlier output is replaced: the draft beside it, which `file` is, and the place that it takes.
    draft: Option<(TempPath, PathBuf)>,
}

impl Destination {
    /// Opens a path that passes [`check`].
    pub(crate) fn open(path: &Path, what: &str, is_own: impl Fn(&[u8]) -> bool) -> anyhow::Result<Self> {
        let opened = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && check(path, what, is_own)? => {
                draft_for(path)
            }
            Err(_) if path.exists() => File::options().write(true).open(path).map(|file| (file, None)),
            created => created.map(|file| (file, None)),
        };
        let (file, draft) = opened.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.to_owned(), file, draft })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.file.write_all(bytes).with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Writes the last bytes. Until then, an earlier output is as it was.
    pub(crate) fn finish(mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.write(bytes)?;
        let Self { path, file, draft: Some((draft, place)) } = self else { return Ok(()) };
        let synced = file.sync_all();
        drop(file);
        let published = synced.and_then(|()| draft.persist(place).map_err(|failure| failure.error));
        published.with_context(|| format!("cannot write {}", path.display()))
    }
}

fn draft_for(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let place = fs::canonicalize(path)?;
    let mut name = place.file_name().unwrap_or_default().to_owned();
    name.push(".");
    let draft =
        tempfile::Builder::new().prefix(&name).suffix(".part").tempfile_in(place.with_file_name(""))?;
    // Some file systems have no permissions.
    let _ = draft.as_file().set_permissions(fs::metadata(&place)?.permissions());
    let (file, draft) = draft.into_parts();
    Ok((file, Some((draft, place))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_output_stays_until_the_new_one_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let open = || Destination::open(&path, "ours", |head| head.starts_with(b"ours")).unwrap();
        open().finish(b"ours, first").unwrap();
        open().write(b"ours, cut sh").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"ours, first");
        open().finish(b"ours").unwrap();
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"ours".to_vec(), 1));
    }
}
