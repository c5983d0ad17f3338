//! Turning the interface's pointers into slices and back.

use std::borrow::Cow;

use crate::{Buffer, Bytes};

/// The items at a pointer, which may be null if there are none.
///
/// # Safety
///
/// Unless it is null, `data` points to `len` items that nobody changes during `'a`.
pub unsafe fn slice<'a, T>(data: *const T, len: usize) -> &'a [T] {
    // SAFETY: as the caller promises.
    if data.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(data, len) } }
}

/// The same, to change.
///
/// # Safety
///
/// Unless it is null, `data` points to `len` items that nobody else uses during `'a`.
pub unsafe fn slice_mut<'a, T>(data: *mut T, len: usize) -> &'a mut [T] {
    // SAFETY: as the caller promises.
    if data.is_null() { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(data, len) } }
}

impl Bytes {
    /// No bytes.
    pub const EMPTY: Self = Self::new(&[]);

    /// Points at some bytes, without keeping them alive.
    pub const fn new(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr(), len: bytes.len() }
    }

    /// Points at some text, likewise.
    pub const fn text(text: &str) -> Self {
        Self::new(text.as_bytes())
    }

    /// The bytes.
    ///
    /// # Safety
    ///
    /// They are still there, and stay so during `'a`.
    pub unsafe fn as_slice<'a>(self) -> &'a [u8] {
        // SAFETY: as the caller promises.
        unsafe { slice(self.data, self.len) }
    }

    /// The text, with anything that is not UTF-8 replaced.
    ///
    /// # Safety
    ///
    /// As for [`Self::as_slice`].
    pub unsafe fn to_text<'a>(self) -> Cow<'a, str> {
        // SAFETY: as the caller promises.
        String::from_utf8_lossy(unsafe { self.as_slice() })
    }
}

impl Default for Bytes {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Buffer {
    /// Lends a vector to `borrower`, who may grow it to `limit` bytes.
    #[doc(hidden)]
    pub fn lend<R>(bytes: &mut Vec<u8>, limit: usize, borrower: impl FnOnce(*mut Self) -> R) -> R {
        type Loan<'a> = (&'a mut Vec<u8>, usize);

        unsafe extern "C" fn resize(buffer: *mut Buffer, len: usize) -> bool {
            // SAFETY: this is only ever in a buffer made below, whose loan outlives it.
            let ((bytes, limit), buffer) = unsafe { (&mut *(*buffer).context.cast::<Loan>(), &mut *buffer) };
            // Nothing may unwind from here, so a length that cannot be had is refused like one past the limit.
            let has_room = len <= *limit && bytes.try_reserve(len.saturating_sub(bytes.len())).is_ok();
            if has_room {
                bytes.resize(len, 0);
                (buffer.data, buffer.len) = (bytes.as_mut_ptr(), len);
            }
            has_room
        }

        let (data, len) = (bytes.as_mut_ptr(), bytes.len());
        let mut loan: Loan = (bytes, limit);
        borrower(&mut Self { data, len, context: (&raw mut loan).cast(), resize })
    }

    /// Lends an empty buffer for a message, and gives what was written to it too.
    #[doc(hidden)]
    pub fn with_text<R>(borrower: impl FnOnce(*mut Self) -> R) -> (R, String) {
        const MAX_MESSAGE: usize = 64 << 10;
        let mut bytes = Vec::new();
        let result = Self::lend(&mut bytes, MAX_MESSAGE, borrower);
        (result, String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Adds bytes to the end, or returns false if the host will not hold that many.
    ///
    /// # Safety
    ///
    /// The buffer is on loan to the caller.
    pub unsafe fn append(buffer: *mut Self, bytes: &[u8]) -> bool {
        // SAFETY: the buffer is live, and its data is read only after it has been resized.
        unsafe {
            let start = (*buffer).len;
            let has_room = ((*buffer).resize)(buffer, start + bytes.len());
            if has_room {
                slice_mut((*buffer).data, (*buffer).len)[start..].copy_from_slice(bytes);
            }
            has_room
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_grows_to_its_limit_and_no_further() {
        let mut bytes = b"ab".to_vec();
        // SAFETY: the buffer is on loan.
        let append = |buffer| [&b"cd"[..], b"ef", b"e"].map(|more| unsafe { Buffer::append(buffer, more) });
        assert_eq!(Buffer::lend(&mut bytes, 5, append), [true, false, true]);
        assert_eq!(bytes, b"abcde");
    }

    #[test]
    fn a_length_that_cannot_be_allocated_is_refused() {
        let mut bytes = b"ab".to_vec();
        // SAFETY: the buffer is on loan.
        assert!(!Buffer::lend(&mut bytes, usize::MAX, |buffer| unsafe {
            ((*buffer).resize)(buffer, usize::MAX)
        }));
        assert_eq!(bytes, b"ab");
    }
}
