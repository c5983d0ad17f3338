//! Textures, and reading them between their texels.

use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles, vec2};
use oxops_plugin_sdk::port::graphics::{Filter, Size, TargetDesc, TextureDesc, TextureUpdate, Wrap};
use oxops_plugin_sdk::port::pipelines::LEVEL_BIAS;

/// A pixel or a texel.
pub(crate) type Rgba = [u8; 4];

/// The pixels that a pass draws on.
pub(crate) struct Canvas<'a> {
    pub(crate) size: Size,
    pub(crate) colour: &'a mut [Rgba],
    pub(crate) depth: &'a mut [f32],
}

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

fn is_opaque(rgba: &[u8]) -> bool {
    rgba.as_chunks().0.iter().all(|&[_, _, _, alpha]| alpha == u8::MAX)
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
    /// Whether every texel is known to have full alpha.
    pub(crate) is_opaque: bool,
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
            is_opaque: is_opaque(desc.rgba),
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
        self.is_opaque &= is_opaque(update.rgba);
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

    /// Starts to read a row of pixels at `uv`. Each spans `footprint`: `u` and `v` across, then down.
    #[inline]
    pub(crate) fn sampler(&self, layer: u32, uv: Vec2, footprint: Vec4) -> Sampler<'_> {
        let Size { width, height } = self.levels[0].size;
        let texels = footprint * vec2(width as f32, height as f32).xyxy();
        let longest = texels.xy().length_squared().max(texels.zw().length_squared());
        let last = self.levels.len() - 1;
        let level = if last == 0 || longest <= 1.0 { 0.0 } else { longest.log2() / 2.0 + LEVEL_BIAS };
        let level = (level + if self.is_nearest { 0.5 } else { 0.0 }).max(0.0).min(last as f32);
        let finer = level as usize;
        let coarser_weight = if self.is_nearest { 0 } else { ((level - finer as f32) * ONE as f32) as u32 };
        let cursor = |level: usize| {
            let level = &self.levels[level];
            let axis = |length: u32, at: f32, step: f32| Axis::new(self, length, at, step);
            Cursor {
                texels: &level.texels[level.layer(layer)],
                u: axis(level.size.width, uv.x, footprint.x),
                v: axis(level.size.height, uv.y, footprint.y),
            }
        };
        Sampler {
            finer: cursor(finer),
            coarser: (coarser_weight > 0).then(|| (cursor(finer + 1), coarser_weight)),
        }
    }
}

/// A place in two neighbouring levels of one layer, which moves along a row of pixels.
pub(crate) struct Sampler<'a> {
    finer: Cursor<'a>,
    /// With its weight.
    coarser: Option<(Cursor<'a>, u32)>,
}

impl Sampler<'_> {
    /// The colour here, from 0 to 255.
    #[inline(always)]
    pub(crate) fn sample(&self) -> Vec4 {
        match &self.coarser {
            Some((coarser, weight)) => self.finer.read().mix(coarser.read(), *weight).into(),
            None => self.finer.read().into(),
        }
    }

    /// Goes on to the next pixel.
    #[inline(always)]
    pub(crate) fn advance(&mut self) {
        self.finer.advance();
        if let Some((coarser, _)) = &mut self.coarser {
            coarser.advance();
        }
    }
}

/// The same in one level.
struct Cursor<'a> {
    texels: &'a [Rgba],
    u: Axis,
    v: Axis,
}

impl Cursor<'_> {
    #[inline(always)]
    fn read(&self) -> Lanes {
        let ((left, right, across), (upper, lower, down)) = (self.u.neighbours(), self.v.neighbours());
        let row = |y: usize| {
            let start = y * self.u.length;
            Lanes::from(self.texels[start + left]).mix(self.texels[start + right].into(), across)
        };
        row(upper).mix(row(lower), down)
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.u.place = self.u.place.wrapping_add(self.u.step);
        self.v.place = self.v.place.wrapping_add(self.v.step);
    }
}

/// One coordinate of a [`Cursor`], in 65,536ths of a texel.
struct Axis {
    place: i64,
    step: i64,
    length: usize,
    /// Repeats a length that is a power of two for free. For any other it has all bits set.
    mask: usize,
    /// Keeps the weight between two texels, or none of it for the nearest.
    weight_mask: u32,
    repeats: bool,
}

impl Axis {
    #[inline(always)]
    fn new(texture: &Texture, length: u32, at: f32, step: f32) -> Self {
        let scale = length as f32 * 65536.0;
        let (centre, weight_mask) = if texture.is_nearest { (0.0, 0) } else { (32768.0, ONE - 1) };
        let (length, repeats) = (length as usize, texture.repeats);
        let mask = if repeats && length.is_power_of_two() { length - 1 } else { usize::MAX };
        Self {
            place: (at * scale - centre) as i64,
            step: (step * scale) as i64,
            length,
            mask,
            weight_mask,
            repeats,
        }
    }

    /// The texel before the place, the one after it, and the weight of that.
    #[inline(always)]
    fn neighbours(&self) -> (usize, usize, u32) {
        let (texel, weight) = (self.place >> 16, (self.place >> 8) as u32 & self.weight_mask);
        let before = texel as usize & self.mask;
        if before < self.length - 1 {
            return (before, before + 1, weight);
        }
        (self.wrap(texel), self.wrap(texel + 1), weight)
    }

    fn wrap(&self, texel: i64) -> usize {
        let length = self.length as i64;
        (if self.repeats { texel.rem_euclid(length) } else { texel.clamp(0, length - 1) }) as usize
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
