//! All that logic remembers, and its records.

use glam::Vec3;

use super::directions::{Bidding, Direction};
use super::event::MAX_QUEUED;
use super::usable::{Hold, Offer};
use super::{Event, Program, Refusal, Respawns, Value};
use crate::bots::MAX_USERS;
use crate::operators::Thing;
use crate::show::Anchor;
use crate::{Buttons, HumanId, PlayerId, WeaponId, record, variants};

/// Of variables, of timers, of names given to what is spawned, of things made usable, and of waiting triggers.
pub(super) const MAX_ENTRIES: usize = 1024;
/// Logic adds no human or prop once there are so many of them, and no weapon beyond four times that.
pub(crate) const MAX_SPAWNED: usize = 4096;

/// Logic's part of the world. Lists of names are sorted by those, and lists of humans by their handles' bits.
#[derive(Clone, Default)]
pub(crate) struct State {
    pub(super) variables: Vec<(String, Value)>,
    /// What was spawned under each name.
    pub(super) tags: Vec<(String, Vec<Thing>)>,
    pub(super) timers: Vec<(String, Timer)>,
    /// One for each trigger.
    pub(super) switches: Vec<Switch>,
    pub(super) waiting: Vec<Waiting>,
    /// What commands have made usable.
    pub(super) offers: Vec<(String, Offer)>,
    pub(super) holds: Vec<Hold>,
    pub(super) protected: Vec<HumanId>,
    pub(super) directions: Vec<Direction>,
    pub(super) respawns: Option<Respawns>,
    /// The dead players who are to come back, each with the tick of their death.
    pub(super) fallen: Vec<(PlayerId, u32)>,
    pub(super) no_victory: bool,
    pub(super) no_defeat: bool,
    pub(super) winner: Option<i8>,
    /// The tick of the last one.
    pub(super) checkpoint: Option<u32>,

    /// Whether there are triggers, or a command has run.
    pub(super) is_active: bool,
    pub(super) queue: Vec<Event>,
    pub(super) seen: Seen,
    /// The weapons that points have placed, each with the point's id.
    pub(super) placed_weapons: Vec<(i64, WeaponId)>,
}

#[derive(Clone, Copy)]
pub(super) struct Timer {
    pub(super) due: u32,
    /// The ticks after which it rings again, if it does.
    pub(super) period: Option<u32>,
}

/// How one trigger stands.
#[derive(Clone, Copy)]
pub(super) struct Switch {
    pub(super) is_off: bool,
    /// Whether its `when`, if that is a condition, held in the last tick.
    pub(super) held: bool,
}

/// A trigger that is part of the way through its steps.
#[derive(Clone)]
pub(super) struct Waiting {
    pub(super) trigger: u16,
    pub(super) is_else: bool,
    /// The next to run.
    pub(super) step: u32,
    pub(super) due: u32,
    /// Those of the event that fired it.
    pub(super) fields: Vec<Value>,
}

/// How things were when logic last looked, by which it tells what has changed.
#[derive(Clone, Default)]
pub(super) struct Seen {
    /// The living in each zone that is watched, by zone and then by slot.
    pub(super) inside: Vec<(u16, HumanId)>,
    /// A bit for each zone that has a player in it.
    pub(super) visited: [u64; 4],
    pub(super) teams: Vec<HeadCount>,
    /// By player, the buttons of those who are there.
    pub(super) players: Vec<Option<Buttons>>,
    pub(super) is_decided: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct HeadCount {
    pub(super) team: i8,
    pub(super) alive: u32,
    pub(super) is_alerted: bool,
}

pub(super) fn entry<'a, T>(list: &'a [(String, T)], name: &str) -> Option<&'a T> {
    // Names are short, and most differ at once, so comparing them in line beats a call.
    list.binary_search_by(|(other, _)| other.bytes().cmp(name.bytes())).ok().map(|place| &list[place].1)
}

pub(super) fn take<T>(list: &mut Vec<(String, T)>, name: &str) -> Option<T> {
    list.binary_search_by(|(other, _)| other.as_str().cmp(name)).ok().map(|place| list.remove(place).1)
}

