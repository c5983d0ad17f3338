//! What the player may choose between two floors. Both the run and the next floor depend on it.

use serde::{Deserialize, Serialize};

pub(crate) const FIRST_HP: i32 = 150;
pub(crate) const VITALITY_HP: i32 = 40;

/// A gift between two floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upgrade {
    /// 40 more hit points, now and at most.
    Vitality,
    /// All wounds heal.
    Surgery,
    /// Enemy bullets do 15% less damage.
    Armour,
    /// The player's bullets do 25% more.
    HollowPoints,
    /// Reloading takes 40% less time.
    QuickHands,
    /// Recoil is 30% less.
    SteadyAim,
    /// Magazines hold half as much again.
    DeepMagazines,
    /// Every gun is silenced.
    Silencers,
    /// Enemies drop twice the rounds, and supplies heal twice as much.
    Scavenger,
    /// Every crystal is known at sight.
    Lore,
}

impl Upgrade {
    /// How often it is among those taken.
    pub(crate) fn count_in(self, taken: &[Self]) -> usize {
        taken.iter().filter(|&&other| other == self).count()
    }
}

pub(crate) fn max_hp(upgrades: &[Upgrade]) -> i32 {
    FIRST_HP + VITALITY_HP * Upgrade::Vitality.count_in(upgrades) as i32
}
