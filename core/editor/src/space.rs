//! Boxes, rays and the grid.

use glam::{Vec3, vec3};

/// How far from the origin anything can be put. Beyond it single precision is too coarse to play in.
pub(crate) const REACH: f32 = 100_000.0;
/// The thinnest that anything can be made.
pub(crate) const MIN_SIZE: f32 = 0.1;
pub(crate) const HUMAN_HEIGHT: f32 = 20.0;

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) min: Vec3,
    pub(crate) max: Vec3,
}

impl Bounds {
    pub(crate) fn between(one: Vec3, other: Vec3) -> Self {
        Self { min: one.min(other), max: one.max(other) }
    }

    pub(crate) fn of_corners(corners: &[Vec3; 8]) -> Self {
        corners.iter().fold(Self::between(corners[0], corners[0]), |bounds, &corner| bounds.with(corner))
    }

    pub(crate) fn around(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        Some(points.fold(Self::between(first, first), Self::with))
    }

    fn with(self, point: Vec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    pub(crate) fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub(crate) fn has_volume(self) -> bool {
        self.size().min_element() > 0.0
    }

    /// The part that both share, which has no volume if they are apart.
    pub(crate) fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Its corners, numbered as in a block file.
    pub(crate) fn corners(self) -> [Vec3; 8] {
        oxops_formats::bd1::Block::cuboid(self.min.into(), self.max.into(), 0).vertices.map(Vec3::from)
    }
}

/// All that lies between two heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slice {
    pub(crate) bottom: f32,
    pub(crate) top: f32,
}

impl Slice {
    pub(crate) const WHOLE: Self = Self { bottom: f32::NEG_INFINITY, top: f32::INFINITY };

    pub(crate) fn holds(self, point: Vec3) -> bool {
        (self.bottom..=self.top).contains(&point.y)
    }

    pub(crate) fn meets(self, bounds: Bounds) -> bool {
        bounds.max.y > self.bottom && bounds.min.y < self.top
    }

    /// The point at the nearest height within it.
    pub(crate) fn clamp(self, point: Vec3) -> Vec3 {
        point.with_y(point.y.max(self.bottom).min(self.top))
    }

    /// The distances along a ray at which it enters and leaves.
    pub(crate) fn span(self, ray: Ray) -> Option<[f32; 2]> {
        if ray.direction.y == 0.0 {
            return self.holds(ray.origin).then_some([0.0, f32::INFINITY]);
        }
        let [one, other] = [self.bottom, self.top].map(|height| (height - ray.origin.y) / ray.direction.y);
        Some([one.min(other).max(0.0), one.max(other)]).filter(|[enters, leaves]| enters <= leaves)
    }

    /// The part of a line that is within it.
    pub(crate) fn clip(self, [from, to]: [Vec3; 2]) -> Option<[Vec3; 2]> {
        let (direction, length) = (to - from).normalize_and_length();
        let ray = Ray { origin: from, direction };
        let [enters, leaves] = self.span(ray).filter(|span| span[0] <= length)?;
        Some([ray.at(enters), ray.at(leaves.min(length))])
    }
}

impl Default for Slice {
    fn default() -> Self {
        Self::WHOLE
    }
}

/// A half line. Its direction is of unit length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub(crate) origin: Vec3,
    pub(crate) direction: Vec3,
}

impl Ray {
    pub(crate) fn down_from(origin: Vec3) -> Self {
        Self { origin, direction: Vec3::NEG_Y }
    }

    pub(crate) fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Where it meets a plane, unless that is behind it or out of reach.
    pub(crate) fn on_plane(self, through: Vec3, normal: Vec3) -> Option<Vec3> {
        let distance = (through - self.origin).dot(normal) / self.direction.dot(normal);
        (0.0..REACH).contains(&distance).then(|| self.at(distance))
    }

    /// How far along a line, from `through` in the unit direction `along`, it passes nearest.
    pub(crate) fn along_line(self, through: Vec3, along: Vec3) -> Option<f32> {
        let facing = self.direction.reject_from_normalized(along);
        // Seen end on, a line gives the pointer no way to go.
        let met = self.on_plane(through, facing).filter(|_| facing.length() > 0.05)?;
        Some((met - through).dot(along))
    }

    /// Whether its whole line passes through the sphere around a box: a quick test that errs toward yes.
    pub(crate) fn passes_near(self, bounds: Bounds) -> bool {
        let aside = (bounds.centre() - self.origin).cross(self.direction);
        aside.length_squared() <= bounds.size().length_squared() / 4.0 + 1.0
    }

    /// The distance to a triangle whose corners run clockwise as the ray sees them.
    pub(crate) fn to_triangle(self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        let normal = (b - a).cross(c - a);
        let approach = self.direction.dot(normal);
        let distance = (a - self.origin).dot(normal) / approach;
        let point = self.at(distance);
        // Rounding must not open a crack between two triangles.
        let slack = -1e-4 * normal.length_squared();
        let is_inside = |(from, to): (Vec3, Vec3)| (to - from).cross(point - from).dot(normal) >= slack;
        (approach < 0.0 && distance >= 0.0 && [(a, b), (b, c), (c, a)].into_iter().all(is_inside))
            .then_some(distance)
    }
}

/// The steps to which the pointer snaps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) step: f32,
    pub(crate) snaps: bool,
}

impl Grid {
    pub(crate) const STEPS: [f32; 7] = [0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 40.0];

    pub(crate) fn snap(self, value: f32) -> f32 {
        // Adding zero turns -0 into 0.
        if self.snaps { (value / self.step).round() * self.step + 0.0 } else { value }
    }

    pub(crate) fn snap_point(self, point: Vec3) -> Vec3 {
        point.map(|value| self.snap(value))
    }

    /// Goes so many places along [`Self::STEPS`].
    pub(crate) fn coarsen(&mut self, places: isize) {
        let now = Self::STEPS.iter().position(|&step| step == self.step).unwrap_or_default();
        self.step = Self::STEPS[now.saturating_add_signed(places).min(Self::STEPS.len() - 1)];
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self { step: 10.0, snaps: true }
    }
}

/// The way that something with this yaw faces.
pub(crate) fn facing(yaw: f32) -> Vec3 {
    vec3(yaw.sin(), 0.0, yaw.cos())
}

/// The yaw of a direction.
pub(crate) fn yaw_of(direction: Vec3) -> f32 {
    direction.x.atan2(direction.z)
}

/// An angle rounded to the steps in which things are turned by hand.
pub(crate) fn snap_angle(radians: f32) -> f32 {
    const STEP_DEG: f32 = 15.0;
    ((radians.to_degrees() / STEP_DEG).round() * STEP_DEG).to_radians()
}
