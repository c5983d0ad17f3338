//! Recordings of the roguelike's floors.
//!
//! A floor has no file, so its header names it as `rogue:SEED:DEPTH`. It is generated again only for its art.

use oxops_content::Mission;
use oxops_rogue::{Floor, FloorMatch, Seed};
use oxops_sim::replay::Header;

const PREFIX: &str = "rogue:";

/// The header for recording a match, whose floor is `mission`.
pub(super) fn header(floor_match: &FloorMatch, mission: &Mission) -> Header {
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
pub(super) fn named_by(header: &Header) -> Option<Floor> {
    let (seed, depth) = header.mission.strip_prefix(PREFIX)?.split_once(':')?;
    Some(Floor::new(Seed(seed.parse().ok()?), depth.parse().ok()?))
}
