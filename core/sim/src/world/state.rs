//! Everything that a tick can change.

use glam::Vec3;
use oxops_formats::pd1::Point;
use serde::{Deserialize, Serialize};

use crate::dice::Roller;
use crate::events::{EventLine, Message};
use crate::{
    AddOnProp, Bullet, Grenade, Human, HumanId, Play, Player, PlayerId, Pool, Prop, PropId, Sound, Weapon,
};

/// How a mission stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Undecided.
    #[default]
    Playing,
    /// Won.
    Complete,
    /// Lost.
    Failed,
}

/// What the console has turned on or off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Switches {
    /// Bullets hit their own team.
    pub friendly_fire: bool,
    /// No AI runs.
    pub ai_stopped: bool,
    /// The AIs were told not to fight.
    pub peace: bool,
    /// No event line runs.
    pub events_stopped: bool,
    /// Who loses no hit points to attacks and landings.
    pub invincible: Option<HumanId>,
}

/// What a new human is, and where.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recruit {
    pub(crate) kind: i8,
    pub(crate) team: i8,
    pub(crate) position: Vec3,
    pub(crate) yaw: f32,
}

/// With the tables and the map, all that is saved and hashed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) play: Play,
    pub(crate) classic: bool,
    pub(crate) extra_collision: bool,
    pub(crate) add_on_prop: AddOnProp,
    /// The mission's own player, after whom later players are made.
    pub(crate) start: Recruit,
    /// Ticks completed.
    pub(crate) tick: u32,
    pub(crate) status: Status,
    pub(crate) ended_at: Option<u32>,
    pub(crate) dice: Roller,
    pub(crate) switches: Switches,
    #[serde(deserialize_with = "crate::save::bounded::list")]
    pub(crate) players: Vec<Option<Player>>,
    pub(crate) humans: Pool<Human>,
    pub(crate) weapons: Pool<Weapon>,
    pub(crate) props: Pool<Prop>,
    pub(crate) bullets: Pool<Bullet>,
    pub(crate) grenades: Pool<Grenade>,
    #[serde(deserialize_with = "crate::save::bounded::list")]
    pub(crate) points: Vec<Point>,
    /// The first prop that was spawned with each id.
    #[serde(deserialize_with = "crate::save::bounded::list")]
    pub(crate) named_props: Vec<(i8, PropId)>,
    pub(crate) lines: [EventLine; 3],
    pub(crate) message: Option<Message>,
    #[serde(deserialize_with = "crate::save::bounded::list")]
    pub(crate) sounds: Vec<Sound>,
    #[serde(deserialize_with = "crate::save::bounded::list")]
    pub(crate) rule_states: Vec<Vec<u8>>,
}

impl State {
    pub(crate) fn player_mut(&mut self, player: PlayerId) -> Option<&mut Player> {
        self.players.get_mut(usize::from(player.0))?.as_mut()
    }

    /// The first prop that was spawned with an id, which may be gone.
    pub(crate) fn prop_with_id(&self, id: i8) -> Option<PropId> {
        self.named_props.iter().find(|&&(other, _)| other == id).map(|&(_, prop)| prop)
    }

    /// The player who controls a human, which may be gone.
    pub(crate) fn player_of(&mut self, human: HumanId) -> Option<&mut Player> {
        self.player_mut(self.humans.get(human)?.player?)
    }
}
