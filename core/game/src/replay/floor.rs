//! Recordings of the roguelike's floors.
//!
//! A floor has no file, so its header names it as `rogue:SEED:DEPTH`. It is generated again only for its art.

use oxops_content::Mission;
use oxops_rogue::{Floor, FloorMatch, Seed};
use oxops_sim::replay::Header;

const PREFIX: &str = "rogue:";

/// The header for recording a match, whose floor is `mission`.
pub(super) fn header(floor_match: &FloorMatch, mission: &Mission) -> Header {
    let Floor { seed, depth, .. } = floor_match.floor();
    Header { mission: format!("{PREFIX}{seed}:{depth}"), ..mission.replay_header() }
}

/// The floor that a header names, if it names one.
pub(super) fn named_by(header: &Header) -> Option<Floor> {
    let (seed, depth) = header.mission.strip_prefix(PREFIX)?.split_once(':')?;
    Some(Floor::new(Seed(seed.parse().ok()?), depth.parse().ok()?))
}
