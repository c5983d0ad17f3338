//! The player's best result in each mission that they have won.

use std::collections::BTreeMap;

use oxops_content::store;
use oxops_port::files::{FileError, Storage};
use oxops_sim::{PlayerId, World};
use oxops_toml::Format;
use serde::{Deserialize, Serialize};

pub(crate) const FILE: &str = "records.toml";
const FORMAT: Format = Format { version: 1, max_bytes: 16 << 20 };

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

/// Why the file cannot be used. One that cannot be read is left alone, for a newer oxops or for mending by hand.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RecordsError {
    #[error("{FILE}: {0}")]
    File(#[from] FileError),
    #[error(transparent)]
    Unreadable(#[from] oxops_toml::Error),
}

fn read(storage: &dyn Storage) -> Result<BTreeMap<String, Score>, RecordsError> {
    match storage.read(FILE, FORMAT.max_bytes) {
        Err(FileError::NotFound) => Ok(BTreeMap::new()),
        bytes => Ok(FORMAT.read::<Stored>(FILE, &bytes?)?.best),
    }
}

/// The fastest win of each mission, by the name that opens the mission.
#[derive(Debug, Default)]
pub(crate) struct Records {
    best: BTreeMap<String, Score>,
}

impl Records {
    pub(crate) fn load(storage: &dyn Storage) -> Result<Self, RecordsError> {
        Ok(Self { best: read(storage)? })
    }

    pub(crate) fn best(&self, mission: &str) -> Option<Score> {
        self.best.get(mission).copied()
    }

    /// Keeps a win if it is the fastest so far, and says whether it was.
    fn submit(&mut self, mission: &str, score: Score) -> bool {
        let is_fastest = self.best(mission).is_none_or(|best| score.ticks < best.ticks);
        if is_fastest {
            self.best.insert(mission.to_owned(), score);
        }
        is_fastest
    }

    /// Enters a win beside whatever other running games have entered meanwhile, and says whether it is the
    /// fastest. If the file cannot be used, the win is still remembered until the game ends.
    pub(crate) fn enter(
        &mut self,
        storage: &dyn Storage,
        mission: &str,
        score: Score,
    ) -> (bool, Result<(), RecordsError>) {
        let lock = store::lock(storage, FILE).map_err(RecordsError::from);
        let stored = lock.and_then(|lock| Ok((lock, read(storage)?)));
        for (mission, &score) in stored.iter().flat_map(|(_, best)| best) {
            self.submit(mission, score);
        }
        let is_fastest = self.submit(mission, score);
        let saved =
            stored.and_then(|(_lock, best)| if best == self.best { Ok(()) } else { self.write(storage) });
        (is_fastest, saved)
    }

    fn write(&self, storage: &dyn Storage) -> Result<(), RecordsError> {
        let text = toml::to_string(&Stored { version: FORMAT.version, best: self.best.clone() })
            .expect("plain data");
        Ok(storage.write(FILE, text.as_bytes())?)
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
        let mut records = Records::default();
        assert_eq!([500, 600, 400].map(|ticks| records.submit("raid", won_in(ticks))), [true, false, true]);
        assert_eq!(records.best("raid"), Some(won_in(400)));
    }

    #[test]
    fn two_games_at_once_keep_each_others_records() {
        let storage = MemoryFiles::default();
        let wins = [("raid", 500, true), ("siege", 500, true), ("raid", 600, false)];
        for (mut records, (mission, ticks, is_record)) in
            wins.map(|win| (Records::load(&storage).unwrap(), win))
        {
            let entered = records.enter(&storage, mission, won_in(ticks));
            assert!(matches!(entered, (found, Ok(())) if found == is_record), "{mission} {ticks}");
        }
        assert_eq!(Records::load(&storage).unwrap().best.into_keys().collect::<Vec<_>>(), ["raid", "siege"]);
    }

    #[test]
    fn a_file_that_cannot_be_read_is_not_overwritten() {
        let storage = MemoryFiles::default();
        storage.write(FILE, b"version = 9").unwrap();
        let (_, saved) = Records::default().enter(&storage, "raid", won_in(9));
        assert!(matches!(saved, Err(RecordsError::Unreadable(it)) if it.to_string().ends_with("not 9")));
        assert_eq!(storage.read(FILE, 99).unwrap(), b"version = 9");
    }

    #[test]
    fn records_of_version_1_still_load() {
        let storage = MemoryFiles::default();
        storage.write(FILE, include_bytes!("../fixtures/records-1.toml")).unwrap();
        let best = Records::load(&storage).unwrap().best("addon/夜.mif").unwrap();
        assert_eq!((clock_time(best.ticks).as_str(), best.accuracy()), ("2:05", 27.5));
    }
}
