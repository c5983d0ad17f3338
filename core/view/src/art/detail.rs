//! A model as the modern look draws it: with [`normals`], and in simpler copies for the distance and for shadows.

use glam::Vec3A;
use oxops_port::graphics::{Graphics, GraphicsError, MeshId, Vertex};

use super::normals;
use super::silhouette::Silhouette;
use super::simplify::Simplifier;
use crate::gpu::{Gpu, Mesh};

/// Each copy has this share of the triangles of the one before.
const STEP: f32 = 0.45;
const MIN_TRIANGLES: usize = 6;
/// The silhouette of a copy is at most this share larger or smaller than the model's.
const BULK_ERROR: f32 = 0.04;
/// One that has lost more of it than this has lost whole limbs, which no swelling brings back.
const MAX_LOSS: f32 = 0.42;

/// From how far a model can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeenFrom {
    /// It is in the player's own hands, and needs no simpler copies.
    Close,
    Anywhere,
}

/// Some indices of a mesh. Whole models sort before all simpler copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Part {
    pub(crate) first: u32,
    pub(crate) mesh: MeshId,
    pub(crate) count: u32,
}

#[derive(Debug)]
pub(crate) struct Detail {
    mesh: Mesh,
    /// The model and then its copies: how far each is off, in the model's units, and where its indices begin and end.
    levels: Vec<(f32, [u32; 2])>,
}

/// Simplifying thins what is round. This moves the points outward, by about `step` at most, until the surface covers
/// an `area` again. Says how far they moved, if it does.
fn swell(
    points: &mut [Vec3A],
    triangles: &[[u32; 3]],
    step: f32,
    (silhouette, area): (&Silhouette, f32),
) -> Option<f32> {
    let mut normals = vec![Vec3A::ZERO; points.len()];
    for triangle in triangles {
        let [a, b, c] = triangle.map(|point| points[point as usize]);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        triangle.iter().for_each(|&point| normals[point as usize] += normal);
    }
    normals.iter_mut().for_each(|normal| *normal = normal.normalize_or_zero());
    let excess = |by: f32| {
        silhouette.area(points.iter().zip(&normals).map(|(&point, &normal)| point + normal * by), triangles)
            / area
            - 1.0
    };
    let unswollen = excess(0.0);
    if unswollen.abs() < BULK_ERROR / 4.0 {
        return Some(0.0);
    }
    let by = (step * unswollen / (unswollen - excess(step))).max(-2.0 * step).min(2.0 * step);
    if unswollen.abs() > MAX_LOSS || excess(by).abs() >= unswollen.abs().min(BULK_ERROR) {
        return (unswollen.abs() < BULK_ERROR).then_some(0.0);
    }
    points.iter_mut().zip(normals).for_each(|(point, normal)| *point += normal * by);
    by.is_finite().then_some(by.abs())
}

/// Adds simpler and simpler copies to a mesh.
fn append_levels(vertices: &mut Vec<Vertex>, indices: &mut Vec<u32>, levels: &mut Vec<(f32, [u32; 2])>) {
    let Some(mut simplifier) = Simplifier::new(vertices, indices) else { return };
    let (points, triangles) = simplifier.surface();
    let silhouette = Silhouette::round(&points);
    let (area, mut before) = (silhouette.area(points.into_iter(), &triangles), triangles.len());
    loop {
        simplifier.reduce_to((before as f32 * STEP) as usize);
        let ((mut points, triangles), error) = (simplifier.surface(), simplifier.error());
        if !(MIN_TRIANGLES..=before * 3 / 4).contains(&triangles.len()) {
            return;
        }
        let Some(swelling) = swell(&mut points, &triangles, error, (&silhouette, area)) else { return };
        let first = indices.len() as u32;
        simplifier.append_to(&points, vertices, indices);
        levels.push((error.hypot(swelling), [first, indices.len() as u32]));
        before = triangles.len();
    }
}

