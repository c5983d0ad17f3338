//! Showing a part of the map, as an editor does to see into a building.

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_formats::bd1::Block;
use oxops_port::graphics::Vertex;

/// The vertices that each edge of a block joins.
const EDGES: [[usize; 2]; 12] =
    [[0, 4], [1, 5], [2, 6], [3, 7], [0, 1], [1, 2], [2, 3], [3, 0], [4, 5], [5, 6], [6, 7], [7, 4]];
/// A cut is dark, as on an architect's plan.
const CUT: [u8; 4] = [70, 74, 84, u8::MAX];

/// What is left out of the picture of a map. The default leaves nothing out.
#[derive(Clone, Debug, PartialEq)]
pub struct Cutaway {
    /// The lowest and the highest that is shown. Blocks are cut there, and the cuts are closed. The light of the
    /// modern look is that of the whole map, and shows whole whichever blocks reach between the two.
    pub heights: [f32; 2],
    /// The numbers of the blocks that are not shown at all, ascending.
    pub hidden: Vec<u32>,
}

impl Default for Cutaway {
    fn default() -> Self {
        Self { heights: [f32::NEG_INFINITY, f32::INFINITY], hidden: Vec::new() }
    }
}

/// The lowest and the highest of a block.
pub(super) fn extent(block: &Block) -> [f32; 2] {
    let widen = |[low, high]: [f32; 2], &[_, y, _]: &[f32; 3]| {
        [if y < low { y } else { low }, if y > high { y } else { high }]
    };
    block.vertices.iter().fold([f32::INFINITY, f32::NEG_INFINITY], widen)
}

impl Cutaway {
    /// What is shown of something that reaches from one height to another.
    pub(super) fn part_of(&self, [low, high]: [f32; 2]) -> Option<[f32; 2]> {
        let [bottom, top] = self.heights;
        (high > bottom && low < top).then(|| [low.max(bottom), high.min(top)])
    }

    /// The hidden among so many blocks from a first.
    pub(super) fn hidden_among(&self, first: usize, count: usize) -> &[u32] {
        let place = |number: usize| self.hidden.partition_point(|&it| (it as usize) < number);
        &self.hidden[place(first)..place(first + count)]
    }

    /// The blocks of which nothing is shown, ascending.
    pub(super) fn left_out(&self, blocks: &[Block]) -> Vec<usize> {
        let is_out = |&number: &usize| {
            self.hidden.binary_search(&(number as u32)).is_ok()
                || self.part_of(extent(&blocks[number])).is_none()
        };
        if *self == Self::default() { Vec::new() } else { (0..blocks.len()).filter(is_out).collect() }
    }
}

fn at_height(from: Vertex, to: Vertex, height: f32) -> Vertex {
    let share = (height - from.position[1]) / (to.position[1] - from.position[1]);
    Vertex {
        position: Vec3::from(from.position).lerp(to.position.into(), share).with_y(height).into(),
        uv: Vec2::from(from.uv).lerp(to.uv.into(), share).into(),
        ..from
    }
}

/// Adds a convex polygon as quads, of which the last may be a triangle.
fn fan(corners: &[Vertex], quads: &mut Vec<[Vertex; 4]>) {
    for second in (1..corners.len().saturating_sub(1)).step_by(2) {
        let last = corners[(second + 2).min(corners.len() - 1)];
        quads.push([corners[0], corners[second], corners[second + 1], last]);
    }
}

/// Adds the part of a face that lies between two heights.
pub(super) fn add_face(face: [Vertex; 4], [bottom, top]: [f32; 2], quads: &mut Vec<[Vertex; 4]>) {
    let (mut kept, mut count) = ([face[0]; 12], 0);
    for corner in 0..4 {
        let (from, to) = (face[corner], face[(corner + 1) % 4]);
        let (start, end) = (from.position[1], to.position[1]);
        if (bottom..=top).contains(&start) {
            (kept[count], count) = (from, count + 1);
        }
        for height in if start < end { [bottom, top] } else { [top, bottom] } {
            if start < height && height < end || end < height && height < start {
                (kept[count], count) = (at_height(from, to, height), count + 1);
            }
        }
    }
    fan(&kept[..count], quads);
}

/// Adds the face that closes a block where it is cut at a height, in one colour of the picture at `uv`.
pub(super) fn add_cap(
    block: &Block,
    height: f32,
    faces_up: bool,
    uv: [f32; 2],
    quads: &mut Vec<[Vertex; 4]>,
) {
    let vertex = |number: usize| Vertex { position: block.vertices[number], uv, colour: CUT };
    let (mut rim, mut count) = ([vertex(0); EDGES.len()], 0);
    for [from, to] in EDGES {
        if (block.vertices[from][1] > height) != (block.vertices[to][1] > height) {
            (rim[count], count) = (at_height(vertex(from), vertex(to), height), count + 1);
        }
    }
    let (rim, place) = (&mut rim[..count], |vertex: &Vertex| Vec3::from(vertex.position).xz());
    let centre = rim.iter().map(place).sum::<Vec2>() / count as f32;
    // It grows with the angle about the centre, and is cheaper.
    let bearing = |vertex: &Vertex| {
        let way = place(vertex) - centre;
        (1.0 - way.x / (way.x.abs() + way.y.abs())).copysign(way.y) * if faces_up { -1.0 } else { 1.0 }
    };
    rim.sort_unstable_by(|one, other| bearing(one).total_cmp(&bearing(other)));
    fan(rim, quads);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its length is the area, and it points outward.
    fn area(quads: &[[Vertex; 4]]) -> Vec3 {
        let corners = quads.iter().map(|quad| quad.map(|vertex| Vec3::from(vertex.position)));
        corners.map(|[a, b, c, d]| (c - a).cross(d - b) / 2.0).sum()
    }

    #[test]
    fn a_slice_of_a_tilted_block_is_closed() {
        let mut block = Block::cuboid([-10.0; 3], [10.0; 3], 0);
        let tilt = glam::Quat::from_euler(glam::EulerRot::XYZ, 0.5, 0.3, 0.8);
        block.vertices = block.vertices.map(|vertex| (tilt * Vec3::from(vertex)).into());
        let (mut sides, mut top, mut bottom) = (Vec::new(), Vec::new(), Vec::new());
        for face in 0..6 {
            let face = block.corners(face).map(|it| Vertex { position: it.position, uv: it.uv, colour: CUT });
            add_face(face, [-9.0, 1.0], &mut sides);
        }
        add_cap(&block, 1.0, true, [0.0; 2], &mut top);
        add_cap(&block, -9.0, false, [0.0; 2], &mut bottom);
        assert!(sides.as_flattened().iter().all(|vertex| (-9.0..=1.0).contains(&vertex.position[1])));
        assert!(area(&top).y > 400.0 && area(&bottom).y < -10.0);
        assert!((area(&sides) + area(&top) + area(&bottom)).length() < 0.01);
    }
}
