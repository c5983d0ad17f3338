//! The operators of one world, and their limits.

use std::sync::Arc;

use glam::Vec3;
use oxops_formats::pd1::PointId;

use super::bond::{Body, Bond, Switch};
use super::program::Program;
use super::{CrystalBox, Plan, Thing};
use crate::record::Stored;
use crate::{Scenario, ScenarioError};

/// The most pairs of a task and a thing that can be attached at once. Any more wait for room.
pub(super) const MAX_BONDS: usize = 4096;
/// Bodies outlast their bonds while they coast.
pub(super) const MAX_BODIES: usize = 2 * MAX_BONDS;
/// The most that a mission's targets times its points and crystals may come to, since a tick tests each pair.
const MAX_PAIRS: usize = 1 << 20;
const MAX_CRYSTALS: usize = 1024;

/// The operators of one world.
#[derive(Clone)]
pub(crate) struct Operators {
    pub(super) program: Arc<Program>,
    pub(super) state: State,
}

/// All of them that a tick can change.
#[derive(Clone)]
pub(super) struct State {
    /// One for each task.
    pub(super) switches: Vec<Switch>,
    /// In the order of their things, and then of their tasks.
    pub(super) bonds: Vec<Bond>,
    /// In the order of their things.
    pub(super) bodies: Vec<Body>,
    pub(super) crystals: Vec<CrystalBox>,
    /// A bit for each id of an event point that was passed in the last tick.
    pub(super) passed: [u64; 4],
    /// Those of the ids that do not fit a byte.
    pub(super) passed_wide: Vec<PointId>,
}

impl Operators {
    /// `None` if the scenario has no tasks.
    pub(crate) fn new(scenario: &Scenario) -> Result<Option<Box<Self>>, ScenarioError> {
        let (plan, crystals) = (&scenario.operators, &scenario.crystals);
        plan.check()?;
        if plan.tasks.is_empty() {
            return Ok(None);
        }
        let targets: usize = plan.tasks.iter().map(|task| task.targets.len()).sum();
        let pairs = targets * (scenario.points.len() + crystals.len());
        for (what, found, most) in
            [("crystals", crystals.len(), MAX_CRYSTALS), ("pairs of a target and a point", pairs, MAX_PAIRS)]
        {
            if found > most {
                return Err(ScenarioError::TooMany { what, found, most });
            }
        }
        if let Some(number) = crystals.iter().position(|crystal| !crystal.is_sound()) {
            return Err(ScenarioError::NotFinite { what: "crystal", number });
        }
        let state = State {
            switches: plan.tasks.iter().map(Switch::new).collect(),
            bonds: Vec::new(),
            bodies: Vec::new(),
            crystals: crystals.clone(),
            passed: [0; _],
            passed_wide: Vec::new(),
        };
        Ok(Some(Self::assemble(plan.clone(), state)))
    }

    pub(super) fn assemble(plan: Plan, mut state: State) -> Box<Self> {
        state.bonds.reserve(MAX_BONDS - state.bonds.len());
        state.bodies.reserve(MAX_BODIES - state.bodies.len());
        Box::new(Self { program: Arc::new(Program::new(plan)), state })
    }

    /// The position and the yaw of a crystal, for a replica to set.
    pub(crate) fn crystal_place(&mut self, number: u16) -> Option<(&mut Vec3, &mut f32)> {
        let crystal = self.state.crystals.get_mut(usize::from(number))?;
        Some((&mut crystal.position, &mut crystal.yaw))
    }

    pub(crate) fn checksum(&self) -> u64 {
        [self.program.checksum, self.state.checksum()].checksum()
    }
}

impl State {
    /// Whether all that a tick takes for granted holds.
    pub(super) fn fits(&self, plan: &Plan) -> bool {
        self.switches.len() == plan.tasks.len()
            && self.bonds.len() <= MAX_BONDS
            && self.bonds.is_sorted_by(|a, b| a.key() < b.key())
            && self.bonds.iter().all(|bond| usize::from(bond.task) < plan.tasks.len())
            && self.bodies.len() <= MAX_BODIES
            && self.bodies.is_sorted_by(|a, b| a.thing < b.thing)
            && self.bodies.iter().all(|body| body.pose.is_finite())
            && self.crystals.len() <= MAX_CRYSTALS
            && self.crystals.iter().all(CrystalBox::is_sound)
    }

    pub(super) fn body(&self, thing: Thing) -> Option<&Body> {
        self.bodies.binary_search_by_key(&thing, |body| body.thing).ok().map(|index| &self.bodies[index])
    }
}
