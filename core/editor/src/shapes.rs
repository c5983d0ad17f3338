//! What the block tool makes of the box that the author draws.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3, vec3};
use oxops_content::brush::Brush;
use oxops_content::path::file_name;
use oxops_formats::bd1::Block;
use oxops_formats::picture::{self, Picture};
use oxops_i18n::Msg;

use crate::blocks::openings::{self, NO_WALL, Opening, Wall};
use crate::blocks::uv::Align;
use crate::blocks::{FACES, NOT_SOLID, bounds, csg, slots, uv};
use crate::document::{Document, Item, Outcome};
use crate::logic::motion::{self, Kind};
use crate::space::Bounds;
use crate::{groups, media};

/// The height and the thickness of walls and floors, until the author chooses others.
pub(crate) const USUAL_HEIGHT: f32 = 40.0;
pub(crate) const USUAL_THICKNESS: f32 = 5.0;
/// The height of a ramp's low end. With none, two vertices would meet, and the block would not be solid.
const LIP: f32 = 0.1;
/// The tallest step of a staircase; a human walks up it.
pub(crate) const RISE: f32 = 2.5;
const MAX_STEPS: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Block,
    Wall,
    Room,
    RoofedRoom,
    Ramp,
    Stairs,
    Cylinder,
    Arch,
    Doorway,
    Window,
    Hole,
}

impl Shape {
    pub(crate) const ALL: [(Self, Msg); 11] = [
        (Self::Block, Msg("editor-shape-block")),
        (Self::Wall, Msg("editor-shape-wall")),
        (Self::Room, Msg("editor-shape-room")),
        (Self::RoofedRoom, Msg("editor-shape-roofed-room")),
        (Self::Ramp, Msg("editor-shape-ramp")),
        (Self::Stairs, Msg("editor-shape-stairs")),
        (Self::Cylinder, Msg("editor-shape-cylinder")),
        (Self::Arch, Msg("editor-shape-arch")),
        (Self::Doorway, Msg("editor-shape-doorway")),
        (Self::Window, Msg("editor-shape-window")),
        (Self::Hole, Msg("editor-shape-hole")),
    ];

    /// Whether it takes away from what is there.
    pub(crate) fn is_cut(self) -> bool {
        matches!(self, Self::Doorway | Self::Window | Self::Hole)
    }
}

/// How new shapes are made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    /// The texture slot of most faces.
    pub(crate) walls: usize,
    pub(crate) floor: usize,
    /// Of walls, floors and shells.
    pub(crate) thickness: f32,
    /// How many rooms stand on one another.
    pub(crate) storeys: u8,
    /// Of a cylinder.
    pub(crate) sides: u8,
    /// Whether stairs and ramps lead through a ceiling that they reach.
    pub(crate) opens_ceiling: bool,
    /// How many a hole goes down through.
    pub(crate) floors: u8,
    /// By [`Shape`], whether that cut gets a leaf, a pane or a platform.
    pub(crate) fills: [bool; Shape::ALL.len()],
}

impl Default for Finish {
    fn default() -> Self {
        Self {
            walls: 1,
            floor: 0,
            thickness: USUAL_THICKNESS,
            storeys: 1,
            sides: 12,
            opens_ceiling: true,
            floors: 1,
            fills: Default::default(),
        }
    }
}

pub(crate) fn cuboid(space: Bounds, slot: usize) -> Block {
    uv::tiled(Block::cuboid(space.min.into(), space.max.into(), slot as i32))
}

/// A floor under `inside` and walls around it.
pub(crate) fn room(inside: Bounds, finish: Finish) -> Vec<Block> {
    let shell = finish.thickness;
    let outside = Bounds { min: inside.min - shell, max: inside.max + vec3(shell, 0.0, shell) };
    let block = |piece: Bounds| {
        if piece.max.y == inside.min.y { slab(piece, finish) } else { cuboid(piece, finish.walls) }
    };
    around(outside, inside).into_iter().map(block).collect()
}

