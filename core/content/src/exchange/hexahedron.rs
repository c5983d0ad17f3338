//! Finding the block that some triangles were made of.

use glam::{Vec2, Vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS};

use super::objects::Triangle;
use crate::brush::UNDRAWN;

/// Corners nearer than this are one.
const WELD: f32 = 0.001;
/// The faces whose last corner each vertex is.
const COMPLETES: [&[usize]; 8] = [&[], &[], &[], &[0], &[], &[2], &[3], &[1, 4, 5]];
/// The two ways to halve a face ABCD. The game draws the first.
const HALVES: [[[usize; 3]; 2]; 2] = [[[0, 1, 2], [0, 2, 3]], [[0, 1, 3], [1, 2, 3]]];

/// The block of twelve triangles that are still just as they were written: two for each face, in order.
pub(super) fn as_written(triangles: &[Triangle]) -> Option<Block> {
    let pairs: &[[Triangle; 2]; 6] =
        triangles.as_chunks().0.try_into().ok().filter(|_| triangles.len() == 12)?;
    let (mut block, mut vertices) = (Block::new([[0.0; 3]; 8], UNDRAWN), [None; 8]);
    for (face, [one, other]) in pairs.iter().enumerate() {
        // An OBJ's quad is turned round, and so gives its halves in the other order.
        let is_fan = |[abc, acd]: &[&Triangle; 2]| {
            abc.indices[0] == acd.indices[0] && abc.indices[2] == acd.indices[1]
        };
        let [abc, acd] =
            [[one, other], [other, one]].into_iter().find(is_fan).filter(|_| one.part == other.part)?;
        for (corner, (half, at)) in [(abc, 0), (abc, 1), (abc, 2), (acd, 2)].into_iter().enumerate() {
            if *vertices[FACE_CORNERS[face][corner]].get_or_insert(half.positions[at]) != half.positions[at] {
                return None;
            }
            block.vertices[FACE_CORNERS[face][corner]] = half.positions[at].into();
            block.faces[face].uvs[(corner + 2) % 4] = half.uvs[at].into();
        }
        block.faces[face].texture = one.texture;
    }
    Some(block)
}

/// The block that is drawn as some triangles, in whatever order and with whichever diagonals. If `was_block`, it may
/// have merged corners, and their diagonals tell which corner was which.
pub(super) fn search(triangles: &[Triangle], was_block: bool) -> Option<Block> {
    let mut search =
        Search { points: Vec::new(), table: [[[None; 8]; 8]; 8], all: 0, was_block, triangles, best: None };
    for (index, triangle) in triangles.iter().enumerate().take(13) {
        let corners = triangle.positions.map(|position| {
            let known = search.points.iter().position(|point| point.distance(position) < WELD);
            known.unwrap_or_else(|| {
                search.points.push(position);
                search.points.len() - 1
            })
        });
        if search.points.len() > 8 || index == 12 {
            return None;
        }
        for turn in (0..3).filter(|_| is_triangle(corners)) {
            let [a, b, c] = [0, 1, 2].map(|at| corners[(at + turn) % 3]);
            search.table[a][b][c] = Some((index as u8, turn as u8));
            search.all |= 1 << index;
        }
    }
    if search.all != 0 && (was_block || search.points.len() == 8) {
        search.extend(&mut [0; 8], 0, 0, 0.0);
    }
    let (_, order) = search.best?;
    let mut block = Block::new(order.map(|point| search.points[point].into()), UNDRAWN);
    for (face, corners) in block.faces.iter_mut().zip(FACE_CORNERS) {
        let found = search.face(corners.map(|corner| order[corner]))?;
        (face.texture, face.uvs) =
            (found.texture, [2, 3, 0, 1].map(|at| found.uvs[at].unwrap_or_default().into()));
    }
    Some(block)
}

fn is_triangle([a, b, c]: [usize; 3]) -> bool {
    a != b && b != c && c != a
}

/// The number of a triangle, and which of its corners is taken as the first.
type Turned = (u8, u8);

