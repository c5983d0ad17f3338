//! A grid over X and Z for things that move, filled anew in every tick.

use std::ops::ControlFlow;

use glam::{Vec3, Vec4, vec4};

use crate::math::cells;

const END: u32 = u32::MAX;
/// How many cells there are on each side of the origin, before they are wrapped.
const HALF_WIDTH: f32 = 65_536.0;

/// Finds what may be near a place. The cells wrap round, so the world has no edge and a far-off straggler
/// costs nothing; in return a search can turn up distant things, and callers test what they get.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T> {
    cells_per_unit: f32,
    /// A side has 2 to this power cells.
    side_bits: u32,
    /// The newest entry of each cell.
    heads: Vec<u32>,
    /// Each item with the entry that was the newest of its cell before it.
    entries: Vec<(T, u32)>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn new(cell_size: f32) -> Self {
        Self { cells_per_unit: 1.0 / cell_size, side_bits: 0, heads: vec![END], entries: Vec::new() }
    }

    /// Empties the grid, and gives it cells and room for `expected` entries.
    pub(crate) fn reset(&mut self, expected: usize) {
        self.side_bits = (2 * expected.max(1)).ilog2() / 2 + 1;
        self.heads.clear();
        self.heads.resize(1 << (2 * self.side_bits), END);
        self.entries.clear();
        self.entries.reserve(2 * expected);
    }

    /// The first column and row of a box, and those after its last. No cell is in that twice.
    #[inline]
    fn span(&self, min: Vec3, max: Vec3) -> [usize; 4] {
        let corners = vec4(min.x, min.z, max.x, max.z) * self.cells_per_unit + HALF_WIDTH;
        let [left, near, right, far] = cells(corners, Vec4::splat(2.0 * HALF_WIDTH));
        let side = 1 << self.side_bits;
        [left, near, (right + 1).min(left + side), (far + 1).min(near + side)]
    }

    #[inline]
    fn cell(&self, column: usize, row: usize) -> usize {
        let mask = (1 << self.side_bits) - 1;
        (row & mask) << self.side_bits | (column & mask)
    }

    #[inline]
    fn push(&mut self, cell: usize, item: T) {
        let older = std::mem::replace(&mut self.heads[cell], self.entries.len() as u32);
        self.entries.push((item, older));
    }

    #[inline]
    pub(crate) fn insert(&mut self, at: Vec3, item: T) {
        let [column, row, ..] = self.span(at, at);
        self.push(self.cell(column, row), item);
    }

    /// Every entry, in the order of insertion.
    #[inline]
    pub(crate) fn items(&self) -> impl Iterator<Item = T> {
        self.entries.iter().map(|&(item, _)| item)
    }

    /// Lists an item in every cell within `reach` of a place.
    pub(crate) fn insert_around(&mut self, at: Vec3, reach: f32, item: T) {
        let [left, near, right, far] = self.span(at - reach, at + reach);
        for row in near..far {
            for column in left..right {
                self.push(self.cell(column, row), item);
            }
        }
    }

    /// Visits at least the items listed within a box, each entry once, until told to stop.
    #[inline]
    pub(crate) fn visit(
        &self,
        min: Vec3,
        max: Vec3,
        mut visit: impl FnMut(T) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let [left, near, right, far] = self.span(min, max);
        for row in near..far {
            for column in left..right {
                let mut next = self.heads[self.cell(column, row)];
                while let Some(&(item, older)) = self.entries.get(next as usize) {
                    visit(item)?;
                    next = older;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub(crate) fn each(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(T)) {
        let _ = self.visit(min, max, |item| {
            visit(item);
            ControlFlow::Continue(())
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tests::strategies::{coordinate, seeded};

    fn place() -> impl Strategy<Value = Vec3> {
        (coordinate(), coordinate()).prop_map(|(x, z)| Vec3::new(x, 0.0, z))
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_search_finds_what_a_plain_scan_does(
            places in prop::collection::vec(place(), 0..80), centre in place(), reach in 0.0f32..400.0,
        ) {
            let is_near = |at: Vec3| (at - centre).abs().max_element() < reach - 0.01;
            let expected: Vec<_> = (0..places.len()).filter(|&index| is_near(places[index])).collect();
            let (mut points, mut areas) = (Grid::new(32.0), Grid::new(32.0));
            points.reset(places.len());
            areas.reset(places.len());
            for (index, &at) in places.iter().enumerate() {
                points.insert(at, index);
                areas.insert_around(at, reach, index);
            }
            for (grid, reach) in [(points, reach), (areas, 0.0)] {
                let mut found = Vec::new();
                grid.each(centre - reach, centre + reach, |index| found.push(index));
                found.retain(|&index| is_near(places[index]));
                found.sort_unstable();
                prop_assert_eq!(&found, &expected);
            }
        }
    }
}
