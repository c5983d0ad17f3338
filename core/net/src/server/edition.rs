//! A mission of the rotation, with what admins have done to it. Their work outlasts a round.

use std::sync::Arc;

use oxops_content::Mission;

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
    /// Whether there is a copy of it on the disk.
    pub(super) is_saved: bool,
}

impl Edition {
    pub(super) fn new(mission: Arc<Mission>) -> Self {
        let name = mission.description.short_name.clone();
        let packed = Bundle::of(&mission)
            .and_then(|bundle| bundle.pack())
            .inspect_err(|error| tracing::warn!("only players who have {name:?} can play it: {error}"));
        let files = packed.as_ref().ok().map(|packed| (digest(packed), packed.len() as u32));
        let label = Label { name, rules: rules_digest(&mission), files };
        Self { label, packed: packed.unwrap_or_default(), changes: Vec::new(), mission, is_saved: true }
    }

    pub(super) fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        change.apply(Arc::make_mut(&mut self.mission))?;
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
