//! Filling triangles, within one band of rows.

use std::ops::Range;

use glam::{Vec4, Vec4Swizzles};
use oxops_plugin_sdk::port::graphics::{Blend, Depth, Draw, Frame, Pass, PipelineKind, Rect};
use oxops_plugin_sdk::port::pipelines::ALPHA_CUTOFF;

use crate::geometry::{HALF_PIXEL, SUBPIXEL_BITS, Triangle, twice_area};
use crate::renderer::Resources;
use crate::texture::{Rgba, Texture, pack, unpack};

/// The rows in a band. Its colour and depth stay in the cache while it is filled.
pub(crate) const BAND_ROWS: usize = 16;

/// The mipmap level is chosen once for this many pixels of a row.
const RUN: usize = 16;

/// How the triangles of one draw are coloured. Colours run from 0 to 255 here.
pub(crate) struct Material<'a> {
    texture: &'a Texture,
    area: Rect,
    depth: Depth,
    is_premultiplied: bool,
    /// A fragment whose alpha is at most this is dropped.
    cutoff: f32,
    fog_colour: Vec4,
    fog_start: f32,
    /// The share of fog for each unit of depth; 0 for none.
    fog_rate: f32,
}

impl<'a> Material<'a> {
    pub(crate) fn new(frame: &Frame, pass: &Pass, draw: &Draw, resources: &'a Resources) -> Self {
        let (pipeline, uniforms) =
            (&resources.pipelines[draw.pipeline.0], &frame.uniforms[draw.uniforms as usize]);
        let is_overlay = pipeline.kind == PipelineKind::Overlay;
        Self {
            texture: &resources.textures[draw.texture.0],
            area: draw.area_in(pass).unwrap_or_default(),
            depth: pipeline.depth,
            is_premultiplied: pipeline.blend == Blend::Premultiplied,
            cutoff: if is_overlay { -1.0 } else { ALPHA_CUTOFF * 255.0 },
            fog_colour: Vec4::from(uniforms.fog_colour) * 255.0,
            fog_start: uniforms.fog[0],
            fog_rate: if is_overlay { 0.0 } else { uniforms.fog[1] },
        }
    }

    /// A fragment at view depth `w`, fogged and laid over the colour that is there.
    #[inline]
    fn blend(&self, colour: Vec4, w: f32, old: Rgba) -> Rgba {
        let (alpha, fog) = (colour.w.min(255.0), ((w - self.fog_start) * self.fog_rate).clamp(0.0, 1.0));
        let colour = colour + (self.fog_colour - colour) * fog;
        if alpha >= 254.5 {
            return pack(colour.with_w(255.0));
        }
        let source = if self.is_premultiplied { colour } else { colour * (alpha / 255.0) };
        pack(source.with_w(alpha) + unpack(old) * (1.0 - alpha / 255.0))
    }
}

/// Four values that change linearly across a triangle, by pixels from its first corner.
#[derive(Clone, Copy)]
struct Gradient {
    origin: Vec4,
    across: Vec4,
    down: Vec4,
}

impl Gradient {
    fn new(triangle: &Triangle, [a, b, c]: [Vec4; 3]) -> Self {
        let at = triangle.corners.map(|corner| corner.at);
        let scale = (1 << SUBPIXEL_BITS) as f32 / twice_area(at) as f32;
        let edge = |corner: usize, axis: usize| (at[corner][axis] - at[0][axis]) as f32 * scale;
        Self {
            origin: a,
            across: (b - a) * edge(2, 1) - (c - a) * edge(1, 1),
            down: (c - a) * edge(1, 0) - (b - a) * edge(2, 0),
        }
    }

    #[inline]
    fn at(&self, x: f32, y: f32) -> Vec4 {
        self.origin + self.down * y + self.across * x
    }
}

