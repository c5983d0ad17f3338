//! Seeing enemies and corpses.

use glam::Vec3;

use super::Turn;
use crate::ai::{Among, Candidates, Mode, Task};
use crate::math::{deg, elevation, flat_length_squared, raised, yaw_error};
use crate::proxies::{Proxy, Traits};
use crate::{EYE_HEIGHT, HumanId};

/// The reach of the near cones, and the line between short and long range.
pub(super) const SHORT_RANGE: f32 = 200.0;
pub(super) const MAX_RANGE: f32 = 620.0;
const CORPSE_RANGE: f32 = 22.0;

/// A field of view about the yaw. The pitch plays no part.
#[derive(Clone, Copy)]
struct Cone {
    distance: f32,
    yaw: f32,
    elevation: f32,
}

impl Cone {
    const CLOSER_THREAT: Self = Self::new(SHORT_RANGE, 50.0, 26.0);
    const KEEPING_SIGHT: Self = Self::new(MAX_RANGE, 55.0, 30.0);

    const fn new(distance: f32, yaw_deg: f32, elevation_deg: f32) -> Self {
        Self { distance, yaw: deg(yaw_deg), elevation: deg(elevation_deg) }
    }

    #[inline]
    fn reaches(&self, offset: Vec3) -> bool {
        offset.length_squared() <= self.distance * self.distance
    }
}

/// Whether somebody is an enemy of a team, and within reach of a place. Quirk: the dying count until they come to rest.
#[inline(always)]
fn is_in_reach(other: &Proxy, team: i8, place: Vec3, reach: f32) -> bool {
    other.team != team && other.is(Traits::STANDING) && (other.feet - place).length_squared() <= reach * reach
}

impl Turn<'_> {
    /// The first of the cones in which an enemy is seen. Whoever is seen becomes the enemy, whatever is done
    /// with the answer.
    #[inline(never)]
    fn looks_at(&mut self, other: &Proxy, cones: &[Cone]) -> Option<usize> {
        let offset = other.feet - self.position;
        // No cone is wider than 65 degrees a side, so this spares most arc tangents and changes nothing.
        let along = offset.dot(self.ahead());
        if along * along.abs() < 0.16 * flat_length_squared(offset) {
            return None;
        }
        let aside = yaw_error(self.yaw, offset).abs();
        // Nor is any lower than 20 degrees, whose tangent has a square of 0.132.
        let is_level = offset.y * offset.y < 0.12 * flat_length_squared(offset);
        let cone = cones.iter().position(|cone| {
            cone.reaches(offset) && aside < cone.yaw && (is_level || elevation(offset).abs() < cone.elevation)
        })?;
        let their_eye = raised(other.feet, EYE_HEIGHT - other.crouch_depth());
        if !self.agent.world().map().is_clear(self.eye(), their_eye) {
            return None;
        }
        self.mind.enemy = Some(other.id);
        Some(cone)
    }

    /// Uses up glances until one shows an enemy in some cones, and returns the first in which it does.
    #[inline(always)]
    fn spots(&mut self, candidates: Candidates, glances: &mut i32, cones: &[Cone]) -> Option<usize> {
        let (team, position) = (self.team, self.position);
        let reach = cones
            .iter()
            .fold(0.0, |reach, cone| if cone.distance.abs() > reach { cone.distance.abs() } else { reach });
        loop {
            let other = self
                .agent
                .glance_until(candidates, glances, |other| is_in_reach(other, team, position, reach))?;
            if let Some(cone) = self.looks_at(&other, cones) {
                return Some(cone);
            }
        }
    }

    /// Those whom a glance may fall on, to find someone within `reach`.
    #[inline(always)]
    fn candidates(&self, among: Among, reach: f32) -> Candidates {
        self.agent.world().scratch.crowd.candidates(self.position, self.team, among, reach)
    }

    /// The same for the first search for enemies in a turn.
    #[inline(always)]
    fn enemies(&self, reach: f32) -> Candidates {
        self.percept
            .and_then(|percept| percept.candidates)
            .unwrap_or_else(|| self.candidates(Among::Enemies, reach))
    }

    /// Glances at a few humans, and returns whether it found an enemy.
    #[inline(never)]
    pub(super) fn search(&mut self) -> bool {
        if self.mind.peaceful {
            return false;
        }
        let is_alert = self.mode == Mode::Caution;
        let (skill, sight) =
            self.percept.map_or_else(|| self.observer().sight(is_alert), |it| (it.skill, it.sight));
        let (mut glances, cones) = if is_alert {
            (4 * skill + 4, [Cone::new(SHORT_RANGE, 65.0, 40.0), Cone::new(sight, 40.0, 25.0)])
        } else {
            (4 * skill, [Cone::new(SHORT_RANGE, 55.0, 30.0), Cone::new(sight, 30.0, 20.0)])
        };
        let all = self.enemies(sight.max(SHORT_RANGE));
        // A distant crowd must not hide a close enemy, so the near cone then gets glances of its own.
        let close = all.is_crowded().then(|| self.candidates(Among::Enemies, SHORT_RANGE));
        loop {
            let cone = match close {
                None => self.spots(all, &mut glances, &cones),
                Some(close) => self.spots_in_a_crowd([close, all], &mut glances, &cones),
            };
            let Some(is_near) = cone.map(|cone| cone == 0) else { return false };
            // Quirk: a far sighting that fails its draw still leaves that human as the enemy.
            if is_near || self.one_in(4) {
                self.mind.long_range = !is_near && self.mind.task != Task::PriorityRun;
                return true;
            }
        }
    }

    /// The same as [`Self::spots`] where each cone has its own candidates, and gets every glance.
    #[inline(never)]
    fn spots_in_a_crowd(
        &mut self,
        candidates: [Candidates; 2],
        glances: &mut i32,
        cones: &[Cone; 2],
    ) -> Option<usize> {
        while *glances > 0 {
            *glances -= 1;
            for cone in 0..2 {
                if self.spots(candidates[cone], &mut 1, &[cones[cone]]).is_some() {
                    return Some(cone);
                }
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn look_for_a_closer_threat(&mut self) {
        if self.spots(self.enemies(SHORT_RANGE), &mut 3, &[Cone::CLOSER_THREAT]).is_some() {
            self.mind.long_range = false;
        }
    }

    pub(super) fn still_sees(&mut self, enemy: HumanId) -> bool {
        let enemy = self.agent.world().scratch.proxies.by_slot[enemy.slot()];
        is_in_reach(&enemy, self.team, self.position, MAX_RANGE)
            && self.looks_at(&enemy, &[Cone::KEEPING_SIGHT]).is_some()
    }

    pub(super) fn hears(&self) -> bool {
        !self.mind.peaceful && self.percept.map_or_else(|| self.agent.hears(), |percept| percept.hears)
    }

    /// Walls hide no corpse, and the same one can raise the alarm again and again.
    pub(super) fn notices_a_corpse(&mut self) -> bool {
        let fallen = self.candidates(Among::FallenFriends, CORPSE_RANGE);
        self.agent.glance(&fallen).is_some_and(|other| {
            let offset = other.feet - self.position;
            other.is(Traits::FALLEN)
                && other.team == self.team
                && offset.length_squared() <= CORPSE_RANGE * CORPSE_RANGE
                && yaw_error(self.yaw, offset).abs() < deg(40.0)
        })
    }
}
