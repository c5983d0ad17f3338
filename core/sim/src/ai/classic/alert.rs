//! Normal and caution mode: from calm to alarmed and back.

use super::path::ARRIVED;
use super::{Turn, path};
use crate::ai::{Mind, Mode, Task};
use crate::math::flat_length_squared;

/// The caution timer below which an alert may end at any moment.
const WANING: u32 = 100;
/// How far its leader may get before a follower gives up an alert.
const LEFT_BEHIND: f32 = 25.0;

impl Turn<'_> {
    #[inline(never)]
    pub(super) fn normal(&mut self) {
        path::read(self.agent.world(), &mut self.mind);
        self.mind.enemy = None;
        let hit = self.agent.take_hit();
        if self.mind.task == Task::Fork {
            self.advance();
        }
        self.mind.just_threw = self.mind.task == Task::Grenade && self.throw_at_point();

        let is_running = self.mind.task == Task::PriorityRun;
        if is_running && self.search() {
            // Quirk: home is not set, and the attack clock runs on from the last fight.
            self.mind.mode = Mode::Attack;
        } else if !is_running && (hit.is_some() || self.search() || self.hears() || self.notices_a_corpse()) {
            self.mind.alert(hit);
        } else {
            self.do_task();
        }
        if self.mind.task != Task::Grenade {
            self.rest_arms();
        }
    }

    #[inline(never)]
    pub(super) fn caution(&mut self) {
        let hit = self.agent.take_hit();
        if self.mind.enemy.is_some() || self.search() {
            (self.mind.mode, self.mind.attack_clock) = (Mode::Attack, 0);
        } else if hit.is_some() || self.hears() {
            self.mind.alert(hit.or(self.mind.threat_yaw));
        } else {
            self.calm_down();
        }
        if self.mind.task == Task::Follow && self.one_in(3) && self.is_left_behind() {
            self.mind.caution_timer = 0;
        }
        // Quirk: it looks about even on the way home.
        self.look_around();
        self.rest_arms();
    }

    fn calm_down(&mut self) {
        let Mind { caution_timer, home, threat_yaw, .. } = self.mind;
        match caution_timer {
            0 if !self.is_within(ARRIVED, home) => self.travel(home),
            0 => {
                (self.mind.mode, self.mind.threat_yaw) = (Mode::Normal, None);
                if self.is_waiting_for_an_alert() {
                    self.advance();
                }
            }
            // Quirk: the timer sticks here until the draw comes up.
            ..WANING if threat_yaw.is_none() => {
                if self.one_in(50) {
                    self.mind.caution_timer = 0;
                }
            }
            _ => self.mind.caution_timer -= 1,
        }
    }

    fn is_left_behind(&self) -> bool {
        let leader = self.mind.leader.and_then(|leader| self.agent.world().humans().get(leader));
        leader.is_some_and(|leader| {
            flat_length_squared(leader.position - self.position) > LEFT_BEHIND * LEFT_BEHIND
        })
    }
}
