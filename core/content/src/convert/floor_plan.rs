//! What a grid becomes. Seen from above with +X to the right and +Z up the page, both results look as the
//! grid does in its file, with the origin at its bottom left corner.

use std::ops::Range;

use glam::Vec3;
use oxops_formats::bd1::{Block, BlockFile, FACE_CORNERS};
use oxops_formats::grid::Grid;
use oxops_formats::limits::{MODEL_VERTICES, RECORDS};
use oxops_formats::x::Mesh;

/// The side of a map's cell: a corridor in which two humans can pass.
const CELL: f32 = 20.0;
/// One and a half humans.
const WALL_HEIGHT: f32 = 30.0;
const FLOOR_THICKNESS: f32 = 10.0;

/// The texture slots, which are left for the author to name.
const FLOOR_SLOT: i32 = 0;
const WALL_SLOT: i32 = 1;

/// A square of side 1 for each 1, facing up and showing a whole picture. Too many are refused unmade.
pub(super) fn tiles(grid: &Grid) -> Result<Mesh, String> {
    const MAX: usize = MODEL_VERTICES / 4;
    let ones = grid.rows().iter().flatten().filter(|&&cell| cell).count();
    if ones > MAX {
        return Err(format!("too many 1s for a model: {ones}, and the limit is {MAX}"));
    }
    let mut mesh = Mesh::default();
    for (row, cells) in grid.rows().iter().enumerate() {
        let top = (grid.rows().len() - row) as f32;
        for left in (0..cells.len()).filter(|&column| cells[column]) {
            let uvs = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
            mesh.add_polygon(uvs.map(|[u, v]| ([left as f32 + u, 0.0, top - v], [u, v])));
        }
    }
    Ok(mesh)
}

/// A floor at height 0, with a wall on each 1. If a 0 lies on the grid's edge, one more ring of wall
/// surrounds it all, so that nobody walks off. More blocks than a map can hold are refused unmade.
pub(super) fn map(grid: &Grid) -> Result<BlockFile, String> {
    let (first, last) = (&grid.rows()[0], &grid.rows()[grid.rows().len() - 1]);
    let sides = grid.rows().iter().flat_map(|row| [row[0], row[row.len() - 1]]);
    let is_closed = sides.chain(first.iter().chain(last).copied()).all(|wall| wall);
    let margin = usize::from(!is_closed);
    let (width, depth) = (grid.width() + 2 * margin, grid.rows().len() + 2 * margin);
    let mut walls = vec![vec![true; width]; depth];
    for (row, cells) in walls[margin..].iter_mut().zip(grid.rows()) {
        row[margin..][..cells.len()].copy_from_slice(cells);
    }

    let block = |columns: Range<usize>, rows: Range<usize>, [bottom, top]: [f32; 2], slot| {
        let x = |column: usize| CELL * (column as f32 - margin as f32);
        let z = |row: usize| CELL * ((depth - margin) as f32 - row as f32);
        tiled(Block::cuboid(
            [x(columns.start), bottom, z(rows.end)],
            [x(columns.end), top, z(rows.start)],
            slot,
        ))
    };
    let mut blocks = vec![block(0..width, 0..depth, [-FLOOR_THICKNESS, 0.0], FLOOR_SLOT)];
    let walls = rectangles(walls).into_iter();
    let count = blocks.len() + walls.len();
    if count > RECORDS {
        return Err(format!("too many blocks: {count}, and the limit is {RECORDS}"));
    }
    blocks.extend(walls.map(|(columns, rows)| block(columns, rows, [0.0, WALL_HEIGHT], WALL_SLOT)));
    Ok(BlockFile { blocks, ..BlockFile::default() })
}

/// Covers the set cells with few rectangles, as columns and rows: OpenXOPS loads only 160 blocks.
fn rectangles(mut cells: Vec<Vec<bool>>) -> Vec<(Range<usize>, Range<usize>)> {
    let mut rectangles = Vec::new();
    for top in 0..cells.len() {
        for left in 0..cells[top].len() {
            let columns = left..left + cells[top][left..].iter().take_while(|&&set| set).count();
            if columns.is_empty() {
                continue;
            }
            let mut bottom = top;
            while let Some(row) = cells.get_mut(bottom).filter(|row| !row[columns.clone()].contains(&false)) {
                row[columns.clone()].fill(false);
                bottom += 1;
            }
            rectangles.push((columns, top..bottom));
        }
    }
    rectangles
}

/// Repeats each face's picture once for every cell, where it would be stretched over the whole face.
fn tiled(mut block: Block) -> Block {
    for (face, corners) in block.faces.iter_mut().zip(FACE_CORNERS) {
        let [_, below, top_left, right] = corners.map(|vertex| Vec3::from(block.vertices[vertex]));
        let (across, down) = (top_left.distance(right) / CELL, top_left.distance(below) / CELL);
        face.uvs = face.uvs.map(|[u, v]| [u * across, v * down]);
    }
    block
}
