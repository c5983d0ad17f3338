//! The mission as a world that is never stepped, to be drawn or surveyed.

use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Dice, Scenario, Setup, World};

use crate::ids::Class;

/// Why there is no such world.
pub(crate) type Failure = Box<dyn std::error::Error>;

/// Where no view reaches.
pub(crate) const NOWHERE: [f32; 3] = [0.0, -500_000.0, 0.0];

/// A world with all that is placed, whatever OpenXOPS would leave out, and even if that is nobody.
pub(crate) fn world_of(mut scenario: Scenario) -> Result<World, Failure> {
    scenario.large = true;
    if !scenario.points.iter().any(|point| Class::of(point) == Class::Human) {
        scenario.points.push(Point::new(kind::HUMAN, 0, 0, 0).at(NOWHERE, 0.0));
    }
    Ok(World::new(&scenario, Setup { dice: Dice::Mid, ai: false, ..Setup::default() })?)
}
