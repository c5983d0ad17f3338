//! Choosing where to stand: in a zone, on guard, within reach of a switch, or in sight of a target.

use glam::Vec3;
use oxops_sim::EYE_HEIGHT;
use oxops_sim::bots::{Aim, Target};

use super::errand::Errand;
use super::senses::SCREENS;
use super::travel::THERE;
use super::turn::{SECOND, Turn};
use crate::nav::Navigation;

/// How far from a thing it stands to use it.
const ARMS_LENGTH: f32 = 10.0;
const MAX_FLOOR_DEPTH: f32 = 200.0;

impl Turn<'_> {
    /// The station that it has, or a new one if the target has moved or the old one's time is up.
    pub(super) fn station_for(&mut self, errand: &Errand, aim: Aim, target: Target) -> Vec3 {
        let mark = target.middle();
        let moved = self.memory.mark.map_or(f32::INFINITY, |old| old.distance(mark));
        // From far off, a target's few steps make no difference to the way.
        let is_same = moved < 3.0 + 0.15 * self.distance_to(mark);
        if let Some(station) = self.memory.station.filter(|_| is_same && self.now < self.memory.station_ends)
        {
            return station;
        }
        let (nav, floor) = (&self.field.nav, self.floor_of(target));
        let (station, seconds) = match aim {
            Aim::Use => (self.place_to_use(target, errand.radius), 30),
            Aim::Destroy => (self.vantage(target), 10),
            Aim::Guard | Aim::Escort => (Some(nav.trace(floor, floor + self.dice.within(errand.radius))), 20),
            Aim::Reach if target.thing.is_none() => {
                let room = 0.35 * (target.max.x - target.min.x).min(target.max.z - target.min.z);
                ((room > 1.0).then(|| nav.trace(floor, floor + self.dice.within(room))), 30)
            }
            Aim::Reach | Aim::Take => (None, 30),
        };
        let station = station.unwrap_or(floor);
        if moved > 100.0 {
            (self.memory.detour, self.memory.waited) = (None, 0);
            if !errand.is_direct {
                self.plan_detour(station);
            }
        }
        (self.memory.mark, self.memory.station) = (Some(mark), Some(station));
        let ticks = seconds * SECOND + self.dice.below(seconds * SECOND / 2);
        self.memory.station_ends = self.after(ticks);
        station
    }

    /// The ground under the middle of a target.
    fn floor_of(&self, target: Target) -> Vec3 {
        let middle = target.middle();
        let low = middle.with_y(middle.y.min(target.min.y + 8.0) + 1.0);
        let ground = self
            .world
            .map()
            .cast(low, Vec3::NEG_Y, MAX_FLOOR_DEPTH)
            .filter(|_| !self.world.map().contains(low));
        ground.map_or(low, |hit| low - Vec3::Y * hit.distance)
    }

    /// Whether the first thing on the line to the middle of a target is the target.
    pub(super) fn has_line_between(&self, eye: Vec3, target: Target) -> bool {
        let (way, distance) = (target.middle() - eye).normalize_and_length();
        self.world.map().cast_on(SCREENS, eye, way, distance).is_none_or(|hit| {
            let point = eye + way * hit.distance;
            point.distance(target.nearest(point)) < 0.5
        })
    }

    /// Well within the reach of a thing, even if a switch has to be worked on the way there.
    fn place_to_use(&self, target: Target, reach: f32) -> Option<Vec3> {
        let (nav, corners, reach) =
            (&self.field.nav, (target.min, target.max), (reach - THERE - 1.0).clamp(0.0, ARMS_LENGTH));
        let from = |nav: &Navigation, reach| nav.approach(self.world, self.me.position, corners, reach);
        from(nav, reach).or_else(|| from(&nav.at_utmost(), reach)).or_else(|| from(nav, 2.0 * ARMS_LENGTH))
    }

    /// Somewhere from which a target can be shot, unless one can simply walk up to it.
    pub(super) fn vantage(&mut self, target: Target) -> Option<Vec3> {
        let (nav, floor, here) = (&self.field.nav, self.floor_of(target), self.me.position);
        let is_open = |feet: Vec3, this: &Self| {
            this.has_line_between(feet + Vec3::Y * EYE_HEIGHT, target) && nav.is_reachable(here, feet)
        };
        if let Some(beside) = nav.nearest(floor).filter(|&it| it.distance(floor) < 25.0 && is_open(it, self))
        {
            return Some(beside);
        }
        let (tries, range) = (if self.field.is_crowded { 6 } else { 48 }, 0.8 * self.gun_range().max(100.0));
        let mut best: Option<Vec3> = None;
        for attempt in 0..tries {
            let offset = self.dice.within(if attempt % 2 == 0 { range } else { 0.3 * range });
            let place = nav.nearest((floor + offset).with_y(if attempt % 4 < 2 { here.y } else { floor.y }));
            let is_better = |it: &Vec3| best.is_none_or(|best| it.distance(here) < best.distance(here));
            best =
                place.filter(|it| is_better(it) && it.distance(floor) < range && is_open(*it, self)).or(best);
        }
        best
    }
}
