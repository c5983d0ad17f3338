//! A download that is under way. It is written as it grows, so that it goes on after any break.

use std::sync::Arc;
use std::time::Duration;

use oxops_content::store;
use oxops_port::files::{FileError, Lock, Storage};

/// What ends the name of its file.
pub(super) const SUFFIX: &str = ".part";
/// The bytes that are gathered for one write, and so the most that a crash loses.
const WRITE_BYTES: usize = 128 << 10;

/// How far a download has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The bytes that are here, with those of earlier tries.
    pub done: u32,
    /// The bytes of the whole.
    pub total: u32,
    /// How many have come in a second of this try, on average; 0 until that is known.
    pub per_second: u32,
}

impl Progress {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.done as f32 / self.total.max(1) as f32
    }

    /// How long the rest should take, once that is known.
    pub fn time_left(self) -> Option<Duration> {
        Some(Duration::from_secs(self.total.saturating_sub(self.done).checked_div(self.per_second)?.into()))
    }
}

pub(super) struct Partial {
    storage: Arc<dyn Storage>,
    /// Where the whole will be kept.
    pub(super) path: String,
    /// Its own file. Without one, as while another copy of the game has that, it is only in memory.
    file: Option<(String, Lock)>,
    bytes: Vec<u8>,
    total: u32,
    written: usize,
    pub(super) is_from_disk: bool,
    /// How many bytes there were when this try began, and when that was.
    began: (usize, Duration),
}

impl Partial {
    /// A download of `total` bytes with none of them, which has claimed its file if it could.
    fn empty(storage: Arc<dyn Storage>, path: String, total: u32) -> Self {
        let file = store::try_lock(&*storage, &path).ok().map(|lock| (format!("{path}{SUFFIX}"), lock));
        let (bytes, written, is_from_disk, began) = Default::default();
        Self { storage, path, file, bytes, total, written, is_from_disk, began }
    }

    /// Starts from nothing.
    pub(super) fn afresh(storage: Arc<dyn Storage>, path: String, total: u32) -> Self {
        let new = Self::empty(storage, path, total);
        new.file.iter().for_each(|(path, _)| remove(&*new.storage, path));
        new
    }

    /// Starts from what there is in its file.
    pub(super) fn resume(storage: Arc<dyn Storage>, path: String, total: u32) -> Self {
        let mut new = Self::empty(storage, path, total);
        if let Some((path, _)) = &new.file {
            // One byte at least is left to ask for, since the last is what finishes it.
            let earlier = new.storage.read(path, total.saturating_sub(1).into());
            new.bytes = earlier.inspect_err(|_| remove(&*new.storage, path)).unwrap_or_default();
        }
        (new.written, new.is_from_disk) = (new.bytes.len(), !new.bytes.is_empty());
        new
    }

    /// Begins another try, and gives the first byte that is missing.
    pub(super) fn go_on(&mut self, now: Duration) -> u32 {
        self.began = (self.bytes.len(), now);
        self.bytes.len() as u32
    }

    pub(super) fn progress(&self, now: Duration) -> Progress {
        let seconds = now.saturating_sub(self.began.1).as_secs_f64();
        let per_second = if seconds < 1.0 { 0.0 } else { (self.bytes.len() - self.began.0) as f64 / seconds };
        Progress { done: self.bytes.len() as u32, total: self.total, per_second: per_second as u32 }
    }

    /// Takes the next bytes. After the last it gives them all, and its file is gone.
    pub(super) fn add(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        self.bytes.extend(bytes);
        if self.bytes.len() >= self.total as usize {
            self.file.take().into_iter().for_each(|(path, _)| remove(&*self.storage, &path));
            return Some(std::mem::take(&mut self.bytes));
        }
        if self.bytes.len() >= self.written + WRITE_BYTES {
            self.write();
        }
        None
    }

    fn write(&mut self) {
        let Some((path, _)) = self.file.as_ref().filter(|_| self.written < self.bytes.len()) else { return };
        match self.storage.append(path, &self.bytes[self.written..]) {
            Ok(()) => self.written = self.bytes.len(),
            Err(error) => {
                tracing::warn!("cannot keep the download for next time: {error}");
                self.file = None;
            }
        }
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        self.write();
    }
}

pub(super) fn remove(storage: &dyn Storage, path: &str) {
    match storage.remove(path) {
        Ok(()) | Err(FileError::NotFound) => {}
        Err(error) => tracing::warn!("cannot delete the old download {path}: {error}"),
    }
}
