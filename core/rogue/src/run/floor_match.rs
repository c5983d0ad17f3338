//! A floor being played.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::rules::Match;
use oxops_sim::{Dice, Human, Inputs, PlayerId, PlayerInput, Setup, World};

use super::chart::Chart;
use super::turn::{FloorState, Progress, Turn, player_id};
use super::{News, Run, RunStage};
use crate::chance::Chance;
use crate::floor::{WARDEN_ID, is_in_the_cellar};
use crate::{Colour, Effect, Floor, Item, Tile};

/// The match on one floor of a run, from the player's arrival until the exit or death.
#[derive(Clone, Debug)]
pub struct FloorMatch {
    pub(super) arrival: Run,
    pub(super) game: Match<Floor>,
    /// The start of its snapshots, which is packed only once.
    pub(super) stored_floor: OnceLock<Vec<u8>>,
}

impl FloorMatch {
    /// Makes the run's floor, and puts the player at its start.
    pub fn begin(run: Run) -> Self {
        let floor = Floor::for_player(run.seed, run.depth, &run.upgrades);
        let attempt = u32::from(run.tally.retries) << 8 | u32::from(run.depth);
        let dice = Dice::Seeded(Chance::new(run.seed, "dice", attempt).bits());
        let world =
            World::new(&floor.scenario(), Setup { dice, ..Setup::default() }).expect("a floor can be played");
        let progress = Progress {
            run: Run { stage: RunStage::Exploring, ..run.clone() },
            chart: Chart::blank(&floor.ground),
            taken: BTreeSet::new(),
            commands: Vec::new(),
            spells: [0; 2],
            has_insight: false,
        };
        let game = Match::new(floor, FloorState { progress, news: Vec::new() }, world);
        let (hp, arms) = (run.hp, run.arms);
        let mut begun = Self { arrival: run, game, stored_floor: OnceLock::new() };
        begun.turn().set_hp(hp);
        (0..2).for_each(|slot| begun.turn().set_arm(slot, arms[slot]));
        begun.step(PlayerInput { pitch: Some(0.0), ..PlayerInput::default() });
        begun
    }

    pub(super) fn turn(&mut self) -> Turn<'_> {
        Turn::new(&self.game.rules, &self.game.world, &mut self.game.state)
    }

    /// The run as it stands now.
    pub fn run(&self) -> &Run {
        &self.game.state.progress.run
    }

    /// The floor.
    pub fn floor(&self) -> &Floor {
        &self.game.rules
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.game.world
    }

    /// All that the world got in the last [`step`](Self::step), the rules' commands included.
    pub fn last_inputs(&self) -> &Inputs {
        self.game.last_inputs()
    }

    /// The player's human.
    pub fn player(&self) -> &Human {
        &self.game.world.humans()[player_id(self.world())]
    }

    /// The last floor's master.
    pub fn warden(&self) -> Option<&Human> {
        self.game.world.humans().get(self.game.world.human_with_id(WARDEN_ID)?)
    }

    /// The items that are still there.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let all = self.game.rules.items.iter().enumerate();
        all.filter(|(index, _)| !self.game.state.progress.taken.contains(index)).map(|(_, &item)| item)
    }

    /// The tiles of the [ground](crate::Ground), row by row from the south-west, with `None` for each that has not been seen.
    pub fn chart(&self) -> impl Iterator<Item = Option<Tile>> {
        self.game
            .rules
            .ground
            .tiles()
            .zip(&self.game.state.progress.chart.seen)
            .map(|(tile, &is_seen)| is_seen.then_some(tile))
    }

    /// Whether a place is on the map yet.
    pub fn has_seen(&self, place: Vec3) -> bool {
        self.game.state.progress.chart.seen[self.game.rules.ground.cell_at(place.xz())]
    }

    /// The living enemies, if a crystal has revealed them.
    pub fn revealed_enemies(&self) -> impl Iterator<Item = &Human> {
        let is_foe = |human: &&Human| human.is_alive() && human.player.is_none() && !is_in_the_cellar(human);
        self.game.world.humans().values().filter(|_| self.game.state.progress.has_insight).filter(is_foe)
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.game.state.news)
    }

    /// After a death, the run from which to begin this floor again, if it allows that. What was learned stays.
    pub fn retry(&self) -> Option<Run> {
        let now = self.run();
        let mut run = Run { known: now.known.clone(), ..self.arrival.clone() };
        (run.tally.ticks, run.tally.retries) = (now.tally.ticks, now.tally.retries.saturating_add(1));
        (now.allows_retries && now.stage == RunStage::Dead).then_some(run)
    }

    /// The effects that are in force, each with the ticks that it has left.
    pub fn spells(&self) -> impl Iterator<Item = (Effect, u16)> {
        self.game.state.progress.spells()
    }

    /// Uses one crystal from the pack, and so learns its colour. It acts in the next tick.
    pub fn use_crystal(&mut self, colour: Colour) -> Option<Effect> {
        self.turn().use_crystal(colour)
    }

    /// Runs one tick.
    pub fn step(&mut self, input: PlayerInput) {
        self.game.steer(PlayerId::FIRST, input);
        self.game.step();
    }
}
