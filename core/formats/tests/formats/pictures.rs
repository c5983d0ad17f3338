//! Pictures of each kind, with their pixels worked out by hand or taken from another decoder.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};
use oxops_formats::picture::{self, Picture};

use crate::{refusal, sample};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// Red and blue in 5:6:5 bits, then rows whose pixels choose red, blue, red and blue.
const STRIPES: [u8; 8] = [0x00, 0xf8, 0x1f, 0x00, 0x44, 0x44, 0x44, 0x44];

fn dds([width, height]: [u32; 2], format: [u32; 7], data: &[u8]) -> Vec<u8> {
    let mut header = [0; 32];
    header[..5].copy_from_slice(&[u32::from_le_bytes(*b"DDS "), 124, 0, height, width]);
    header[20..27].copy_from_slice(&format);
    header.into_iter().flat_map(u32::to_le_bytes).chain(data.iter().copied()).collect()
}

pub(crate) fn tiled_dds(size: [u32; 2], code: &[u8; 4], data: &[u8]) -> Vec<u8> {
    dds(size, [4, u32::from_le_bytes(*code), 0, 0, 0, 0, 0], data)
}

pub(crate) fn masked_dds(
    size: [u32; 2],
    flags: u32,
    bits: u32,
    [r, g, b, a]: [u32; 4],
    data: &[u8],
) -> Vec<u8> {
    dds(size, [flags, 0, bits, r, g, b, a], data)
}

pub(crate) fn gradient(width: u32, height: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| [100 + 4 * x as u8, 50 + 6 * y as u8, 30, 255])
}

pub(crate) fn in_every_format(picture: &Picture) -> [(ImageFormat, Vec<u8>); 4] {
    let rgb = picture.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let rgb = RgbImage::from_raw(picture.width, picture.height, rgb).unwrap().into();
    [ImageFormat::Bmp, ImageFormat::Png, ImageFormat::Tga, ImageFormat::Jpeg]
        .map(|format| (format, encoded(&rgb, format)))
}

fn differ_by(left: &[u8], right: &[u8]) -> u8 {
    assert_eq!(left.len(), right.len());
    left.iter().zip(right).map(|(left, right)| left.abs_diff(*right)).max().unwrap()
}

#[test]
fn each_format_is_known_by_its_content() {
    let original = gradient(7, 5);
    for (format, bytes) in in_every_format(&original) {
        let tolerance = if format == ImageFormat::Jpeg { 6 } else { 0 };
        assert!(differ_by(&picture::read(&bytes).unwrap().rgba, &original.rgba) <= tolerance, "{format:?}");
    }
    let without_file_header = &picture::write_bmp(&original).unwrap()[14..];
    assert_eq!(picture::read(without_file_header).unwrap(), original);
    assert!(refusal(picture::read(b"GIF89a")).contains("not a BMP, DDS, PNG, JPEG or TGA"));
}

#[test]
fn a_16_bit_bitmap_has_five_bits_of_each_colour() {
    let header = [40_u32, 2, 1, 1 | 16 << 16, 0, 0, 0, 0, 0, 0].map(u32::to_le_bytes).concat();
    let file =
        [b"BM", &[58, 0, 0, 0, 0, 0, 0, 0, 54, 0, 0, 0][..], &header, &[0x00, 0x7c, 0x1f, 0x00]].concat();
    assert_eq!(picture::read(&file).unwrap().pixels(), [RED, BLUE]);
}

