//! Aiming, firing and reloading.

use oxops_plugin_sdk::ai::Action;
use oxops_plugin_sdk::{Human, Vec3};

use super::memory::Plan;
use super::{Turn, usable_gun};

/// The classic AI's fastest turn, in a tick.
const FASTEST_TURN: f32 = 4.0_f32.to_radians();
/// The share of its error that the aim makes up in a tick.
const TURN_EASING: f32 = 0.5;
const CHEST_HEIGHT: f32 = 15.5;
const BODY_RADIUS: f32 = 2.5;
/// By AI level: the ticks from seeing to firing, and the degrees by which the aim wanders.
const SKILLS: [(u32, f32); 6] = [(24, 3.0), (20, 2.4), (16, 1.9), (13, 1.5), (10, 1.2), (8, 1.0)];
/// Radians a tick of the wandering, to the side and up.
const SWAY_RATES: [f32; 2] = [0.23, 0.17];
/// Ticks by which each slot's wandering is ahead of the last's, so that no two sway together.
const SWAY_LEAD: f32 = 11.0;
/// It holds fire while shots would stray by more than this many bodies, and lets the recoil settle.
const WILDEST_SHOT: f32 = 4.0;
const STEADY_SPREAD: f32 = 1.8_f32.to_radians();

impl Turn<'_, '_> {
    pub(crate) fn shoot_at(&mut self, enemy: &Human) {
        let (reaction, sway_deg) = SKILLS[(self.me.ai_level as usize).min(SKILLS.len() - 1)];
        let chest = enemy.position + Vec3::UP * CHEST_HEIGHT;
        let exposed = if self.world.is_clear(self.me.eye(), chest) { chest } else { enemy.eye() };
        let distance = (exposed - self.me.eye()).length().max(1.0);
        let offset =
            exposed + enemy.velocity.level() * (distance / self.gun.bullet_speed.max(1.0)) - self.me.eye();
        let phase = self.world.tick() as f32 + SWAY_LEAD * self.me.slot as f32;
        let sway = SWAY_RATES.map(|rate| self.world.forward(phase * rate).x * sway_deg.to_radians());
        let error = self.aim(offset, [sway[0], sway[1] / 2.0]);

        let width = BODY_RADIUS / distance;
        let is_on_target = error < 2.0 * width + 1.0_f32.to_radians();
        let is_steady = self.me.spread <= STEADY_SPREAD.max(WILDEST_SHOT * width) || self.is_glancing();
        let lets_go = self.gun.shots_per_press > 0 && self.world.tick().is_multiple_of(2);
        if self.weapon.loaded == 0 {
            self.rearm();
        } else if self.memory.watched >= reaction && is_on_target && is_steady && !lets_go {
            self.agent.act(Action::Fire);
        }
    }

    /// Watches where the enemy was, and tops the magazine up while there is time.
    pub(crate) fn stay_ready(&mut self) {
        self.aim(self.memory.threat - self.me.position, [0.0; 2]);
        let is_low = self.weapon.loaded <= self.gun.magazine / 3 && self.weapon.reserve > self.weapon.loaded;
        if self.weapon.loaded == 0 || (is_low && self.memory.plan == Plan::Hide) {
            self.agent.act(Action::Reload);
        }
    }

    /// Under fire, another gun is quicker than a reload.
    fn rearm(&mut self) {
        let has_spare =
            self.me.spare.is_some_and(|spare| spare.loaded > 0 && usable_gun(self.world, spare).is_some());
        self.agent.act(if has_spare { Action::Switch } else { Action::Reload });
    }

    /// Turns towards an offset, and gives the angle that is left.
    fn aim(&mut self, offset: Vec3, sway: [f32; 2]) -> f32 {
        let errors =
            [self.yaw_error(offset) + sway[0], self.world.elevation(offset) - self.me.pitch + sway[1]];
        let [yaw, pitch] = errors.map(|error| (error * TURN_EASING).clamp(-FASTEST_TURN, FASTEST_TURN));
        self.agent.turn(yaw, pitch);
        (errors[0] - yaw).abs() + (errors[1] - pitch).abs()
    }
}
