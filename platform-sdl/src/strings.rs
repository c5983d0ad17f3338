//! SDL's strings. It passes on whatever bytes another program gave it, and on those that are not UTF-8 the
//! `sdl2` crate panics, or spoils a file's name. So they are read here.

use std::ffi::{CStr, c_char};
use std::path::PathBuf;

use sdl2::{GameControllerSubsystem, VideoSubsystem, sys};

/// The bytes of a string that lies in an event.
pub(crate) fn in_array(text: &[c_char]) -> Vec<u8> {
    text.iter().map(|byte| byte.to_ne_bytes()[0]).take_while(|&byte| byte != 0).collect()
}

/// The bytes of a string that SDL has allocated, which is freed.
///
/// # Safety
///
/// `text` is null, or is such a string and is not used again.
pub(crate) unsafe fn take(text: *mut c_char) -> Vec<u8> {
    if text.is_null() {
        return Vec::new();
    }
    // SAFETY: as the caller promises.
    unsafe {
        let bytes = CStr::from_ptr(text).to_bytes().to_vec();
        sys::SDL_free(text.cast());
        bytes
    }
}

/// The characters among some bytes.
pub(crate) fn text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
}

/// A file's name, which on Unix may be any bytes.
pub(crate) fn path(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    text(&bytes).into()
}

/// What is on the clipboard, with U+FFFD for each byte that is no text.
pub(crate) fn clipboard(_video: &VideoSubsystem) -> String {
    // SAFETY: video is running, and the caller of this function owns the string.
    String::from_utf8_lossy(&unsafe { take(sys::SDL_GetClipboardText()) }).into_owned()
}

/// What the pad with that index calls itself.
pub(crate) fn pad_name(_controllers: &GameControllerSubsystem, index: u32) -> String {
    // SAFETY: the subsystem is running, and the string is null or stays SDL's until the next call.
    unsafe {
        let name = sys::SDL_GameControllerNameForIndex(index.cast_signed());
        if name.is_null() { String::new() } else { CStr::from_ptr(name).to_string_lossy().into_owned() }
    }
}
