//! What a network game needs of the rules: a client's [`Replica`].
//!
//! A game on one machine uses nothing in here.

mod groups;
mod items;
mod own;
mod replica;
mod show;

pub use items::{Item, ItemKind};
pub use own::{Body, Carried};
pub use replica::{Figure, Replica};
