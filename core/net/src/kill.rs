//! The deaths that a kill feed tells of. Offline they are read from the world, and online the server sends them.

use oxops_sim::{Cause, GameEvent, HumanId, PlayerId, World, Zone};
use serde::{Deserialize, Serialize};

/// In a battle of more humans than this, only the players' own fights are news.
const SMALL_BATTLE: usize = 64;

/// A human in a [`Kill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    /// Who plays it, if anybody does.
    pub player: Option<PlayerId>,
    /// Its slot in the real world.
    pub slot: u32,
    /// Its team.
    pub team: i8,
}

/// One death.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kill {
    /// Who did it, if somebody else did.
    pub killer: Option<Fighter>,
    /// Who died.
    pub victim: Fighter,
    /// The kind of weapon, if it was a gun.
    pub weapon: Option<u8>,
    /// Whether its bullet hit the head.
    pub is_head_shot: bool,
}

impl Kill {
    /// Those of the last tick that are worth telling.
    pub fn all_in(world: &World) -> impl Iterator<Item = Self> {
        let fighter = |id: HumanId| {
            let human = world.humans().get(id)?;
            Some(Fighter { player: human.player, slot: id.slot() as u32, team: human.team })
        };
        let kills = world.game_events().iter().filter_map(move |event| {
            let GameEvent::Killed { human, by, cause } = *event else { return None };
            let (weapon, is_head_shot) = match cause {
                Cause::Bullet { zone, weapon } => (Some(weapon), zone == Zone::Head),
                _ => (None, false),
            };
            let killer = by.filter(|&by| by != human).and_then(fighter);
            Some(Self { killer, victim: fighter(human)?, weapon, is_head_shot })
        });
        kills.filter(|kill| {
            kill.players().next().is_some()
                || world.battle().is_some() && world.humans().values().nth(SMALL_BATTLE).is_none()
        })
    }

    /// The players whom it concerns.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.killer.into_iter().chain([self.victim]).filter_map(|fighter| fighter.player)
    }
}
