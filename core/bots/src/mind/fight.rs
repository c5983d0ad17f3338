//! The feet in a firefight: standing, crouching, sidestepping and backing away.

use glam::Vec3;
use oxops_sim::math::right_of;
use oxops_sim::{Buttons, CROUCH_DEPTH, EYE_HEIGHT, Human};
use oxops_tables::Nature;

use super::errand::Errand;
use super::senses::{SCREENS, chest};
use super::turn::Turn;

/// It backs away from a zombie that is nearer than this.
const ARMS_LENGTH: f32 = 55.0;
/// Beyond this range it crouches, and within it sidesteps.
const LONG_RANGE: f32 = 220.0;
/// The spread of somebody who runs sideways.
const SIDESTEP_SPREAD: i32 = 7;
/// It does not stop to fight somebody who has more hit points than this, unless it must.
const HOPELESS: i32 = 1500;

impl Turn<'_> {
    /// Whether it leaves its errand for the enemy in sight.
    pub(super) fn stands_to_fight(&self, errand: &Errand) -> bool {
        let Some((id, enemy)) = self.target() else { return false };
        if self.me.nature == Nature::Zombie {
            return !errand.is_urgent;
        }
        let is_hopeless = enemy.hp > HOPELESS && !errand.is_hunt() && errand.quarry() != Some(id);
        // It does not stop in the middle of a jump or a ride.
        !errand.is_urgent && !is_hopeless && !self.is_committed() && self.can_attack(enemy)
    }

    pub(super) fn fight(&mut self, errand: &Errand) {
        let Some((_, enemy)) = self.target() else { return };
        let (distance, way) = (self.distance_to(enemy.position), self.way_to(enemy.position));
        let side = if self.steady_dice(5, 20, 0).0.chance(0.5) { right_of(way) } else { -right_of(way) };
        if self.me.nature == Nature::Zombie {
            if distance < 15.0 {
                self.intent.step = way * ((distance - 3.0) / 3.0).clamp(0.0, 1.0);
            } else {
                self.walk_to(enemy.position);
            }
        } else if enemy.nature == Nature::Zombie {
            let ways =
                [-way, (side - way).normalize_or_zero(), (-side - way).normalize_or_zero(), side, -side];
            let _is_cornered = distance < ARMS_LENGTH && !ways.into_iter().any(|it| self.step_if_safe(it));
        } else if self.traits.has_footwork && distance > LONG_RANGE && self.sees_from_a_crouch(enemy) {
            self.intent.buttons |= Buttons::CROUCH;
        } else if self.traits.has_footwork && self.has_a_moment(distance) && self.may_stray(errand) {
            self.step_if_safe(side);
        }
    }

    /// Whether a step would not spoil its next shot: that is not due yet, or the range is short.
    fn has_a_moment(&self, distance: f32) -> bool {
        let arms = &self.me.arms;
        let is_held_up =
            arms.is_reloading() || arms.is_busy() || arms.fire_timer > 1 || !self.is_steady(-1, distance);
        is_held_up || arms.recoil > 0 && self.is_steady(SIDESTEP_SPREAD, distance)
    }

    /// One who has been told to stay somewhere keeps within a few steps of that.
    fn may_stray(&self, errand: &Errand) -> bool {
        let post = self.memory.station.filter(|_| errand.facing.is_some());
        post.is_none_or(|post| !(12.0..30.0).contains(&self.distance_to(post)))
    }

    fn sees_from_a_crouch(&self, enemy: &Human) -> bool {
        let eye = self.me.position + Vec3::Y * (EYE_HEIGHT - CROUCH_DEPTH);
        self.world.allows_crouching()
            && (self.bot.held.contains(Buttons::CROUCH) && !self.every(8)
                || self.every(8) && self.world.map().is_clear_on(SCREENS, eye, chest(enemy)))
    }

    /// Takes a step, unless there is a wall or a drop that way.
    pub(super) fn step_if_safe(&mut self, way: Vec3) -> bool {
        let is_safe = self.field.nav.can_walk(self.me.position, self.me.position + way * 6.0);
        if is_safe {
            self.intent.step = way;
        }
        is_safe
    }
}
