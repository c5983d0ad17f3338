//! How a mission of X Operations is won and lost.

use super::Rules;
use crate::{Human, Status, World};

/// The first player's team wins when all its enemies are dead, and loses when all players are.
#[derive(Clone, Copy, Debug)]
pub struct Classic;

impl Rules for Classic {
    type State = ();

    /// Logic can suspend either half. Quirk: winning is tested first, and needs no living player.
    fn verdict(&self, world: &World, (): &()) -> Option<Status> {
        let mut players = world.players().map(|(_, player)| &world.humans()[player.human]).peekable();
        let team = players.peek()?.team;
        let is_enemy = |human: &Human| human.is_alive() && human.team != team;
        if world.allows_verdict(Status::Complete) && !world.humans().values().any(is_enemy) {
            return Some(Status::Complete);
        }
        (players.all(Human::is_corpse) && world.allows_verdict(Status::Failed)).then_some(Status::Failed)
    }
}
