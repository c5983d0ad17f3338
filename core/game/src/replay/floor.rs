//! Recordings of the roguelike's floors.
//!
//! A floor has no path, so its header names it as `rogue:SEED:DEPTH`. A visit is always past tick 0, so the
//! recording holds the whole world, with the tables that the upgrades made. The floor is generated again only
//! to be drawn.

use std::sync::Arc;

use oxops_content::{Library, Mission, ReplayError};
use oxops_rogue::{Floor, Seed, Visit};
use oxops_sim::replay::{Header, Playback, Replay};
use oxops_sim::{Plugins, Setup};

use crate::floor_mission;

const PREFIX: &str = "rogue:";

/// The header for recording a visit, whose floor is `mission`.
pub(super) fn header(visit: &Visit, mission: &Mission) -> Header {
    let Floor { seed, depth, .. } = visit.floor();
    Header::new(format!("{PREFIX}{seed}:{depth}"), file_hashes(mission), Setup::default(), visit.world())
}

/// The floor that a header names, if it names one.
pub(super) fn named_by(header: &Header) -> Option<Floor> {
    let (seed, depth) = header.mission.strip_prefix(PREFIX)?.split_once(':')?;
    Some(Floor::new(Seed(seed.parse().ok()?), depth.parse().ok()?))
}

/// Gets ready to play a recording of `floor`. No plugin has a part in a run.
pub(super) fn start(
    library: &Library,
    floor: &Floor,
    replay: Replay,
) -> Result<(Mission, Playback), ReplayError> {
    let mut mission = floor_mission(library, floor).map_err(ReplayError::Mission)?;
    if replay.is_cut() {
        tracing::warn!("the recording was cut short; playing its first {} ticks", replay.ticks());
    }
    let playback = replay.start(&floor.scenario(), &file_hashes(&mission), Plugins::default())?;
    mission.tables = Arc::clone(playback.world().tables());
    Ok((mission, playback))
}

/// The sidecar is left out, since it differs with the upgrades.
fn file_hashes(mission: &Mission) -> Vec<(String, u64)> {
    let files = mission.digests.iter().filter(|file| !file.name.ends_with(".toml"));
    files.map(|file| (file.name.clone(), file.hash)).collect()
}
