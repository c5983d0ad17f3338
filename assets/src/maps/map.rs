//! A map under construction: boxes, ramps, boards and walls with openings.

use std::ops::Range;

use glam::{Vec3, vec3};
use oxops_blocks::{Piece, Pieces, Side, Surface, TOP};
use oxops_formats::bd1::{BlockFile, TEXTURE_SLOTS, TextureName};
use oxops_formats::text::Encoding;

use super::area::{Area, broadside, grown, ring};

/// The most blocks that X Operations loads.
const MAX_BLOCKS: usize = 160;
/// Nobody can climb or jump over the unseen wall around a map.
const BARRIER_HEIGHT: i32 = 240;
/// How far roads and signs float off what bears them, to keep clear of its depth.
const PAVING_LIFT: f32 = 0.05;
const SIGN_LIFT: f32 = 0.3;
const LAST_BLOCK_LIFT: f32 = 0.1;

/// The least height for a wall with a door in it. Someone who jumps at a lintel and gets their head above
/// the wall, or into the ceiling, hangs there gathering speed and dies of the fall.
pub(crate) const ROOM_HEIGHT: i32 = 34;

/// A hole in a wall. Heights count from the wall's foot.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Opening {
    /// The X or Z of its middle, whichever the wall runs along.
    middle: i32,
    width: i32,
    sill: i32,
    head: i32,
}

pub(crate) const fn door(middle: i32) -> Opening {
    gate(middle, 20, 26)
}

pub(crate) const fn gate(middle: i32, width: i32, head: i32) -> Opening {
    Opening { middle, width, sill: 0, head }
}

pub(crate) const fn window(middle: i32) -> Opening {
    Opening { middle, width: 22, sill: 11, head: 24 }
}

/// A light, for the sidecar of each mission on its map.
pub(crate) struct Lamp {
    pub(crate) position: Vec3,
    /// Whether it burns by day too.
    pub(crate) is_indoors: bool,
}

/// A place to fight in. Its ground is at height 0, and a human is 20 units tall.
pub(crate) struct Map {
    pub(super) name: &'static str,
    /// Where people can go.
    pub(super) limits: Area,
    /// The ground in and just round the limits of a classic map.
    core: Option<Area>,
    pub(crate) lamps: Vec<Lamp>,
    pub(super) pieces: Vec<Piece>,
}

impl Map {
    /// An empty plain that reaches past the fog, with an unseen wall around `limits`.
    pub(super) fn new(name: &'static str, limits: Area, ground: Surface) -> Self {
        Self::on(name, limits, grown(limits, 900), ground)
    }

    /// The same with ground only under `land`.
    pub(super) fn on(name: &'static str, limits: Area, land: Area, ground: Surface) -> Self {
        let wanted = grown(limits, 70);
        let core = std::array::from_fn(|edge| {
            if edge < 2 { wanted[edge].max(land[edge]) } else { wanted[edge].min(land[edge]) }
        });
        let mut map = Self { name, limits, core: Some(core), lamps: Vec::new(), pieces: Vec::new() };
        map.block(land, -30..0, ground);
        let barrier = |area| Piece::new(area, 0..BARRIER_HEIGHT, Side::North, None);
        map.pieces.extend(ring(limits, 16).map(barrier));
        map
    }

    /// A map for battles, with no ground yet. It may have more blocks than X Operations loads.
    pub(super) fn battlefield(name: &'static str, limits: Area) -> Self {
        let barrier = |area| Piece::new(area, -BARRIER_HEIGHT..BARRIER_HEIGHT, Side::North, None);
        Self { name, limits, core: None, lamps: Vec::new(), pieces: ring(limits, 16).map(barrier).into() }
    }

    /// Whether it is one of those.
    pub(super) fn is_battlefield(&self) -> bool {
        self.core.is_none()
    }

    /// Builds the south half, and then the same again as the north one, turned about the middle of the map.
    pub(super) fn twice(&mut self, build: impl Fn(&mut Self, bool)) {
        const HALF_TURN: Vec3 = vec3(-1.0, 1.0, -1.0);
        build(self, false);
        let lamps = self.lamps.len();
        for piece in self.group(|map| build(map, true)).0 {
            piece.corners = piece.corners.map(|corner| corner * HALF_TURN);
        }
        self.lamps[lamps..].iter_mut().for_each(|lamp| lamp.position *= HALF_TURN);
    }

    /// Where the pack keeps its block file. It is near the textures because their names must be short.
    pub(crate) fn path(&self) -> String {
        format!("data/levels/{}.bd1", self.name)
    }

