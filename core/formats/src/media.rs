//! Telling a picture, a model or a sound from any other file.
//!
//! A mission can name any file, and a link can give any file a name. So what is sent or packed for others goes by
//! its content alone.

use crate::{picture, x};

/// The usual extensions of such files.
const EXTENSIONS: [&str; 11] = ["x", "bmp", "dds", "png", "jpg", "jpeg", "tga", "wav", "ogg", "mp3", "flac"];

/// The extension that these bytes should have, if they are a picture, a model or a sound.
pub fn kind(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'x', b'o', b'f', b' ', b'0', ..] => "x",
        // After the file header comes the size of the next.
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, _, _, 0, 0, 0, ..] => "bmp",
        [b'D', b'D', b'S', b' ', _, 0, 0, 0, ..] => "dds",
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpg",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => "wav",
        [b'O', b'g', b'g', b'S', 0, ..] => "ogg",
        [b'f', b'L', b'a', b'C', 0 | 0x80, ..] => "flac",
        // A tag, or the first frame of layer III in one of the three versions.
        [b'I', b'D', b'3', 2..=4, ..] | [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..0xf0, ..] => "mp3",
        // TGA has no signature, and an editor may have moved a model's.
        _ if picture::read(bytes).is_ok() => "tga",
        _ if x::read(bytes).is_ok() => "x",
        _ => return None,
    })
}

/// The extension of a path, if it is that of a picture, a model or a sound.
pub fn extension(path: &str) -> Option<&'static str> {
    let (_, found) = path.trim().rsplit_once('.')?;
    EXTENSIONS.into_iter().find(|known| known.eq_ignore_ascii_case(found))
}
