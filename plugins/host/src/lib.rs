//! Loads the plugins of oxops, and checks them.
//!
//! A [`Loader`] turns a name from the user's settings into a [`Plugin`], whose tables are wrapped in the
//! engine's own traits, so that nothing else can tell a plugin from built-in code. A [`PluginSet`] is those of
//! `plugins.load`, in that order. [`check`] has a suite for each table.
//!
//! Only the caller's names are ever opened, and no library is unloaded. A plugin is code that the user has
//! chosen to run, so it is trusted with the process; but what it hands over is checked, and one that panics or
//! breaks a limit is switched off for the rest of the run. Its wrappers then do what the game would without it.

#![allow(unsafe_code, reason = "this crate calls C interfaces")]

pub mod check;
mod error;
mod library;
mod loader;
mod origin;
mod plugin;
mod services;
mod set;
#[cfg(feature = "libraries")]
mod shared_library;
mod tables;
#[cfg(test)]
mod tests;

pub use error::{LoadError, Problem};
pub use loader::{Loader, Settings, opened_libraries};
pub use origin::Origin;
pub use oxops_plugin_abi::Linked;
pub use plugin::{Plugin, Table};
pub use set::PluginSet;
