//! The tokens of a text model.

use super::token::{Token, Tokens};
use crate::text::END_OF_FILE;
use crate::{Place, Result};

/// Typed by a Japanese input method in place of a space.
const WIDE_SPACE: &str = "\u{3000}";

pub(super) struct TextTokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> TextTokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text: text.split(END_OF_FILE).next().unwrap_or_default(), at: 0 }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Moves past the next `closer`, but no further than the line's end: one left open costs only its line.
    fn skip_past(&mut self, closer: u8) {
        let rest = &self.rest()[1..];
        let length = rest.iter().position(|&byte| byte == closer || byte == b'\n' || byte == b'\r');
        self.at += 1 + length.map_or(rest.len(), |length| length + 1);
    }

    fn word(&mut self) -> &'a str {
        let start = self.at;
        self.at += 1;
        loop {
            match self.rest() {
                [b'#', b'I' | b'Q' | b'S', ..] if self.text.as_bytes()[self.at - 1] == b'.' => {}
                [] | [..=b' ' | b';' | b',' | b'{' | b'}' | b'"' | b'#', ..] | [b'/', b'/', ..] => break,
                rest if rest.starts_with(WIDE_SPACE.as_bytes()) => break,
                _ => {}
            }
            self.at += 1;
        }
        &self.text[start..self.at]
    }
}

impl<'a> Tokens<'a> for TextTokens<'a> {
    fn next(&mut self) -> Result<Token<'a>> {
        loop {
            match self.rest() {
                [] => return Ok(Token::End),
                [..=b' ' | b';' | b',', ..] => self.at += 1,
                [b'#', ..] | [b'/', b'/', ..] => self.skip_past(b'\n'),
                [b'<', ..] => self.skip_past(b'>'),
                // There are no escapes: paths are written with single and doubled backslashes alike.
                [b'"', ..] => {
                    self.skip_past(b'"');
                    return Ok(Token::Text);
                }
                &[brace @ (b'{' | b'}'), ..] => {
                    self.at += 1;
                    return Ok(if brace == b'{' { Token::Open } else { Token::Close });
                }
                rest if rest.starts_with(WIDE_SPACE.as_bytes()) => self.at += WIDE_SPACE.len(),
                _ => return Ok(Token::Word(self.word())),
            }
        }
    }

    fn place(&self) -> Place {
        let ending = if self.text.contains('\n') { '\n' } else { '\r' };
        Place::Line(1 + self.text[..self.at].trim_end().matches(ending).count())
    }
}
