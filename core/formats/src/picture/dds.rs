//! DirectDraw surfaces (`.dds`). Only the first and largest picture in a file is used.

use super::Picture;

const SIGNATURE: &[u8; 4] = b"DDS ";

/// The header, in 32-bit words from the start of the file.
const HEADER_WORDS: usize = 32;
const SIZE_AT: usize = 1;
const FORMAT_SIZE_AT: usize = 19;
const CAPABILITIES_AT: usize = 27;

/// Flags of the pixel format.
const HAS_ALPHA: u32 = 0x1;
const HAS_COLOUR: u32 = 0x40;

pub(super) fn write(picture: &Picture) -> Vec<u8> {
    const HAS_SIZE_PITCH_AND_FORMAT: u32 = 0x100f;
    const IS_TEXTURE: u32 = 0x1000;
    let surface = [124, HAS_SIZE_PITCH_AND_FORMAT, picture.height, picture.width, 4 * picture.width];
    let format = [32, HAS_COLOUR | HAS_ALPHA, 0, 32, 0xff_0000, 0xff00, 0xff, 0xff00_0000];
    let mut header = [0; HEADER_WORDS];
    header[0] = u32::from_le_bytes(*SIGNATURE);
    header[SIZE_AT..][..surface.len()].copy_from_slice(&surface);
    header[FORMAT_SIZE_AT..][..format.len()].copy_from_slice(&format);
    header[CAPABILITIES_AT] = IS_TEXTURE;
    let pixels = picture.pixels().iter().flat_map(|&[r, g, b, a]| [b, g, r, a]);
    header.into_iter().flat_map(u32::to_le_bytes).chain(pixels).collect()
}
