//! The generators of terrain, and the looks that each can wear.

mod canyon;
mod depot;
mod halls;
mod maze;
pub(crate) mod sanctum;
mod streets;

use crate::chance::Chance;
use crate::site::Site;
use crate::{FLOORS, Seed};

/// What kind of place a floor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Rooms and corridors of concrete.
    Bunker,
    /// Rooms and corridors with carpets and books.
    Manor,
    /// Rooms and corridors of stone, where the dead walk.
    Crypt,
    /// Streets between tall houses.
    City,
    /// Lanes of a desert town.
    Bazaar,
    /// A maze of containers by night.
    Harbour,
    /// A maze of containers under a roof.
    Warehouse,
    /// Gorges with ruins in them.
    Canyon,
    /// Gorges in the snow.
    Pass,
    /// The temple of the last floor.
    Sanctum,
}

impl Look {
    /// The look of a floor. A run meets each once, and never the same generator twice in a row.
    pub fn of(seed: Seed, depth: u8) -> Self {
        use Look::*;
        if depth >= FLOORS {
            return Sanctum;
        }
        let mut chance = Chance::new(seed, "looks", 0);
        let mut order = [
            (Bunker, 0),
            (Manor, 0),
            (Crypt, 0),
            (City, 1),
            (Bazaar, 1),
            (Harbour, 2),
            (Warehouse, 2),
            (Canyon, 3),
            (Pass, 3),
        ];
        while order[0].0 == Crypt || order.windows(2).any(|pair| pair[0].1 == pair[1].1) {
            order = chance.shuffled(order);
        }
        order[usize::from(depth.saturating_sub(1))].0
    }

    /// Its name in a mission's description.
    pub(crate) fn title(self) -> String {
        format!("The {self:?}")
    }

    /// Its sky, and whether it is dark.
    pub(crate) fn weather(self) -> (u8, bool) {
        match self {
            Self::Bunker | Self::Manor | Self::Warehouse => (0, false),
            Self::Crypt => (0, true),
            Self::City | Self::Bazaar => (1, false),
            Self::Pass => (2, false),
            Self::Harbour => (3, true),
            Self::Canyon | Self::Sanctum => (5, false),
        }
    }

    /// Builds the terrain, which is larger from the middle of the run on.
    pub(crate) fn lay_out(self, depth: u8, chance: &mut Chance) -> Site {
        let growth = i32::from(depth > 3);
        match self {
            Self::Bunker => halls::build(&halls::BUNKER, growth, chance),
            Self::Manor => halls::build(&halls::MANOR, growth, chance),
            Self::Crypt => halls::build(&halls::CRYPT, growth, chance),
            Self::City => streets::build(&streets::CITY, growth, chance),
            Self::Bazaar => streets::build(&streets::BAZAAR, growth, chance),
            Self::Harbour => depot::build(false, growth, chance),
            Self::Warehouse => depot::build(true, growth, chance),
            Self::Canyon => canyon::build(&canyon::DESERT, growth, chance),
            Self::Pass => canyon::build(&canyon::WINTER, growth, chance),
            Self::Sanctum => sanctum::build(chance),
        }
    }
}
