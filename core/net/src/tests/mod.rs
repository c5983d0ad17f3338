//! Whole games, on a network in memory.

mod admin;
mod console;
mod crowd;
mod downloads;
mod fuzz;
mod groups;
mod hostile;
mod joining;
mod link;
mod lobby;
mod logic;
mod modes;
#[path = "../../../formats/tests/formats/mutation.rs"]
pub(crate) mod mutation;
mod operators;
mod playing;
mod recording;
mod rig;
mod saving;
