//! What a client asks to be in the handshake, and what the server then treats it as.

use serde::{Deserialize, Serialize};

/// What a client comes as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Gets a human.
    Player,
    /// Watches, until it asks for a human.
    Spectator,
    /// Sees no world, but gets the mission and every change to it. It needs the admin's secret.
    Editor,
}
