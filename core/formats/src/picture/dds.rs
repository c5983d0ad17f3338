//! DirectDraw surfaces (`.dds`). Only the first and largest picture in a file is used.

use super::{Picture, checked_area, refusal};
use crate::{Error, Result};

pub(super) const SIGNATURE: &[u8; 4] = b"DDS ";

/// The header, in 32-bit words from the start of the file.
const HEADER_WORDS: usize = 32;
const SIZE_AT: usize = 1;
const HEIGHT_AT: usize = 3;
const WIDTH_AT: usize = 4;
const FORMAT_SIZE_AT: usize = 19;
const FORMAT_FLAGS_AT: usize = 20;
const FOUR_CC_AT: usize = 21;
const BITS_AT: usize = 22;
const MASKS_AT: usize = 23;
const CAPABILITIES_AT: usize = 27;

/// The Direct3D 10 header that may follow, which starts with the number of the format.
const EXTENSION_WORDS: usize = 5;

/// Flags of the pixel format.
const HAS_ALPHA: u32 = 0x1;
const ALPHA_ONLY: u32 = 0x2;
const HAS_FOUR_CC: u32 = 0x4;
const HAS_COLOUR: u32 = 0x40;
const IS_GREY: u32 = 0x2_0000;

/// The side of a compressed tile, in pixels.
const TILE: usize = 4;

/// Expands a tile into RGBA rows that lie a given number of bytes apart.
type Expand = fn(&[u8], &mut [u8], usize);

/// How pixels are stored.
#[derive(Clone, Copy)]
enum Layout {
    /// A little-endian word for each pixel, with a mask for each of red, green, blue and alpha.
    Masked { bytes: usize, masks: [u32; 4] },
    /// Compressed tiles.
    Tiled { bytes: usize, expand: Expand, premultiplied: bool },
}

impl Layout {
    const DXT1: Self = Self::Tiled { bytes: 8, expand: bcdec_rs::bc1, premultiplied: false };

    const fn wide_tiles(expand: Expand, premultiplied: bool) -> Self {
        Self::Tiled { bytes: 16, expand, premultiplied }
    }

    fn from_four_cc(code: [u8; 4]) -> Result<Self> {
        match &code {
            b"DXT1" => Ok(Self::DXT1),
            b"DXT2" | b"DXT3" => Ok(Self::wide_tiles(bcdec_rs::bc2, code[3] == b'2')),
            b"DXT4" | b"DXT5" => Ok(Self::wide_tiles(bcdec_rs::bc3, code[3] == b'4')),
            _ => Err(unsupported(format!("\"{}\"", code.escape_ascii()))),
        }
    }

    /// The numbers are those of `DXGI_FORMAT`, in its typeless, linear and sRGB variants.
    fn from_dxgi(format: u32) -> Result<Self> {
        match format {
            27..=29 => Ok(Self::Masked { bytes: 4, masks: [0xff, 0xff00, 0xff_0000, 0xff00_0000] }),
            87 | 90 | 91 => Ok(Self::Masked { bytes: 4, masks: [0xff_0000, 0xff00, 0xff, 0xff00_0000] }),
            88 | 92 | 93 => Ok(Self::Masked { bytes: 4, masks: [0xff_0000, 0xff00, 0xff, 0] }),
            70..=72 => Ok(Self::DXT1),
            73..=75 => Ok(Self::wide_tiles(bcdec_rs::bc2, false)),
            76..=78 => Ok(Self::wide_tiles(bcdec_rs::bc3, false)),
            97..=99 => Ok(Self::wide_tiles(bcdec_rs::bc7, false)),
            _ => Err(unsupported(format!("DXGI {format}"))),
        }
    }

    fn from_masks(flags: u32, bits: u32, [red, green, blue, alpha]: [u32; 4]) -> Result<Self> {
        if !matches!(bits, 8 | 16 | 24 | 32) || flags & (HAS_COLOUR | IS_GREY | ALPHA_ONLY) == 0 {
            return Err(unsupported(format!("of {bits} bits with the flags {flags:#x}")));
        }
        let alpha = if flags & (HAS_ALPHA | ALPHA_ONLY) == 0 { 0 } else { alpha };
        let masks = if flags & IS_GREY == 0 { [red, green, blue, alpha] } else { [red, red, red, alpha] };
        Ok(Self::Masked { bytes: bits as usize / 8, masks })
    }
}

