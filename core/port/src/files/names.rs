//! Names on disk that are not UTF-8, as `unzip` leaves those of a Japanese archive on Linux.
//!
//! Each byte that is no part of a character is spelled as a private-use character. Such a name can so be
//! listed, stored and opened like any other, and whoever knows its encoding can get its bytes back.

use std::ffi::OsStr;

/// A stray byte, which is never ASCII, is spelled as this code point plus its value.
const STRAY_BASE: u32 = 0x10_FF00;

/// A name or path as text that a file system and its folders take back, even if it is not UTF-8.
pub fn spelled(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in name.as_ref().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().filter_map(|&byte| char::from_u32(STRAY_BASE + u32::from(byte))));
    }
    text
}

/// The bytes that a [`spelled`] name has on disk, if they are not UTF-8.
pub fn foreign_bytes(name: &str) -> Option<Vec<u8>> {
    name.chars().find_map(stray_byte)?;
    let mut bytes = Vec::new();
    for character in name.chars() {
        match stray_byte(character) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    Some(bytes)
}

fn stray_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(STRAY_BASE)?).ok().filter(|byte| !byte.is_ascii())
}
