//! Getting hold of the server's mission: from the user's own data, from an earlier download, or from the server.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use oxops_content::{Library, Mission};
use oxops_port::files::Storage;

use super::partial::{self, Partial, Progress};
use crate::bundle::{Bundle, BundleError, MAX_PACKED_BYTES, rules_digest};
use crate::link::secrets::Digest;
use crate::wire::message::Label;

/// The folder of the user's in which downloads are kept, each in a file named by its hash.
const CACHE: &str = "downloads";
/// Once it holds this many, those that have gone unused for longest are thrown out.
const CACHED: usize = 32;

pub(super) struct Fetcher {
    pub(super) library: Library,
    storage: Arc<dyn Storage>,
    /// The last mission, since a round is often followed by another of the same.
    last: Option<(Digest, Arc<Mission>)>,
    download: Option<Partial>,
}

/// What has come of looking for a mission, or of more of its bytes.
pub(super) enum Fetch {
    Done(Arc<Mission>),
    /// The server is to be asked for its files, from this byte on.
    Ask(u32),
    Wait,
}

fn cache_path(hash: &Digest) -> String {
    format!("{CACHE}/{}", data_encoding::HEXLOWER.encode(hash))
}

impl Fetcher {
    pub(super) fn new(library: Library, storage: Arc<dyn Storage>) -> Self {
        Self { library, storage, last: None, download: None }
    }

    /// Looks for a mission, and takes up its download where that was left if it is nowhere.
    pub(super) fn fetch(&mut self, label: &Label, now: Duration) -> Result<Fetch, BundleError> {
        // One that could have no file would be lost.
        if let Some(download) = &mut self.download
            && label.files.is_some_and(|(hash, _)| download.path == cache_path(&hash))
        {
            return Ok(Fetch::Ask(download.go_on(now)));
        }
        self.download = None;
        self.find(label)?.map_or_else(|| self.resume(label, now), |mission| Ok(Fetch::Done(mission)))
    }

    fn resume(&mut self, label: &Label, now: Duration) -> Result<Fetch, BundleError> {
        let (hash, size) = label.files.ok_or(BundleError::TooLarge)?;
        self.make_room(&hash);
        let download = Partial::resume(Arc::clone(&self.storage), cache_path(&hash), size);
        Ok(Fetch::Ask(self.download.insert(download).go_on(now)))
    }

    fn find(&mut self, label: &Label) -> Result<Option<Arc<Mission>>, BundleError> {
        // Another mission may play just the same, and yet have its own briefing.
        let last = self.last.as_ref().filter(|(_, mission)| mission.description.short_name == label.name);
        if let Some((_, mission)) = last.filter(|(rules, _)| *rules == label.rules) {
            return Ok(Some(Arc::clone(mission)));
        }
        // The server's word is only ever compared with names in the list. It is never opened as a path.
        let namesakes = self.library.missions().into_iter().filter(|entry| entry.name == label.name);
        let mut installed = namesakes.filter_map(|entry| self.library.load(entry.id).ok());
        if let Some(mission) = installed.find(|mission| rules_digest(mission) == label.rules) {
            return Ok(Some(self.keep(label, mission)));
        }
        let (hash, _) = label
            .files
            .filter(|&(_, size)| size as usize <= MAX_PACKED_BYTES)
            .ok_or(BundleError::TooLarge)?;
        let cached = self.storage.read(&cache_path(&hash), MAX_PACKED_BYTES as u64).ok();
        Ok(cached
            .and_then(|packed| self.open(label, &hash, &packed).ok().inspect(|_| self.cache(&hash, &packed))))
    }

    pub(super) fn progress(&self, now: Duration) -> Progress {
        self.download.as_ref().map(|download| download.progress(now)).unwrap_or_default()
    }

    /// Takes the next bytes of a download.
    pub(super) fn add(&mut self, label: &Label, bytes: &[u8], now: Duration) -> Result<Fetch, BundleError> {
        let (download, (hash, size)) = self.download.as_mut().zip(label.files).ok_or(BundleError::Damaged)?;
        let Some(packed) = download.add(bytes) else { return Ok(Fetch::Wait) };
        let was_resumed = self.download.take().is_some_and(|download| download.is_from_disk);
        match self.open(label, &hash, &packed) {
            // It may be the part from the disk that is bad.
            Err(BundleError::Damaged) if was_resumed => {
                let download = Partial::afresh(Arc::clone(&self.storage), cache_path(&hash), size);
                Ok(Fetch::Ask(self.download.insert(download).go_on(now)))
            }
            opened => opened.inspect(|_| self.cache(&hash, &packed)).map(Fetch::Done),
        }
    }

    /// Keeps a download, or writes it again so that it counts as the newest.
    fn cache(&self, hash: &Digest, packed: &[u8]) {
        if let Err(error) = self.storage.write(&cache_path(hash), packed) {
            tracing::warn!("cannot keep the download for next time: {error}");
        }
    }

    /// Makes room for a download among the others, whole or not.
    fn make_room(&self, hash: &Digest) {
        let is_download = |name: &str| {
            let name = name.strip_suffix(partial::SUFFIX).unwrap_or(name);
            name.len() == 2 * hash.len() && name.bytes().all(|it| it.is_ascii_hexdigit())
        };
        let entries =
            self.storage.list(CACHE).unwrap_or_default().into_iter().filter(|it| is_download(&it.name));
        let own = cache_path(hash);
        let mut others: Vec<_> =
            entries.map(|it| format!("{CACHE}/{}", it.name)).filter(|it| !it.starts_with(&own)).collect();
        others.sort_by_cached_key(|other| Reverse(self.storage.modified(other)));
        others.iter().skip(CACHED - 1).for_each(|other| partial::remove(&*self.storage, other));
    }

    fn open(&mut self, label: &Label, hash: &Digest, packed: &[u8]) -> Result<Arc<Mission>, BundleError> {
        let mission = Bundle::unpack(packed, hash)?.load(&self.library)?;
        if rules_digest(&mission) == label.rules {
            Ok(self.keep(label, mission))
        } else {
            Err(BundleError::Damaged)
        }
    }

    fn keep(&mut self, label: &Label, mission: Mission) -> Arc<Mission> {
        Arc::clone(&self.last.insert((label.rules, Arc::new(mission))).1)
    }
}
