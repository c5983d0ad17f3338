//! Which cells of a lattice are joined.

use crate::chance::Chance;
use crate::site::{Pair, pair};

/// The border between a cell and the next one along an axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    pub(super) cell: Pair,
    pub(super) axis: usize,
    pub(super) is_open: bool,
}

impl Border {
    pub(super) fn beyond(self) -> Pair {
        self.cell + Pair::AXES[self.axis]
    }
}

/// The cells of a lattice, row by row.
pub(super) fn cells(size: Pair) -> impl Iterator<Item = Pair> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| pair(x, y)))
}

/// Every inner border. Those of a random spanning tree are open, and `loops` more.
pub(super) fn braid(size: Pair, mut loops: usize, chance: &mut Chance) -> Vec<Border> {
    let all = cells(size).flat_map(|cell| [0, 1].map(|axis| Border { cell, axis, is_open: false }));
    let mut borders: Vec<_> =
        chance.shuffled(all.filter(|border| border.beyond().is_below(size)).collect::<Vec<_>>());
    let mut regions: Vec<_> = (0..size.area()).collect();
    for border in &mut borders {
        let [here, there] = [border.cell, border.beyond()].map(|cell| regions[cell.index_in(size)]);
        regions.iter_mut().filter(|region| **region == there).for_each(|region| *region = here);
        border.is_open = here != there;
    }
    for border in borders.iter_mut().filter(|border| !border.is_open) {
        border.is_open = loops > 0;
        loops = loops.saturating_sub(1);
    }
    borders
}
