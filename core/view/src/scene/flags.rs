//! The flag that stands in the world wherever a marker has that shape, or that somebody carries.

use glam::Vec3;
use oxops_sim::World;
use oxops_sim::math::forward;
use oxops_sim::operators::Thing;
use oxops_sim::show::{Anchor, Element, Kind, Shape};

use super::motion::Motion;
use crate::{Colour, Lines, Sight, Stroke, View};

const MAX_FLAGS: usize = 8;
const POLE: Stroke = Stroke::world(0.6, Colour::hex(0xC9CDD2));
/// The height of a pole that stands on the ground, and of one that is carried at the chest.
const HEIGHTS: [f32; 2] = [30.0, 17.0];
/// The cloth is so many strips, each in so many lengths.
const STRIPS: usize = 11;
const LENGTHS: usize = 6;
const STRIP_WIDTH: f32 = 0.8;
const FLY: f32 = 12.0;

pub(super) fn add(lines: &mut Lines, world: &World, motion: &Motion, view: &View) {
    let Some(player) = view.player else { return };
    let flags = world.shown_as(player, Kind::Marker).filter_map(|entry| match entry.element {
        Element::Marker { at, shape: Shape::Flag, colour } => Some((world.bearer(at)?, colour)),
        _ => None,
    });
    let own = world.player(player).map(|it| Anchor::Thing(Thing::Human(it.human)));
    let time = 0.16 * (world.tick() as f32 + view.blend);
    for (at, tint) in flags.take(MAX_FLAGS) {
        let Some(mut foot) = world.anchor(at) else { continue };
        if let Anchor::Thing(Thing::Human(id)) = at {
            // Behind the carrier's back, so that it is not in their own eyes.
            let behind = world.humans().get(id).map_or(Vec3::ZERO, |it| forward(it.yaw) * 2.5);
            foot -= behind + motion.stride(Thing::Human(id)) * (1.0 - view.blend);
        }
        let top = foot + Vec3::Y * HEIGHTS[usize::from(matches!(at, Anchor::Thing(_)))];
        if Some(at) != own || view.sight != Sight::FirstPerson {
            lines.segment(foot, top, POLE);
            add_cloth(lines, top, time, Colour::of_tint(tint));
        }
    }
}

/// It streams away from the top of a pole, turned so that no side of the map sees it edge on for long.
fn add_cloth(lines: &mut Lines, top: Vec3, time: f32, colour: Colour) {
    let along = forward(0.9 + 0.5 * (0.13 * time).sin());
    let across = along.cross(Vec3::Y);
    for strip in 0..STRIPS {
        let points: [Vec3; LENGTHS + 1] = std::array::from_fn(|step| {
            let out = FLY * step as f32 / LENGTHS as f32;
            let wave = 0.12 * out * (0.55 * out - time).sin();
            top + along * (out + 0.4) + across * wave - Vec3::Y * STRIP_WIDTH * (strip as f32 + 0.6)
        });
        let colour = if strip.abs_diff(STRIPS / 2) < 2 { Colour::WHITE } else { colour };
        lines.polyline(&points, Stroke::world(1.6 * STRIP_WIDTH, colour));
    }
}
