//! The mission editor: an [`EditorScreen`], opened on a [`Workplace`] and pushed like any other screen.
//!
//! It is built in layers, and all but the last run without a window:
//!
//! | layer | job |
//! | --- | --- |
//! | `ids`, `triggers`, `extras`, `operators`, `tables` | what the parts of a mission mean: links between points, logic as it is written, what the sidecar places, rows |
//! | `references` | all that a mission names by a number or a name, for copies, merges and renumbering |
//! | `document` | the mission and its history. Every change is a command that swaps old for new, in a transaction |
//! | `media` | the pictures, models and sounds that a mission names, and those that its author adds |
//! | `groups`, `blocks`, `points`, `selection`, `logic`, `shapes`, `placing` | what edits mean: solids and textures, wiring, doors and triggers, and what is built or put down |
//! | `still`, `storeys`, `markers`, `sketch`, `pick` | what is seen, and what is under the pointer |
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
mod triggers;

mod blocks;
mod chord;
mod document;
mod extras;
mod files;
mod groups;
mod ids;
mod logic;
mod markers;
mod media;
mod model;
mod operators;
mod pick;
mod placing;
mod points;
mod prefab;
mod references;
mod screen;
mod selection;
mod shapes;
mod sketch;
mod space;
mod still;
mod storeys;
mod tables;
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
