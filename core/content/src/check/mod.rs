//! Telling authors what is wrong with their files.
//!
//! [`Checker`] reads any supported file by its path. [`lint`] looks over a mission in memory, quickly enough
//! to run after every edit. Each check is one file here, and keeps quiet about what missions commonly do
//! on purpose: a human with no path, an event line that just stops, a flat block for a fence.

mod classic_limits;
mod ending;
mod event_links;
mod event_targets;
mod file;
mod groups;
mod key_names;
mod kinds;
mod logic;
mod operators;
mod paths;
mod placement;
mod player;
mod reach;
mod report;
mod scripts;
mod subject;
mod twisted;

pub use classic_limits::Usage;
pub use file::{Checker, SoundTest};
pub use report::{FileKind, Report};
use subject::Subject;

use crate::problem::abridged;
use crate::{Mission, Problem};

const CHECKS: [fn(&Subject<'_>) -> Vec<Problem>; 13] = [
    player::check,
    kinds::check,
    paths::check,
    event_links::check,
    event_targets::check,
    ending::check,
    placement::check,
    twisted::check,
    classic_limits::check,
    operators::check,
    groups::check,
    scripts::check,
    logic::check,
];

/// Warnings about a mission as its fields stand now. It opens no file: those from loading are in
/// [`Mission::problems`].
pub fn lint(mission: &Mission) -> Vec<Problem> {
    run(&Subject::of_mission(mission))
}

/// Warnings about what the player has no way to. They take longer than [`lint`].
pub fn unreachable(mission: &Mission) -> Vec<Problem> {
    abridged(reach::check(&Subject::of_mission(mission)))
}

/// Warnings for whoever edits the map: deleting a block renumbers others, and a script does not follow.
pub fn fragile(mission: &Mission) -> Vec<Problem> {
    abridged(scripts::block_numbers(mission))
}

/// How much a mission takes of each thing that OpenXOPS limits.
pub fn usage(mission: &Mission) -> Vec<Usage> {
    classic_limits::usage(&Subject::of_mission(mission))
}

fn run(subject: &Subject<'_>) -> Vec<Problem> {
    CHECKS.iter().flat_map(|check| abridged(check(subject))).collect()
}
