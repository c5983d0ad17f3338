//! Giving every AI its turn.

use std::sync::Arc;

use super::{Agent, Ai, ClassicAi, Mode, classic};
use crate::World;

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
        if self.state.switches.ai_stopped {
            return;
        }
        self.scratch.crowd.fill(&self.state);
        for slot in 0..self.state.humans.slots() {
            let Some(id) =
                self.state.humans.id_at(slot).filter(|&id| self.is_ai_driven(&self.state.humans[id]))
            else {
                continue;
            };
            let human = &mut self.state.humans[id];
            if !human.is_alive() {
                human.mind.mode = Mode::Dead;
                continue;
            }
            if self.obey(id) {
                continue;
            }
            let human = &mut self.state.humans[id];
            if human.bot.is_some() && self.plugins.brain.is_some() {
                self.scratch.bots.due.push(id);
                continue;
            }
            let was_attacking = human.mind.mode == Mode::Attack;
            match self.plugins.ai_for(human.team).map(Arc::clone) {
                None => ClassicAi.think(&mut Agent::new(self, id), &mut Vec::new()),
                Some(ai) => {
                    let mut memory = std::mem::take(&mut human.memory);
                    ai.think(&mut Agent::new(self, id), &mut memory);
                    self.state.humans[id].memory = memory;
                }
            }
            if !was_attacking && self.state.humans[id].mind.mode == Mode::Attack {
                self.note_attack(id);
            }
        }
    }
}
