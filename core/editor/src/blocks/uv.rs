//! Laying pictures on faces.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::{DVec3, Mat2, Vec2, Vec3};
use oxops_content::brush::{Paint, Plane, Projection};
use oxops_formats::bd1::{Block, FACE_CORNERS, Face};

use super::{FACES, corners, face_corners};
use crate::document::Document;

/// The world units that one repeat of a picture covers at first: two humans' height.
const TILE: f32 = 40.0;

/// The places of a face's stored texture coordinates.
fn places(block: &Block, face: usize) -> [Vec3; 4] {
    [2, 3, 0, 1].map(|corner| block.vertices[FACE_CORNERS[face][corner]].into())
}

pub(crate) fn plane(block: &Block, face: usize) -> Plane {
    let [a, b, c, d] = face_corners(&corners(block), face).map(Vec3::as_dvec3);
    Plane::new((c - a).cross(d - b).try_normalize().unwrap_or(DVec3::Y), a)
}

/// The picture of a slot, repeated from the world's origin.
pub(crate) fn tiling(plane: Plane, slot: usize) -> Paint {
    Paint { texture: slot as i32, projection: Projection::tiled(plane.normal, TILE.into()) }
}

/// A way to change how a picture lies on a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    /// Repeats it from the world's origin, so that it runs on from one block to the next.
    Tile,
    /// Shows it once over the whole face.
    Fit,
    /// Turns it by a quarter.
    Turn,
    /// Mirrors it.
    Flip,
    /// Makes it this many times as large.
    Grow(f32),
    /// Slides it by this share of itself.
    Slide(Vec2),
}

pub(crate) fn align(block: &mut Block, face: usize, how: Align) {
    let old = block.faces[face].uvs.map(Vec2::from);
    let uvs = match how {
        Align::Tile => {
            let projection = tiling(plane(block, face), 0).projection;
            places(block, face).map(|place| projection.uv(place.as_dvec3()))
        }
        Align::Fit => Face::new(0).uvs.map(Vec2::from),
        Align::Turn => old.map(Vec2::perp),
        Align::Flip => old.map(|uv| uv.with_x(1.0 - uv.x)),
        Align::Grow(factor) => old.map(|uv| uv / factor),
        Align::Slide(by) => old.map(|uv| uv - by),
    };
    block.faces[face].uvs = uvs.map(Vec2::into);
}

pub(crate) fn tiled(mut block: Block) -> Block {
    (0..FACES).for_each(|face| align(&mut block, face, Align::Tile));
    block
}

/// Gives a block other vertices. Its pictures keep their size and stay where they are, so that a longer wall
/// has more bricks rather than longer ones.
pub(crate) fn reshape(block: &mut Block, vertices: [Vec3; 8]) {
    let old = *block;
    block.vertices = vertices.map(Vec3::into);
    for face in 0..FACES {
        let (before, after) = (places(&old, face), places(block, face));
        let uvs = old.faces[face].uvs.map(Vec2::from);
        let (one, other) = (before[2] - before[0], before[3] - before[1]);
        let metric = Mat2::from_cols_array(&[one.dot(one), one.dot(other), one.dot(other), other.dot(other)]);
        let to_uv = Mat2::from_cols(uvs[2] - uvs[0], uvs[3] - uvs[1]) * metric.inverse_or_zero();
        for corner in 0..4 {
            let moved = after[corner] - before[corner];
            let uv = uvs[corner] + to_uv * Vec2::new(moved.dot(one), moved.dot(other));
            if uv.is_finite() {
                block.faces[face].uvs[corner] = uv.into();
            }
        }
    }
}

/// How a picture lies on a face, in numbers. They are measured from the world's origin, so faces in one plane that
/// have the same numbers show one unbroken picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct UvTransform {
    /// In shares of the picture.
    pub(crate) offset: Vec2,
    /// 1 is the size at which it is [tiled](Align::Tile). Less than 0 mirrors it.
    pub(crate) scale: Vec2,
    /// Clockwise.
    pub(crate) angle_deg: f32,
}

impl UvTransform {
    pub(crate) fn of(block: &Block, face: usize) -> Self {
        let (plane, paint) = (plane(block, face), Paint::of_face(block, face));
        let (unit, Projection { u, v, .. }) = (Projection::tiled(plane.normal, 1.0), paint.projection);
        let [u, v] = [u, v].map(|it| Vec2::new(it.dot(unit.u) as f32, it.dot(unit.v) as f32) * TILE);
        let across = u.normalize_or(Vec2::X);
        let scale = Vec2::new(u.length(), across.perp_dot(v)).recip();
        let offset = paint.projection.uv(plane.normal * plane.distance);
        // Without the noise of rounding, and never a hair under a whole picture.
        let tidy = |value: f32| (value * 1e4).round() / 1e4 + 0.0;
        Self {
            offset: offset.map(|share| ((share - share.floor()) * 1e3).round() / 1e3 % 1.0),
            scale: scale.map(|scale| if scale.is_finite() { tidy(scale) } else { 1.0 }),
            angle_deg: tidy(across.to_angle().to_degrees() / 100.0) * 100.0,
        }
    }

