//! The geometry of blocks.

pub(crate) mod csg;
pub(crate) mod openings;
pub(crate) mod slots;
pub(crate) mod uv;

use glam::{Affine3A, Vec3};
use oxops_content::brush::{Fault, fault};
use oxops_formats::bd1::{Block, FACE_CORNERS};
use oxops_i18n::Msg;

use crate::document::{Document, Outcome, Refusal};
use crate::space::{Bounds, Ray};

pub(crate) const NOT_SOLID: Refusal = Refusal(Msg("editor-refused-not-solid"));
pub(crate) const CONCAVE: Refusal = Refusal(Msg("editor-refused-concave"));

pub(crate) const FACES: usize = FACE_CORNERS.len();

/// The vertices that each edge joins.
pub(crate) const EDGES: [[usize; 2]; 12] =
    [[0, 1], [1, 2], [2, 3], [3, 0], [4, 5], [5, 6], [6, 7], [7, 4], [0, 4], [1, 5], [2, 6], [3, 7]];

pub(crate) fn corners(block: &Block) -> [Vec3; 8] {
    block.vertices.map(Vec3::from)
}

pub(crate) fn bounds(block: &Block) -> Bounds {
    Bounds::of_corners(&corners(block))
}

/// Blocks in a form that can be compared. Their texture coordinates may be NaN, which equals nothing.
pub(crate) fn bits(blocks: &[Block]) -> Vec<u8> {
    postcard::to_extend(blocks, Vec::new()).unwrap_or_default()
}

pub(crate) fn face_corners(corners: &[Vec3; 8], face: usize) -> [Vec3; 4] {
    FACE_CORNERS[face].map(|vertex| corners[vertex])
}

/// The outward direction of a face; zero if it has no area.
pub(crate) fn normal(corners: &[Vec3; 8], face: usize) -> Vec3 {
    let [a, b, c, d] = face_corners(corners, face);
    (c - a).cross(d - b).normalize_or_zero()
}

/// The distance to the nearest face that a ray meets from outside, and that face.
pub(crate) fn cast(corners: &[Vec3; 8], ray: Ray) -> Option<(f32, usize)> {
    if !ray.passes_near(Bounds::of_corners(corners)) {
        return None;
    }
    let hits = (0..FACES).filter_map(|face| {
        let [a, b, c, d] = face_corners(corners, face);
        Some((ray.to_triangle([a, b, c]).or_else(|| ray.to_triangle([a, c, d]))?, face))
    });
    hits.min_by(|one, other| one.0.total_cmp(&other.0))
}

/// Refuses a block that would not collide as it looks.
pub(crate) fn check(block: &Block) -> Outcome {
    match fault(block) {
        None => Ok(()),
        Some(Fault::NotSolid) if !is_only_dented(&corners(block)) => Err(NOT_SOLID),
        Some(_) => Err(CONCAVE),
    }
}

/// Whether a block that is not solid still has eight corners and a volume. A deep dent makes it so.
fn is_only_dented(corners: &[Vec3; 8]) -> bool {
    const FLAT: f32 = 0.05;
    let (mut volume, mut area) = (0.0, 0.0);
    for [a, b, c, d] in (0..FACES).map(|face| face_corners(corners, face)) {
        let outward = (c - a).cross(d - b) / 2.0;
        volume += outward.dot((a + b + c + d) / 4.0 - corners[0]) / 3.0;
        area += outward.length();
    }
    volume > FLAT * area
        && (1..8).all(|at| corners[..at].iter().all(|other| other.distance(corners[at]) > FLAT))
}

/// Moves, turns, mirrors or stretches a block, unless that spoils it. Stretched pictures keep their size.
pub(crate) fn transform(document: &mut Document, index: usize, map: Affine3A, is_rigid: bool) -> Outcome {
    /// Rounding alone can close an edge that is shorter than this.
    const HAIR: f32 = 0.05;
    let old = document.blocks()[index];
    let (mut block, vertices) = (old, corners(&old).map(|corner| map.transform_point3(corner)));
    if is_rigid {
        block.vertices = vertices.map(Vec3::into);
    } else {
        uv::reshape(&mut block, vertices);
    }
    if map.matrix3.determinant() < 0.0 {
        turn_outside_in(&mut block);
    } else if is_rigid && !document.locks_textures {
        (0..FACES).for_each(|face| {
            uv::change_transform(&mut block, face, |transform| *transform = uv::UvTransform::of(&old, face))
        });
    }
    if !is_rigid || EDGES.iter().any(|&[from, to]| vertices[from].distance(vertices[to]) < HAIR) {
        check(&block).or_else(|refusal| check(&old).map_or(Ok(()), |()| Err(refusal)))?;
    }
    document.change_block(index, |old| *old = block);
    Ok(())
}

/// Renumbers a block that a mirror has turned inside out, which would be neither seen nor solid. Each corner
/// of each face keeps its place and its texture coordinates.
fn turn_outside_in(block: &mut Block) {
    const PARTNER: [usize; 8] = [1, 0, 3, 2, 5, 4, 7, 6];
    const OLD_FACE: [usize; FACES] = [0, 1, 2, 5, 4, 3];
    let old = *block;
    block.vertices = PARTNER.map(|vertex| old.vertices[vertex]);
    block.faces = OLD_FACE.map(|face| old.faces[face]);
    for face in &mut block.faces {
        face.uvs = [1, 0, 3, 2].map(|corner| face.uvs[corner]);
    }
}
