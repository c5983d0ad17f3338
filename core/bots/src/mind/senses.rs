//! Seeing, hearing and being hit. A bot sees only what is before it and in the open, and takes time to react.

use glam::Vec3;
use oxops_sim::ai::Mode;
use oxops_sim::math::forward;
use oxops_sim::{Human, HumanId, Layers, SoundKind};
use oxops_tables::Nature;

use super::errand::Errand;
use super::field::is_bystander;
use super::memory::Enemy;
use super::turn::{SECOND, Turn};

/// The cosine of the angle to either side within which it sees.
const FIELD_OF_VIEW: f32 = 0.5;
/// Somebody this near is noticed from any side.
const TOUCH: f32 = 12.0;
/// Those within this range are looked at before a sample of the rest.
const NEAR: f32 = 150.0;
/// A scope lets it see this many times as far.
const SCOPED: f32 = 1.5;
/// How far a squadmate's shout carries.
const CALL: f32 = 220.0;
/// Where it guesses that a shot from nowhere was fired.
const GUESS: f32 = 150.0;
/// The height of the chest of somebody who stands.
pub(super) const CHEST: f32 = 14.5;
const MAX_CANDIDATES: usize = 32;

/// What hides somebody, or keeps shots from them.
pub(super) const SCREENS: Layers = Layers::SIGHT.union(Layers::BULLETS);

pub(super) fn chest(human: &Human) -> Vec3 {
    human.position + Vec3::Y * (CHEST - human.crouch_depth())
}

