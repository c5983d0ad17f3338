//! The tokens that the text and binary forms of a model have in common.

use std::fmt;

use crate::error::quoted;
use crate::{Place, Result};

/// Separators are not tokens: hand-written files misplace them, and the counts alone give the structure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name or, in text, a number, which is not parsed unless it is needed.
    Word(&'a str),
    Integer(u32),
    Float(f32),
    /// Quoted text, which is never needed.
    Text,
    Open,
    Close,
    End,
}

/// A source of tokens.
pub(super) trait Tokens<'a> {
    /// The next token; [`Token::End`] from the end of the file on.
    fn next(&mut self) -> Result<Token<'a>>;

    /// Where the latest token stands. It may be slow, being wanted only for an error.
    fn place(&self) -> Place;
}

impl Token<'_> {
    /// The value of a number, which may not be finite.
    pub(super) fn float(self) -> Option<f32> {
        match self {
            // Microsoft's C library prints NaN and infinity as `1.#QNAN0`, `-1.#IND00` and the like.
            // Programmers end a number in `f`.
            Self::Word(word) => (word.parse().ok())
                .or_else(|| word.strip_suffix(['f', 'F'])?.parse().ok())
                .or_else(|| word.contains(".#").then_some(f32::NAN)),
            Self::Integer(value) => Some(value as f32),
            Self::Float(value) => Some(value),
            _ => None,
        }
    }

    /// The value of a count or an index.
    pub(super) fn integer(self) -> Option<u32> {
        match self {
            Self::Word(word) => match word.split_once('.') {
                Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole.parse().ok(),
                _ => word.parse().ok(),
            },
            Self::Integer(value) => Some(value),
            _ => None,
        }
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(&quoted(word)),
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Text => f.write_str("quoted text"),
            Self::Open => f.write_str("\"{\""),
            Self::Close => f.write_str("\"}\""),
            Self::End => f.write_str("the end of the file"),
        }
    }
}