impl Detail {
    pub(super) fn new(
        gpu: &mut Gpu,
        (mut vertices, mut indices): (Vec<Vertex>, Vec<u32>),
        seen_from: SeenFrom,
    ) -> Result<Self, GraphicsError> {
        // A renderer without shaders gives a whole model one colour.
        if gpu.graphics.reads_extra_textures() {
            (vertices, indices) = normals::lit_copy(&vertices, &indices);
        }
        let mut levels = vec![(0.0, [0, indices.len() as u32])];
        if seen_from == SeenFrom::Anywhere {
            append_levels(&mut vertices, &mut indices, &mut levels);
        }
        Ok(Self { mesh: gpu.create_mesh(&vertices, &indices)?, levels })
    }

    /// The simplest copy that is off by less than `tolerance` of the model's units.
    pub(crate) fn within(&self, tolerance: f32) -> Part {
        let (_, [first, end]) =
            *self.levels.iter().rfind(|level| level.0 < tolerance).unwrap_or(&self.levels[0]);
        Part { mesh: self.mesh.id, first, count: end - first }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::{PI, TAU};

    use glam::{Vec2, Vec3, vec2, vec3};

    use super::*;

    /// The triangles of each level of a surface of 40 by 40 squares, which wears its picture once.
    fn levels(surface: impl Fn(Vec2) -> Vec3) -> Vec<(f32, Vec<[Vertex; 3]>)> {
        let places = (0..41 * 41).map(|at| vec2((at % 41) as f32, (at / 41) as f32) / 40.0);
        let mut vertices = Vec::from_iter(places.map(|uv| Vertex {
            position: surface(uv).into(),
            uv: uv.into(),
            colour: [9; 4],
        }));
        let squares = (0..40 * 41).filter(|at| at % 41 < 40);
        let mut indices = Vec::from_iter(squares.flat_map(|at| [at, at + 1, at + 42, at, at + 42, at + 41]));
        let mut levels = Vec::new();
        append_levels(&mut vertices, &mut indices, &mut levels);
        let triangles = |[first, end]: [u32; 2]| {
            let triangles = indices[first as usize..end as usize].as_chunks().0.iter();
            triangles.map(|triangle| triangle.map(|index| vertices[index as usize])).collect()
        };
        levels.into_iter().map(|(error, ends)| (error, triangles(ends))).collect()
    }

    #[test]
    fn a_ball_stays_within_its_error_and_keeps_its_bulk() {
        let ball = |uv: Vec2| {
            let round = Vec2::from_angle(uv.x % 1.0 * TAU) * (uv.y * PI).sin().max(0.0);
            vec3(round.x, (uv.y * PI).cos(), round.y) * 10.0
        };
        let levels = levels(ball);
        assert!(levels.last().unwrap().1.len() < 50);
        for (error, triangles) in levels {
            let corners = triangles.iter().map(|triangle| triangle.map(|it| Vec3::from(it.position)));
            let volume: f32 = corners.clone().map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum();
            assert!(
                triangles.len() < 20 || (volume.abs() / (4000.0 * PI / 3.0) - 1.0).abs() < 0.15,
                "{volume} at {error}"
            );
            for point in corners.flat_map(|[a, b, c]| [a, (a + b + c) / 3.0]) {
                assert!((point.length() - 10.0).abs() < 4.0 * error + 0.05, "{point} at {error}");
            }
        }
    }

    #[test]
    fn a_flat_sheet_loses_its_triangles_but_not_its_outline_or_its_picture() {
        let levels = levels(|uv| uv.extend(0.0) * 100.0);
        let (error, triangles) = levels.last().unwrap();
        assert!(triangles.len() < 16 && *error < 1.0, "{} at {error}", triangles.len());
        for Vertex { position, uv, .. } in triangles.as_flattened() {
            assert!(
                vec2(position[0], position[1]).distance(Vec2::from(*uv) * 100.0) < 3.0,
                "{position:?} {uv:?}"
            );
        }
        let (min, max) =
            crate::camera::bounds_of(triangles.as_flattened().iter().map(|it| it.position.into()));
        assert!(min.length() < 1.0 && max.distance(vec3(100.0, 100.0, 0.0)) < 1.0, "{min} {max}");
    }

    #[test]
    fn a_model_of_no_size_or_of_no_numbers_has_no_copies() {
        for point in [Vec3::ZERO, Vec3::NAN, Vec3::INFINITY] {
            assert!(levels(|_| point).is_empty() && levels(|uv| point * uv.x).is_empty());
        }
    }
}
