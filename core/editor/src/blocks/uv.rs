//! Laying pictures on faces.

use glam::{Mat2, Vec2, Vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS, Face};

use super::{FACES, corners, normal};

/// The world units that one repeat of a picture covers at first: two humans' height.
const TILE: f32 = 40.0;

/// The places of a face's stored texture coordinates.
fn places(block: &Block, face: usize) -> [Vec3; 4] {
    [2, 3, 0, 1].map(|corner| block.vertices[FACE_CORNERS[face][corner]].into())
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
            let normal = normal(&corners(block), face);
            let right =
                if normal.y.abs() > 0.99 { Vec3::X } else { normal.cross(Vec3::Y).normalize_or_zero() };
            let down = normal.cross(right);
            places(block, face).map(|place| Vec2::new(place.dot(right), place.dot(down)) / TILE)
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
