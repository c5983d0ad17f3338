//! How much of a picture a mesh fills, by which a simpler copy is made as easy to see as its model.

use glam::{Mat3A, Vec3A};

/// The samples along each side of a view.
const SIDE: usize = u64::BITS as usize;
/// The share of a view that the model spans, which leaves a copy room to be larger.
const SPAN: f32 = 0.8;

/// Three views of one model, each a little off an axis, so that no face is seen edge on.
pub(super) struct Silhouette {
    turn: Mat3A,
    middle: Vec3A,
    zoom: Vec3A,
}

impl Silhouette {
    pub(super) fn round(points: &[Vec3A]) -> Self {
        let turn = Mat3A::from_rotation_y(0.4) * Mat3A::from_rotation_x(0.25) * Mat3A::from_rotation_z(0.2);
        let turned = points.iter().map(|&point| turn * point);
        let (min, max) = turned.fold((Vec3A::MAX, Vec3A::MIN), |(min, max), it| (min.min(it), max.max(it)));
        Self {
            turn,
            middle: min.midpoint(max),
            zoom: SPAN * SIDE as f32 / (max - min).max(Vec3A::splat(1e-6)),
        }
    }

    /// The area that some triangles cover, in all the views together.
    pub(super) fn area(&self, points: impl Iterator<Item = Vec3A>, triangles: &[[u32; 3]]) -> f32 {
        let points =
            Vec::from_iter(points.map(|it| (self.turn * it - self.middle) * self.zoom + SIDE as f32 / 2.0));
        let view = |[across, up]: [usize; 2]| {
            let (mut rows, flat) =
                ([0_u64; SIDE], Vec::from_iter(points.iter().map(|it| (it[across], it[up]))));
            for &[a, b, c] in triangles {
                fill(&mut rows, [flat[a as usize], flat[b as usize], flat[c as usize]]);
            }
            rows.iter().map(|row| row.count_ones()).sum::<u32>() as f32 / (self.zoom[across] * self.zoom[up])
        };
        [[0, 1], [2, 1], [0, 2]].into_iter().map(view).sum()
    }
}

/// Sets the bit of each sample within a triangle.
fn fill(rows: &mut [u64; SIDE], [a, b, c]: [(f32, f32); 3]) {
    let after = |place: f32| ((place + 1.0) as usize).min(SIDE);
    let (first, end) = (after(a.1.min(b.1).min(c.1)), after(a.1.max(b.1).max(c.1)));
    for (y, row) in (first..end).map(|y| y as f32).zip(&mut rows[first..]) {
        let (mut left, mut right) = (f32::MAX, f32::MIN);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            if (from.1 < y) != (to.1 < y) {
                let x = from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1);
                (left, right) = (left.min(x), right.max(x));
            }
        }
        let from = |place: f32| u64::MAX.unbounded_shl(after(place) as u32);
        *row |= from(left) & !from(right);
    }
}
