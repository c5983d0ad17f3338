//! Writing a server's recordings: the first to the file that was named, and the others beside it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use oxops_content::store;
use oxops_net::{Footage, Server};
use oxops_sim::LoadError;
use oxops_sim::replay::Replay;

use crate::destination::{self, Destination, Owner};

const REPLAY: &str = "a replay";

pub(super) struct Files {
    first: PathBuf,
    /// The one that is being written, or the first before it has begun. `None` too once a write has failed.
    open: Option<(PathBuf, Destination)>,
    begun: u32,
    has_failed: bool,
}

/// A match cannot be played again, so an earlier replay is kept beside the new one.
fn open(path: &Path) -> anyhow::Result<(PathBuf, Destination)> {
    let owner = |_: &[u8]| match Replay::read(&destination::present(path).ok().flatten().unwrap_or_default())
    {
        Ok(_) | Err(LoadError::Version { .. }) => Owner::Unknown,
        Err(_) => Owner::Other,
    };
    Ok((path.to_owned(), Destination::open(path, REPLAY, owner)?))
}

/// `match.oxr` gives `match-2.oxr` for 1.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(store::numbered("", "", number));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

impl Files {
    /// Fails at once if the first cannot be written.
    pub(super) fn new(first: &Path) -> anyhow::Result<Self> {
        Ok(Self { first: first.to_owned(), open: Some(open(first)?), begun: 0, has_failed: false })
    }

    /// Writes what there is. The game goes on even if that fails.
    pub(super) fn write(&mut self, server: &mut Server) {
        while let Some(footage) = server.take_footage() {
            if let Err(error) = self.add(footage) {
                tracing::error!("{error:#}");
                (self.open, self.has_failed) = (None, true);
            }
        }
    }

    fn add(&mut self, footage: Footage) -> anyhow::Result<()> {
        match footage {
            Footage::Start(_) => {
                self.begun += 1;
                if self.begun > 1 {
                    let mut paths = (self.begun - 1..).map(|number| numbered(&self.first, number));
                    let free = paths.find(|path| fs::symlink_metadata(path).is_err());
                    self.open = free.as_deref().map(open).transpose()?;
                }
                self.open.iter().for_each(|(path, _)| tracing::info!("recording to {}", path.display()));
                Ok(())
            }
            Footage::Bytes(bytes) => self.open.iter_mut().try_for_each(|(_, file)| file.write(&bytes)),
            Footage::End => self.open.take().map_or(Ok(()), |(_, file)| file.finish(&[])),
        }
    }

    /// Writes the rest, once the server has stopped.
    pub(super) fn finish(mut self, server: &mut Server) -> anyhow::Result<()> {
        self.write(server);
        if self.begun == 0 {
            tracing::warn!("nobody has played, so nothing is recorded");
        }
        ensure!(!self.has_failed, "not all of the match could be recorded");
        Ok(())
    }
}

impl Drop for Files {
    /// An empty file is no replay.
    fn drop(&mut self) {
        self.open = None;
        if fs::symlink_metadata(&self.first).is_ok_and(|file| file.is_file() && file.len() == 0) {
            let _ = fs::remove_file(&self.first);
        }
    }
}
