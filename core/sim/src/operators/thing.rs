//! The things that operators can move.

use std::cmp::Ordering;

use crate::groups::GroupId;
use crate::{Grenade, HumanId, Id, PlayerId, PropId, WeaponId};

/// One thing that operators can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// A human, while it lives.
    Human(HumanId),
    /// A prop, while it is whole.
    Prop(PropId),
    /// A weapon, while nobody carries it.
    Pickup(WeaponId),
    /// A grenade that has been thrown.
    Grenade(Id<Grenade>),
    /// A crystal, counted from 0 in file order.
    Crystal(u16),
    /// A living player's camera.
    Camera(PlayerId),
    /// A group of blocks.
    Group(GroupId),
}

impl Thing {
    /// Whether the two are one, or have had the same slot.
    pub(crate) fn shares_slot(self, other: Self) -> bool {
        let slot = |(kind, number): (u8, u64)| (kind, number >> u32::BITS);
        self == other
            || matches!(self, Self::Human(_) | Self::Prop(_) | Self::Pickup(_))
                && slot(self.rank()) == slot(other.rank())
    }

    fn rank(self) -> (u8, u64) {
        let by_slot = |bits: u64| bits.rotate_left(u32::BITS);
        match self {
            Self::Human(id) => (0, by_slot(id.to_bits())),
            Self::Prop(id) => (1, by_slot(id.to_bits())),
            Self::Pickup(id) => (2, by_slot(id.to_bits())),
            Self::Grenade(id) => (3, by_slot(id.to_bits())),
            Self::Crystal(number) => (4, number.into()),
            Self::Camera(player) => (5, player.0.into()),
            Self::Group(id) => (6, id.0.into()),
        }
    }
}

/// As the console names it.
impl std::fmt::Display for Thing {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Human(id) => write!(out, "human {}", id.slot()),
            Self::Prop(id) => write!(out, "prop {}", id.slot()),
            Self::Pickup(id) => write!(out, "weapon {}", id.slot()),
            Self::Grenade(id) => write!(out, "grenade {}", id.slot()),
            Self::Crystal(number) => write!(out, "crystal {number}"),
            Self::Camera(player) => write!(out, "camera {}", player.0),
            Self::Group(id) => write!(out, "group {}", id.0),
        }
    }
}

/// The order in which things are moved: by kind, and then by slot.
impl Ord for Thing {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Thing {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
