//! Where a human can walk, as surveyed from the finished blocks. No layout has to be trusted for it.

mod stored;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use crate::site::{Grid, Rect, Site, pair};

/// The side of a cell.
pub(crate) const CELL: i32 = 5;
/// The most that a walk rises from one cell to the next. Feet climb 3.2 without a jump.
const STRIDE: f32 = 3.0;
/// A block that is this near to the floor is in the way, and one that reaches this high blocks the view.
const BODY: f32 = 22.0;
/// How many steps a route goes out of its way to save one step through a hazard.
const HAZARD_COST: u32 = 8;
const UNREACHED: u32 = u32::MAX;

/// What a plan shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Level ground.
    Floor,
    /// Stairs, and what they lead up to.
    High,
    /// Ground on which an operator acts.
    Hazard,
    /// Something to shoot over.
    Cover,
    /// Something that blocks the view.
    Wall,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    tile: Tile,
    height: f32,
    /// How many cells away the nearest obstacle or drop is. Walks keep to cells with more than 0.
    room: u8,
    is_roofed: bool,
}

/// A floor's ground, cell by cell.
#[derive(Clone, Debug)]
pub struct Ground {
    pub(crate) grid: Grid,
    cells: Vec<Cell>,
}

/// The number of steps from one place to each cell.
pub(crate) struct Distances(Vec<u32>);

impl Distances {
    /// In world units, if the cell can be reached.
    pub(crate) fn to(&self, cell: usize) -> Option<u32> {
        (self.0[cell] != UNREACHED).then(|| self.0[cell] * CELL as u32)
    }
}

impl Ground {
    pub(crate) fn survey(site: &Site) -> Self {
        let size = site.limits.size() / CELL + 5;
        let grid = Grid::new(Rect::centred(site.limits.centre(), size * CELL), size);
        let mut cells = vec![Cell { tile: Tile::Floor, height: 0.0, room: 0, is_roofed: false }; grid.len()];
        for floor in site.solids.iter().filter(|solid| solid.is_floor && solid.top() > 0.0) {
            floor.cover(&grid, 0.0, |at, top| {
                (cells[at].tile, cells[at].height) = (Tile::High, top.max(cells[at].height));
            });
        }
        for solid in site.solids.iter().filter(|it| it.has_bulk && !it.is_floor && it.top() > 0.0) {
            // The margin catches a post that stands between the middles of four cells.
            solid.cover(&grid, CELL as f32 / 2.0, |at, top| match &mut cells[at] {
                cell if solid.foot() > cell.height + BODY => cell.is_roofed = true,
                cell if top > cell.height + BODY || cell.tile == Tile::Wall => cell.tile = Tile::Wall,
                cell => cell.tile = Tile::Cover,
            });
        }
        let mut ground = Self { grid, cells };
        ground.measure_room();
        ground
    }

    fn measure_room(&mut self) {
        let (size, mut queue) = (self.grid.size, VecDeque::new());
        let width = size.x as usize;
        let around = |at: usize| [at - width, at, at + width].into_iter().flat_map(|row| row - 1..=row + 1);
        for at in (1..size.y as usize - 1).flat_map(|row| row * width + 1..(row + 1) * width - 1) {
            let is_level = |near: usize| {
                let Cell { tile, height, .. } = self.cells[near];
                !matches!(tile, Tile::Cover | Tile::Wall) && (height - self.cells[at].height).abs() <= STRIDE
            };
            self.cells[at].room = if around(at).all(is_level) { u8::MAX } else { 0 };
        }
        for at in 0..self.cells.len() {
            if self.cells[at].room > 0 && around(at).any(|near| self.cells[near].room == 0) {
                self.cells[at].room = 1;
                queue.push_back(at);
            }
        }
        while let Some(at) = queue.pop_front() {
            for near in around(at) {
                if self.cells[near].room == u8::MAX {
                    self.cells[near].room = self.cells[at].room + 1;
                    queue.push_back(near);
                }
            }
        }
    }

    /// Marks a square around a cell as a hazard. Routes never cross a trap, and other hazards if they must.
    pub(crate) fn mark_hazard(&mut self, at: usize, reach: i32, is_trap: bool) {
        let (middle, cells) = (self.grid.cell(at), reach / CELL);
        for offset in (-cells..=cells).flat_map(|y| (-cells..=cells).map(move |x| pair(x, y))) {
            let near = self.grid.index(self.grid.confined(middle + offset));
            let cell = &mut self.cells[near];
            if matches!(cell.tile, Tile::Floor | Tile::High) {
                (cell.tile, cell.room) = (Tile::Hazard, if is_trap { 0 } else { cell.room });
            }
        }
    }

