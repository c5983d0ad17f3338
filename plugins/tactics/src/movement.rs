//! Choosing between holding, cover and a flank, and running there.

use oxops_plugin_sdk::Vec3;
use oxops_plugin_sdk::ai::Key;

use super::memory::Plan;
use super::senses::News;
use super::{Turn, right_of};

const ARRIVED: f32 = 4.0;
/// A little slower than the slowest run, in units a tick.
const PACE: f32 = 0.7;
/// How near a zombie may come before the soldier backs off.
const ARMS_LENGTH: f32 = 60.0;
const HOLD_TICKS: u32 = 15;
const HIDE_TICKS: u32 = 20;
/// The share of the way along an axis above which its key is held: the sine of 22.5 degrees.
const KEY_THRESHOLD: f32 = 0.38;

impl Turn<'_, '_> {
    pub(crate) fn manoeuvre(&mut self, news: &News) {
        self.memory.patience = self.memory.patience.saturating_sub(1);
        self.reconsider(news);
        if matches!(self.memory.plan, Plan::TakeCover | Plan::Flank | Plan::Dodge) {
            self.run_to(self.memory.goal);
        }
    }

    fn reconsider(&mut self, news: &News) {
        let is_empty = self.weapon.loaded == 0 || self.me.is_reloading();
        let has_arrived = (self.memory.goal - self.me.position).level().length() < ARRIVED;
        let is_due = self.memory.patience == 0;
        match (self.memory.plan, news.enemy) {
            (_, Some(enemy)) if enemy.is_zombie() => self.keep_away_from(enemy.position),
            (Plan::TakeCover | Plan::Dodge, _) if !has_arrived && !is_due => {}
            (Plan::TakeCover, None) => {
                let ticks = HIDE_TICKS + self.agent.roll(HIDE_TICKS);
                self.stay(Plan::Hide, ticks);
            }
            _ if news.is_hit => self.break_off(),
            (_, Some(enemy)) => {
                let is_pressed =
                    enemy.weapon.is_some() && (is_empty || (self.is_glancing() && self.is_outnumbered()));
                if is_pressed { self.break_off() } else { self.stay(Plan::Hold, HOLD_TICKS) }
            }
            (Plan::Hold | Plan::Hide, None) if is_empty || !is_due => {}
            (Plan::Flank, None) if !has_arrived && !is_due => {}
            (_, None) => match self.find_flank() {
                Some(goal) => self.go(Plan::Flank, goal),
                None => self.stay(Plan::Hold, HOLD_TICKS),
            },
        }
    }

    /// Gets out of the line of fire or, with no cover in reach, keeps moving across it.
    fn break_off(&mut self) {
        if let Some(goal) = self.find_cover() {
            return self.go(Plan::TakeCover, goal);
        }
        let across = right_of((self.memory.threat - self.me.position).level().unit());
        let side = if self.agent.roll(2) == 0 { across } else { -across };
        let goal = self.step_towards(side).or_else(|| self.step_towards(-side));
        self.go(Plan::Dodge, goal.unwrap_or(self.me.position));
    }

    fn keep_away_from(&mut self, zombie: Vec3) {
        let away = (self.me.position - zombie).level();
        match Some(away)
            .filter(|away| away.length() < ARMS_LENGTH)
            .and_then(|away| self.step_towards(away.unit()))
        {
            Some(goal) => self.go(Plan::Dodge, goal),
            None => self.stay(Plan::Hold, HOLD_TICKS),
        }
    }

    fn stay(&mut self, plan: Plan, ticks: u32) {
        (self.memory.plan, self.memory.patience) = (plan, ticks);
    }

    fn go(&mut self, plan: Plan, goal: Vec3) {
        self.stay(plan, ((goal - self.me.position).length() / PACE) as u32);
        self.memory.goal = goal;
    }

    /// Runs whichever way it faces.
    fn run_to(&mut self, goal: Vec3) {
        let (way, ahead) = ((goal - self.me.position).level().unit(), self.world.forward(self.me.yaw));
        let keys = [
            (ahead, Key::Forward),
            (-ahead, Key::Back),
            (right_of(ahead), Key::Right),
            (-right_of(ahead), Key::Left),
        ];
        for (_, key) in keys.into_iter().filter(|(along, _)| way.dot(*along) > KEY_THRESHOLD) {
            self.agent.press(key);
        }
    }
}
