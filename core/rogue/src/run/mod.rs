//! A run: what the player carries from floor to floor, as plain data.

mod chart;
mod effects;
mod file;
mod floor_match;
mod gathering;
mod rules;
mod scores;
mod snapshot;
mod turn;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::file::Suspended;
pub use self::floor_match::FloorMatch;
pub use self::scores::{BestRuns, Entry};
pub use self::turn::{FloorState, News};
use crate::chance::Chance;
use crate::upgrade::{FIRST_HP, VITALITY_HP, max_hp};
use crate::{Colour, Effect, FLOORS, Seed, Upgrade};

/// What the rest between two floors heals.
const REST_HP: i32 = 25;
/// An M92F and an MP5.
const FIRST_ARMS: [Arm; 2] = [Arm { kind: 3, rounds: 45 }, Arm { kind: 1, rounds: 60 }];
/// No upgrade is offered to someone who has taken it this often.
const MAX_OF_A_KIND: usize = 3;

/// Each upgrade, and whether it is any use a second time.
const UPGRADES: [(Upgrade, bool); 10] = [
    (Upgrade::Vitality, true),
    (Upgrade::Surgery, true),
    (Upgrade::Armour, true),
    (Upgrade::HollowPoints, true),
    (Upgrade::QuickHands, false),
    (Upgrade::SteadyAim, true),
    (Upgrade::DeepMagazines, false),
    (Upgrade::Silencers, false),
    (Upgrade::Scavenger, false),
    (Upgrade::Lore, false),
];

/// What one weapon slot holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arm {
    /// The kind of weapon; 0 for none.
    pub kind: u8,
    /// Loaded and in reserve.
    pub rounds: u16,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunStage {
    /// The floor is yet to be cleared.
    Exploring,
    /// It is cleared, and an upgrade is yet to be chosen.
    Resting,
    /// The player died on it.
    Dead,
    /// The last floor is cleared.
    Won,
}

/// The figures of a run so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// The time played.
    pub ticks: u32,
    /// Enemies killed.
    pub kills: u16,
    /// Crystals found.
    pub crystals: u16,
    /// Floors begun again after a death.
    pub retries: u16,
}

/// A run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// What it all follows from.
    pub seed: Seed,
    /// Whether a death leads back to the start of the floor.
    pub allows_retries: bool,
    /// The floor, from 1.
    pub depth: u8,
    /// What comes next.
    pub stage: RunStage,
    /// The player's hit points.
    pub hp: i32,
    /// The spare weapon, and the one in hand.
    pub arms: [Arm; 2],
    /// Those chosen, in order.
    pub upgrades: Vec<Upgrade>,
    /// The colours whose effects have been learned.
    known: BTreeSet<Colour>,
    /// How many crystals of each colour the player carries.
    pub pack: BTreeMap<Colour, u8>,
    /// The figures.
    pub tally: Tally,
}

impl Run {
    /// A run that is about to begin.
    pub fn new(seed: Seed, allows_retries: bool) -> Self {
        Self {
            seed,
            allows_retries,
            depth: 1,
            stage: RunStage::Exploring,
            hp: FIRST_HP,
            arms: FIRST_ARMS,
            upgrades: Vec::new(),
            known: BTreeSet::new(),
            pack: BTreeMap::new(),
            tally: Tally::default(),
        }
    }

    /// The hit points of the player when unhurt.
    pub fn max_hp(&self) -> i32 {
        max_hp(&self.upgrades)
    }

    /// What a colour does, if the player has learned that.
    pub fn known_effect(&self, colour: Colour) -> Option<Effect> {
        (self.known.contains(&colour) || self.upgrades.contains(&Upgrade::Lore))
            .then(|| colour.effect(self.seed))
    }

    /// The three upgrades on offer after this floor.
    pub fn offer(&self) -> [Upgrade; 3] {
        let mut all = Chance::new(self.seed, "offer", self.depth.into()).shuffled(UPGRADES);
        all.sort_by_key(|&(upgrade, repeats)| {
            let taken = upgrade.count_in(&self.upgrades);
            taken >= if repeats { MAX_OF_A_KIND } else { 1 }
                || upgrade == Upgrade::Surgery && self.hp >= self.max_hp()
        });
        [0, 1, 2].map(|choice| all[choice].0)
    }

    /// Takes an upgrade and goes down a floor. Does nothing unless the upgrade is on [offer](Self::offer) now.
    pub fn descend(&mut self, upgrade: Upgrade) {
        if self.stage != RunStage::Resting || !self.offer().contains(&upgrade) {
            return;
        }
        self.upgrades.push(upgrade);
        match upgrade {
            Upgrade::Vitality => self.heal(VITALITY_HP),
            Upgrade::Surgery => self.hp = self.max_hp(),
            _ => {}
        }
        (self.depth, self.stage) = (self.depth + 1, RunStage::Exploring);
    }

    fn heal(&mut self, hp: i32) {
        self.hp = (self.hp + hp).min(self.max_hp());
    }

    fn clear_floor(&mut self) {
        self.stage = if self.depth < FLOORS { RunStage::Resting } else { RunStage::Won };
        self.hp = self.hp.max(1);
        self.heal(REST_HP);
    }

    /// 1,000 for each floor cleared, 100 a kill and 50 a crystal. A win adds 5,000, and 2 for each second
    /// that it took less than an hour. The sum is divided by one more than the number of retries.
    pub fn score(&self) -> u32 {
        let is_unfinished = matches!(self.stage, RunStage::Exploring | RunStage::Dead);
        let cleared = u32::from(self.depth).saturating_sub(is_unfinished.into());
        let seconds = (oxops_sim::TICK * self.tally.ticks).as_secs() as u32;
        let bonus = if self.stage == RunStage::Won { 5000 + 2 * 3600_u32.saturating_sub(seconds) } else { 0 };
        let Tally { kills, crystals, retries, .. } = self.tally;
        (1000 * cleared + 100 * u32::from(kills) + 50 * u32::from(crystals) + bonus)
            / (1 + u32::from(retries))
    }
}
