//! A grid over X and Z that lists the solid blocks of each cell. The outermost cells reach to infinity,
//! so a block may be anywhere and can be moved without rebuilding. Along an axis with wide empty stretches the cells
//! wrap round, so that far-flung parts of a map get cells as fine as if they were neighbours.

use std::ops::{ControlFlow, Range};

use glam::{Vec3A, Vec4, Vec4Swizzles, vec4};

use super::{Block, Bounds, Ray};
use crate::math::cells;

const CELLS_PER_BLOCK: f32 = 4.0;
const MIN_CELL: f32 = 24.0;
const MAX_CELLS_A_SIDE: f32 = 1024.0;
/// Beyond this, everything is in the outermost cells.
const MAX_COORDINATE: f32 = 2e6;
/// An empty stretch counts as no wider than this.
const MAX_GAP: f32 = 512.0;
/// What a block leaves behind in a cell. None has this number.
const VACANT: u32 = u32::MAX;

/// Where the blocks are along an axis.
#[derive(Clone, Copy)]
struct Stretch {
    start: f32,
    length: f32,
    /// That length without its wide gaps.
    filled: f32,
}

impl Stretch {
    fn of(bounds: &[Bounds], axis: usize) -> Self {
        let ends = bounds.iter().flat_map(|bounds| [bounds.min[axis], bounds.max[axis]]);
        let mut edges: Vec<f32> = ends.map(|edge| edge.clamp(-MAX_COORDINATE, MAX_COORDINATE)).collect();
        edges.sort_unstable_by(f32::total_cmp);
        let (start, end) = (edges.first().copied().unwrap_or(0.0), edges.last().copied().unwrap_or(0.0));
        let filled = edges.windows(2).map(|pair| (pair[1] - pair[0]).min(MAX_GAP)).sum();
        Self { start, length: end - start, filled }
    }

    /// The number of the last cell, how many cells are kept, and the mask that takes a cell's number to one of those.
    fn divided(self, cell_size: f32) -> (f32, usize, usize) {
        let last = (self.length / cell_size).floor();
        let kept = ((self.filled / cell_size) as usize + 1).next_power_of_two();
        if (last as usize) < kept { (last, last as usize + 1, kept - 1) } else { (last, kept, kept - 1) }
    }
}

/// Where the cells are. Its vectors hold X and Z twice over, for the two corners of a box.
#[derive(Clone, Copy, Debug)]
struct Layout {
    start: Vec4,
    last: Vec4,
    cell_size: f32,
    cells_per_unit: f32,
    /// The numbers of columns and rows that are kept, and the masks that wrap others round to them.
    columns: usize,
    rows: usize,
    column_mask: usize,
    row_mask: usize,
}

