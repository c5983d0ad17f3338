//! Judging the shots of a player who lags in the past.

use glam::Vec3;

use crate::lag::{MAX_LAG, stray};
use crate::proxies::Proxy;
use crate::{Bullet, HumanId, Inputs, World};

impl World {
    pub(crate) fn note_lags(&mut self, inputs: &Inputs) {
        self.scratch.lags.clear();
        if inputs.players.iter().any(|input| input.lag > 0) {
            self.scratch.lags.extend(inputs.players.iter().map(|input| input.lag.min(MAX_LAG)));
        }
    }

    /// From the first lag on, keeps the places at the end of each tick.
    pub(crate) fn remember_places(&mut self) {
        if !self.scratch.lags.is_empty() || !self.state.lag_compensation.past.is_empty() {
            self.state.lag_compensation.remember(&self.state.humans);
        }
    }

    #[inline]
    pub(super) fn lag_of(&self, bullet: &Bullet) -> Option<u8> {
        let player = self.state.humans.get(bullet.shooter)?.player?;
        self.scratch.lags.get(usize::from(player.0)).copied().filter(|&lag| lag > 0)
    }

    /// Where a bullet finds a human whose feet are `here`.
    #[inline]
    pub(crate) fn feet_as_seen(&self, bullet: &Bullet, human: HumanId, here: Vec3) -> Vec3 {
        if self.scratch.lags.is_empty() {
            return here;
        }
        self.lag_of(bullet).and_then(|lag| self.state.lag_compensation.feet(lag, human, here)).unwrap_or(here)
    }

    /// If a bullet flies in the past, lists anew, in slot order, the humans that it may find within a box.
    #[inline(never)]
    pub(crate) fn gather_as_seen(&mut self, bullet: &Bullet, min: Vec3, max: Vec3) {
        let Some(lag) = self.lag_of(bullet) else { return };
        let mut found = std::mem::take(&mut self.scratch.humans);
        found.clear();
        self.scratch.proxies.each(min - stray(lag), max + stray(lag), |&Proxy { id, feet: here, .. }| {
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
