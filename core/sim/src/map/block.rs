//! One block, prepared for collision.

use glam::{Vec3, Vec3A, Vec4};
use oxops_formats::bd1::FACE_CORNERS as FACES;

use super::{Bounds, Ray};
use crate::groups::Placement;
use crate::math::{flat_length, length};

/// How far corners grow from the centre, and the bounds again beyond those.
const MARGIN: f32 = 0.01;

/// Four faces side by side, one in each lane. A face with no area, like an unused lane, has a normal
/// that is not a number, so that every comparison with it fails.
#[derive(Clone, Copy, Debug)]
struct Planes {
    normal: [Vec4; 3],
    anchor: [Vec4; 3],
}

impl Planes {
    fn new(normals: &[Vec3], anchors: &[Vec3]) -> Self {
        let lanes = |vectors: &[Vec3]| {
            [0, 1, 2]
                .map(|axis| [0, 1, 2, 3].map(|lane| vectors.get(lane).map_or(f32::NAN, |v| v[axis])).into())
        };
        Self { normal: lanes(normals), anchor: lanes(anchors) }
    }

    #[inline]
    fn of_faces(normals: &[Vec3; 6], anchors: &[Vec3; 6]) -> [Self; 2] {
        [Self::new(&normals[..4], &anchors[..4]), Self::new(&normals[4..], &anchors[4..])]
    }

    /// How far a point is in front of each face.
    #[inline]
    fn heights(&self, point: Vec3) -> Vec4 {
        let ([nx, ny, nz], [ax, ay, az]) = (self.normal, self.anchor);
        nx * (point.x - ax) + ny * (point.y - ay) + nz * (point.z - az)
    }

    /// How fast a direction leaves each face.
    #[inline]
    fn slopes(&self, direction: Vec3) -> Vec4 {
        let [nx, ny, nz] = self.normal;
        nx * direction.x + ny * direction.y + nz * direction.z
    }
}

/// A six-sided piece of the map.
#[derive(Clone, Debug)]
pub struct Block {
    pub(crate) bounds: Bounds,
    /// Where the grid lists it: its bounds, and more if it moves.
    pub(super) room: Bounds,
    planes: [Planes; 2],
    normals: [Vec3; 6],
    grown: [Vec3; 8],
    corners: [Vec3; 8],
    solid: bool,
}

impl Block {
    /// Prepares a block from its corners as a block file numbers them.
    pub fn new(corners: [Vec3; 8]) -> Self {
        let normals = FACES.map(|face| normal(face.map(|corner| corners[corner])));
        let centre = mean(&corners);
        let grown = corners.map(|corner| grow(corner, centre));
        let anchors = FACES.map(|face| mean(&face.map(|corner| grown[corner])));
        let (bounds, planes) = (bounds_of(&grown.map(Vec3A::from)), Planes::of_faces(&normals, &anchors));
        let mut block = Self { bounds, room: bounds, planes, normals, grown, corners, solid: false };
        // Quirk: one shared corner is enough to make a board, so everything passes through a wedge.
        let shares_a_corner = (1..8).any(|corner| grown[..corner].contains(&grown[corner]));
        let is_finite = grown.iter().all(|corner| corner.is_finite());
        block.solid = is_finite && !shares_a_corner && block.is_behind_every_face(mean(&grown));
        block
    }

    /// Makes it what a placement makes of `rest`. Its [corners](Self::corners) stay.
    pub(super) fn place(&mut self, rest: &Self, placement: &Placement) {
        if let Some(by) = placement.translation() {
            self.grown.iter_mut().zip(&rest.grown).for_each(|(corner, &rest)| *corner = rest + by);
            self.bounds =
                Bounds { min: rest.bounds.min + Vec3A::from(by), max: rest.bounds.max + Vec3A::from(by) };
            (self.normals, self.planes) = (rest.normals, rest.planes);
            for Planes { anchor: [x, y, z], .. } in &mut self.planes {
                (*x, *y, *z) = (*x + by.x, *y + by.y, *z + by.z);
            }
        } else {
            let grown = placement.apply_to_all(&rest.grown);
            self.grown.iter_mut().zip(&grown).for_each(|(corner, &placed)| *corner = placed.into());
            self.bounds = bounds_of(&grown);
            for (planes, rest) in self.planes.iter_mut().zip(&rest.planes) {
                planes.normal = placement.turn_lanes(rest.normal);
                planes.anchor = placement.apply_to_lanes(rest.anchor);
            }
            for (face, normal) in self.normals.iter_mut().enumerate() {
                let [x, y, z] = &self.planes[face / 4].normal;
                *normal = Vec3::new(x[face % 4], y[face % 4], z[face % 4]);
            }
        }
    }

