//! Planes, and the convex polygons in them. A polygon's corners turn about its normal: `(b - a) × (c - a)`.

use glam::DVec3;

/// The boundary of a half-space. The inside is behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// Outward, and of unit length.
    pub normal: DVec3,
    /// From the origin, along the normal.
    pub distance: f64,
}

impl Plane {
    /// The plane through a point. `normal` must be of unit length.
    pub fn new(normal: DVec3, point: DVec3) -> Self {
        Self { normal, distance: normal.dot(point) }
    }

    /// The plane whose normal is along `(b - a) × (c - a)`, unless the points are in line.
    pub fn through([a, b, c]: [DVec3; 3]) -> Option<Self> {
        Some(Self::new((b - a).cross(c - a).try_normalize()?, a))
    }

    /// The other half-space.
    pub fn flipped(self) -> Self {
        Self { normal: -self.normal, distance: -self.distance }
    }

    /// How far a point is in front.
    pub fn height(self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.distance
    }

    /// The point of the plane that is reached from `point` along `way`.
    pub(super) fn along(self, point: DVec3, way: DVec3) -> DVec3 {
        point - way * (self.height(point) / self.normal.dot(way))
    }

    /// The part of a polygon that is behind. Two polygons that share an edge get the very same corner on it.
    pub(super) fn clip(self, corners: &[DVec3], tolerance: f64) -> Vec<DVec3> {
        let mut kept = Vec::with_capacity(corners.len() + 1);
        for (from, to) in edges(corners) {
            let (start, end) = (self.height(from), self.height(to));
            if start <= tolerance {
                kept.push(from);
            }
            if start < -tolerance && end > tolerance {
                kept.push(from.lerp(to, start / (start - end)));
            } else if end < -tolerance && start > tolerance {
                kept.push(to.lerp(from, end / (end - start)));
            }
        }
        kept
    }
}

pub(super) fn edges(corners: &[DVec3]) -> impl Iterator<Item = (DVec3, DVec3)> {
    (0..corners.len()).map(|at| (corners[at], corners[(at + 1) % corners.len()]))
}

pub(super) fn mean(points: &[DVec3]) -> DVec3 {
    points.iter().copied().sum::<DVec3>() / points.len() as f64
}

/// A polygon's normal times its area.
pub(super) fn area(corners: &[DVec3]) -> DVec3 {
    edges(corners).map(|(from, to)| (from - corners[0]).cross(to - corners[0])).sum::<DVec3>() / 2.0
}

/// The convex polygon around some points, seen along `normal`, without corners that stand out by less than
/// `tolerance`. It is empty if it would be no wider than that.
pub(super) fn outline(points: &[DVec3], normal: DVec3, tolerance: f64) -> Vec<DVec3> {
    // Askew, so that rounding does not decide the order of the points of an edge that runs along an axis.
    let askew = if normal.x.abs() < 0.6 { [1.0, 0.137, 0.291] } else { [0.137, 1.0, 0.291] };
    let across = normal.cross(askew.into());
    let turn = |a: DVec3, b: DVec3, c: DVec3| (b - a).cross(c - b).dot(normal);
    let mut sorted = points.to_vec();
    sorted.sort_by(|one, other| one.dot(across).total_cmp(&other.dot(across)));
    sorted.dedup();
    let mut ring: Vec<DVec3> = Vec::with_capacity(sorted.len() + 1);
    for _ in 0..2 {
        let start = ring.len();
        for &point in &sorted {
            while matches!(ring[start..], [.., a, b] if turn(a, b, point) <= 0.0) {
                ring.pop();
            }
            ring.push(point);
        }
        ring.pop();
        sorted.reverse();
    }
    while ring.len() >= 3 {
        let bulge = |at: usize| {
            let [a, b, c] = [at + ring.len() - 1, at, at + 1].map(|at| ring[at % ring.len()]);
            (at, turn(a, b, c) / (c - a).cross(normal).length().max(f64::MIN_POSITIVE))
        };
        match (0..ring.len()).map(bulge).min_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((flattest, height)) if height < tolerance => ring.remove(flattest),
            _ => return ring,
        };
    }
    Vec::new()
}
