//! Blocks that do not collide as they look.

use glam::Vec3;
use oxops_formats::bd1::FACE_CORNERS;
use oxops_i18n::{Msg, Text};
use oxops_sim::Block;

use super::subject::Subject;
use crate::{Place, Problem};

/// A block thinner than this is a sheet, which is meant to be walked through.
const SHEET: f32 = 0.05;
/// A face may bend gently, as terrain does. It is reported if its halves meet at more than 30 degrees...
const BEND_COSINE: f32 = 0.866;
/// ...and a corner is this far from the flat plane that collision uses: a tenth of a human's height.
const BEND_DEPTH: f32 = 2.0;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let blocks = subject.map().blocks().iter().enumerate();
    let problem = |index, message| Problem::warning(&subject.block_file, message).at(Place::Block(index));
    blocks.filter_map(|(index, block)| Some(problem(index, fault(block)?))).collect()
}

fn fault(block: &Block) -> Option<Text> {
    let corners = block.corners();
    if block.is_solid() {
        let face = (0..FACE_CORNERS.len()).find(|&face| is_bent(block, face))?;
        return Some(Msg("check-bent").with("face", face));
    }
    // Merging two corners is how authors ask for a block that is only drawn.
    let is_merged = (1..corners.len()).any(|corner| corners[..corner].contains(&corners[corner]));
    (!is_merged && !is_sheet(block)).then(|| Msg("check-hollow").into())
}

fn is_bent(block: &Block, face: usize) -> bool {
    let [a, b, c, d] = FACE_CORNERS[face].map(|corner| block.corners()[corner]);
    let halves = [(b - a).cross(c - a), (c - a).cross(d - a)];
    let [Some(first), Some(second)] = halves.map(Vec3::try_normalize) else { return false };
    let (centre, normal) = ((a + b + c + d) / 4.0, block.normal(face as u8));
    let is_deep = [a, b, c, d].iter().any(|&corner| normal.dot(corner - centre).abs() > BEND_DEPTH);
    let is_crossed = first.dot(second) < 0.0 && (c - b).cross(d - b).dot((d - b).cross(a - b)) < 0.0;
    is_crossed || (is_deep && first.dot(second) < BEND_COSINE)
}

fn is_sheet(block: &Block) -> bool {
    let corners = block.corners();
    let mut normals =
        (0..FACE_CORNERS.len()).filter_map(|face| block.normal(face as u8).try_normalize()).peekable();
    let is_thin_along =
        |normal: Vec3| corners.iter().all(|&corner| normal.dot(corner - corners[0]).abs() < SHEET);
    normals.peek().is_none() || normals.any(is_thin_along)
}
