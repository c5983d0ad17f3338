//! Why a plugin did not load.

use std::path::PathBuf;

use oxops_plugin_abi::MAJOR;

use crate::origin::{Origin, file_name};

/// A plugin that did not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the plugin `{name}` was not loaded: {problem}")]
pub struct LoadError {
    /// The id or the path by which it was asked for.
    pub name: String,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a plugin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says it")]
pub enum Problem {
    #[error("there is no such file (an installed plugin goes by its id: `x` for {})", file_name("x"))]
    NoFile,
    #[error("there is no {file} in {}{hint}", listed(.folders))]
    NotInFolders { file: String, folders: Vec<PathBuf>, hint: String },
    #[error("it is not one of those that are built into this program")]
    NotLinked,
    #[error("it is not a library that this system can open, or it needs one that is missing: {0}")]
    NotALibrary(String),
    #[error("its file is cut short; copy or download it again")]
    CutShort,
    #[error("it is a library, but no oxops plugin: it does not export `oxops_entry`")]
    NoEntry,
    #[error(
        "it is for version {major}.{minor} of the plugin interface, and this oxops has major version {MAJOR}"
    )]
    Major { major: u32, minor: u32 },
    #[error("{what} is too short: {size} bytes where there should be {needed}")]
    Short { what: String, size: usize, needed: usize },
    #[error("{0} is null")]
    Null(String),
    #[error("its id is {0:?}, which is not 1 to 64 small letters, digits and underscores")]
    BadId(String),
    #[error("its file is named for that id, but it calls itself `{0}`")]
    OtherId(String),
    #[error("duplicate id: `{id}` is already loaded, from {first}")]
    Duplicate { id: String, first: Origin },
    #[error("it would not start: {0}")]
    Refused(String),
    #[error("it offers no table that this oxops knows: each one that was asked for is null")]
    NoTables,
}

fn listed(folders: &[PathBuf]) -> String {
    folders.iter().map(|folder| folder.display().to_string()).collect::<Vec<_>>().join(" or ")
}