    /// Everything that `build` adds, to be turned or dressed as one.
    pub(super) fn group(&mut self, build: impl FnOnce(&mut Self)) -> Pieces<'_> {
        let first = self.pieces.len();
        build(self);
        Pieces(&mut self.pieces[first..])
    }

    fn add(&mut self, piece: Piece) -> Pieces<'_> {
        self.group(|map| map.pieces.push(piece))
    }

    /// A solid box. The picture on its top runs along its longer side.
    pub(super) fn block(
        &mut self,
        area: Area,
        heights: Range<i32>,
        surface: impl Into<Surface>,
    ) -> Pieces<'_> {
        self.add(Piece::new(area, heights, broadside(area), Some(surface.into())))
    }

    /// A solid slope that rises toward one side. Stairs are a ramp with treads painted on its top.
    pub(super) fn ramp(&mut self, area: Area, heights: Range<i32>, up: Side, surface: Surface) -> Pieces<'_> {
        let mut piece = Piece::new(area, heights.start - 1..heights.end, up, Some(surface));
        piece.corners[..2].iter_mut().for_each(|corner| corner.y = heights.start as f32);
        self.add(piece)
    }

    /// A wall along the longer side of `area`, with openings listed from west or south.
    pub(super) fn wall(
        &mut self,
        area: Area,
        heights: Range<i32>,
        surface: Surface,
        openings: &[Opening],
    ) -> Pieces<'_> {
        let axis = usize::from(broadside(area) == Side::East);
        let Range { start: foot, end: top } = heights;
        self.group(|map| {
            let mut stretch = |from: i32, to: i32, heights: Range<i32>| {
                let mut part = area;
                (part[axis], part[axis + 2]) = (from, to);
                if from < to && !heights.is_empty() {
                    map.pieces.push(Piece::new(part, heights, broadside(area), Some(surface)));
                }
            };
            let mut reached = area[axis];
            for opening in openings {
                let (from, to) = (opening.middle - opening.width / 2, opening.middle + opening.width / 2);
                stretch(reached, from, foot..top);
                stretch(from, to, foot..foot + opening.sill);
                stretch(from, to, foot + opening.head..top);
                reached = to;
            }
            stretch(reached, area[axis + 2], foot..top);
        })
    }

    /// Four walls just outside an area.
    pub(super) fn enclose(&mut self, area: Area, height: i32, surface: Surface) -> Pieces<'_> {
        self.group(|map| {
            for side in ring(area, 8) {
                map.block(side, 0..height, surface);
            }
        })
    }

    /// An upright picture between two points of the plan, seen from both sides and stopping nothing.
    pub(super) fn board(
        &mut self,
        [x0, z0, x1, z1]: [i32; 4],
        heights: Range<i32>,
        surface: Surface,
    ) -> Pieces<'_> {
        let ends = [(x0, z0), (x1, z1), (x1, z1), (x0, z0)];
        let corners = std::array::from_fn(|index| {
            let (x, z) = ends[index % 4];
            vec3(x as f32, if index < 4 { heights.end } else { heights.start } as f32, z as f32)
        });
        self.add(Piece { corners, faces: [None, None, Some(surface), None, Some(surface), None] })
    }

    /// Boards along the four edges of an area. Add the outer ring first: a board's soft edges hide
    /// whatever is drawn behind them later.
    pub(super) fn surround(&mut self, [west, south, east, north]: Area, height: i32, surface: Surface) {
        for line in [
            [west, south, east, south],
            [east, south, east, north],
            [east, north, west, north],
            [west, north, west, south],
        ] {
            self.board(line, 0..height, surface);
        }
    }

    /// A picture on the face of a wall that looks toward `facing`, centred on (`x`, `z`).
    pub(super) fn sign(
        &mut self,
        (x, z): (i32, i32),
        facing: Side,
        width: i32,
        heights: Range<i32>,
        surface: Surface,
    ) {
        let out = facing.normal();
        let (dx, dz) = (out.z as i32 * width / 2, -out.x as i32 * width / 2);
        let board = self.board([x - dx, z - dz, x + dx, z + dz], heights, surface);
        board.0[0].corners.iter_mut().for_each(|corner| *corner += out * SIGN_LIFT);
    }

    /// A light with no fitting of its own. A small block round it glows.
    pub(super) fn light(&mut self, x: i32, y: f32, z: i32, is_indoors: bool) {
        self.lamps.push(Lamp { position: vec3(x as f32, y, z as f32), is_indoors });
    }

    /// Another surface laid on the ground. Paved areas must not overlap.
    pub(super) fn pave(&mut self, area: Area, surface: Surface) {
        self.pieces.push(sheet(area, broadside(area), PAVING_LIFT, Some(surface)));
    }

    /// The finished blocks. The last of a classic map is neither seen nor felt, but the worlds that 0.1.0 saved have it.
    ///
    /// # Panics
    /// If the map has more blocks or textures than X Operations can load.
    pub(super) fn blocks(&self) -> BlockFile {
        let last = self.core.map(|core| sheet(core, Side::North, LAST_BLOCK_LIFT, None));
        let (files, blocks) = oxops_blocks::blocks(self.pieces.iter().chain(&last));
        assert!(files.len() <= TEXTURE_SLOTS, "{} has too many textures: {files:?}", self.name);
        assert!(
            blocks.len() <= MAX_BLOCKS || self.is_battlefield(),
            "{} has {} blocks",
            self.name,
            blocks.len()
        );

        let mut file = BlockFile { blocks, ..BlockFile::default() };
        for (slot, &name) in file.textures.iter_mut().zip(&files) {
            let path = format!("../texture/{name}");
            *slot = TextureName::new(&path, Encoding::default()).expect("texture names are short ASCII");
        }
        file
    }
}

/// Stands what was built on the ground on something higher.
pub(super) trait Raise {
    fn raise(self, by: i32);
}

impl Raise for Pieces<'_> {
    fn raise(self, by: i32) {
        self.0.iter_mut().flat_map(|piece| &mut piece.corners).for_each(|corner| corner.y += by as f32);
    }
}

/// A level picture with no thickness, seen from above.
fn sheet(area: Area, ahead: Side, height: f32, surface: Option<Surface>) -> Piece {
    let mut piece = Piece::new(area, 0..0, ahead, None);
    piece.corners.iter_mut().for_each(|corner| corner.y = height);
    piece.faces[TOP] = surface;
    piece
}
