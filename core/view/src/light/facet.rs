//! The faces of blocks as flat, convex polygons.

use glam::{Vec2, Vec3, vec2};
use oxops_formats::bd1::{Block, FACE_CORNERS};

use crate::art::{Facing, Surface};
use crate::camera::bounds_of;
use crate::polygon::{Corner, Polygon};

/// A face whose fourth corner is farther than this from the plane of the others is two facets.
const FLATNESS: f32 = 0.05;
/// What reaches farther than this from the origin is lit with no regard to its surroundings.
pub(super) const WORLD_REACH: f32 = 1e6;
/// Neighbours are not cut at the same places, so they overlap by this much, or pixels would show between them.
pub(super) const OVERLAP: f32 = 0.002;

/// A block with each corner moved outward along its edges. It grows as a whole, so that the faces which abutting
/// blocks hide do not stick out of their wall.
fn grown(block: &Block) -> Block {
    let corner = |index: usize| Vec3::from(block.vertices[index]);
    let vertices = block.vertices.map(Vec3::from).map(|own| {
        let edges = FACE_CORNERS.iter().flat_map(|face| (0..4).map(move |at| (face[at], face[(at + 1) % 4])));
        let own_edges = edges.filter(|&(from, _)| corner(from) == own);
        let outward: Vec3 = own_edges.map(|(_, to)| (own - corner(to)).normalize_or_zero()).sum();
        (own + outward * OVERLAP).into()
    });
    Block { vertices, ..*block }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Facet {
    /// Clockwise, and drawn as ABC and ACD. A triangle has its last corner twice.
    pub(super) corners: [Corner; 4],
    pub(super) normal: Vec3,
    /// The axes of its plane. They follow from the normal alone, so facets of one plane share their texels' places.
    axes: [Vec3; 2],
    pub(super) block: u32,
    /// Its texture slot, and which part of that it wears.
    pub(super) material: (usize, usize),
}

impl Facet {
    /// The facets of a block that are drawn.
    pub(super) fn of<'a>(
        number: usize,
        block: &'a Block,
        surfaces: &'a [Surface],
    ) -> impl Iterator<Item = Self> + 'a {
        let block = grown(block);
        let drawn = (0..6).filter_map(move |face| {
            let slot = block.faces[face].slot(surfaces.len())?;
            let (part, corners) = surfaces.get(slot)?.dress(block.corners(face));
            Some(((slot, part), corners.map(|at| Corner { position: at.position.into(), uv: at.uv.into() })))
        });
        drawn.flat_map(move |(material, [a, b, c, d])| {
            let new = |corners| Self::new(corners, number as u32, material);
            let (first, second) = (new([a, b, c, c]), new([a, c, d, d]));
            let whole = first.zip(second).and_then(|(first, second)| {
                let is_flat = first.normal.dot(d.position - a.position).abs() < FLATNESS
                    && second.normal.dot(b.position - a.position).abs() < FLATNESS;
                let is_convex = [new([b, c, d, d]), new([d, a, b, b]), Some(second)]
                    .iter()
                    .all(|half| half.is_none_or(|half| half.normal.dot(first.normal) > 0.99));
                (is_flat && is_convex).then_some(Self { corners: [a, b, c, d], ..first })
            });
            if whole.is_some() { [whole, None] } else { [first, second] }.into_iter().flatten()
        })
    }

    fn new(corners: [Corner; 4], block: u32, material: (usize, usize)) -> Option<Self> {
        let [a, b, c, _] = corners.map(|corner| corner.position);
        let area = (b - a).cross(c - a);
        let normal = area.try_normalize().filter(|_| area.length_squared() > 1e-8)?;
        Some(Self { corners, normal, axes: Facing::axes(normal), block, material })
    }

    pub(super) fn positions(&self) -> [Vec3; 4] {
        self.corners.map(|corner| corner.position)
    }

    pub(super) fn bounds(&self) -> (Vec3, Vec3) {
        bounds_of(self.positions())
    }

    pub(super) fn triangles(&self) -> impl Iterator<Item = [Corner; 3]> {
        let [a, b, c, d] = self.corners;
        [Some([a, b, c]), (c.position != d.position).then_some([a, c, d])].into_iter().flatten()
    }

    /// A point or a direction in the coordinates of its plane.
    pub(super) fn flatten(&self, point: Vec3) -> Vec2 {
        vec2(point.dot(self.axes[0]), point.dot(self.axes[1]))
    }

    /// The rectangle of its plane that holds it.
    pub(super) fn extent(&self) -> (Vec2, Vec2) {
        let [a, b, c, d] = self.positions().map(|position| self.flatten(position));
        (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }

    /// The point that is `lift` above a place in its plane.
    pub(super) fn raise(&self, at: Vec2, lift: f32) -> Vec3 {
        self.turn(at.extend(self.normal.dot(self.corners[0].position) + lift))
    }

    /// A direction in the world, from one along its axes and its normal.
    pub(super) fn turn(&self, way: Vec3) -> Vec3 {
        self.axes[0] * way.x + self.axes[1] * way.y + self.normal * way.z
    }

    /// The texture coordinates at a point on it.
    pub(super) fn uv_at(&self, point: Vec3) -> Vec2 {
        let [a, b, c, d] = self.corners;
        let flat = |point: Vec3| self.flatten(point - a.position);
        let (at, diagonal) = (flat(point), flat(c.position));
        let is_first =
            c.position == d.position || diagonal.perp_dot(at) * diagonal.perp_dot(flat(b.position)) >= 0.0;
        let other = if is_first { b } else { d };
        let (side, area) = (flat(other.position), diagonal.perp_dot(flat(other.position)));
        a.uv + (c.uv - a.uv) * (at.perp_dot(side) / area) + (other.uv - a.uv) * (diagonal.perp_dot(at) / area)
    }

    /// Its part within a rectangle of its plane: a convex polygon for each of its triangles.
    pub(super) fn clipped(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = Polygon> {
        let [across, up] = self.axes;
        let planes = [(across, min.x), (-across, -max.x), (up, min.y), (-up, -max.y)];
        let beyond = |polygon: Polygon, (axis, distance): (Vec3, f32)| {
            polygon.clipped(|corner| corner.position.dot(axis) - distance)
        };
        let clip = move |corners| planes.into_iter().fold(Polygon::from_iter(corners), beyond);
        self.triangles().map(clip).filter(|polygon| polygon.corners().len() >= 3)
    }
}
