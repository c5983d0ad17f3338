//! The run file: TOML that holds the run as it was on reaching its floor, and a snapshot of that floor.
//!
//! The snapshot fits only the version of the generator and the simulation that made it. After an update the
//! run therefore goes on from the start of its floor.

use data_encoding::BASE64;
use oxops_sim::{Command, PlayerId, Plugins, World};
use oxops_tables::{GRENADE, NO_WEAPON};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::visit::Progress;
use super::{Run, Stage, Visit};
use crate::FLOORS;
use crate::difficulty::is_gun;

/// The layout of the run file and of the table of best runs.
pub(super) const VERSION: u32 = 1;

/// Why a run file or a table of best runs cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RunFileError {
    /// It is not TOML, or a key is missing, unknown or of the wrong type.
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    /// A newer oxops wrote it.
    #[error("version: this oxops reads version {VERSION}, not {0}")]
    Version(u32),
    /// A value is one that no run can have.
    #[error("run.{key}: expected {expected}")]
    Impossible {
        /// Its key.
        key: &'static str,
        /// What it could be.
        expected: &'static str,
    },
}

/// Reads the version alone first, since a newer file is bound to have keys that we do not know.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, RunFileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match toml::from_slice::<Versioned>(bytes)?.version {
        VERSION => Ok(toml::from_slice(bytes)?),
        other => Err(RunFileError::Version(other)),
    }
}

/// A run that has been put aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suspended {
    version: u32,
    /// Base64 of a checksum and the visit.
    snapshot: Option<String>,
    run: Run,
}

impl Suspended {
    /// No file of ours is this long.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// A run between two floors, or at the start of one.
    pub fn between_floors(run: &Run) -> Self {
        Self { version: VERSION, snapshot: None, run: run.clone() }
    }

    /// A run in the middle of a floor.
    pub fn during(visit: &Visit) -> Self {
        let body =
            postcard::to_stdvec(&(&visit.progress, visit.world.save())).expect("a visit is plain data");
        let snapshot = BASE64.encode(&[&xxh3_64(&body).to_le_bytes(), &body[..]].concat());
        Self { snapshot: Some(snapshot), ..Self::between_floors(&visit.arrival) }
    }

    /// Reads a run file.
    pub fn read(bytes: &[u8]) -> Result<Self, RunFileError> {
        let suspended: Self = parse(bytes)?;
        suspended.run.check()?;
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

    /// Goes on with the floor, and says whether a snapshot did not fit so that the floor begins again.
    pub fn resume(&self) -> (Visit, bool) {
        let mut visit = Visit::begin(self.run.clone());
        let Some(snapshot) = &self.snapshot else { return (visit, false) };
        let Some(restored) = restore(snapshot, &visit) else { return (visit, true) };
        (visit.progress, visit.world) = restored;
        (visit, false)
    }
}

fn restore(snapshot: &str, fresh: &Visit) -> Option<(Progress, World)> {
    let bytes = BASE64.decode(snapshot.as_bytes()).ok()?;
    let (_, body) =
        bytes.split_first_chunk().filter(|(sum, body)| u64::from_le_bytes(**sum) == xxh3_64(body))?;
    let (progress, world): (Progress, Vec<u8>) = postcard::from_bytes(body).ok()?;
    let world = World::load(&world, Plugins::default()).ok()?;
    // A visit counts on its player and on the fallen being there, and never asks for these itself.
    let removes_somebody =
        |command: &Command| matches!(command, Command::Leave { .. } | Command::DeleteHuman(_));
    let fits = progress.origin == fresh.progress.origin
        && progress.chart.0.len() == fresh.progress.chart.0.len()
        && progress.run.check().is_ok()
        && !progress.commands.iter().any(removes_somebody)
        && world.player_human(PlayerId::FIRST).is_some();
    fits.then_some((progress, world))
}

impl Run {
    fn check(&self) -> Result<(), RunFileError> {
        let is_arm = |kind| is_gun(kind) || [NO_WEAPON, GRENADE].contains(&kind);
        let is_going = self.stage == Stage::Exploring || self.stage == Stage::Resting && self.depth < FLOORS;
        let rules = [
            ((1..=FLOORS).contains(&self.depth), "depth", "a floor from 1 to 10"),
            (is_going, "stage", "a run that is not over"),
            (self.upgrades.len() < usize::from(self.depth), "upgrades", "at most one for each floor above"),
            (
                (1..=self.most_hp()).contains(&self.hp),
                "hp",
                "at least 1, and no more than the upgrades allow",
            ),
            (self.arms.iter().all(|arm| is_arm(arm.kind)), "arms", "guns, grenades or 0 for nothing"),
        ];
        let broken = rules.into_iter().find(|(holds, ..)| !holds);
        broken.map_or(Ok(()), |(_, key, expected)| Err(RunFileError::Impossible { key, expected }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    #[test]
    fn a_snapshot_that_would_remove_the_player_does_not_fit() {
        let mut visit = Visit::begin(Run::new(Seed(1), false));
        visit.progress.commands.push(Command::Leave { player: PlayerId::FIRST, keep_human: false });
        let (mut resumed, begins_again) = Suspended::during(&visit).resume();
        resumed.step(oxops_sim::PlayerInput::default());
        assert!(begins_again && resumed.player().is_alive());
    }
}
