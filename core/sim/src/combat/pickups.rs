//! Weapons that nobody holds: letting go, falling, and being taken.

use std::f32::consts::PI;

use glam::Vec3;
use oxops_tables::Nature;

use super::handling::{HANDS, SWITCH_TICKS};
use crate::math::{flat_length_squared, forward, raised, split};
use crate::{GameEvent, Human, HumanId, Map, Pickup, World};

const DRAG: f32 = 0.96;
const GRAVITY: f32 = 0.3;
const TERMINAL_SPEED: f32 = 1.8;
const REACH: f32 = 3.8;

impl World {
    /// Quirk: walls are not checked, so a weapon can end up in one or beyond it.
    pub(super) fn let_go(&mut self, id: HumanId, slot: usize, yaw: f32, speed: f32) {
        let human = &mut self.state.humans[id];
        let Some(weapon) = human.arms.slots[slot].take() else { return };
        let ahead = forward(yaw);
        let position = raised(human.position + ahead * 5.0, HANDS - human.crouch_depth());
        self.state.weapons[weapon].pickup =
            Some(Pickup { position, velocity: ahead * speed, yaw: yaw + PI, moving: true });
    }

    pub(crate) fn update_pickups(&mut self) {
        for weapon in self.state.weapons.values_mut() {
            if let Some(pickup) = weapon.pickup.as_mut().filter(|pickup| pickup.moving) {
                pickup.moving = fall(&self.map, pickup);
            }
        }
    }

    /// Each empty hand, in slot order, takes the first pickup within reach. Quirk: only every other weapon
    /// slot is looked at in a tick.
    pub(crate) fn take_pickups(&mut self) {
        let (state, offers) = (&mut self.state, &mut self.scratch.offers);
        if !state.humans.values().any(can_take) {
            return;
        }
        offers.clear();
        for slot in (state.tick as usize % 2..state.weapons.slots()).step_by(2) {
            let Some(weapon) = state.weapons.id_at(slot) else { continue };
            let Some(Pickup { position, .. }) = state.weapons[weapon].pickup else { continue };
            self.scratch.human_grid.each(position - REACH, position + REACH, |(human, feet)| {
                let offset = position - feet;
                let is_in_reach =
                    flat_length_squared(offset) < REACH * REACH && (-2.0..=HANDS).contains(&offset.y);
                if is_in_reach && can_take(&state.humans[human]) {
                    offers.push((human, weapon));
                }
            });
        }
        offers.sort_unstable_by_key(|(human, weapon)| (human.slot(), weapon.slot()));
        for &(id, weapon) in offers.iter() {
            let human = &mut state.humans[id];
            if can_take(human) && state.weapons[weapon].pickup.take().is_some() {
                let hand = human.arms.hand();
                (human.arms.slots[hand], human.arms.remembered[hand]) = (Some(weapon), [0, 0]);
                human.arms.switch_timer = SWITCH_TICKS;
                human.animation.lower_arms();
                self.scratch.game_events.push(GameEvent::PickedUp { human: id, weapon });
            }
        }
    }
}

fn can_take(human: &Human) -> bool {
    human.is_alive() && human.arms.in_hand().is_none() && human.nature != Nature::Zombie
}

/// Moves a pickup, and returns whether it is still moving.
fn fall(map: &Map, Pickup { position, velocity, .. }: &mut Pickup) -> bool {
    let sinking = if velocity.y > -TERMINAL_SPEED { velocity.y - GRAVITY } else { velocity.y };
    let mut drift = velocity.with_y(0.0) * DRAG;
    if map.contains(*position) {
        return false;
    }
    let (direction, speed) = split(drift);
    if speed < 0.1 {
        drift = Vec3::ZERO;
    } else if map.contains(*position + drift) || map.contains(*position + drift * 0.5) {
        *position -= direction * 0.1;
        drift = Vec3::ZERO;
    }
    *velocity = drift.with_y(sinking);
    for _ in 0..2 {
        let lower = raised(*position, sinking / 2.0);
        if map.contains(lower) {
            return false;
        }
        *position = lower;
    }
    *position += drift;
    true
}
