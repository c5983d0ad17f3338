//! The virtual keyboard: letting go at random, turning, looking about and travelling.

use glam::Vec3;

use super::Turn;
use crate::ai::{Keys, Mode, Task, agent};
use crate::math::{deg, flat_length, raised, right_of, wrap, yaw_error};
use crate::{Buttons, Human};

const TURN_ACCELERATION: f32 = deg(0.8);
const TURN_DAMPING: f32 = 0.8;
const SLOWEST_TURN: f32 = deg(0.2);
/// How nearly a human must face a direction to stop turning to it.
pub(super) const FACING: f32 = deg(2.5);

impl Turn<'_> {
    #[inline]
    pub(super) fn hold_if(&mut self, key: Keys, condition: bool) {
        if condition {
            self.mind.keys |= key;
        }
    }

    #[inline(always)]
    pub(super) fn maybe_hold(&mut self, key: Keys, odds: i32) {
        if self.one_in(odds) {
            self.mind.keys |= key;
        }
    }

    #[inline]
    fn maybe_release(&mut self, key: Keys, odds: i32) {
        if self.mind.keys.contains(key) && self.one_in(odds) {
            self.mind.keys -= key;
        }
    }

    /// Holds the key that turns towards an error, if that is outside the tolerance. Returns whether it is.
    pub(super) fn turn_towards(&mut self, error: f32, tolerance: f32) -> bool {
        self.hold_if(Keys::TURN_RIGHT, error > tolerance);
        self.hold_if(Keys::TURN_LEFT, error < -tolerance);
        error.abs() > tolerance
    }

    /// Quirk: arriving or changing mode lets go of nothing, so a human coasts on until this does.
    #[inline(always)]
    pub(super) fn release_keys(&mut self) {
        /// The odds of letting go of each key, by its bit.
        const fn odds([forward, back, sideways, pitch, yaw]: [u8; 5]) -> [u8; 16] {
            [forward, back, sideways, sideways, 3, 0, 0, 0, pitch, pitch, yaw, yaw, 0, 0, 0, 0]
        }
        let odds = match self.mode {
            Mode::Normal | Mode::Dead => const { &odds([12, 12, 12, 15, 18]) },
            Mode::Caution => const { &odds([10, 10, 10, 14, 20]) },
            Mode::Attack if self.mind.task == Task::PriorityRun => const { &odds([1; 5]) },
            Mode::Attack => self.by_range(const { &odds([6, 6, 7, 5, 6]) }, const { &odds([5, 4, 5, 3, 3]) }),
        };
        let (mut held, mut released) = ((self.mind.keys & Keys::all()).bits(), 0);
        while held != 0 {
            let bit = held.trailing_zeros();
            held &= held - 1;
            released |= u16::from(self.one_in(odds[bit as usize].into())) << bit;
        }
        self.mind.keys -= Keys::from_bits_retain(released);
    }

    /// Does to the human what the keys say, and gives it back its mind.
    #[inline(always)]
    pub(super) fn apply_keys(&mut self) -> &Human {
        let keys = self.mind.keys;
        let pushed = |rate: f32, up: Keys, down: Keys| {
            let rate = if keys.contains(up) { rate + TURN_ACCELERATION } else { rate };
            if keys.contains(down) { rate - TURN_ACCELERATION } else { rate }
        };
        let yaw_rate = pushed(self.mind.yaw_rate, Keys::TURN_RIGHT, Keys::TURN_LEFT);
        let pitch_rate = pushed(self.mind.pitch_rate, Keys::TURN_UP, Keys::TURN_DOWN);
        let damped =
            |rate: f32| Some(rate * TURN_DAMPING).filter(|rate| rate.abs() >= SLOWEST_TURN).unwrap_or(0.0);
        let human = self.agent.human_mut();
        human.orders.keys |= Buttons::from_bits_retain(keys.bits()) & Buttons::MOVES;
        agent::turn(human, yaw_rate, pitch_rate);
        human.mind = self.mind;
        (human.mind.yaw_rate, human.mind.pitch_rate) = (damped(yaw_rate), damped(pitch_rate));
        human
    }

    /// Holds a weapon level when alert and low when calm, and lets empty hands hang.
    pub(super) fn rest_arms(&mut self) {
        let (lowest, highest) = if !self.is_armed() {
            (f32::NEG_INFINITY, f32::NEG_INFINITY)
        } else if self.mode == Mode::Caution && self.mind.caution_timer > 0 {
            (deg(-1.0), deg(1.0))
        } else {
            (deg(-32.0), deg(-28.0))
        };
        self.mind.keys.set(Keys::TURN_UP, self.pitch < lowest);
        self.mind.keys.set(Keys::TURN_DOWN, self.pitch > highest);
    }

    pub(super) fn look_around(&mut self) {
        let is_alert = self.mode == Mode::Caution;
        if let Some(threat) = self.mind.threat_yaw.filter(|_| is_alert) {
            if !self.turn_towards(wrap(threat - self.yaw), FACING) {
                self.mind.threat_yaw = None;
            }
            return;
        }
        let (start, stop) = match self.mind.task {
            _ if is_alert => (20, 20),
            Task::Follow => (65, 18),
            _ => (85, 18),
        };
        self.maybe_hold(Keys::TURN_RIGHT, start);
        self.maybe_hold(Keys::TURN_LEFT, start);
        // Quirk: whoever waits turns back to the point's direction now and then.
        if !is_alert && self.mind.task == Task::Wait && self.one_in(80) {
            self.turn_towards(wrap(self.mind.goal_yaw - self.yaw), 0.0);
        }
        self.maybe_release(Keys::TURN_RIGHT, stop);
        self.maybe_release(Keys::TURN_LEFT, stop);
    }

    /// Heads straight for a place, whatever is in the way. In caution mode that place is home.
    pub(super) fn travel(&mut self, place: Vec3) {
        let offset = place - self.position;
        let error = yaw_error(self.yaw, offset);
        self.mind.keys = Keys::empty();
        self.turn_towards(error, deg(0.5));
        let (limit, key) = match self.mind.task {
            _ if self.is_zombie => (20.0, Keys::WALK),
            _ if self.mode == Mode::Caution => (50.0, Keys::FORWARD),
            Task::Run | Task::PriorityRun => (50.0, Keys::FORWARD),
            Task::Follow => (20.0, if flat_length(offset) < 24.0 { Keys::WALK } else { Keys::FORWARD }),
            _ => (6.0, Keys::WALK),
        };
        self.hold_if(key, error.abs() < deg(limit));
        self.maybe_jump();
    }

    /// Now and then, jumps if it is moving and something is in the way.
    pub(super) fn maybe_jump(&mut self) {
        if !self.one_in(16) || !self.agent.human().last_orders.keys.intersects(Buttons::MOVES) {
            return;
        }
        let way = match self.mind.keys {
            keys if keys.contains(Keys::RIGHT) => right_of(self.ahead()),
            keys if keys.contains(Keys::LEFT) => -right_of(self.ahead()),
            keys if keys.contains(Keys::BACK) => -self.ahead(),
            _ => self.ahead(),
        };
        let (waist, toe) = (raised(self.position + way * 4.8, 10.0), raised(self.position + way * 2.0, 0.3));
        let (map, observer) = (self.agent.world().map(), self.observer());
        if observer.is_solid(waist) || observer.is_solid(toe) || map.blocks_ray(toe, Vec3::Y, 19.7) {
            self.agent.press(Buttons::JUMP);
        }
    }
}
