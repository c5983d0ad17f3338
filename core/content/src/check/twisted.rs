//! Blocks that do not collide as they look.

use glam::Vec3;
use oxops_formats::bd1::FACE_CORNERS;
use oxops_i18n::{Msg, Text};
use oxops_sim::Block;

use super::subject::Subject;
use crate::brush::Fault;
use crate::{Place, Problem};

/// A block thinner than this is a sheet, which is meant to be walked through.
const SHEET: f32 = 0.05;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let blocks = subject.map().blocks().iter().enumerate();
    let problem = |index, message| Problem::warning(&subject.block_file, message).at(Place::Block(index));
    blocks.filter_map(|(index, block)| Some(problem(index, fault(block)?))).collect()
}

fn fault(block: &Block) -> Option<Text> {
    let corners = block.corners();
    // Merging two corners is how authors ask for a block that is only drawn.
    let is_merged = || (1..corners.len()).any(|corner| corners[..corner].contains(&corners[corner]));
    match Fault::of(block)? {
        Fault::Bent(face) => Some(Msg("check-bent").with("face", face)),
        Fault::Concave => Some(Msg("check-concave").into()),
        Fault::NotSolid => (!is_merged() && !is_sheet(block)).then(|| Msg("check-hollow").into()),
    }
}

fn is_sheet(block: &Block) -> bool {
    let corners = block.corners();
    let mut normals =
        (0..FACE_CORNERS.len()).filter_map(|face| block.normal(face as u8).try_normalize()).peekable();
    let is_thin_along =
        |normal: Vec3| corners.iter().all(|&corner| normal.dot(corner - corners[0]).abs() < SHEET);
    normals.peek().is_none() || normals.any(is_thin_along)
}
