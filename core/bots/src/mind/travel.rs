//! Running an errand: getting there with the squad, and doing what it asks.

use glam::Vec3;
use oxops_sim::ai::Mode;
use oxops_sim::bots::{Aim, Target};
use oxops_sim::math::{bearing, deg, forward, right_of};
use oxops_sim::operators::Thing;
use oxops_sim::{Buttons, HumanId};
use oxops_tables::Nature;

use super::dice::Dice;
use super::errand::Errand;
use super::memory::Memory;
use super::turn::{SECOND, Turn, Work};
use crate::nav::Progress;

/// It is at a station that is this near.
pub(super) const THERE: f32 = 4.0;
/// It comes this near to a thing before it shoots at it, if it can.
const WRECKING_RANGE: f32 = 110.0;
/// Only a way that is longer than this is worth a detour.
const LONG_WAY: f32 = 320.0;
/// For how long a squad keeps to one flank.
const TURN_TICKS: u32 = 20 * SECOND;
/// It slows down for a squadmate who is behind it by a distance in this range.
const LAGGING: std::ops::Range<f32> = 70.0..200.0;
/// A tick in which there is no way counts as so many of waiting.
const FRUSTRATION: u32 = 20;

impl Turn<'_> {
    pub(super) fn walk_to(&mut self, place: Vec3) -> Progress {
        let stride = self.memory.walker.step(&self.field.nav, self.world, self.id, place);
        let progress = stride.progress;
        self.intent.stride = Some(stride);
        progress
    }

    pub(super) fn is_committed(&self) -> bool {
        self.me.airborne || self.memory.walker.is_committed()
    }

    /// The share of a run at which it goes. It takes jumps and doors at a run.
    pub(super) fn pace(&self, is_slow: bool) -> f32 {
        let is_tricky = self.intent.stride.as_ref().is_some_and(|it| it.needs_look) || self.is_committed();
        match self.me.nature {
            _ if is_tricky => 1.0,
            Nature::Zombie if self.threat(0).is_none_or(|it| self.distance_to(it) > 24.0) => {
                self.traits.shamble
            }
            _ if is_slow => 0.6,
            _ => 1.0,
        }
    }

    pub(super) fn run_errand(&mut self, errand: &Errand, leader: Option<&Memory>) {
        let Some((aim, target)) = errand.job else { return self.hunt(leader) };
        match (aim, target.thing) {
            (Aim::Escort, Some(Thing::Human(id))) => return self.escort(id, errand.radius),
            (Aim::Take, Some(Thing::Pickup(id)))
                if self.distance_to(target.middle()) < 40.0 && self.fetch(id) =>
            {
                return self.wait(1);
            }
            (Aim::Destroy, Some(Thing::Prop(_) | Thing::Group(_)))
                if self.distance_to(target.middle()) < WRECKING_RANGE && self.wreck(target) =>
            {
                return;
            }
            (Aim::Use, _) if self.world.is_holding_use(self.id) => return self.work_at(target),
            _ => {}
        }
        let station = self.station_for(errand, aim, target);
        let is_near = (station - self.me.position).with_y(0.0).length() < THERE
            && (station.y - self.me.position.y).abs() < 10.0;
        let progress =
            if is_near && self.memory.waited > 0 { Progress::Arrived } else { self.travel(station, errand) };
        match progress {
            Progress::Moving | Progress::Waiting if !is_near => return,
            Progress::NoWay | Progress::Stuck => {
                self.wait(FRUSTRATION);
                self.memory.station_ends = self.memory.station_ends.min(self.after(SECOND));
            }
            _ => self.wait(1),
        }
        match aim {
            Aim::Use if self.me.position.distance(target.nearest(self.me.position)) < 30.0 => {
                self.work_at(target)
            }
            Aim::Destroy if errand.quarry().is_some() || !self.wreck(target) => {
                self.intent.gaze = Some(target.middle())
            }
            Aim::Destroy => {}
            _ => {
                let outward = bearing(self.me.position - target.middle());
                self.keep_watch(errand.facing.unwrap_or(outward), errand.facing.is_none());
            }
        }
    }

    fn wait(&mut self, ticks: u32) {
        self.memory.waited = self.memory.waited.saturating_add(ticks);
    }

    /// Goes to a place, by its squad's detour and at its squad's pace.
    pub(super) fn travel(&mut self, station: Vec3, errand: &Errand) -> Progress {
        if let Some(detour) = self.memory.detour {
            let is_behind =
                self.distance_to(detour) < 50.0 || self.distance_to(station) < 0.8 * detour.distance(station);
            if is_behind || !matches!(self.walk_to(detour), Progress::Moving | Progress::Waiting) {
                self.memory.detour = None;
            }
            self.intent.is_slow = self.is_ahead_of_squad();
            return Progress::Moving;
        }
        let progress = self.walk_to(station);
        self.intent.is_slow = !errand.is_direct && self.is_ahead_of_squad();
        progress
    }

    /// Of every three squads, one goes straight and the others round a flank each.
    pub(super) fn plan_detour(&mut self, station: Vec3) {
        let (squad, way) = (self.field.squad_of(self.id), (station - self.me.position).with_y(0.0));
        // They take turns at that, so that no way becomes a habit.
        let (turn, team) = (self.now / TURN_TICKS, u32::from(self.me.team.cast_unsigned()));
        let mut dice = Dice::new(self.field.seed, [3 + (team << 8), squad.number, turn]);
        let side = [0.0, 1.0, -1.0][(squad.number + turn) as usize % 3] * (0.2 + 0.3 * dice.share());
        let aside = self.me.position.lerp(station, 0.55) + right_of(way) * side;
        let (nav, is_worth_it) = (&self.field.nav, side != 0.0 && way.length() > LONG_WAY);
        let detour = is_worth_it.then(|| nav.nearest(aside)).flatten();
        self.memory.detour =
            detour.filter(|&it| nav.is_reachable(self.me.position, it) && nav.is_reachable(it, station));
    }

    fn is_ahead_of_squad(&self) -> bool {
        let Some(heading) = self.intent.stride.as_ref().map(|it| it.heading) else { return false };
        let is_lagging = |id: HumanId| {
            let mate = &self.world.humans()[id];
            let (offset, is_coming) = (mate.position - self.me.position, mate.velocity.dot(heading) > 0.2);
            let distance = offset.length();
            is_coming
                && mate.mind.mode == Mode::Normal
                && LAGGING.contains(&distance)
                && offset.dot(heading) < -0.7 * distance
        };
        self.field.squad_of(self.id).members.into_iter().flatten().any(is_lagging)
    }

    /// Keeps near somebody, and out of their way.
    fn escort(&mut self, id: HumanId, radius: f32) {
        let (other, rank) = (&self.world.humans()[id], (self.id.slot() % 4) as f32);
        let (distance, gap) = (self.distance_to(other.position), radius * (0.45 + 0.15 * rank));
        // Once under way it comes a little nearer, so as not to start and stop with every step.
        let is_under_way = self.me.last_orders.keys.intersects(Buttons::MOVES);
        if distance > gap * if is_under_way { 0.8 } else { 1.0 }
            || (other.position.y - self.me.position.y).abs() > 14.0
        {
            if matches!(self.walk_to(other.position), Progress::NoWay | Progress::Stuck) {
                self.wait(FRUSTRATION);
            }
            return;
        }
        if distance < 9.0 {
            self.step_if_safe(-self.way_to(other.position));
        } else if other.player.is_some() {
            // Nor does it stand in a player's view.
            let (ahead, offset) = (forward(other.yaw), self.me.position - other.position);
            let aside = right_of(ahead) * offset.dot(right_of(ahead)).signum();
            if offset.dot(ahead) > 0.85 * distance
                && !self.step_if_safe((aside - 0.5 * ahead).normalize_or_zero())
            {
                self.step_if_safe(-ahead);
            }
        }
        self.memory.waited =
            if other.velocity.length() > 0.1 { 0 } else { self.memory.waited.saturating_add(1) };
        self.keep_watch(other.yaw + deg(50.0) * (rank - 1.5), false);
    }

    /// Stands and looks about: to either side of a yaw, or all round.
    pub(super) fn keep_watch(&mut self, yaw: f32, all_round: bool) {
        let aside = self.steady_dice(4, 2 * SECOND, 0).0.signed() * deg(if all_round { 150.0 } else { 35.0 });
        self.intent.gaze = Some(self.me.eye() + forward(yaw + aside) * 100.0);
    }

    /// Stands and shoots at a thing, if it has a line to that.
    fn wreck(&mut self, target: Target) -> bool {
        let can = self.gun().is_some() && self.has_line_between(self.me.eye(), target);
        if can {
            self.intent.work = Some(Work::Shoot(target.middle()));
            self.wait(1);
        }
        can
    }

    fn work_at(&mut self, target: Target) {
        let eye = self.me.eye();
        self.intent.work = Some(Work::Use(target.nearest(eye).lerp(target.middle(), 0.3)));
        // Holding costs no patience, but gives none back: some things can be used over and over.
        if self.world.is_holding_use(self.id) {
            self.memory.waited = self.memory.waited.max(1);
        }
    }
}
