//! A generated floor as a mission, in the roguelike, in instant action and in a replay of either.
//!
//! A floor has no file, so a recording's header names it as `rogue:SEED:DEPTH`. It is generated again only for its art.

use std::sync::Arc;

use oxops_content::{Library, LoadError, Mission};
use oxops_port::files::MemoryFiles;
use oxops_rogue::{Floor, FloorMatch, MISSION_FILE, Seed};
use oxops_sim::replay::Header;

const PREFIX: &str = "rogue:";

/// A generated floor as a mission, with its files in memory.
pub fn floor_mission(library: &Library, floor: &Floor) -> Result<Mission, LoadError> {
    let files: MemoryFiles = floor.files(library.layers()).into_iter().collect();
    library.load_from(Arc::new(files), MISSION_FILE)
}

/// The header for recording a match, whose floor is `mission`.
pub(crate) fn header(floor_match: &FloorMatch, mission: &Mission) -> Header {
    Header { mission: floor_id(floor_match.floor()), ..mission.replay_header() }
}

/// What a header calls a floor. A mission that has this for its id is recorded so.
pub(crate) fn floor_id(Floor { seed, depth, .. }: &Floor) -> String {
    format!("{PREFIX}{seed}:{depth}")
}

/// Whether a mission's id is such, and so names no files.
pub(crate) fn is_floor_id(id: &str) -> bool {
    id.starts_with(PREFIX)
}

/// The floor that a header names, if it names one.
pub(crate) fn named_by(header: &Header) -> Option<Floor> {
    let (seed, depth) = header.mission.strip_prefix(PREFIX)?.split_once(':')?;
    Some(Floor::new(Seed(seed.parse().ok()?), depth.parse().ok()?))
}
