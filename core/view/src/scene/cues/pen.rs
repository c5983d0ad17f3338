//! The strokes that cues are drawn with, and the clock that moves them.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::MAX_SEGMENTS;
use crate::camera::Frustum;
use crate::pass::ScenePass;
use crate::{Colour, Lines, Stroke};

/// The points of a ring or an arc.
const CURVE: usize = 24;
/// Cues fade out between these distances from the camera.
const FAR: (f32, f32) = (350.0, 500.0);
/// Loose strokes fade out between these, so that none sweeps across the whole picture.
const NEAR: (f32, f32) = (4.0, 16.0);
const HALO_WIDTH: f32 = 2.8;
const HALO_ALPHA: f32 = 0.22;

pub(super) struct Pen<'a> {
    pub(super) colour: Colour,
    lines: &'a mut Lines,
    frustum: Frustum,
    eye: Vec3,
    /// In ticks. A 32-bit number would grow too coarse in a long game.
    time: f64,
    segments_left: usize,
}

/// Rises from 0 to 1 and falls back as a phase goes from 0 to 1.
pub(super) fn swell(phase: f32) -> f32 {
    (phase * PI).sin()
}

/// The `index`th of a row of points that spread evenly through the unit cube, however many are taken.
pub(super) fn scattered(index: usize) -> Vec3 {
    (Vec3::new(0.819_172_5, 0.671_043_6, 0.549_700_5) * index as f32 + 0.5).fract()
}

impl<'a> Pen<'a> {
    pub(super) fn new(lines: &'a mut Lines, pass: &ScenePass, tick: u32, blend: f32) -> Self {
        let (frustum, eye, time) = (pass.frustum, pass.camera.position, f64::from(tick) + f64::from(blend));
        Self { colour: Colour::WHITE, lines, frustum, eye, time, segments_left: MAX_SEGMENTS }
    }

    /// Goes from 0 to 1 in every `ticks`, starting at `offset`.
    pub(super) fn phase(&self, ticks: f32, offset: f32) -> f32 {
        (self.time / f64::from(ticks) + f64::from(offset)).fract() as f32
    }

    /// `count` phases, evenly spaced.
    pub(super) fn phases(&self, ticks: f32, count: usize) -> impl Iterator<Item = f32> + use<> {
        let first = self.phase(ticks, 0.0);
        (0..count).map(move |index| (first + index as f32 / count as f32).fract())
    }

    /// Whether anything within a sphere could be drawn.
    pub(super) fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.segments_left > 0
            && self.eye.distance(centre) - radius < FAR.1
            && self.frustum.touches_sphere(centre, radius)
    }

    pub(super) fn towards_eye(&self, from: Vec3) -> Vec3 {
        (self.eye - from).normalize_or(Vec3::Y)
    }

    /// Takes room for some segments at a distance, and gives their colour. `None` if they are to be left out.
    fn ink(&mut self, segments: usize, distance: f32, alpha: f32) -> Option<Colour> {
        let colour = self.colour.alpha(alpha * ((FAR.1 - distance) / (FAR.1 - FAR.0)).clamp(0.0, 1.0));
        if colour.a < 0.01 {
            return None;
        }
        let fits = segments <= self.segments_left;
        self.segments_left = self.segments_left.saturating_sub(segments);
        fits.then_some(colour)
    }

    fn nearness(&self, point: Vec3) -> f32 {
        ((self.eye.distance(point) - NEAR.0) / (NEAR.1 - NEAR.0)).clamp(0.0, 1.0)
    }

    /// A bright line in a soft halo. It is closed if its ends are the same point.
    pub(super) fn glow(&mut self, points: &[Vec3], width: f32, alpha: f32) {
        let distance = points.iter().map(|point| point.distance(self.eye)).fold(f32::MAX, f32::min);
        let Some(colour) = self.ink(2 * points.len(), distance, alpha) else { return };
        let core = colour.mix(Colour::WHITE.alpha(colour.a), 0.2);
        for stroke in
            [Stroke::world(width, core), Stroke::world(width * HALO_WIDTH, colour.alpha(HALO_ALPHA))]
        {
            match points {
                [first, ring @ ..] if ring.last() == Some(first) => self.lines.polygon(ring, stroke),
                _ => self.lines.polyline(points, stroke),
            }
        }
    }

    /// A comet: bright at its head and gone at its tail.
    pub(super) fn streak(&mut self, head: Vec3, tail: Vec3, width: f32, alpha: f32) {
        if let Some(colour) = self.ink(1, self.eye.distance(head), alpha * self.nearness(head)) {
            self.lines.gradient(head, tail, Stroke::world(width, colour), colour.alpha(0.0));
        }
    }

    /// An arrow's head that points along `ahead`, with its arms spread along `across`.
    pub(super) fn chevron(&mut self, tip: Vec3, ahead: Vec3, across: Vec3, size: f32, alpha: f32) {
        let points = [tip + (across - ahead) * size, tip, tip - (across + ahead) * size];
        self.glow(&points, size * 0.25, alpha * self.nearness(tip));
    }

    /// The part of a circle between two shares of a turn. `axis` is a unit vector.
    pub(super) fn arc(
        &mut self,
        (centre, axis, radius): (Vec3, Vec3, f32),
        span: [f32; 2],
        width: f32,
        alpha: f32,
    ) {
        let (u, v) = axis.any_orthonormal_pair();
        let points: [Vec3; CURVE + 1] = std::array::from_fn(|index| {
            let share = span[0] + (span[1] - span[0]) * index as f32 / CURVE as f32;
            let (sin, cos) = (share.fract() * TAU).sin_cos();
            centre + (u * cos + v * sin) * radius
        });
        self.glow(&points, width, alpha);
    }

    pub(super) fn ring(&mut self, circle: (Vec3, Vec3, f32), width: f32, alpha: f32) {
        self.arc(circle, [0.0, 1.0], width, alpha);
    }

    /// Three arcs that chase each other round a circle, once in so many ticks. Negative is the other way.
    pub(super) fn whirl(&mut self, circle: (Vec3, Vec3, f32), ticks: f32, width: f32, alpha: f32) {
        for phase in self.phases(ticks.abs(), 3) {
            let start = if ticks < 0.0 { 1.0 - phase } else { phase };
            self.arc(circle, [start, start + 0.22], width, alpha);
        }
    }
}
