//! The rules of a floor. They read the world after each tick, and answer with commands for the next.

use oxops_sim::rules::Rules;
use oxops_sim::{Command, Status, World};

use super::RunStage;
use super::turn::{FloorState, Turn};
use crate::Floor;

const TICKS_PER_LOOK: u32 = 8;

/// The verdict is left to the floor's own events, which complete it at the exit.
impl Rules for Floor {
    type State = FloorState;

    fn spawn(&self, _: &World, state: &mut FloorState, commands: &mut Vec<Command>) {
        commands.append(&mut state.progress.commands);
    }

    /// Once the floor is decided the world goes on, but the run no longer changes.
    fn score(&self, world: &World, state: &mut FloorState, _: &mut Vec<Command>) {
        let mut turn = Turn::new(self, world, state);
        if turn.run().stage != RunStage::Exploring {
            return;
        }
        turn.take_stock();
        if !turn.player().is_alive() {
            turn.progress.run.stage = RunStage::Dead;
        } else if world.status() == Status::Complete {
            turn.progress.run.clear_floor();
        } else {
            turn.loot_the_fallen();
            turn.gather_items();
            turn.gather_rounds();
            turn.wear_off_spells();
            if world.tick() % TICKS_PER_LOOK == 1 {
                let place = turn.player().position;
                turn.progress.chart.look_around(&self.ground, place);
            }
        }
    }
}
