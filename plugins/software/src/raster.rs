//! Filling triangles, within one band of rows.

use std::ops::Range;

use glam::{Vec2, Vec4, Vec4Swizzles, vec2};
use oxops_plugin_sdk::port::graphics::{Blend, Depth, Draw, Frame, Pass, PipelineKind, Rect};
use oxops_plugin_sdk::port::pipelines::ALPHA_CUTOFF;

use super::geometry::{BAND_ROWS, HALF_PIXEL, SUBPIXEL_BITS, Triangle, twice_area};
use super::resources::Resources;
use super::texture::{Rgba, Texture, pack, unpack};

/// A [`Run`] has at most this many pixels, and its depth changes by at most this share. That puts no texel
/// more than a quarter of a pixel from its place.
const MAX_RUN: usize = 32;
const DEPTH_CHANGE_IN_RUN: f32 = 0.03;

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

    pub(crate) fn writes_depth(&self) -> bool {
        self.depth == Depth::Write
    }

    pub(crate) fn is_opaque(&self, triangle: &Triangle) -> bool {
        self.texture.is_opaque && triangle.corners.iter().all(|corner| corner.colour.w > 0.999)
    }

    /// A fragment at view depth `w`, fogged and laid over the colour that is there.
    #[inline]
    fn blend(&self, colour: Vec4, w: f32, old: Rgba) -> Rgba {
        let fog = Vec4::splat((w - self.fog_start) * self.fog_rate).clamp(Vec4::ZERO, Vec4::ONE);
        let alpha = if colour.w < 255.0 { colour.w } else { 255.0 };
        let colour = colour + (self.fog_colour - colour) * fog;
        if alpha >= 254.5 {
            return pack(colour.max(Vec4::W * 255.0));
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
    fn at(&self, pixel: Vec2) -> Vec4 {
        self.origin + self.down * pixel.y + self.across * pixel.x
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

    /// Calls `paint` with each row of a triangle: its first pixel, from the first corner, and its pixels.
    fn scan(
        &mut self,
        triangle: &Triangle,
        area: Rect,
        mut paint: impl FnMut(Vec2, &mut [Rgba], &mut [f32]),
    ) {
        let (rows, columns) = self.part_of(area);
        let [a, b, c] = triangle.corners.map(|corner| corner.at[1] - HALF_PIXEL);
        let first = ((a.min(b).min(c) + 2 * HALF_PIXEL - 1) >> SUBPIXEL_BITS).max(0) as usize;
        let last = (a.max(b).max(c) >> SUBPIXEL_BITS).max(0) as usize;
        let corner = triangle.corners[0].at.map(|at| (at - HALF_PIXEL) as f32 / (1 << SUBPIXEL_BITS) as f32);
        for row in rows.start.max(first)..rows.end.min(last + 1) {
            let span = span(triangle, row, &columns);
            let start = vec2(span.start as i32 as f32, row as i32 as f32) - Vec2::from(corner);
            let (colours, depths) = self.pixels(row, span);
            paint(start, colours, depths);
        }
    }

    pub(crate) fn fill_depth(&mut self, triangle: &Triangle, material: &Material) {
        let linear = Gradient::new(triangle, triangle.corners.map(|corner| corner.linear));
        self.scan(triangle, material.area, |start, _, depths| {
            let first = linear.at(start).w;
            for (depth, step) in depths.iter_mut().zip(0_i32..) {
                let new = first + linear.across.w * step as f32;
                *depth = if new < *depth { new } else { *depth };
            }
        });
    }

    pub(crate) fn fill(&mut self, triangle: &Triangle, material: &Material) {
        let linear = Gradient::new(triangle, triangle.corners.map(|corner| corner.linear));
        let tint = Gradient::new(triangle, triangle.corners.map(|corner| corner.colour * corner.linear.z));
        let tests_depth = material.depth != Depth::Ignore;
        self.scan(triangle, material.area, |start, colours, depths| {
            let first = linear.at(start).w;
            // The same sum as in `fill_depth`, so that a triangle passes against its own depths.
            let depth_at = |step: usize| first + linear.across.w * step as i32 as f32;
            let mut step = 0;
            while step < colours.len() {
                if tests_depth && depth_at(step) > depths[step] {
                    step += 1;
                    continue;
                }
                let mut run =
                    Run::new(&linear, &tint, start + Vec2::X * step as i32 as f32, colours.len() - step);
                let mut sampler = material.texture.sampler(triangle.layer, run.uv, run.footprint);
                for _ in 0..run.length {
                    if !tests_depth || depth_at(step) <= depths[step] {
                        let colour = sampler.sample() * run.tint;
                        if colour.w > material.cutoff {
                            colours[step] = material.blend(colour, run.w, colours[step]);
                            if material.writes_depth() {
                                depths[step] = depth_at(step);
                            }
                        }
                    }
                    sampler.advance();
                    (run.tint, run.w, step) = (run.tint + run.tint_step, run.w + run.w_step, step + 1);
                }
            }
        });
    }
}

/// Some pixels of a row, so few that perspective can be worked out at their ends and taken as even between.
struct Run {
    length: usize,
    uv: Vec2,
    /// How `u` and `v` change for a step across, and then for a step down.
    footprint: Vec4,
    tint: Vec4,
    tint_step: Vec4,
    /// The view depth.
    w: f32,
    w_step: f32,
}

impl Run {
    /// The longest run that starts at a pixel and has at most `room` of them.
    #[inline]
    fn new(linear: &Gradient, tint: &Gradient, start: Vec2, room: usize) -> Self {
        let (first, first_tint) = (linear.at(start), tint.at(start));
        let steady = (DEPTH_CHANGE_IN_RUN * first.z / linear.across.z).abs() as usize;
        let length = steady.clamp(1, MAX_RUN).min(room);
        let steps = (length as i32 - 1) as f32;
        let last = first + linear.across * steps;
        let (w, last_w, each) = (1.0 / first.z, 1.0 / last.z, 1.0 / steps.max(1.0));
        let uv = first.xy() * w;
        let across = (linear.across.xy() - uv * linear.across.z) * last_w;
        let down = (linear.down.xy() - uv * linear.down.z) * w;
        Self {
            length,
            uv,
            footprint: (across, down).into(),
            tint: first_tint * w,
            tint_step: ((first_tint + tint.across * steps) * last_w - first_tint * w) * each,
            w,
            w_step: (last_w - w) * each,
        }
    }
}
