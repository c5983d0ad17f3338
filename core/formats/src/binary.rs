//! What the block and point files share: a 16-bit count, records of one size, and leftover bytes.

use crate::error::at_most;
use crate::{Error, Result, limits};

/// A file taken apart around its records, each of `SIZE` bytes.
pub(crate) struct Table<'a, const SIZE: usize> {
    pub(crate) before: &'a [u8],
    pub(crate) records: &'a [[u8; SIZE]],
    pub(crate) after: &'a [u8],
}

impl<'a, const SIZE: usize> Table<'a, SIZE> {
    /// Splits a file whose count of `what` stands at the offset `count_at`.
    pub(crate) fn split(bytes: &'a [u8], count_at: usize, what: &'static str) -> Result<Self> {
        let length = bytes.len();
        let short = Error::ShortHeader { length, needed: count_at + size_of::<u16>() };
        let (before, rest) = bytes.split_at_checked(count_at).ok_or(short.clone())?;
        let (count, body) = rest.split_first_chunk().ok_or(short)?;
        let promised = usize::from(u16::from_le_bytes(*count));
        let whole = body.as_chunks().0;
        let records =
            whole.get(..promised).ok_or(Error::Truncated { what, promised, found: whole.len(), length })?;
        Ok(Self { before, records, after: &body[promised * SIZE..] })
    }
}

/// The count that stands before `count` records of `what`.
pub(crate) fn count_bytes(count: usize, what: &'static str) -> Result<[u8; 2]> {
    at_most(limits::RECORDS, what, count)?;
    Ok((count as u16).to_le_bytes())
}

/// The text in a field of fixed size, without the zero that ends it or the junk after that.
pub(crate) fn until_zero(field: &[u8]) -> &[u8] {
    field.split(|&byte| byte == 0).next().unwrap_or_default()
}
