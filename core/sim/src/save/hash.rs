//! Hashing whatever can be saved.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

/// The hash of a value's encoding, made without allocating.
pub(crate) fn hash_of(value: &impl Serialize) -> u64 {
    let hasher = Hasher { digest: Xxh3Default::new(), pending: [0; Hasher::BATCH], length: 0 };
    postcard::serialize_with_flavor(value, hasher).expect("our own types can be encoded")
}

/// Gathers the encoder's many small writes into a few large ones.
struct Hasher {
    digest: Xxh3Default,
    pending: [u8; Self::BATCH],
    length: usize,
}

impl Hasher {
    const BATCH: usize = 2048;
}

impl Flavor for Hasher {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        if let Some(room) = self.pending.get_mut(self.length..self.length + bytes.len()) {
            room.copy_from_slice(bytes);
            self.length += bytes.len();
        } else {
            self.digest.update(&self.pending[..std::mem::take(&mut self.length)]);
            self.digest.update(bytes);
        }
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.digest.update(&self.pending[..self.length]);
        Ok(self.digest.digest())
    }
}
