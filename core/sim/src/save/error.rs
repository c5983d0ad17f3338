//! Why a stored file cannot be read.

use crate::record::Malformed;

/// Why a saved game or a replay cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It is some other kind of file.
    #[error("this is not an oxops {expected}")]
    WrongKind {
        /// What it should have been.
        expected: &'static str,
    },
    /// Another version of oxops wrote it.
    #[error("it has format version {found}, and this oxops reads versions up to {expected}")]
    Version {
        /// The file's version.
        found: u16,
        /// Ours.
        expected: u16,
    },
    /// It ends too early to be of any use.
    #[error("the file is cut short")]
    Cut,
    /// Its content is wrong in the way described.
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    /// A replay asks for so much that playing it would hang.
    #[error("it adds more than {most} humans, items, blocks or table changes to its mission")]
    Crowded {
        /// The limit.
        most: usize,
    },
    /// A replay starts with so many in one spot that playing it would hang.
    #[error("too many of its humans and props are in one spot")]
    Heaped,
    /// It was played with a plugin that is not there.
    #[error("it was played with {}, but is being opened with {}", plugin_list(.needed), plugin_list(.loaded))]
    Plugins {
        /// The [`Plugins::names`](crate::Plugins::names) that it needs.
        needed: Vec<String>,
        /// Those that it got.
        loaded: Vec<String>,
    },
}

fn plugin_list(names: &[String]) -> String {
    if names.is_empty() { "no gameplay plugins".into() } else { format!("the plugins {names:?}") }
}

impl From<Malformed> for LoadError {
    fn from(Malformed(fault): Malformed) -> Self {
        Self::Damaged(fault)
    }
}
