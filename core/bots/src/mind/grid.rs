//! Things sorted into squares, so that a bot looks only at some of those that are near.

use glam::Vec3;

const MIN_CELL: f32 = 96.0;
const MAX_CELLS_A_SIDE: usize = 48;
/// So few are quicker to go through than to sort.
const FEW: usize = 32;

pub(super) struct Grid<T> {
    corner: Vec3,
    cells_a_unit: f32,
    /// The number of cells along X and Z.
    size: [usize; 2],
    /// Where each cell begins among the items, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<(Vec3, T)>,
}

impl<T: Copy> Grid<T> {
    pub(super) fn new(items: Vec<(Vec3, T)>) -> Self {
        if items.len() <= FEW {
            let starts = vec![0, items.len() as u32];
            return Self { corner: Vec3::ZERO, cells_a_unit: 0.0, size: [1, 1], starts, items };
        }
        let bounds = |(min, max): (Vec3, Vec3), (at, _): &(Vec3, T)| (min.min(*at), max.max(*at));
        let (corner, far) = items.iter().fold((Vec3::MAX, Vec3::MIN), bounds);
        let extent = [far.x - corner.x, far.z - corner.z];
        let cells_a_unit = 1.0 / MIN_CELL.max(extent[0].max(extent[1]) / MAX_CELLS_A_SIDE as f32);
        let size = extent.map(|length| ((length * cells_a_unit) as usize).min(MAX_CELLS_A_SIDE) + 1);
        let starts = vec![0; size[0] * size[1] + 1];
        let mut grid = Self { corner, cells_a_unit, size, starts, items: items.clone() };
        // A counting sort, which keeps the order within a cell.
        let number = |[column, row]: [usize; 2]| row * size[0] + column;
        let cells: Vec<usize> = items.iter().map(|&(at, _)| number(grid.cell(at))).collect();
        cells.iter().for_each(|&cell| grid.starts[cell] += 1);
        let mut total = 0;
        for end in &mut grid.starts {
            total += *end;
            *end = total;
        }
        for (&cell, &item) in cells.iter().zip(&items).rev() {
            grid.starts[cell] -= 1;
            grid.items[grid.starts[cell] as usize] = item;
        }
        grid
    }

    #[inline]
    fn cell(&self, at: Vec3) -> [usize; 2] {
        let offset = (at - self.corner) * self.cells_a_unit;
        [(offset.x as usize).min(self.size[0] - 1), (offset.z as usize).min(self.size[1] - 1)]
    }

    pub(super) fn all(&self) -> &[(Vec3, T)] {
        &self.items
    }

    /// Visits what is within reach of a place. Of more than `most`, it visits an even sample, which `lot` chooses.
    #[inline]
    pub(super) fn sample(
        &self,
        centre: Vec3,
        reach: f32,
        most: usize,
        lot: u32,
        mut visit: impl FnMut(Vec3, T),
    ) {
        let (first, last) = (self.cell(centre - reach), self.cell(centre + reach));
        let rows = (first[1]..last[1] + 1).map(|row| {
            let start = |column: usize| self.starts[row * self.size[0] + column] as usize;
            self.items.get(start(first[0])..start(last[0] + 1)).unwrap_or_default()
        });
        let step = rows.clone().map(<[_]>::len).sum::<usize>().div_ceil(most).max(1);
        let mut next = lot as usize % step;
        for row in rows {
            while let Some(&(at, item)) = row.get(next) {
                if at.distance_squared(centre) < reach * reach {
                    visit(at, item);
                }
                next += step;
            }
            next -= row.len();
        }
    }
}
