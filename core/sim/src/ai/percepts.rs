//! What the classic AIs perceive, worked out on all cores before they take their turns.
//!
//! Turns go in slot order with one set of dice, and each sees what those before it did. But nobody moves in that phase,
//! and all that a turn does to what another perceives is a zombie's grip. Whoever that shakes, or has as an enemy
//! somebody whom it shakes, perceives anew.

use super::classic::Percept;
use crate::cores::Cores;
use crate::{HumanId, World};

#[derive(Clone, Default)]
pub(crate) struct Percepts {
    /// In the order of the turns.
    pub(super) by_turn: Vec<Option<Percept>>,
    /// By slot.
    shaken: Vec<bool>,
}

impl Percepts {
    pub(super) fn shake(&mut self, human: HumanId) {
        if let Some(is_shaken) = self.shaken.get_mut(human.slot()) {
            *is_shaken = true;
        }
    }

    /// Whether what somebody has perceived still holds.
    #[inline]
    pub(super) fn holds(&self, human: HumanId, enemy: Option<HumanId>) -> bool {
        let is_shaken = |id: HumanId| self.shaken.get(id.slot()) == Some(&true);
        !is_shaken(human) && !enemy.is_some_and(is_shaken)
    }
}

impl World {
    /// The percept of each who is awake, if there are cores to spare.
    pub(super) fn perceive(&mut self, cores: &Cores, awake: &[HumanId]) -> Vec<Option<Percept>> {
        let (mut percepts, shaken) =
            (std::mem::take(&mut self.scratch.percepts.by_turn), &mut self.scratch.percepts.shaken);
        shaken.clear();
        if !cores.are_many() {
            percepts.clear();
            return percepts;
        }
        shaken.resize(self.state.humans.slots(), false);
        percepts.resize(awake.len(), None);
        cores.each(percepts.chunks_mut(cores.part).zip(awake.chunks(cores.part)), |(percepts, awake)| {
            for (turn, (percept, &id)) in percepts.iter_mut().zip(awake).enumerate() {
                self.prefetch_minds(&awake[turn..], true);
                let human = &self.state.humans[id];
                let is_classic =
                    human.is_alive() && human.bot.is_none() && self.plugins.ai_for(human.team).is_none();
                *percept = is_classic.then(|| Percept::of(self, id, human));
            }
        });
        percepts
    }
}
