//! The run file: TOML that holds the run as it was on reaching its floor, and a snapshot of the match to that.
//!
//! The snapshot carries the floor itself, so a run goes on from where it stopped after any update.

use data_encoding::BASE64;
use oxops_tables::{GRENADE, NO_WEAPON};
use oxops_toml::{Error, Format};
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use super::{FloorMatch, Run, RunStage};
use crate::FLOORS;
use crate::difficulty::is_gun;

/// Version 1 differs only in its snapshot.
const FORMAT: Format = Format { version: 2, max_bytes: Suspended::MAX_BYTES };

/// A run that has been put aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suspended {
    version: u32,
    /// The match, in Base64.
    snapshot: Option<String>,
    run: Run,
}

impl Suspended {
    /// No file of ours is this long.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// A run between two floors, or at the start of one.
    pub fn between_floors(run: &Run) -> Self {
        Self { version: FORMAT.version, snapshot: None, run: run.clone() }
    }

    /// A run in the middle of a floor.
    pub fn during(floor_match: &FloorMatch) -> Self {
        let snapshot = BASE64.encode(&Snapshot::write(floor_match));
        Self { snapshot: Some(snapshot), ..Self::between_floors(&floor_match.arrival) }
    }

    /// Reads a run file. `name` is what an error calls it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let file = FORMAT.open(name, bytes)?;
        let suspended: Self = file.parse()?;
        if let Some((key, expected)) = suspended.run.impossibility() {
            return Err(file.error_at(&format!("run.{key}"), format!("run.{key}: expected {expected}")));
        }
        Ok(suspended)
    }

    /// The text of the file.
    pub fn write(&self) -> String {
        toml::to_string(self).expect("a run has a TOML form")
    }

    /// The run, as it was on reaching its floor or on clearing it.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Goes on with the floor, and says whether its snapshot was damaged so that the floor begins again.
    pub fn resume(&self) -> (FloorMatch, bool) {
        let mut floor_match = FloorMatch::begin(self.run.clone());
        let Some(snapshot) = &self.snapshot else { return (floor_match, false) };
        let read = if self.version == 1 { Snapshot::read_version_1 } else { Snapshot::read };
        let restored =
            BASE64.decode(snapshot.as_bytes()).ok().and_then(|bytes| read(&bytes, &floor_match.game.rules));
        let Some(Snapshot { floor, progress, world }) = restored else { return (floor_match, true) };
        (floor_match.game.rules, floor_match.game.state.progress, floor_match.game.world) =
            (floor, progress, world);
        (floor_match, false)
    }
}

impl Run {
    /// The key of a value that no run can have, and what it could be.
    pub(super) fn impossibility(&self) -> Option<(&'static str, &'static str)> {
        let is_arm = |kind| is_gun(kind) || [NO_WEAPON, GRENADE].contains(&kind);
        let is_going =
            self.stage == RunStage::Exploring || self.stage == RunStage::Resting && self.depth < FLOORS;
        let rules = [
            ((1..=FLOORS).contains(&self.depth), "depth", "a floor from 1 to 10"),
            (is_going, "stage", "a run that is not over"),
            (self.upgrades.len() < usize::from(self.depth), "upgrades", "at most one for each floor above"),
            ((1..=self.max_hp()).contains(&self.hp), "hp", "at least 1, and no more than the upgrades allow"),
            (self.arms.iter().all(|arm| is_arm(arm.kind)), "arms", "guns, grenades or 0 for nothing"),
        ];
        rules.into_iter().find(|(holds, ..)| !holds).map(|(_, key, expected)| (key, expected))
    }
}

#[cfg(test)]
mod tests {
    use oxops_sim::{Command, PlayerId};

    use super::*;
    use crate::Seed;

    #[test]
    fn a_snapshot_that_would_remove_the_player_does_not_fit() {
        let mut floor_match = FloorMatch::begin(Run::new(Seed(1), false));
        floor_match
            .game
            .state
            .progress
            .commands
            .push(Command::Leave { player: PlayerId::FIRST, keep_human: false });
        let (mut resumed, begins_again) = Suspended::during(&floor_match).resume();
        resumed.step(oxops_sim::PlayerInput::default());
        assert!(begins_again && resumed.player().is_alive());
    }
}
