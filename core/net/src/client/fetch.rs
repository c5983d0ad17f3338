//! Getting hold of the server's mission: from the user's own data, from an earlier download, or from the server.

use std::cmp::Reverse;
use std::sync::Arc;

use oxops_content::{Library, Mission};
use oxops_port::files::Storage;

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
    /// What has come of a download.
    bytes: Vec<u8>,
}

fn cache_path(hash: &Digest) -> String {
    format!("{CACHE}/{}", data_encoding::HEXLOWER.encode(hash))
}

impl Fetcher {
    pub(super) fn new(library: Library, storage: Arc<dyn Storage>) -> Self {
        Self { library, storage, last: None, bytes: Vec::new() }
    }

    /// The mission, unless it has to be downloaded.
    pub(super) fn find(&mut self, label: &Label) -> Result<Option<Arc<Mission>>, BundleError> {
        self.bytes = Vec::new();
        if let Some((_, mission)) = self.last.as_ref().filter(|(rules, _)| *rules == label.rules) {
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

    /// The share of a download that has come.
    pub(super) fn progress(&self, label: &Label) -> f32 {
        label.files.map_or(0.0, |(_, size)| self.bytes.len() as f32 / size.max(1) as f32)
    }

    /// Takes the next bytes of a download, and gives the mission after the last.
    pub(super) fn add(&mut self, label: &Label, bytes: &[u8]) -> Result<Option<Arc<Mission>>, BundleError> {
        let (hash, size) = label.files.ok_or(BundleError::TooLarge)?;
        self.bytes.extend(bytes);
        if self.bytes.len() < size as usize {
            return Ok(None);
        }
        let packed = std::mem::take(&mut self.bytes);
        let mission = self.open(label, &hash, &packed)?;
        self.cache(&hash, &packed);
        Ok(Some(mission))
    }

    /// Keeps a download, or writes it again so that it counts as the newest.
    fn cache(&self, hash: &Digest, packed: &[u8]) {
        let path = cache_path(hash);
        if let Err(error) = self.storage.write(&path, packed) {
            return tracing::warn!("cannot keep the download for next time: {error}");
        }
        let is_download =
            |name: &str| name.len() == 2 * hash.len() && name.bytes().all(|it| it.is_ascii_hexdigit());
        let entries =
            self.storage.list(CACHE).unwrap_or_default().into_iter().filter(|it| is_download(&it.name));
        let mut others: Vec<_> =
            entries.map(|it| format!("{CACHE}/{}", it.name)).filter(|it| *it != path).collect();
        others.sort_by_cached_key(|other| Reverse(self.storage.modified(other)));
        for other in others.iter().skip(CACHED - 1) {
            if let Err(error) = self.storage.remove(other) {
                tracing::warn!("cannot delete the old download {other}: {error}");
            }
        }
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
