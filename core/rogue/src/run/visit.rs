//! A floor being played. The rules read the world after each tick, and answer with commands for the next.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::{Command, Dice, Human, HumanId, Inputs, PlayerId, PlayerInput, Setup, Status, Weapon, World};

use super::chart::Chart;
use super::{Arm, Colour, Effect, Run, Stage};
use crate::chance::Chance;
use crate::difficulty::original;
use crate::floor::{WARDEN_ID, is_in_the_cellar};
use crate::{Floor, Item, Tile};

const TICKS_PER_LOOK: u32 = 8;

/// Something to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// A crystal is in the pack.
    Crystal(Colour),
    /// A box of supplies was used.
    Supplies,
    /// So many rounds were taken for a gun of this kind.
    Rounds(u16, u8),
    /// A crystal was used.
    Used(Colour, Effect),
}

/// All that changes during a visit, apart from the world.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    pub(super) run: Run,
    pub(super) chart: Chart,
    /// The items that are gone, by index.
    pub(super) taken: BTreeSet<usize>,
    /// What the rules ask of the next tick.
    pub(super) commands: Vec<Command>,
    /// The ticks that are left of a ward and of a veil.
    pub(super) spells: [u16; 2],
    pub(super) has_insight: bool,
}

/// A floor, its world and the run, from the player's arrival until the exit or death.
#[derive(Clone, Debug)]
pub struct Visit {
    pub(super) arrival: Run,
    pub(super) floor: Floor,
    /// The start of its snapshots, which is packed only once.
    pub(super) stored_floor: OnceLock<Vec<u8>>,
    pub(super) world: World,
    pub(super) progress: Progress,
    pub(super) news: Vec<News>,
    inputs: Inputs,
}

impl Visit {
    /// Makes the run's floor, and puts the player at its start.
    pub fn begin(run: Run) -> Self {
        let floor = Floor::for_player(run.seed, run.depth, &run.upgrades);
        let attempt = u32::from(run.tally.retries) << 8 | u32::from(run.depth);
        let dice = Dice::Seeded(Chance::new(run.seed, "dice", attempt).bits());
        let world =
            World::new(&floor.scenario(), Setup { dice, ..Setup::default() }).expect("a floor can be played");
        let progress = Progress {
            run: Run { stage: Stage::Exploring, ..run.clone() },
            chart: Chart::blank(&floor.ground),
            taken: BTreeSet::new(),
            commands: Vec::new(),
            spells: [0; 2],
            has_insight: false,
        };
        let inputs = Inputs::single(PlayerInput::default());
        let mut visit = Self {
            arrival: run,
            floor,
            stored_floor: OnceLock::new(),
            world,
            progress,
            news: Vec::new(),
            inputs,
        };
        visit.set_hp(visit.arrival.hp);
        (0..2).for_each(|slot| visit.set_arm(slot, visit.arrival.arms[slot]));
        visit.step(PlayerInput { pitch: Some(0.0), ..PlayerInput::default() });
        visit
    }

    /// The run as it stands now.
    pub fn run(&self) -> &Run {
        &self.progress.run
    }

    /// The floor.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// All that the world got in the last [`step`](Self::step), the rules' commands included.
    pub fn last_inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// The player's human.
    pub fn player(&self) -> &Human {
        &self.world.humans()[self.player_id()]
    }

    fn player_id(&self) -> HumanId {
        self.world.player(PlayerId::FIRST).expect("a floor has a player").human
    }

    /// The number by which commands name the player's human.
    pub(super) fn player_slot(&self) -> u32 {
        self.player_id().slot() as u32
    }

    /// The last floor's master.
    pub fn warden(&self) -> Option<&Human> {
        self.world.humans().get(self.world.human_with_id(WARDEN_ID)?)
    }

    /// The items that are still there.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let all = self.floor.items.iter().enumerate();
        all.filter(|(index, _)| !self.progress.taken.contains(index)).map(|(_, &item)| item)
    }

    /// The tiles of the [ground](crate::Ground), row by row from the south-west, with `None` for each that has not been seen.
    pub fn chart(&self) -> impl Iterator<Item = Option<Tile>> {
        self.floor
            .ground
            .tiles()
            .zip(&self.progress.chart.seen)
            .map(|(tile, &is_seen)| is_seen.then_some(tile))
    }

    /// Whether a place is on the map yet.
    pub fn has_seen(&self, place: Vec3) -> bool {
        self.progress.chart.seen[self.floor.ground.cell_at(place.xz())]
    }

    /// The living enemies, if a crystal has revealed them.
    pub fn revealed_enemies(&self) -> impl Iterator<Item = &Human> {
        let is_foe = |human: &&Human| human.is_alive() && human.player.is_none() && !is_in_the_cellar(human);
        self.world.humans().values().filter(|_| self.progress.has_insight).filter(is_foe)
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// After a death, the run from which to begin this floor again, if it allows that. What was learned stays.
    pub fn retry(&self) -> Option<Run> {
        let now = self.run();
        let mut run = Run { known: now.known.clone(), ..self.arrival.clone() };
        (run.tally.ticks, run.tally.retries) = (now.tally.ticks, now.tally.retries.saturating_add(1));
        (now.allows_retries && now.stage == Stage::Dead).then_some(run)
    }

    /// Runs one tick. Once the floor is decided the world goes on, but the run no longer changes.
    pub fn step(&mut self, input: PlayerInput) {
        self.inputs.players[0] = input;
        self.inputs.commands.clear();
        std::mem::swap(&mut self.inputs.commands, &mut self.progress.commands);
        self.world.step(&self.inputs);
        if self.run().stage != Stage::Exploring {
            return;
        }
        self.take_stock();
        if !self.player().is_alive() {
            self.progress.run.stage = Stage::Dead;
        } else if self.world.status() == Status::Complete {
            self.progress.run.clear_floor();
        } else {
            self.loot_the_fallen();
            self.gather_items();
            self.gather_rounds();
            self.wear_off_spells();
            if self.world.tick() % TICKS_PER_LOOK == 1 {
                let place = self.player().position;
                self.progress.chart.look_around(&self.floor.ground, place);
            }
        }
    }

    fn take_stock(&mut self) {
        let player = self.player();
        let arm = |weapon: Option<&Weapon>| {
            weapon.map_or_else(Arm::default, |it| Arm {
                kind: original(it.kind),
                rounds: (it.loaded + it.reserve) as u16,
            })
        };
        let (hp, arms) = (
            player.hp.max(0),
            [arm(self.world.spare_weapon(player)), arm(self.world.weapon_in_hand(player))],
        );
        let run = &mut self.progress.run;
        (run.hp, run.arms, run.tally.ticks) = (hp, arms, run.tally.ticks.saturating_add(1));
    }

    /// The command runs late in the next tick, so it also undoes whatever that tick does short of killing.
    pub(super) fn set_hp(&mut self, hp: i32) {
        self.progress.run.hp = hp.clamp(1, self.run().most_hp());
        self.progress.commands.push(Command::SetHp { human: self.player_slot(), hp: self.run().hp });
    }

    pub(super) fn set_arm(&mut self, slot: usize, Arm { kind, rounds }: Arm) {
        let human = self.player_slot();
        self.progress.commands.push(Command::GiveWeapon {
            human,
            slot: slot as u8,
            kind,
            rounds: rounds.into(),
        });
    }
}
