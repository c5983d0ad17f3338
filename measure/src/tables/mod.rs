//! The tables that come of running the program. The page tells the method of each.

mod frames;
mod growth;
mod ticks;
mod whole;

use crate::program::Program;

/// Measures, and gives the text of a block.
pub(crate) type Table = fn(&Program) -> anyhow::Result<String>;

pub(crate) const ALL: [(&str, Table); 10] = [
    ("machine", whole::machine),
    ("instructions", ticks::instructions),
    ("scenes", ticks::scenes),
    ("recording", ticks::recording),
    ("heaps", growth::heaps),
    ("commands", growth::commands),
    ("far", growth::far),
    ("frames", frames::frames),
    ("starting", whole::starting),
    (ON_REQUEST, whole::builds),
];

/// It takes longer than all the others.
pub(crate) const ON_REQUEST: &str = "builds";

pub(crate) fn named(name: &str) -> Option<Table> {
    ALL.into_iter().find_map(|(other, table)| (other == name).then_some(table))
}

const SCENES: &str = "tests/conformance/bench";
/// How every scene is played.
const PLAY: &str = "--autopilot --keep-going";

fn mission(scene: &str) -> String {
    format!("{SCENES}/{scene}/mission.mif")
}
