//! The settings of oxops: `config.toml` and its typed form.
//!
//! The `config.toml` of this crate defines every key: its default, and in the comment above it, its
//! meaning. [`Settings`] lays the user's file, then `--config`, then `--set` over those defaults, checks
//! each value against its [`Definition`], and gives a [`Config`]. The manual's reference and the options
//! screen are made from the same definitions.

#![forbid(unsafe_code)]

mod definitions;
mod error;
mod folders;
mod reference;
mod settings;
mod typed;

pub use definitions::{Definition, Kind, definition, definitions};
pub use error::{ConfigError, did_you_mean};
pub use folders::UserFolders;
pub use reference::reference;
pub use settings::Settings;
pub use toml::Value;
pub use typed::*;
