//! A grid over X and Z that lists the solid blocks of each cell. The outermost cells reach to infinity,
//! so a block may be anywhere and can be moved without rebuilding.

use std::ops::{ControlFlow, Range};

use glam::{Vec2, Vec3A, Vec4, Vec4Swizzles, vec2, vec4};

use super::{Block, Bounds, Ray};
use crate::math::cells;

const CELLS_PER_BLOCK: f32 = 4.0;
const SMALLEST_CELL: f32 = 24.0;
const MAX_CELLS_A_SIDE: f32 = 1024.0;
/// What a block leaves behind in a cell. None has this number.
const VACANT: u32 = u32::MAX;

/// Where the cells are. Its vectors hold X and Z twice over, for the two corners of a box.
#[derive(Clone, Copy, Debug)]
struct Layout {
    start: Vec4,
    last: Vec4,
    cell_size: f32,
    cells_per_unit: f32,
    columns: usize,
}

impl Layout {
    fn new(start: Vec2, end: Vec2, cell_size: f32) -> Self {
        let last = ((end - start) / cell_size).min(Vec2::splat(MAX_CELLS_A_SIDE)).max(Vec2::ZERO).floor();
        let [start, last] = [start, last].map(|pair| vec4(pair.x, pair.y, pair.x, pair.y));
        Self { start, last, cell_size, cells_per_unit: 1.0 / cell_size, columns: last.x as usize + 1 }
    }

    /// The column and row of one place, and of another.
    #[inline]
    fn cells(&self, places: Vec4) -> [usize; 4] {
        cells((places - self.start) * self.cells_per_unit, self.last)
    }

    #[inline]
    fn corners(&self, Bounds { min, max }: &Bounds) -> [usize; 4] {
        self.cells(vec4(min.x, min.z, max.x, max.z))
    }

    fn cells_under(&self, bounds: &Bounds) -> impl Iterator<Item = usize> + use<> {
        let ([left, near, right, far], width) = (self.corners(bounds), self.columns);
        (near..far + 1).flat_map(move |row| row * width + left..row * width + right + 1)
    }
}

/// A stretch of [`BlockGrid::numbers`].
#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    start: u32,
    end: u32,
}

impl Cell {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Debug)]
pub(super) struct BlockGrid {
    layout: Layout,
    /// Row by row.
    cells: Vec<Cell>,
    /// The blocks of every cell, ascending. A cell that gains one takes the [`VACANT`] place after it, or else
    /// moves to the end and leaves a gap.
    numbers: Vec<u32>,
}

