//! A mission of the rotation, with what admins have done to it. Their work outlasts a round.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use oxops_content::{Mission, MissionEntry};
use xxhash_rust::xxh3::xxh3_64;

use crate::bundle::{Bundle, rules_digest};
use crate::edits::{Change, ChangeError};
use crate::link::secrets::digest;
use crate::wire::message::Label;

pub(super) struct Edition {
    pub(super) label: Label,
    /// The files of the mission as it was loaded.
    pub(super) packed: Vec<u8>,
    /// What leads from those to `mission`. Each block is in it once at most.
    pub(super) changes: Vec<Change>,
    pub(super) mission: Arc<Mission>,
    /// Whether it is one of those that are played in turn, and was not only asked for once.
    pub(super) is_queued: bool,
    /// The campaign's mission after it, once that has been looked for.
    pub(super) sequel: OnceLock<Option<MissionEntry>>,
    /// Whether there is a copy of it on the disk.
    pub(super) is_saved: bool,
    /// Whether the admins have been told that it cannot be autosaved.
    pub(super) has_failed: bool,
    /// The name of its autosave, and the paths of that one's files.
    pub(super) autosave: Option<(String, Vec<String>)>,
    /// The hashes of its files as it was loaded, and at each save since.
    history: BTreeSet<u64>,
}

impl Edition {
    pub(super) fn new(mission: Arc<Mission>) -> Self {
        let name = mission.description.short_name.clone();
        let bundle = Bundle::of(&mission);
        // A sidecar as its author wrote it is not among them, since saving would drop its comments.
        let loaded = mission.digests.iter().filter(|file| !file.name.to_lowercase().ends_with(".toml"));
        let bundled = bundle.iter().flat_map(|bundle| bundle.0.values()).map(|bytes| xxh3_64(bytes));
        let history = loaded.map(|file| file.hash).chain(bundled).collect();
        let packed = bundle
            .and_then(|bundle| bundle.pack())
            .inspect_err(|error| tracing::warn!("only players who have {name:?} can play it: {error}"));
        let files = packed.as_ref().ok().map(|packed| (digest(packed), packed.len() as u32));
        let label = Label { name, rules: rules_digest(&mission), files };
        Self {
            label,
            packed: packed.unwrap_or_default(),
            changes: Vec::new(),
            mission,
            is_queued: false,
            sequel: OnceLock::new(),
            is_saved: true,
            has_failed: false,
            autosave: None,
            history,
        }
    }

    pub(super) fn queued(self, is_queued: bool) -> Self {
        Self { is_queued, ..self }
    }

    /// Whether these bytes are those of one of its files, now or earlier. Replacing them loses nothing.
    pub(super) fn has_had(&self, bytes: &[u8]) -> bool {
        self.history.contains(&xxh3_64(bytes))
    }

    /// Notes the bytes of a file that it was saved as.
    pub(super) fn note(&mut self, bytes: &[u8]) {
        self.history.insert(xxh3_64(bytes));
    }

    pub(super) fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        change.apply(Arc::make_mut(&mut self.mission))?;
        self.is_saved = false;
        let is_outdated = |earlier: &&mut Change| match (&**earlier, change) {
            (Change::Block { index: old, .. }, Change::Block { index: new, .. }) => old == new,
            _ => false,
        };
        match self.changes.iter_mut().find(is_outdated) {
            Some(earlier) => earlier.clone_from(change),
            None => self.changes.push(change.clone()),
        }
        Ok(())
    }
}
