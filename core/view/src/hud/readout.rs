//! What the HUD has to say, whichever look says it.

use std::fmt::{self, Write};

use oxops_i18n::Msg;
use oxops_sim::{Human, World};
use oxops_tables::{Grip, NO_WEAPON, ScopeRow, WeaponRow};

use crate::{Camera, Sight, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Fine,
    Caution,
    Danger,
    Dead,
}

impl Condition {
    pub(super) fn word(self) -> Msg {
        match self {
            Self::Fine => Msg("hud-fine"),
            Self::Caution => Msg("hud-caution"),
            Self::Danger => Msg("hud-danger"),
            Self::Dead => Msg("hud-dead"),
        }
    }
}

pub(super) struct Readout<'a> {
    pub(super) world: &'a World,
    pub(super) human: &'a Human,
    pub(super) camera: Camera,
    /// The ticks since the mission began.
    pub(super) clock: f32,
    /// The row of no weapon for an empty hand.
    pub(super) weapon: &'a WeaponRow,
    pub(super) spare: Option<&'a WeaponRow>,
    pub(super) loaded: i32,
    pub(super) reserve: i32,
    pub(super) zoom: &'a ScopeRow,
    sight: Sight,
}

impl<'a> Readout<'a> {
    pub(super) fn new(world: &'a World, view: &View) -> Option<Self> {
        let (human, tables) = (world.player_human(view.player?)?, world.tables());
        let weapon = world.weapon_in_hand(human);
        let remembered = human.arms.remembered[usize::from(human.arms.selected & 1)];
        let [loaded, reserve] = weapon.map_or(remembered, |weapon| [weapon.loaded, weapon.reserve]);
        Some(Self {
            world,
            human,
            camera: view.camera,
            clock: super::clock(world, view.blend),
            weapon: tables.weapon(weapon.map_or(NO_WEAPON, |weapon| weapon.kind)),
            spare: world.spare_weapon(human).map(|weapon| tables.weapon(weapon.kind)),
            loaded,
            reserve,
            zoom: tables.scope(human.arms.zoom),
            sight: view.sight,
        })
    }

    pub(super) fn condition(&self) -> Condition {
        match self.human.hp {
            80.. => Condition::Fine,
            40.. => Condition::Caution,
            1.. => Condition::Danger,
            _ => Condition::Dead,
        }
    }

    pub(super) fn is_armed(&self) -> bool {
        self.weapon.id != NO_WEAPON
    }

    /// Whether the player is looking through a scope.
    pub(super) fn is_zoomed(&self) -> bool {
        self.sight == Sight::FirstPerson && self.human.arms.zoom != 0
    }

    pub(super) fn has_crosshair(&self) -> bool {
        let scope = self.world.tables().scope(self.weapon.scope);
        let is_allowed =
            if self.human.arms.zoom == 0 { scope.crosshair_unzoomed } else { scope.reticle == 0 };
        is_allowed
            && self.sight != Sight::ThirdPerson
            && self.weapon.pellets > 0
            && self.weapon.grip != Grip::Carried
    }

    /// The present spread, in steps.
    pub(super) fn spread(&self) -> i32 {
        self.human.arms.stance_spread.saturating_add(self.human.arms.recoil)
    }
}

/// A few numbers as text, made without allocating.
pub(super) struct Digits {
    bytes: [u8; 32],
    len: usize,
}

impl Digits {
    /// Whatever does not fit is left out.
    pub(super) fn new(text: impl fmt::Display) -> Self {
        let mut digits = Self { bytes: [0; _], len: 0 };
        let _ = write!(digits, "{text}");
        digits
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }
}

impl Write for Digits {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes
            .get_mut(self.len..self.len + text.len())
            .ok_or(fmt::Error)?
            .copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}
