//! Each table, wrapped in the trait that the engine has for it.

pub(crate) mod ai;
mod audio;
mod commands;
mod files;
mod graphics;
pub(crate) mod input;
mod interface;
pub(crate) mod play;
mod world;
