//! The ground of a floor whose site is gone: stored, or made out from the bare blocks.

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_sim::{Map, record, stored_as, variants};

use super::{BODY, CELL, Cell, Ground, STRIDE, Tile};
use crate::site::{Grid, Pair, Rect, pair};

/// The most cells along a side.
const MAX_SIDE: i32 = 500;

record!(Ground { 0 grid: Grid, 1 cells: Vec<Cell> });
record!(Cell { 0 tile: Tile, 1 height: f32, 2 room: u8, 3 is_roofed: bool });
variants!(Tile { 0 Floor, 1 High, 2 Hazard, 3 Cover, 4 Wall });

stored_as!(
    for Grid,
    ([Vec2; 2], [i32; 2]),
    |grid: &Grid| ([grid.origin, grid.pitch], [grid.size.x, grid.size.y]),
    |([origin, pitch], [x, y]): ([Vec2; 2], [i32; 2])| Grid { origin, pitch, size: pair(x, y) }
);

impl Ground {
    /// Whether all that walks and maps take for granted holds.
    pub(crate) fn is_sound(&self) -> bool {
        let Grid { origin, pitch, size } = self.grid;
        let is_inside = |cell: Pair| (1..size.x - 1).contains(&cell.x) && (1..size.y - 1).contains(&cell.y);
        [size.x, size.y].iter().all(|side| (1..=MAX_SIDE).contains(side))
            && origin.is_finite()
            && pitch.cmpge(Vec2::ONE).all()
            && pitch.is_finite()
            && self.cells.len() == self.grid.len()
            && (0..).zip(&self.cells).all(|(at, cell)| cell.room == 0 || is_inside(self.grid.cell(at)))
    }

    /// The level ground among the bounds of a map's blocks. Stairs and what they lead to count as obstacles.
    pub(crate) fn of_map(map: &Map) -> Self {
        let solids = map.blocks().iter().filter(|block| block.is_solid());
        let tall = solids.flat_map(|block| block.corners()).filter(|corner| corner.y > STRIDE);
        let reach = tall.fold(Vec2::ZERO, |reach, corner| reach.max(corner.xz().abs()));
        let size = Pair::truncated((2.0 * reach / CELL as f32 + 5.0).min(Vec2::splat(MAX_SIDE as f32)));
        let (grid, mut found) = (Grid::new(Rect::centred(pair(0, 0), size * CELL), size), Vec::new());
        let cells = (0..grid.len()).map(|at| {
            let (middle, half) = (grid.middle(grid.cell(at)), grid.pitch / 2.0);
            let mut is_filled_at = |height: f32| {
                let [min, max] = [middle - half, middle + half].map(|it| Vec3::new(it.x, height, it.y));
                map.overlapping(min, max + Vec3::Y * 0.1, &mut found);
                !found.is_empty()
            };
            let tile = match [BODY, STRIDE, -1.0].map(&mut is_filled_at) {
                [false, false, true] => Tile::Floor,
                [false, true, _] => Tile::Cover,
                _ => Tile::Wall,
            };
            Cell { tile, height: 0.0, room: 0, is_roofed: false }
        });
        let mut ground = Self { grid, cells: cells.collect() };
        ground.measure_room();
        ground
    }
}
