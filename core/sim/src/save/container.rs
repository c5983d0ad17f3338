//! The layout that saves and replays of every version share: a signature, a version, and chunks that each stand
//! alone.

use xxhash_rust::xxh3::xxh3_64;

use super::error::LoadError;

/// A kind of file, in one version.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// What errors call it.
    pub name: &'static str,
    /// Its first bytes.
    pub signature: &'static [u8; 8],
    /// The number that follows those.
    pub version: u16,
}

impl Format {
    /// The start of a file, to which chunks are appended.
    pub fn begin(&self) -> Vec<u8> {
        [&self.signature[..], &self.version.to_le_bytes()].concat()
    }

    /// The chunks of a file, if it has this signature and version.
    pub fn open<'a>(&self, file: &'a [u8]) -> Result<Chunks<'a>, LoadError> {
        let rest = file.strip_prefix(self.signature).ok_or(LoadError::WrongKind { expected: self.name })?;
        let (&version, rest) = rest.split_first_chunk().ok_or(LoadError::Cut)?;
        match u16::from_le_bytes(version) {
            found if found == self.version => Ok(Chunks(rest)),
            found => Err(LoadError::Version { found, expected: self.version }),
        }
    }
}

/// How hard a chunk is packed. Whoever reads it need not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Not at all.
    None,
    /// Several times as fast as the next.
    Low,
    High,
}

/// Adds a chunk: the length and the checksum of its deflated content, and then that.
pub fn append_chunk(file: &mut Vec<u8>, content: &[u8]) {
    /// From this size on a chunk is packed in haste, so that saving a crowd does not hold up the game.
    const LARGE_BYTES: usize = 256 << 10;
    append_chunk_with(if content.len() < LARGE_BYTES { Effort::High } else { Effort::Low }, file, content);
}

pub(crate) fn append_chunk_with(effort: Effort, file: &mut Vec<u8>, content: &[u8]) {
    let packed = match (effort, u16::try_from(content.len())) {
        // One stored block of deflate. Merely setting up a compressor takes longer than a small tick.
        (Effort::None, Ok(length)) => {
            [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), content].concat()
        }
        _ => miniz_oxide::deflate::compress_to_vec(content, if effort == Effort::High { 6 } else { 1 }),
    };
    file.extend((packed.len() as u32).to_le_bytes());
    file.extend((xxh3_64(&packed) as u32).to_le_bytes());
    file.extend(packed);
}

/// The chunks that are still to be read.
#[derive(Clone, Debug)]
pub struct Chunks<'a>(&'a [u8]);

impl<'a> Chunks<'a> {
    /// The content of the next chunk, which may be `limit` bytes at most.
    pub fn read(&mut self, limit: usize) -> Result<Vec<u8>, LoadError> {
        unpack(self.read_packed()?, limit)
    }

    /// The next chunk, checked but still deflated.
    pub(crate) fn read_packed(&mut self) -> Result<&'a [u8], LoadError> {
        let (&length, rest) = self.0.split_first_chunk().ok_or(LoadError::Cut)?;
        let (&checksum, rest) = rest.split_first_chunk().ok_or(LoadError::Cut)?;
        // A power cut can leave a file longer than what was written to it, and zeros in the gap. They may begin
        // anywhere in a chunk.
        let length = Some(u32::from_le_bytes(length) as usize).filter(|&length| length > 0);
        let (packed, rest) = length.and_then(|length| rest.split_at_checked(length)).ok_or(LoadError::Cut)?;
        if xxh3_64(packed) as u32 != u32::from_le_bytes(checksum) {
            let ends_in_zeros = packed.ends_with(&[0]) && rest.iter().all(|&byte| byte == 0);
            return Err(if ends_in_zeros {
                LoadError::Cut
            } else {
                LoadError::Damaged("a checksum is wrong")
            });
        }
        self.0 = rest;
        Ok(packed)
    }
}

pub(crate) fn unpack(packed: &[u8], limit: usize) -> Result<Vec<u8>, LoadError> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(packed, limit)
        .map_err(|_| LoadError::Damaged("a part of it is too large, or cannot be unpacked"))
}
