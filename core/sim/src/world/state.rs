//! Everything that a tick can change, and the working space that it leaves behind.

use glam::Vec3;
use oxops_formats::pd1::Point;
use serde::{Deserialize, Serialize};

use crate::ai::{Crowd, Earshot};
use crate::dice::Roller;
use crate::events::{EventLine, Message};
use crate::grid::Grid;
use crate::map::Vicinity;
use crate::{
    AddOnProp, Bullet, Command, Grenade, Happening, Human, HumanId, Play, Player, PlayerId, Pool, Prop,
    PropId, Sound, Weapon, WeaponId,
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

    /// The player who controls a human, which may be gone.
    pub(crate) fn player_of(&mut self, human: HumanId) -> Option<&mut Player> {
        self.player_mut(self.humans.get(human)?.player?)
    }
}

/// The first thing that has each id.
#[derive(Clone)]
pub(crate) struct ById<T>([Option<T>; 256]);

impl<T: Copy> ById<T> {
    pub(crate) fn new(things: impl Iterator<Item = (i8, T)>) -> Self {
        let mut by_id = Self([None; 256]);
        things.for_each(|(id, thing)| by_id.offer(id, thing));
        by_id
    }

    pub(crate) fn offer(&mut self, id: i8, thing: T) {
        self.0[usize::from(id.cast_unsigned())].get_or_insert(thing);
    }

    pub(crate) fn get(&self, id: i8) -> Option<T> {
        self.0[usize::from(id.cast_unsigned())]
    }
}

/// Look-ups and buffers. What a tick leaves here can make the next one quicker, but never changes it.
#[derive(Clone)]
pub(crate) struct Scratch {
    pub(crate) points_by_id: ById<u32>,
    pub(crate) humans_by_id: ById<HumanId>,
    /// Everyone but corpses, where this tick's move has left them.
    pub(crate) human_grid: Grid<(HumanId, Vec3)>,
    pub(crate) prop_grid: Grid<(PropId, Vec3)>,
    /// The radius by which a search of that grid must be widened.
    pub(crate) largest_prop: f32,
    pub(crate) earshot: Earshot,
    pub(crate) crowd: Crowd,
    /// By the slots of humans. They must be forgotten when the map changes.
    pub(crate) vicinities: Vec<Vicinity>,
    pub(crate) blocks: Vec<u32>,
    pub(crate) humans: Vec<HumanId>,
    pub(crate) props: Vec<PropId>,
    pub(crate) offers: Vec<(HumanId, WeaponId)>,
    pub(crate) commands: Vec<Command>,
    pub(crate) happenings: Vec<Happening>,
    pub(crate) early_happenings: usize,
    pub(crate) command_results: Vec<bool>,
    /// Lent by a server for the length of a tick.
    pub(crate) hindsight: Option<crate::online::Hindsight>,
}

impl Scratch {
    pub(crate) fn new(state: &State) -> Self {
        /// More things than a search turns up in anything but a heap.
        const NEARBY: usize = 128;
        Self {
            points_by_id: ById::new(state.points.iter().map(|point| point.id).zip(0..)),
            humans_by_id: ById::new(state.humans.iter().map(|(id, human)| (human.point_id, id))),
            human_grid: Grid::new(32.0),
            prop_grid: Grid::new(128.0),
            largest_prop: 0.0,
            earshot: Earshot::new(),
            crowd: Crowd::default(),
            vicinities: Vec::new(),
            blocks: Vec::with_capacity(NEARBY),
            humans: Vec::with_capacity(NEARBY),
            props: Vec::with_capacity(NEARBY),
            offers: Vec::with_capacity(NEARBY),
            commands: Vec::new(),
            happenings: Vec::new(),
            early_happenings: 0,
            command_results: Vec::new(),
            hindsight: None,
        }
    }
}
