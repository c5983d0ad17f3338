//! What happens in a tick.

use crate::human::somebody;
use crate::{Vec3, abi};

/// Something that happened in the latest tick. `weapon` is a kind, or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// A human who stood here fired.
    #[non_exhaustive]
    Shot { human: u32, weapon: u32, position: Vec3 },
    /// A human was hurt here.
    #[non_exhaustive]
    Wound { human: u32, by: Option<u32>, weapon: u32, damage: i32, is_headshot: bool, position: Vec3 },
    /// A human lost its last hit point.
    #[non_exhaustive]
    Kill { human: u32, by: Option<u32>, weapon: u32, is_headshot: bool },
    /// A grenade went off.
    #[non_exhaustive]
    Explosion { position: Vec3 },
    /// A human picked up a weapon.
    #[non_exhaustive]
    Pickup { human: u32, weapon: u32 },
}

impl Event {
    /// Unless it is of a kind that is to be skipped.
    pub(crate) fn new(event: abi::Event) -> Option<Self> {
        let abi::Event { kind, human, by, weapon, damage, is_headshot, position } = event;
        let by = somebody(by);
        Some(match kind {
            abi::EVENT_SHOT => Self::Shot { human, weapon, position },
            abi::EVENT_WOUND => Self::Wound { human, by, weapon, damage, is_headshot, position },
            abi::EVENT_KILL => Self::Kill { human, by, weapon, is_headshot },
            abi::EVENT_EXPLOSION => Self::Explosion { position },
            abi::EVENT_PICKUP => Self::Pickup { human, weapon },
            _ => return None,
        })
    }
}
