//! The working space of a tick, which is neither saved nor hashed.

use std::collections::BTreeMap;

use glam::Vec3;
use oxops_formats::pd1::PointId;

use super::State;
use crate::ai::{Crowd, Earshot, Percepts};
use crate::combat::Foresight;
use crate::cores::{Ledgers, PART};
use crate::grid::Grid;
use crate::map::Vicinity;
use crate::movement::Chore;
use crate::proxies::Proxies;
use crate::{Command, GameEvent, HumanId, PropId, WeaponId, groups};

const PROP_CELL_SIZE: f32 = 128.0;

/// The first thing that has each id.
#[derive(Clone)]
pub(crate) struct ById<T> {
    /// For the ids that fit a byte.
    classic: [Option<T>; 256],
    wide: BTreeMap<PointId, T>,
}

impl<T: Copy> ById<T> {
    pub(crate) fn new(things: impl Iterator<Item = (PointId, T)>) -> Self {
        let mut by_id = Self { classic: [None; 256], wide: BTreeMap::new() };
        things.for_each(|(id, thing)| by_id.offer(id, thing));
        by_id
    }

    pub(crate) fn offer(&mut self, id: PointId, thing: T) {
        match i8::try_from(id) {
            Ok(id) => self.classic[usize::from(id.cast_unsigned())].get_or_insert(thing),
            Err(_) => self.wide.entry(id).or_insert(thing),
        };
    }

    /// Makes another thing the first with an id, or none.
    pub(crate) fn replace(&mut self, id: PointId, thing: Option<T>) {
        match i8::try_from(id) {
            Ok(id) => self.classic[usize::from(id.cast_unsigned())] = None,
            Err(_) => _ = self.wide.remove(&id),
        }
        thing.into_iter().for_each(|thing| self.offer(id, thing));
    }

    pub(crate) fn get(&self, id: PointId) -> Option<T> {
        match i8::try_from(id) {
            Ok(id) => self.classic[usize::from(id.cast_unsigned())],
            Err(_) => self.wide.get(&id).copied(),
        }
    }
}

/// Look-ups and buffers. What a tick leaves here can make the next one quicker, but never changes it.
#[derive(Clone)]
pub(crate) struct Scratch {
    pub(crate) points_by_id: ById<u32>,
    pub(crate) humans_by_id: ById<HumanId>,
    pub(crate) props_by_id: ById<PropId>,
    /// The slots in a part of a phase that is shared among cores.
    pub(crate) part: usize,
    pub(crate) move_ledgers: Ledgers<Chore>,
    /// The chores of these are slots: of bullets that may hit something, and of humans who may push somebody.
    pub(crate) bullet_ledgers: Ledgers<usize>,
    pub(crate) push_ledgers: Ledgers<u32>,
    pub(crate) offer_ledgers: Ledgers<(HumanId, WeaponId)>,
    pub(crate) proxies: Proxies,
    /// Those whose AIs get a turn in this tick.
    pub(crate) awake: Vec<HumanId>,
    pub(crate) percepts: Percepts,
    pub(crate) foresight: Foresight,
    pub(crate) prop_grid: Grid<(PropId, Vec3)>,
    /// The radius by which a search of that grid must be widened.
    pub(crate) largest_prop: f32,
    pub(crate) earshot: Earshot,
    pub(crate) crowd: Crowd,
    pub(crate) groups: groups::Workspace,
    /// By the slots of humans. They must be forgotten when the map changes.
    pub(crate) vicinities: Vec<Vicinity>,
    pub(crate) blocks: Vec<u32>,
    pub(crate) humans: Vec<HumanId>,
    pub(crate) props: Vec<PropId>,
    pub(crate) offers: Vec<(HumanId, WeaponId)>,
    pub(crate) commands: Vec<Command>,
    pub(crate) game_events: Vec<GameEvent>,
    pub(crate) early_events: usize,
    pub(crate) command_results: Vec<bool>,
    /// The lag in each player's input of this tick, or nothing if none has any.
    pub(crate) lags: Vec<u8>,
    /// Only a replica has any.
    pub(crate) landmarks: Vec<crate::operators::Landmark>,
    pub(crate) logic: crate::logic::Workspace,
    pub(crate) bots: crate::bots::Workspace,
}

impl Scratch {
    pub(crate) fn new(state: &State) -> Self {
        /// More things than a search turns up in anything but a heap.
        const NEARBY: usize = 128;
        Self {
            points_by_id: ById::new(state.points.iter().map(|point| point.id).zip(0..)),
            humans_by_id: ById::new(state.humans.iter().map(|(id, human)| (human.point_id, id))),
            props_by_id: ById::new(state.named_props.iter().copied()),
            part: PART,
            move_ledgers: Ledgers::default(),
            bullet_ledgers: Ledgers::default(),
            push_ledgers: Ledgers::default(),
            offer_ledgers: Ledgers::default(),
            proxies: Proxies::new(),
            awake: Vec::new(),
            percepts: Percepts::default(),
            foresight: Foresight::default(),
            prop_grid: Grid::new(PROP_CELL_SIZE),
            largest_prop: 0.0,
            earshot: Earshot::new(),
            crowd: Crowd::default(),
            groups: groups::Workspace::default(),
            vicinities: Vec::new(),
            blocks: Vec::with_capacity(NEARBY),
            humans: Vec::with_capacity(NEARBY),
            props: Vec::with_capacity(NEARBY),
            offers: Vec::with_capacity(NEARBY),
            commands: Vec::new(),
            game_events: Vec::new(),
            early_events: 0,
            command_results: Vec::new(),
            lags: Vec::new(),
            landmarks: Vec::new(),
            logic: Default::default(),
            bots: Default::default(),
        }
    }
}
