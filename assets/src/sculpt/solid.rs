//! Surfaces in space, before they have a place in a picture.

use std::iter::Sum;
use std::ops::Add;

use glam::{Quat, Vec3, vec3};

/// How the points of a [`Patch`] are joined.
#[derive(Debug, Clone, Copy)]
pub(super) enum Layout {
    /// Closed rings of `sides` points, each joined to the next by quadrilaterals.
    Rings { sides: usize },
    /// One flat outline.
    Flat,
}

/// A surface that takes one rectangle of a picture.
#[derive(Debug, Clone)]
pub(super) struct Patch {
    pub(super) points: Vec<Vec3>,
    pub(super) layout: Layout,
    /// Whether the points as listed make faces that look inward, and so must be reversed.
    pub(super) reversed: bool,
    /// From 0 for crisp facets to 1 for a rounded look.
    pub(super) softness: f32,
    /// Texels per unit of length, relative to the other patches of the picture.
    pub(super) detail: f32,
}

impl Patch {
    pub(super) fn new(points: Vec<Vec3>, layout: Layout) -> Self {
        Self { points, layout, reversed: false, softness: 0.0, detail: 1.0 }
    }

    /// The same patch, with its faces looking the way that `agrees` is positive for.
    pub(super) fn facing(self, agrees: f32) -> Self {
        Self { reversed: agrees < 0.0, ..self }
    }

    /// Makes a normal of the points as listed into the outward one.
    pub(super) fn outward(&self, normal: Vec3) -> Vec3 {
        if self.reversed { -normal } else { normal }.normalize_or_zero()
    }
}

/// The corners of one quadrilateral of [`Layout::Rings`], in order round it. `side` wraps.
pub(super) fn quad(points: &[Vec3], sides: usize, side: usize, band: usize) -> [Vec3; 4] {
    [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(ds, db)| points[(band + db) * sides + (side + ds) % sides])
}

/// The normal of an outline seen clockwise, twice as long as its area.
pub(super) fn area_normal(outline: &[Vec3]) -> Vec3 {
    outline.windows(2).map(|edge| (edge[0] - outline[0]).cross(edge[1] - outline[0])).sum()
}

/// Some surfaces that are painted as one thing. Solids join with `+`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Solid {
    pub(super) patches: Vec<Patch>,
}

impl Solid {
    /// A skin over rings with equal numbers of points. An end is closed by a ring of coinciding points.
    pub(crate) fn loft(rings: Vec<Vec<Vec3>>) -> Self {
        let (sides, bands) = (rings[0].len(), rings.len() - 1);
        let points = rings.concat();
        let middle = points.iter().sum::<Vec3>() / points.len() as f32;
        let quads = (0..sides * bands).map(|n| quad(&points, sides, n % sides, n / sides));
        let volume = quads.map(|corners| area_normal(&corners).dot(corners[0] - middle)).sum();
        Self { patches: vec![Patch::new(points, Layout::Rings { sides }).facing(volume)] }
    }

    /// A [`loft`](Self::loft) with both ends drawn shut at their middles.
    pub(crate) fn closed_loft(mut rings: Vec<Vec<Vec3>>) -> Self {
        let shut = |ring: &Vec<Vec3>| vec![ring.iter().sum::<Vec3>() / ring.len() as f32; ring.len()];
        rings.insert(0, shut(&rings[0]));
        rings.push(shut(&rings[rings.len() - 1]));
        Self::loft(rings)
    }

    fn each(mut self, change: impl FnMut(&mut Patch)) -> Self {
        self.patches.iter_mut().for_each(change);
        self
    }

    /// Moves every point. The change must not turn the solid inside out.
    pub(crate) fn warped(self, change: impl Fn(Vec3) -> Vec3) -> Self {
        self.each(|patch| patch.points.iter_mut().for_each(|point| *point = change(*point)))
    }

    pub(crate) fn moved(self, x: f32, y: f32, z: f32) -> Self {
        self.warped(|point| point + vec3(x, y, z))
    }

    pub(crate) fn scaled(self, x: f32, y: f32, z: f32) -> Self {
        self.warped(|point| point * vec3(x, y, z))
    }

    /// Turned about the origin. About X a positive angle lowers the front; about Y it turns it right.
    pub(crate) fn turned(self, axis: Vec3, degrees: f32) -> Self {
        let turn = Quat::from_axis_angle(axis, degrees.to_radians());
        self.warped(|point| turn * point)
    }

    /// With left and right exchanged.
    pub(crate) fn mirrored(self) -> Self {
        self.scaled(-1.0, 1.0, 1.0).inside_out()
    }

    /// Together with its mirror image.
    pub(crate) fn paired(self) -> Self {
        self.clone() + self.mirrored()
    }

    /// Visible from within instead of from without.
    pub(crate) fn inside_out(self) -> Self {
        self.each(|patch| patch.reversed = !patch.reversed)
    }

    /// Shaded partly as if it were rounded: for cloth and flesh.
    pub(crate) fn soft(self, softness: f32) -> Self {
        self.each(|patch| patch.softness = softness)
    }

    /// Given more of the picture than its size alone would earn, or less.
    pub(crate) fn detail(self, detail: f32) -> Self {
        self.each(|patch| patch.detail = detail)
    }
}

impl Add for Solid {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.patches.extend(other.patches);
        self
    }
}

impl Sum for Solid {
    fn sum<I: Iterator<Item = Self>>(solids: I) -> Self {
        solids.fold(Self::default(), Add::add)
    }
}
