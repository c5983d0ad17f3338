//! Attack mode: aiming, shooting, mauling, dodging and giving up.
//!
//! Quirk: hits are not noticed here, so one taken during a fight turns the human round after it.

use glam::Vec3;
use oxops_tables::Projectile;

use super::Turn;
use super::path::ARRIVED;
use super::senses::{Cone, LONGEST_RANGE, SHORT_RANGE};
use crate::ai::{Action, Keys, Mode, Task};
use crate::math::{bearing, deg, elevation, flat_length, length, raised, yaw_error};
use crate::{Human, HumanId};

/// How far ahead of its prey a zombie steers, by its grade.
const ZOMBIE_LEADS: [f32; 4] = [0.10, 0.20, 0.26, 0.34];
const TICKS_BETWEEN_BLOWS: u32 = 50;
/// How near a zombie's prey must be for it to break into a run, and for it to take hold.
const LUNGE_RANGE: f32 = 24.0;
const GRIP_RANGE: f32 = 9.0;
/// Anyone else backs away from an enemy who is nearer than this.
const TOO_CLOSE: f32 = 20.0;

/// Where to aim, and how far off the aim is.
struct Aim {
    enemy: HumanId,
    point: Vec3,
    yaw_error: f32,
    pitch_error: f32,
    distance: f32,
    enemy_is_armed: bool,
    enemy_is_close: bool,
}

impl Turn<'_, '_> {
    pub(super) fn attack(&mut self) {
        let Some(aim) = self.aim() else { return self.stop_attacking() };
        self.steer_at(&aim);
        if self.is_zombie {
            self.maul(&aim);
        } else {
            self.shoot(&aim);
        }
        if aim.distance < SHORT_RANGE {
            self.mind.long_range = false;
        } else if aim.distance > SHORT_RANGE && self.mind.task != Task::PriorityRun {
            self.mind.long_range = true;
        }
        if !self.is_zombie {
            self.dodge(&aim);
        }
        self.mind.attack_clock = self.mind.attack_clock.wrapping_add(1);
        if self.mind.task == Task::Fork {
            self.advance();
        }
        if self.mind.task == Task::PriorityRun {
            self.run_on();
        } else if self.mind.long_range {
            self.look_for_a_closer_threat();
        }
        if self.has_had_enough() {
            self.stop_attacking();
        }
    }

    fn enemy(&self) -> Option<(HumanId, &Human)> {
        let id = self.mind.enemy?;
        Some((id, self.agent.world().humans().get(id)?))
    }

    fn aim(&self) -> Option<Aim> {
        let (id, enemy) = self.enemy()?;
        let point = enemy.eye() + self.lead(enemy);
        let offset = point - self.eye();
        Some(Aim {
            enemy: id,
            point,
            yaw_error: yaw_error(self.yaw, offset),
            pitch_error: elevation(offset) - self.pitch,
            distance: length(offset),
            enemy_is_armed: enemy.arms.in_hand().is_some(),
            enemy_is_close: enemy.position.distance_squared(self.position) < TOO_CLOSE * TOO_CLOSE,
        })
    }

    /// The allowance for the enemy's movement, or for a grenade's arc.
    fn lead(&self, enemy: &Human) -> Vec3 {
        let (distance, velocity) = (flat_length(enemy.position - self.position), enemy.velocity.with_y(0.0));
        if self.is_zombie {
            let row = self.agent.world().tables().humans.get(self.agent.human().kind);
            let factor = row.and_then(|row| ZOMBIE_LEADS.get(usize::try_from(row.zombie_lead).ok()?));
            velocity * distance.min(180.0) * *factor.unwrap_or(&0.0)
        } else {
            match self.projectile() {
                Some(Projectile::Thrown) => Vec3::Y * (self.by_range(0.12, 0.4) * (distance - SHORT_RANGE)),
                // At the waist, where a near miss is still a hit.
                Some(Projectile::Rocket) => raised(velocity * (0.12 * distance), -enemy.height() / 2.0),
                Some(Projectile::Bullet) | None => velocity * self.by_range(1.5, 0.12 * distance),
            }
        }
    }

    /// Holds one key and lets go of its opposite.
    fn steer(&mut self, key: Keys, opposite: Keys) {
        self.mind.keys = (self.mind.keys | key) - opposite;
    }

    fn steer_by(&mut self, error: f32, positive: Keys, negative: Keys) {
        if error > 0.0 {
            self.steer(positive, negative);
        } else if error < 0.0 {
            self.steer(negative, positive);
        }
    }

    fn steer_at(&mut self, aim: &Aim) {
        self.steer_by(aim.yaw_error, Keys::TURN_RIGHT, Keys::TURN_LEFT);
        let upward = if self.is_zombie {
            deg(-15.0) - self.pitch
        } else if self.is_armed() {
            aim.pitch_error
        } else {
            self.maybe_hold(Keys::BACK, 80);
            // Hands go up before an armed enemy.
            if aim.enemy_is_armed { 1.0 } else { -1.0 }
        };
        self.steer_by(upward, Keys::TURN_UP, Keys::TURN_DOWN);
    }

