//! The opacity of a 32-bit BMP. Its header seldom declares any, so `image` skips the fourth byte of each pixel.

use super::Picture;

const FILE_HEADER_BYTES: usize = 14;
/// In the file header: where the pixels begin.
const PIXELS_AT: usize = 10;

/// In the second header, which begins with its own size.
const HEIGHT_AT: usize = 8;
const BITS_AT: usize = 14;
const COMPRESSION_AT: usize = 16;
const MASKS_AT: usize = 40;

const BI_RGB: u32 = 0;
const BI_BITFIELDS: u32 = 3;
/// The masks of red, green and blue that leave the fourth byte free.
const USUAL_MASKS: [u32; 3] = [0xff_0000, 0xff00, 0xff];

/// Gives a decoded BMP the opacity that Direct3D's loader would: the fourth bytes, unless all of them are 0.
pub(super) fn with_alpha(mut picture: Picture, file: &[u8]) -> Picture {
    let Some((stored, is_top_down)) = stored_pixels(file, picture.pixels().len()) else { return picture };
    let has_alpha = stored.iter().any(|pixel| pixel[3] != 0);
    let (width, height) = (picture.width as usize, picture.height as usize);
    for (y, row) in picture.rgba.as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
        let stored_row = if is_top_down { y } else { height - 1 - y };
        for (pixel, stored) in row.iter_mut().zip(&stored[stored_row * width..]) {
            pixel[3] = if has_alpha { stored[3] } else { u8::MAX };
        }
    }
    picture
}

/// The pixels of a file whose fourth bytes hold no colour, and whether its top row comes first.
fn stored_pixels(file: &[u8], count: usize) -> Option<(&[[u8; 4]], bool)> {
    let word = |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let has_file_header = file.starts_with(b"BM");
    let header = if has_file_header { file.get(FILE_HEADER_BYTES..)? } else { file };
    let header_bytes = word(header, 0)? as usize;
    if header_bytes < MASKS_AT || word(header, BITS_AT)? as u16 != 32 {
        return None;
    }
    let has_usual_masks = || (0..3).all(|at| word(header, MASKS_AT + 4 * at) == Some(USUAL_MASKS[at]));
    let mask_bytes = match word(header, COMPRESSION_AT)? {
        BI_RGB => 0,
        BI_BITFIELDS if has_usual_masks() => size_of_val(&USUAL_MASKS),
        _ => return None,
    };
    let start = if has_file_header { word(file, PIXELS_AT)? as usize } else { header_bytes + mask_bytes };
    let pixels = file.get(start..)?.as_chunks().0.get(..count)?;
    Some((pixels, word(header, HEIGHT_AT)?.cast_signed() < 0))
}
