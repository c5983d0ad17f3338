//! The rules of a match: who enters, what counts, and who has won.
//!
//! Every way to play implements [`Rules`]. They only read the world, and answer with commands.
//!
//! | rules | are run by | their state is |
//! | --- | --- | --- |
//! | [`Classic`], and those of [plugins](crate::Plugins::rules) | the world, late in each tick | in the world |
//! | [`Coop`], [`Versus`], a roguelike floor | a [`Match`], between ticks | beside the world |
//!
//! A match's commands are among the world's inputs, so its recording plays without its rules.

mod classic;
mod coop;
mod game;
mod interface;
mod mode;
mod roster;
mod sides;
mod versus;

pub use classic::Classic;
pub use coop::Coop;
pub use game::Match;
pub use interface::Rules;
pub use mode::Mode;
pub use roster::{Lives, Roster, Seat};
pub use sides::{Character, Side};
pub use versus::Versus;