    /// Neither walls nor friends in the way are checked.
    fn shoot(&mut self, aim: &Aim) {
        let (scope, level) = (self.scope(), self.level());
        let (tolerance, odds) = (level.aim_tolerance as f32, level.fire_odds);
        let haste = if self.mind.task == Task::PriorityRun { 1.5 } else { 1.0 };
        let (limit, odds) = self.by_range(
            ((deg(scope.ai_fire_angle_near) + deg(0.5) * tolerance) * haste, odds),
            (deg(scope.ai_fire_angle_far) + deg(0.2) * tolerance, odds + 1),
        );
        if aim.yaw_error.abs() + aim.pitch_error.abs() < limit
            && self.one_in(odds)
            && !(self.projectile() == Some(Projectile::Rocket) && self.would_hurt_itself())
        {
            self.agent.act(Action::Fire);
        }
    }

    fn maul(&mut self, aim: &Aim) {
        let (aside, beat) = (aim.yaw_error.abs(), self.mind.attack_clock % TICKS_BETWEEN_BLOWS);
        if self.mind.keys.contains(Keys::FORWARD) {
            self.steer(Keys::WALK, Keys::FORWARD);
        }
        if aside <= deg(15.0) && aim.distance < LUNGE_RANGE && beat > 20 {
            self.steer(Keys::FORWARD, Keys::WALK);
        } else {
            self.hold_if(Keys::WALK, aside <= deg(25.0));
        }
        if aim.distance < GRIP_RANGE {
            self.agent.grab(aim.enemy, bearing(self.position - aim.point));
        }
        if beat == 0 {
            self.agent.strike(aim.enemy);
        }
    }

    fn dodge(&mut self, aim: &Aim) {
        const DIRECTIONS: [Keys; 4] = [Keys::FORWARD, Keys::BACK, Keys::LEFT, Keys::RIGHT];
        for (key, odds) in DIRECTIONS.into_iter().zip(self.by_range([80, 90, 70, 70], [120, 150, 130, 130])) {
            self.maybe_hold(key, odds);
        }
        if !self.is_armed() {
            self.maybe_hold(Keys::BACK, 80);
        }
        if self.one_in(3) || self.mind.keys.intersects(Keys::from_iter(DIRECTIONS)) {
            self.check_footing();
        }
        if aim.enemy_is_close {
            self.mind.keys -= Keys::FORWARD;
            self.maybe_hold(Keys::BACK, 70);
        }
    }

    /// Backs away from walls and drops. Quirk: if both ways are unsafe, as in mid-air, it goes the first.
    fn check_footing(&mut self) {
        let (way, key, opposite) = if self.one_in(2) {
            (self.ahead(), Keys::FORWARD, Keys::BACK)
        } else {
            (self.right(), Keys::RIGHT, Keys::LEFT)
        };
        if self.is_unsafe(-way) {
            self.steer(key, opposite);
        } else if self.is_unsafe(way) {
            self.steer(opposite, key);
        }
    }

    fn is_unsafe(&self, way: Vec3) -> bool {
        let is_solid = |height: f32| {
            [2.8, 1.4].into_iter().any(|step| self.agent.is_solid(raised(self.position + way * step, height)))
        };
        is_solid(10.0) || !is_solid(-1.0)
    }

    /// Keeps to the path while facing the enemy.
    fn run_on(&mut self) {
        if self.is_within(ARRIVED, self.mind.goal) {
            self.mind.home = self.mind.goal;
            return self.advance();
        }
        let error = yaw_error(self.yaw, self.mind.goal - self.position);
        let is_aside = |error: f32| deg(33.0) < error && error < deg(146.0);
        self.hold_if(Keys::FORWARD, error.abs() < deg(56.0));
        self.hold_if(Keys::BACK, error.abs() > deg(123.5));
        self.hold_if(Keys::RIGHT, is_aside(error));
        self.hold_if(Keys::LEFT, is_aside(-error));
        self.maybe_jump();
    }

    fn has_had_enough(&mut self) -> bool {
        let Some((id, enemy)) = self.enemy() else { return true };
        self.mind.peaceful
            || enemy.is_corpse()
            || enemy.position.distance_squared(self.position) > LONGEST_RANGE * LONGEST_RANGE
            || (self.one_in(self.by_range(40, 30)) && self.sees(id, &[Cone::KEEPING_SIGHT]).is_none())
            || self.one_in(self.by_range(550, 450))
    }

    fn stop_attacking(&mut self) {
        self.mind.enemy = None;
        if self.mind.task == Task::PriorityRun {
            self.mind.mode = Mode::Normal;
        } else {
            self.mind.alert(None);
        }
    }
}
