//! How hard a mission is, if the player asks for anything but its own balance.

use serde::{Deserialize, Serialize};

use crate::{HumanId, World};

/// A level of difficulty. It changes what hits do to the players' side, and how sharp their enemies' classic AI is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Forgiving.
    Easy,
    /// The mission as its author made it.
    #[default]
    Normal,
    /// Enemies are quicker.
    Hard,
    /// They are quicker still, and most hits are a player's last but one.
    Expert,
}

/// What a [`Difficulty`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// The percentage of a hit's damage that a player takes.
    pub player_damage: i32,
    /// The same for the rest of the players' team.
    pub ally_damage: i32,
    /// How long an enemy on target takes to fire, as a percentage of the usual.
    pub hesitation: i32,
    /// Added to an enemy's alertness.
    pub search: i32,
}

impl Difficulty {
    /// All of them, the easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// What settings, flags and files call it.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    /// The level with a name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()))
    }

    /// What it changes.
    pub fn handicap(self) -> Handicap {
        let (player_damage, ally_damage, hesitation, search) = match self {
            Self::Easy => (25, 40, 200, -1),
            Self::Normal => (100, 100, 100, 0),
            Self::Hard => (120, 100, 70, 1),
            Self::Expert => (160, 100, 45, 3),
        };
        Handicap { player_damage, ally_damage, hesitation, search }
    }
}

impl World {
    /// The level that it was set up with.
    #[inline]
    pub fn difficulty(&self) -> Difficulty {
        self.state.difficulty
    }

    /// What a hit is worth against a human. One that would hurt always does.
    #[inline]
    pub(crate) fn damage_to(&self, victim: HumanId, damage: i32) -> i32 {
        if self.difficulty() == Difficulty::Normal || damage <= 0 {
            return damage;
        }
        let (human, handicap) = (&self.state.humans[victim], self.difficulty().handicap());
        let percent = match human.player {
            Some(_) => handicap.player_damage,
            None if human.team == self.home_team() => handicap.ally_damage,
            None => return damage,
        };
        (damage.saturating_mul(percent) / 100).max(1)
    }
}
