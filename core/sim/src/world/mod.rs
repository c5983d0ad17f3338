//! The world, and what can be read of it.

mod create;
mod scratch;
mod spawn;
mod state;

use std::sync::{Arc, OnceLock};

use oxops_formats::pd1::{Point, PointId};
use oxops_port::tasks::Workers;
use oxops_tables::Tables;

pub(crate) use scratch::ById;
use scratch::Scratch;
pub(crate) use state::{CLASSIC_HUMANS, Recruit, State};
pub use state::{Status, Switches};

use crate::operators::Operators;
use crate::{
    Bullet, Dice, GameEvent, Grenade, Human, HumanId, Map, Message, Play, Player, PlayerId, Plugins, Pool,
    Prop, PropId, Sound, Weapon,
};

/// The ticks for which the game goes on after a mission is decided, before the result screen.
pub(crate) const ENDING_TICKS: u32 = 132;

/// A mission being played. Only [`World::step`] changes it. Clones share the map and the tables.
#[derive(Clone)]
pub struct World {
    pub(crate) tables: Arc<Tables>,
    pub(crate) map: Arc<Map>,
    pub(crate) plugins: Plugins,
    pub(crate) state: State,
    /// `None` in a mission without tasks.
    pub(crate) operators: Option<Box<Operators>>,
    pub(crate) program: Arc<crate::logic::Program>,
    pub(crate) scratch: Scratch,
    /// The hash of the tables and the map, worked out when first asked for.
    pub(crate) fixed_hash: OnceLock<u64>,
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("World")
            .field("tick", &self.tick())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}

impl World {
    /// The number of ticks that have run.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// How the mission stands. The first result is final.
    pub fn status(&self) -> Status {
        self.state.status
    }

    /// How it stands for one player, who may be on another team than the mission's own.
    pub fn status_for(&self, player: PlayerId) -> Status {
        match self.winner().zip(self.player_human(player)) {
            Some((winner, human)) if winner == human.team => Status::Complete,
            Some(_) => Status::Failed,
            None => self.status(),
        }
    }

    /// The tick in which the mission was decided, which is the time that it took.
    pub fn ended_at(&self) -> Option<u32> {
        self.state.ended_at
    }

    /// Whether the four seconds for which the game goes on after that, and after any cut scene, have passed too.
    pub fn is_over(&self) -> bool {
        self.closes_at().is_some_and(|end| self.tick().saturating_sub(end) >= ENDING_TICKS)
    }

    /// Which parts of the rules apply.
    pub fn play(&self) -> Play {
        self.state.play
    }

    /// Whether the pools have the sizes of OpenXOPS.
    pub fn is_classic(&self) -> bool {
        self.state.classic
    }

    /// Whether players can crouch.
    pub fn allows_crouching(&self) -> bool {
        self.state.crouch
    }

    /// Whether a reload keeps the rounds that are left in the magazine.
    pub fn keeps_rounds(&self) -> bool {
        self.state.keep_rounds
    }

    /// The dice that it was set up with.
    pub fn dice(&self) -> Dice {
        self.state.dice.kind
    }

    /// The numbers of the game.
    pub fn tables(&self) -> &Arc<Tables> {
        &self.tables
    }

    /// The blocks.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// What from outside changes play here.
    pub fn plugins(&self) -> &Plugins {
        &self.plugins
    }

    /// Shares its ticks among other cores than its [plugins](Plugins::workers) brought, or among none.
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.plugins.workers = workers;
    }

    /// The mission's points, as events have left them.
    pub fn points(&self) -> &[Point] {
        &self.state.points
    }

    /// The index of the first point, of any type, that has an id.
    pub fn point_with_id(&self, id: PointId) -> Option<u32> {
        self.scratch.points_by_id.get(id)
    }

    /// The first human, living or dead, that has an id.
    pub fn human_with_id(&self, id: PointId) -> Option<HumanId> {
        self.scratch.humans_by_id.get(id)
    }

    /// The first prop that was spawned with an id, which may be gone.
    pub(crate) fn prop_with_id(&self, id: PointId) -> Option<PropId> {
        self.scratch.props_by_id.get(id)
    }

    /// Everyone, living or dead.
    pub fn humans(&self) -> &Pool<Human> {
        &self.state.humans
    }

    /// All weapons, carried or lying.
    pub fn weapons(&self) -> &Pool<Weapon> {
        &self.state.weapons
    }

    /// The weapon that a human has in hand.
    #[inline]
    pub fn weapon_in_hand(&self, human: &Human) -> Option<&Weapon> {
        self.state.weapons.get(human.arms.in_hand()?)
    }

    /// The weapon in a human's other slot.
    #[inline]
    pub fn spare_weapon(&self, human: &Human) -> Option<&Weapon> {
        self.state.weapons.get(human.arms.spare()?)
    }

    /// The props, whole or flying.
    pub fn props(&self) -> &Pool<Prop> {
        &self.state.props
    }

    /// The bullets in flight.
    pub fn bullets(&self) -> &Pool<Bullet> {
        &self.state.bullets
    }

    /// The grenades that have been thrown, and the rockets in flight.
    pub fn grenades(&self) -> &Pool<Grenade> {
        &self.state.grenades
    }

    /// One player.
    pub fn player(&self, player: PlayerId) -> Option<&Player> {
        self.state.players.get(usize::from(player.0))?.as_ref()
    }

    /// A player's human.
    pub fn player_human(&self, player: PlayerId) -> Option<&Human> {
        self.state.humans.get(self.player(player)?.human)
    }

    /// All players, by number.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.state
            .players
            .iter()
            .zip(0..)
            .filter_map(|(player, number)| Some((PlayerId(number), player.as_ref()?)))
    }

    /// Whether an AI is in charge of a human.
    #[inline]
    pub fn is_ai_driven(&self, human: &Human) -> bool {
        let is_manual =
            human.player.and_then(|player| self.player(player)).is_some_and(|player| !player.autopilot);
        !self.state.switches.ai_stopped && !is_manual
    }

    /// What the console has turned on or off.
    pub fn switches(&self) -> &Switches {
        &self.state.switches
    }

    /// The message on screen.
    pub fn message(&self) -> Option<Message> {
        self.state.message
    }

    /// What happened in the last tick, in order. A world that was just loaded has none.
    pub fn game_events(&self) -> &[GameEvent] {
        &self.scratch.game_events
    }

    /// The same in two parts: those whose effects move once before they are first drawn, and the rest.
    pub fn early_and_late_events(&self) -> (&[GameEvent], &[GameEvent]) {
        self.scratch.game_events.split_at(self.scratch.early_events)
    }

    /// The sounds of the last tick, in order.
    pub fn sounds(&self) -> &[Sound] {
        &self.state.sounds
    }

    /// For each command in the last tick's inputs, whether it was carried out.
    pub fn command_results(&self) -> &[bool] {
        &self.scratch.command_results
    }

    #[inline]
    pub(crate) fn report(&mut self, event: GameEvent) {
        self.scratch.game_events.push(event);
    }
}
