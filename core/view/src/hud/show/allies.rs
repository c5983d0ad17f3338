//! A chevron over each friend who is in sight, since nothing else tells their uniform from the enemy's.

use glam::{Vec3, vec2};
use oxops_sim::Human;
use oxops_sim::operators::Thing;
use oxops_sim::show::{Anchor, Tint};

use super::Sheet;
use super::markers::RIM;
use crate::{Camera, Canvas, Colour, Scene};

/// They are marked within this range, which shrinks in a crowd until there are no more than so many.
const RANGE: f32 = 620.0;
const MAX_ALLIES: usize = 40;
const OVERHEAD: f32 = 3.0;

pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, scene: &Scene, camera: &Camera) {
    let (world, [.., ahead]) = (sheet.world, camera.axes());
    let Some(own) = world.player_human(sheet.player) else { return };
    let is_friend = |human: &Human| human.team == own.team && human.is_alive() && !std::ptr::eq(human, own);
    let within = |range: f32| {
        world.humans().iter().filter(move |(_, human)| {
            let offset = human.position - camera.position;
            is_friend(human) && offset.length_squared() < range * range && offset.dot(ahead) > 0.0
        })
    };
    let mut range = RANGE;
    while range > 40.0 && within(range).nth(MAX_ALLIES).is_some() {
        range *= 0.7;
    }
    for (id, human) in within(range).take(MAX_ALLIES) {
        let thing = Thing::Human(id);
        let head = human.position + Vec3::Y * (human.height() + OVERHEAD);
        let pixel = camera.project(head - scene.stride_of(thing) * (1.0 - sheet.blend), sheet.window);
        let Some(tip) = pixel.filter(|&pixel| sheet.window.contains(pixel)) else { continue };
        // Other players are few, and worth finding behind walls.
        let is_seen = human.player.is_some() || world.map().is_clear(camera.position, human.eye());
        if !is_seen || sheet.marks().any(|mark| mark.at == Anchor::Thing(thing)) {
            continue;
        }
        let size = sheet.unit * (7.5 - head.distance(camera.position) / 120.0).max(4.5);
        for (width, colour) in [(0.9 * size, RIM.alpha(0.8)), (0.5 * size, Colour::of_tint(Tint::Blue))] {
            for side in [-1.0, 1.0] {
                canvas.line(
                    tip + vec2(-0.15 * side, 0.15) * size,
                    tip + vec2(side, -1.0) * size,
                    width,
                    colour,
                );
            }
        }
    }
}
