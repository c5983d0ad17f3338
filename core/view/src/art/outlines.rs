//! Coarse copies of a model, which cast its shadow with a fraction of its triangles.
//!
//! They are made by vertex clustering: all vertices in one cell of a grid become one, at their mean.

use std::ops::Range;

use glam::{Vec3, Vec4};
use oxops_port::graphics::Vertex;

use crate::camera::bounds_of;

/// The cells along a model's longest side, in each copy.
const CELLS: [u32; 4] = [5, 8, 12, 18];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlines {
    longest_side: f32,
    /// Where each copy's indices begin, and where the last one's end.
    starts: [u32; CELLS.len() + 1],
}

impl Outlines {
    /// Appends the copies to a mesh, of which the first `count` indices are the model.
    pub(super) fn append(vertices: &mut Vec<Vertex>, indices: &mut Vec<u32>, count: usize) -> Self {
        let corners: Vec<_> =
            indices[..count].iter().map(|&index| Vec3::from(vertices[index as usize].position)).collect();
        let (min, max) = bounds_of(corners.iter().copied());
        let longest_side = (max - min).max_element();
        let mut starts = [indices.len() as u32; CELLS.len() + 1];
        for (cells, end) in CELLS.into_iter().zip(&mut starts[1..]) {
            let cell = |point: Vec3| {
                let at = ((point - min) * (cells as f32 / longest_side)).as_uvec3();
                let [x, y, z] = at.to_array().map(|along| along.min(cells - 1));
                ((z * cells + y) * cells + x) as usize
            };
            let places: Vec<_> = corners.iter().copied().map(cell).collect();
            let mut grid = vec![(Vec4::ZERO, None); cells.pow(3) as usize];
            for (&place, corner) in places.iter().zip(&corners) {
                grid[place].0 += corner.extend(1.0);
            }
            let kept = places.as_chunks::<3>().0.iter().filter(|[a, b, c]| a != b && b != c && c != a);
            for &place in kept.flatten() {
                let (sum, index) = &mut grid[place];
                indices.push(*index.get_or_insert_with(|| {
                    vertices.push(Vertex { position: (sum.truncate() / sum.w).into(), ..Vertex::default() });
                    vertices.len() as u32 - 1
                }));
            }
            *end = indices.len() as u32;
        }
        Self { longest_side, starts }
    }

    /// The indices of the coarsest copy that has triangles, and whose cells are at most `cell` of the model's units.
    pub(crate) fn within(&self, cell: f32) -> Option<Range<u32>> {
        (CELLS.into_iter().zip(self.starts.windows(2)))
            .map(|(cells, ends)| (cells, ends[0]..ends[1]))
            .find(|(cells, indices)| self.longest_side <= cell * *cells as f32 && !indices.is_empty())
            .map(|(_, indices)| indices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fine_sheet_keeps_its_extent_with_far_fewer_triangles() {
        let vertex =
            |at: u32| Vertex { position: [(at % 61) as f32, (at / 61) as f32, 0.0], ..Vertex::default() };
        let mut vertices: Vec<_> = (0..61 * 61).map(vertex).collect();
        let squares = (0..60 * 61).filter(|at| at % 61 < 60);
        let mut indices: Vec<_> =
            squares.flat_map(|at| [at, at + 1, at + 62, at, at + 62, at + 61]).collect();
        let count = indices.len();
        let outlines = Outlines::append(&mut vertices, &mut indices, count);
        assert_eq!(outlines.within(3.0), None);
        let copy = outlines.within(5.0).unwrap();
        assert_eq!(copy.len(), 11 * 11 * 6);
        let (min, max) = bounds_of(copy.map(|at| vertices[indices[at as usize] as usize].position.into()));
        assert!(min.max_element() <= 2.5 && max.x.min(max.y) >= 57.0, "{min} {max}");
    }
}
