//! Everything that a tick can change.

use glam::Vec3;
use oxops_formats::pd1::{Point, PointId};
use serde::Serialize;

use crate::dice::Roller;
use crate::event_line::{EventLine, Message};
use crate::groups::Group;
use crate::lag::LagCompensation;
use crate::show::Show;
use crate::{
    AddOnProp, Bullet, Grenade, Human, HumanId, Play, Player, PlayerId, Pool, Prop, PropId, Sound, Weapon,
};

/// The most humans in a classic mission, and the number of slots that the classic AI draws from.
pub(crate) const CLASSIC_HUMANS: u32 = 96;

/// How a mission stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Recruit {
    pub(crate) kind: i8,
    pub(crate) team: i8,
    pub(crate) position: Vec3,
    pub(crate) yaw: f32,
}

/// With the tables and the map, all that is saved.
#[derive(Clone)]
pub(crate) struct State {
    pub(crate) play: Play,
    pub(crate) classic: bool,
    pub(crate) extra_collision: bool,
    pub(crate) add_on_prop: AddOnProp,
    pub(crate) crouch: bool,
    pub(crate) keep_rounds: bool,
    pub(crate) difficulty: crate::Difficulty,
    pub(crate) journal: crate::journal::Journal,
    /// In the order of their names.
    pub(crate) groups: Vec<Group>,
    /// The mission's own player, after whom later players are made.
    pub(crate) start: Recruit,
    /// Ticks completed.
    pub(crate) tick: u32,
    pub(crate) status: Status,
    pub(crate) ended_at: Option<u32>,
    pub(crate) dice: Roller,
    pub(crate) switches: Switches,
    pub(crate) players: Vec<Option<Player>>,
    pub(crate) humans: Pool<Human>,
    pub(crate) weapons: Pool<Weapon>,
    pub(crate) props: Pool<Prop>,
    pub(crate) bullets: Pool<Bullet>,
    pub(crate) grenades: Pool<Grenade>,
    pub(crate) points: Vec<Point>,
    /// The first prop that was spawned with each id.
    pub(crate) named_props: Vec<(PointId, PropId)>,
    pub(crate) lines: [EventLine; 3],
    pub(crate) message: Option<Message>,
    pub(crate) show: Show,
    pub(crate) sounds: Vec<Sound>,
    pub(crate) rule_states: Vec<Vec<u8>>,
    pub(crate) logic: crate::logic::State,
    pub(crate) scripts: crate::script::Scripts,
    pub(crate) battle: Option<Box<crate::battle::Battle>>,
    pub(crate) bots: crate::bots::State,
    pub(crate) lag_compensation: LagCompensation,
}

impl State {
    pub(crate) fn player_mut(&mut self, player: PlayerId) -> Option<&mut Player> {
        self.players.get_mut(usize::from(player.0))?.as_mut()
    }

    /// The player who controls a human, which may be gone.
    pub(crate) fn player_of(&mut self, human: HumanId) -> Option<&mut Player> {
        self.player_mut(self.humans.get(human)?.player?)
    }
}
