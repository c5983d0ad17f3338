//! Seeing, hearing, being hit, and being told.

use oxops_plugin_sdk::{Event, Human, Vec3};

use super::Turn;

/// Ticks for which an enemy that is out of sight stays worth fighting.
const INTEREST: u32 = 400;
/// Everyone looks round once in this many ticks.
const GLANCE_TICKS: u32 = 6;
/// Reaches, and the cosines of the angles to either side within which an enemy is seen at them.
const CALM_SIGHT: [(f32, f32); 2] = [(200.0, 0.57), (350.0, 0.87)];
const ALERT_SIGHT: [(f32, f32); 2] = [(200.0, 0.42), (450.0, 0.76)];
const KEEPING_SIGHT: [(f32, f32); 2] = [(620.0, 0.0); 2];
/// How far away a friend who opens fire can tell where the enemy is.
const CALLING_RANGE: f32 = 200.0;
/// How far away a shooter who was not seen is guessed to be.
const GUESSED_RANGE: f32 = 120.0;
/// An unarmed enemy counts as this many times further away.
const HARMLESS_FACTOR: f32 = 4.0;

/// What this tick has brought.
pub(crate) struct News {
    /// The enemy in sight.
    pub(crate) enemy: Option<Human>,
    pub(crate) is_hit: bool,
}

impl Turn<'_, '_> {
    pub(crate) fn perceive(&mut self) -> News {
        let (hit_from, enemy) = (self.agent.take_hit(), self.look());
        let slot = enemy.map(|enemy| enemy.slot);
        self.memory.watched =
            if slot == self.memory.enemy { self.memory.watched.saturating_add(1) } else { 0 };
        self.memory.enemy = slot;
        if enemy.is_some() {
            self.memory.exposed_at = self.me.position;
        }
        let guess = hit_from.map(|yaw| self.me.position + self.world.forward(yaw) * GUESSED_RANGE);
        match enemy.map(|enemy| enemy.position).or(guess).or_else(|| self.listen()) {
            Some(threat) => {
                if self.memory.interest == 0 {
                    self.memory.exposed_at = self.me.position;
                }
                (self.memory.threat, self.memory.interest) = (threat, INTEREST);
            }
            None => self.memory.interest = self.memory.interest.saturating_sub(1),
        }
        News { enemy, is_hit: hit_from.is_some() }
    }

    fn look(&self) -> Option<Human> {
        let known = self.memory.enemy.and_then(|slot| self.world.human(slot));
        known.filter(|enemy| self.sees(&self.me, enemy, KEEPING_SIGHT)).or_else(|| {
            let sight = if self.memory.interest > 0 || self.me.is_alert() { ALERT_SIGHT } else { CALM_SIGHT };
            self.is_glancing().then(|| self.best_target(&self.me, sight))?
        })
    }

    pub(crate) fn is_glancing(&self) -> bool {
        self.world.tick() % GLANCE_TICKS == self.me.slot % GLANCE_TICKS
    }

    fn sees(&self, watcher: &Human, other: &Human, sight: [(f32, f32); 2]) -> bool {
        let offset = other.position - watcher.position;
        let is_within = |&(reach, cosine): &(f32, f32)| {
            offset.length() <= reach && offset.unit().dot(self.world.forward(watcher.yaw)) >= cosine
        };
        other.team != watcher.team
            && other.is_alive()
            && sight.iter().any(is_within)
            && self.world.is_clear(watcher.eye(), other.eye())
    }

    /// The enemy in sight who is nearest, counting those as further for whom one must turn, or who are unarmed.
    fn best_target(&self, watcher: &Human, sight: [(f32, f32); 2]) -> Option<Human> {
        let cost = |enemy: &Human| {
            let offset = enemy.position - watcher.position;
            let harmless = if enemy.weapon.is_none() && !enemy.is_zombie() { HARMLESS_FACTOR } else { 1.0 };
            offset.length() * (2.0 - offset.unit().dot(self.world.forward(watcher.yaw))) * harmless
        };
        self.world
            .humans()
            .filter(|other| self.sees(watcher, other, sight))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    pub(crate) fn is_outnumbered(&self) -> bool {
        let has_me_in_sight = |other: &Human| {
            other.is_alive() && other.weapon.is_some() && self.sees(other, &self.me, ALERT_SIGHT)
        };
        self.world.humans().filter(has_me_in_sight).nth(1).is_some()
    }

    /// Where an enemy is, by the sound of its shot or by the call of a friend who is shooting at it.
    fn listen(&self) -> Option<Vec3> {
        self.world.events().find_map(|event| {
            let Event::Shot { human, position, .. } = event else { return None };
            let shooter =
                self.world.human(human).filter(|_| (position - self.me.position).length() < CALLING_RANGE)?;
            if shooter.team == self.me.team {
                self.best_target(&shooter, ALERT_SIGHT).map(|enemy| enemy.position)
            } else {
                self.agent.hears().then_some(position)
            }
        })
    }
}
