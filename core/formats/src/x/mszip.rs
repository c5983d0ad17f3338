//! MSZIP, the compression of `tzip` and `bzip` models: a chain of deflate streams, each of which may
//! refer back to the output of those before it.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::HEADER_BYTES;
use super::token::Token;
use crate::error::at_most;
use crate::{Error, Place, Result, limits};

/// Decompresses what follows a file's header: the size of the plain file, then the blocks.
pub(super) fn inflate(body: &[u8]) -> Result<Vec<u8>> {
    let short = Error::ShortHeader { length: HEADER_BYTES + body.len(), needed: HEADER_BYTES + 4 };
    let (size, mut rest) = body.split_first_chunk().ok_or(short)?;
    let size = u32::from_le_bytes(*size) as usize;
    at_most(limits::MODEL_BYTES, "bytes in a model once decompressed", size)?;
    // With room for a last block that runs over, it is never moved or doubled.
    let mut output = Vec::with_capacity(size + usize::from(u16::MAX));
    let mut inflater = DecompressorOxide::new();
    while HEADER_BYTES + output.len() < size {
        let place = Place::Byte(HEADER_BYTES + body.len() - rest.len());
        let damaged = |found: &str| Error::unexpected(place, "a compressed block", found);
        let (plain_size, packed, after) =
            split_block(rest).ok_or_else(|| damaged(&Token::End.to_string()))?;
        let stream = packed.strip_prefix(b"CK").ok_or_else(|| damaged("no MSZIP signature"))?;
        let start = output.len();
        output.resize(start + plain_size, 0);
        inflater.init();
        let (status, _, written) =
            decompress(&mut inflater, stream, &mut output, start, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        if status != TINFLStatus::Done || written != plain_size || written == 0 {
            return Err(damaged("damaged data"));
        }
        rest = after;
    }
    Ok(output)
}

/// A block's size once decompressed, its data, and what follows it.
fn split_block(bytes: &[u8]) -> Option<(usize, &[u8], &[u8])> {
    let (plain_size, bytes) = bytes.split_first_chunk()?;
    let (packed_size, bytes) = bytes.split_first_chunk()?;
    let (packed, after) = bytes.split_at_checked(u16::from_le_bytes(*packed_size).into())?;
    Some((u16::from_le_bytes(*plain_size).into(), packed, after))
}
