//! Hashing, saving and loading a world.

pub mod container;
mod delta;
mod digest;
mod error;
mod records;
mod validate;
mod world;

pub(crate) use delta::Base;
pub use error::LoadError;
pub(crate) use world::Fixed;
