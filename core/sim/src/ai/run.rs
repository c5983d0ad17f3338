//! Giving every AI its turn.

use std::sync::Arc;

use oxops_tables::Tables;

use super::classic::{self, Percept};
use super::{Agent, Mode};
use crate::proxies::Traits;
use crate::{HumanId, World};

impl World {
    /// Puts every AI on the first point of its path.
    pub(crate) fn start_paths(&mut self) {
        for slot in 0..self.state.humans.slots() {
            let Some(id) = self.state.humans.id_at(slot) else { continue };
            let mut mind = self.state.humans[id].mind;
            classic::advance(self, &mut mind, false);
            self.state.humans[id].mind = mind;
        }
    }

    pub(crate) fn run_ais(&mut self) {
        let (slots, tables) = (self.state.humans.slots(), Arc::clone(&self.tables));
        let (cores, scratch) = (self.cores_for(slots), &mut self.scratch);
        if self.state.switches.ai_stopped {
            return scratch.earshot.list(&tables);
        }
        let player = self.state.players.iter().flatten().next().map(|player| player.human.slot());
        cores.both(|| scratch.crowd.fill(&scratch.proxies.by_slot, player), || scratch.earshot.list(&tables));
        let percepts = self.perceive(&cores);
        for slot in 0..slots {
            let proxy = &self.scratch.proxies.by_slot[slot];
            if proxy.is(Traits::AWAKE) {
                self.run_ai(proxy.id, &tables, percepts.get(slot).and_then(Option::as_ref));
            }
        }
        self.scratch.percepts.by_slot = percepts;
    }

    #[inline(always)]
    fn run_ai(&mut self, id: HumanId, tables: &Tables, percept: Option<&Percept>) {
        let human = &self.state.humans[id];
        let (team, was_attacking, is_bot) =
            (human.team, human.mind.mode == Mode::Attack, human.bot.is_some());
        let percept = percept.filter(|_| self.scratch.percepts.holds(id, human.mind.enemy));
        if !self.is_ai_driven(human) {
            return;
        }
        if !human.is_alive() {
            self.state.humans[id].mind.mode = Mode::Dead;
            return;
        }
        if self.obey(id) {
            return;
        }
        if is_bot && self.plugins.brain.is_some() {
            return self.scratch.bots.due.push(id);
        }
        match self.plugins.ai_for(team).map(Arc::clone) {
            None => classic::think(&mut Agent::new(self, id), tables, percept),
            Some(ai) => {
                let mut memory = std::mem::take(&mut self.state.humans[id].memory);
                ai.think(&mut Agent::new(self, id), &mut memory);
                self.state.humans[id].memory = memory;
            }
        }
        if !was_attacking && self.state.humans[id].mind.mode == Mode::Attack {
            self.note_attack(id);
        }
    }
}
