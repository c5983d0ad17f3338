//! What a network game needs of the rules: a server's [`Hindsight`] and a client's [`Replica`].
//!
//! A game on one machine uses nothing in here.

mod hindsight;
mod items;
mod own;
mod replica;

pub use hindsight::Hindsight;
pub use items::{Item, ItemKind};
pub use own::{Body, Carried};
pub use replica::{Figure, Replica};