impl Layout {
    fn new([x, z]: [Stretch; 2], cell_size: f32) -> Self {
        let ((right, columns, column_mask), (far, rows, row_mask)) =
            (x.divided(cell_size), z.divided(cell_size));
        let (start, last) = (vec4(x.start, z.start, x.start, z.start), vec4(right, far, right, far));
        Self { start, last, cell_size, cells_per_unit: 1.0 / cell_size, columns, rows, column_mask, row_mask }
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

    /// The same, cut short so that no cell is in it twice.
    #[inline]
    fn span(&self, bounds: &Bounds) -> [usize; 4] {
        let [left, near, right, far] = self.corners(bounds);
        [left, near, right.min(left + self.column_mask), far.min(near + self.row_mask)]
    }

    #[inline]
    fn index(&self, column: usize, row: usize) -> usize {
        (row & self.row_mask) * self.columns + (column & self.column_mask)
    }

    fn cells_under(&self, bounds: &Bounds) -> impl Iterator<Item = usize> + use<> {
        let ([left, near, right, far], this) = (self.span(bounds), *self);
        (near..far + 1).flat_map(move |row| (left..right + 1).map(move |column| this.index(column, row)))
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
        let mut cells = vec![Cell::default(); layout.columns * layout.rows];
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
        self.cell(column, row)
    }

    #[inline(always)]
    fn cell(&self, column: usize, row: usize) -> &[u32] {
        let cell = self.cells.get(self.layout.index(column, row));
        cell.and_then(|cell| self.numbers.get(cell.range())).unwrap_or_default()
    }

    /// Visits at least every block whose bounds touch a box, some of them more than once.
    #[inline]
    pub(super) fn around(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        let _ = self.within(self.layout.span(bounds), |number| {
            visit(number);
            ControlFlow::Continue(())
        });
    }

    #[inline(always)]
    fn within(
        &self,
        [left, near, right, far]: [usize; 4],
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut column, mut row) = (left, near);
        loop {
            for &number in self.cell(column, row) {
                visit(number)?;
            }
            if column < right {
                column += 1;
            } else if row < far {
                (column, row) = (left, row + 1);
            } else {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Visits at least every block that a ray can hit and that is worth it, until told to stop. A long ray is followed
    /// roughly from its origin onward.
    #[inline(always)]
    pub(super) fn along(
        &self,
        ray: &Ray,
        is_worth: impl Fn(u32) -> bool,
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let corners @ [left, first, right, last] = self.layout.corners(&ray.bounds);
        if right > left + 1 || last > first + 1 {
            return self.along_far(ray, corners, is_worth, visit);
        }
        self.within(
            corners,
            |number| if is_worth(number) { visit(number) } else { ControlFlow::Continue(()) },
        )
    }

    #[inline(always)]
    fn along_far(
        &self,
        ray: &Ray,
        [left, first, right, last]: [usize; 4],
        is_worth: impl Fn(u32) -> bool,
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (layout, slope) = (&self.layout, ray.direction.x / ray.direction.z);
        // Narrowing each row to the ray pays only where the box round it has many cells. A ray that comes round to the
        // same row again may be anywhere in it.
        let is_broad =
            last > first + 1 && right > left + 1 && last - first <= layout.row_mask && slope.is_finite();
        let onward = |from: usize, to: usize, mask: usize, way: f32| {
            let more = to.saturating_sub(from).min(mask);
            if way < 0.0 { (to, more, -1) } else { (from, more, 1) }
        };
        let (mut row, mut more_rows, row_step) = onward(first, last, layout.row_mask, ray.direction.z);
        loop {
            let [left, _, right, _] = if is_broad {
                let (from_x, to_x) = self.crossing(ray, slope, row, [first, last]);
                layout.cells(vec4(from_x, 0.0, to_x, 0.0))
            } else {
                [left, 0, right, 0]
            };
            let (mut column, mut more, step) = onward(left, right, layout.column_mask, ray.direction.x);
            loop {
                for &number in self.cell(column, row) {
                    if is_worth(number) {
                        visit(number)?;
                    }
                }
                if more == 0 {
                    break;
                }
                (column, more) = (column.wrapping_add_signed(step), more - 1);
            }
            if more_rows == 0 {
                return ControlFlow::Continue(());
            }
            (row, more_rows) = (row.wrapping_add_signed(row_step), more_rows - 1);
        }
    }

    /// The stretch of X over which a ray that spans the rows `first..=last` is in one of them.
    #[inline]
    fn crossing(&self, ray: &Ray, slope: f32, row: usize, [first, last]: [usize; 2]) -> (f32, f32) {
        let Bounds { min, max } = ray.bounds;
        let (start, cell_size) = (self.layout.start.y, self.layout.cell_size);
        let edge = start + row as i32 as f32 * cell_size;
        let slack = ray.slack + (start.abs() + cell_size) * Ray::ROUNDING;
        let low = if row == first { min.z } else { edge };
        let high = if row == last { max.z } else { edge + cell_size };
        let [a, b] = [low - slack, high + slack].map(|z| ray.origin.x + (z - ray.origin.z) * slope);
        let (a, b) = if a < b { (a - slack, b + slack) } else { (b - slack, a + slack) };
        (if a > min.x { a } else { min.x }, if b < max.x { b } else { max.x })
    }
}

/// The finest cells that are worth having, and in which the blocks make no more than `budget` entries.
fn lay_out(bounds: &[Bounds], budget: usize) -> Layout {
    let stretches @ [x, z] = [0, 2].map(|axis| Stretch::of(bounds, axis));
    let even = (x.filled * z.filled / (CELLS_PER_BLOCK * bounds.len().max(1) as f32)).sqrt();
    let mut size = even.max(MIN_CELL).max(x.filled.max(z.filled) / (MAX_CELLS_A_SIDE - 1.0));
    loop {
        let layout = Layout::new(stretches, size);
        let area = |[left, near, right, far]: [usize; 4]| ((right + 1 - left) * (far + 1 - near)) as u64;
        let entries: u64 = bounds.iter().map(|bounds| area(layout.span(bounds))).sum();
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
