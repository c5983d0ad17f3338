//! What a plugin remembers from tick to tick.

use std::marker::PhantomData;

use crate::abi::{self, Buffer};

/// Bytes that the world keeps for a plugin, and saves, sends and hashes with itself: at most 1 MiB.
///
/// Whatever changes play must keep all its memory here and none in itself, or replays, quick saves and
/// servers will disagree. The bytes may come from somebody else's file, so trust no value in them.
pub struct State<'call>(*mut Buffer, PhantomData<&'call mut Buffer>);

impl State<'_> {
    /// `buffer` must be on loan for as long as the state lasts.
    pub(crate) unsafe fn new(buffer: *mut Buffer) -> Self {
        Self(buffer, PhantomData)
    }

    /// Number `index`, of four bytes each. It is 0 until it has been set.
    pub fn get<T: Word>(&self, index: usize) -> T {
        T::from_bytes(self.bytes().as_chunks().0.get(index).copied().unwrap_or_default())
    }

    /// Sets number `index`, growing the state if need be. It panics past the limit.
    pub fn set<T: Word>(&mut self, index: usize, value: T) {
        self.resize(self.bytes().len().max(index.saturating_add(1).saturating_mul(4)));
        self.bytes_mut().as_chunks_mut().0[index] = value.to_bytes();
    }

    /// The bytes, for a layout of your own.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: a state exists only while its buffer is on loan, and resizing needs `&mut self`.
        unsafe { abi::slice((*self.0).data, (*self.0).len) }
    }

    /// The same, to change.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: as in `bytes`.
        unsafe { abi::slice_mut((*self.0).data, (*self.0).len) }
    }

    /// Cuts the bytes short or adds zeros. It panics past the limit.
    pub fn resize(&mut self, len: usize) {
        // SAFETY: as in `bytes`.
        let has_room = len == self.bytes().len() || unsafe { ((*self.0).resize)(self.0, len) };
        assert!(has_room, "the world will not keep {len} bytes of state");
    }
}

/// A value that a [`State`] keeps in four bytes, the same on every platform.
pub trait Word {
    /// Reads it.
    fn from_bytes(bytes: [u8; 4]) -> Self;

    /// Writes it.
    fn to_bytes(self) -> [u8; 4];
}

macro_rules! words {
    ($($number:ty),*) => {$(
        impl Word for $number {
            fn from_bytes(bytes: [u8; 4]) -> Self {
                Self::from_le_bytes(bytes)
            }

            fn to_bytes(self) -> [u8; 4] {
                self.to_le_bytes()
            }
        }
    )*};
}

words!(u32, i32, f32);
