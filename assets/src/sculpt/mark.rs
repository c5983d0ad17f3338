//! Flat shapes to paint onto solids.

use glam::{Vec2, vec2};

use super::points;
use crate::paint::{bounds, outline_distance, segment_distance};

#[derive(Debug, Clone)]
enum Form {
    Rect,
    Oval,
    Stroke(Vec<Vec2>),
    Polygon(Vec<Vec2>),
}

/// A shape in the two coordinates of a [`View`](super::View).
#[derive(Debug, Clone)]
pub(crate) struct Mark {
    form: Form,
    min: Vec2,
    max: Vec2,
    /// How far the edge lies outside the form.
    swell: f32,
    blur: f32,
    paired: bool,
    /// The step from one copy to the next, and how many there are.
    repeat: (Vec2, usize),
}

impl Mark {
    fn new(form: Form, extent: &[Vec2]) -> Self {
        let (min, max) = bounds(extent);
        Self { form, min, max, swell: 0.0, blur: 0.0, paired: false, repeat: (Vec2::X, 1) }
    }

    /// Between two corners: `"0,0 4,2"`.
    pub(crate) fn rect(corners: &str) -> Self {
        Self::new(Form::Rect, &points(corners))
    }

    /// All the way across, between two heights.
    pub(crate) fn band(from: f32, to: f32) -> Self {
        Self::new(Form::Rect, &[vec2(-1e3, from), vec2(1e3, to)])
    }

    pub(crate) fn oval(x: f32, y: f32, radius_x: f32, radius_y: f32) -> Self {
        Self::new(Form::Oval, &[vec2(x - radius_x, y - radius_y), vec2(x + radius_x, y + radius_y)])
    }

    pub(crate) fn dot(x: f32, y: f32, radius: f32) -> Self {
        Self::oval(x, y, radius, radius)
    }

    /// A line through points.
    pub(crate) fn stroke(width: f32, through: &str) -> Self {
        let through = points(through);
        Self::new(Form::Stroke(through.clone()), &through).swollen(width / 2.0)
    }

    pub(crate) fn polygon(corners: &str) -> Self {
        let corners = points(corners);
        Self::new(Form::Polygon(corners.clone()), &corners)
    }

    /// Grown all round, which also rounds its corners.
    pub(crate) fn swollen(self, by: f32) -> Self {
        Self { swell: self.swell + by, ..self }
    }

    /// With an edge that fades over this distance.
    pub(crate) fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// Together with its mirror image. The mark itself must lie on the positive side.
    pub(crate) fn paired(self) -> Self {
        Self { paired: true, ..self }
    }

    /// A row of `count` copies that do not overlap.
    pub(crate) fn repeated(self, count: usize, step_x: f32, step_y: f32) -> Self {
        Self { repeat: (vec2(step_x, step_y), count), ..self }
    }

    /// Whether anything between these two heights could be covered.
    pub(super) fn reaches(&self, low: f32, high: f32, texel_size: f32) -> bool {
        let (reach, run) =
            (self.swell + self.blur + texel_size, self.repeat.0.y * (self.repeat.1 - 1) as f32);
        high >= self.min.y + run.min(0.0) - reach && low <= self.max.y + run.max(0.0) + reach
    }

    /// How much of a texel at `point` the mark covers, from 0 to 1.
    pub(super) fn cover(&self, point: Vec2, texel_size: f32) -> f32 {
        let mut p = if self.paired { vec2(point.x.abs(), point.y) } else { point };
        let (middle, half) = ((self.min + self.max) / 2.0, (self.max - self.min) / 2.0);
        if let (step, count @ 2..) = self.repeat {
            p -= step
                * ((p - middle).dot(step) / step.length_squared()).round().clamp(0.0, count as f32 - 1.0);
        }
        let edge = self.blur.max(texel_size);
        let outside = (p - middle).abs() - half;
        if outside.max_element() > self.swell + edge {
            return 0.0;
        }
        let distance = match &self.form {
            Form::Rect => outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0),
            Form::Oval => (((p - middle) / half).length() - 1.0) * half.min_element(),
            Form::Stroke(line) => {
                line.windows(2).map(|s| segment_distance(p, s[0], s[1])).fold(f32::MAX, f32::min)
            }
            Form::Polygon(corners) => outline_distance(p, corners),
        };
        (0.5 - (distance - self.swell) / edge).clamp(0.0, 1.0)
    }
}
