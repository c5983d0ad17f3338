//! Brushes: convex solids with any number of sides, as other editors know them.
//!
//! Blocks are awkward to cut, since each has exactly eight corners. So whatever cuts, joins or imports solids
//! works on a [`Brush`], and ends with [`Brush::to_blocks`].

mod fault;
mod hull;
mod paint;
mod plane;
mod split;
#[cfg(test)]
mod tests;

use glam::{DVec3, Vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS};

pub use self::fault::{Fault, fault};
pub use self::paint::{Paint, Projection, UNDRAWN};
pub use self::plane::Plane;
use self::plane::{area, edges, mean, outline};

/// The most sides that a brush can be made with.
pub const MAX_SIDES: usize = 256;
/// A brush that reaches this far from the origin is taken to be endless.
const HORIZON: f64 = 1_048_576.0;
/// Points nearer than this are one, unless they are so far out that single precision is coarser.
const TOLERANCE: f64 = 0.001;
/// How many tolerances a corner may stray from a plane that was worked out from rounded corners.
const SLACK: f64 = 10.0;

/// How exactly a block could hold these points: a few steps of single precision.
fn tolerance_at(points: impl Iterator<Item = DVec3>) -> f64 {
    points.map(|point| point.length() * 4e-7).fold(TOLERANCE, f64::max)
}

/// Why there is no brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrushError {
    /// It has no volume.
    Empty,
    /// It is endless, or a side is missing.
    Open,
    /// It is not convex.
    Concave,
    /// It has more than [`MAX_SIDES`].
    TooManySides,
}

/// A flat face of a brush.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// Where it lies.
    pub plane: Plane,
    /// What it shows.
    pub paint: Paint,
    /// In the order of a block's faces: `(b - a) × (c - a)` points outward.
    pub corners: Vec<DVec3>,
}

impl Side {
    /// In square units.
    pub fn area(&self) -> f64 {
        area(&self.corners).length()
    }
}

/// A convex solid.
#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    sides: Vec<Side>,
}

impl Brush {
    /// What lies behind all of some planes.
    pub fn from_planes(planes: impl IntoIterator<Item = (Plane, Paint)>) -> Result<Self, BrushError> {
        let planes: Vec<_> = planes.into_iter().take(MAX_SIDES + 1).collect();
        if planes.len() > MAX_SIDES {
            return Err(BrushError::TooManySides);
        }
        let world = Block::cuboid([-HORIZON as f32; 3], [HORIZON as f32; 3], UNDRAWN);
        let side = |face: &[usize; 4]| {
            let corners = face.map(|corner| Vec3::from(world.vertices[corner]).as_dvec3()).to_vec();
            Side { plane: Plane::new(mean(&corners) / HORIZON, corners[0]), paint: Paint::UNDRAWN, corners }
        };
        let mut brush = Self { sides: FACE_CORNERS.iter().map(side).collect() };
        for (plane, paint) in planes {
            brush = brush.clip_within(plane, paint, TOLERANCE / 100.0).ok_or(BrushError::Empty)?;
        }
        let is_near = |corner: DVec3| corner.to_array().iter().all(|along| along.abs() < HORIZON - 1.0);
        if brush.corners().all(is_near) { Ok(brush) } else { Err(BrushError::Open) }
    }

    /// What the polygons of a mesh enclose. They may turn either way. Those in one plane become one side, with
    /// the paint of the largest.
    pub fn from_polygons(polygons: &[(Vec<DVec3>, Paint)]) -> Result<Self, BrushError> {
        let points: Vec<_> = polygons.iter().flat_map(|polygon| &polygon.0).copied().collect();
        if !points.iter().all(|point| point.length() < HORIZON) {
            return Err(BrushError::Open);
        }
        let (centre, tolerance) = (mean(&points), tolerance_at(points.iter().copied()));
        let holds = |plane: Plane, point: &DVec3| plane.height(*point).abs() <= SLACK * tolerance;
        let mut by_area: Vec<_> = polygons.iter().map(|polygon| (area(&polygon.0), polygon)).collect();
        by_area.sort_by(|one, other| other.0.length().total_cmp(&one.0.length()));
        let mut sides: Vec<Side> = Vec::new();
        for (area, (corners, paint)) in by_area {
            let Some(normal) = area.try_normalize() else { continue };
            let mut earlier = sides.iter_mut();
            if let Some(side) = earlier.find(|side| corners.iter().all(|corner| holds(side.plane, corner))) {
                side.corners.extend(corners);
            } else if !outline(corners, normal, SLACK * tolerance).is_empty() {
                let plane = Plane::new(normal, mean(corners));
                let plane = if plane.height(centre) > 0.0 { plane.flipped() } else { plane };
                if points.iter().any(|&point| plane.height(point) > SLACK * tolerance) {
                    return Err(BrushError::Concave);
                } else if sides.len() == MAX_SIDES {
                    return Err(BrushError::TooManySides);
                }
                sides.push(Side { plane, paint: *paint, corners: corners.clone() });
            }
        }
        for side in &mut sides {
            side.corners = outline(&side.corners, side.plane.normal, 2.0 * tolerance);
        }
        let is_shared = |(from, to): (DVec3, DVec3)| {
            sides.iter().filter(|side| holds(side.plane, &from) && holds(side.plane, &to)).count() >= 2
        };
        match sides.len() {
            0 | 1 => Err(BrushError::Empty),
            _ if !sides.iter().flat_map(|side| edges(&side.corners)).all(is_shared) => Err(BrushError::Open),
            2 | 3 => Err(BrushError::Empty),
            _ => Ok(Self { sides }),
        }
    }