/// Adds or replaces an entry. `what` is what a refusal calls them.
pub(super) fn put<T>(list: &mut Vec<(String, T)>, name: &str, value: T, what: &str) -> Result<(), Refusal> {
    match list.binary_search_by(|(other, _)| other.as_str().cmp(name)) {
        Ok(place) => list[place].1 = value,
        Err(place) if list.len() < MAX_ENTRIES => list.insert(place, (name.to_owned(), value)),
        Err(_) => return Err(Refusal(format!("there can be at most {MAX_ENTRIES} {what}"))),
    }
    Ok(())
}

impl State {
    pub(crate) fn new(program: &Program) -> Self {
        let switch = |trigger: &super::program::Compiled| Switch { is_off: !trigger.is_enabled, held: false };
        Self {
            variables: program.logic.variables.clone().into_iter().collect(),
            switches: program.triggers.iter().map(switch).collect(),
            is_active: !program.triggers.is_empty(),
            ..Self::default()
        }
    }

    /// Whether all that a tick takes for granted holds.
    pub(crate) fn fits(&self, program: &Program) -> bool {
        let lengths =
            [self.variables.len(), self.tags.len(), self.timers.len(), self.offers.len(), self.waiting.len()];
        let variables = self.variables.iter().map(|(_, value)| value);
        let fields =
            self.waiting.iter().flat_map(|it| &it.fields).chain(self.queue.iter().flat_map(Event::values));
        let players =
            [self.holds.len().saturating_sub(MAX_USERS), self.fallen.len(), self.seen.players.len()];
        self.switches.len() == program.triggers.len()
            && lengths.iter().all(|&length| length <= MAX_ENTRIES)
            && players.iter().all(|&length| length <= PlayerId::LIMIT.into())
            && self.queue.len() <= MAX_QUEUED
            && self.seen.teams.len() <= 1 << i8::BITS
            && self.tags.iter().all(|(_, things)| things.len() <= 6 * MAX_SPAWNED)
            && variables.chain(fields).all(Value::can_be_kept)
            && self.waiting.iter().all(|it| usize::from(it.trigger) < program.triggers.len())
            && self.offers.iter().all(|(_, offer)| offer.is_valid())
            && self.respawns.and_then(|respawns| respawns.at).is_none_or(Vec3::is_finite)
    }
}

record! {
    State {
        0 variables: Vec<(String, Value)>,
        1 tags: Vec<(String, Vec<Thing>)>,
        2 timers: Vec<(String, Timer)>,
        3 switches: Vec<Switch>,
        4 waiting: Vec<Waiting>,
        5 offers: Vec<(String, Offer)>,
        6 holds: Vec<Hold>,
        7 protected: Vec<HumanId>,
        8 directions: Vec<Direction>,
        9 respawns: Option<Respawns>,
        10 fallen: Vec<(PlayerId, u32)>,
        11 no_victory: bool,
        12 no_defeat: bool,
        13 winner: Option<i8>,
        14 checkpoint: Option<u32>,
    } unchecked {
        // These follow from what earlier checksums have covered. A rule plugin that only listens changes none.
        15 is_active: bool,
        16 queue: Vec<Event>,
        17 seen: Seen,
        18 placed_weapons: Vec<(i64, WeaponId)>,
    }
}

record!(Timer { 0 due: u32, 1 period: Option<u32> });
record!(Switch { 0 is_off: bool, 1 held: bool });
record!(Waiting { 0 trigger: u16, 1 is_else: bool, 2 step: u32, 3 due: u32, 4 fields: Vec<Value> });
record!(Offer { 0 at: Value, 1 who: Value, 2 hold: u32, 3 reach: f32, 4 prompt: String });
record!(Hold { 0 player: PlayerId, 1 what: Value, 2 thing: Option<Thing>, 3 ticks: u32, 4 bot: Option<HumanId> });
record!(Direction { 0 human: HumanId, 1 bidding: Bidding, 2 until: u32 });
variants!(Bidding { 0 Freeze, 1 Look(0 at: Anchor), 2 Fire(0 at: Anchor) });
record!(Respawns { 0 are_on: bool, 1 ticks: u32, 2 at: Option<Vec3>, 3 yaw: f32 });
record!(HeadCount { 0 team: i8, 1 alive: u32, 2 is_alerted: bool });

record! {
    Seen {
        0 inside: Vec<(u16, HumanId)>,
        1 visited: [u64; 4],
        2 teams: Vec<HeadCount>,
        3 players: Vec<Option<Buttons>>,
        4 is_decided: bool,
    }
}
