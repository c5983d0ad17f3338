//! The tokens of a binary model.

use super::HEADER_BYTES;
use super::token::{Token, Tokens};
use crate::{Error, Place, Result};

/// The 16-bit codes that begin each token.
const NAME: u16 = 1;
const STRING: u16 = 2;
const INTEGER: u16 = 3;
const GUID: u16 = 5;
const INTEGER_LIST: u16 = 6;
const FLOAT_LIST: u16 = 7;
const OPEN: u16 = 10;
const CLOSE: u16 = 11;
const TEMPLATE: u16 = 31;

/// What a list holds.
#[derive(Clone, Copy)]
pub(super) enum Element {
    Integer,
    Single,
    Double,
}

pub(super) struct BinaryTokens<'a> {
    /// The file after its header, decompressed.
    body: &'a [u8],
    at: usize,
    token_at: usize,
    /// The kind of float that the header declares.
    float: Element,
    /// The list being read, and how many of its elements remain.
    list: (Element, u32),
}

impl<'a> BinaryTokens<'a> {
    pub(super) fn new(body: &'a [u8], float: Element) -> Self {
        Self { body, at: 0, token_at: 0, float, list: (Element::Integer, 0) }
    }

    fn bytes(&mut self, length: usize) -> Result<&'a [u8]> {
        let bytes = self.body[self.at..].get(..length).ok_or_else(|| self.cut_short(length))?;
        self.at += length;
        Ok(bytes)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let bytes = *self.body[self.at..].first_chunk().ok_or_else(|| self.cut_short(N))?;
        self.at += N;
        Ok(bytes)
    }

    fn cut_short(&self, length: usize) -> Error {
        Error::unexpected(self.place(), format!("{length} more bytes"), Token::End)
    }

    fn integer(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn counted_bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.integer()?;
        self.bytes(length as usize)
    }

    fn element(&mut self, element: Element) -> Result<Token<'a>> {
        Ok(match element {
            Element::Integer => Token::Integer(self.integer()?),
            Element::Single => Token::Float(f32::from_le_bytes(self.array()?)),
            Element::Double => Token::Float(f64::from_le_bytes(self.array()?) as f32),
        })
    }
}

impl<'a> Tokens<'a> for BinaryTokens<'a> {
    fn next(&mut self) -> Result<Token<'a>> {
        loop {
            self.token_at = self.at;
            if let (element, left @ 1..) = self.list {
                self.list = (element, left - 1);
                return self.element(element);
            }
            if self.body.len() - self.at < size_of::<u16>() {
                return Ok(Token::End);
            }
            match u16::from_le_bytes(self.array()?) {
                // The names that matter are ASCII.
                NAME => return Ok(Token::Word(str::from_utf8(self.counted_bytes()?).unwrap_or("?"))),
                STRING => return self.counted_bytes().map(|_| Token::Text),
                INTEGER => return self.element(Element::Integer),
                GUID => _ = self.bytes(16)?,
                INTEGER_LIST => self.list = (Element::Integer, self.integer()?),
                FLOAT_LIST => self.list = (self.float, self.integer()?),
                OPEN => return Ok(Token::Open),
                CLOSE => return Ok(Token::Close),
                TEMPLATE => return Ok(Token::Word("template")),
                // Padding, punctuation, and the names of types inside templates.
                0 | 12..=20 | 40..=53 => {}
                code => return Err(Error::unexpected(self.place(), "a token", format!("the code {code}"))),
            }
        }
    }

    fn place(&self) -> Place {
        Place::Byte(HEADER_BYTES + self.token_at)
    }
}
