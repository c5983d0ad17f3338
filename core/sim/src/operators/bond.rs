//! What is kept of each task, of each task on a thing, and of each thing that is moved.

use std::ops::Range;

use glam::Vec3;

use super::check::MAX_OPERATORS_IN_TASK;
use super::{Memory, Pose, Task, Thing, Trigger};

/// How one task stands.
#[derive(Clone, Copy)]
pub(super) struct Switch {
    /// The ticks for which it has been on, if it is.
    pub(super) age: Option<u32>,
    pub(super) has_fired: bool,
    /// Whether the conditions for attaching and for detaching held in the last tick.
    pub(super) held: [bool; 2],
}

impl Switch {
    pub(super) fn new(task: &Task) -> Self {
        let is_on = task.attach == Trigger::Start || is_for_each(&task.attach);
        // Nobody can leave a zone before having been in it.
        let held = [&task.attach, &task.detach].map(|trigger| matches!(trigger, Trigger::PlayerLeaves(_)));
        Self { age: is_on.then_some(0), has_fired: false, held }
    }
}

/// Why a bond exists.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hold {
    /// The thing is one of the task's targets.
    Target,
    /// A command named the thing.
    Command,
    /// It was detached, and stays only so that the thing is not taken again before it has gone and come back.
    Released,
}

/// One task on one thing.
#[derive(Clone)]
pub(super) struct Bond {
    pub(super) thing: Thing,
    pub(super) task: u16,
    pub(super) hold: Hold,
    pub(super) age: u32,
    pub(super) home: Vec3,
    pub(super) finished: bool,
    pub(super) memory: [Memory; MAX_OPERATORS_IN_TASK],
    /// For a player online who is given [notice](super::notice): the ticks until it acts, by how many its start was
    /// put off, and for how many it goes on although it has been detached.
    pub(super) wait: u8,
    pub(super) lag: u8,
    pub(super) grace: Option<u8>,
}

impl Bond {
    pub(super) fn new(thing: Thing, task: u16, hold: Hold, home: Vec3) -> Self {
        let memory = Default::default();
        Self { thing, task, hold, age: 0, home, finished: false, memory, wait: 0, lag: 0, grace: None }
    }

    pub(super) fn acts(&self) -> bool {
        self.hold != Hold::Released && self.wait == 0
    }

    pub(super) fn key(&self) -> (Thing, u16) {
        (self.thing, self.task)
    }
}

/// What operators keep of a thing that they move, from the first bond until it has stopped coasting.
#[derive(Clone)]
pub(super) struct Body {
    pub(super) thing: Thing,
    /// As the operators last left it. It supplies whatever the thing itself has no field for.
    pub(super) pose: Pose,
    /// What was added to a human's velocity for the move of this tick.
    pub(super) carry: Vec3,
    /// Whether a human will land unhurt.
    pub(super) cushioned: bool,
}

/// Whether a trigger attaches each target by itself.
pub(super) fn is_for_each(attach: &Trigger) -> bool {
    matches!(attach, Trigger::Inside(_) | Trigger::Outside(_))
}

/// Where a thing's bonds are among all.
pub(super) fn bonds_of(bonds: &[Bond], thing: Thing) -> Range<usize> {
    let first = bonds.partition_point(|bond| bond.thing < thing);
    first..first + bonds[first..].partition_point(|bond| bond.thing == thing)
}