    /// The number of cells from west to east, and from south to north.
    pub fn size(&self) -> [usize; 2] {
        [self.grid.size.x as usize, self.grid.size.y as usize]
    }

    /// Where a point lies on the plan, in cells from its south-west corner.
    pub fn on_plan(&self, point: Vec3) -> Vec2 {
        (point.xz() - self.grid.origin) / self.grid.pitch
    }

    /// The tiles, row by row from the south-west.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().map(|cell| cell.tile)
    }

    pub(crate) fn tile(&self, at: usize) -> Tile {
        self.cells[at].tile
    }

    pub(crate) fn is_roofed(&self, at: usize) -> bool {
        self.cells[at].is_roofed
    }

    pub(crate) fn cell_at(&self, point: Vec2) -> usize {
        self.grid.index(self.grid.nearest(point))
    }

    /// The point on the floor in the middle of a cell.
    pub(crate) fn place(&self, at: usize) -> Vec3 {
        let middle = self.grid.middle(self.grid.cell(at));
        vec3(middle.x, self.cells[at].height, middle.y)
    }

    /// The cells off the stairs and the hazards that have at least this much room on every side.
    pub(crate) fn roomy(&self, room: i32) -> impl Iterator<Item = usize> {
        let width = self.grid.size.x as usize;
        (0..self.cells.len()).filter(move |&at| {
            let cell = self.cells[at];
            i32::from(cell.room) * CELL >= room.max(1)
                && cell.tile != Tile::Hazard
                && [at - 1, at + 1, at - width, at + width]
                    .iter()
                    .all(|&near| self.cells[near].height == cell.height)
        })
    }

    /// Open cells are never at the edge, so each has all four neighbours.
    fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        let width = self.grid.size.x as usize;
        [at - 1, at + 1, at - width, at + width].into_iter().filter(|&near| self.cells[near].room > 0)
    }

    /// Walking distances from a cell, with hazards counting extra.
    pub(crate) fn distances(&self, from: usize) -> Distances {
        let mut steps = vec![UNREACHED; self.cells.len()];
        let mut frontier = BinaryHeap::new();
        if self.cells[from].room > 0 {
            steps[from] = 0;
            frontier.push(Reverse((0, from)));
        }
        while let Some(Reverse((so_far, at))) = frontier.pop() {
            for near in self.neighbours(at) {
                let total = so_far + if self.cells[near].tile == Tile::Hazard { HAZARD_COST } else { 1 };
                if total < steps[near] {
                    steps[near] = total;
                    frontier.push(Reverse((total, near)));
                }
            }
        }
        Distances(steps)
    }

    /// Whether a straight walk between two points meets no obstacle, drop or hazard.
    pub(crate) fn is_straight(&self, from: Vec3, to: Vec3) -> bool {
        let samples = (from.distance(to) / 2.0).ceil().max(1.0);
        (0..=samples as u32).all(|sample| {
            let cell = self.cells[self.cell_at(from.xz().lerp(to.xz(), sample as f32 / samples))];
            cell.room > 0 && cell.tile != Tile::Hazard
        })
    }

    /// The open cell nearest to a point, if there is one within a few strides and at its height.
    fn footing(&self, point: Vec3) -> Option<usize> {
        const REACH: i32 = 4;
        let offsets = (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| pair(x, y)));
        let near = offsets.map(|offset| self.cell_at(point.xz() + (offset * CELL).as_vec2()));
        let remoteness = |at: usize| ((self.place(at) - point) * vec3(1.0, 3.0, 1.0)).length_squared();
        near.filter(|&at| self.cells[at].room > 0).min_by(|&a, &b| remoteness(a).total_cmp(&remoteness(b)))
    }

    /// The corners of a walk between two points that needs no jump and keeps out of traps, if there is one.
    pub fn route(&self, from: Vec3, to: Vec3) -> Option<Vec<Vec3>> {
        let (mut at, steps) = (self.footing(from)?, self.distances(self.footing(to)?));
        steps.to(at)?;
        let mut corners = vec![self.place(at)];
        while steps.0[at] > 0 {
            let next = self.neighbours(at).min_by_key(|&near| steps.0[near])?;
            let (corner, here) = (*corners.last()?, self.place(at));
            if corner != here && !self.is_straight(corner, self.place(next)) {
                corners.push(here);
            }
            at = next;
        }
        corners.push(self.place(at));
        Some(corners)
    }
}
