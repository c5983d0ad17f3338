//! What the rules of a floor remember, and what they work on between two ticks.

use std::collections::BTreeSet;

use oxops_sim::{Command, Human, HumanId, PlayerId, Weapon, World};

use super::chart::Chart;
use super::{Arm, Run};
use crate::difficulty::original;
use crate::{Colour, Effect, Floor};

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

/// All that changes on a floor, apart from the world.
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

/// The state of a floor's rules.
#[derive(Clone, Debug)]
pub struct FloorState {
    pub(super) progress: Progress,
    /// What the player has yet to be told. It is not stored.
    pub(super) news: Vec<News>,
}

/// The floor and its world to read, and the state to change.
pub(super) struct Turn<'a> {
    pub(super) floor: &'a Floor,
    pub(super) world: &'a World,
    pub(super) progress: &'a mut Progress,
    pub(super) news: &'a mut Vec<News>,
}

pub(super) fn player_id(world: &World) -> HumanId {
    world.player(PlayerId::FIRST).expect("a floor has a player").human
}

impl<'a> Turn<'a> {
    pub(super) fn new(floor: &'a Floor, world: &'a World, state: &'a mut FloorState) -> Self {
        Self { floor, world, progress: &mut state.progress, news: &mut state.news }
    }

    pub(super) fn run(&self) -> &Run {
        &self.progress.run
    }

    pub(super) fn player(&self) -> &'a Human {
        &self.world.humans()[player_id(self.world)]
    }

    /// The number by which commands name the player's human.
    pub(super) fn player_slot(&self) -> u32 {
        player_id(self.world).slot() as u32
    }

    pub(super) fn take_stock(&mut self) {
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
        self.progress.run.hp = hp.clamp(1, self.run().max_hp());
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
