//! Everything that goes into a tick.

use crate::{Command, PlayerInput};

/// The only way into a running world.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    /// By player number. A player without an entry does nothing.
    pub players: Vec<PlayerInput>,
    /// Cheats, console commands and edits, in order.
    pub commands: Vec<Command>,
}

impl Inputs {
    /// The inputs of a single player. Keep the value and change it in place to avoid allocating.
    pub fn single(input: PlayerInput) -> Self {
        Self { players: vec![input], commands: Vec::new() }
    }
}
