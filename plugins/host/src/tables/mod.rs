//! Each table, wrapped in the trait that the engine has for it.

pub(crate) mod ai;
mod audio;
mod commands;
mod console;
mod files;
mod graphics;
mod hud;
pub(crate) mod input;
pub(crate) mod logic;
pub(crate) mod play;
mod world;
