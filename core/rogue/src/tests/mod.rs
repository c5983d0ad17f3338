//! Whole floors and whole runs.
//!
//! `OXOPS_ROGUE_SEEDS=1000` raises the number of seeds that are tried. A tenth of them are also walked.

mod bot;
mod floors;
mod runs;

use std::path::{Path, PathBuf};

fn seed_count() -> u64 {
    std::env::var("OXOPS_ROGUE_SEEDS").map_or(20, |text| text.parse().expect("OXOPS_ROGUE_SEEDS is a number"))
}

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}
