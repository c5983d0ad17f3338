//! The player's best result and medals in each mission that they have won, at each level.

use std::collections::{BTreeMap, BTreeSet};

use oxops_content::store;
use oxops_port::files::{FileError, Storage};
use oxops_sim::{Difficulty, PlayerId, World};
use oxops_toml::Format;
use serde::{Deserialize, Serialize};

pub(crate) const FILE: &str = "records.toml";
const FORMAT: Format = Format { version: 2, max_bytes: 16 << 20 };

/// The figures of one finished mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) ticks: u32,
    pub(crate) shots: u32,
    pub(crate) hits: u32,
    pub(crate) kills: u32,
    pub(crate) headshots: u32,
    /// How often an enemy turned to attack. Version 1 did not count that.
    pub(crate) alerts: Option<u32>,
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
            alerts: Some(world.alerts()),
        }
    }

    /// Hits for each hundred shots. One bullet can hit twice, so it can pass 100.
    pub(crate) fn accuracy(self) -> f32 {
        if self.shots == 0 { 0.0 } else { 100.0 * self.hits as f32 / self.shots as f32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Time,
    Accuracy,
    Stealth,
}

/// The fastest win of a mission at one level, and the medals of all its wins there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(crate) score: Score,
    #[serde(default)]
    pub(crate) medals: BTreeSet<Medal>,
}

/// By the name that opens the mission, and then by level.
type Table = BTreeMap<String, BTreeMap<Difficulty, Record>>;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    mission: Table,
    /// All that version 1 had. There were no levels then.
    #[serde(skip_serializing)]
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

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Records(Table);

impl Records {
    pub(crate) fn load(storage: &dyn Storage) -> Result<Self, RecordsError> {
        let Stored { mission, best, .. } = match storage.read(FILE, FORMAT.max_bytes) {
            Err(FileError::NotFound) => Stored::default(),
            bytes => FORMAT.read(FILE, &bytes?)?,
        };
        let mut records = Self(mission);
        for (mission, score) in best {
            records.submit(&mission, Difficulty::Normal, &Record { score, medals: BTreeSet::new() });
        }
        Ok(records)
    }

    pub(crate) fn at(&self, mission: &str, level: Difficulty) -> Option<&Record> {
        self.0.get(mission)?.get(&level)
    }

    /// A mission's records, the easiest level first.
    pub(crate) fn of(&self, mission: &str) -> impl DoubleEndedIterator<Item = (Difficulty, &Record)> {
        self.0.get(mission).into_iter().flatten().map(|(&level, record)| (level, record))
    }

    /// The fastest win at the hardest level that has been won.
    pub(crate) fn best(&self, mission: &str) -> Option<Score> {
        self.of(mission).next_back().map(|(_, record)| record.score)
    }

    /// Keeps a win's medals, and the win too if it is the fastest so far. Says whether it was.
    fn submit(&mut self, mission: &str, level: Difficulty, win: &Record) -> bool {
        let is_fastest = self.at(mission, level).is_none_or(|best| win.score.ticks < best.score.ticks);
        let best = self.0.entry(mission.to_owned()).or_default().entry(level).or_insert_with(|| win.clone());
        best.medals.extend(&win.medals);
        if is_fastest {
            best.score = win.score;
        }
        is_fastest
    }

    /// Enters a win beside whatever other running games have entered meanwhile, and says whether it is the
    /// fastest. If the file cannot be used, the win is still remembered until the game ends.
    pub(crate) fn enter(
        &mut self,
        storage: &dyn Storage,
        mission: &str,
        level: Difficulty,
        win: &Record,
    ) -> (bool, Result<(), RecordsError>) {
        let lock = store::lock(storage, FILE).map_err(RecordsError::from);
        let stored = lock.and_then(|lock| Ok((lock, Self::load(storage)?)));
        for (mission, levels) in stored.iter().flat_map(|(_, stored)| &stored.0) {
            for (&level, record) in levels {
                self.submit(mission, level, record);
            }
        }
        let is_fastest = self.submit(mission, level, win);
        let saved =
            stored.and_then(|(_lock, stored)| if stored == *self { Ok(()) } else { self.write(storage) });
        (is_fastest, saved)
    }

