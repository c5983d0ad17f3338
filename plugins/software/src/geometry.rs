//! From meshes to triangles on the screen: transforming, clipping, culling and sorting into bands.

use bytemuck::pod_read_unaligned;
use glam::{Mat4, Vec2, Vec3, Vec4, vec2};
use oxops_plugin_sdk::port::graphics::{Cull, Draw, Frame, MeshId, Pass, PipelineKind, Rect, Vertex};
use oxops_plugin_sdk::port::pipelines::ModelInstance;

use super::resources::Resources;
use super::texture::unpack;

/// Positions on the screen are whole numbers of 2⁻⁸ pixel, so that neighbouring triangles leave no gap.
pub(crate) const SUBPIXEL_BITS: i32 = 8;
pub(crate) const HALF_PIXEL: i32 = 1 << (SUBPIXEL_BITS - 1);

/// The rows in a band. Its colour and depth stay in the cache while it is filled.
pub(crate) const BAND_ROWS: usize = 16;

/// Triangles are cut at the sides only this many half viewports out; the bands and the scissor do the rest.
const GUARD_BAND: f32 = 16.0;

/// Inside is where the dot product with a clip position is not negative. The near and far planes come first.
const CLIP_PLANES: [Vec4; 6] = [
    Vec4::new(0.0, 0.0, 1.0, 0.0),
    Vec4::new(0.0, 0.0, -1.0, 1.0),
    Vec4::new(1.0, 0.0, 0.0, GUARD_BAND),
    Vec4::new(-1.0, 0.0, 0.0, GUARD_BAND),
    Vec4::new(0.0, 1.0, 0.0, GUARD_BAND),
    Vec4::new(0.0, -1.0, 0.0, GUARD_BAND),
];

/// One instance of one draw of a pass.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub(crate) draw: u32,
    pub(crate) instance: u32,
}

/// A corner of a triangle on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub(crate) at: [i32; 2],
    /// What is linear on the screen: `u / w`, `v / w`, `1 / w` and the depth.
    pub(crate) linear: Vec4,
    pub(crate) colour: Vec4,
}

/// A triangle that covers the centre of some pixel's box, with its corners clockwise.
pub(crate) struct Triangle {
    pub(crate) corners: [Corner; 3],
    pub(crate) draw: u32,
    pub(crate) layer: u32,
}

/// A vertex in clip space, with all that a cut has to interpolate.
#[derive(Clone, Copy, Default)]
struct Clipped {
    position: Vec4,
    uv: Vec2,
    colour: Vec4,
}

/// As much of a vertex as is needed to drop most triangles.
#[derive(Clone, Copy)]
struct Projected {
    position: Vec4,
    at: [i32; 2],
    is_inside: bool,
}

/// How one piece gets to the screen.
struct Projection {
    matrix: Mat4,
    tint: Vec4,
    draw: u32,
    layer: u32,
    cull: Cull,
    area: Rect,
    /// From normalised device coordinates to subpixels.
    scale: Vec2,
    offset: Vec2,
}

impl Projection {
    fn new(frame: &Frame, pass: &Pass, piece: Piece, draw: &Draw, resources: &Resources) -> Self {
        let pipeline = &resources.pipelines[draw.pipeline.0];
        let mut matrix = Mat4::from_cols_array_2d(&frame.uniforms[draw.uniforms as usize].view_projection);
        let (mut tint, mut layer) = (Vec4::ONE, 0);
        if pipeline.kind == PipelineKind::Model {
            let start = draw.instance_offset as usize + piece.instance as usize * pipeline.instance_stride;
            let instance: ModelInstance =
                pod_read_unaligned(&frame.instances[start..][..size_of::<ModelInstance>()]);
            let [x, y, z] = instance.rows.map(Vec4::from);
            matrix *= Mat4::from_cols(x, y, z, Vec4::W).transpose();
            (tint, layer) = (instance.colour.into(), (instance.layer + 0.5) as u32);
        }
        let Rect { x, y, size } = pass.viewport;
        let half = vec2(size.width as f32, size.height as f32) * HALF_PIXEL as f32;
        Self {
            matrix,
            tint: tint / 255.0,
            draw: piece.draw,
            layer,
            cull: pipeline.cull,
            area: draw.area_in(pass).unwrap_or_default(),
            scale: half * vec2(1.0, -1.0),
            offset: half + vec2(x as f32, y as f32) * (2 * HALF_PIXEL) as f32 + 0.5,
        }
    }

    fn to_screen(&self, position: Vec4) -> [i32; 2] {
        let at = vec2(position.x, position.y) / position.w * self.scale + self.offset;
        [at.x as i32, at.y as i32]
    }

    fn project(&self, vertex: &Vertex) -> Projected {
        let position = self.matrix * Vec3::from(vertex.position).extend(1.0);
        let reach = Vec4::new(GUARD_BAND, GUARD_BAND, 1.0, 1.0) * position.w;
        let is_inside = position.abs().cmple(reach).all() && position.z >= 0.0 && position.w > 0.0;
        Projected { position, at: self.to_screen(position), is_inside }
    }

    /// The first and the last row that a triangle may change, and whether it is clockwise; `None` to drop it.
    fn rows_of(&self, [a, b, c]: [[i32; 2]; 3]) -> Option<(usize, usize, bool)> {
        let Rect { x, y, size } = self.area;
        let centres = |axis: usize, start: u32, length: u32| {
            let first = (a[axis].min(b[axis]).min(c[axis]) + HALF_PIXEL - 1) >> SUBPIXEL_BITS;
            let last = (a[axis].max(b[axis]).max(c[axis]) - HALF_PIXEL) >> SUBPIXEL_BITS;
            let (first, last) = (first.max(start as i32), last.min((start + length) as i32 - 1));
            (first <= last).then_some((first as usize, last as usize))
        };
        centres(0, x, size.width)?;
        let (first, last) = centres(1, y, size.height)?;
        let area = twice_area([a, b, c]);
        (area > 0 || area < 0 && self.cull == Cull::None).then_some((first, last, area > 0))
    }
}

