//! The convex hull.

use std::collections::BTreeSet;

use glam::DVec3;

use super::plane::mean;
use super::{Brush, BrushError, MAX_SIDES, Paint, Plane, SLACK, Side, UNDRAWN, tolerance_at};

impl Brush {
    /// The smallest brush that holds some points. `paint` dresses each of its planes.
    pub fn around(points: &[DVec3], paint: impl Fn(Plane) -> Paint) -> Result<Self, BrushError> {
        let (mut points, centre) = (points.to_vec(), mean(points));
        let tolerance = tolerance_at(points.iter().copied());
        // The outermost first, so that few are added only to be buried.
        points.sort_by(|one, other| other.distance(centre).total_cmp(&one.distance(centre)));
        let face = |corners: [usize; 3]| Some((corners, Plane::through(corners.map(|at| points[at]))?));
        let furthest = |measure: &dyn Fn(DVec3) -> f64| {
            let best = (0..points.len()).max_by(|&a, &b| measure(points[a]).total_cmp(&measure(points[b])));
            best.filter(|&at| measure(points[at]) > SLACK * tolerance).ok_or(BrushError::Empty)
        };
        let b = furthest(&|point| point.distance(points[0]))?;
        let c = furthest(&|point| (point - points[0]).cross(points[b] - points[0]).length())?;
        let (_, base) = face([0, b, c]).ok_or(BrushError::Empty)?;
        let d = furthest(&|point| base.height(point).abs())?;
        let (b, c) = if base.height(points[d]) > 0.0 { (c, b) } else { (b, c) };
        let mut faces: Vec<_> =
            [[0, b, c], [b, 0, d], [c, b, d], [0, c, d]].into_iter().filter_map(face).collect();
        for (new, &point) in points.iter().enumerate() {
            if faces.iter().all(|(_, plane)| plane.height(point) <= 2.0 * tolerance) {
                continue;
            }
            let seen = faces.extract_if(.., |(_, plane)| plane.height(point) > 1e-9);
            let edges: BTreeSet<_> = seen.flat_map(|([a, b, c], _)| [(a, b), (b, c), (c, a)]).collect();
            let horizon = edges.iter().filter(|&&(from, to)| !edges.contains(&(to, from)));
            faces.extend(horizon.filter_map(|&(from, to)| face([from, to, new])));
            if faces.len() > 8 * MAX_SIDES {
                return Err(BrushError::TooManySides);
            }
        }
        let triangle =
            |&(corners, _): &([usize; 3], Plane)| (corners.map(|at| points[at]).to_vec(), Paint::UNDRAWN);
        Ok(Self::from_polygons(&faces.iter().map(triangle).collect::<Vec<_>>())?
            .painted(|side| paint(side.plane)))
    }

    /// The smallest brush that holds them all. Each side shows what the most similar one that was drawn did.
    pub fn merge(brushes: &[Self]) -> Result<Self, BrushError> {
        let points: Vec<_> = brushes.iter().flat_map(Self::vertices).collect();
        Self::around(&points, |plane| {
            let likeness = |side: &Side| {
                side.plane.normal.dot(plane.normal) + 1e-6 * plane.height(mean(&side.corners))
                    - f64::from(side.paint.texture == UNDRAWN)
            };
            let sides = brushes.iter().flat_map(Self::sides);
            sides
                .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
                .map_or(Paint::UNDRAWN, |side| side.paint)
        })
    }
}
