//! Where a plugin's code is, and what its file is called.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fmt;
use std::path::PathBuf;

/// What comes before the id in the name of a library.
pub(crate) const ID_PREFIX: &str = "oxops_";

/// Where a plugin's code is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// In the program, under this id.
    Linked(String),
    /// In the shared library at this absolute path.
    File(PathBuf),
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Linked(_) => formatter.write_str("this program"),
            Self::File(path) => path.display().fmt(formatter),
        }
    }
}

/// The name of the library that an id stands for.
pub(crate) fn file_name(id: &str) -> String {
    format!("{DLL_PREFIX}{ID_PREFIX}{id}{DLL_SUFFIX}")
}
