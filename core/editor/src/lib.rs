//! The mission editor: an [`EditorScreen`], opened on a [`Workplace`] and pushed like any other screen.
//!
//! It is built in layers, and all but the last run without a window:
//!
//! | layer | job |
//! | --- | --- |
//! | `document` | the mission and its history. Every change is a command that swaps old for new, in a transaction |
//! | `blocks`, `points`, `extras`, `operators`, `logic`, `selection` | what edits mean: shapes and textures, ids and links, the sidecar |
//! | `still`, `storeys`, `groups`, `markers`, `pick` | what is seen, and what is under the pointer |
//! | `references` | all that a mission names by a number or a name, for copies, merges and renumbering |
//! | `things`, `prefab` | the mission's own rows of the tables; pieces of missions that are copied and pasted |
//! | `tools` | objects that turn the pointer into commands, one step of the history to a gesture |
//! | `chord`, `model` | the presentation model: the tools, the views, the enabled actions with their shortcuts, and the fields of every panel |
//! | `files`, `workspace` | opening, atomic saving, export and recovery, and the dialogs between them |
//! | `ui`, `screen` | egui's widgets and the four views, drawn through the game's own renderer |
//!
//! A panel is a list of fields, each a value with the change that it makes, so one small set of widgets shows
//! them all and a test can fill them in as an author would.

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

#[macro_use]
mod logic;

mod blocks;
mod chord;
mod document;
mod extras;
mod files;
mod groups;
mod markers;
mod model;
mod operators;
mod pick;
mod points;
mod prefab;
mod references;
mod screen;
mod selection;
mod sketch;
mod space;
mod still;
mod storeys;
#[cfg(test)]
mod tests;
mod things;
mod tools;
mod ui;
mod viewport;
mod walkable;
mod workspace;

pub use files::{EditorError, Workplace};
pub use screen::EditorScreen;

/// What this crate's own benchmarks drive.
pub mod for_benchmarks {
    pub use crate::model::Editor;
    pub use crate::pick::Pointer;
    pub use crate::ui::preview::Preview;
    pub use crate::viewport::{Aspect, Viewport};
}
