//! Thick lines in the world.

use glam::{Affine3A, Vec3};
use oxops_port::graphics::{GraphicsError, TextureId, Vertex};
use oxops_port::pipelines::{LineInstance, ModelInstance};

use crate::frame::QUAD;
use crate::gpu::{Gpu, Mesh, Pipeline};
use crate::pass::{ScenePass, instance};
use crate::{Colour, Lens};

/// The corners that the edges of a block join, numbered as in a block file.
const BLOCK_RINGS: [[usize; 4]; 2] = [[0, 1, 2, 3], [4, 5, 6, 7]];

/// How a line looks. It faces the camera, and has round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Stroke {
    colour: Colour,
    width: f32,
    pixels: f32,
    on_top: bool,
}

impl Stroke {
    /// A line that is `pixels` wide at any distance.
    pub const fn pixels(pixels: f32, colour: Colour) -> Self {
        Self { colour, width: 0.0, pixels, on_top: false }
    }

    /// A line that is `width` world units wide, but never narrower than a pixel.
    pub const fn world(width: f32, colour: Colour) -> Self {
        Self { colour, width, pixels: 1.0, on_top: false }
    }

    /// The same, showing through blocks and models.
    pub const fn on_top(self) -> Self {
        Self { on_top: true, ..self }
    }
}

/// A list of lines for a [`View`](crate::View). Clear it and fill it again, and it stops allocating.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    /// Those that the world hides, and those on top.
    layers: [Vec<LineInstance>; 2],
}

impl Lines {
    /// No lines.
    pub const fn new() -> Self {
        Self { layers: [Vec::new(), Vec::new()] }
    }

    /// Removes every line.
    pub fn clear(&mut self) {
        self.layers.iter_mut().for_each(Vec::clear);
    }

    pub(crate) fn reserve(&mut self, segments: usize) {
        self.layers[0].reserve(segments);
    }

    fn push(&mut self, [before, start, end, after]: [Vec3; 4], stroke: Stroke, end_colour: Colour) {
        self.layers[usize::from(stroke.on_top)].push(LineInstance {
            stand_in: ModelInstance::default(),
            start: start.to_array(),
            end: end.to_array(),
            before: before.to_array(),
            after: after.to_array(),
            width: [stroke.width, stroke.pixels],
            start_colour: stroke.colour.to_bytes(),
            end_colour: end_colour.to_bytes(),
        });
    }

    /// Adds a straight line.
    pub fn segment(&mut self, start: Vec3, end: Vec3, stroke: Stroke) {
        self.gradient(start, end, stroke, stroke.colour);
    }

    /// Adds a straight line that turns from the stroke's colour into `end_colour`.
    pub(crate) fn gradient(&mut self, start: Vec3, end: Vec3, stroke: Stroke, end_colour: Colour) {
        self.push([start, start, end, end], stroke, end_colour);
    }

    /// Adds a line through the points. Its joins are no darker than the rest, however clear its colour.
    pub fn polyline(&mut self, points: &[Vec3], stroke: Stroke) {
        let mut corners = points.chunk_by(|a, b| a == b).map(|same| same[0]).peekable();
        let Some(mut start) = corners.next() else { return };
        let mut before = start;
        while let Some(end) = corners.next() {
            self.push([before, start, end, corners.peek().copied().unwrap_or(end)], stroke, stroke.colour);
            (before, start) = (start, end);
        }
    }

    /// Adds a line through the points and back to the first.
    pub(crate) fn polygon(&mut self, points: &[Vec3], stroke: Stroke) {
        for first in 0..points.len() {
            self.push([0, 1, 2, 3].map(|step| points[(first + step) % points.len()]), stroke, stroke.colour);
        }
    }