#[test]
fn the_fourth_byte_of_a_bitmap_is_opacity_unless_it_is_0_throughout() {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    for (stored, top_down) in [([0, 128], [0, 128]), ([255, 0], [255, 0]), ([0, 0], [255, 255])] {
        for (height, masks) in [(-2, &[][..]), (2, &[]), (2, &[0xff_0000, 0xff00, 0xff])] {
            let compression = if masks.is_empty() { 0 } else { 3 };
            let header =
                words(&[40, 1, i32::cast_unsigned(height), 1 | 32 << 16, compression, 0, 0, 0, 0, 0]);
            let bare = [header, words(masks), stored.map(|alpha| [3, 2, 1, alpha]).concat()].concat();
            let file = [b"BM", &words(&[0, 0, 54 + 4 * masks.len() as u32])[..], &bare].concat();
            let mut expected = top_down.map(|alpha| [1, 2, 3, alpha]);
            if height > 0 {
                expected.reverse();
            }
            for bytes in [file, bare] {
                assert_eq!(picture::read(&bytes).unwrap().pixels(), expected, "{height}, {masks:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_bitmaps_have_their_corners() {
    let (paletted, true_colour) = (Some([102, 85, 102, 255]), Some([96, 96, 126, 255]));
    for (name, size, bottom_right) in [
        ("pal8", (127, 64), paletted),
        ("pal8-0", (127, 64), paletted),
        ("pal8topdown", (127, 64), paletted),
        ("pal8rle", (127, 64), paletted),
        ("pal8w125", (125, 62), None),
        ("pal4", (127, 64), None),
        ("rgb24", (127, 64), true_colour),
        ("rgb32", (127, 64), true_colour),
    ] {
        let bytes = sample(&format!("bmp/{name}.bmp"));
        let picture = picture::read(&bytes).unwrap();
        assert_eq!(((picture.width, picture.height), picture.pixel(0, 0)), (size, RED), "{name}");
        assert!(bottom_right.is_none_or(|colour| picture.pixels().ends_with(&[colour])), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_surfaces_have_their_corners() {
    for (name, [x, y], colour) in [
        ("dds_A4R4G4B4", [0, 0], [255; 4]),
        ("dds_A4R4G4B4", [255, 255], [221, 221, 221, 153]),
        ("32-bit-uncompressed", [0, 0], [127, 0, 0, 255]),
        ("dxt1-simple", [0, 0], [127, 0, 0, 255]),
        ("dxt5-simple", [0, 0], [128, 0, 0, 255]),
    ] {
        let bytes = sample(&format!("dds/{name}.dds"));
        // Decoders may round the colours between a tile's two differently.
        let tolerance = u8::from(name.starts_with("dxt"));
        assert!(differ_by(&picture::read(&bytes).unwrap().pixel(x, y), &colour) <= tolerance, "{name}");
    }
}

#[test]
fn masks_say_where_the_channels_are() {
    for (flags, bits, masks, data, colour) in [
        (0x40, 16, [0xf800, 0x7e0, 0x1f, 0], &[0x1f, 0x04][..], [0, 130, 255, 255]),
        (0x41, 16, [0x7c00, 0x3e0, 0x1f, 0x8000], &[0x00, 0x7c], [255, 0, 0, 0]),
        (0x40, 24, [0xff_0000, 0xff00, 0xff, 0], &[1, 2, 3], [3, 2, 1, 255]),
        (0x41, 32, [0xff, 0xff00, 0xff_0000, 0xff00_0000], &[1, 2, 3, 4], [1, 2, 3, 4]),
        (0x40, 32, [0xff_0000, 0xff00, 0xff, 0xff00_0000], &[1, 2, 3, 4], [3, 2, 1, 255]),
        (0x2_0001, 16, [0xff, 0, 0, 0xff00], &[9, 7], [9, 9, 9, 7]),
        (0x2, 8, [0, 0, 0, 0xff], &[7], [0, 0, 0, 7]),
    ] {
        assert_eq!(picture::read(&masked_dds([1, 1], flags, bits, masks, data)).unwrap().rgba, colour);
    }
}

#[test]
fn tiles_may_overhang_the_picture() {
    let all_blue = [0x1f, 0, 0, 0, 0, 0, 0, 0];
    let picture = picture::read(&tiled_dds([5, 6], b"DXT1", &[STRIPES, STRIPES, STRIPES, all_blue].concat()));
    let expected = Picture::from_fn(5, 6, |x, y| if x % 2 == 1 || (x, y / 4) == (4, 1) { BLUE } else { RED });
    assert_eq!(picture.unwrap(), expected);
}

#[test]
fn each_kind_of_tile_has_its_opacity() {
    // A red of 8 in 31, which is 66 in 255.
    let dark_red = [0x00, 0x40, 0, 0, 0, 0, 0, 0];
    let (nibbles, ramp) = ([0x88; 8], [136, 0, 0, 0, 0, 0, 0, 0]);
    for (code, alpha, red) in
        [(b"DXT2", nibbles, 123), (b"DXT3", nibbles, 66), (b"DXT4", ramp, 123), (b"DXT5", ramp, 66)]
    {
        let file = tiled_dds([1, 1], code, &[alpha, dark_red].concat());
        assert_eq!(picture::read(&file).unwrap().rgba, [red, 0, 0, 136], "{}", code.escape_ascii());
    }
    let cut_out = tiled_dds([1, 1], b"DXT1", &[0, 0, 0xff, 0xff, 3, 0, 0, 0]);
    assert_eq!(picture::read(&cut_out).unwrap().rgba, [0; 4]);
    let extension = [71_u32, 3, 0, 1, 0].map(u32::to_le_bytes).concat();
    assert_eq!(
        picture::read(&tiled_dds([1, 1], b"DX10", &[&extension, &STRIPES[..]].concat())).unwrap().rgba,
        RED
    );
}

#[test]
fn a_header_is_not_believed() {
    assert!(refusal(picture::read(&tiled_dds([4096, 4096], b"DXT1", &STRIPES))).contains("cut short"));
    assert!(refusal(picture::read(&tiled_dds([0, 4], b"DXT1", &STRIPES))).contains("0 by 4"));
    assert!(
        refusal(picture::read(&tiled_dds([4, 4], b"ATI2", &STRIPES))).contains("\"ATI2\" is not supported")
    );
    let mut bitmap = picture::write_bmp(&gradient(1, 1)).unwrap();
    bitmap[18..26].copy_from_slice(&[30_000_u32.to_le_bytes(); 2].concat());
    assert!(refusal(picture::read(&bitmap)).contains("too many pixels"));
}

#[test]
fn a_bitmap_that_ends_early_is_said_to_be_cut_short() {
    let whole = picture::write_bmp(&picture::Picture::from_fn(8, 8, |_, _| [9; 4])).unwrap();
    for length in [20, 100] {
        assert!(refusal(picture::read(&whole[..length])).contains("cut short"));
    }
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_layout_of_channels_gives_the_librarys_colours_without_a_second_copy() {
    const SIDE: u32 = 512;
    let colour = |x: u32, y: u32| image::Rgba([x * 127, y * 113, x * y, 65_535 - x * 99].map(|v| v as u16));
    let deep = DynamicImage::from(image::ImageBuffer::from_fn(SIDE, SIDE, colour));
    let layouts: [DynamicImage; 8] = [
        deep.to_luma8().into(),
        deep.to_luma_alpha8().into(),
        deep.to_rgb8().into(),
        deep.to_rgba8().into(),
        deep.to_luma16().into(),
        deep.to_luma_alpha16().into(),
        deep.to_rgb16().into(),
        deep,
    ];
    for original in layouts {
        let (file, expected) = (encoded(&original, ImageFormat::Png), original.to_rgba8().into_raw());
        let memory = allocation_counter::measure(|| assert!(picture::read(&file).unwrap().rgba == expected));
        // The counter takes the shrinking of a 16-bit picture's buffer for a copy.
        if original.as_bytes().len() <= expected.len() {
            assert!(memory.bytes_max < expected.len() as u64 * 3 / 2, "{:?}", original.color());
        }
    }
}

#[test]
fn a_jpeg_has_tighter_limits() {
    let mut file = encoded(&RgbImage::new(8, 8).into(), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..][..4].copy_from_slice(&[4096_u16, 4097].map(u16::to_be_bytes).concat());
    assert!(refusal(picture::read(&file)).contains("too many pixels in a JPEG"));
    file.resize(17 << 20, 0);
    assert!(refusal(picture::read(&file)).contains("too many bytes in a JPEG"));
}