/// The pixels of a row, among `columns`, whose centres are in a triangle. A centre that is exactly on an edge
/// belongs to the triangle on its right or below it, so that none is drawn twice.
fn span(triangle: &Triangle, row: usize, columns: &Range<usize>) -> Range<usize> {
    let (mut first, mut end) = (columns.start as i64, columns.end as i64);
    let y = ((row as i64) << SUBPIXEL_BITS) + i64::from(HALF_PIXEL);
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        let ([x0, y0], [x1, y1]) =
            (triangle.corners[from].at.map(i64::from), triangle.corners[to].at.map(i64::from));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let owns_edge = dy < 0 || dy == 0 && dx > 0;
        // Pixel x is inside this edge where `value − x · step` is not negative.
        let value = dx * (y - y0) - dy * (i64::from(HALF_PIXEL) - x0) - i64::from(!owns_edge);
        let step = dy << SUBPIXEL_BITS;
        match step.signum() {
            1 => end = end.min(value.div_euclid(step) + 1),
            -1 => first = first.max(-value.div_euclid(-step)),
            _ if value < 0 => return 0..0,
            _ => {}
        }
    }
    if first < end { first as usize..end as usize } else { 0..0 }
}

/// Some rows of a target, which one thread has to itself.
pub(crate) struct Band<'a> {
    pub(crate) top: usize,
    pub(crate) width: usize,
    pub(crate) colour: &'a mut [Rgba],
    pub(crate) depth: &'a mut [f32],
}

impl Band<'_> {
    /// The rows and the columns of `area` that lie in this band.
    fn part_of(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let bottom = (self.top + BAND_ROWS).min((area.y + area.size.height) as usize);
        (self.top.max(area.y as usize)..bottom, area.x as usize..(area.x + area.size.width) as usize)
    }

    fn pixels(&mut self, row: usize, columns: Range<usize>) -> (&mut [Rgba], &mut [f32]) {
        let start = (row - self.top) * self.width;
        (&mut self.colour[start..][columns.clone()], &mut self.depth[start..][columns])
    }

    pub(crate) fn clear(&mut self, area: Rect, colour: Option<Rgba>, clears_depth: bool) {
        let (rows, columns) = self.part_of(area);
        for row in rows {
            let (colours, depths) = self.pixels(row, columns.clone());
            if let Some(colour) = colour {
                colours.fill(colour);
            }
            if clears_depth {
                depths.fill(1.0);
            }
        }
    }

    pub(crate) fn fill(&mut self, triangle: &Triangle, material: &Material) {
        let (rows, columns) = self.part_of(material.area);
        let heights = triangle.corners.map(|corner| (corner.at[1] >> SUBPIXEL_BITS).max(0) as usize);
        let (highest, lowest) =
            (heights[0].min(heights[1]).min(heights[2]), heights[0].max(heights[1]).max(heights[2]));
        let linear = Gradient::new(triangle, triangle.corners.map(|corner| corner.linear));
        let tint = Gradient::new(triangle, triangle.corners.map(|corner| corner.colour * corner.linear.z));
        let [left, top] =
            triangle.corners[0].at.map(|at| (at - HALF_PIXEL) as f32 / (1 << SUBPIXEL_BITS) as f32);

        for row in rows.start.max(highest)..rows.end.min(lowest + 1) {
            let span = span(triangle, row, &columns);
            let (mut x, y) = (span.start as f32 - left, row as f32 - top);
            let (colours, depths) = self.pixels(row, span);
            for (colours, depths) in colours.chunks_mut(RUN).zip(depths.chunks_mut(RUN)) {
                let middle = x + (colours.len() - 1) as f32 / 2.0;
                let mut sampler = None;
                for (pixel, depth) in colours.iter_mut().zip(depths) {
                    let (here, offset) = (linear.at(x, y), x);
                    x += 1.0;
                    if here.w > *depth && material.depth != Depth::Ignore {
                        continue;
                    }
                    let sampler = sampler.get_or_insert_with(|| {
                        material.texture.sampler(triangle.layer, footprint(&linear, linear.at(middle, y)))
                    });
                    let w = 1.0 / here.z;
                    let colour = sampler.sample(here.xy() * w) * tint.at(offset, y) * w;
                    if colour.w > material.cutoff {
                        *pixel = material.blend(colour, w, *pixel);
                        if material.depth == Depth::Write {
                            *depth = here.w;
                        }
                    }
                }
            }
        }
    }
}

/// How `u` and `v` change for a step across, and then for a step down, at a pixel with these values.
fn footprint(linear: &Gradient, here: Vec4) -> Vec4 {
    let (across, down) = (linear.across, linear.down);
    let changes = Vec4::new(across.x, across.y, down.x, down.y);
    (changes - here.xyxy() / here.z * Vec4::new(across.z, across.z, down.z, down.z)) / here.z
}
