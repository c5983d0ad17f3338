//! Measuring lines and outlines in a plane.

use glam::Vec2;

/// The lowest and the highest corner of the box round some points.
pub(crate) fn bounds(points: &[Vec2]) -> (Vec2, Vec2) {
    points.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &point| (min.min(point), max.max(point)))
}

/// How far `p` is from the nearest point between `from` and `to`.
pub(crate) fn segment_distance(p: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let t = ((p - from).dot(along) / along.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
    p.distance(from + along * t)
}

/// How far `p` is outside a closed outline; negative inside it.
pub(crate) fn outline_distance(p: Vec2, corners: &[Vec2]) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(segment_distance(p, a, b));
        inside ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    if inside { -nearest } else { nearest }
}
