//! Groups of blocks: how they move, what they stop, and what holds for all of them.

mod doors;
mod guarantees;
mod riding;
mod stopping;

use glam::{Vec3, vec3};

use super::support::*;
use crate::groups::*;
use crate::*;

/// The group that was added first.
const FIRST: GroupId = GroupId(0);

impl Arena {
    /// Adds a box, as a group that is called `g00`, `g01` and so on.
    pub(in crate::tests) fn group(mut self, low: [f32; 3], high: [f32; 3], plan: GroupPlan) -> Self {
        let plan = GroupPlan { blocks: vec![self.0.blocks.len() as u32], ..plan };
        self.0.groups.insert(format!("g{:02}", self.0.groups.len()), plan);
        self.block(low, high)
    }

    /// Adds a wall across the way north, 30 ahead of the player.
    fn barrier(self, plan: GroupPlan) -> Self {
        self.group([-40.0, 0.0, 30.0], [40.0, 30.0, 31.0], plan)
    }
}

/// A group that takes 100 ticks to open.
fn sliding(slide: [f32; 3]) -> GroupPlan {
    GroupPlan { slide, seconds: 3.0, ..GroupPlan::default() }
}

/// Runs some ticks, and lists what happens to groups in them.
fn changes(world: &mut World, buttons: Buttons, ticks: u32) -> Vec<GroupChange> {
    let change =
        |event: &GameEvent| if let GameEvent::Group { change, .. } = *event { Some(change) } else { None };
    let tick = |_| {
        world.hold(buttons, 1);
        world.game_events().iter().filter_map(change).collect::<Vec<_>>()
    };
    (0..ticks).flat_map(tick).collect()
}

/// A world in which the player has come to stand, and the first group has been told to open.
fn opening(arena: &Arena) -> World {
    let mut world = arena.still();
    world.wait(20);
    world.open_group(FIRST, true);
    world
}

#[track_caller]
fn assert_near(found: Vec3, expected: [f32; 3], tolerance: f32) {
    assert!(found.distance(expected.into()) <= tolerance, "{found} is not near {expected:?}");
}