struct Search<'a> {
    triangles: &'a [Triangle],
    points: Vec<Vec3>,
    /// By three points, the triangle that has them in that order.
    table: [[[Option<Turned>; 8]; 8]; 8],
    /// A bit for each triangle that has three corners.
    all: u16,
    was_block: bool,
    /// The least cost so far, and the point at each vertex for that.
    best: Option<(f32, [usize; 8])>,
}

struct Found {
    /// A bit for each triangle that it takes.
    taken: u16,
    texture: i32,
    uvs: [Option<Vec2>; 4],
    cost: f32,
}

impl Search<'_> {
    /// Tries every point at a vertex, and at those after it.
    fn extend(&mut self, order: &mut [usize; 8], vertex: usize, taken: u16, cost: f32) {
        let used = order[..vertex].iter().fold(0_u8, |bits, point| bits | 1 << point).count_ones() as usize;
        if self.points.len() - used > 8 - vertex || self.best.is_some_and(|(best, _)| best <= cost) {
            return;
        } else if vertex == 8 {
            self.best = (taken == self.all).then_some((cost, *order)).or(self.best);
            return;
        }
        for point in 0..self.points.len() {
            order[vertex] = point;
            // Merged corners are shared out evenly, as on a board.
            let cost = cost + 0.02 * order[..vertex].iter().filter(|&&other| other == point).count() as f32;
            let next = COMPLETES[vertex].iter().try_fold((taken, cost), |(taken, cost), &face| {
                let quad = FACE_CORNERS[face].map(|corner| order[corner]);
                let found = self.face(quad).filter(|found| found.taken & taken == 0)?;
                // Of equals, the one that is numbered like an upright box.
                let [a, b, c, d] = quad.map(|point| self.points[point]);
                let normal = (c - a).cross(d - b).normalize_or_zero();
                let askew = [1.0 - normal.y, 0.0, 0.5 + normal.z / 2.0, 0.0, 0.0, 0.0][face];
                Some((taken | found.taken, cost + found.cost + askew / 100.0))
            });
            if let Some((taken, cost)) = next {
                self.extend(order, vertex + 1, taken, cost);
            }
        }
    }

    /// The face with these points at its corners, if the triangles have it.
    fn face(&self, quad: [usize; 4]) -> Option<Found> {
        HALVES.iter().enumerate().find_map(|(way, halves)| {
            let mut found = Found { taken: 0, texture: UNDRAWN, uvs: [None; 4], cost: 0.0 };
            for half in halves.iter().filter(|half| is_triangle(half.map(|corner| quad[corner]))) {
                let (index, turn) = self.table[quad[half[0]]][quad[half[1]]][quad[half[2]]]?;
                let triangle = &self.triangles[usize::from(index)];
                let mut agrees = found.taken == 0 || found.texture == triangle.texture;
                for (at, &corner) in half.iter().enumerate() {
                    let uv = triangle.uvs[(at + usize::from(turn)) % 3];
                    agrees &= found.uvs[corner].get_or_insert(uv).abs_diff_eq(uv, WELD);
                }
                (found.taken, found.texture) =
                    agrees.then_some((found.taken | 1 << index, triangle.texture))?;
            }
            let halves = halves.map(|half| half.map(|corner| self.points[quad[corner]]));
            let normals = halves.map(|[a, b, c]| (b - a).cross(c - a).try_normalize());
            let bend = normals[0].zip(normals[1]).map_or(0.0, |(one, other)| (1.0 - one.dot(other)).max(0.0));
            let is_merged = (1..4).any(|corner| quad[..corner].contains(&quad[corner]));
            found.cost = 10.0 * bend
                + 0.1 * f32::from(self.was_block && way == 1)
                + 0.05 * f32::from(is_merged && found.taken != 0);
            for corner in 0..4 {
                let twin =
                    (0..4).filter(|&other| quad[other] == quad[corner]).find_map(|other| found.uvs[other]);
                found.uvs[corner] = found.uvs[corner].or(twin);
            }
            Some(found)
        })
    }
}
