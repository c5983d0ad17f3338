//! Weapons that nobody holds: letting go, falling, and being taken.

use std::f32::consts::PI;

use glam::Vec3;

use super::handling::SWITCH_TICKS;
use crate::math::{flat_length_squared, forward, raised, split};
use crate::measures::{HAND_HEIGHT, PICKUP_REACH};
use crate::{GameEvent, HumanId, Map, Pickup, World};

const DRAG: f32 = 0.96;
const GRAVITY: f32 = 0.3;
const TERMINAL_SPEED: f32 = 1.8;

impl World {
    /// Quirk: walls are not checked, so a weapon can end up in one or beyond it.
    pub(super) fn let_go(&mut self, id: HumanId, slot: usize, yaw: f32, speed: f32) {
        let human = &mut self.state.humans[id];
        let Some(weapon) = human.arms.slots[slot].take() else { return };
        let ahead = forward(yaw);
        let position = raised(human.position + ahead * 5.0, HAND_HEIGHT - human.crouch_depth());
        self.state.weapons[weapon].pickup =
            Some(Pickup { position, velocity: ahead * speed, yaw: yaw + PI, moving: true });
    }

    /// Moves the pickups, and notes which empty hands they then are in reach of. Quirk: only every other weapon slot is
    /// looked at for that in a tick.
    pub(crate) fn update_pickups(&mut self) {
        let (cores, parity) = (self.cores_for(self.state.weapons.slots()), self.state.tick as usize % 2);
        let (map, takers) = (&*self.map, &self.scratch.proxies.takers);
        let parts = self.state.weapons.whole().cut(cores.part).zip(self.scratch.offer_ledgers.open(&cores));
        cores.each(parts, |(weapons, ledger)| {
            for (id, weapon) in weapons.places() {
                let Some(pickup) = weapon.as_mut().and_then(|weapon| weapon.pickup.as_mut()) else {
                    continue;
                };
                if pickup.moving {
                    pickup.moving = fall(map, pickup);
                }
                if id.slot() % 2 == parity && takers.len() > 0 {
                    takers.each(
                        pickup.position - PICKUP_REACH,
                        pickup.position + PICKUP_REACH,
                        |(human, feet)| {
                            let offset = pickup.position - feet;
                            if flat_length_squared(offset) < PICKUP_REACH * PICKUP_REACH
                                && (-2.0..=HAND_HEIGHT).contains(&offset.y)
                            {
                                ledger.defer((human, id));
                            }
                        },
                    );
                }
            }
        });
    }

    /// Each empty hand, in slot order, takes the first pickup within reach.
    pub(crate) fn take_pickups(&mut self) {
        let mut ledgers = std::mem::take(&mut self.scratch.offer_ledgers);
        self.scratch.offers.clear();
        ledgers.settle(self, |world, offer| world.scratch.offers.push(offer));
        self.scratch.offer_ledgers = ledgers;
        let (state, offers) = (&mut self.state, &mut self.scratch.offers);
        offers.sort_unstable_by_key(|(human, weapon)| (human.slot(), weapon.slot()));
        for &(id, weapon) in offers.iter() {
            let human = &mut state.humans[id];
            if human.is_alive()
                && human.arms.in_hand().is_none()
                && state.weapons[weapon].pickup.take().is_some()
            {
                let hand = human.arms.hand();
                (human.arms.slots[hand], human.arms.remembered[hand]) = (Some(weapon), [0, 0]);
                human.arms.switch_timer = SWITCH_TICKS;
                human.animation.lower_arms();
                self.scratch.game_events.push(GameEvent::PickedUp { human: id, weapon });
            }
        }
    }
}

/// Moves a pickup, and returns whether it is still moving.
#[inline(never)]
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
