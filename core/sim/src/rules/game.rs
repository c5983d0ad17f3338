//! A world under rules that stand outside it.

use super::Rules;
use crate::{Command, Inputs, PlayerId, PlayerInput, Status, World};

/// A world, its rules and their state.
#[derive(Clone, Debug)]
pub struct Match<R: Rules> {
    /// The rules.
    pub rules: R,
    /// What they remember.
    pub state: R::State,
    /// The world.
    pub world: World,
    /// What the next tick gets.
    pub inputs: Inputs,
    played: Inputs,
}

impl<R: Rules> Match<R> {
    /// A match that goes on from this world and this state.
    pub fn new(rules: R, state: R::State, world: World) -> Self {
        Self { rules, state, world, inputs: Inputs::default(), played: Inputs::default() }
    }

    /// Gives a player's input for the next tick.
    pub fn steer(&mut self, player: PlayerId, input: PlayerInput) {
        let (inputs, place) = (&mut self.inputs.players, usize::from(player.0));
        inputs.resize(inputs.len().max(place + 1), PlayerInput::default());
        inputs[place] = input;
    }

    /// Runs one tick.
    pub fn step(&mut self) {
        self.prepare();
        self.advance();
    }

    /// The first half of a [`step`](Self::step): the rules add their commands to the inputs.
    pub fn prepare(&mut self) {
        self.rules.spawn(&self.world, &mut self.state, &mut self.inputs.commands);
        if self.world.status() == Status::Playing {
            self.inputs.commands.extend(self.rules.verdict(&self.world, &self.state).map(Command::End));
        }
    }

    /// The second half: the world runs, and the rules keep the score.
    pub fn advance(&mut self) {
        self.world.step(&self.inputs);
        std::mem::swap(&mut self.inputs, &mut self.played);
        self.inputs.players.clear();
        self.inputs.commands.clear();
        self.rules.score(&self.world, &mut self.state, &mut self.inputs.commands);
    }

    /// All that the world got in the last tick, the rules' commands included. It is what a recording needs.
    pub fn last_inputs(&self) -> &Inputs {
        &self.played
    }
}
