//! Navigation for any map, and the bots that use it.
//!
//! [`nav`] makes a mesh of a map's blocks, and walks a human over it. [`BRAIN`] gives a world the minds that drive its
//! [bots](oxops_sim::bots), and a [`Pilot`] is one such mind in a player's seat, outside the world. Both act only
//! through a player's input, and are deterministic to the bit.

#![forbid(unsafe_code)]

mod layout;
mod mind;
pub mod nav;

pub use mind::{BRAIN, Pilot};
