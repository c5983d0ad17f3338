//! A grid over X and Z that lists the solid blocks of each cell. The outermost cells reach to infinity,
//! so a block may be anywhere and can be moved without rebuilding.

use std::ops::{ControlFlow, RangeInclusive};

use glam::Vec3A;

use super::{Block, Bounds, Ray};

const CELLS_PER_BLOCK: f32 = 4.0;
const SMALLEST_CELL: f32 = 24.0;
const MOST_CELLS_A_SIDE: f32 = 512.0;

/// A block as a cell lists it, with the bounds at hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) bounds: Bounds,
    pub(super) block: u32,
}

/// The cells along X or along Z.
#[derive(Clone, Copy, Debug)]
struct Axis {
    start: f32,
    cell_size: f32,
    cells_per_unit: f32,
    last: usize,
}

impl Axis {
    fn new((start, end): (f32, f32), cell_size: f32) -> Self {
        let last = ((end - start) / cell_size).min(MOST_CELLS_A_SIDE) as usize;
        Self { start, cell_size, cells_per_unit: 1.0 / cell_size, last }
    }

    /// Never decreases as `at` grows, which is all that a conservative search needs.
    #[inline]
    fn cell(&self, at: f32) -> usize {
        (((at - self.start) * self.cells_per_unit) as i32).clamp(0, self.last as i32) as usize
    }

    #[inline]
    fn cells(&self, from: f32, to: f32) -> RangeInclusive<usize> {
        self.cell(from)..=self.cell(to)
    }
}

#[derive(Clone, Debug)]
pub(super) struct BlockGrid {
    x: Axis,
    z: Axis,
    /// Row by row, each in ascending block number.
    cells: Vec<Vec<Entry>>,
    entries: usize,
}

impl BlockGrid {
    pub(super) fn new(blocks: &[Block]) -> Self {
        let solid = || (0..).zip(blocks).filter(|(_, block)| block.is_solid());
        let bounds: Vec<Bounds> = solid().map(|(_, block)| block.bounds).collect();
        let [x, z] = [0, 2].map(|axis| busy_stretch(&bounds, axis));
        let (width, depth) = (x.1 - x.0, z.1 - z.0);
        let even = (width * depth / (CELLS_PER_BLOCK * bounds.len().max(1) as f32)).sqrt();
        let mut size = even.max(SMALLEST_CELL).max(width.max(depth) / MOST_CELLS_A_SIDE);
        let mut grid = loop {
            let grid = Self { x: Axis::new(x, size), z: Axis::new(z, size), cells: Vec::new(), entries: 0 };
            let entries: u64 = bounds.iter().map(|bounds| grid.cells_under(bounds).count() as u64).sum();
            if entries <= entry_budget(blocks.len()) as u64 {
                break grid;
            }
            size *= 2.0;
        };
        grid.cells = vec![Vec::new(); (grid.x.last + 1) * (grid.z.last + 1)];
        solid().for_each(|(number, block)| grid.insert(number, block.bounds));
        grid
    }

    /// Whether edits have filled the cells so far that a new grid would serve better.
    pub(super) fn is_overfull(&self, blocks: usize) -> bool {
        self.entries > 2 * entry_budget(blocks)
    }

    pub(super) fn insert(&mut self, block: u32, bounds: Bounds) {
        for cell in self.cells_under(&bounds) {
            let cell = &mut self.cells[cell];
            cell.insert(cell.partition_point(|entry| entry.block < block), Entry { bounds, block });
            self.entries += 1;
        }
    }

    pub(super) fn remove(&mut self, block: u32, bounds: Bounds) {
        for cell in self.cells_under(&bounds) {
            self.cells[cell].retain(|entry| entry.block != block);
            self.entries -= 1;
        }
    }

    fn cells_under(&self, bounds: &Bounds) -> impl Iterator<Item = usize> + use<> {
        let (columns, width) = (self.x.cells(bounds.min.x, bounds.max.x), self.x.last + 1);
        let rows = self.z.cells(bounds.min.z, bounds.max.z);
        rows.flat_map(move |row| row * width + columns.start()..row * width + columns.end() + 1)
    }

    #[inline]
    pub(super) fn at(&self, point: Vec3A) -> &[Entry] {
        &self.cells[self.z.cell(point.z) * (self.x.last + 1) + self.x.cell(point.x)]
    }

    #[inline]
    fn row(&self, row: usize, from_x: f32, to_x: f32) -> &[Vec<Entry>] {
        let first = row * (self.x.last + 1);
        self.cells.get(first + self.x.cell(from_x)..first + self.x.cell(to_x) + 1).unwrap_or_default()
    }

    /// Visits at least every block whose bounds touch a box, some of them more than once.
    #[inline]
    pub(super) fn around(&self, bounds: &Bounds, mut visit: impl FnMut(&Entry)) {
        for row in self.z.cell(bounds.min.z)..self.z.cell(bounds.max.z) + 1 {
            for cell in self.row(row, bounds.min.x, bounds.max.x) {
                cell.iter().for_each(&mut visit);
            }
        }
    }

    /// Visits at least every block that a ray can hit, roughly from its origin onward, until told to stop.
    #[inline]
    pub(super) fn along(
        &self,
        ray: &Ray,
        mut visit: impl FnMut(&Entry) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (first, last) = (self.z.cell(ray.bounds.min.z), self.z.cell(ray.bounds.max.z));
        for step in 0..(last + 1).saturating_sub(first) {
            let row = if ray.direction.z < 0.0 { last - step } else { first + step };
            let (from_x, to_x) = self.crossing(ray, row, first, last);
            let cells = self.row(row, from_x, to_x);
            for step in 0..cells.len() {
                let cell = &cells[if ray.direction.x < 0.0 { cells.len() - 1 - step } else { step }];
                cell.iter().try_for_each(&mut visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The stretch of X over which a ray that spans the rows `first..=last` is in one of them.
    #[inline]
    fn crossing(&self, ray: &Ray, row: usize, first: usize, last: usize) -> (f32, f32) {
        let Bounds { min, max } = ray.bounds;
        let slope = ray.direction.x / ray.direction.z;
        if first == last || !slope.is_finite() {
            return (min.x, max.x);
        }
        let edge = self.z.start + row as f32 * self.z.cell_size;
        let slack = ray.slack + self.z.start.abs() * Ray::ROUNDING;
        let low = if row == first { min.z } else { edge };
        let high = if row == last { max.z } else { edge + self.z.cell_size };
        let [a, b] = [low - slack, high + slack].map(|z| ray.origin.x + (z - ray.origin.z) * slope);
        ((a.min(b) - slack).max(min.x), (a.max(b) + slack).min(max.x))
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
