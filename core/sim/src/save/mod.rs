//! Hashing, saving and loading a world.

pub mod container;
mod error;
mod records;
mod validate;
mod world;

pub use error::LoadError;
pub(crate) use world::Fixed;
