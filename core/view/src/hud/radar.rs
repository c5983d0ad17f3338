//! A plan of the camera's surroundings, with its heading upward.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_formats::bd1::FACE_CORNERS;
use oxops_formats::pd1::event;
use oxops_sim::{EYE_HEIGHT, World};

use super::readout::Readout;
use super::{classic, modern};
use crate::{Area, Camera, Canvas, Colour, Look};

/// The world units from the middle to an edge.
const RANGE: f32 = 300.0;
/// The side in classic pixels, in which markers are measured.
const SIDE: f32 = 200.0;
/// The upward part of the normals of the faces that count as walls: from 120 to 50 degrees off straight up.
const WALLS: std::ops::RangeInclusive<f32> = -0.5..=0.642_787_6;
/// The event points that wait for someone to arrive.
const GOALS: [i8; 2] = [event::ARRIVAL, event::CASE];
/// A marker is opaque within this height of the camera, and shown within twice that.
const SAME_FLOOR: f32 = 40.0;

/// The marker of a human in the modern look, as convex parts: the player, an ally and an enemy.
type Figure = &'static [[[f32; 2]; 4]];
const ARROWHEAD: Figure = &[[[0.0, -7.0], [5.0, 5.0], [0.0, 5.5], [-5.0, 5.0]]];
const SQUARE: Figure = &[[[-3.2, -3.2], [3.2, -3.2], [3.2, 3.2], [-3.2, 3.2]]];
const CROSS: Figure = &[
    [[-5.0, -3.2], [-3.2, -5.0], [5.0, 3.2], [3.2, 5.0]],
    [[3.2, -5.0], [5.0, -3.2], [-3.2, 5.0], [-5.0, 3.2]],
];

#[derive(Default)]
pub(super) struct Radar {
    nearby: Vec<u32>,
}

struct Plan {
    area: Area,
    camera: Camera,
    /// The pixels in a classic one.
    zoom: f32,
    turn: Vec2,
}

impl Plan {
    fn pixel(&self, point: Vec3) -> Vec2 {
        let offset = point - self.camera.position;
        self.area.centre() + self.turn.rotate(vec2(offset.x, -offset.z)) * self.area.width / (2.0 * RANGE)
    }

    /// Where to mark something that stands at a point, and how opaque.
    fn marker(&self, feet: Vec3) -> Option<(Vec2, f32)> {
        let (pixel, rise) = (self.pixel(feet), (feet.y + EYE_HEIGHT - self.camera.position.y).abs());
        (self.area.contains(pixel) && rise < 2.0 * SAME_FLOOR)
            .then_some((pixel, if rise < SAME_FLOOR { 1.0 } else { 0.5 }))
    }
}

pub(super) fn area(canvas: &Canvas, is_classic: bool) -> Area {
    let (window, unit) = (canvas.area(), modern::unit(canvas));
    match is_classic {
        true => classic::place(window, Vec2::X, Area::new(430.0, 110.0, SIDE, SIDE)).snapped(),
        false => Area::new(window.width - 224.0 * unit, 40.0 * unit, SIDE * unit, SIDE * unit).snapped(),
    }
}

impl Radar {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, readout: &Readout, is_classic: bool, look: Look) {
        let (area, unit, world) = (area(canvas, is_classic), modern::unit(canvas), readout.world);
        let turn = Vec2::from_angle(-readout.camera.yaw);
        let plan = Plan { area, camera: readout.camera, zoom: area.width / SIDE, turn };
        if is_classic {
            canvas.fill(area, Colour::BLACK.alpha(0.6));
            canvas.outline(area, plan.zoom.round().max(1.0), Colour::rgb(0.0, 0.8, 0.0));
        } else {
            canvas.rounded(area.inset(-3.0 * unit), 8.0 * unit, Colour::PANEL);
        }
        let canvas = &mut canvas.clipped(area);
        self.walls(canvas, &plan, world);

        let waiting = (0..event::LINE_STARTS.len())
            .filter(|_| !world.switches().events_stopped)
            .filter_map(|line| world.event_point(line));
        for (pixel, alpha) in waiting
            .filter(|point| GOALS.contains(&point.kind))
            .filter_map(|goal| plan.marker(goal.position.into()))
        {
            canvas.ring(pixel, 8.0 * plan.zoom, 1.5 * plan.zoom, Colour::rgb(1.0, 0.5, 0.0).alpha(alpha));
        }
        for human in world.humans().values().filter(|human| !human.is_corpse()) {
            let Some((pixel, alpha)) = plan.marker(human.position) else { continue };
            let (colour, figure): (_, Figure) =
                match (std::ptr::eq(human, readout.human), human.team == readout.human.team) {
                    (true, _) => (Colour::rgb(1.0, 1.0, 0.0), ARROWHEAD),
                    (false, true) => (Colour::rgb(0.0, 0.5, 1.0), SQUARE),
                    (false, false) => (Colour::rgb(1.0, 0.0, 0.5), CROSS),
                };
            if look == Look::Classic {
                canvas.fill(Area::around(pixel, Vec2::splat(6.0 * plan.zoom)).snapped(), colour.alpha(alpha));
                continue;
            }
            for part in figure {
                canvas
                    .polygon(&part.map(|corner| pixel + Vec2::from(corner) * plan.zoom), colour.alpha(alpha));
            }
        }
    }

    fn walls(&mut self, canvas: &mut Canvas, plan: &Plan, world: &World) {
        let (eye, reach) = (
            plan.camera.position,
            vec3(RANGE * std::f32::consts::SQRT_2, 1.0, RANGE * std::f32::consts::SQRT_2),
        );
        world.map().overlapping(eye - reach, eye + reach, &mut self.nearby);
        for block in self.nearby.iter().map(|&number| &world.map().blocks()[number as usize]) {
            for (_, corners) in
                (0..).zip(FACE_CORNERS).filter(|(face, _)| WALLS.contains(&block.normal(*face).y))
            {
                let [a, b, c, d] = corners.map(|corner| plan.pixel(block.placed_corners()[corner]));
                // Seen from above, an upright wall's lower edge hides under its upper one.
                let edges = [(a, b), (b, c), (c, d), (d, a)];
                for (index, &(from, to)) in edges.iter().enumerate() {
                    if !edges[..index].contains(&(to, from)) {
                        canvas.line(from, to, plan.zoom, Colour::grey(0.8));
                    }
                }
            }
        }
    }
}
