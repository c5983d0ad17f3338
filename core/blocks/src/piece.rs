//! Blocks while a map is being built, and the ways to reshape and dress them.

use std::ops::Range;

use glam::{Mat3, Vec3, vec3};

use crate::{Side, Surface};

pub const TOP: usize = 0;
pub const BOTTOM: usize = 1;
/// The two narrow sides.
pub const ENDS: [usize; 2] = [3, 5];

/// Each face's corners: top left, top right, bottom right, bottom left, seen from outside.
const FACES: [[usize; 4]; 6] =
    [[3, 2, 1, 0], [4, 5, 6, 7], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7]];

/// One block, with corners and faces in the block file's order. A face without a surface is not drawn.
#[derive(Debug, Clone)]
pub struct Piece {
    pub corners: [Vec3; 8],
    pub faces: [Option<Surface>; 6],
}

impl Piece {
    /// A box whose top is the right way up for someone looking `ahead`. `area` is its west, south, east and
    /// north edge.
    pub fn new(area: [i32; 4], heights: Range<i32>, ahead: Side, surface: Option<Surface>) -> Self {
        let [west, south, east, north] = area.map(|edge| edge as f32);
        let mut ring = [(west, south), (east, south), (east, north), (west, north)];
        ring.rotate_right(ahead as usize);
        let corners = std::array::from_fn(|index| {
            let (x, z) = ring[index % 4];
            vec3(x, if index < 4 { heights.end } else { heights.start } as f32, z)
        });
        let mut faces = [surface; 6];
        faces[BOTTOM] = surface.filter(|_| heights.start > 0);
        Self { corners, faces }
    }

    pub fn face(&self, face: usize) -> [Vec3; 4] {
        FACES[face].map(|corner| self.corners[corner])
    }

    /// Outward, and zero for a face with no area.
    pub fn normal(&self, face: usize) -> Vec3 {
        let [a, b, c, d] = self.face(face);
        (c - a).cross(d - b).normalize_or_zero()
    }

    /// The lowest and the highest corner of the box around it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.corners.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), &p| (low.min(p), high.max(p)))
    }

    /// Whether it is drawn and has three dimensions, unlike a sign or a road.
    pub fn has_bulk(&self) -> bool {
        let [a, b, _, d] = self.face(BOTTOM);
        (b - a).cross(d - a).dot(self.corners[0] - a) != 0.0 && self.faces.iter().any(Option::is_some)
    }
}

/// The pieces that were just added to a map.
pub struct Pieces<'map>(pub &'map mut [Piece]);

impl Pieces<'_> {
    fn each(self, change: impl FnMut(&mut Piece)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }

    pub fn top(self, surface: impl Into<Surface>) -> Self {
        let surface = Some(surface.into());
        self.each(|piece| piece.faces[TOP] = surface)
    }

    pub fn underside(self, surface: impl Into<Surface>) -> Self {
        let surface = Some(surface.into());
        self.each(|piece| piece.faces[BOTTOM] = surface)
    }

    /// Dresses the two narrow sides.
    pub fn ends(self, surface: impl Into<Surface>) -> Self {
        let surface = Some(surface.into());
        self.each(|piece| ENDS.into_iter().for_each(|face| piece.faces[face] = surface))
    }

    /// Dresses the faces that look one way.
    pub fn side(self, side: Side, surface: impl Into<Surface>) -> Self {
        let surface = Some(surface.into());
        self.each(|piece| {
            if let Some(face) = (0..6).find(|&face| piece.normal(face).dot(side.normal()) > 0.9) {
                piece.faces[face] = surface;
            }
        })
    }

    /// Scales the top. At 0 it makes a pyramid, which is not solid.
    pub fn taper(self, scale: f32) -> Self {
        self.each(|piece| {
            let middle = piece.corners[0].midpoint(piece.corners[2]);
            piece.corners[..4].iter_mut().for_each(|corner| *corner = middle + (*corner - middle) * scale);
            piece.faces[TOP] = piece.faces[TOP].filter(|_| scale > 0.0);
        })
    }

    /// Slides the top east and north.
    pub fn lean(self, east: i32, north: i32) -> Self {
        let shift = vec3(east as f32, 0.0, north as f32);
        self.each(|piece| piece.corners[..4].iter_mut().for_each(|corner| *corner += shift))
    }

    /// Narrows the top to a ridge along the longer side, just wide enough to stay solid.
    pub fn ridge(self) -> Self {
        self.each(|piece| {
            let pinch = (piece.corners[3] - piece.corners[0]) * 0.495;
            (0..4).for_each(|corner| piece.corners[corner] += if corner < 2 { pinch } else { -pinch });
        })
    }

    /// Turns them together about their middle, clockwise on the plan.
    pub fn turn(self, degrees: i32) -> Self {
        let bounds = self.0.iter().map(Piece::bounds).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let middle = bounds.map_or(Vec3::ZERO, |(low, high)| low.midpoint(high).with_y(0.0));
        let rotation = Mat3::from_rotation_y((degrees as f32).to_radians());
        self.each(|piece| piece.corners = piece.corners.map(|corner| middle + rotation * (corner - middle)))
    }
}
