//! The player's best result in each mission that they have won.

use std::collections::BTreeMap;

use oxops_port::files::{FileError, Storage};
use oxops_sim::{PlayerId, World};
use serde::{Deserialize, Serialize};

const FILE: &str = "records.toml";
const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The figures of one finished mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) ticks: u32,
    pub(crate) shots: u32,
    pub(crate) hits: u32,
    pub(crate) kills: u32,
    pub(crate) headshots: u32,
}

impl Score {
    /// A player's figures in a mission that has been decided.
    pub(crate) fn of(world: &World, player: PlayerId) -> Self {
        let figures = world.player(player).map(|player| player.statistics).unwrap_or_default();
        Self {
            ticks: world.ended_at().unwrap_or(world.tick()),
            shots: figures.shots,
            hits: figures.hits as u32,
            kills: figures.kills,
            headshots: figures.headshots,
        }
    }

    /// Hits for each hundred shots. One bullet can hit twice, so it can pass 100.
    pub(crate) fn accuracy(self) -> f32 {
        if self.shots == 0 { 0.0 } else { 100.0 * self.hits as f32 / self.shots as f32 }
    }
}

/// `ticks` as minutes and seconds. Like the original, it counts 33 ticks as a second.
pub(crate) fn clock_time(ticks: u32) -> String {
    let seconds = ticks / 33;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    best: BTreeMap<String, Score>,
}

/// The fastest win of each mission, by the name that opens the mission.
#[derive(Debug, Default)]
pub(crate) struct Records {
    best: BTreeMap<String, Score>,
    /// The file exists but cannot be read. It is left alone, for a newer oxops or for mending by hand.
    is_foreign: bool,
}

impl Records {
    pub(crate) fn load(storage: &dyn Storage) -> Self {
        let stored = match storage.read(FILE, MAX_FILE_BYTES) {
            Err(FileError::NotFound) => return Self::default(),
            Err(error) => Err(error.to_string()),
            Ok(bytes) => toml::from_slice::<Stored>(&bytes).map_err(|error| error.to_string()),
        };
        let problem = match stored {
            Ok(stored) if stored.version <= VERSION => return Self { best: stored.best, is_foreign: false },
            Ok(stored) => {
                format!("it is of version {}, and this oxops reads up to {VERSION}", stored.version)
            }
            Err(problem) => problem,
        };
        tracing::warn!("{FILE}: {problem}; best results will not be saved");
        Self { is_foreign: true, ..Self::default() }
    }

    pub(crate) fn best(&self, mission: &str) -> Option<Score> {
        self.best.get(mission).copied()
    }

    /// Keeps a win if it is the fastest so far, and says whether it was.
    pub(crate) fn submit(&mut self, mission: &str, score: Score, storage: &dyn Storage) -> bool {
        if self.best(mission).is_some_and(|best| best.ticks <= score.ticks) {
            return false;
        }
        self.best.insert(mission.to_owned(), score);
        let text =
            toml::to_string(&Stored { version: VERSION, best: self.best.clone() }).expect("plain data");
        if !self.is_foreign
            && let Err(error) = storage.write(FILE, text.as_bytes())
        {
            tracing::warn!("cannot save {FILE}: {error}");
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::files::{Files, MemoryFiles};

    use super::*;

    fn won_in(ticks: u32) -> Score {
        Score { ticks, ..Score::default() }
    }

    #[test]
    fn only_a_faster_win_replaces_a_record() {
        let storage = MemoryFiles::default();
        let mut records = Records::load(&storage);
        assert!(records.submit("raid", won_in(500), &storage));
        assert!(!records.submit("raid", won_in(600), &storage));
        assert!(records.submit("raid", won_in(400), &storage));
        assert_eq!(Records::load(&storage).best("raid"), Some(won_in(400)));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_not_overwritten() {
        let storage = MemoryFiles::default();
        storage.write(FILE, b"version = 9").unwrap();
        Records::load(&storage).submit("raid", won_in(1), &storage);
        assert_eq!(storage.read(FILE, 99).unwrap(), b"version = 9");
    }

    #[test]
    fn records_of_version_1_still_load() {
        let storage = MemoryFiles::default();
        storage.write(FILE, include_bytes!("../fixtures/records-1.toml")).unwrap();
        let best = Records::load(&storage).best("addon/夜.mif").unwrap();
        assert_eq!((clock_time(best.ticks).as_str(), best.accuracy()), ("2:05", 27.5));
    }
}