/// Twice a triangle's area in square subpixels; above 0 if its corners run clockwise on the screen.
pub(crate) fn twice_area([a, b, c]: [[i32; 2]; 3]) -> i64 {
    i64::from(b[0] - a[0]) * i64::from(c[1] - a[1]) - i64::from(c[0] - a[0]) * i64::from(b[1] - a[1])
}

/// A run of pieces that one thread projects, and the triangles that come of it.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) pieces: Vec<Piece>,
    triangles: Vec<Triangle>,
    /// For each band, the triangles that touch it, in order.
    bins: Vec<Vec<u32>>,
    projected: Vec<Projected>,
    polygon: Vec<Clipped>,
    cut_polygon: Vec<Clipped>,
}

impl Batch {
    pub(crate) fn bin(&self, band: usize) -> &[u32] {
        &self.bins[band]
    }

    pub(crate) fn triangle(&self, index: u32) -> &Triangle {
        &self.triangles[index as usize]
    }

    pub(crate) fn project(&mut self, frame: &Frame, pass: &Pass, resources: &Resources, bands: usize) {
        self.triangles.clear();
        self.bins.resize_with(self.bins.len().max(bands), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        for index in 0..self.pieces.len() {
            let piece = self.pieces[index];
            let draw = &frame.draws_of(pass)[piece.draw as usize];
            let mesh = (draw.mesh != MeshId::NONE).then(|| &resources.meshes[draw.mesh.0]);
            let (vertices, indices) =
                mesh.map_or((frame.vertices, frame.indices), |mesh| (&mesh.vertices, &mesh.indices));
            let indices = &indices[draw.first_index as usize..][..draw.index_count as usize];
            self.add_mesh(&Projection::new(frame, pass, piece, draw, resources), vertices, indices);
        }
    }

    fn add_mesh(&mut self, projection: &Projection, vertices: &[Vertex], indices: &[u32]) {
        // A draw may use only a stretch of its mesh.
        let (low, high) =
            indices.iter().fold((u32::MAX, 0), |(low, high), &index| (low.min(index), high.max(index)));
        let vertices = &vertices[low as usize..=high as usize];
        self.projected.clear();
        self.projected.extend(vertices.iter().map(|vertex| projection.project(vertex)));

        for triangle in indices.as_chunks::<3>().0 {
            let numbers = triangle.map(|index| (index - low) as usize);
            let [a, b, c] = numbers.map(|number| self.projected[number]);
            let is_inside = a.is_inside && b.is_inside && c.is_inside;
            if is_inside && projection.rows_of([a.at, b.at, c.at]).is_none() {
                continue;
            }
            let corners = numbers.map(|number| Clipped {
                position: self.projected[number].position,
                uv: vertices[number].uv.into(),
                colour: unpack(vertices[number].colour) * projection.tint,
            });
            if is_inside { self.add(projection, corners) } else { self.clip_and_add(projection, corners) }
        }
    }

    /// Cuts a triangle by each plane in turn, and adds what is left as a fan.
    fn clip_and_add(&mut self, projection: &Projection, corners: [Clipped; 3]) {
        self.polygon.clear();
        self.polygon.extend(corners.into_iter().filter(|corner| corner.position.is_finite()));
        for plane in CLIP_PLANES {
            self.cut_polygon.clear();
            for (&from, &to) in self.polygon.iter().zip(self.polygon.iter().cycle().skip(1)) {
                let is_kept = |corner: Clipped| plane.dot(corner.position) >= 0.0;
                self.cut_polygon.extend(is_kept(from).then_some(from));
                if is_kept(from) != is_kept(to) {
                    // Always from the kept end, so that both triangles on an edge get the same point.
                    self.cut_polygon.push(if is_kept(from) {
                        cut(from, to, plane)
                    } else {
                        cut(to, from, plane)
                    });
                }
            }
            std::mem::swap(&mut self.polygon, &mut self.cut_polygon);
        }
        if self.polygon.iter().all(|corner| corner.position.w > 0.0) {
            for next in 2..self.polygon.len() {
                self.add(projection, [0, next - 1, next].map(|corner| self.polygon[corner]));
            }
        }
    }

    fn add(&mut self, projection: &Projection, corners: [Clipped; 3]) {
        let mut corners = corners.map(|Clipped { position, uv, colour }| Corner {
            at: projection.to_screen(position),
            linear: Vec4::new(uv.x, uv.y, 1.0, position.z) / position.w,
            colour,
        });
        let Some((first, last, is_clockwise)) = projection.rows_of(corners.map(|corner| corner.at)) else {
            return;
        };
        if !is_clockwise {
            corners.swap(1, 2);
        }
        for bin in &mut self.bins[first / BAND_ROWS..=last / BAND_ROWS] {
            bin.push(self.triangles.len() as u32);
        }
        self.triangles.push(Triangle { corners, draw: projection.draw, layer: projection.layer });
    }
}

/// Where the edge from a kept corner to a lost one meets a plane.
fn cut(kept: Clipped, lost: Clipped, plane: Vec4) -> Clipped {
    let (inside, outside) = (plane.dot(kept.position), plane.dot(lost.position));
    let share = inside / (inside - outside);
    Clipped {
        position: kept.position.lerp(lost.position, share),
        uv: kept.uv.lerp(lost.uv, share),
        colour: kept.colour.lerp(lost.colour, share),
    }
}
