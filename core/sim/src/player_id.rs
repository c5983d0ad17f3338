//! The numbers of players.

use serde::{Deserialize, Serialize};

/// A player's number, and its place in [`Inputs::players`](crate::Inputs::players).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u16);

impl PlayerId {
    /// The player of a single-player game.
    pub const FIRST: Self = Self(0);
    /// Player numbers are below this.
    pub const LIMIT: u16 = 4096;
}
