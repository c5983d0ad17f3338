//! Forces that come and go: operators, and the tasks that attach them to things.
//!
//! An [`Operator`] changes one [`Pose`] and knows nothing of its owner. A [`Task`] binds operators to
//! [`Target`]s between two [`Trigger`]s. A mission's [`Plan`] holds both, and the [`Zone`]s that they name.
//!
//! They run once a tick, after the players' input and before anything moves. Each thing's pose is read,
//! passed through its tasks in the plan's order and through each task's operators in the task's order, and
//! then given back to its owner as far as the walls allow. A world whose plan has no tasks holds none of
//! this: it has the hash and the saved bytes that it would have if there were no operators.

mod access;
mod bodies;
mod builtin;
mod check;
mod humans;
mod plan;
mod pose;
mod program;
mod sway;
mod tasks;
mod thing;
mod triple;

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub use self::access::{Attachment, TaskState};
use self::bodies::Body;
pub use self::check::Fault;
pub use self::plan::{Operator, Place, Plan, Repeat, Target, Task, Trigger, Zone};
pub use self::pose::{Call, Custom, Memory, Pose};
pub use self::program::CrystalBox;
use self::program::Program;
pub use self::sway::{Sway, Tie};
use self::tasks::{Bond, Switch};
pub use self::thing::Thing;
use crate::save::{bounded, decode, encode, hash_of};
use crate::{HumanId, LoadError, Scenario, ScenarioError, World};

/// The fastest that operators move anything, in units a tick. It is also the speed of a long fall.
pub(crate) const MAX_SPEED: f32 = 7.0;
/// The most pairs of a task and a thing that can be attached at once. Any more wait for room.
const MAX_BONDS: usize = 4096;
/// Bodies outlast their bonds while they coast.
const MAX_BODIES: usize = 2 * MAX_BONDS;
/// The most that a mission's targets times its points and crystals may come to, since a tick tests each pair.
const MAX_PAIRS: usize = 1 << 20;
const MAX_CRYSTALS: usize = 1024;
/// The most bytes that the operators take in a saved world.
const MAX_BYTES: usize = 4 << 20;

/// The operators of one world.
#[derive(Clone)]
pub(crate) struct Operators {
    program: Arc<Program>,
    state: State,
}

/// All of them that a tick can change.
#[derive(Clone, Serialize, Deserialize)]
struct State {
    /// One for each task.
    #[serde(deserialize_with = "bounded::list")]
    switches: Vec<Switch>,
    /// In the order of their things, and then of their tasks.
    #[serde(deserialize_with = "bounded::list")]
    bonds: Vec<Bond>,
    /// In the order of their things.
    bodies: Vec<Body>,
    crystals: Vec<CrystalBox>,
    /// A bit for each id of an event point that was passed in the last tick.
    passed: [u64; 4],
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
        };
        Ok(Some(Self::assemble(plan.clone(), state)))
    }

    fn assemble(plan: Plan, mut state: State) -> Box<Self> {
        state.bonds.reserve(MAX_BONDS - state.bonds.len());
        state.bodies.reserve(MAX_BODIES - state.bodies.len());
        Box::new(Self { program: Arc::new(Program::new(plan)), state })
    }

    /// The position and the yaw of a crystal, for a replica to set.
    pub(crate) fn crystal_place(&mut self, number: u16) -> Option<(&mut Vec3, &mut f32)> {
        let crystal = self.state.crystals.get_mut(usize::from(number))?;
        Some((&mut crystal.position, &mut crystal.yaw))
    }

    pub(crate) fn hash(&self) -> u64 {
        hash_of(&(self.program.hash, &self.state))
    }

    pub(crate) fn save(&self) -> Vec<u8> {
        encode(&(&self.program.plan, &self.state))
    }

    pub(crate) fn load(bytes: &[u8]) -> Result<Box<Self>, LoadError> {
        if bytes.len() > MAX_BYTES {
            return Err(LoadError::Damaged("its operators are too large"));
        }
        let (plan, state): (Plan, State) = decode(bytes)?;
        if plan.check().is_err() || !state.fits(&plan) {
            return Err(LoadError::Damaged("its operators are not valid"));
        }
        Ok(Self::assemble(plan, state))
    }
}

impl State {
    /// Whether all that a tick takes for granted holds.
    fn fits(&self, plan: &Plan) -> bool {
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

    fn body(&self, thing: Thing) -> Option<&Body> {
        self.bodies.binary_search_by_key(&thing, |body| body.thing).ok().map(|index| &self.bodies[index])
    }
}

impl World {
    /// Lends out the operators, if there are any, beside the rest of the world.
    #[inline]
    fn with_operators<T>(&mut self, run: impl FnOnce(&Program, &mut State, &mut Self) -> T) -> Option<T> {
        let mut operators = self.operators.take()?;
        let result = run(&operators.program, &mut operators.state, self);
        self.operators = Some(operators);
        Some(result)
    }

    /// Attaches and detaches tasks, and applies those that are attached.
    #[inline]
    pub(crate) fn run_operators(&mut self) {
        self.with_operators(|program, state, world| {
            state.update_tasks(program, world);
            state.move_bodies(program, world);
        });
    }

    /// Finishes, after the humans' own move, what [`Self::run_operators`] began.
    #[inline]
    pub(crate) fn settle_operated_humans(&mut self) {
        self.with_operators(|_, state, world| {
            state.bodies.iter_mut().for_each(|body| humans::settle(body, world));
            if state.bodies.iter().any(|body| matches!(body.thing, Thing::Human(_))) {
                world.locate_humans();
            }
        });
    }

    /// Whether a human is in a flight that operators gave it, at the end of which it lands unhurt.
    pub(crate) fn is_cushioned(&self, human: HumanId) -> bool {
        let body = self.operators.as_ref().and_then(|operators| operators.state.body(Thing::Human(human)));
        body.is_some_and(|body| body.cushioned)
    }

    /// Tells the triggers that an event line has passed a point.
    pub(crate) fn note_passed_event(&mut self, id: i8) {
        if let Some(operators) = &mut self.operators {
            let (word, bit) = tasks::event_bit(id);
            operators.state.passed[word] |= bit;
        }
    }

    /// Carries out [`Command::Attach`](crate::Command::Attach).
    pub(crate) fn attach_task(&mut self, name: &str, to: Option<Thing>) -> Option<()> {
        self.with_operators(|program, state, world| state.attach(program.task_named(name)?, to, world))?
    }

    /// Carries out [`Command::Detach`](crate::Command::Detach).
    pub(crate) fn detach_task(&mut self, name: &str, from: Option<Thing>) -> Option<()> {
        self.with_operators(|program, state, _| state.detach(program.task_named(name)?, from))?
    }
}