    fn write(&self, storage: &dyn Storage) -> Result<(), RecordsError> {
        let stored = Stored { version: FORMAT.version, mission: self.0.clone(), ..Stored::default() };
        Ok(storage.write(FILE, toml::to_string(&stored).expect("plain data").as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::files::{Files, MemoryFiles};
    use oxops_sim::Difficulty::{Easy, Hard, Normal};

    use super::*;
    use crate::units::clock_time;

    fn won_in(ticks: u32, medals: &[Medal]) -> Record {
        Record { score: Score { ticks, ..Score::default() }, medals: medals.iter().copied().collect() }
    }

    #[test]
    fn only_a_faster_win_at_the_same_level_replaces_a_record_and_medals_add_up() {
        let mut records = Records::default();
        let wins = [
            (Hard, won_in(500, &[Medal::Accuracy])),
            (Hard, won_in(600, &[Medal::Stealth])),
            (Hard, won_in(400, &[])),
            (Easy, won_in(100, &[Medal::Time])),
        ];
        assert_eq!(wins.map(|(level, win)| records.submit("raid", level, &win)), [true, false, true, true]);
        assert_eq!(records.at("raid", Hard), Some(&won_in(400, &[Medal::Accuracy, Medal::Stealth])));
        assert_eq!((records.best("raid").unwrap().ticks, records.at("raid", Normal)), (400, None));
    }

    #[test]
    fn two_games_at_once_keep_each_others_records() {
        let storage = MemoryFiles::default();
        let wins = [("raid", 500, true), ("siege", 500, true), ("raid", 600, false)];
        for (mut records, (mission, ticks, is_record)) in
            wins.map(|win| (Records::load(&storage).unwrap(), win))
        {
            let entered = records.enter(&storage, mission, Normal, &won_in(ticks, &[]));
            assert!(matches!(entered, (found, Ok(())) if found == is_record), "{mission} {ticks}");
        }
        assert_eq!(Records::load(&storage).unwrap().0.into_keys().collect::<Vec<_>>(), ["raid", "siege"]);
    }

    #[test]
    fn a_file_that_cannot_be_read_is_not_overwritten() {
        let storage = MemoryFiles::default();
        storage.write(FILE, b"version = 9").unwrap();
        let (_, saved) = Records::default().enter(&storage, "raid", Normal, &won_in(9, &[]));
        assert!(matches!(saved, Err(RecordsError::Unreadable(it)) if it.to_string().ends_with("not 9")));
        assert_eq!(storage.read(FILE, 99).unwrap(), b"version = 9");
    }

    #[test]
    fn records_of_version_1_are_at_the_usual_level_and_outlast_the_next_win() {
        let storage = MemoryFiles::default();
        storage.write(FILE, include_bytes!("../fixtures/records-1.toml")).unwrap();
        let score = Score { ticks: 990, shots: 20, hits: 12, kills: 5, headshots: 2, alerts: Some(0) };
        let win = Record { score, medals: [Medal::Time, Medal::Stealth].into() };
        Records::default().enter(&storage, "addon/夜.mif", Hard, &win).1.unwrap();
        let records = Records::load(&storage).unwrap();
        let best = records.at("addon/夜.mif", Normal).unwrap().score;
        assert_eq!((clock_time(best.ticks).as_str(), best.accuracy(), best.alerts), ("2:05", 27.5, None));

        storage.write(FILE, include_bytes!("../fixtures/records-2.toml")).unwrap();
        assert_eq!(Records::load(&storage).unwrap(), records);
    }

    #[test]
    fn fuzz_records() {
        crate::tests::mutation::fuzz(&[include_bytes!("../fixtures/records-2.toml").into()], |bytes| {
            let storage = MemoryFiles::from_iter([(FILE, bytes)]);
            let Ok(records) = Records::load(&storage) else { return false };
            records.write(&storage).unwrap();
            assert_eq!(Records::load(&storage).unwrap(), records);
            true
        });
    }
}
