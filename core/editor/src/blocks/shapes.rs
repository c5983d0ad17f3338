//! What the block tool makes of the box that the author draws.

use std::collections::BTreeSet;

use glam::{Vec3, vec3};
use oxops_formats::bd1::Block;
use oxops_i18n::Msg;

use super::{bounds, corners, uv};
use crate::document::{Document, Item, Outcome, Refusal};
use crate::space::Bounds;

/// The thickness of a room's walls, floor and roof.
const SHELL: f32 = 5.0;
/// The height of a ramp's low end. With none, two vertices would meet, and the block would not be solid.
const LIP: f32 = 0.1;
/// The tallest step of a staircase; a human walks up it.
const RISE: f32 = 2.5;
const MAX_STEPS: f32 = 64.0;
/// The height of a doorway. A human who jumps in a much lower one hangs in it.
const DOOR: f32 = 35.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Block,
    Room,
    RoofedRoom,
    Ramp,
    Stairs,
    Doorway,
}

impl Shape {
    pub(crate) const ALL: [(Self, Msg); 6] = [
        (Self::Block, Msg("editor-shape-block")),
        (Self::Room, Msg("editor-shape-room")),
        (Self::RoofedRoom, Msg("editor-shape-roofed-room")),
        (Self::Ramp, Msg("editor-shape-ramp")),
        (Self::Stairs, Msg("editor-shape-stairs")),
        (Self::Doorway, Msg("editor-shape-doorway")),
    ];
}

/// The texture slots of new blocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub(crate) walls: usize,
    pub(crate) floor: usize,
}

pub(crate) fn cuboid(space: Bounds, slot: usize) -> Block {
    uv::tiled(Block::cuboid(space.min.into(), space.max.into(), slot as i32))
}

/// A floor under `inside` and walls around it.
pub(crate) fn room(inside: Bounds, finish: Finish) -> Vec<Block> {
    let outside = Bounds { min: inside.min - SHELL, max: inside.max + vec3(SHELL, 0.0, SHELL) };
    let slot = |piece: Bounds| if piece.max.y == inside.min.y { finish.floor } else { finish.walls };
    around(outside, inside).into_iter().map(|piece| cuboid(piece, slot(piece))).collect()
}

/// The boxes that remain of `whole` without `hole`, which lies within it.
fn around(mut whole: Bounds, hole: Bounds) -> Vec<Bounds> {
    let mut pieces = Vec::new();
    for axis in [1, 0, 2] {
        let (mut low, mut high) = (whole, whole);
        (low.max[axis], high.min[axis]) = (hole.min[axis], hole.max[axis]);
        (whole.min[axis], whole.max[axis]) = (hole.min[axis], hole.max[axis]);
        pieces.extend([low, high].into_iter().filter(|piece| piece.has_volume()));
    }
    pieces
}

/// The axis along which a slope runs, and its low and high end. It climbs the way that it was drawn.
fn climb(space: Bounds, drawn: Vec3) -> (usize, f32, f32) {
    let axis = if drawn.x.abs() >= drawn.z.abs() { 0 } else { 2 };
    let (min, max) = (space.min[axis], space.max[axis]);
    if drawn[axis] >= 0.0 { (axis, min, max) } else { (axis, max, min) }
}

fn ramp(space: Bounds, drawn: Vec3, slot: usize) -> Block {
    let (axis, foot, _) = climb(space, drawn);
    let mut block = cuboid(space, slot);
    block.vertices[..4].iter_mut().filter(|top| top[axis] == foot).for_each(|top| top[1] = space.min.y + LIP);
    uv::tiled(block)
}

fn stairs(space: Bounds, drawn: Vec3, slot: usize) -> Vec<Block> {
    let (axis, foot, head) = climb(space, drawn);
    let count = (space.size().y / RISE).ceil().min(MAX_STEPS);
    let step = |number: u16| {
        let [from, to] = [number, number + 1].map(|edge| f32::from(edge) / count);
        let (mut low, mut high) = (space.min, space.max.with_y(space.min.y + space.size().y * to));
        (low[axis], high[axis]) = (foot + (head - foot) * from, foot + (head - foot) * to);
        cuboid(Bounds::between(low, high), slot)
    };
    (0..count as u16).map(step).collect()
}

/// A block's piece, with the pictures that it had.
fn piece_of(mut block: Block, piece: Bounds) -> Block {
    let old = bounds(&block);
    let vertices = corners(&block).map(|corner| Vec3::select(corner.cmpeq(old.min), piece.min, piece.max));
    uv::reshape(&mut block, vertices);
    block
}

/// Takes `hole` out of every upright box that it meets, and gives what is left of them.
fn cut(document: &mut Document, hole: Bounds) -> Outcome<Vec<Block>> {
    let (mut met, mut pieces) = (BTreeSet::new(), Vec::new());
    for (index, block) in document.blocks().iter().enumerate() {
        let whole = bounds(block);
        let is_upright = whole.corners().iter().all(|corner| corners(block).contains(corner));
        if is_upright && whole.within(hole).has_volume() {
            met.insert(index);
            pieces.extend(around(whole, whole.within(hole)).into_iter().map(|piece| piece_of(*block, piece)));
        }
    }
    if met.is_empty() {
        return Err(Refusal(Msg("editor-refused-doorway")));
    }
    document.remove(&met, &BTreeSet::new());
    Ok(pieces)
}

/// Builds a shape in `space`, and selects it. `drawn` is the way that the pointer went.
pub(crate) fn build(
    document: &mut Document,
    shape: Shape,
    space: Bounds,
    drawn: Vec3,
    finish: Finish,
) -> Outcome {
    let blocks = match shape {
        Shape::Block => vec![cuboid(space, finish.walls)],
        Shape::Room | Shape::RoofedRoom => {
            // On ground that is already there, a second floor would flicker against it.
            let floor = Bounds { min: space.min - Vec3::Y * LIP, max: space.max.with_y(space.min.y) };
            let is_ground = |ground: Bounds| ground.max.y == space.min.y && ground.within(floor) == floor;
            let mut blocks = room(space, finish);
            if document.blocks().iter().any(|block| is_ground(bounds(block))) {
                blocks.remove(0);
            }
            let roof = Bounds { min: (space.min - SHELL).with_y(space.max.y), max: space.max + SHELL };
            blocks.extend((shape == Shape::RoofedRoom).then(|| cuboid(roof, finish.walls)));
            blocks
        }
        Shape::Ramp => vec![ramp(space, drawn, finish.walls)],
        Shape::Stairs => stairs(space, drawn, finish.walls),
        Shape::Doorway => cut(document, space)?,
    };
    let added: Outcome<_> =
        blocks.into_iter().map(|block| document.add_block(block).map(Item::Block)).collect();
    document.selection = added?;
    Ok(())
}

/// The height of a shape drawn from above, when the author has set `wanted` for blocks.
pub(crate) fn height(shape: Shape, wanted: f32) -> f32 {
    if shape == Shape::Doorway { wanted.min(DOOR) } else { wanted }
}
