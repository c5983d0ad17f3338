//! Blocks that do not collide as they look.

use glam::Vec3;
use oxops_formats::bd1::FACE_CORNERS;
use oxops_sim::Block;

/// A dent shallower than this is not noticed in play.
const DENT: f32 = 0.25;
/// A face may bend gently, as terrain does. It is a fault if its halves meet at more than 30 degrees...
const BEND_COSINE: f32 = 0.866;
/// ...and a corner is this far from the flat plane that collision uses: a tenth of a human's height.
const BEND_DEPTH: f32 = 2.0;

/// How a block fails to be the solid that it is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is flat or inside out, or two corners meet. Everything passes through it.
    NotSolid,
    /// This face is far from flat, but collides as if it were.
    Bent(usize),
    /// It collides only behind the planes of all its faces, which leaves out a part of what is drawn.
    Concave,
}

/// What is wrong with a block, if anything.
pub fn fault(block: &oxops_formats::bd1::Block) -> Option<Fault> {
    Fault::of(&Block::new(block.vertices.map(Vec3::from)))
}

impl Fault {
    pub(crate) fn of(block: &Block) -> Option<Self> {
        if !block.is_solid() {
            return Some(Self::NotSolid);
        }
        let bent = (0..FACE_CORNERS.len()).find(|&face| is_bent(block, face));
        bent.map(Self::Bent).or_else(|| (dent(block) > DENT).then_some(Self::Concave))
    }
}

fn is_bent(block: &Block, face: usize) -> bool {
    let [a, b, c, d] = FACE_CORNERS[face].map(|corner| block.corners()[corner]);
    let halves = [(b - a).cross(c - a), (c - a).cross(d - a)];
    let [Some(first), Some(second)] = halves.map(Vec3::try_normalize) else { return false };
    let (centre, normal) = ((a + b + c + d) / 4.0, block.normal(face as u8));
    let is_deep = [a, b, c, d].iter().any(|&corner| normal.dot(corner - centre).abs() > BEND_DEPTH);
    // The halves of a sliver point wherever rounding takes them.
    let has_area = halves.iter().all(|half| half.length() > DENT * a.distance(c));
    let is_crossed = first.dot(second) < 0.0 && (c - b).cross(d - b).dot((d - b).cross(a - b)) < 0.0;
    (is_crossed && has_area) || (is_deep && first.dot(second) < BEND_COSINE)
}

/// How far a corner lies beyond a face, more than that face's own corners do, or beyond an edge of its own face.
pub(super) fn dent(block: &Block) -> f32 {
    let (corners, mut deepest) = (block.corners(), 0.0_f32);
    for (face, own) in FACE_CORNERS.iter().enumerate() {
        let (normal, own) = (block.normal(face as u8), own.map(|corner| corners[corner]));
        let reach = |points: &[Vec3], from: Vec3, way: Vec3| {
            points.iter().map(|&point| way.dot(point - from)).fold(0.0, f32::max)
        };
        deepest = deepest.max(reach(corners, own[0], normal) - reach(&own, own[0], normal));
        for edge in 0..4 {
            let outward = (own[(edge + 1) % 4] - own[edge]).cross(normal).normalize_or_zero();
            deepest = deepest.max(reach(&own, own[edge], outward));
        }
    }
    deepest
}
