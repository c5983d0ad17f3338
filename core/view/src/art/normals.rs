//! Normals for models, whose files' own are not to be trusted: OpenXOPS never reads them.

use std::collections::HashMap;

use glam::{Vec3, vec3};
use oxops_port::graphics::Vertex;

/// The cosine of the sharpest angle between two triangles that is rounded off.
const CREASE: f32 = 0.6;
/// The most triangles that count toward the normal of one corner.
const MAX_NEIGHBOURS: usize = 24;

/// Three numbers from 0 to 1, in 5, 6 and 5 bits.
fn pack(shares: Vec3) -> [u8; 2] {
    let bits = (shares * vec3(31.0, 63.0, 31.0)).round().dot(vec3(1.0, 32.0, 2048.0));
    (bits as u16).to_le_bytes()
}

/// A mesh in which a vertex's colour holds its normal and the colour that it had, both packed.
pub(super) fn lit_copy(vertices: &[Vertex], indices: &[u32]) -> (Vec<Vertex>, Vec<u32>) {
    let place = |vertex: &Vertex| vertex.position.map(|along| (along + 0.0).to_bits());
    let triangles = indices.as_chunks::<3>().0;
    let areas: Vec<_> =
        (triangles.iter().map(|corners| corners.map(|at| Vec3::from(vertices[at as usize].position))))
            .map(|[a, b, c]| (b - a).cross(c - a))
            .collect();
    let mut meeting: Vec<_> =
        (0..indices.len()).map(|at| (place(&vertices[indices[at] as usize]), at / 3)).collect();
    meeting.sort_unstable();

    let (mut lit, mut order) = (Vec::with_capacity(vertices.len()), Vec::with_capacity(indices.len()));
    let mut copies = HashMap::with_capacity(vertices.len());
    for (corners, own) in triangles.iter().zip(areas.iter().map(|area| area.normalize_or_zero())) {
        for &index in corners {
            let vertex = vertices[index as usize];
            let others = meeting[meeting.partition_point(|other| other.0 < place(&vertex))..].iter();
            let others = others.take_while(|other| other.0 == place(&vertex)).take(MAX_NEIGHBOURS);
            let alike =
                others.map(|other| areas[other.1]).filter(|area| area.dot(own) > CREASE * area.length());
            let normal = alike.sum::<Vec3>().normalize_or(own);
            let [r, g, b, _] = vertex.colour.map(f32::from);
            let colour = bytemuck::cast::<_, [u8; 4]>([normal * 0.5 + 0.5, vec3(r, g, b) / 255.0].map(pack));
            order.push(*copies.entry((index, colour)).or_insert_with(|| {
                lit.push(Vertex { colour, ..vertex });
                lit.len() as u32 - 1
            }));
        }
    }
    (lit, order)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The normals along the ridge of a roof whose two halves each fall by `drop` in one unit.
    fn ridge_normals(drop: f32) -> Vec<[u8; 4]> {
        let corners = [[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, -drop, 0.0], [-1.0, -drop, 0.0]];
        let vertices = corners.map(|position| Vertex { position, uv: [0.0; 2], colour: [255, 0, 0, 255] });
        lit_copy(&vertices, &[0, 1, 2, 0, 3, 1])
            .0
            .iter()
            .filter(|vertex| vertex.position == [0.0; 3])
            .map(|vertex| vertex.colour)
            .collect()
    }

    #[test]
    fn a_blunt_edge_is_rounded_and_a_sharp_one_is_kept() {
        let red = |x: u16, y: u16, z: u16| {
            let [low, high] = (x | y << 5 | z << 11).to_le_bytes();
            [low, high, 31, 0]
        };
        assert_eq!(ridge_normals(0.2), [red(16, 63, 16)]);
        assert_eq!(ridge_normals(1.0), [red(26, 54, 16), red(5, 54, 16)]);
    }
}
