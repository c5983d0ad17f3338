//! What a bot does for a few seconds in the place of its errand: taking cover, flanking, searching and fetching.

use std::f32::consts::TAU;

use glam::Vec3;
use oxops_sim::math::{bearing, deg, forward};
use oxops_sim::{Buttons, CROUCH_DEPTH, EYE_HEIGHT};
use oxops_tables::Nature;

use super::errand::Errand;
use super::memory::Tactic;
use super::senses::SCREENS;
use super::travel::THERE;
use super::turn::{SECOND, Turn, Work};
use crate::nav::Progress;

/// How far it runs for cover.
const COVER_RANGE: f32 = 45.0;
/// It goes after an enemy who has hidden within this range.
const CHASE_RANGE: f32 = 260.0;
/// After a firefight this long, it moves.
const STALEMATE_TICKS: u32 = 5 * SECOND;
/// For how long it keeps its sights on the place where an enemy has hidden.
const PATIENCE_TICKS: u32 = SECOND / 2;

impl Turn<'_> {
    fn adopt(&mut self, tactic: Tactic, ticks: u32) {
        (self.memory.tactic, self.memory.tactic_ends) = (tactic, self.after(ticks));
    }

    fn end_tactic(&mut self) {
        self.memory.tactic_ends = self.now;
    }

    pub(super) fn choose_tactic(&mut self, errand: &Errand) {
        if self.memory.tactic != Tactic::None && self.now >= self.memory.tactic_ends {
            self.follow_up(errand);
        }
        // Nothing is given up in the air.
        if self.is_committed() || matches!(self.memory.tactic, Tactic::Flee(_) | Tactic::Throw(_)) {
            return;
        }
        if let Some(place) = self.refuge_from_grenade() {
            return self.adopt(Tactic::Flee(place), 2 * SECOND);
        }
        if self.me.nature == Nature::Zombie || errand.is_urgent {
            self.memory.tactic = Tactic::None;
            return;
        }
        let is_engaged = self.target().is_some_and(|(_, enemy)| self.can_attack(enemy));
        if is_engaged {
            self.weigh_fight(errand);
        } else if matches!(self.memory.tactic, Tactic::None | Tactic::Press | Tactic::Search) {
            self.weigh_lull(errand);
        }
    }

    /// What comes of a tactic whose time is up.
    fn follow_up(&mut self, errand: &Errand) {
        match std::mem::take(&mut self.memory.tactic) {
            Tactic::Cover(_) if self.may_chase(errand) => self.go_after_threat(),
            Tactic::Flank(_) => self.adopt(Tactic::Search, 4 * SECOND),
            Tactic::Fetch(weapon) => self.memory.spurned = Some(weapon),
            _ => {}
        }
    }

    fn weigh_fight(&mut self, errand: &Errand) {
        if matches!(self.memory.tactic, Tactic::Search | Tactic::Flank(_) | Tactic::Fetch(_)) {
            self.memory.tactic = Tactic::None;
        }
        let Some((known, (_, enemy))) = self.memory.enemy.zip(self.target()) else { return };
        if self.memory.tactic != Tactic::None || enemy.nature == Nature::Zombie {
            return;
        }
        let arms = &self.me.arms;
        let has_begun_reloading = arms.is_reloading() && self.bot.held.contains(Buttons::RELOAD);
        // At close range there is no time to run.
        let is_losing = self.was_hit && self.me.hp < enemy.hp && self.distance_to(enemy.position) > 120.0;
        if (has_begun_reloading || is_losing)
            && self.dice.chance(self.traits.caution)
            && let Some(place) = self.cover_from(enemy.eye())
        {
            self.adopt(Tactic::Cover(place), arms.reload_timer.clamp(SECOND, 4 * SECOND) + 10);
        } else if self.since(known.noticed) > STALEMATE_TICKS
            && self.every(2 * SECOND)
            && !self.try_grenade(enemy.position)
            && errand.facing.is_none()
        {
            self.adopt(Tactic::Press, SECOND);
        }
    }

    fn weigh_lull(&mut self, errand: &Errand) {
        let hidden = self.memory.enemy.filter(|it| !it.is_visible && it.seen >= it.noticed);
        let has_just_hidden = hidden.is_some_and(|it| self.since(it.seen) == PATIENCE_TICKS);
        let threat = self.threat(2 * SECOND);
        if let Some(threat) = threat.filter(|_| has_just_hidden || self.gun().is_none() && self.every(16))
            && self.try_grenade(threat)
        {
            return;
        }
        // Shot at by somebody whom it cannot answer.
        if let Some(threat) =
            threat.filter(|_| self.was_hit && self.memory.enemy.is_none_or(|it| self.now >= it.noticed))
            && self.dice.chance(0.5 * self.traits.caution)
            && let Some(place) = self.cover_from(threat + Vec3::Y * EYE_HEIGHT)
        {
            return self.adopt(Tactic::Cover(place), SECOND);
        }
        let is_at_leisure =
            threat.is_none() && errand.facing.is_none() && !self.world.is_holding_use(self.id);
        if self.every(if self.gun().is_some() { 32 } else { 16 })
            && let Some(weapon) = self.weapon_worth_fetching(is_at_leisure)
        {
            let place = self.world.weapons()[weapon].pickup.map_or(self.me.position, |it| it.position);
            return self.adopt(Tactic::Fetch(weapon), 5 * SECOND + 2 * self.distance_to(place) as u32);
        }
        let is_news = has_just_hidden
            || self.memory.enemy.is_none() && self.memory.threat.is_some_and(|it| it.1 == self.now);
        if is_news && self.memory.tactic == Tactic::None && self.may_chase(errand) {
            self.go_after_threat();
        }
    }

    fn may_chase(&self, errand: &Errand) -> bool {
        let is_free = errand.is_hunt() || self.bot.patrols && !self.me.mind.pinned;
        is_free
            && self.gun().is_some()
            && self.threat(4 * SECOND).is_some_and(|it| self.distance_to(it) < CHASE_RANGE)
    }

    /// Straight at the place where an enemy was, or round to one side of that.
    fn go_after_threat(&mut self) {
        let Some((threat, _)) = self.memory.threat else { return };
        let (nav, distance) = (&self.field.nav, self.distance_to(threat));
        let swing = deg(if self.dice.chance(0.5) { 70.0 } else { -70.0 });
        let beside =
            threat + forward(bearing(self.me.position - threat) + swing) * distance.clamp(50.0, 120.0);
        let flank =
            (distance > 50.0 && self.dice.chance(self.traits.cunning)).then(|| nav.nearest(beside)).flatten();
        match flank.filter(|&it| nav.is_reachable(self.me.position, it)) {
            Some(place) => self.adopt(Tactic::Flank(place), 6 * SECOND),
            None => self.adopt(Tactic::Search, 5 * SECOND),
        }
    }

    /// The nearest place within a short straight run that is hidden from an eye, for one who crouches if it can.
    pub(super) fn cover_from(&mut self, eye: Vec3) -> Option<Vec3> {
        const WAYS: u8 = 8;
        let (here, turn) = (self.me.position, self.dice.share());
        let head =
            Vec3::Y * (EYE_HEIGHT + 1.0 - if self.world.allows_crouching() { CROUCH_DEPTH } else { 0.0 });
        let ends = (0..WAYS).map(|way| {
            self.field
                .nav
                .trace(here, here + forward(TAU * (f32::from(way) + turn) / f32::from(WAYS)) * COVER_RANGE)
        });
        let mut places: Vec<Vec3> = ends.flat_map(|end| [here.lerp(end, 0.4), end]).collect();
        places.sort_by(|a, b| a.distance_squared(here).total_cmp(&b.distance_squared(here)));
        let is_hidden = |place: Vec3| !self.world.map().is_clear_on(SCREENS, eye, place + head);
        // It goes a little further than the edge of the shadow, since a body has a width.
        let further = |place: Vec3| self.field.nav.trace(place, place + self.way_to(place) * THERE);
        places
            .into_iter()
            .find(|&it| is_hidden(it))
            .map(|it| Some(further(it)).filter(|&it| is_hidden(it)).unwrap_or(it))
    }

    pub(super) fn carry_out_tactic(&mut self) {
        let is_over = |progress| !matches!(progress, Progress::Moving | Progress::Waiting);
        match self.memory.tactic {
            Tactic::None | Tactic::Press => {}
            Tactic::Cover(place) | Tactic::Flee(place) if self.distance_to(place) > 2.5 => {
                self.intent.step = self.way_to(place);
            }
            Tactic::Cover(_) | Tactic::Flee(_) => self.intent.buttons |= Buttons::CROUCH,
            Tactic::Flank(place) => {
                if self.distance_to(place) < 15.0 || is_over(self.walk_to(place)) {
                    self.end_tactic();
                }
            }
            Tactic::Search => {
                let threat = self.memory.threat.map_or(self.me.position, |(place, _)| place);
                if self.distance_to(threat) < 15.0 || is_over(self.walk_to(threat)) {
                    self.end_tactic();
                }
            }
            Tactic::Throw(angles) => {
                (self.intent.hand, self.intent.work) = (self.grenade_slot(), Some(Work::Throw(angles)));
                if self.intent.hand.is_none()
                    || self.row_in_hand().is_some_and(|it| it.is_thrown())
                        && self.bot.held.contains(Buttons::FIRE)
                {
                    (self.memory.tactic, self.intent.work) = (Tactic::None, None);
                }
            }
            Tactic::Fetch(weapon) => {
                if !self.fetch(weapon)
                    || self.intent.stride.as_ref().is_some_and(|it| it.progress == Progress::Stuck)
                {
                    self.end_tactic();
                }
            }
        }
    }

    fn try_grenade(&mut self, at: Vec3) -> bool {
        let is_inclined =
            self.grenade_slot().is_some() && (self.gun().is_none() || self.dice.chance(self.traits.cunning));
        let angles = is_inclined.then(|| self.plan_throw(at)).flatten();
        angles.into_iter().for_each(|angles| self.adopt(Tactic::Throw(angles), 2 * SECOND));
        angles.is_some()
    }
}
