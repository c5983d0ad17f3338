//! Finding enemies: by the team's reports, by a rare hint, and by roaming.

use glam::Vec3;
use oxops_sim::bots::Target;
use oxops_tables::Nature;

use super::errand::Errand;
use super::field::is_bystander;
use super::memory::Memory;
use super::turn::{SECOND, Turn};
use crate::nav::Progress;

/// For how long a report is worth following.
const REPORT_TICKS: u32 = 8 * SECOND;
/// Without news, it is told roughly where one enemy is, so that no round stalls. This is the least time between hints.
const HINT_TICKS: u32 = 15 * SECOND;
/// How far off a hint may be.
const BLUR: f32 = 60.0;
/// It has searched a place that it comes this near to.
const SEARCHED: f32 = 20.0;

impl Turn<'_> {
    pub(super) fn hunt(&mut self, leader: Option<&Memory>) {
        if self.memory.mark.take().is_some() {
            (self.memory.station, self.memory.detour) = (None, None);
        }
        self.memory.waited = self.memory.waited.saturating_add(1);
        let is_due = self.memory.station.is_none() || self.now >= self.memory.station_ends;
        let led = leader.filter(|it| it.mark.is_none()).and_then(|it| Some((it.station?, it.detour)));
        match (led, self.memory.station) {
            (Some((shared, detour)), own)
                if self.every(16) && own.is_none_or(|own| own.distance(shared) > 2.0 * SEARCHED) =>
            {
                let aside = shared + self.dice.within(SEARCHED);
                (self.memory.station, self.memory.detour) =
                    (Some(self.field.nav.trace(shared, aside)), detour);
            }
            // Not all at once, when a battle begins.
            (None, _) if is_due && self.every(8) => self.choose_hunting_ground(),
            _ => {}
        }
        let Some(station) = self.memory.station else { return };
        let is_there = self.distance_to(station) < SEARCHED;
        if is_there
            || !matches!(self.travel(station, &Errand::default()), Progress::Moving | Progress::Waiting)
        {
            self.memory.station_ends = self.memory.station_ends.min(self.after(SECOND / 2));
            self.keep_watch(0.0, true);
            if self.every(8) && self.threat(SECOND).is_none() {
                self.radio.clear(station);
            }
        }
    }

    fn choose_hunting_ground(&mut self) {
        let (nav, here) = (&self.field.nav, self.me.position);
        let report = self.radio.nearest(here, self.now.saturating_sub(REPORT_TICKS));
        let lead = report.filter(|&it| self.distance_to(it) > 2.0 * SEARCHED).or_else(|| self.hint());
        let station = match lead {
            Some(place) => self.vantage(Target::at(place + Vec3::Y * 18.0)).or(Some(place)),
            None => {
                let spots = [(); 3].map(|()| nav.spot(here, self.dice.bits()));
                spots.into_iter().flatten().min_by(|a, b| a.distance(here).total_cmp(&b.distance(here)))
            }
        };
        let Some(station) = station else { return };
        // It has the time to get there at a crooked run, unless it was only roaming.
        let ticks = if lead.is_some() {
            8 * SECOND + (1.2 * self.distance_to(station)).min(1000.0) as u32
        } else {
            6 * SECOND
        };
        (self.memory.station, self.memory.station_ends) = (Some(station), self.after(ticks));
        self.memory.detour = None;
        if self.me.player.is_none() && self.me.nature != Nature::Zombie {
            self.plan_detour(station);
        }
    }

    /// A place near the nearest of a few enemies, the armed before the rest. Zombies smell them all the time.
    fn hint(&mut self) -> Option<Vec3> {
        if self.now < self.memory.next_hint && self.me.nature != Nature::Zombie {
            return None;
        }
        self.memory.next_hint = self.after(HINT_TICKS);
        let mut best: Option<(f32, Vec3)> = None;
        for enemies in self.field.enemies_of(self.me.team).map(|it| it.all()) {
            for _ in 0..if self.field.is_crowded { 2 } else { 6 } {
                let Some(&(at, id)) = enemies.get(self.dice.below(enemies.len() as u32) as usize) else {
                    break;
                };
                let score =
                    self.distance_to(at) + if is_bystander(&self.world.humans()[id]) { 1e5 } else { 0.0 };
                best = best.filter(|it| it.0 <= score).or(Some((score, at)));
            }
        }
        let (_, place) = best?;
        Some(self.field.nav.trace(place, place + self.dice.within(BLUR)))
    }
}