    /// Where its corners are now, to within a hundredth of a unit.
    pub fn placed_corners(&self) -> &[Vec3; 8] {
        &self.grown
    }

    /// The corners that it was made from, even if its group has moved it since.
    pub fn corners(&self) -> &[Vec3; 8] {
        &self.corners
    }

    /// False for a board: a block that is flat, inside out or has merged corners, and stops nothing.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// The outward unit normal of face 0 to 5. It is not finite for a face with no area, which no ray hits.
    #[inline]
    pub fn normal(&self, face: u8) -> Vec3 {
        self.normals[usize::from(face)]
    }

    /// The point through which a face's plane passes.
    pub(super) fn anchor(&self, face: u8) -> Vec3 {
        let face = usize::from(face);
        self.planes[face / 4].anchor.map(|lanes| lanes[face % 4]).into()
    }

    /// How far a point is in front of a face.
    pub(crate) fn height_over(&self, face: u8, point: Vec3) -> f32 {
        self.planes[usize::from(face / 4)].heights(point)[usize::from(face % 4)]
    }

    /// One face's lane of the vector arithmetic.
    #[cfg(test)]
    pub(super) fn height_and_slope(&self, face: u8, point: Vec3, direction: Vec3) -> [f32; 2] {
        let planes = &self.planes[usize::from(face / 4)];
        [planes.heights(point), planes.slopes(direction)].map(|lanes| lanes[usize::from(face % 4)])
    }

    /// Whether a point is inside.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        self.bounds.contains(point.into()) && self.solid && self.is_behind_every_face(point)
    }

    #[inline]
    pub(super) fn is_behind_every_face(&self, point: Vec3) -> bool {
        let [first, second] = &self.planes;
        !(first.heights(point).cmpge(Vec4::ZERO) | second.heights(point).cmpge(Vec4::ZERO)).any()
    }

    /// The nearest face that a ray meets from the front, and the distance to it.
    pub(super) fn cast_at_faces(&self, ray: &Ray) -> Option<(u8, f32)> {
        let mut nearest: Option<(u8, f32)> = None;
        for (planes, first_face) in self.planes.iter().zip([0, 4]) {
            let (heights, slopes) = (planes.heights(ray.origin), planes.slopes(ray.direction));
            let facing = heights.cmpge(Vec4::ZERO) & slopes.cmplt(Vec4::ZERO);
            if !facing.any() {
                continue;
            }
            let distances = (1.0 / -slopes) * heights;
            let mut lanes = (facing & distances.cmple(Vec4::splat(ray.length))).bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                let (face, distance) = (first_face + lane, distances[lane]);
                let is_nearer = nearest.is_none_or(|(_, best)| distance < best);
                if is_nearer && self.is_on_face(face, ray.origin + ray.direction * distance) {
                    nearest = Some((face as u8, distance));
                }
            }
        }
        nearest
    }

    /// Whether a point of a face's plane lies within the bounds and on the inner side of all four edges.
    fn is_on_face(&self, face: usize, point: Vec3) -> bool {
        let corners = &FACES[face];
        self.bounds.contains(point.into())
            && (0..4).all(|edge| {
                let (from, to) = (self.grown[corners[edge]], self.grown[corners[(edge + 1) % 4]]);
                self.normals[face].dot((to - from).cross(point - from)) >= 0.0
            })
    }
}

#[inline]
fn bounds_of(grown: &[Vec3A; 8]) -> Bounds {
    let min = grown.iter().copied().fold(Vec3A::INFINITY, Vec3A::min) - MARGIN;
    let max = grown.iter().copied().fold(Vec3A::NEG_INFINITY, Vec3A::max) + MARGIN;
    Bounds { min, max }
}

fn mean(points: &[Vec3]) -> Vec3 {
    points.iter().fold(Vec3::ZERO, |sum, &point| sum + point) / points.len() as f32
}

/// The normal of the larger of a face's two triangles.
fn normal([c0, c1, c2, c3]: [Vec3; 4]) -> Vec3 {
    let (a, b) = ((c3 - c2).cross(c0 - c2), (c1 - c0).cross(c2 - c0));
    let larger = if length(a) > length(b) { a } else { b };
    larger / length(larger)
}

/// Moves a corner away from the centre. Going through angles gives the rounding of OpenXOPS, on which
/// it depends whether someone standing on a wide floor is inside it.
fn grow(corner: Vec3, centre: Vec3) -> Vec3 {
    let offset = corner - centre;
    let (sin_a, cos_a) = libm::sincosf(libm::atan2f(offset.z, offset.x));
    let (sin_e, cos_e) = libm::sincosf(libm::atan2f(offset.y, flat_length(offset)));
    let reach = length(offset) + MARGIN;
    centre + Vec3::new(cos_a * cos_e * reach, sin_e * reach, sin_a * cos_e * reach)
}