    fn paint(self, plane: Plane, texture: i32) -> Paint {
        const MIN_LENGTH: f32 = 0.001;
        let unit = Projection::tiled(plane.normal, TILE.into());
        let (sin, cos) = f64::from(self.angle_deg).to_radians().sin_cos();
        let [across, down] =
            self.scale.to_array().map(|scale| f64::from(scale.abs().max(MIN_LENGTH).copysign(scale)));
        let (u, v) = ((unit.u * cos + unit.v * sin) / across, (unit.v * cos - unit.u * sin) / down);
        Paint { texture, projection: Projection { u, v, offset: self.offset.to_array().map(f64::from) } }
    }
}

pub(crate) fn change_transform(block: &mut Block, face: usize, change: impl FnOnce(&mut UvTransform)) {
    let (old, texture) = (UvTransform::of(block, face), block.faces[face].texture);
    let mut transform = old;
    change(&mut transform);
    if (transform.scale, transform.angle_deg) == (old.scale, old.angle_deg) {
        // This way a picture that is fitted to a skewed face stays so.
        align(block, face, Align::Slide(old.offset - transform.offset));
    } else {
        transform.paint(plane(block, face), texture).apply(block, face);
    }
}

/// A paint that is folded from one plane onto another, so that it runs on over the line in which they meet.
pub(crate) fn wrapped(paint: Paint, from: Plane, to: Plane) -> Paint {
    let (Projection { u, v, offset }, hinge) = (paint.projection, from.normal.cross(to.normal));
    let Some(axis) = hinge.try_normalize().filter(|_| hinge.length() > 1e-3) else {
        // From behind, it would be its own mirror image.
        let u = u * from.normal.dot(to.normal).signum();
        return Paint { projection: Projection { u, v, offset }, ..paint };
    };
    let pivot =
        (to.normal.cross(axis) * from.distance + axis.cross(from.normal) * to.distance) / hinge.length();
    let fold = |way: DVec3| axis * way.dot(axis) + axis.cross(to.normal) * way.dot(axis.cross(from.normal));
    let offset = [offset[0] + (u - fold(u)).dot(pivot), offset[1] + (v - fold(v)).dot(pivot)];
    Paint { projection: Projection { u: fold(u), v: fold(v), offset }, ..paint }
}

/// Makes the picture of one face run on over another.
pub(crate) fn wrap(document: &mut Document, from: (usize, usize), to: (usize, usize)) {
    let source = document.blocks()[from.0];
    document.change_block(to.0, |block| {
        wrapped(Paint::of_face(&source, from.1), plane(&source, from.1), plane(block, to.1))
            .apply(block, to.1);
    });
}

/// Lays the pictures of some blocks so that they run on from `seed`, or from an upright face, round all that adjoin
/// it. Each face keeps its texture.
pub(crate) fn wrap_round(document: &mut Document, blocks: &[usize], seed: Option<(usize, usize)>) {
    let slots = document.mission().textures.len();
    let mut faces: Vec<_> =
        blocks.iter().flat_map(|&block| (0..FACES).map(move |face| (block, face))).collect();
    faces.retain(|&(block, face)| document.blocks()[block].faces[face].slot(slots).is_some());
    let edges = |document: &Document, (block, face): (usize, usize)| {
        let ends =
            places(&document.blocks()[block], face).map(|end| (end * 100.0).round().as_ivec3().to_array());
        [0, 1, 2, 3].map(|at| (ends[at].min(ends[(at + 1) % 4]), ends[at].max(ends[(at + 1) % 4])))
    };
    let is_upright = |document: &Document, (block, face): (usize, usize)| {
        plane(&document.blocks()[block], face).normal.y.abs() < 0.7
    };
    let mut by_edge = BTreeMap::<_, Vec<_>>::new();
    for &face in &faces {
        edges(document, face).into_iter().for_each(|edge| by_edge.entry(edge).or_default().push(face));
    }
    faces.sort_by_key(|&face| (Some(face) != seed, !is_upright(document, face)));
    let mut done = BTreeSet::new();
    for start in faces {
        let mut waiting = VecDeque::from([(start, start)]);
        while let Some((from, to)) = waiting.pop_front() {
            if !done.insert(to) {
                continue;
            } else if from != to {
                let texture = document.blocks()[to.0].faces[to.1].texture;
                wrap(document, from, to);
                document.change_block(to.0, |block| block.faces[to.1].texture = texture);
            }
            // All the way round the walls first, which leaves them one seam, and then over a whole top.
            for &next in edges(document, to).iter().flat_map(|edge| &by_edge[edge]) {
                if is_upright(document, to) == is_upright(document, next) {
                    waiting.push_front((to, next));
                } else {
                    waiting.push_back((to, next));
                }
            }
        }
    }
}
