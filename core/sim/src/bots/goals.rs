//! What logic has told the bots to play for.

use glam::Vec3;

use crate::logic::{Type, Value};
use crate::operators::Thing;
use crate::show::choices;
use crate::{HumanId, World, record, variants};

/// The most things that are looked at for all goals in a tick. The goals that would take more are left out.
const MAX_WORK: usize = 1 << 20;

choices! {
    /// What is to be done with a goal's targets.
    Aim { Reach "reach", Guard "guard", Use "use", Take "take", Destroy "destroy", Escort "escort" }
}

/// A goal as the command gave it.
#[derive(Clone)]
pub(crate) struct Declared {
    pub(crate) at: Value,
    pub(crate) who: Value,
    pub(crate) aim: Aim,
    pub(crate) priority: i32,
    pub(crate) share: u32,
    pub(crate) radius: f32,
}

/// A goal as it stands in one tick.
#[derive(Clone, Debug)]
pub struct Goal {
    /// What is to be done.
    pub aim: Aim,
    /// With any of these, which are alive or whole.
    pub targets: Vec<Target>,
    /// By whom, in slot order.
    pub who: Vec<HumanId>,
    /// A bot plays for the highest that names it.
    pub priority: i32,
    /// Its part of the squads, among goals of the same priority.
    pub share: u32,
    /// How far from a target a guard or an escort may stand.
    pub radius: f32,
}

/// Something to go to, shoot, take or use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// What it is, unless it is only a place.
    pub thing: Option<Thing>,
    /// The lowest corner of the box round it.
    pub min: Vec3,
    /// The highest.
    pub max: Vec3,
}

variants!(Aim { 0 Reach, 1 Guard, 2 Use, 3 Take, 4 Destroy, 5 Escort });
record!(Declared { 0 at: Value, 1 who: Value, 2 aim: Aim, 3 priority: i32, 4 share: u32, 5 radius: f32 });

impl Declared {
    pub(crate) fn is_valid(&self) -> bool {
        let is_accepted = |it: &Value| it.can_be_kept() && Type::Things.accept(it).as_ref() == Ok(it);
        is_accepted(&self.at) && is_accepted(&self.who) && (1.0..=1000.0).contains(&self.radius)
    }
}

impl Goal {
    /// The most at one time.
    pub const MAX: usize = 64;
    /// The most targets that are told of one. Of more, an even sample is taken.
    pub const MAX_TARGETS: usize = 32;

    /// Whether it is for a human.
    pub fn is_for(&self, id: HumanId) -> bool {
        self.who.binary_search_by_key(&id.slot(), |it| it.slot()).is_ok()
    }
}

impl Target {
    /// A place with no size.
    pub fn at(place: Vec3) -> Self {
        Self { thing: None, min: place, max: place }
    }

    /// The middle of its box.
    pub fn middle(&self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// The point of its box that is nearest to another.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        point.max(self.min).min(self.max)
    }
}

impl World {
    /// The goals that have a target now, in the order of their names.
    pub fn goals(&self) -> Vec<Goal> {
        let goal = |(_, it): &(String, Declared)| {
            let all = self.targets(&it.at);
            let every = all.len().div_ceil(Goal::MAX_TARGETS);
            let targets = (every > 0).then(|| all.into_iter().step_by(every).collect())?;
            let &Declared { aim, priority, share, radius, .. } = it;
            Some(Goal { aim, targets, who: self.living(&it.who).ok()?, priority, share, radius })
        };
        let mut work = 0;
        let is_affordable = |(_, it): &&(String, Declared)| {
            work += self.breadth(&it.at) + self.breadth(&it.who);
            work <= MAX_WORK
        };
        self.state.bots.goals.iter().take_while(is_affordable).filter_map(goal).collect()
    }
}
