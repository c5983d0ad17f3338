//! Humans that logic has taken from their AI for a while: to stand still, to look somewhere, or to fire there.

use crate::math::{deg, elevation, yaw_error};
use crate::show::Anchor;
use crate::{HumanId, MAX_PITCH, World};

const TURN_RATE: f32 = deg(6.0);

#[derive(Clone, Copy)]
pub(super) enum Bidding {
    Freeze,
    Look(Anchor),
    Fire(Anchor),
}

#[derive(Clone, Copy)]
pub(super) struct Direction {
    pub(super) human: HumanId,
    pub(super) bidding: Bidding,
    /// The last tick for which it holds.
    pub(super) until: u32,
}

impl World {
    /// Gives humans a bidding for so many ticks, in the place of any other, or hands them back to their AI.
    pub(super) fn direct(&mut self, humans: &[HumanId], bidding: Option<Bidding>, ticks: u32) {
        let (now, state) = (self.state.dice.tick, &mut self.state);
        let is_replaced =
            |it: &Direction| humans.binary_search_by_key(&it.human.slot(), |id| id.slot()).is_ok();
        let directions = &mut state.logic.directions;
        directions.retain(|it| it.until > now && state.humans.get(it.human).is_some() && !is_replaced(it));
        if let Some(bidding) = bidding {
            directions.extend(humans.iter().map(|&human| Direction {
                human,
                bidding,
                until: now.saturating_add(ticks),
            }));
            directions.sort_by_key(|it| it.human.to_bits());
        }
    }

    /// Carries out a human's bidding, and says whether it has one.
    #[inline]
    pub(crate) fn obey(&mut self, id: HumanId) -> bool {
        !self.state.logic.directions.is_empty() && self.obey_any(id).is_some()
    }

    fn obey_any(&mut self, id: HumanId) -> Option<()> {
        let directions = &self.state.logic.directions;
        let place = directions.binary_search_by_key(&id.to_bits(), |it| it.human.to_bits()).ok()?;
        let (at, fires) = match Some(directions[place]).filter(|it| it.until >= self.state.dice.tick)?.bidding
        {
            Bidding::Freeze => return Some(()),
            Bidding::Look(at) => (at, false),
            Bidding::Fire(at) => (at, true),
        };
        let offset =
            Some(self.anchor(at)? - self.state.humans[id].eye()).filter(|offset| offset.is_finite())?;
        let human = &mut self.state.humans[id];
        let errors =
            [yaw_error(human.yaw, offset), elevation(offset).clamp(-MAX_PITCH, MAX_PITCH) - human.pitch];
        let [yaw, pitch] = errors.map(|error| error.clamp(-TURN_RATE, TURN_RATE));
        (human.yaw, human.pitch) = (human.yaw + yaw, human.pitch + pitch);

        let human = &self.state.humans[id];
        match self.weapon_in_hand(human).filter(|_| fires && errors == [yaw, pitch]) {
            Some(weapon) if weapon.loaded == 0 => _ = self.reload(id),
            // A weapon that is not automatic needs its trigger let go.
            Some(weapon)
                if (1..=human.arms.burst).contains(&self.tables.weapon(weapon.kind).shots_per_press) => {}
            Some(_) => _ = self.pull_trigger(id),
            None => {}
        }
        Some(())
    }
}
