//! A zombie's blow.

use super::Attack;
use crate::math::{bearing, flat_length_squared, forward};
use crate::{Cause, HumanId, SoundKind, World};

const REACH_AHEAD: f32 = 2.0;
const RADIUS: f32 = 3.3;

impl World {
    /// Returns whether the blow landed. Quirk: it reaches far up, hardly down, and through walls.
    pub(crate) fn strike(&mut self, by: HumanId, victim: HumanId) -> bool {
        let attacker = &self.state.humans[by];
        let Some(target) = self.state.humans.get(victim) else { return false };
        let spot = attacker.position + forward(attacker.yaw) * REACH_AHEAD;
        let lands = attacker.is_alive()
            && !target.is_corpse()
            && target.team != attacker.team
            && flat_length_squared(target.position - spot) < RADIUS * RADIUS
            && (-1.5..=18.5).contains(&(target.position.y - attacker.position.y));
        if lands {
            let (team, wound, from_yaw) =
                (attacker.team, target.eye(), bearing(attacker.position - target.position));
            let damage = 15 + self.state.dice.roll(5);
            self.hurt(
                victim,
                &Attack { by, team, cause: Cause::Claw, damage, recoil: 10, from_yaw, wound, drops: 1 },
            );
            self.sound(SoundKind::Strike, wound, team);
        }
        lands
    }
}
