//! Navigation for any map, and the bots that use it.

#![forbid(unsafe_code)]

mod layout;
mod mind;
pub mod nav;

pub use mind::BRAIN;
