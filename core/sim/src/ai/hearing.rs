//! Which sounds of the previous tick reach whom.

use std::ops::ControlFlow;

use oxops_tables::Tables;

use crate::grid::Grid;
use crate::math::length;
use crate::world::{CLASSIC_HUMANS, State};
use crate::{Gait, Human, Sound, SoundKind, Zone};

const CELL_SIZE: f32 = 128.0;

/// A sound with how far it carries to other teams and to its own.
#[derive(Clone, Copy)]
struct Audible {
    sound: Sound,
    ranges: [f32; 2],
}

impl Audible {
    fn new(sound: Sound, tables: &Tables) -> Option<Self> {
        let ranges = match sound.kind {
            SoundKind::Shot { weapon, .. } if tables.weapon(weapon).silenced => [30.0, 20.0],
            SoundKind::Shot { .. } => [120.0, 20.0],
            SoundKind::BlockImpact => [30.0; 2],
            SoundKind::Hit(Zone::Head) => [60.0; 2],
            SoundKind::Hit(Zone::Torso) => [50.0; 2],
            SoundKind::Hit(Zone::Legs) | SoundKind::Strike => [40.0; 2],
            SoundKind::PropHit { .. } | SoundKind::Bullet { .. } => [20.0; 2],
            SoundKind::Explosion => [80.0; 2],
            SoundKind::Footstep(Gait::Forward) => [40.0, 0.0],
            SoundKind::Footstep(Gait::Sideways) => [35.0, 0.0],
            SoundKind::Footstep(Gait::Back) => [30.0, 0.0],
            SoundKind::Footstep(Gait::Walk)
            | SoundKind::GrenadeBounce
            | SoundKind::Landing
            | SoundKind::Jump
            | SoundKind::Reload => return None,
        };
        Some(Self { sound, ranges })
    }

    /// A bound on the distance from its position at which it is heard.
    fn reach(&self) -> f32 {
        let flight =
            if let SoundKind::Bullet { velocity } = self.sound.kind { length(velocity) } else { 0.0 };
        self.ranges[0] + flight / 2.0 + 1.0
    }

    #[inline]
    fn reaches(&self, listener: &Human) -> bool {
        let (ear, range) = (listener.eye(), self.ranges[usize::from(listener.team == self.sound.team)]);
        self.sound.heard_from(ear).is_some_and(|source| source.distance_squared(ear) < range * range)
            && !listener.is_oblivious_of(self.sound.team)
    }
}

/// The sounds that the AI can hear in this tick, each listed wherever it may carry.
#[derive(Clone)]
pub(crate) struct Earshot {
    sounds: Vec<Audible>,
    grid: Grid<u32>,
}

impl Earshot {
    pub(crate) fn new() -> Self {
        Self { sounds: Vec::new(), grid: Grid::new(CELL_SIZE) }
    }

    pub(crate) fn fill(&mut self, state: &State, tables: &Tables) {
        let room = 2 * state.humans.slots().max(CLASSIC_HUMANS as usize);
        self.sounds.clear();
        self.sounds.reserve(room);
        self.grid.reset(room);
        for audible in state.sounds.iter().filter_map(|&sound| Audible::new(sound, tables)) {
            self.grid.insert_around(audible.sound.position, audible.reach(), self.sounds.len() as u32);
            self.sounds.push(audible);
        }
    }

    pub(super) fn reaches(&self, listener: &Human) -> bool {
        let search = self.grid.visit(listener.position, listener.position, |sound| {
            if self.sounds[sound as usize].reaches(listener) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        search.is_break()
    }

    /// The first sound that another team has made and that reaches somebody.
    pub(crate) fn foreign_sound(&self, listener: &Human) -> Option<Sound> {
        let mut first = u32::MAX;
        self.grid.each(listener.position, listener.position, |number| {
            let audible = &self.sounds[number as usize];
            if number < first && audible.sound.team != listener.team && audible.reaches(listener) {
                first = number;
            }
        });
        self.sounds.get(first as usize).map(|audible| audible.sound)
    }

    /// The plain version of [`Self::reaches`].
    #[cfg(test)]
    pub(crate) fn agrees_with_a_scan(&self, listener: &Human) -> bool {
        self.reaches(listener) == self.sounds.iter().any(|sound| sound.reaches(listener))
    }
}
