//! A zombie's blow.

use std::ops::RangeInclusive;

use super::Attack;
use crate::math::{bearing, flat_length_squared, forward};
use crate::{Cause, HumanId, SoundKind, World};

const REACH_AHEAD: f32 = 2.0;
const RADIUS: f32 = 3.3;
/// How far above the zombie's feet its victim's may be.
const HEIGHTS: RangeInclusive<f32> = -1.5..=18.5;
const MIN_DAMAGE: i32 = 15;
const DAMAGE_ROLL: i32 = 5;

impl World {
    /// Quirk: it reaches far up, hardly down, and through walls.
    pub(crate) fn strike(&mut self, by: HumanId, victim: HumanId) {
        let attacker = &self.state.humans[by];
        let Some(target) = self.state.humans.get(victim) else { return };
        let spot = attacker.position + forward(attacker.yaw) * REACH_AHEAD;
        let lands = attacker.is_alive()
            && !target.is_corpse()
            && target.team != attacker.team
            && flat_length_squared(target.position - spot) < RADIUS * RADIUS
            && HEIGHTS.contains(&(target.position.y - attacker.position.y));
        if lands {
            let (team, wound, from_yaw) =
                (attacker.team, target.eye(), bearing(attacker.position - target.position));
            let damage = MIN_DAMAGE + self.state.dice.roll(DAMAGE_ROLL);
            self.hurt(
                victim,
                &Attack { by, team, cause: Cause::Claw, damage, recoil: 10, from_yaw, wound, drops: 1 },
            );
            self.sound(SoundKind::Strike, wound, team);
        }
    }
}
