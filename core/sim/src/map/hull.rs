//! What most questions need of a block, in one cache line.
//!
//! A large map is limited by memory, not by arithmetic, and most blocks are upright boxes. The planes of such
//! a box have normals of exactly 0 and ±1, so their equations shrink to a subtraction each and give the very
//! same numbers. Only other shapes, and rays that graze an edge, are passed on to the [`Block`].

use glam::{Vec3, Vec3A};
use oxops_formats::bd1::FACE_CORNERS;

use super::{Block, Bounds, Ray};

/// Beyond this, differences of coordinates could overflow.
const MAX_COORDINATE: f32 = 1e9;
/// More than corners grow by.
const EDGE_MARGIN: f32 = 0.05;

/// The number of a face. Its spare values let a [`Hull`] tell that it has no [`Cuboid`] at no cost in size.
#[derive(Clone, Copy, Debug)]
enum Face {
    F0,
    F1,
    F2,
    F3,
    F4,
    F5,
}

/// A block whose faces are square to the axes.
#[derive(Clone, Copy, Debug)]
struct Cuboid {
    /// Where its planes cross the axes.
    low: Vec3,
    high: Vec3,
    /// For each axis, the face on the low side and that on the high side.
    faces: [[Face; 2]; 3],
}

impl Cuboid {
    fn of(block: &Block) -> Option<Self> {
        if !block.is_solid() || !is_a_box(block.corners()) {
            return None;
        }
        let mut cuboid = Self { low: Vec3::NAN, high: Vec3::NAN, faces: [[Face::F0; 2]; 3] };
        for face in [Face::F0, Face::F1, Face::F2, Face::F3, Face::F4, Face::F5] {
            let normal = block.normal(face as u8);
            let axis = Vec3::AXES.iter().position(|&axis| axis == normal.abs())?;
            let is_high = normal[axis] > 0.0;
            cuboid.faces[axis][usize::from(is_high)] = face;
            (if is_high { &mut cuboid.high } else { &mut cuboid.low })[axis] = block.anchor(face as u8)[axis];
        }
        let is_near = |corner: Vec3| corner.abs().cmplt(Vec3::splat(MAX_COORDINATE)).all();
        (is_near(cuboid.low) && is_near(cuboid.high)).then_some(cuboid)
    }

    /// Whether a point of a plane across an axis is so far from the edges that rounding cannot matter.
    #[inline]
    fn is_clear_of_edges(&self, axis: usize, point: Vec3A) -> bool {
        let (low, high) = (Vec3A::from(self.low), Vec3A::from(self.high));
        (point - low).min(high - point).cmpgt(Vec3A::splat(self.edge_margin())).bitmask() | 1 << axis == 0b111
    }

    #[inline]
    fn edge_margin(&self) -> f32 {
        EDGE_MARGIN
            + Vec3A::from(self.low).abs().max(Vec3A::from(self.high).abs()).max_element() * Ray::ROUNDING
    }
}

/// Whether every edge runs along one axis. With eight different corners, that makes a box.
fn is_a_box(corners: &[Vec3; 8]) -> bool {
    let is_square = |from: usize, to: usize| corners[from].cmpne(corners[to]).bitmask().count_ones() == 1;
    let (low, high) =
        (corners.iter().fold(Vec3::MAX, |a, &b| a.min(b)), corners.iter().fold(Vec3::MIN, |a, &b| a.max(b)));
    corners.iter().all(|corner| (corner.cmpeq(low) | corner.cmpeq(high)).all())
        && FACE_CORNERS.iter().all(|face| (0..4).all(|edge| is_square(face[edge], face[(edge + 1) % 4])))
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Hull {
    pub(super) bounds: Bounds,
    cuboid: Option<Cuboid>,
}

const _: () = assert!(size_of::<Hull>() == 64);

impl Hull {
    pub(crate) fn new(block: &Block) -> Self {
        Self { bounds: block.bounds, cuboid: Cuboid::of(block) }
    }

    /// The hull of its block once that is placed. It stays a cuboid only if that was by a mere `translation`.
    pub(super) fn placed(&self, block: &Block, translation: Option<Vec3>) -> Self {
        let moved = |(old, by): (Cuboid, Vec3)| Cuboid { low: old.low + by, high: old.high + by, ..old };
        Self { bounds: block.bounds, cuboid: self.cuboid.zip(translation).map(moved) }
    }
}

/// A solid block. It answers as the [`Block`] does, but sooner.
#[derive(Clone, Copy)]
pub(crate) struct Solid<'a> {
    pub(super) hull: &'a Hull,
    pub(super) block: &'a Block,
}

impl Solid<'_> {
    #[inline]
    pub(crate) fn bounds(&self) -> &Bounds {
        &self.hull.bounds
    }

    #[inline]
    pub(crate) fn normal(self, face: u8) -> Vec3 {
        self.block.normal(face)
    }

    /// Whether a face is known to be level, without a look at its normal.
    #[inline]
    pub(crate) fn is_lid(self, face: u8) -> bool {
        self.hull.cuboid.as_ref().is_some_and(|cuboid| cuboid.faces[1][1] as u8 == face)
    }

    /// If a face is known to be level, the part of it that is clear of its edges.
    #[inline]
    pub(super) fn lid(self, face: u8) -> Option<Bounds> {
        let cuboid = self.hull.cuboid.as_ref().filter(|_| self.is_lid(face))?;
        let margin = Vec3::new(1.0, 0.0, 1.0) * cuboid.edge_margin();
        Some(Bounds::new(cuboid.low.with_y(cuboid.high.y) + margin, cuboid.high - margin))
    }

    #[inline]
    pub(crate) fn contains(self, point: Vec3) -> bool {
        let wide = Vec3A::from(point);
        self.bounds().contains(wide)
            && match &self.hull.cuboid {
                Some(cuboid) => (wide.cmpgt(cuboid.low.into()) & wide.cmplt(cuboid.high.into())).all(),
                None => self.block.is_behind_every_face(point),
            }
    }

    /// The nearest face that a ray meets from the front, and the distance to it.
    #[inline]
    pub(crate) fn cast(self, ray: &Ray) -> Option<(u8, f32)> {
        if self.bounds().touches(&ray.bounds) { self.cast_at_faces(ray) } else { None }
    }

    pub(super) fn cast_at_faces(self, ray: &Ray) -> Option<(u8, f32)> {
        let Some(cuboid) = &self.hull.cuboid else { return self.block.cast_at_faces(ray) };
        let (origin, direction) = (Vec3A::from(ray.origin), Vec3A::from(ray.direction));
        let from_above = direction.cmplt(Vec3A::ZERO);
        let heights =
            Vec3A::select(from_above, origin - Vec3A::from(cuboid.high), Vec3A::from(cuboid.low) - origin);
        let distances = (1.0 / direction.abs()) * heights;
        let mut axes = (heights.cmpge(Vec3A::ZERO) & distances.cmple(Vec3A::splat(ray.length))).bitmask();
        let mut hit = None;
        while axes != 0 {
            let axis = axes.trailing_zeros() as usize;
            axes &= axes - 1;
            let point = origin + direction * distances[axis];
            if !self.bounds().contains(point) {
                continue;
            }
            if !cuboid.is_clear_of_edges(axis, point) {
                return self.block.cast_at_faces(ray);
            }
            // A ray cannot enter well within two faces, so this happens once at most.
            hit = Some((cuboid.faces[axis][usize::from(from_above.test(axis))] as u8, distances[axis]));
        }
        hit
    }
}
