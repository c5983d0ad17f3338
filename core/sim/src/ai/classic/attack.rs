//! Attack mode: aiming, shooting, mauling, dodging and giving up.
//!
//! Quirk: hits are not noticed here, so one taken during a fight turns the human round after it.

use oxops_tables::Projectile;

use super::Turn;
use super::observer::{Aim, Footing, is_in_the_open};
use super::path::ARRIVED;
use super::senses::SHORT_RANGE;
use crate::ai::{Action, Keys, Mode, Task};
use crate::math::{bearing, deg, right_of, yaw_error};

const TICKS_BETWEEN_BLOWS: u32 = 50;
/// How near a zombie's prey must be for it to break into a run, and for it to take hold.
const LUNGE_RANGE: f32 = 24.0;
const GRIP_RANGE: f32 = 9.0;

impl Turn<'_> {
    #[inline(always)]
    pub(super) fn attack(&mut self) {
        let aim = match self.percept {
            Some(percept) => percept.aim,
            None => self.observer().aim(),
        };
        let Some(aim) = aim else { return self.stop_attacking() };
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
        if self.has_had_enough(&aim) {
            self.stop_attacking();
        }
    }

    /// Holds one key and lets go of its opposite.
    fn steer(&mut self, key: Keys, opposite: Keys) {
        self.mind.keys = (self.mind.keys | key) - opposite;
    }

    fn steer_by(&mut self, error: f32, positive: Keys, negative: Keys) {
        let only_if = |key: Keys, condition: bool| if condition { key } else { Keys::empty() };
        let (is_over, is_under) = (error > 0.0, error < 0.0);
        let both = only_if(positive | negative, is_over | is_under);
        self.mind.keys = (self.mind.keys - both) | only_if(positive, is_over) | only_if(negative, is_under);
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
            if self.agent.world().humans()[aim.enemy].arms.in_hand().is_some() { 1.0 } else { -1.0 }
        };
        self.steer_by(upward, Keys::TURN_UP, Keys::TURN_DOWN);
    }

    fn shoot(&mut self, aim: &Aim) {
        if aim.odds.is_some_and(|odds| self.one_in(odds))
            && !(self.hand.is_some_and(|hand| hand.row.projectile() == Projectile::Rocket)
                && self.would_hurt_itself())
        {
            self.act(Action::Fire);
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
        const DIRECTIONS: Keys = Keys::FORWARD.union(Keys::BACK).union(Keys::LEFT).union(Keys::RIGHT);
        self.maybe_hold(Keys::FORWARD, self.by_range(80, 120));
        self.maybe_hold(Keys::BACK, self.by_range(90, 150));
        self.maybe_hold(Keys::LEFT, self.by_range(70, 130));
        self.maybe_hold(Keys::RIGHT, self.by_range(70, 130));
        if !self.is_armed() {
            self.maybe_hold(Keys::BACK, 80);
        }
        if self.one_in(3) | self.mind.keys.intersects(DIRECTIONS) {
            self.check_footing();
        }
        if aim.enemy_is_close {
            self.mind.keys -= Keys::FORWARD;
            self.maybe_hold(Keys::BACK, 70);
        }
    }

    /// Backs away from walls and drops.
    fn check_footing(&mut self) {
        let is_sideways = !self.one_in(2);
        let footing = match self.percept {
            Some(percept) => percept.footing[usize::from(is_sideways)],
            None if is_in_the_open(self.agent.world(), self.agent.id(), self.position, self.yaw) => return,
            None => {
                let ahead = self.ahead();
                self.observer().footing(if is_sideways { right_of(ahead) } else { ahead })
            }
        };
        let (key, opposite) =
            if is_sideways { (Keys::RIGHT, Keys::LEFT) } else { (Keys::FORWARD, Keys::BACK) };
        match footing {
            Footing::Safe => {}
            Footing::Advance => self.steer(key, opposite),
            Footing::Retreat => self.steer(opposite, key),
        }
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

    /// An enemy other than the one aimed at has just been seen, and so is not lost.
    fn has_had_enough(&mut self, aim: &Aim) -> bool {
        let Some(id) = self.mind.enemy else { return true };
        self.mind.peaceful
            || (id == aim.enemy && aim.enemy_is_lost)
            || (self.one_in(self.by_range(40, 30)) && !self.still_sees(id))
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