fn unsupported(format: String) -> Error {
    refusal(format!("the DDS format {format} is not supported; use DXT1 to DXT5 or plain colour"))
}

/// The first `N` words of the file.
fn words<const N: usize>(bytes: &[u8]) -> Result<[u32; N]> {
    let words = bytes.as_chunks::<4>().0.first_chunk::<N>();
    Ok(words.ok_or(Error::ShortHeader { length: bytes.len(), needed: 4 * N })?.map(u32::from_le_bytes))
}

/// The layout of the pixels, and the offset at which they start.
fn layout(bytes: &[u8], header: &[u32; HEADER_WORDS]) -> Result<(Layout, usize)> {
    let (flags, code) = (header[FORMAT_FLAGS_AT], header[FOUR_CC_AT].to_le_bytes());
    if flags & HAS_FOUR_CC == 0 {
        let masks = std::array::from_fn(|channel| header[MASKS_AT + channel]);
        Ok((Layout::from_masks(flags, header[BITS_AT], masks)?, size_of_val(header)))
    } else if &code == b"DX10" {
        let extended = words::<{ HEADER_WORDS + EXTENSION_WORDS }>(bytes)?;
        Ok((Layout::from_dxgi(extended[HEADER_WORDS])?, size_of_val(&extended)))
    } else {
        Ok((Layout::from_four_cc(code)?, size_of_val(header)))
    }
}

pub(super) fn read(file: &[u8]) -> Result<Picture> {
    let header: [u32; HEADER_WORDS] = words(file)?;
    let (width, height) = (header[WIDTH_AT], header[HEIGHT_AT]);
    let pixels = checked_area(width, height)?;
    let (layout, start) = layout(file, &header)?;
    let data = |promised: usize| {
        let (length, found) = (file.len(), file.len() - start);
        file[start..].get(..promised).ok_or(Error::Truncated {
            what: "bytes of pixels",
            promised,
            found,
            length,
        })
    };
    let rgba = match layout {
        Layout::Masked { bytes, masks } => unmask(data(pixels * bytes)?, bytes, masks),
        Layout::Tiled { bytes, expand, premultiplied } => {
            let (width, height) = (width as usize, height as usize);
            let tiles = data(width.div_ceil(TILE) * height.div_ceil(TILE) * bytes)?.chunks_exact(bytes);
            let mut rgba = untile(tiles, expand, width, height);
            if premultiplied {
                rgba.as_chunks_mut().0.iter_mut().for_each(divide_by_alpha);
            }
            rgba
        }
    };
    Ok(Picture { width, height, rgba })
}

fn unmask(data: &[u8], bytes: usize, masks: [u32; 4]) -> Vec<u8> {
    const WITHOUT_MASK: [u8; 4] = [0, 0, 0, 255];
    let mut rgba = Vec::with_capacity(data.len() / bytes * 4);
    for pixel in data.chunks_exact(bytes) {
        let word = pixel.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        for channel in 0..4 {
            // Both sides of the fraction are shifted alike, so the channel need not be moved down.
            let mask = u64::from(masks[channel]);
            let scaled = ((word & mask) * 255 + mask / 2).checked_div(mask);
            rgba.push(scaled.map_or(WITHOUT_MASK[channel], |value| value as u8));
        }
    }
    rgba
}

/// Tiles along the right and bottom edges may overhang the picture.
fn untile<'a>(tiles: impl Iterator<Item = &'a [u8]>, expand: Expand, width: usize, height: usize) -> Vec<u8> {
    let mut rgba = vec![0; 4 * width * height];
    let mut expanded = [[0; 4 * TILE]; TILE];
    let across = width.div_ceil(TILE);
    for (index, tile) in tiles.enumerate() {
        expand(tile, expanded.as_flattened_mut(), 4 * TILE);
        let (left, top) = (index % across * TILE, index / across * TILE);
        let length = 4 * TILE.min(width - left);
        for (y, row) in (top..height).zip(&expanded) {
            rgba[4 * (y * width + left)..][..length].copy_from_slice(&row[..length]);
        }
    }
    rgba
}

fn divide_by_alpha([colour @ .., alpha]: &mut [u8; 4]) {
    for channel in colour {
        let straight = (u32::from(*channel) * 255).checked_div(u32::from(*alpha));
        *channel = straight.unwrap_or(0).min(255) as u8;
    }
}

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
