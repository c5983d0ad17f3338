//! Where bots can walk. It takes long to work out, so that is done off the frame, and only while it is shown.

use std::collections::BTreeSet;

use glam::Vec3;
use oxops_bots::nav::Navigation;
use oxops_port::tasks::{Task, Tasks};
use oxops_sim::Scenario;

use crate::document::{Document, Revision};
use crate::ids::Ids;
use crate::still::world_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// It can be walked to from the player's start.
    Open,
    /// The same, but it is a door, a lift, a pad or a crawlway.
    Special,
    /// There is no way to it from there.
    CutOff,
}

/// A convex piece of floor.
pub(crate) struct Patch {
    pub(crate) corners: Vec<Vec3>,
    pub(crate) access: Access,
}

#[derive(Default)]
pub(crate) struct Walkable {
    pub(crate) patches: Vec<Patch>,
    /// What the last task was given.
    of: Option<Revision>,
    task: Option<Task<Vec<Patch>>>,
}

fn survey(scenario: Scenario) -> Vec<Patch> {
    let start = Ids::new(&scenario.points).player().map(|player| scenario.points[player].position.into());
    // What keeps a mission from starting is among its problems.
    let Ok(world) = world_of(scenario) else { return Vec::new() };
    let navigation = Navigation::of(&world);
    let key = |corners: &[Vec3]| Vec::from_iter(corners.iter().map(|it| it.to_array().map(f32::to_bits)));
    let reached: BTreeSet<_> = navigation.surfaces(start).map(|surface| key(&surface.corners)).collect();
    let patches = navigation.surfaces(None).map(|surface| {
        let access = match (reached.contains(&key(&surface.corners)), surface.is_plain) {
            (true, true) => Access::Open,
            (true, false) => Access::Special,
            (false, _) => Access::CutOff,
        };
        Patch { corners: surface.corners, access }
    });
    patches.collect()
}

impl Walkable {
    /// Takes the last result, and begins anew if the mission has changed since. One task runs at a time.
    pub(crate) fn follow(&mut self, document: &Document, tasks: &dyn Tasks) {
        if self.task.is_none() && document.version().is_some() && self.of != Some(document.revision()) {
            let scenario = document.mission().scenario();
            (self.of, self.task) = (Some(document.revision()), Some(Task::spawn(tasks, || survey(scenario))));
        }
        if let Some(patches) = self.task.as_mut().and_then(Task::poll) {
            (self.patches, self.task) = (patches, None);
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
