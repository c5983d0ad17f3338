//! Whole worlds, played by their inputs. The recorded traces of OpenXOPS are checked end to end.

mod brawl;
mod commands;
mod crouching;
mod difficulty;
mod explosives;
mod groups;
mod hostile;
mod keyframes;
mod lag;
mod large;
mod logic;
mod minds;
mod moving;
mod objectives;
mod operators;
mod quirks;
mod reloading;
mod replays;
mod show;
mod stored;
pub(crate) mod strategies;
mod support;
