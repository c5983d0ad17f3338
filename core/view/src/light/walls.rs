//! What stands on a chart, as lines in its plane. Light is not smoothed across them, and dims beside them.

use std::ops::ControlFlow;

use glam::{Vec2, Vec3, vec2};

use super::facet::Facet;
use super::set::Set;
use crate::camera::bounds_of;

/// Light is sampled this far above a facet, clear of the signs and paving that lie on it.
pub(super) const LIFT: f32 = 0.45;
/// How far from a wall the corner is dark.
pub(super) const CORNER_REACH: f32 = 7.0;
const MAX_WALLS: usize = 384;

#[derive(Clone, Copy)]
struct Wall {
    start: Vec2,
    along: Vec2,
    /// The way that it faces.
    outward: Vec2,
    /// How dark its corner is, from 0 to 1, and how far that reaches.
    darkness: f32,
    reach: f32,
}

pub(super) struct Walls(Vec<Wall>);

/// How a place stands to the walls.
pub(super) struct Nearness {
    /// To the nearest.
    pub(super) distance: f32,
    /// Whether it is behind that one.
    pub(super) is_behind: bool,
    /// From 0 in the open to 1 in a corner.
    pub(super) darkness: f32,
}

impl Walls {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(MAX_WALLS))
    }

    /// Finds those in a rectangle of a facet's plane.
    pub(super) fn survey(&mut self, set: &Set, facet: &Facet, min: Vec2, max: Vec2) {
        self.0.clear();
        let corners = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)].map(|at| facet.raise(at, LIFT));
        let height = |point: Vec3| facet.normal.dot(point - corners[0]);
        set.tracer.within(bounds_of(corners), |number| {
            let other = &set.facets()[number];
            let points = other.positions();
            let mut ends = (0..4).filter_map(|edge| {
                let (from, to) = (points[edge], points[(edge + 1) % 4]);
                let (before, after) = (height(from), height(to));
                ((before < 0.0) != (after < 0.0))
                    .then(|| facet.flatten(from.lerp(to, before / (before - after))))
            });
            if let Some((start, end)) = ends.next().zip(ends.next()).filter(|_| set.tracer.is_solid(number)) {
                self.0.push(Wall {
                    start,
                    along: end - start,
                    outward: facet.flatten(other.normal),
                    darkness: (1.0 - facet.normal.dot(other.normal)).min(1.0)
                        * (start.distance(end) / 6.0).min(1.0),
                    reach: (points.map(height).into_iter().fold(0.0, f32::max) + 1.0).min(CORNER_REACH),
                });
            }
            if self.0.len() < MAX_WALLS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }

    /// Takes those of `all` that may be in a rectangle.
    pub(super) fn select(&mut self, all: &Self, min: Vec2, max: Vec2) {
        let overlaps = |wall: &&Wall| {
            let end = wall.start + wall.along;
            wall.start.min(end).cmple(max).all() && wall.start.max(end).cmpge(min).all()
        };
        self.0.clear();
        self.0.extend(all.0.iter().filter(overlaps));
    }

    /// Whether one stands between two places.
    pub(super) fn part(&self, from: Vec2, to: Vec2) -> bool {
        let way = to - from;
        self.0.iter().any(|wall| {
            let (start, before) = (wall.start - from, wall.along.perp_dot(from - wall.start));
            before * wall.along.perp_dot(to - wall.start) < 0.0
                && way.perp_dot(start) * way.perp_dot(start + wall.along) <= 0.0
        })
    }

    pub(super) fn nearness(&self, place: Vec2) -> Nearness {
        let (mut before, mut behind, mut darkness) = (f32::MAX, f32::MAX, 0.0_f32);
        for wall in &self.0 {
            let offset = place - wall.start;
            let share = (offset.dot(wall.along) / (wall.along.length_squared() + 1e-6)).clamp(0.0, 1.0);
            let distance = offset.distance(wall.along * share);
            if offset.dot(wall.outward) < 0.0 {
                behind = behind.min(distance);
            } else {
                before = before.min(distance);
                let near = (1.0 - distance / wall.reach).max(0.0);
                darkness = darkness.max(wall.darkness * near * near);
            }
        }
        Nearness { distance: before.min(behind), is_behind: behind < before - 0.01, darkness }
    }
}
