//! What a side of a brush shows.

use glam::{DVec3, Vec2, Vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS};

use super::plane::area;

/// The texture of a face that is solid but never drawn.
pub const UNDRAWN: i32 = -1;

/// Texture coordinates as an affine function of position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// How fast U grows along each axis.
    pub u: DVec3,
    /// How fast V does.
    pub v: DVec3,
    /// U and V at the origin.
    pub offset: [f64; 2],
}

impl Projection {
    const NONE: Self = Self { u: DVec3::ZERO, v: DVec3::ZERO, offset: [0.0; 2] };

    /// An upright picture that repeats from the origin every `size` units, on a face with this unit normal.
    pub fn tiled(normal: DVec3, size: f64) -> Self {
        let level = normal.cross(DVec3::Y).try_normalize().filter(|_| normal.y.abs() <= 0.99);
        let right = level.unwrap_or(DVec3::X);
        Self { u: right / size, v: normal.cross(right) / size, offset: [0.0; 2] }
    }

    /// The one that gives these points of a plane their coordinates, unless they are all in line. Where no
    /// projection suits them all, three that are far apart decide.
    pub fn fit(corners: &[(DVec3, Vec2)]) -> Option<Self> {
        let &(origin, start) = corners.first()?;
        let furthest = |measure: &dyn Fn(DVec3) -> f64| {
            let arms = corners.iter().map(|&(point, uv)| (point - origin, uv));
            arms.max_by(|one, other| measure(one.0).total_cmp(&measure(other.0)))
        };
        let (one, at_one) = furthest(&DVec3::length)?;
        let (other, at_other) = furthest(&|arm| arm.cross(one).length())?;
        let normal = one.cross(other);
        let duals = [other.cross(normal), normal.cross(one)].map(|dual| dual / normal.dot(normal));
        let [u, v] = [0, 1].map(|axis| {
            let rise = |uv: Vec2| f64::from(uv[axis]) - f64::from(start[axis]);
            duals[0] * rise(at_one) + duals[1] * rise(at_other)
        });
        let offset = [f64::from(start.x) - u.dot(origin), f64::from(start.y) - v.dot(origin)];
        (u.is_finite() && v.is_finite()).then_some(Self { u, v, offset })
    }

    /// The coordinates of a point.
    pub fn uv(&self, point: DVec3) -> Vec2 {
        Vec2::new((self.u.dot(point) + self.offset[0]) as f32, (self.v.dot(point) + self.offset[1]) as f32)
    }
}

/// A texture, and how it lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// A slot of the map, or [`UNDRAWN`].
    pub texture: i32,
    /// Its coordinates.
    pub projection: Projection,
}

impl Paint {
    /// No texture.
    pub const UNDRAWN: Self = Self { texture: UNDRAWN, projection: Projection::NONE };

    /// What a face of a block shows.
    pub fn of_face(block: &Block, face: usize) -> Self {
        let corners =
            block.corners(face).map(|corner| (Vec3::from(corner.position).as_dvec3(), corner.uv.into()));
        let projection = Projection::fit(&corners).unwrap_or(Projection::NONE);
        Self { texture: block.faces[face].texture, projection }
    }

    /// What the face of a block shows that looks most nearly along `normal`, if any does.
    pub fn facing(block: &Block, normal: DVec3) -> Self {
        let likeness = |face: usize| {
            let corners = FACE_CORNERS[face].map(|corner| Vec3::from(block.vertices[corner]).as_dvec3());
            area(&corners).normalize_or_zero().dot(normal)
        };
        let face = (0..FACE_CORNERS.len()).max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)));
        face.filter(|&face| likeness(face) > 0.1).map_or(Self::UNDRAWN, |face| Self::of_face(block, face))
    }

    /// Makes a face of a block show it.
    pub fn apply(&self, block: &mut Block, face: usize) {
        let corners = block.corners(face);
        block.faces[face].texture = self.texture;
        block.faces[face].uvs = [2, 3, 0, 1]
            .map(|corner| self.projection.uv(Vec3::from(corners[corner].position).as_dvec3()).into());
    }
}
