//! Crouching, and standing up where there is room.

use glam::Vec3;

use crate::math::raised;
use crate::measures::BODY_HEIGHT;
use crate::{Buttons, Human, Map};

/// The share of a run's thrust that is left in a crouch.
const THRUST: f32 = 0.45;
/// How far the head of someone who stands may be in a ceiling.
const SCALP: f32 = 0.25;

/// Sinks or rises by a tick's worth, and gives the share of its thrust that the human has. Nobody jumps from a crouch.
#[cold]
pub(super) fn update(map: &Map, human: &mut Human) -> f32 {
    let keys = &mut human.last_orders.keys;
    let (waist, half) = (raised(human.position, BODY_HEIGHT / 2.0), BODY_HEIGHT / 2.0 - SCALP);
    let stays_down = keys.contains(Buttons::CROUCH) || map.blocks_ray(waist, Vec3::Y, half);
    keys.set(Buttons::CROUCH, stays_down);
    human.crouch = stepped(human.crouch, stays_down);
    if !stays_down {
        return 1.0;
    }
    keys.remove(Buttons::JUMP);
    // A walk is half a run.
    if keys.contains(Buttons::WALK) { 1.5 * THRUST } else { THRUST }
}

/// How far into a crouch somebody is a tick later.
pub(crate) fn stepped(crouch: u8, sinks: bool) -> u8 {
    if sinks { crouch.saturating_add(1).min(Human::CROUCH_TICKS) } else { crouch.saturating_sub(1) }
}
