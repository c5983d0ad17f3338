//! Pictures, as 8-bit RGBA. A file is known by its content, since add-ons often give it another extension.

mod bmp;
mod dds;

use std::io::{Cursor, ErrorKind};

use image::codecs::bmp::{BmpDecoder, BmpEncoder};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader};
use serde::{Deserialize, Serialize};

use crate::error::at_most;
use crate::{Error, Result, limits};

/// Bytes in the largest picture. One with 16-bit colours reaches this with fewer pixels.
const MAX_DECODED_BYTES: usize = 4 * limits::PICTURE_PIXELS;

/// What a decoder may spend on anything but the pixels, such as a compressed colour profile.
const METADATA_BYTES: u64 = 16 << 20;

/// A decoded picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// Pixels in a row; at least 1.
    pub width: u32,
    /// Rows; at least 1.
    pub height: u32,
    /// Red, green, blue and opacity (not premultiplied) of each pixel, row by row from the top left.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// A picture with the colour that `colour` gives for each X and Y.
    pub fn from_fn(width: u32, height: u32, mut colour: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, rgba: places.flat_map(|(x, y)| colour(x, y)).collect() }
    }

    /// All pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// The pixel at a place, which must be inside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    fn check(&self) -> Result<()> {
        let pixels = checked_area(self.width, self.height)?;
        if self.rgba.len() != 4 * pixels {
            return Err(Error::Picture(format!("{} bytes for {pixels} pixels", self.rgba.len())));
        }
        Ok(())
    }
}

/// The pixels in a picture of this size, if it is within the limits.
fn checked_area(width: u32, height: u32) -> Result<usize> {
    at_most(limits::PICTURE_SIDE, "pixels along a side", width.max(height) as usize)?;
    let pixels = width as usize * height as usize;
    at_most(limits::PICTURE_PIXELS, "pixels", pixels)?;
    if pixels == 0 {
        return Err(Error::Picture(format!("its size is {width} by {height}")));
    }
    Ok(pixels)
}

fn refusal(error: impl ToString) -> Error {
    Error::Picture(error.to_string())
}

/// The library's words for a file that ends early are those of a failed read.
fn unreadable(error: ImageError) -> Error {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            refusal("the file is cut short")
        }
        error => refusal(error),
    }
}

