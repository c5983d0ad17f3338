//! What every set of rules implements.

use std::sync::Arc;

use crate::{Command, Status, World};

/// The rules of a match. All that changes as it is played is in their [`State`](Self::State), and what they do
/// depends on their arguments alone.
pub trait Rules: Send + Sync {
    /// What they remember from tick to tick.
    type State;

    /// Says who and what enters or leaves next.
    fn spawn(&self, _world: &World, _state: &mut Self::State, _commands: &mut Vec<Command>) {}

    /// Takes note of the tick that has just run, whose events are in view, and answers it.
    fn score(&self, _world: &World, _state: &mut Self::State, _commands: &mut Vec<Command>) {}

    /// How the match ends, for the first player's side, if that is decided now. The first verdict is final.
    fn verdict(&self, _world: &World, _state: &Self::State) -> Option<Status> {
        None
    }
}

impl<R: Rules + ?Sized> Rules for Arc<R> {
    type State = R::State;

    fn spawn(&self, world: &World, state: &mut R::State, commands: &mut Vec<Command>) {
        (**self).spawn(world, state, commands);
    }

    fn score(&self, world: &World, state: &mut R::State, commands: &mut Vec<Command>) {
        (**self).score(world, state, commands);
    }

    fn verdict(&self, world: &World, state: &R::State) -> Option<Status> {
        (**self).verdict(world, state)
    }
}
