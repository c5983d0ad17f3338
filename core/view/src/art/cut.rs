//! Measuring models and taking them apart, so that rigid ones can be animated.

use std::collections::HashMap;

use glam::{Affine3A, Vec3};
use oxops_formats::x;
use oxops_port::graphics::GraphicsError;

use super::{SeenFrom, Shape};
use crate::camera::bounds_of;
use crate::gpu::Gpu;
use crate::polygon::{Corner, Polygon};

/// Corners nearer to each other than this, or to a plane, are taken to touch it.
const TOUCHING: f32 = 1e-3;
/// The ring halfway up a dome, as shares of its base and its height.
const DOME_RING: (f32, f32) = (0.72, 0.7);

pub(crate) type Triangle = [Corner; 3];

/// Loose triangles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Soup(pub(crate) Vec<Triangle>);

pub(crate) fn middle_of(triangle: &Triangle) -> Vec3 {
    triangle.iter().map(|corner| corner.position).sum::<Vec3>() / 3.0
}

impl Soup {
    pub(crate) fn of(mesh: &x::Mesh, placement: Affine3A) -> Self {
        let corner = |index: u32| Corner {
            position: placement.transform_point3(mesh.positions[index as usize].into()),
            uv: mesh.uvs[index as usize].into(),
        };
        Self(mesh.triangles.iter().map(|triangle| triangle.map(corner)).collect())
    }

    pub(crate) fn bounds(&self) -> (Vec3, Vec3) {
        bounds_of(self.0.as_flattened().iter().map(|corner| corner.position))
    }

    /// The triangles whose middles pass a test.
    pub(crate) fn those(&self, test: impl Fn(Vec3) -> bool) -> Self {
        Self(self.0.iter().filter(|triangle| test(middle_of(triangle))).copied().collect())
    }

    /// The box round where it crosses the plane that lies `level` along `axis`.
    pub(crate) fn section(&self, axis: Vec3, level: f32) -> Option<(Vec3, Vec3)> {
        let edges = self.0.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
        let mut crossings = edges
            .filter_map(|[from, to]| {
                let [start, end] = [from, to].map(|corner| corner.position.dot(axis) - level);
                ((start < 0.0) != (end < 0.0)).then(|| from.position.lerp(to.position, start / (start - end)))
            })
            .peekable();
        crossings.peek().is_some().then(|| bounds_of(crossings))
    }

    /// The part that lies beyond `joint` along `axis`. The cut is closed with a dome `bulge` high, so that the part
    /// can turn about the joint without opening a gap.
    pub(crate) fn beyond(&self, joint: Vec3, axis: Vec3, bulge: f32) -> Self {
        let height = |corner: &Corner| (corner.position - joint).dot(axis);
        let on_dome = |corner: Corner, (width, rise): (f32, f32)| Corner {
            position: joint.lerp(corner.position, width) - axis * bulge * rise,
            ..corner
        };
        let mut kept = Vec::new();
        for triangle in &self.0 {
            let polygon = triangle.iter().copied().collect::<Polygon>().clipped(height);
            kept.extend(polygon.fan().map(|places| places.map(|place| polygon.corners()[place])));
            for [to, from] in polygon.edges().filter(|edge| edge.iter().all(|end| height(end) < TOUCHING)) {
                let [near, far] = [from, to].map(|corner| on_dome(corner, DOME_RING));
                kept.extend([[from, to, far], [from, far, near], [near, far, on_dome(far, (0.0, 1.0))]]);
            }
        }
        Self(kept)
    }

    /// Its solids: the sets of triangles that hang together by their corners.
    pub(crate) fn solids(&self) -> Vec<Self> {
        fn root(links: &mut [usize], mut triangle: usize) -> usize {
            while links[triangle] != triangle {
                links[triangle] = links[links[triangle]];
                triangle = links[triangle];
            }
            triangle
        }
        let (mut links, mut first_at): (Vec<_>, _) = ((0..self.0.len()).collect(), HashMap::new());
        for (number, triangle) in self.0.iter().enumerate() {
            for corner in triangle {
                let place = (corner.position / TOUCHING).to_array().map(|along| along.round() as i32);
                let neighbour = *first_at.entry(place).or_insert(number);
                let roots = [number, neighbour].map(|it| root(&mut links, it));
                links[roots[0].max(roots[1])] = roots[0].min(roots[1]);
            }
        }
        let mut solids = vec![Self::default(); self.0.len()];
        for (number, &triangle) in self.0.iter().enumerate() {
            solids[root(&mut links, number)].0.push(triangle);
        }
        solids.retain(|solid| !solid.0.is_empty());
        solids
    }

    pub(crate) fn joined(parts: impl IntoIterator<Item = Self>) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }

    /// Puts it on the device, unless it is empty.
    pub(crate) fn upload(&self, gpu: &mut Gpu, seen_from: SeenFrom) -> Result<Option<Shape>, GraphicsError> {
        let (mut mesh, mut known) = (x::Mesh::default(), HashMap::new());
        for triangle in &self.0 {
            let indices = triangle.map(|Corner { position, uv }| {
                let (position, uv) = (position.to_array(), uv.to_array());
                *known.entry((position.map(f32::to_bits), uv.map(f32::to_bits))).or_insert_with(|| {
                    mesh.positions.push(position);
                    mesh.uvs.push(uv);
                    mesh.uvs.len() as u32 - 1
                })
            });
            mesh.triangles.push(indices);
        }
        let shape = (!self.0.is_empty()).then(|| Shape::of_model(gpu, mesh)).transpose()?;
        shape.iter().try_for_each(|shape| shape.add_detail(gpu, seen_from))?;
        Ok(shape)
    }
}

#[cfg(test)]
impl Soup {
    pub(crate) fn cuboid(low: [f32; 3], high: [f32; 3]) -> Self {
        let (block, mut mesh) = (oxops_formats::bd1::Block::cuboid(low, high, 0), x::Mesh::default());
        (0..6).for_each(|face| mesh.add_polygon(block.corners(face).map(|it| (it.position, it.uv))));
        Self::of(&mesh, Affine3A::IDENTITY)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    /// What a closed surface holds, wherever it is measured from.
    fn volume(soup: &Soup, from: Vec3) -> f32 {
        let cones = soup.0.iter().map(|triangle| triangle.map(|corner| corner.position - from));
        cones.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
    }

    #[test]
    fn a_part_is_closed_by_a_dome_past_its_joint() {
        let part = Soup::cuboid([-1.0, 0.0, -1.0], [1.0, 10.0, 1.0]).beyond(Vec3::Y * 4.0, Vec3::Y, 0.5);
        assert_eq!(part.bounds(), (vec3(-1.0, 3.5, -1.0), vec3(1.0, 10.0, 1.0)));
        let [here, there] = [Vec3::ZERO, vec3(5.0, 30.0, -7.0)].map(|from| volume(&part, from));
        assert!((here - there).abs() < 0.01 && (24.5..26.0).contains(&here), "{here} {there}");
    }

    #[test]
    fn solids_that_only_pass_through_each_other_are_told_apart() {
        let [first, second] = [Soup::cuboid([0.0; 3], [2.0; 3]), Soup::cuboid([1.0; 3], [5.0; 3])];
        let solids = Soup::joined([first.clone(), second.clone()]).solids();
        assert_eq!(solids.iter().map(Soup::bounds).collect::<Vec<_>>(), [first.bounds(), second.bounds()]);
    }
}
