//! The roguelike of oxops: a seed in, a mission out, and the rules of a run of ten such missions.
//!
//! [`Floor::new`] makes a mission within the limits of OpenXOPS. A layout for the floor's [`Look`] builds
//! the terrain. The [`Ground`] is then surveyed from the blocks themselves, and the exit, hazards, items and
//! enemies go only where that survey finds a way on foot. The same seed gives the same bytes everywhere.
//!
//! A [`Run`] is what the player carries from floor to floor. A [`FloorMatch`] plays one floor of it: a floor is the
//! [rules](oxops_sim::rules) of its own match, and acts through commands and table overrides alone. Nothing here reads a clock
//! or a file, or draws.
//!
//! ```
//! use oxops_rogue::{FloorMatch, Run, RunStage, Seed, Suspended};
//!
//! let mut floor_match = FloorMatch::begin(Run::new(Seed::from_text("42"), false));
//! floor_match.step(oxops_sim::PlayerInput::default());
//! assert_eq!(floor_match.run().stage, RunStage::Exploring);
//!
//! let file = Suspended::during(&floor_match).write();
//! let (resumed, _) = Suspended::read("run.toml", file.as_bytes())?.resume();
//! assert_eq!(resumed.world().hash(), floor_match.world().hash());
//! # Ok::<(), oxops_toml::Error>(())
//! ```

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod chance;
mod crystals;
mod difficulty;
mod floor;
mod ground;
mod layouts;
mod run;
mod site;
#[cfg(test)]
mod tests;
mod upgrade;

pub use chance::Seed;
pub use crystals::{Colour, Effect};
pub use floor::{Find, Floor, Item, MISSION_FILE};
pub use ground::{Ground, Tile};
pub use layouts::Look;
pub use run::{Arm, BestRuns, Entry, FloorMatch, FloorState, News, Run, RunStage, Suspended, Tally};
pub use upgrade::Upgrade;

/// The number of floors in a run.
pub const FLOORS: u8 = 10;
