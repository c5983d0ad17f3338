//! Lag compensation: a player's bullets meet people where that player saw them.

use std::collections::VecDeque;

use glam::Vec3;

use crate::{Bullet, HumanId, Inputs, PlayerId, World};

/// How far from its present place a human is looked for in the past, for each tick. Running is 1.4.
const STRAY_PER_TICK: f32 = 2.5;

/// Where everybody stood in the last ticks, and how far behind each player's picture is.
#[derive(Clone, Debug, Default)]
pub struct Hindsight {
    /// The feet of the human in each slot, the newest tick first.
    past: VecDeque<Vec<Option<(HumanId, Vec3)>>>,
    lags: Vec<u8>,
}

impl Hindsight {
    /// The most ticks by which a shot is judged in the past.
    const LIMIT: u8 = 20;

    /// Says that a player's next input answers a picture that is so many ticks older than its own tick.
    pub fn set_lag(&mut self, player: PlayerId, ticks: u32) {
        let seat = usize::from(player.0);
        self.lags.resize(self.lags.len().max(seat + 1), 0);
        self.lags[seat] = ticks.min(Self::LIMIT.into()) as u8;
    }

    /// Runs one tick as [`World::step`] does, but for where players' bullets find their victims.
    pub fn step(&mut self, world: &mut World, inputs: &Inputs) {
        world.scratch.hindsight = Some(std::mem::take(self));
        world.step(inputs);
        *self = world.scratch.hindsight.take().unwrap_or_default();

        let is_full = self.past.len() == usize::from(Self::LIMIT);
        let mut places = self.past.pop_back_if(|_| is_full).unwrap_or_default();
        let humans = world.humans();
        places.clear();
        places.extend((0..humans.slots()).map(|slot| humans.id_at(slot).map(|id| (id, humans[id].position))));
        self.past.push_front(places);
    }

    /// Where a human who is `here` stood `lag` ticks ago. One that was put here since is not looked back for.
    fn feet(&self, lag: u8, human: HumanId, here: Vec3) -> Option<Vec3> {
        let (id, there) = (*self.past.get(usize::from(lag.checked_sub(1)?))?.get(human.slot())?)?;
        (id == human && (there - here).with_y(0.0).abs().max_element() <= stray(lag)).then_some(there)
    }
}

fn stray(lag: u8) -> f32 {
    STRAY_PER_TICK * f32::from(lag)
}

impl World {
    #[inline]
    fn lag_of(&self, bullet: &Bullet) -> Option<(&Hindsight, u8)> {
        let hindsight = self.scratch.hindsight.as_ref()?;
        let player = self.state.humans.get(bullet.shooter)?.player?;
        Some((hindsight, *hindsight.lags.get(usize::from(player.0))?))
    }

    /// Where a bullet finds a human whose feet are `here`.
    #[inline]
    pub(crate) fn feet_as_seen(&self, bullet: &Bullet, human: HumanId, here: Vec3) -> Vec3 {
        self.lag_of(bullet).and_then(|(hindsight, lag)| hindsight.feet(lag, human, here)).unwrap_or(here)
    }

    /// If a bullet flies in the past, lists anew, in slot order, the humans that it may find within a box.
    #[inline]
    pub(crate) fn gather_as_seen(&mut self, bullet: &Bullet, min: Vec3, max: Vec3) {
        let Some((_, lag)) = self.lag_of(bullet) else { return };
        let mut found = std::mem::take(&mut self.scratch.humans);
        found.clear();
        self.scratch.human_grid.each(min - stray(lag), max + stray(lag), |(id, here)| {
            let feet = self.feet_as_seen(bullet, id, here);
            let is_near = (min.x..=max.x).contains(&feet.x) && (min.z..=max.z).contains(&feet.z);
            let is_spared = !self.state.switches.friendly_fire && self.state.humans[id].team == bullet.team;
            if is_near && id != bullet.shooter && !is_spared {
                found.push(id);
            }
        });
        found.sort_unstable_by_key(|id| id.slot());
        self.scratch.humans = found;
    }
}
