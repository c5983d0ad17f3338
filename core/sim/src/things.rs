//! Props, bullets and grenades.

use glam::Vec3;
use oxops_formats::pd1::PointId;

use crate::{HumanId, Id};

/// A handle to a [`Prop`].
pub type PropId = Id<Prop>;

/// A small object that can be shot to pieces and is in nobody's way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    /// Its row in the table of props, or [`oxops_tables::ADD_ON_PROP`].
    pub kind: u8,
    /// The id by which events name it.
    pub point_id: PointId,
    /// Hit points. At 0 it is destroyed, and flies until it is removed.
    pub hp: i32,
    /// The model's origin.
    pub position: Vec3,
    /// The way the model's +Z points.
    pub yaw: f32,
    /// Its rotation about its own X axis.
    pub tumble: f32,
    /// The radius within which bullets hit it.
    pub(crate) radius: f32,
    pub(crate) bounce: i32,
    pub(crate) flight: Flight,
}

/// How a destroyed prop moves in each tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Flight {
    pub(crate) ticks: i32,
    pub(crate) drift: Vec3,
    pub(crate) yaw_rate: f32,
    pub(crate) tumble_rate: f32,
}

/// A bullet or pellet in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Where it is.
    pub position: Vec3,
    /// The unit vector along which it flies.
    pub direction: Vec3,
    /// That direction's yaw.
    pub yaw: f32,
    /// That direction's pitch.
    pub pitch: f32,
    /// Who fired it.
    pub shooter: HumanId,
    /// The shooter's team at that time.
    pub(crate) team: i8,
    /// The kind of weapon that fired it.
    pub weapon: u8,
    /// The ticks that it has flown.
    pub age: u8,
    pub(crate) steps: u8,
    pub(crate) damage: i32,
    pub(crate) penetration: i32,
    /// What each hit adds to the statistics.
    pub(crate) weight: f32,
    pub(crate) last_victim: Option<HumanId>,
}

impl Bullet {
    /// The distance between the points at which a bullet is tested. The tables count its speed in these.
    pub const STEP: f32 = 2.5;

    /// Units a tick.
    pub fn speed(&self) -> f32 {
        Self::STEP * f32::from(self.steps)
    }

    /// Its move in one tick.
    pub(crate) fn velocity(&self) -> Vec3 {
        self.direction * self.speed()
    }
}

/// A handle to a [`Grenade`].
pub type GrenadeId = Id<Grenade>;

/// A grenade that has been thrown, or a rocket in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grenade {
    /// Where it is.
    pub position: Vec3,
    /// Units a tick.
    pub(crate) velocity: Vec3,
    /// The yaw along which it was thrown.
    pub yaw: f32,
    /// Who threw it.
    pub(crate) thrower: HumanId,
    /// The thrower's team at that time.
    pub(crate) team: i8,
    /// The ticks since the throw.
    pub age: u16,
    /// The kind of weapon that it is, or that fired it.
    pub weapon: u8,
}

impl Grenade {
    /// The elevation of its flight.
    pub fn pitch(&self) -> f32 {
        crate::math::elevation(self.velocity)
    }
}