impl Turn<'_> {
    pub(super) fn perceive(&mut self, hit: Option<f32>, errand: &Errand) {
        if self.me.mind.peaceful {
            (self.memory.enemy, self.memory.threat) = (None, None);
            return;
        }
        self.take_over_alert();
        self.track();
        let is_engaged = self.memory.enemy.is_some_and(|it| it.is_visible);
        self.was_hit = hit.is_some();
        if let Some(yaw) = hit.filter(|_| !is_engaged) {
            self.alert(self.me.position + forward(yaw) * GUESS);
        }
        if self.every(if is_engaged { 16 } else { 4 }) || self.was_hit {
            self.scan(errand, hit.map(forward));
        }
        if !is_engaged && self.threat(SECOND).is_none() {
            self.listen();
        }
    }

    fn alert(&mut self, place: Vec3) {
        if self.bot.patrols && !self.me.mind.pinned {
            self.memory.post.get_or_insert(self.me.position);
        }
        self.memory.threat = Some((place, self.now));
    }

    /// Takes up an alert that logic has raised, or the classic AI on a patrol.
    fn take_over_alert(&mut self) {
        let mind = &self.me.mind;
        if !self.memory.is_alerted && matches!(mind.mode, Mode::Caution | Mode::Attack) {
            let seen =
                mind.enemy.filter(|_| mind.mode == Mode::Attack).and_then(|id| self.world.humans().get(id));
            let behind = self.me.position - forward(self.me.yaw) * TOUCH;
            self.alert(seen.map_or(behind, |enemy| enemy.position));
            if seen.is_none() {
                // A mere guess is stale news, which any sound replaces.
                self.memory.threat = Some((behind, self.now.saturating_sub(SECOND + 1)));
            }
        }
    }

    /// Keeps an eye on the enemy that it knows of.
    fn track(&mut self) {
        let Some(mut known) = self.memory.enemy else { return };
        let enemy = self.world.humans().get(known.id).filter(|it| it.is_alive() && it.team != self.me.team);
        let Some(enemy) = enemy.filter(|_| self.since(known.seen) < 3 * SECOND) else {
            self.memory.enemy = None;
            return;
        };
        if known.is_visible && self.every(4) {
            known.is_covered = !self.has_line_to(chest(enemy));
            known.is_visible = !known.is_covered || self.has_line_to(enemy.eye());
        }
        if known.is_visible {
            known.seen = self.now;
            if self.now >= known.noticed {
                self.alert(enemy.position);
                if self.every(16) || self.now == known.noticed {
                    self.radio.report(enemy.position, self.now);
                }
            }
        }
        self.memory.enemy = Some(known);
    }

    #[inline]
    pub(super) fn has_line_to(&self, point: Vec3) -> bool {
        self.world.map().is_clear_on(SCREENS, self.me.eye(), point)
    }

    /// Looks for an enemy, or for a worse one than it has. `shot_from` is the way that a hit has just come from.
    fn scan(&mut self, errand: &Errand, shot_from: Option<Vec3>) {
        let (me, humans, ahead) = (self.me, self.world.humans(), forward(self.me.yaw));
        let sight =
            self.traits.sight * if self.gun().is_some_and(|gun| gun.scope != 0) { SCOPED } else { 1.0 };
        let (known, quarry) = (self.memory.enemy, errand.quarry());
        // A lower score is a worse danger.
        let score = |id: HumanId, enemy: &Human| {
            let (way, distance) = (self.way_to(enemy.position), self.distance_to(enemy.position));
            let is_fair = Some(id) == quarry || !is_bystander(enemy) || errand.spares_nobody;
            let is_known = known.is_some_and(|it| it.id == id && it.is_visible);
            let is_in_view = is_known || way.dot(ahead) > FIELD_OF_VIEW || distance < TOUCH;
            let aims_here =
                enemy.mind.enemy == Some(self.id) || shot_from.is_some_and(|it| it.dot(way) > 0.97);
            let weight = if is_known { 0.6 } else { 1.0 }
                * if aims_here { 0.6 } else { 1.0 }
                * if enemy.nature == Nature::Person && !is_bystander(enemy) { 1.0 } else { 2.0 };
            (is_fair && is_in_view && distance < sight).then_some(distance * weight)
        };
        let engaged = known.filter(|it| it.is_visible).and_then(|it| score(it.id, humans.get(it.id)?));
        let (mut found, mut count) = ([(0.0, self.id); MAX_CANDIDATES], 0);
        let mut offer = |_, id: HumanId| {
            let better = score(id, &humans[id]).filter(|&it| engaged.is_none_or(|old| it < old));
            if let (Some(score), Some(place)) = (better, found.get_mut(count)) {
                (*place, count) = ((score, id), count + 1);
            }
        };
        let (mut dice, is_crowded) = (self.dice, self.field.is_crowded);
        let lost = known.filter(|it| !it.is_visible).map(|it| it.id);
        for id in lost.into_iter().chain(quarry) {
            humans.get(id).filter(|it| it.team != me.team).into_iter().for_each(|it| offer(it.position, id));
        }
        for enemies in self.field.enemies_of(me.team) {
            if is_crowded {
                enemies.sample(me.position, NEAR, 6, dice.bits(), &mut offer);
            }
            enemies.sample(me.position, sight, if is_crowded { 6 } else { 48 }, dice.bits(), &mut offer);
        }
        self.dice = dice;
        let found = &mut found[..count];
        found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.slot().cmp(&b.1.slot())));
        // The worst may well be behind a wall, so the last glance is at any of the rest.
        let glances = if is_crowded { 3 } else { 12 };
        if count > glances {
            found.swap(glances - 1, glances - 1 + self.dice.below((count + 1 - glances) as u32) as usize);
        }
        if let Some(&(_, id)) =
            found.iter().take(glances).find(|&&(_, id)| self.has_line_to(humans[id].eye()))
        {
            self.notice(id, ahead, sight);
        }
    }

    /// What is far off or at the edge of its view takes longer, and what it was waiting for less.
    fn notice(&mut self, id: HumanId, ahead: Vec3, sight: f32) {
        let enemy = &self.world.humans()[id];
        let is_expected =
            self.threat(3 * SECOND).is_some_and(|threat| threat.distance(enemy.position) < 60.0);
        let aside = (1.0 - self.way_to(enemy.position).dot(ahead)).min(1.0);
        let slowness =
            0.75 + 0.4 * self.dice.share() + aside + 0.5 * self.distance_to(enemy.position) / sight;
        let ticks = self.traits.reaction as f32 * slowness * if is_expected { 0.6 } else { 1.0 };
        let is_opponent = self
            .world
            .players()
            .next()
            .is_some_and(|(_, it)| self.world.humans()[it.human].team != self.me.team);
        let hesitation = if is_opponent { self.world.difficulty().handicap().hesitation } else { 100 };
        let ticks = ticks * hesitation as f32 / 100.0;
        // One who has only ducked for a moment is no surprise.
        let again = self.memory.enemy.filter(|it| it.id == id && self.since(it.seen) < SECOND / 2);
        let noticed = again.map_or(self.after(ticks as u32), |it| it.noticed);
        let is_covered = !self.has_line_to(chest(enemy));
        self.memory.enemy = Some(Enemy { id, noticed, seen: self.now, is_visible: true, is_covered });
    }

    fn listen(&mut self) {
        let heard = (!self.field.is_crowded || self.every(5)).then(|| self.world.heard_by(self.id)).flatten();
        let source = heard.and_then(|sound| match sound.kind {
            SoundKind::Shot { .. } | SoundKind::Footstep(_) => Some(sound.position),
            SoundKind::Bullet { velocity } => Some(sound.position - velocity.normalize_or_zero() * GUESS),
            _ => None,
        });
        let called = || {
            let report =
                self.every(16).then(|| self.radio.nearest(self.me.position, self.now.saturating_sub(SECOND)));
            report.flatten().filter(|&place| self.distance_to(place) < CALL)
        };
        if let Some(place) = source.or_else(called) {
            self.alert(place);
        }
    }
}
