//! Runs the scripts of missions and game modes, which are written in [Rhai](https://rhai.rs) by strangers.
//!
//! [`Rhai`] is the simulation's [`Interpreter`]. A script's functions are the words of [`oxops_sim::logic`], a small
//! library of our own, and nothing else. Its top-level variables are kept in the world between ticks.
//!
//! rhai counts operations, and limits each value but not their sum. So a script is held to the [`limits`] in three
//! places:
//!
//! | where | what |
//! | --- | --- |
//! | `tokens` | as it is read: its length, and the parts of the language that are left out |
//! | `syntax` | once it is parsed: its names and its depth; and whatever copies a value is made to pay for it |
//! | `meter` | as it runs: one budget a tick, of operations and of bytes copied |

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod bindings;
mod engine;
mod fault;
mod globals;
mod library;
pub mod limits;
mod mentions;
mod meter;
mod program;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod traits;
mod values;

use oxops_sim::World;
use oxops_sim::script::{Fault, Interpreter, Memory, Script};

pub use crate::mentions::Mentions;
use crate::program::Program;
pub use crate::traits::ModeTraits;

/// The game modes that are built in: their names and their scripts.
pub const MODES: &[(&str, &str)] = &[
    ("teams", include_str!("../modes/teams.rhai")),
    ("elimination", include_str!("../modes/elimination.rhai")),
    ("defuse", include_str!("../modes/defuse.rhai")),
    ("flag", include_str!("../modes/flag.rhai")),
    ("waves", include_str!("../modes/waves.rhai")),
];

/// The sandbox.
#[derive(Clone, Copy, Debug)]
pub struct Rhai;

impl Interpreter for Rhai {
    fn run(&self, world: &mut World, script: &Script, memory: &mut Memory) -> Result<(), Fault> {
        Program::of(&script.source)?.run(world, memory)
    }
}

/// A script for the sandbox. `file` is the name by which messages call it.
pub fn script(file: &str, source: &str) -> Script {
    Script::new(file, &source.replace("\r\n", "\n").replace('\r', "\n"), &Rhai)
}

/// What can be told without running a script: the mistake that would stop it, or else the likely ones.
pub fn check(script: &Script) -> Result<Vec<Fault>, Fault> {
    Ok(Program::of(&script.source)?.doubts.clone())
}

/// What a script has written out for the vocabulary's words, unless it cannot run.
pub fn mentions(script: &Script) -> Option<Mentions> {
    Program::of(&script.source).ok().map(|program| program.mentions.clone())
}

/// How a game in a mode is set up. A script that cannot run tells nothing.
pub fn traits(script: &Script) -> ModeTraits {
    Program::of(&script.source).map(|program| program.traits).unwrap_or_default()
}
