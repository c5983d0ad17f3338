//! Textures, and reading them between their texels.

use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles, vec2};
use oxops_plugin_sdk::port::graphics::{Filter, Size, TargetDesc, TextureDesc, TextureUpdate, Wrap};
use oxops_plugin_sdk::port::pipelines::LEVEL_BIAS;

use crate::pass::Canvas;

/// A pixel or a texel.
pub(crate) type Rgba = [u8; 4];

/// Weights between texels are whole numbers of 256ths.
const ONE: u32 = 256;

/// A colour as four numbers from 0 to 255.
#[inline]
pub(crate) fn unpack(colour: Rgba) -> Vec4 {
    Vec4::from(colour.map(f32::from))
}

/// The nearest pixel to such a colour.
#[inline]
pub(crate) fn pack(colour: Vec4) -> Rgba {
    // Adding 2²³ leaves the rounded number in the low bits, for all four at once.
    let rounded = colour.max(Vec4::ZERO).min(Vec4::splat(255.0)) + 8_388_608.0;
    rounded.to_array().map(|channel| channel.to_bits() as u8)
}

struct Level {
    size: Size,
    /// One layer after another.
    texels: Vec<Rgba>,
}

impl Level {
    fn layer(&self, layer: u32) -> std::ops::Range<usize> {
        let length = self.size.rgba_len() / 4;
        let start = (layer as usize * length).min(self.texels.len() - length);
        start..start + length
    }
}

#[derive(Default)]
pub(crate) struct Texture {
    levels: Vec<Level>,
    is_nearest: bool,
    repeats: bool,
    /// A target's depth buffer.
    depth: Vec<f32>,
}

impl Texture {
    pub(crate) fn new(desc: &TextureDesc) -> Self {
        Self {
            levels: desc
                .level_data()
                .map(|(size, rgba)| Level { size, texels: rgba.as_chunks().0.to_vec() })
                .collect(),
            is_nearest: desc.filter == Filter::Nearest,
            repeats: desc.wrap == Wrap::Repeat,
            depth: Vec::new(),
        }
    }

    pub(crate) fn target(desc: &TargetDesc) -> Self {
        let pixels = desc.size.rgba_len() / 4;
        let level = Level { size: desc.size, texels: vec![Rgba::default(); pixels * desc.layers as usize] };
        Self { levels: vec![level], depth: vec![1.0; pixels], ..Self::default() }
    }

    pub(crate) fn update(&mut self, update: &TextureUpdate) {
        let (level, area) = (&mut self.levels[0], update.area);
        let layer = level.layer(update.layer);
        let rows = level.texels[layer].chunks_mut(level.size.width as usize).skip(area.y as usize);
        for (row, new) in rows.zip(update.rgba.as_chunks().0.chunks(area.size.width as usize)) {
            row[area.x as usize..][..new.len()].copy_from_slice(new);
        }
    }

    /// A layer of a target, to draw on.
    pub(crate) fn canvas(&mut self, layer: u32) -> Canvas<'_> {
        let level = &mut self.levels[0];
        let layer = level.layer(layer);
        Canvas { size: level.size, colour: &mut level.texels[layer], depth: &mut self.depth }
    }

    /// Picks the levels for a pixel that spans `footprint`: `u` and `v` across, then `u` and `v` down.
    pub(crate) fn sampler(&self, layer: u32, footprint: Vec4) -> Sampler<'_> {
        let Size { width, height } = self.levels[0].size;
        let texels = footprint * vec2(width as f32, height as f32).xyxy();
        let longest = texels.xy().length_squared().max(texels.zw().length_squared());
        let last = self.levels.len() - 1;
        let level = (longest.log2() / 2.0 + LEVEL_BIAS).max(0.0).min(last as f32);
        let level = if self.is_nearest { level + 0.5 } else { level };
        let picture = |level: &'_ usize| {
            let level = &self.levels[last.min(*level)];
            let size = [level.size.width as i32, level.size.height as i32];
            Picture { texels: &level.texels[level.layer(layer)], size, repeats: self.repeats }
        };
        let finer = level as usize;
        let coarser_weight = if self.is_nearest { 0 } else { ((level - finer as f32) * ONE as f32) as u32 };
        Sampler {
            levels: [finer, finer + 1].each_ref().map(picture),
            coarser_weight,
            is_nearest: self.is_nearest,
        }
    }
}

/// Two neighbouring levels of one layer, and how they mix.
pub(crate) struct Sampler<'a> {
    levels: [Picture<'a>; 2],
    coarser_weight: u32,
    is_nearest: bool,
}

impl Sampler<'_> {
    /// The colour at a place, from 0 to 255.
    #[inline]
    pub(crate) fn sample(&self, uv: Vec2) -> Vec4 {
        let mut colour = self.levels[0].read(uv, self.is_nearest);
        if self.coarser_weight > 0 {
            colour = colour.mix(self.levels[1].read(uv, false), self.coarser_weight);
        }
        colour.into()
    }
}

struct Picture<'a> {
    texels: &'a [Rgba],
    size: [i32; 2],
    repeats: bool,
}

impl Picture<'_> {
    #[inline(always)]
    fn read(&self, uv: Vec2, is_nearest: bool) -> Lanes {
        let (left, right, across) = self.neighbours(uv.x, self.size[0], is_nearest);
        let (upper, lower, down) = self.neighbours(uv.y, self.size[1], is_nearest);
        let row = |y: usize| {
            let start = y * self.size[0] as usize;
            Lanes::from(self.texels[start + left]).mix(self.texels[start + right].into(), across)
        };
        row(upper).mix(row(lower), down)
    }

    /// Along one axis: the texel before a coordinate, the one after it, and the weight of that.
    #[inline(always)]
    fn neighbours(&self, coordinate: f32, length: i32, is_nearest: bool) -> (usize, usize, u32) {
        let place = (coordinate * (length * ONE as i32) as f32) as i32;
        let place = if is_nearest { place & !0xFF } else { place.saturating_sub(ONE as i32 / 2) };
        let wrap = |texel: i32| match self.repeats {
            true if length & (length - 1) == 0 => texel & (length - 1),
            true => texel.rem_euclid(length),
            false => texel.max(0).min(length - 1),
        };
        (wrap(place >> 8) as usize, wrap((place >> 8) + 1) as usize, place as u32 % ONE)
    }
}

/// A colour with sixteen bits for each channel, so that one multiplication weights all four.
#[derive(Clone, Copy)]
struct Lanes(u64);

impl Lanes {
    const LOW_BYTES: u64 = 0x00FF_00FF_00FF_00FF;
    const HALVES: u64 = 0x0080_0080_0080_0080;

    #[inline(always)]
    fn mix(self, other: Self, weight: u32) -> Self {
        Self(
            (self.0 * u64::from(ONE - weight) + other.0 * u64::from(weight) + Self::HALVES) >> 8
                & Self::LOW_BYTES,
        )
    }
}

impl From<Rgba> for Lanes {
    /// The lanes hold red, blue, green and alpha, from the lowest up.
    #[inline(always)]
    fn from(texel: Rgba) -> Self {
        let bits = u64::from(u32::from_le_bytes(texel));
        Self((bits | bits << 24) & Self::LOW_BYTES)
    }
}

impl From<Lanes> for Vec4 {
    #[inline(always)]
    fn from(Lanes(bits): Lanes) -> Self {
        unpack(((bits | bits >> 24) as u32).to_le_bytes())
    }
}
