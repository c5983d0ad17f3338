//! A mission of the rotation, with what admins have done to it. Their work outlasts a round.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use oxops_content::{Mission, MissionEntry};
use oxops_formats::pd1::{Point, PointId, kind};
use oxops_sim::rules::Character;
use xxhash_rust::xxh3::xxh3_64;

use crate::bundle::{Bundle, rules_digest};
use crate::edits::{Change, ChangeError, is_hole};
use crate::link::secrets::digest;
use crate::wire::message::Label;

pub(super) struct Edition {
    pub(super) label: Label,
    /// The files of the mission as it was loaded.
    pub(super) packed: Vec<u8>,
    /// What leads from those to `mission`. Each block is in it once at most.
    pub(super) changes: Vec<Change>,
    /// Where in those each block is.
    block_changes: BTreeMap<u32, usize>,
    pub(super) mission: Arc<Mission>,
    /// The numbers of its blocks that were removed.
    pub(super) holes: BTreeSet<usize>,
    /// The kind and the team that each id of a human-info point stands for.
    pub(super) roles: BTreeMap<PointId, (i8, i8)>,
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
            block_changes: BTreeMap::new(),
            holes: (0..)
                .zip(&mission.blocks.blocks)
                .filter(|(_, it)| is_hole(it))
                .map(|(at, _)| at)
                .collect(),
            roles: roles_in(&mission.points.points),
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

    /// The characters that a change adds, if it leaves all others as they are.
    pub(super) fn newcomers(&self, change: &Change) -> Option<Vec<Character>> {
        let Change::Points(swap) = change else { return Some(Vec::new()) };
        let character = |&point: &Point| {
            let (kind, team) = self.roles.get(&point.a).copied().unwrap_or_default();
            Character { point, kind, team }
        };
        let only_adds_humans = swap.remove.is_empty() && swap.add.iter().all(|it| kind::is_human(it.kind));
        only_adds_humans.then(|| swap.add.iter().map(character).collect())
    }

    pub(super) fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        change.apply(Arc::make_mut(&mut self.mission))?;
        self.is_saved = false;
        let mut place = self.changes.len();
        match change {
            Change::Block { index, block } => {
                place = *self.block_changes.entry(*index).or_insert(place);
                self.holes.remove(&(*index as usize));
                self.holes.extend(is_hole(block).then_some(*index as usize));
            }
            Change::Points(swap)
                if swap.remove.iter().chain(&swap.add).any(|it| it.kind == kind::HUMAN_INFO) =>
            {
                self.roles = roles_in(&self.mission.points.points);
            }
            Change::Points(_) | Change::Tables(_) => {}
        }
        match self.changes.get_mut(place) {
            Some(earlier) => earlier.clone_from(change),
            None => self.changes.push(change.clone()),
        }
        Ok(())
    }
}

/// Of several points with one id, the first counts.
fn roles_in(points: &[Point]) -> BTreeMap<PointId, (i8, i8)> {
    let mut roles = BTreeMap::new();
    for info in points.iter().filter(|point| point.kind == kind::HUMAN_INFO) {
        roles.entry(info.id).or_insert(info.role());
    }
    roles
}
