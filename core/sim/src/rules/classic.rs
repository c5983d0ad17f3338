//! How a mission of X Operations is won and lost.

use super::Rules;
use crate::{Human, Status, World};

/// The first player's team wins when all its enemies are dead, and loses when all players are.
#[derive(Clone, Copy, Debug)]
pub struct Classic;

impl Rules for Classic {
    type State = ();

    /// Quirk: winning is tested first, and needs no living player.
    fn verdict(&self, world: &World, (): &()) -> Option<Status> {
        let mut players = world.players().map(|(_, player)| &world.humans()[player.human]).peekable();
        let team = players.peek()?.team;
        if !world.humans().values().any(|human| human.is_alive() && human.team != team) {
            return Some(Status::Complete);
        }
        players.all(Human::is_corpse).then_some(Status::Failed)
    }
}
