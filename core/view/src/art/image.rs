//! Work on pictures before they go to the device: mipmaps and changes of size.

use oxops_formats::picture::Picture;
use oxops_port::graphics::{Filter, GraphicsError, Size, TextureDesc, Wrap};

use crate::Texture;
use crate::gpu::Gpu;

/// The mipmap levels that OpenXOPS makes.
const WORLD_LEVELS: u32 = 4;
/// Half-clear texels are taken for the smoothed rims of holes if they are at most one in this many.
const RIM_RARITY: usize = 50;

/// What a picture is for, which decides how it is sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Use {
    /// Blocks, models and sprites: repeated, with few levels.
    World,
    /// The canvas: not repeated, and smooth however small it is drawn.
    Screen,
}

pub(super) fn size_of(picture: &Picture) -> Size {
    Size::new(picture.width, picture.height)
}

/// The next mipmap level: each texel is the mean of four.
fn halved(picture: &Picture) -> Picture {
    let Size { width, height } = size_of(picture).at_level(1);
    let (old_width, last_row) = (picture.width as usize, picture.height as usize - 1);
    let row = |y: usize| &picture.pixels()[y.min(last_row) * old_width..][..old_width];
    // Two channels at a time, each with room for the sum.
    let spread = |texel: [u8; 4]| {
        let word = u64::from(u32::from_le_bytes(texel));
        (word | word << 24) & 0x00FF_00FF_00FF_00FF
    };
    let mut rgba = Vec::with_capacity(Size::new(width, height).rgba_len());
    for y in 0..height as usize {
        let (upper, lower) = (row(2 * y), row(2 * y + 1));
        for x in 0..width as usize {
            let (left, right) = (2 * x, (2 * x + 1).min(old_width - 1));
            let sum = spread(upper[left]) + spread(upper[right]) + spread(lower[left]) + spread(lower[right]);
            let mean = (sum + 0x0002_0002_0002_0002) >> 2 & 0x00FF_00FF_00FF_00FF;
            rgba.extend_from_slice(&((mean | mean >> 24) as u32).to_le_bytes());
        }
    }
    Picture { width, height, rgba }
}

/// The picture halved until neither side is longer than `most`.
pub(super) fn fitted(mut picture: Picture, most: u32) -> Picture {
    while picture.width.max(picture.height) > most.max(1) {
        picture = halved(&picture);
    }
    picture
}

/// The picture stretched to a larger size, as the device would stretch it.
pub(super) fn enlarged(picture: Picture, size: Size) -> Picture {
    if size_of(&picture) == size {
        return picture;
    }
    let neighbours = |at: u32, new: u32, old: u32| {
        let position = (at as f32 + 0.5) * old as f32 / new as f32 - 0.5;
        let (first, share) = (position.floor() as i32, position - position.floor());
        [(first, 1.0 - share), (first + 1, share)]
            .map(|(at, weight)| (at.rem_euclid(old as i32) as u32, weight))
    };
    Picture::from_fn(size.width, size.height, |x, y| {
        let mut sum = glam::Vec4::splat(0.5);
        for (row, row_weight) in neighbours(y, size.height, picture.height) {
            for (column, weight) in neighbours(x, size.width, picture.width) {
                sum += glam::Vec4::from(picture.pixel(column, row).map(f32::from)) * weight * row_weight;
            }
        }
        sum.to_array().map(|channel| channel as u8)
    })
}

/// Whether it is solid but for holes. Only the rim of a hole blends with what was drawn before it.
pub(super) fn is_opaque(picture: &Picture) -> bool {
    let blended = picture.pixels().iter().filter(|texel| !matches!(texel[3], 0 | u8::MAX)).count();
    blended * RIM_RARITY <= picture.pixels().len()
}

/// Makes one texture, with its mipmaps, of one or more pictures of the same size.
pub(super) fn upload(gpu: &mut Gpu, mut layers: Vec<Picture>, usage: Use) -> Result<Texture, GraphicsError> {
    let size = layers.first().map(size_of).unwrap_or_default();
    let possible = size.width.max(size.height).max(1).ilog2() + 1;
    let (levels, wrap) = match usage {
        Use::World => (possible.min(WORLD_LEVELS), Wrap::Repeat),
        Use::Screen => (possible, Wrap::Clamp),
    };
    let mut rgba = Vec::with_capacity(size.rgba_len() * layers.len() * 3 / 2);
    for level in 0..levels {
        for layer in &mut layers {
            if level > 0 {
                *layer = halved(layer);
            }
            rgba.extend_from_slice(&layer.rgba);
        }
    }
    let layers = layers.len() as u32;
    gpu.create_texture(&TextureDesc { size, layers, levels, filter: Filter::Linear, wrap, rgba: &rgba })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_the_rounded_mean_of_four_texels() {
        let texels = [[255, 0, 10, 255], [255, 1, 20, 0], [255, 1, 30, 0], [255, 0, 41, 0]];
        let picture = Picture::from_fn(2, 2, |x, y| texels[(2 * y + x) as usize]);
        assert_eq!(halved(&picture).pixels(), [[255, 1, 25, 64]]);
    }

    #[test]
    fn thin_and_odd_pictures_have_levels_too() {
        for (width, height) in [(1, 1), (1, 7), (7, 1), (5, 3)] {
            let level = halved(&Picture::from_fn(width, height, |_, _| [9, 8, 7, 6]));
            assert_eq!(size_of(&level), Size::new(width, height).at_level(1));
            assert!(level.pixels().iter().all(|texel| *texel == [9, 8, 7, 6]));
        }
    }

    #[test]
    fn holes_do_not_make_a_picture_see_through_but_glass_does() {
        let with_stripe = |alpha| Picture::from_fn(8, 8, |x, _| [0, 0, 0, if x == 0 { alpha } else { 255 }]);
        assert!(is_opaque(&with_stripe(0)) && !is_opaque(&with_stripe(128)));
    }

    #[test]
    fn enlarging_blends_neighbours_and_wraps() {
        let picture = Picture::from_fn(2, 1, |x, _| [200 * x as u8; 4]);
        let reds: Vec<u8> =
            enlarged(picture, Size::new(4, 1)).pixels().iter().map(|texel| texel[0]).collect();
        assert_eq!(reds, [50, 50, 150, 150]);
    }
}
