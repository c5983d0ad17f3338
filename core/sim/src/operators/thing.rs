//! The things that operators can move.

use std::cmp::Ordering;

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
}

impl Thing {
    fn rank(self) -> (u8, u64) {
        let by_slot = |bits: u64| bits.rotate_left(u32::BITS);
        match self {
            Self::Human(id) => (0, by_slot(id.to_bits())),
            Self::Prop(id) => (1, by_slot(id.to_bits())),
            Self::Pickup(id) => (2, by_slot(id.to_bits())),
            Self::Grenade(id) => (3, by_slot(id.to_bits())),
            Self::Crystal(number) => (4, number.into()),
            Self::Camera(player) => (5, player.0.into()),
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