/// A floor or a roof, whose edges are part of the walls.
fn slab(space: Bounds, finish: Finish) -> Block {
    let mut block = cuboid(space, finish.walls);
    block.faces[..2].iter_mut().for_each(|face| face.texture = finish.floor as i32);
    block
}

/// Rooms on top of one another.
fn house(document: &Document, mut space: Bounds, has_roof: bool, finish: Finish) -> Vec<Block> {
    // On ground that is already there, a second floor would flicker against it.
    let is_ground = |ground: Bounds| (ground.max.y - space.min.y).abs() < LIP;
    let covered = |ground: Bounds| ground.within(space).size().with_y(1.0).max(Vec3::ZERO).element_product();
    let ground: f32 = document.blocks().iter().map(bounds).filter(|&it| is_ground(it)).map(covered).sum();
    // It may have a stairwell.
    let has_ground = ground >= 0.6 * covered(space);
    let (mut blocks, shell) = (Vec::new(), finish.thickness);
    for storey in 0..finish.storeys {
        let rise = if storey == 0 { Vec3::ZERO } else { Vec3::Y * (space.size().y + shell) };
        space = Bounds { min: space.min + rise, max: space.max + rise };
        blocks.extend(room(space, finish).into_iter().skip(usize::from(storey == 0 && has_ground)));
    }
    let roof = Bounds { min: (space.min - shell).with_y(space.max.y), max: space.max + shell };
    blocks.extend(has_roof.then(|| slab(roof, finish)));
    blocks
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

/// The room that a slope leaves open in the floor above, which overhangs it a little on either side. A player needs
/// ground all round, and against an edge that was flush with the steps would sink into them for good.
fn between_ledges(space: Bounds, drawn: Vec3) -> Bounds {
    const LEDGE: f32 = 0.5;
    let across = 2 - climb(space, drawn).0;
    let ledge = Vec3::AXES[across] * LEDGE.min(space.size()[across] / 4.0);
    Bounds { min: space.min + ledge, max: space.max - ledge }
}

/// Over a stairwell they are open underneath, so that one flight can run above another. The last step fits the `well`
/// that they have opened, since it would flicker against that floor.
fn stairs(document: &Document, space: Bounds, drawn: Vec3, well: Option<Bounds>, slot: usize) -> Vec<Block> {
    let is_under = |it: &Bounds| {
        let top = space.centre().with_y(it.max.y);
        it.max.y < space.min.y + LIP && top.clamp(it.min, it.max) == top
    };
    let ground = document.blocks().iter().map(bounds).filter(is_under).map(|it| it.max.y).reduce(f32::max);
    let is_open = ground.is_some_and(|ground| ground < space.min.y - 2.0 * RISE);
    let (axis, foot, head) = climb(space, drawn);
    let count = (space.size().y / RISE).ceil().min(MAX_STEPS);
    let step = |number: u16| {
        let [from, to] = [number, number + 1].map(|edge| f32::from(edge) / count);
        let (mut low, mut high) = (space.min, space.max.with_y(space.min.y + space.size().y * to));
        (low[axis], high[axis]) = (foot + (head - foot) * from, foot + (head - foot) * to);
        if is_open {
            low.y = high.y - 2.0 * space.size().y / count;
        }
        let (step, well) = (Bounds::between(low, high), well.filter(|_| f32::from(number + 1) == count));
        cuboid(well.map_or(step, |well| step.within(well)), slot)
    };
    (0..count as u16).map(step).collect()
}

/// A wall along a level line at any angle.
fn wall(space: Bounds, drawn: Vec3, finish: Finish) -> Outcome<Vec<Block>> {
    let foot = space.centre().with_y(space.min.y);
    let aside = drawn.cross(Vec3::Y).normalize_or_zero() * finish.thickness / 2.0;
    let plan = [aside, -aside]
        .map(|aside| [foot - drawn / 2.0 + aside, foot + drawn / 2.0 + aside].map(Vec3::as_dvec3));
    let ends = [DVec3::ZERO, (Vec3::Y * space.size().y).as_dvec3()];
    Ok(csg::prism(plan.as_flattened(), ends, |plane| uv::tiling(plane, finish.walls))?.to_blocks())
}

/// It fills its box, and its axis is the one that the view looks along.
fn cylinder(space: Bounds, drawn: Vec3, finish: Finish) -> Outcome<Vec<Block>> {
    let axis = [1, 2, 0].into_iter().find(|&axis| drawn[axis] == 0.0).unwrap_or(1);
    let [across, up] = [[2, 1], [0, 2], [0, 1]][axis].map(|axis| Vec3::AXES[axis]);
    let angles = (0..finish.sides).map(|side| (f64::from(side) + 0.5) / f64::from(finish.sides) * TAU);
    let rim: Vec<_> = angles.map(|angle| across * angle.sin() as f32 - up * angle.cos() as f32).collect();
    let fit = crate::selection::stretch(Bounds::around(rim.iter().copied()).ok_or(NOT_SOLID)?, space);
    let rim: Vec<_> = rim.into_iter().map(|corner| fit.transform_point3(corner).as_dvec3()).collect();
    let ends = [DVec3::ZERO, (Vec3::AXES[axis] * space.size()).as_dvec3()];
    Ok(csg::prism(&rim, ends, |plane| uv::tiling(plane, finish.walls))?.to_blocks())
}

/// It spans the longer side of its box or, seen from the front or the side, the one that was drawn.
fn arch(space: Bounds, drawn: Vec3, finish: Finish) -> Outcome<Vec<Block>> {
    let (axis, size) = (climb(space, drawn).0, space.size());
    let shell = finish.thickness.min(size[axis] / 4.0).min(size.y / 4.0);
    let (span, heights) =
        ([space.min[axis] + shell, space.max[axis] - shell], [space.min.y, space.max.y - shell]);
    let corner = |[place, height]: [f32; 2]| (Vec3::AXES[axis] * place).with_y(height).as_dvec3();
    let outline: Vec<_> = openings::profile(span, heights, true).into_iter().map(corner).collect();
    let ends = [space.min, space.max].map(|end| (end * Vec3::AXES[2 - axis]).as_dvec3());
    let whole = Brush::from_block(&cuboid(space, finish.walls)).map_err(|_| NOT_SOLID)?;
    let pieces = csg::without(&whole, &[csg::prism(&outline, ends, |_| csg::FRESH)?]);
    Ok(pieces.iter().flat_map(Brush::to_blocks).collect())
}

/// Adds blocks, and selects them.
fn add(document: &mut Document, blocks: Vec<Block>) -> Outcome {
    blocks.iter().try_for_each(crate::blocks::check)?;
    let added: Outcome<_> =
        blocks.into_iter().map(|block| document.add_block(block).map(Item::Block)).collect();
    document.selection = added?;
    Ok(())
}

/// The slot for a picture that suits what is being built. If that would take an eleventh, the one in hand has to do.
fn slot_for(document: &mut Document, path: &str, finish: Finish) -> Outcome<usize> {
    let (mission, keep) = (document.mission(), [finish.walls, finish.floor]);
    // A saved mission has its own copy, in another folder.
    let is_it = |held: &Option<String>| held.as_deref().map(file_name) == Some(file_name(path));
    if let Some(slot) = mission.textures.iter().position(is_it) {
        return Ok(slot);
    }
    let is_free = |(slot, faces): (usize, usize)| faces == 0 && !keep.contains(&slot);
    if mission.layers.layer_of(path).is_some() && slots::uses(document).into_iter().enumerate().any(is_free) {
        return slots::take(document, Some(path), &keep);
    }
    Ok(finish.walls)
}

/// Lets the mission name a picture of clear glass, and gives its path. The free pack's glass is opaque.
pub(crate) fn clear_glass(document: &mut Document) -> String {
    let picture = Picture::from_fn(4, 4, |_, _| [190, 220, 235, 80]);
    media::offer(document, "clear-glass.png", &picture::write_png(&picture).expect("it is within the limits"))
}

/// Cuts a doorway or a window. If it gets a leaf or a pane, that is selected, and slides or breaks.
pub(crate) fn open(document: &mut Document, shape: Shape, opening: Opening, finish: Finish) -> Outcome {
    let leaf = opening.cut(document)?;
    if !finish.fills[shape as usize] {
        return add(document, Vec::new());
    }
    let (picture, kind) = match shape {
        Shape::Doorway => ("data/texture/door.bmp".to_owned(), Kind::SlidingDoor),
        _ => (clear_glass(document), Kind::Glass),
    };
    let slot = slot_for(document, &picture, finish)?;
    let mut blocks = leaf.painted(|side| uv::tiling(side.plane, slot)).to_blocks();
    if let [block] = &mut blocks[..] {
        (0..FACES).for_each(|face| uv::align(block, face, Align::Fit));
    }
    add(document, blocks)?;
    motion::make(document, kind)
}

/// Cuts a shaft. If it gets a platform, that lies at its bottom, is selected and is a lift.
fn hole(document: &mut Document, space: Bounds, finish: Finish) -> Outcome {
    /// It is thin enough to step onto, and clears the floors that it passes.
    const PLATFORM: f32 = 2.0;
    const GAP: f32 = 0.25;
    let bottom = openings::shaft(document, space, finish.floors)?.unwrap_or(space.min.y - PLATFORM);
    let platform =
        Bounds { min: (space.min + GAP).with_y(bottom), max: (space.max - GAP).with_y(bottom + PLATFORM) };
    if !finish.fills[Shape::Hole as usize] {
        return add(document, Vec::new());
    }
    let slot = slot_for(document, "data/texture/metal.bmp", finish)?;
    add(document, vec![cuboid(platform, slot)])?;
    motion::make(document, Kind::Lift)
}

/// Builds a shape in `space`, and selects it. `drawn` is the way that the pointer went.
pub(crate) fn build(
    document: &mut Document,
    shape: Shape,
    mut space: Bounds,
    drawn: Vec3,
    finish: Finish,
) -> Outcome {
    let mut well = None;
    if matches!(shape, Shape::Ramp | Shape::Stairs) && finish.opens_ceiling {
        let narrowed = between_ledges(space, drawn);
        if let Some(floor) = openings::stairwell(document, narrowed)? {
            (space.max.y, well) = (floor, Some(Bounds { max: narrowed.max.with_y(floor), ..narrowed }));
        }
    }
    let blocks = match shape {
        Shape::Wall if drawn.y == 0.0 => wall(space, drawn, finish)?,
        Shape::Block | Shape::Wall => vec![cuboid(space, finish.walls)],
        Shape::Room | Shape::RoofedRoom => house(document, space, shape == Shape::RoofedRoom, finish),
        Shape::Ramp => vec![ramp(space, drawn, finish.walls)],
        Shape::Stairs => stairs(document, space, drawn, well, finish.walls),
        Shape::Cylinder => cylinder(space, drawn, finish)?,
        Shape::Arch => arch(space, drawn, finish)?,
        Shape::Hole => return hole(document, space, finish),
        Shape::Doorway | Shape::Window => {
            let wall = Wall::near(document, space.centre(), Vec3::ZERO).ok_or(NO_WALL)?;
            let [one, other] = [space.min, space.max].map(|corner| wall.place(corner));
            let (span, heights) = ([one.min(other), one.max(other)], [space.min.y, space.max.y]);
            return open(document, shape, Opening { wall, span, heights, is_round: false }, finish);
        }
    };
    add(document, blocks)?;
    if shape == Shape::Cylinder && drawn.y == 0.0 {
        uv::wrap_round(document, &document.selected_blocks(), None);
    }
    let name = match shape {
        Shape::Stairs => "stairs",
        Shape::Cylinder => "cylinder",
        Shape::Arch => "arch",
        _ => return Ok(()),
    };
    // So that a click selects all of it. Where there is no room for a group, it does without.
    if document.selection.len() > 1 {
        groups::make(document, name).ok();
    }
    Ok(())
}
