//! Who drives the humans that no player does.
//!
//! An [`Ai`] is asked once a tick for each living human in its charge, and acts through an [`Agent`]: it
//! may read the whole world, but can do only what a player could. It may also hand the human to
//! [`ClassicAi`] for a tick, which is the only way to make a zombie attack.

mod agent;
mod classic;
mod crowd;
mod hearing;
mod mind;

use std::sync::Arc;

pub use agent::{Action, Agent};
pub use classic::ClassicAi;
pub(crate) use crowd::Crowd;
use crowd::{Among, Candidates};
pub(crate) use hearing::Earshot;
pub(crate) use mind::Keys;
pub use mind::{Mind, Mode, Task};

use crate::World;

/// Something that drives humans.
pub trait Ai: Send + Sync {
    /// The name under which saves and replays ask for it.
    fn id(&self) -> &str;

    /// Decides one tick of one living human. Humans are taken in slot order, after everything has moved.
    /// What it does must depend on the arguments alone. `memory` is that human's, belongs to the world,
    /// and starts empty.
    fn think(&self, agent: &mut Agent<'_>, memory: &mut Vec<u8>);
}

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
            match self.plugins.ai_for(human.team).map(Arc::clone) {
                None => ClassicAi.think(&mut Agent::new(self, id), &mut Vec::new()),
                Some(ai) => {
                    let mut memory = std::mem::take(&mut human.memory);
                    ai.think(&mut Agent::new(self, id), &mut memory);
                    self.state.humans[id].memory = memory;
                }
            }
        }
    }
}
