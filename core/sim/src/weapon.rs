//! Weapons, carried or lying.

use glam::Vec3;

use crate::Id;

/// A handle to a [`Weapon`].
pub type WeaponId = Id<Weapon>;

/// A weapon, carried or lying.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon {
    /// Its row in the table of weapons.
    pub kind: u8,
    /// Rounds in the magazine.
    pub loaded: i32,
    /// Its other rounds.
    pub reserve: i32,
    /// Where it is, if nobody carries it.
    pub pickup: Option<Pickup>,
}

impl Weapon {
    /// Whether it has any rounds, loaded or not.
    pub fn has_rounds(&self) -> bool {
        self.loaded > 0 || self.reserve > 0
    }
}

/// The place and motion of a weapon that nobody carries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    /// The model's origin.
    pub position: Vec3,
    /// Units a tick.
    pub(crate) velocity: Vec3,
    /// The way the model's +Z points.
    pub yaw: f32,
    /// False once it has come to rest, which is for good.
    pub moving: bool,
}
