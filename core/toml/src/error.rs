//! Why a file cannot be read.

use std::fmt;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file, as its reader would know it.
    pub file: String,
    /// The line, counted from 1, unless it concerns the whole file.
    pub line: Option<usize>,
    /// What is wrong there.
    pub fault: Fault,
}

/// The ways in which a file can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It has more bytes than this.
    TooLarge(u64),
    /// Its bytes are not text.
    NotUtf8,
    /// Its text is not TOML, for this reason.
    Syntax(String),
    /// Its `version` is none that this program reads.
    Version {
        /// The file's, as TOML.
        found: String,
        /// The program's.
        newest: u32,
    },
    /// A key is unknown or missing, or has a wrong value.
    Content(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge(limit) => write!(out, "it is larger than the limit of {limit} bytes"),
            Self::NotUtf8 => out.write_str("this is not UTF-8, as a TOML file must be; save it as UTF-8"),
            Self::Syntax(cause) => write!(out, "not TOML: {cause}"),
            Self::Version { found, newest } => {
                write!(out, "this oxops reads such files up to `version` {newest}, not {found}")
            }
            Self::Content(problem) => out.write_str(problem),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}: line {line}: {}", self.file, self.fault),
            None => write!(out, "{}: {}", self.file, self.fault),
        }
    }
}

impl std::error::Error for Error {}
