//! Operators: each kind, each target, each trigger, and what holds for all of them.

mod guarantees;
mod kinds;
mod targets;
mod triggers;

use glam::{Vec3, vec3};
use oxops_formats::pd1::{Point, kind};

use super::support::*;
use crate::operators::*;
use crate::{Buttons, Command, World};

/// The id of the prop, and the task, that most tests watch.
const PROP: i32 = 70;
const TASK: &str = "task0";
const PISTOL: i8 = 5;

/// One unit north in each tick, for anything that faces north.
const NORTHWARD: Operator = Operator::Straight { speed: 1.0, turn: 0.0, climb: false };

/// The player at the origin, and a prop that floats 50 above it.
fn arena() -> Arena {
    Arena::new(SOLDIER).point(Point::new(kind::PROP, 8, 0, PROP).at([0.0, 50.0, 0.0], 0.0))
}

impl Arena {
    fn zone(mut self, name: &str, min: [f32; 3], max: [f32; 3]) -> Self {
        self.0.operators.zones.insert(name.into(), Zone::between(min.into(), max.into()));
        self
    }

    /// Adds a task that is called `task0`, `task1` and so on.
    fn task(mut self, operators: &[Operator], target: Target) -> Self {
        let plan = &mut self.0.operators;
        let mut task = Task::new(&format!("task{}", plan.tasks.len()), &[], &[target]);
        for operator in operators {
            task.operators.push(format!("operator{}", plan.operators.len()));
            plan.operators.insert(format!("operator{}", plan.operators.len()), operator.clone());
        }
        plan.tasks.push(task);
        self
    }

    /// Changes the last task.
    fn with(mut self, change: impl FnOnce(&mut Task)) -> Self {
        change(self.0.operators.tasks.last_mut().unwrap());
        self
    }

    fn between(self, attach: Trigger, detach: Trigger) -> Self {
        self.with(|task| (task.attach, task.detach) = (attach, detach))
    }

    fn after(&self, ticks: u32) -> World {
        let mut world = self.still();
        world.wait(ticks);
        world
    }
}

fn prop(world: &World) -> Vec3 {
    world.props().at(0).unwrap().position
}

fn path(points: &[[f32; 3]], speed: f32, repeat: Repeat) -> Operator {
    Operator::Path { points: points.to_vec(), speed, repeat, face: false }
}

fn warp(to: [f32; 3]) -> Operator {
    Operator::Warp { to: Place::Point(to), yaw: None }
}

/// Makes a [`GRENADIER`] player throw one.
fn throw(world: &mut World) {
    world.hold(Buttons::SWITCH, 1);
    world.wait(12);
    world.fire(20.0);
}

#[track_caller]
fn assert_near(found: Vec3, expected: [f32; 3], tolerance: f32) {
    assert!(found.distance(expected.into()) <= tolerance, "{found} is not near {expected:?}");
}
