//! Giving every AI its turn.

use std::sync::Arc;

use oxops_tables::Tables;

use super::classic::{self, Percept};
use super::{Agent, Mode};
use crate::cores::Cores;
use crate::proxies::Traits;
use crate::warm::{LEAD, prefetch};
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
        // A plugin's code stays on the thread that steps the world, and a map with groups may change in every tick.
        let looks_ahead = cores.are_many() && self.plugins.is_empty() && self.state.groups.is_empty();
        let mut awake = std::mem::take(&mut scratch.awake);
        let gather = || {
            awake.clear();
            awake.reserve(slots);
            awake.extend(scratch.proxies.by_slot.iter().filter(|it| it.is(Traits::AWAKE)).map(|it| it.id));
            scratch.crowd.fill(&scratch.proxies.by_slot, player);
            if looks_ahead {
                scratch.foresight.ask(&self.state.bullets);
            }
        };
        cores.both(gather, || scratch.earshot.list(&tables));
        let percepts = self.perceive(&cores, &awake);
        if looks_ahead {
            let (mut foresight, map) = (std::mem::take(&mut self.scratch.foresight), Arc::clone(&self.map));
            foresight.answer(&map, &cores, || self.take_turns(&cores, &tables, &awake, &percepts));
            self.scratch.foresight = foresight;
        } else {
            self.take_turns(&cores, &tables, &awake, &percepts);
        }
        (self.scratch.awake, self.scratch.percepts.by_turn) = (awake, percepts);
    }

    #[inline(never)]
    fn take_turns(
        &mut self,
        cores: &Cores,
        tables: &Tables,
        awake: &[HumanId],
        percepts: &[Option<Percept>],
    ) {
        for (turn, &id) in awake.iter().enumerate() {
            if cores.is_large {
                prefetch(percepts.get(turn + LEAD));
                self.prefetch_minds(&awake[turn..], percepts.is_empty());
            }
            self.run_ai(id, tables, percepts.get(turn).and_then(Option::as_ref));
        }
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
