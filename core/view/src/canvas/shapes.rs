//! Shapes with slanted or curved edges. Each gets a rim that fades out over one pixel, so they are smooth
//! without MSAA.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;

use super::{Canvas, vertex};
use crate::frame::QUAD;
use crate::text::SOLID_UV;
use crate::{Area, Colour};

const CORNER_STEPS: usize = 7;
const RING_STEPS: usize = 48;
const CRESCENT_STEPS: usize = 12;
/// Keeps the rim of a needle-sharp corner from shooting off.
const MIN_MITRE: f32 = 0.1;

/// The triangles between two rows of `count` points each, stored in turns with `stride` points to a step.
fn band(count: u32, stride: u32, first_row: u32) -> impl Iterator<Item = u32> {
    (0..count).flat_map(move |step| {
        let (here, next) = (step * stride + first_row, (step + 1) % count * stride + first_row);
        QUAD.map(|corner| [here, next, next + 1, here + 1][corner as usize])
    })
}

impl Canvas<'_> {
    /// Fills a convex polygon, whose corners may run either way.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Colour) {
        let count = corners.len();
        if count < 3 {
            return;
        }
        let colour = colour.alpha(self.opacity);
        let edge = |from: usize| corners[(from + 1) % count] - corners[from];
        let turn = (0..count).map(|i| (corners[i] - corners[0]).perp_dot(edge(i))).sum::<f32>().signum();
        let outward = |from: usize| -turn * edge(from).perp().normalize_or_zero();
        let vertices = (0..count).flat_map(|i| {
            let mean = (outward((i + count - 1) % count) + outward(i)) / 2.0;
            let rim = mean / mean.length_squared().max(MIN_MITRE) / 2.0;
            [
                vertex(corners[i] - rim, SOLID_UV, colour),
                vertex(corners[i] + rim, SOLID_UV, colour.alpha(0.0)),
            ]
        });
        let fan = (1..count as u32 - 1).flat_map(|i| [0, 2 * i, 2 * i + 2]);
        let brush = self.solid_brush();
        self.renderer.frame.triangles(brush, vertices, fan.chain(band(count as u32, 2, 0)));
    }

    /// Draws a straight line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let Some(along) = (to - from).try_normalize() else { return };
        let side = along.perp() * width.max(1.0) / 2.0;
        self.polygon(&[from - side, to - side, to + side, from + side], colour.alpha(width.min(1.0)));
    }

    /// Fills a rectangle with rounded corners.
    pub fn rounded(&mut self, area: Area, radius: f32, colour: Colour) {
        // A sliver of straight edge is kept between the arcs, so that no two corners coincide.
        let radius = radius.min(area.size().min_element() / 2.0 - 0.01);
        if radius < 1.0 {
            return self.fill(area, colour);
        }
        let centres = area.inset(radius).corners();
        let outline: [Vec2; 4 * CORNER_STEPS] = std::array::from_fn(|i| {
            let (corner, step) = (i / CORNER_STEPS, i % CORNER_STEPS);
            let quarters = corner as f32 + step as f32 / (CORNER_STEPS - 1) as f32;
            centres[corner] + radius * Vec2::from_angle(PI + quarters * FRAC_PI_2)
        });
        self.polygon(&outline, colour);
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.rounded(Area::around(centre, Vec2::splat(2.0 * radius)), radius, colour);
    }

    /// Fills an arc round `centre` that is `width` wide at `centre + middle`, and tapers to a point `reach` radians
    /// to either side.
    pub(crate) fn crescent(&mut self, centre: Vec2, middle: Vec2, reach: f32, width: f32, colour: Colour) {
        let (colour, (way, radius)) = (colour.alpha(self.opacity), middle.normalize_and_length());
        let vertices = (0..=CRESCENT_STEPS).flat_map(|step| {
            let along = 2.0 * step as f32 / CRESCENT_STEPS as f32 - 1.0;
            let (outward, half) =
                (Vec2::from_angle(along * reach).rotate(way), width * (1.0 - along * along) / 2.0);
            let (inner, core) = ((half - 0.5).max(0.0), (2.0 * half).min(1.0));
            [(-half - 0.5, 0.0), (-inner, core), (inner, core), (half + 0.5, 0.0)]
                .map(|(out, alpha)| vertex(centre + outward * (radius + out), SOLID_UV, colour.alpha(alpha)))
        });
        let strip = |row| band(CRESCENT_STEPS as u32 + 1, 4, row).take(CRESCENT_STEPS * QUAD.len());
        let brush = self.solid_brush();
        self.renderer.frame.triangles(brush, vertices, (0..3).flat_map(strip));
    }

    /// Draws a circle's outline, `width` wide about `radius`.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        let (colour, half) = (colour.alpha(self.opacity), width.max(1.0) / 2.0);
        let rows = [(-half - 0.5, 0.0), (-half + 0.5, 1.0), (half - 0.5, 1.0), (half + 0.5, 0.0)];
        let vertices = (0..RING_STEPS).flat_map(|step| {
            let outward = Vec2::from_angle(TAU * step as f32 / RING_STEPS as f32);
            rows.map(|(out, alpha)| vertex(centre + outward * (radius + out), SOLID_UV, colour.alpha(alpha)))
        });
        let brush = self.solid_brush();
        self.renderer.frame.triangles(
            brush,
            vertices,
            (0..3).flat_map(|row| band(RING_STEPS as u32, 4, row)),
        );
    }
}
