//! Which sounds of the previous tick reach whom.

use glam::Vec3;
use oxops_tables::Tables;

use crate::grid::Grid;
use crate::math::{flat_length_squared, length};
use crate::{Gait, Human, Sound, SoundKind, Zone};

const CELL_SIZE: f32 = 128.0;

/// A sound, by its number, with how far it carries.
#[derive(Clone, Copy)]
struct Audible {
    position: Vec3,
    /// The square of a bound on the distance from there at which it is heard.
    reach_squared: f32,
    number: u32,
    /// To other teams and to its own.
    ranges: [u8; 2],
    team: i8,
    /// If it [escapes](Self::escapes) its team, the next entry of its cell that does not. A running army so skips its
    /// own footsteps all at once.
    past_the_like: u32,
}

impl Audible {
    /// Whether a team cannot hear it at any distance.
    #[inline]
    fn escapes(&self, team: i8) -> bool {
        self.ranges[1] == 0 && self.team == team
    }
}

#[inline]
fn ranges(sound: &Sound, tables: &Tables) -> Option<[u8; 2]> {
    Some(match sound.kind {
        SoundKind::Shot { weapon, .. } if tables.weapon(weapon).silenced => [30, 20],
        SoundKind::Shot { .. } => [120, 20],
        SoundKind::BlockImpact => [30; 2],
        SoundKind::Hit(Zone::Head) => [60; 2],
        SoundKind::Hit(Zone::Torso) => [50; 2],
        SoundKind::Hit(Zone::Legs) | SoundKind::Strike => [40; 2],
        SoundKind::PropHit { .. } | SoundKind::Bullet { .. } => [20; 2],
        SoundKind::Explosion => [80; 2],
        SoundKind::Footstep(Gait::Forward) => [40, 0],
        SoundKind::Footstep(Gait::Sideways) => [35, 0],
        SoundKind::Footstep(Gait::Back) => [30, 0],
        SoundKind::Footstep(Gait::Walk)
        | SoundKind::GrenadeBounce
        | SoundKind::Landing
        | SoundKind::Jump
        | SoundKind::Reload => return None,
    })
}

/// The sounds that the AI can hear in this tick, each listed wherever it may carry.
#[derive(Clone)]
pub(crate) struct Earshot {
    sounds: Vec<Sound>,
    grid: Grid<Audible>,
}

impl Earshot {
    pub(crate) fn new() -> Self {
        Self { sounds: Vec::new(), grid: Grid::new(CELL_SIZE) }
    }

    pub(crate) fn reserve(&mut self, sounds: usize) {
        self.sounds.reserve(sounds);
        self.grid.reset(sounds);
    }

    /// Takes the sounds of the tick that is over. None is heard until they are [listed](Self::list).
    pub(crate) fn take(&mut self, sounds: &mut Vec<Sound>) {
        self.grid.reset(0);
        self.sounds.clear();
        std::mem::swap(&mut self.sounds, sounds);
    }

    pub(super) fn list(&mut self, tables: &Tables) {
        self.grid.reset(self.sounds.len());
        for (number, sound @ &Sound { position, team, .. }) in self.sounds.iter().enumerate() {
            let Some(ranges) = ranges(sound, tables) else { continue };
            let flight = if let SoundKind::Bullet { velocity } = sound.kind { length(velocity) } else { 0.0 };
            let reach = f32::from(ranges[0]) + flight / 2.0 + 1.0;
            let (reach_squared, number) = (reach * reach, number as u32);
            self.grid.insert_around(position, reach, |entry, older| {
                let like = older.filter(|older| ranges[1] == 0 && older.escapes(team));
                let past_the_like = like.map_or(entry, |like| like.past_the_like);
                Audible { position, reach_squared, number, ranges, team, past_the_like }
            });
        }
    }

    #[inline]
    pub(crate) fn prefetch(&self, listener: Vec3) {
        self.grid.prefetch(listener);
    }

    /// The sounds that reach somebody, the last first.
    #[inline]
    fn heard_by(&self, listener: &Human) -> impl Iterator<Item = &Sound> {
        let skip = |audible: &Audible| audible.escapes(listener.team).then_some(audible.past_the_like);
        self.grid.at(listener.position, skip).filter_map(
            |Audible { position, reach_squared, number, ranges, team, .. }| {
                let is_near = flat_length_squared(position - listener.position) < reach_squared
                    && ranges[usize::from(listener.team == team)] > 0;
                is_near
                    .then(|| &self.sounds[number as usize])
                    .filter(|sound| reaches(sound, ranges, listener))
            },
        )
    }

    pub(super) fn reaches(&self, listener: &Human) -> bool {
        self.heard_by(listener).next().is_some()
    }

    /// The first sound that another team has made and that reaches somebody.
    pub(crate) fn foreign_sound(&self, listener: &Human) -> Option<Sound> {
        self.heard_by(listener).filter(|sound| sound.team != listener.team).last().copied()
    }

    /// The plain version of [`Self::reaches`] and [`Self::foreign_sound`].
    #[cfg(test)]
    pub(crate) fn agrees_with_a_scan(&self, listener: &Human, tables: &Tables) -> bool {
        let is_heard =
            |sound: &&Sound| ranges(sound, tables).is_some_and(|ranges| reaches(sound, ranges, listener));
        let mut heard = self.sounds.iter().filter(is_heard).peekable();
        self.reaches(listener) == heard.peek().is_some()
            && self.foreign_sound(listener) == heard.find(|sound| sound.team != listener.team).copied()
    }
}

#[inline]
fn reaches(sound: &Sound, ranges: [u8; 2], listener: &Human) -> bool {
    let (ear, range) = (listener.eye(), f32::from(ranges[usize::from(listener.team == sound.team)]));
    sound.heard_from(ear).is_some_and(|source| source.distance_squared(ear) < range * range)
        && !listener.is_oblivious_of(sound.team)
}
