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
    /// One less than that many.
    mask: usize,
    /// The newest entry of each cell.
    heads: Vec<u32>,
    /// Each item with the entry that was the newest of its cell before it.
    entries: Vec<(T, u32)>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn new(cell_size: f32) -> Self {
        Self { cells_per_unit: 1.0 / cell_size, side_bits: 0, mask: 0, heads: vec![END], entries: Vec::new() }
    }

    /// Empties the grid, and gives it cells and room for `expected` entries.
    pub(crate) fn reset(&mut self, expected: usize) {
        self.side_bits = (2 * expected.max(1)).ilog2() / 2 + 1;
        self.mask = (1 << self.side_bits) - 1;
        self.heads.clear();
        self.heads.resize(1 << (2 * self.side_bits), END);
        self.entries.clear();
        self.reserve(2 * expected);
    }

    pub(crate) fn reserve(&mut self, entries: usize) {
        self.entries.reserve(entries);
    }

    /// The first column and row of a box, and its last.
    #[inline(always)]
    fn span(&self, min: Vec3, max: Vec3) -> [usize; 4] {
        let corners = vec4(min.x, min.z, max.x, max.z) * self.cells_per_unit + HALF_WIDTH;
        cells(corners, Vec4::splat(2.0 * HALF_WIDTH))
    }

    #[inline(always)]
    fn cell_at(&self, at: Vec3) -> usize {
        let [column, row, ..] = self.span(at, at);
        (row & self.mask) << self.side_bits | (column & self.mask)
    }

    #[inline]
    fn push(&mut self, cell: usize, item: T) {
        let older = std::mem::replace(&mut self.heads[cell], self.entries.len() as u32);
        self.entries.push((item, older));
    }

    #[inline]
    pub(crate) fn insert(&mut self, at: Vec3, item: T) {
        self.push(self.cell_at(at), item);
    }

    /// The number of entries. They are numbered in the order of insertion.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub(crate) fn item(&self, entry: u32) -> T {
        self.entries[entry as usize].0
    }

    /// Lists an item in every cell within `reach` of a place. For each it is made from the newest entry there, and its
    /// number.
    #[inline]
    pub(crate) fn insert_around(&mut self, at: Vec3, reach: f32, item: impl Fn(u32, Option<&T>) -> T) {
        let _ = walk(self.span(at - reach, at + reach), self.side_bits, self.mask, |cell| {
            let newest = self.heads[cell];
            self.push(cell, item(newest, self.entries.get(newest as usize).map(|(item, _)| item)));
            ControlFlow::Continue(())
        });
    }

    /// The items of the cell that a place is in, the newest first. Each may name an older entry to `skip` to.
    #[inline]
    pub(crate) fn at(&self, place: Vec3, skip: impl Fn(&T) -> Option<u32>) -> impl Iterator<Item = T> {
        let mut next = self.heads[self.cell_at(place)];
        std::iter::from_fn(move || {
            let (item, older) = *self.entries.get(next as usize)?;
            next = skip(&item).unwrap_or(older);
            Some(item)
        })
    }

    /// Asks for the newest entry of a place's cell.
    #[inline]
    pub(crate) fn prefetch(&self, place: Vec3) {
        crate::warm::prefetch(self.entries.get(self.heads[self.cell_at(place)] as usize));
    }

    /// Fetches the start of each place's cell.
    #[inline]
    pub(crate) fn warm(&self, places: &[Vec3]) {
        let last = self.entries.len().saturating_sub(1);
        let newest = places.iter().map(|&place| (self.heads[self.cell_at(place)] as usize).min(last));
        crate::warm::fetch(newest.filter_map(|entry| self.entries.get(entry)).map(|&(_, older)| older));
    }

    /// Visits at least the items listed within a box, each entry once, until told to stop.
    #[inline(always)]
    pub(crate) fn visit(
        &self,
        min: Vec3,
        max: Vec3,
        visit: impl FnMut(T) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.visit_from(0, min, max, visit)
    }

    /// The same for the entries from a number on. It goes row by row, and takes the newest of a cell first.
    #[inline(always)]
    pub(crate) fn visit_from(
        &self,
        first: u32,
        min: Vec3,
        max: Vec3,
        mut visit: impl FnMut(T) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let entries = &self.entries[first as usize..];
        walk(
            self.span(min, max),
            self.side_bits,
            self.mask,
            #[inline(always)]
            |cell| {
                let mut next = self.heads[cell];
                while let Some(&(item, older)) = entries.get(next.wrapping_sub(first) as usize) {
                    visit(item)?;
                    next = older;
                }
                ControlFlow::Continue(())
            },
        )
    }

    #[inline(always)]
    pub(crate) fn each(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(T)) {
        let _ = self.visit(
            min,
            max,
            #[inline(always)]
            |item| {
                visit(item);
                ControlFlow::Continue(())
            },
        );
    }
}

/// Visits the cells of a span, none of them twice.
#[inline(always)]
fn walk(
    [left, near, right, far]: [usize; 4],
    side_bits: u32,
    mask: usize,
    mut visit: impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (right, far) = (right.min(left + mask), far.min(near + mask));
    let (mut column, mut row) = (left, near);
    loop {
        visit((row & mask) << side_bits | (column & mask))?;
        if column < right {
            column += 1;
        } else if row < far {
            (column, row) = (left, row + 1);
        } else {
            return ControlFlow::Continue(());
        }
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
                areas.insert_around(at, reach, |_, _| index);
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
