//! The ways in which a file can be refused.

use std::fmt;

/// The result of reading or writing a file.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a file cannot be read or written. The text reads well after `"FILE: "`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file is too short even to say what it holds.
    #[error("the file is cut short: it has {length} bytes, and its header alone needs {needed}")]
    ShortHeader {
        /// Bytes in the file.
        length: usize,
        /// Bytes in the format's header.
        needed: usize,
    },
    /// The file holds less than its header says.
    #[error(
        "the file is cut short: its header promises {promised} {what}, but it ends at byte {length}, \
         after {found}"
    )]
    Truncated {
        /// What was counted, in the plural.
        what: &'static str,
        /// The header's count.
        promised: usize,
        /// How many are there in full.
        found: usize,
        /// Bytes in the file.
        length: usize,
    },
    /// Something else stands where the format needs a particular thing.
    #[error("{place}: expected {expected}, found {found}")]
    Unexpected {
        /// Where.
        place: Place,
        /// What the format needs there.
        expected: String,
        /// What is there.
        found: String,
    },
    /// The file is past one of the [`limits`](crate::limits).
    #[error("too many {what}: {found}, and the limit is {limit}")]
    TooMany {
        /// What was counted, in the plural.
        what: &'static str,
        /// How many there are, or had been met when reading stopped.
        found: usize,
        /// The most that is accepted.
        limit: usize,
    },
    /// A picture is damaged, or of a kind that is not supported.
    #[error("not a readable picture: {0}")]
    Picture(String),
    /// Text holds a character that the file's encoding, or its line structure, has no room for.
    #[error("the character {character:?} cannot be written in {within}")]
    Unwritable {
        /// The first such character.
        character: char,
        /// The encoding or field.
        within: &'static str,
    },
}

impl Error {
    pub(crate) fn unexpected(place: Place, expected: impl fmt::Display, found: impl fmt::Display) -> Self {
        Self::Unexpected { place, expected: expected.to_string(), found: found.to_string() }
    }
}

/// A position in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// An offset from the start, counted from 0.
    Byte(usize),
    /// A line of text, counted from 1.
    Line(usize),
    /// A block of a map, counted from 0 as map editors do.
    Block(usize),
    /// A point, counted from 0.
    Point(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Line(number) => write!(f, "line {number}"),
            Self::Block(index) => write!(f, "block {index}"),
            Self::Point(index) => write!(f, "point {index}"),
        }
    }
}

/// Refuses a count that is over its limit.
pub(crate) fn at_most(limit: usize, what: &'static str, found: usize) -> Result<()> {
    if found > limit { Err(Error::TooMany { what, found, limit }) } else { Ok(()) }
}

/// A piece of a file as a message shows it: quoted, escaped, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
