//! What can be read of a world's operators.

use glam::Vec3;

use super::site::Site;
use super::{CrystalBox, Operator, Operators, Place, Plan, Pose, Task, Thing, Trigger, Zone};
use crate::{PlayerId, World};

/// A task as it stands.
#[derive(Clone, Copy, Debug)]
pub struct TaskState<'a> {
    /// What the mission declared.
    pub task: &'a Task,
    /// Those of its operators that exist.
    pub operators: &'a [Operator],
    /// The zone in which it takes hold of its targets, if it has one.
    pub zone: Option<Zone>,
    /// Whether it takes hold of them now.
    pub is_on: bool,
}

/// One task on one thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attachment {
    /// The task's place among [`World::tasks`].
    pub task: usize,
    /// What it moves.
    pub thing: Thing,
    /// Where the middle of that is.
    pub middle: Vec3,
    /// The yaw that the operators left it with.
    pub yaw: f32,
    /// Where it was when the task was attached.
    pub home: Vec3,
    /// The ticks for which the task has acted on it.
    pub age: u32,
}

impl World {
    fn site(&self) -> Site<'_> {
        Site { world: self, crystals: self.crystals() }
    }

    /// What the mission declared about operators, if it has tasks.
    pub fn plan(&self) -> Option<&Plan> {
        self.operators.as_ref().map(|operators| &operators.program.plan)
    }

    /// The mission's tasks, in the order in which they act.
    pub fn tasks(&self) -> impl Iterator<Item = TaskState<'_>> {
        (0..).map_while(|number| self.task(number))
    }

    /// One of [`Self::tasks`].
    pub fn task(&self, number: usize) -> Option<TaskState<'_>> {
        let Operators { program, state } = self.operators.as_deref()?;
        let is_on = state.switches.get(number)?.age.is_some();
        let (task, links) = program.task(number as u16);
        let entrance = matches!(task.attach, Trigger::Inside(_)).then_some(links.attach_zone);
        let zone = links.zone.or(entrance).filter(|zone| zone.size[0] > 0.0);
        Some(TaskState { task, operators: &links.operators, zone, is_on })
    }

    /// Every task on every thing, in the order in which they act.
    pub fn attachments(&self) -> impl Iterator<Item = Attachment> {
        self.operators.iter().flat_map(move |operators| {
            let bonds = operators.state.bonds.iter().filter(|bond| bond.acts());
            bonds.filter_map(move |bond| {
                let pose = operators.state.body(bond.thing)?.pose;
                let shape = self.site().shape(bond.thing)?;
                let middle = if let Thing::Camera(_) = bond.thing { pose.position } else { shape.middle };
                let (thing, home, age) = (bond.thing, bond.home, bond.age);
                Some(Attachment { task: bond.task.into(), thing, middle, yaw: pose.yaw, home, age })
            })
        })
    }

    /// The scenario's crystals where operators have left them. Empty if the mission has no tasks.
    pub fn crystals(&self) -> &[CrystalBox] {
        self.operators.as_ref().map_or(&[], |operators| &operators.state.crystals)
    }

    /// Where a player's camera is, while a task has taken it away from the player's eyes.
    pub fn camera(&self, player: PlayerId) -> Option<Pose> {
        Some(self.operators.as_ref()?.state.body(Thing::Camera(player))?.pose)
    }

    /// Where the middle of a thing is, for as long as operators could move it.
    pub(crate) fn middle_of(&self, thing: Thing) -> Option<Vec3> {
        Some(self.site().shape(thing)?.middle)
    }

    /// Where a place is now, for something at `from` that was at `home` when its task was attached.
    pub fn locate(&self, place: Place, from: Vec3, home: Vec3) -> Option<Vec3> {
        self.site().locate(place, from, home)
    }
}
