//! The whole game, run on the stand-ins.

mod allocation;
mod closing;
mod console;
mod download;
mod files;
mod flow;
mod fuzz;
mod guidance;
mod hands;
mod hosting;
mod instant;
mod joining;
mod languages;
mod logic;
#[path = "../../../formats/tests/formats/mutation.rs"]
pub(crate) mod mutation;
mod online;
mod options;
mod recording;
mod rig;
mod rogue;
mod scripts;
mod sound;
mod split;
mod touch;
mod typing;
mod walk;
