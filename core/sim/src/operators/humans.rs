//! Operators on humans, who have a way of moving of their own.
//!
//! A human loses half of its level speed in every tick, even in the air, so nothing could throw it. Its body
//! here keeps the level speed that operators gave, and lends it to the human for each move. That way ramps,
//! steps and walls work as they do for running, and the human can still steer.

use glam::Vec3;

use super::bond::Body;
use super::contact::{FRICTION, room};
use super::site::WAIST;
use super::{MAX_SPEED, Pose, Thing};
use crate::math::{raised, split};
use crate::{Human, HumanId, Layers, MAX_PITCH, Map, World};

/// What a human loses of its upward speed in a tick.
const WEIGHT: f32 = 0.198;
/// How far below the feet a human senses the ground, and a hair more.
const SOLE: f32 = 0.51;
/// A ray for the floor starts this far above the feet, which a landing can leave below the surface.
const ANKLE: f32 = 3.0;
/// The share of its level velocity that a human has left after a move.
const LEFT_AFTER_MOVE: f32 = 0.5;

pub(super) fn read(human: &Human, drift: Vec3) -> Pose {
    let drift = if human.airborne { drift } else { drift * FRICTION };
    let Human { position, yaw, pitch, .. } = *human;
    Pose { position, velocity: drift.with_y(human.velocity.y), yaw, pitch, warped: false }
}

pub(super) fn write(body: &mut Body, world: &mut World, id: HumanId, (before, after): (&Pose, Pose)) {
    if (after.yaw, after.pitch) != (before.yaw, before.pitch) {
        let heading = (after.yaw, after.pitch.clamp(-MAX_PITCH, MAX_PITCH));
        let human = &mut world.state.humans[id];
        (human.yaw, human.pitch) = heading;
        if let Some(player) = world.state.player_of(id) {
            (player.view_yaw, player.view_pitch) = heading;
        }
    }
    let (map, human) = (&*world.map, &mut world.state.humans[id]);
    if after.warped {
        (human.position, human.velocity) = (after.position, Vec3::ZERO);
    }
    let step = after.position - human.position;
    human.position.y += room(map, raised(human.position, WAIST), Vec3::Y, WAIST, step.y);
    if after.velocity.y != human.velocity.y {
        set_rise(map, human, after.velocity.y);
    }
    body.cushioned |= step.y != 0.0 || (after.velocity.y > before.velocity.y && !after.warped);

    let (direction, speed) = split((step + after.velocity).with_y(0.0));
    body.carry = direction * speed.min(MAX_SPEED);
    body.pose = Pose { position: human.position, velocity: after.velocity.with_y(0.0), ..after };
    human.velocity += body.carry;
}

/// The height of the floor, if it is no further than `depth` below the feet.
fn floor_under(map: &Map, feet: Vec3, depth: f32) -> Option<f32> {
    map.cast(raised(feet, ANKLE), Vec3::NEG_Y, ANKLE + depth).map(|hit| feet.y + ANKLE - hit.distance)
}

/// On the ground a push that is less than the human's weight does nothing, and a greater one lifts it clear.
fn set_rise(map: &Map, human: &mut Human, rise: f32) {
    let floor = floor_under(map, human.position, SOLE);
    if rise <= WEIGHT && (floor.is_some() || !human.airborne) {
        human.velocity.y = human.velocity.y.min(0.0);
        return;
    }
    if let Some(floor) = floor {
        let lift = floor + SOLE - human.position.y;
        human.position.y += room(map, raised(human.position, WAIST), Vec3::Y, WAIST, lift);
    }
    human.velocity.y = rise;
}

/// Takes back what was lent for the move. Operators give speeds at which that move can miss a thin block,
/// so this also takes back any passage through one.
pub(super) fn settle(body: &mut Body, world: &mut World) {
    let Thing::Human(id) = body.thing else { return };
    let (map, Some(human)) = (&*world.map, world.state.humans.get_mut(id)) else { return };
    // Sliding down a slope replaces the velocity, and what was lent with it.
    if human.slide_lock == 0 || human.ground.is_none() {
        human.velocity -= body.carry * LEFT_AFTER_MOVE;
    }
    let start = body.pose.position;
    let climb = human.position.y - start.y;
    if !map.is_clear_on(Layers::PEOPLE, raised(start, WAIST), raised(human.position.with_y(start.y), WAIST)) {
        human.position = start.with_y(human.position.y);
    }
    let level = human.position.with_y(start.y);
    let allowed = room(map, raised(level, WAIST), Vec3::Y, WAIST, climb);
    if allowed != climb && human.airborne && !human.landed {
        human.position.y = start.y + allowed;
        human.velocity.y = 0.0;
    }
    body.cushioned &= human.airborne;
}
