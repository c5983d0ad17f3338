//! Seeing enemies and corpses.

use glam::Vec3;

use super::Turn;
use crate::HumanId;
use crate::ai::{Among, Mode, Task};
use crate::math::{deg, elevation, flat_length_squared, yaw_error};

/// The reach of the near cones, and the line between short and long range.
pub(super) const SHORT_RANGE: f32 = 200.0;
pub(super) const LONGEST_RANGE: f32 = 620.0;
const CORPSE_RANGE: f32 = 22.0;

/// A field of view about the yaw. The pitch plays no part.
#[derive(Clone, Copy)]
pub(super) struct Cone {
    distance: f32,
    yaw: f32,
    elevation: f32,
}

impl Cone {
    const CLOSER_THREAT: Self = Self::new(SHORT_RANGE, 50.0, 26.0);
    pub(super) const KEEPING_SIGHT: Self = Self::new(LONGEST_RANGE, 55.0, 30.0);

    const fn new(distance: f32, yaw_deg: f32, elevation_deg: f32) -> Self {
        Self { distance, yaw: deg(yaw_deg), elevation: deg(elevation_deg) }
    }

    #[inline]
    fn reaches(&self, offset: Vec3) -> bool {
        offset.length_squared() <= self.distance * self.distance
    }
}

impl Turn<'_, '_> {
    /// The first of the cones in which a human is seen. Whoever is seen becomes the enemy, whatever is done
    /// with the answer. Quirk: the dying are seen until they come to rest.
    #[inline(always)]
    pub(super) fn sees(&mut self, other: HumanId, cones: &[Cone]) -> Option<usize> {
        let human = self.agent.world().humans().get(other)?;
        if human.team == self.team || human.is_corpse() {
            return None;
        }
        let (offset, their_eye) = (human.position - self.position, human.eye());
        if !cones.iter().any(|cone| cone.reaches(offset)) {
            return None;
        }
        self.looks_at(other, offset, their_eye, cones)
    }

    /// The rest of [`Self::sees`], which most glances do not get to.
    #[inline(never)]
    fn looks_at(&mut self, other: HumanId, offset: Vec3, their_eye: Vec3, cones: &[Cone]) -> Option<usize> {
        // No cone is wider than 65 degrees a side, so this spares most arc tangents and changes nothing.
        let along = offset.dot(self.ahead());
        if along * along.abs() < 0.16 * flat_length_squared(offset) {
            return None;
        }
        let aside = yaw_error(self.yaw, offset).abs();
        let cone = cones.iter().position(|cone| {
            cone.reaches(offset) && aside < cone.yaw && elevation(offset).abs() < cone.elevation
        })?;
        if !self.agent.world().map().is_clear(self.eye(), their_eye) {
            return None;
        }
        self.mind.enemy = Some(other);
        Some(cone)
    }

    /// Glances at a few humans, and returns whether it found an enemy.
    pub(super) fn search(&mut self) -> bool {
        if self.mind.peaceful {
            return false;
        }
        let (skill, scope) = (self.level().search, self.scope());
        let (tries, [near, far]) = if self.mode == Mode::Caution {
            let reach = 420.0 + 15.0 * (skill - 2) as f32 + scope.ai_sight_bonus_caution;
            (4 * skill + 4, [Cone::new(SHORT_RANGE, 65.0, 40.0), Cone::new(reach, 40.0, 25.0)])
        } else {
            let reach = 350.0 + 12.0 * (skill - 2) as f32 + scope.ai_sight_bonus_normal;
            (4 * skill, [Cone::new(SHORT_RANGE, 55.0, 30.0), Cone::new(reach, 30.0, 20.0)])
        };
        let all = self.agent.candidates(Among::Enemies, far.distance.max(near.distance));
        // A distant crowd must not hide a close enemy, so the near cone then gets glances of its own.
        let close = all.is_crowded().then(|| self.agent.candidates(Among::Enemies, near.distance));
        for _ in 0..tries {
            let is_near = match &close {
                None => self
                    .agent
                    .glance(&all)
                    .and_then(|other| self.sees(other, &[near, far]))
                    .map(|cone| cone == 0),
                Some(close)
                    if self.agent.glance(close).and_then(|other| self.sees(other, &[near])).is_some() =>
                {
                    Some(true)
                }
                Some(_) => self.agent.glance(&all).and_then(|other| self.sees(other, &[far])).map(|_| false),
            };
            // Quirk: a far sighting that fails its draw still leaves that human as the enemy.
            if let Some(is_near) = is_near.filter(|&is_near| is_near || self.one_in(4)) {
                self.mind.long_range = !is_near && self.mind.task != Task::PriorityRun;
                return true;
            }
        }
        false
    }

    pub(super) fn look_for_a_closer_threat(&mut self) {
        let close = self.agent.candidates(Among::Enemies, SHORT_RANGE);
        if (0..3).any(|_| {
            self.agent.glance(&close).and_then(|other| self.sees(other, &[Cone::CLOSER_THREAT])).is_some()
        }) {
            self.mind.long_range = false;
        }
    }

    pub(super) fn hears(&self) -> bool {
        !self.mind.peaceful && self.agent.hears()
    }

    /// Walls hide no corpse, and the same one can raise the alarm again and again.
    pub(super) fn notices_a_corpse(&mut self) -> bool {
        let fallen = self.agent.candidates(Among::FallenFriends, CORPSE_RANGE);
        self.agent.glance(&fallen).and_then(|other| self.agent.world().humans().get(other)).is_some_and(
            |other| {
                let offset = other.position - self.position;
                other.is_corpse()
                    && other.team == self.team
                    && offset.length_squared() <= CORPSE_RANGE * CORPSE_RANGE
                    && yaw_error(self.yaw, offset).abs() < deg(40.0)
            },
        )
    }
}
