//! The table of best runs.

use std::cmp::Reverse;

use oxops_toml::{Error, Format};
use serde::{Deserialize, Serialize};

use super::{Run, RunStage, Suspended, Tally};
use crate::Seed;

const FORMAT: Format = Format { version: 1, max_bytes: Suspended::MAX_BYTES };
const PLACES: usize = 10;

/// A finished run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Its [score](Run::score).
    pub score: u32,
    /// Its seed.
    pub seed: Seed,
    /// The day on which it ended.
    pub date: String,
    /// The floor on which it ended.
    pub depth: u8,
    /// Whether it was won.
    pub won: bool,
    /// Its figures.
    tally: Tally,
}

/// The ten best runs, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestRuns {
    version: u32,
    #[serde(default, rename = "run")]
    entries: Vec<Entry>,
}

impl Default for BestRuns {
    fn default() -> Self {
        Self { version: FORMAT.version, entries: Vec::new() }
    }
}

impl BestRuns {
    /// Reads the table's file, in whatever order it lists the runs.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let mut best: Self = FORMAT.read(name, bytes)?;
        best.entries.sort_by_key(|entry| Reverse(entry.score));
        best.entries.truncate(PLACES);
        Ok(best)
    }

    /// The text of the file.
    pub fn write(&self) -> String {
        toml::to_string(self).expect("the table has a TOML form")
    }

    /// The runs.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Enters a run, and gives its place from 0 if it is good enough. An earlier run wins a tie.
    pub fn submit(&mut self, run: &Run, date: &str) -> Option<usize> {
        let (score, won) = (run.score(), run.stage == RunStage::Won);
        let place = self.entries.partition_point(|entry| entry.score >= score);
        let entry =
            Entry { score, seed: run.seed, date: date.to_owned(), depth: run.depth, won, tally: run.tally };
        self.entries.insert(place, entry);
        self.entries.truncate(PLACES);
        (place < PLACES).then_some(place)
    }
}