/// Reads a BMP (with or without its file header), DDS, PNG, JPEG or TGA. Only an alpha channel makes a
/// picture transparent; the fourth byte of a 32-bit BMP is one unless it is 0 throughout.
pub fn read(bytes: &[u8]) -> Result<Picture> {
    let format = match bytes {
        _ if bytes.starts_with(dds::SIGNATURE) => return dds::read(bytes),
        [b'B', b'M', ..] => ImageFormat::Bmp,
        [0x89, b'P', b'N', b'G', ..] => ImageFormat::Png,
        [0xff, 0xd8, ..] => ImageFormat::Jpeg,
        // TGA has no signature: these are its flag for a palette and its kinds of picture.
        [_, 0 | 1, 1..=3 | 9..=11, ..] => ImageFormat::Tga,
        // The size of a bitmap's second header.
        [40 | 108 | 124, 0, 0, 0, ..] => {
            let decoder = BmpDecoder::new_without_file_header(Cursor::new(bytes)).map_err(unreadable)?;
            return decode(decoder).map(|picture| bmp::with_alpha(picture, bytes));
        }
        _ => return Err(refusal("it is not a BMP, DDS, PNG, JPEG or TGA")),
    };
    let is_jpeg = format == ImageFormat::Jpeg;
    if is_jpeg {
        at_most(limits::JPEG_BYTES, "bytes in a JPEG", bytes.len())?;
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut bounds = image::Limits::no_limits();
    bounds.max_alloc = Some(METADATA_BYTES);
    reader.limits(bounds);
    let decoder = reader.into_decoder().map_err(unreadable)?;
    if is_jpeg {
        let (width, height) = decoder.dimensions();
        at_most(limits::JPEG_PIXELS, "pixels in a JPEG", width as usize * height as usize)?;
    }
    let picture = decode(decoder)?;
    Ok(if format == ImageFormat::Bmp { bmp::with_alpha(picture, bytes) } else { picture })
}

/// The pixels are converted where they lie: the library's conversion would hold the picture twice.
fn decode(decoder: impl ImageDecoder) -> Result<Picture> {
    let (width, height) = decoder.dimensions();
    let (pixels, stored) = (checked_area(width, height)?, decoder.total_bytes() as usize);
    at_most(MAX_DECODED_BYTES, "bytes in a decoded picture", stored)?;
    let channels = usize::from(decoder.color_type().channel_count());
    let mut rgba = vec![0; stored.max(4 * pixels)];
    decoder.read_image(&mut rgba[..stored]).map_err(unreadable)?;
    if stored > channels * pixels {
        narrow(&mut rgba[..stored]);
    }
    match channels {
        1 => widen(&mut rgba, pixels, |[grey]| [grey, grey, grey, u8::MAX]),
        2 => widen(&mut rgba, pixels, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => widen(&mut rgba, pixels, |[r, g, b]| [r, g, b, u8::MAX]),
        _ => {}
    }
    rgba.truncate(4 * pixels);
    rgba.shrink_to_fit();
    Ok(Picture { width, height, rgba })
}

/// Rounds 16-bit samples to 8 bits, which then fill the first half.
fn narrow(samples: &mut [u8]) {
    const STEP: u32 = (u16::MAX / u8::MAX as u16) as u32;
    for at in 0..samples.len() / 2 {
        let sample = u16::from_ne_bytes([samples[2 * at], samples[2 * at + 1]]);
        samples[at] = ((u32::from(sample) + STEP / 2) / STEP) as u8;
    }
}

/// Spreads pixels of `N` bytes out to four, from the last, so that none is overwritten before it is read.
fn widen<const N: usize>(bytes: &mut [u8], pixels: usize, to_rgba: impl Fn([u8; N]) -> [u8; 4]) {
    for at in (0..pixels).rev() {
        bytes.as_chunks_mut().0[at] = to_rgba(bytes.as_chunks().0[at]);
    }
}

/// Writes a 24-bit BMP, which drops the opacity.
pub fn write_bmp(picture: &Picture) -> Result<Vec<u8>> {
    picture.check()?;
    let rgb: Vec<u8> = picture.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut bytes = Vec::new();
    BmpEncoder::new(&mut bytes)
        .write_image(&rgb, picture.width, picture.height, ExtendedColorType::Rgb8)
        .map_err(refusal)?;
    Ok(bytes)
}

/// Writes an uncompressed A8R8G8B8 DDS, the one format with opacity that every version of the game reads.
pub fn write_dds(picture: &Picture) -> Result<Vec<u8>> {
    picture.check()?;
    Ok(dds::write(picture))
}

/// Writes a PNG.
pub fn write_png(picture: &Picture) -> Result<Vec<u8>> {
    picture.check()?;
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes)
        .write_image(&picture.rgba, picture.width, picture.height, ExtendedColorType::Rgba8)
        .map_err(refusal)?;
    Ok(bytes)
}

/// Writes a PNG that says what made it, in a chunk of our own.
pub fn write_marked_png(picture: &Picture, maker: &str) -> Result<Vec<u8>> {
    let png = write_png(picture)?;
    let (header, rest) = png.split_at(PNG_HEADER_BYTES);
    Ok([header, &mark(maker, header, rest), rest].concat())
}

/// Whether a file is just as [`write_marked_png`] wrote it for `maker`.
pub fn has_mark(png: &[u8], maker: &str) -> bool {
    let parts = png
        .split_at_checked(PNG_HEADER_BYTES)
        .and_then(|(header, rest)| Some((header, rest.split_at_checked(mark(maker, &[], &[]).len())?)));
    parts.is_some_and(|(header, (found, rest))| found == mark(maker, header, rest))
}

/// The signature and the `IHDR` chunk.
const PNG_HEADER_BYTES: usize = 33;

/// A private chunk with the maker's name and a checksum of the rest of the file, so that it vouches for no edit.
fn mark(maker: &str, before: &[u8], after: &[u8]) -> Vec<u8> {
    const KIND: &[u8] = b"oxOP";
    let mut sum = crc32fast::Hasher::new();
    sum.update(before);
    sum.update(after);
    let chunk = [KIND, &sum.finalize().to_be_bytes(), maker.as_bytes()].concat();
    let length = (chunk.len() - KIND.len()) as u32;
    [&length.to_be_bytes()[..], &chunk, &crc32fast::hash(&chunk).to_be_bytes()].concat()
}
