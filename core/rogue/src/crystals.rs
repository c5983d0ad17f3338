//! Crystals: each run pairs their colours with their effects anew.

use serde::{Deserialize, Serialize};

use crate::Seed;
use crate::chance::Chance;

/// What the player sees of a crystal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "they are what they are called")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Violet,
    Pink,
}

/// What a crystal does when it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Heals.
    Mending,
    /// Adds two magazines to each gun.
    Plenty,
    /// Stops all harm for a while.
    Ward,
    /// Makes enemies overlook the player for a while.
    Veil,
    /// Shows the whole floor on the map, with its enemies.
    Insight,
    /// Takes a third of the hit points that are left.
    Venom,
    /// Alerts every enemy, and makes them all crack shots for the rest of the floor.
    Alarm,
    /// Sends the player somewhere else on the floor.
    Warp,
}

/// Each effect, and its share of all crystals.
const EFFECTS: [(Effect, usize); 8] = [
    (Effect::Mending, 5),
    (Effect::Plenty, 3),
    (Effect::Ward, 2),
    (Effect::Veil, 2),
    (Effect::Insight, 2),
    (Effect::Venom, 2),
    (Effect::Alarm, 2),
    (Effect::Warp, 2),
];

impl Effect {
    /// Whether the player is better off without it.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Venom | Self::Alarm | Self::Warp)
    }
}

impl Colour {
    /// Every colour.
    pub(crate) const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Cyan,
        Self::Blue,
        Self::Violet,
        Self::Pink,
    ];

    /// Its red, green and blue, from 0 to 1.
    pub fn tint(self) -> [f32; 3] {
        match self {
            Self::Red => [1.0, 0.15, 0.15],
            Self::Orange => [1.0, 0.6, 0.1],
            Self::Yellow => [1.0, 0.97, 0.15],
            Self::Green => [0.25, 0.95, 0.2],
            Self::Cyan => [0.2, 0.95, 1.0],
            Self::Blue => [0.2, 0.4, 1.0],
            Self::Violet => [0.65, 0.3, 1.0],
            Self::Pink => [1.0, 0.6, 0.85],
        }
    }

    pub(crate) fn effect(self, seed: Seed) -> Effect {
        Chance::new(seed, "crystals", 0).shuffled(EFFECTS)[self as usize].0
    }

    /// The colour of a crystal that is found.
    pub(crate) fn draw(seed: Seed, chance: &mut Chance) -> Self {
        let shares = Chance::new(seed, "crystals", 0).shuffled(EFFECTS).map(|(_, share)| share);
        let lots =
            Self::ALL.into_iter().zip(shares).flat_map(|(colour, share)| std::iter::repeat_n(colour, share));
        chance.pick(&lots.collect::<Vec<_>>())
    }
}
