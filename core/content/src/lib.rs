//! Finding, loading, checking and converting missions.
//!
//! A [`Library`] is all the game data that the user has: the free pack, an X Operations folder and mods. It
//! lists missions, and loads one by name, by path, from an archive or from memory. The resulting [`Mission`] holds
//! what the simulation needs, and [`Layers`] through which the view reads pictures, models and sounds.
//!
//! ```no_run
//! use std::sync::Arc;
//! use oxops_content::{Library, LibraryOptions};
//!
//! let library = Library::new(Arc::new(oxops_backend_std::Disk), LibraryOptions::default())?;
//! let mission = library.load("xops/addon/raid.mif")?;
//! let sky = mission.layers.read(r".\data\sky\SKY.X");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Missions are untrusted. They can name nothing outside their layers, and every read has a limit. Only the
//! description, the map, the points and a sidecar that exists must be sound; anything else that is missing or
//! odd is a [`Problem`] that the mission carries along as a warning.
//!
//! Whatever writes a file of the user's does so through [`store`].

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod archive;
pub mod brush;
pub mod check;
mod convert;
pub mod exchange;
mod explain;
pub mod forms;
mod layers;
mod library;
mod limits;
pub mod migration;
mod mission;
pub mod model;
mod overrides;
pub mod path;
mod problem;
mod reason;
mod recording;
mod replay_error;
mod script;
mod sidecar;
pub mod sounds;
pub mod store;

pub use archive::is_archive;
pub use convert::{Converted, convert, convert_in_dialect};
pub use explain::explain;
pub use layers::{LayerKind, Layers};
pub use library::{COOP, Library, LibraryOptions, MissionEntry, PackDownload, mode_traits};
pub use mission::{FileDigest, LoadError, Mission, PLAIN_TEXTURES, Progress, Source, plain_faces};
pub use path::names_a_file;
pub use problem::{Place, Printable, Problem, Severity, printable_json};
pub use recording::Recording;
pub use replay_error::ReplayError;
pub use sidecar::{Crystal, Fog, Lamp, Medals, Sidecar, Sun, free_name};

/// Adds to some plugins what a world that is loaded needs of the engine: the interpreter of scripts, and the bots' brain.
pub fn engine(plugins: oxops_sim::Plugins) -> oxops_sim::Plugins {
    oxops_sim::Plugins { interpreter: Some(&oxops_script::Rhai), brain: Some(oxops_bots::BRAIN), ..plugins }
}
