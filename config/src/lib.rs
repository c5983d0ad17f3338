//! The settings of oxops: `config.toml` and its typed form.
//!
//! `declarations.rs` declares every key, once. [`Settings`] lays the user's file, then `--config`, then `--set`
//! over the defaults, checks each value against its [`Definition`], and gives a [`Config`]. The manual's
//! reference, this crate's `config.toml` and the options screen are made from the same definitions.

#![forbid(unsafe_code)]

mod declarations;
mod definitions;
mod error;
mod macros;
mod reference;
mod settings;

pub use declarations::*;
pub use definitions::{Definition, Kind, Row, Scale, Tab, word_id};
pub use error::ConfigError;
pub use oxops_toml::did_you_mean;
pub use reference::{default_file, reference};
pub use settings::{Settings, SettingsFile};
pub use toml::Value;
