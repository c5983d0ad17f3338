//! The layout that saves and replays share: a signature, a version, and chunks that each stand alone.

use xxhash_rust::xxh3::xxh3_64;

use super::LoadError;

const LEVEL: u8 = 6;

/// A kind of file.
pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) signature: &'static [u8; 8],
    pub(crate) version: u16,
}

impl Format {
    pub(crate) fn begin(&self) -> Vec<u8> {
        [&self.signature[..], &self.version.to_le_bytes()].concat()
    }

    pub(crate) fn open<'a>(&self, file: &'a [u8]) -> Result<Chunks<'a>, LoadError> {
        let rest = file.strip_prefix(self.signature).ok_or(LoadError::WrongKind { expected: self.name })?;
        let (&version, rest) = rest.split_first_chunk().ok_or(LoadError::Cut)?;
        match u16::from_le_bytes(version) {
            found if found == self.version => Ok(Chunks(rest)),
            found => Err(LoadError::Version { found, expected: self.version }),
        }
    }
}

/// Adds a chunk: the length and the checksum of its deflated content, and then that.
pub(crate) fn append_chunk(file: &mut Vec<u8>, content: &[u8]) {
    let packed = miniz_oxide::deflate::compress_to_vec(content, LEVEL);
    file.extend((packed.len() as u32).to_le_bytes());
    file.extend((xxh3_64(&packed) as u32).to_le_bytes());
    file.extend(packed);
}

/// The chunks that are still to be read.
pub(crate) struct Chunks<'a>(&'a [u8]);

impl Chunks<'_> {
    /// The content of the next chunk, which may be `limit` bytes at most.
    pub(crate) fn read(&mut self, limit: usize) -> Result<Vec<u8>, LoadError> {
        let (&length, rest) = self.0.split_first_chunk().ok_or(LoadError::Cut)?;
        let (&checksum, rest) = rest.split_first_chunk().ok_or(LoadError::Cut)?;
        // A power cut can leave a file longer than what was written to it, and zeros in the gap.
        let length = Some(u32::from_le_bytes(length) as usize).filter(|&length| length > 0);
        let (packed, rest) = length.and_then(|length| rest.split_at_checked(length)).ok_or(LoadError::Cut)?;
        if xxh3_64(packed) as u32 != u32::from_le_bytes(checksum) {
            return Err(LoadError::Damaged("a checksum is wrong"));
        }
        self.0 = rest;
        miniz_oxide::inflate::decompress_to_vec_with_limit(packed, limit)
            .map_err(|_| LoadError::Damaged("a part of it is too large, or cannot be unpacked"))
    }
}