impl BlockGrid {
    pub(super) fn new(blocks: &[Block]) -> Self {
        let solid = || (0..VACANT).zip(blocks).filter(|(_, block)| block.is_solid());
        let bounds: Vec<Bounds> = solid().map(|(_, block)| block.room).collect();
        let layout = lay_out(&bounds, entry_budget(blocks.len()));

        // A counting sort, in which each cell's `end` is first its count and then its cursor.
        let mut cells = vec![Cell::default(); layout.columns * (layout.last.y as usize + 1)];
        bounds.iter().flat_map(|bounds| layout.cells_under(bounds)).for_each(|cell| cells[cell].end += 1);
        let mut total = 0;
        for cell in &mut cells {
            total += std::mem::replace(cell, Cell { start: total, end: total }).end;
        }
        let mut numbers = vec![0; total as usize];
        for (number, block) in solid() {
            for cell in layout.cells_under(&block.room) {
                numbers[cells[cell].end as usize] = number;
                cells[cell].end += 1;
            }
        }
        Self { layout, cells, numbers }
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.numbers[..])
    }

    /// Whether edits have filled the cells, or left gaps, so far that a new grid would serve better.
    pub(super) fn is_overfull(&self, blocks: usize) -> bool {
        self.numbers.len() > 2 * entry_budget(blocks)
    }

    pub(super) fn insert(&mut self, block: u32, bounds: Bounds) {
        for cell in self.layout.cells_under(&bounds) {
            let (old, start) = (self.cells[cell].range(), self.numbers.len());
            let place = self.numbers[old.clone()].partition_point(|&number| number < block);
            if self.numbers.get(old.end) == Some(&VACANT) {
                self.numbers[old.end] = block;
                self.numbers[old.start + place..=old.end].rotate_right(1);
                self.cells[cell].end += 1;
                continue;
            }
            self.numbers.extend_from_within(old);
            self.numbers.insert(start + place, block);
            self.cells[cell] = Cell { start: start as u32, end: self.numbers.len() as u32 };
        }
    }

    pub(super) fn remove(&mut self, block: u32, bounds: Bounds) {
        for cell in self.layout.cells_under(&bounds) {
            let numbers = &mut self.numbers[self.cells[cell].range()];
            if let Ok(place) = numbers.binary_search(&block) {
                numbers[place] = VACANT;
                numbers[place..].rotate_left(1);
                self.cells[cell].end -= 1;
            }
        }
    }

    #[inline]
    pub(super) fn at(&self, point: Vec3A) -> &[u32] {
        let [column, row, ..] = self.layout.cells(point.extend(0.0).xzxz());
        self.cells.get(row * self.layout.columns + column).map_or(&[], |cell| &self.numbers[cell.range()])
    }

    #[inline]
    fn row(&self, row: usize, left: usize, right: usize) -> &[Cell] {
        let first = row * self.layout.columns;
        self.cells.get(first + left..first + right + 1).unwrap_or_default()
    }

    /// Visits at least every block whose bounds touch a box, some of them more than once.
    #[inline]
    pub(super) fn around(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        let [left, near, right, far] = self.layout.corners(bounds);
        for row in near..far + 1 {
            for cell in self.row(row, left, right) {
                self.numbers[cell.range()].iter().for_each(|&number| visit(number));
            }
        }
    }

    /// Visits at least every block that a ray can hit, roughly from its origin onward, until told to stop.
    #[inline]
    pub(super) fn along(&self, ray: &Ray, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        let [left, first, right, last] = self.layout.corners(&ray.bounds);
        // Narrowing each row to the ray pays only where the box round it has many cells.
        let is_broad = last > first + 1 && right > left + 1;
        for step in 0..(last + 1).saturating_sub(first) {
            let row = if ray.direction.z < 0.0 { last - step } else { first + step };
            let (left, right) = if is_broad {
                let (from_x, to_x) = self.crossing(ray, row, first, last);
                let [left, _, right, _] = self.layout.cells(vec4(from_x, 0.0, to_x, 0.0));
                (left, right)
            } else {
                (left, right)
            };
            let cells = self.row(row, left, right);
            for step in 0..cells.len() {
                let cell = cells[if ray.direction.x < 0.0 { cells.len() - 1 - step } else { step }];
                self.numbers[cell.range()].iter().try_for_each(|&number| visit(number))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The stretch of X over which a ray that spans the rows `first..=last` is in one of them.
    #[inline]
    fn crossing(&self, ray: &Ray, row: usize, first: usize, last: usize) -> (f32, f32) {
        let Bounds { min, max } = ray.bounds;
        let slope = ray.direction.x / ray.direction.z;
        if !slope.is_finite() {
            return (min.x, max.x);
        }
        let (start, cell_size) = (self.layout.start.y, self.layout.cell_size);
        let edge = start + row as i32 as f32 * cell_size;
        let slack = ray.slack + (start.abs() + cell_size) * Ray::ROUNDING;
        let low = if row == first { min.z } else { edge };
        let high = if row == last { max.z } else { edge + cell_size };
        let [a, b] = [low - slack, high + slack].map(|z| ray.origin.x + (z - ray.origin.z) * slope);
        ((a.min(b) - slack).max(min.x), (a.max(b) + slack).min(max.x))
    }
}

/// The finest cells that are worth having, and in which the blocks make no more than `budget` entries.
fn lay_out(bounds: &[Bounds], budget: usize) -> Layout {
    let [x, z] = [0, 2].map(|axis| busy_stretch(bounds, axis));
    let (start, end) = (vec2(x.0, z.0), vec2(x.1, z.1));
    let even = ((end - start).element_product() / (CELLS_PER_BLOCK * bounds.len().max(1) as f32)).sqrt();
    let mut size = even.max(SMALLEST_CELL).max((end - start).max_element() / MAX_CELLS_A_SIDE);
    loop {
        let layout = Layout::new(start, end, size);
        let entries: u64 = bounds.iter().map(|bounds| layout.cells_under(bounds).count() as u64).sum();
        if entries <= budget as u64 {
            return layout;
        }
        size *= 2.0;
    }
}

/// Keeps a map of many huge blocks from filling memory.
fn entry_budget(blocks: usize) -> usize {
    24 * blocks + 2048
}

/// Where most blocks are along an axis. A far-off backdrop must not stretch the cells.
fn busy_stretch(bounds: &[Bounds], axis: usize) -> (f32, f32) {
    const FURTHEST: f32 = 1e9;
    let mut edges: Vec<f32> = bounds.iter().flat_map(|bounds| [bounds.min[axis], bounds.max[axis]]).collect();
    edges.sort_unstable_by(f32::total_cmp);
    let outliers = edges.len() / 20;
    let Some(&low) = edges.get(outliers) else { return (0.0, 0.0) };
    let [low, high] = [low, edges[edges.len() - 1 - outliers]].map(|edge| edge.clamp(-FURTHEST, FURTHEST));
    let padding = (high - low) / 10.0;
    (low - padding, high + padding)
}
