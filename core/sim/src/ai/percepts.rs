//! What the classic AIs perceive, worked out on all cores before they take their turns.
//!
//! Turns go in slot order with one set of dice, and each sees what those before it did. But nobody moves in that phase,
//! and all that a turn does to what another perceives is a zombie's grip. Whoever that shakes, or has as an enemy
//! somebody whom it shakes, perceives anew.

use super::classic::Percept;
use crate::cores::Cores;
use crate::proxies::Traits;
use crate::warm::BATCH;
use crate::{HumanId, World};

/// By slot.
#[derive(Clone, Default)]
pub(crate) struct Percepts {
    pub(super) by_slot: Vec<Option<Percept>>,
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
    /// The percept of each slot whose human is awake, if there are cores to spare.
    pub(super) fn perceive(&mut self, cores: &Cores) -> Vec<Option<Percept>> {
        let mut percepts = std::mem::take(&mut self.scratch.percepts.by_slot);
        let proxies = &self.scratch.proxies.by_slot;
        percepts.resize(if cores.are_many() { proxies.len() } else { 0 }, None);
        self.scratch.percepts.shaken.clear();
        self.scratch.percepts.shaken.resize(percepts.len(), false);
        cores.each(percepts.chunks_mut(cores.part).zip(proxies.chunks(cores.part)), |(percepts, proxies)| {
            for (percepts, proxies) in percepts.chunks_mut(BATCH).zip(proxies.chunks(BATCH)) {
                self.warm_minds(proxies, true);
                for (percept, proxy) in
                    percepts.iter_mut().zip(proxies).filter(|(_, proxy)| proxy.is(Traits::AWAKE))
                {
                    let human = &self.state.humans[proxy.id];
                    let is_classic =
                        human.is_alive() && human.bot.is_none() && self.plugins.ai_for(human.team).is_none();
                    *percept = is_classic.then(|| Percept::of(self, proxy.id, human));
                }
            }
        });
        percepts
    }
}