    /// The solid that a block is drawn as.
    pub fn from_block(block: &Block) -> Result<Self, BrushError> {
        let triangles = FACE_CORNERS.iter().enumerate().flat_map(|(face, corners)| {
            let [a, b, c, d] = corners.map(|corner| Vec3::from(block.vertices[corner]).as_dvec3());
            let paint = Paint::of_face(block, face);
            [(vec![a, b, c], paint), (vec![a, c, d], paint)]
        });
        Self::from_polygons(&triangles.collect::<Vec<_>>())
    }

    /// Its faces.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    fn corners(&self) -> impl Iterator<Item = DVec3> {
        self.sides.iter().flat_map(|side| &side.corners).copied()
    }

    fn tolerance(&self) -> f64 {
        tolerance_at(self.corners())
    }

    /// Each corner, once.
    pub fn vertices(&self) -> Vec<DVec3> {
        let mut vertices = Vec::new();
        for corner in self.corners() {
            if !vertices.contains(&corner) {
                vertices.push(corner);
            }
        }
        vertices
    }

    /// The lowest and the highest corner of the upright box around it.
    pub fn bounds(&self) -> (DVec3, DVec3) {
        let nowhere = (DVec3::splat(f64::MAX), DVec3::splat(f64::MIN));
        self.corners().fold(nowhere, |(low, high), corner| (low.min(corner), high.max(corner)))
    }

    /// In cubic units.
    pub fn volume(&self) -> f64 {
        let apex = self.corners().next().unwrap_or_default();
        self.sides.iter().map(|side| -side.area() * side.plane.height(apex) / 3.0).sum()
    }

    /// Whether a point is inside or on it.
    pub fn contains(&self, point: DVec3) -> bool {
        self.sides.iter().all(|side| side.plane.height(point) <= 0.0)
    }

    /// The part behind a plane, if there is any. The new side gets `paint`.
    pub fn clip(&self, plane: Plane, paint: Paint) -> Option<Self> {
        self.clip_within(plane, paint, SLACK * self.tolerance())
    }

    fn clip_within(&self, plane: Plane, paint: Paint, tolerance: f64) -> Option<Self> {
        if !self.corners().any(|corner| plane.height(corner) < -tolerance) {
            return None;
        } else if self.corners().all(|corner| plane.height(corner) <= tolerance) {
            return Some(self.clone());
        }
        let (mut sides, mut rim) = (Vec::with_capacity(self.sides.len() + 1), Vec::new());
        for side in &self.sides {
            let corners = plane.clip(&side.corners, tolerance);
            let before = rim.len();
            rim.extend(corners.iter().filter(|&&corner| plane.height(corner) >= -tolerance));
            if rim.len() - before < corners.len() {
                sides.push(Side { corners, ..*side });
            }
        }
        let corners = outline(&rim, plane.normal, TOLERANCE / 1000.0);
        sides.extend((!corners.is_empty()).then_some(Side { plane, paint, corners }));
        (sides.len() >= 4).then_some(Self { sides })
    }

    /// What it has in common with another, if that has a volume.
    pub fn intersect(&self, other: &Self) -> Option<Self> {
        other.sides.iter().try_fold(self.clone(), |common, side| common.clip(side.plane, side.paint))
    }

    /// The pieces that are left without `cutter`, whose paints the new sides get.
    pub fn subtract(&self, cutter: &Self) -> Vec<Self> {
        let Some(Self { sides: mut cuts }) = self.intersect(cutter) else { return vec![self.clone()] };
        // Upright cuts first: a wall keeps its full height on both sides of an opening.
        cuts.sort_by_key(|side| (side.plane.normal.y.abs() * 1000.0).round() as i32);
        let (mut pieces, mut rest) = (Vec::new(), self.clone());
        for Side { plane, paint, .. } in cuts {
            // Seen from the other side, the picture would be its own mirror image.
            let mirrored = Projection { u: -paint.projection.u, ..paint.projection };
            pieces.extend(rest.clip(plane.flipped(), Paint { projection: mirrored, ..paint }));
            let Some(behind) = rest.clip(plane, paint) else { break };
            rest = behind;
        }
        pieces
    }

    /// Gives each side the paint that is chosen for it.
    pub fn painted(mut self, paint: impl Fn(&Side) -> Paint) -> Self {
        self.sides.iter_mut().for_each(|side| side.paint = paint(side));
        self
    }
}