    /// Adds the twelve edges of a block, whose corners are numbered as in a block file.
    pub(crate) fn block(&mut self, corners: [Vec3; 8], stroke: Stroke) {
        for ring in BLOCK_RINGS {
            self.polygon(&ring.map(|corner| corners[corner]), stroke);
        }
        for (upper, lower) in BLOCK_RINGS[0].into_iter().zip(BLOCK_RINGS[1]) {
            self.segment(corners[upper], corners[lower], stroke);
        }
    }

    /// Adds the edges of the upright box between two opposite corners.
    pub fn cuboid(&mut self, min: Vec3, max: Vec3, stroke: Stroke) {
        self.block(
            oxops_formats::bd1::Block::cuboid(min.into(), max.into(), 0).vertices.map(Vec3::from),
            stroke,
        );
    }

    pub(crate) fn draw(&self, pass: &mut ScenePass, ribbon: &Mesh, white: TextureId) {
        let (camera, height) = (pass.camera, pass.viewport().size.height as f32);
        let is_plain = !pass.gpu.info.runs_shaders;
        let dress = |line: &LineInstance| match is_plain {
            true => LineInstance { stand_in: flat_ribbon(line, &camera, height), ..*line },
            false => *line,
        };
        for (lines, pipeline) in self.layers.iter().zip([Pipeline::Line, Pipeline::LineOnTop]) {
            if !lines.is_empty() {
                let draw = pass.brush(pipeline, white).whole(ribbon);
                pass.frame.instances(draw, lines.iter().map(dress));
            }
        }
    }
}

/// The mesh of a segment: a cap, a body and a cap. Only the shader gives the caps a length.
pub(crate) fn ribbon(gpu: &mut Gpu) -> Result<Mesh, GraphicsError> {
    let rungs = [(0.0, -1.0), (0.0, 0.0), (1.0, 0.0), (1.0, 1.0)];
    let rung = |(end, cap)| {
        [-0.5, 0.5].map(|side| Vertex { position: [end, side, 0.0], uv: [cap, 0.0], colour: [u8::MAX; 4] })
    };
    let indices = [0, 2, 4].map(|first| QUAD.map(|corner| first + [0, 1, 3, 2][corner as usize]));
    gpu.create_mesh(rungs.map(rung).as_flattened(), indices.as_flattened())
}

/// Lays the ribbon along a segment and turns it to the camera, for a back end that has no shaders to do so.
fn flat_ribbon(line: &LineInstance, camera: &crate::Camera, viewport_height: f32) -> ModelInstance {
    let (start, run) = (Vec3::from(line.start), Vec3::from(line.end) - Vec3::from(line.start));
    let (sight, picture_height) = match camera.lens {
        Lens::Perspective { fov } => {
            let sight = start + run / 2.0 - camera.position;
            (sight, 2.0 * (fov / 2.0).tan() * sight.length())
        }
        Lens::Orthographic { height } => (camera.axes()[2], height),
    };
    let width = line.width[0].max(line.width[1] * picture_height / viewport_height);
    let side = run.cross(sight).normalize_or_zero() * width;
    let [r, g, b, a] =
        [0, 1, 2, 3].map(|i| (f32::from(line.start_colour[i]) + f32::from(line.end_colour[i])) / 510.0);
    instance(
        Affine3A::from_cols(run.into(), side.into(), Vec3::ZERO.into(), start.into()),
        Colour { r, g, b, a },
        0,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polyline_tells_each_segment_its_neighbours_and_skips_repeated_points() {
        let mut lines = Lines::new();
        lines.polyline(&[Vec3::X, Vec3::Y, Vec3::Y, Vec3::Z], Stroke::pixels(2.0, Colour::WHITE));
        let points = |line: &LineInstance| [line.before, line.start, line.end, line.after].map(Vec3::from);
        let found: Vec<_> = lines.layers[0].iter().map(points).collect();
        assert_eq!(found, [[Vec3::X, Vec3::X, Vec3::Y, Vec3::Z], [Vec3::X, Vec3::Y, Vec3::Z, Vec3::Z]]);
    }
}
