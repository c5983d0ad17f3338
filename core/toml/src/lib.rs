//! The reader of every TOML file of ours: settings, sidecars, tables, maps, records and runs.
//!
//! A [`Format`] gives the newest version and the greatest size of one kind of file. Opening a file checks its
//! size, decodes it, with or without a byte order mark, and reads `version` before any other key, since a newer
//! file is bound to have keys that we do not know. Each [`Error`] names the file and the line, and says what may
//! have been meant.
//!
//! ```
//! #[derive(Debug, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Kennel {
//!     version: u32,
//!     dogs: u8,
//! }
//! const KENNEL: oxops_toml::Format = oxops_toml::Format { version: 1, max_bytes: 1000 };
//!
//! let error = KENNEL.read::<Kennel>("kennel.toml", b"version = 1\ndgos = 3").unwrap_err().to_string();
//! assert!(error.starts_with("kennel.toml: line 2: ") && error.ends_with("did you mean `dogs`?"));
//! ```

#![forbid(unsafe_code)]

mod error;
mod file;
mod hints;
mod plain;
#[cfg(test)]
mod tests;

pub use error::{Error, Fault};
pub use file::{Entry, Format, TomlFile};
pub use hints::{did_you_mean, in_plain_words};
pub use plain::{plain_settings, spell_settings};
