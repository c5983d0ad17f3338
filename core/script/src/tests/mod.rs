//! Scripts, run in real worlds.

mod fuzz;
mod language;
mod sandbox;

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::logic::Value;
use oxops_sim::{Inputs, Plugins, Scenario, Setup, World};

use crate::Rhai;

const FILE: &str = "raid.rhai";
const RIFLEMAN: i32 = 1;

/// The player at one end of a floor, and three enemies with the ids 1 to 3 at the other, behind a wall.
fn arena() -> Scenario {
    let floor = Block::cuboid([-200.0, -10.0, -200.0], [200.0, 0.0, 200.0], 0);
    let wall = Block::cuboid([-150.0, 0.0, -5.0], [200.0, 40.0, 5.0], 0);
    let infos =
        [Point::new(kind::HUMAN_INFO, RIFLEMAN, 0, 10), Point::new(kind::HUMAN_INFO, RIFLEMAN, 1, 11)];
    let player = Point::new(kind::HUMAN, 10, -1, 0).at([0.0, 0.0, -150.0], 0.0);
    let enemy = |id: i32| Point::new(kind::HUMAN, 11, -1, id).at([100.0 * (id - 2) as f32, 0.0, 150.0], 0.0);
    Scenario::new(vec![floor, wall], infos.into_iter().chain([player]).chain((1..=3).map(enemy)).collect())
}

fn world_with(source: &str) -> World {
    let scenario = Scenario { script: Some(crate::script(FILE, source)), ..arena() };
    World::new(&scenario, Setup { ai: false, ..Setup::default() }).unwrap()
}

fn run(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step(&Inputs::default()));
}

fn reloaded(world: &World) -> World {
    World::load(&world.save(), Plugins { interpreter: Some(&Rhai), ..Plugins::default() }).unwrap()
}

fn fault(world: &World) -> Option<String> {
    world.script_faults().next().map(|(_, fault)| fault.to_string())
}

/// Why a script stops within three ticks.
fn fault_of(source: &str) -> String {
    let mut world = world_with(source);
    run(&mut world, 3);
    fault(&world).unwrap_or_else(|| panic!("it did not stop: {source:.200}"))
}

/// What a script sets the variable `out` to within three ticks.
fn out(source: &str) -> Value {
    let mut world = world_with(source);
    run(&mut world, 3);
    assert_eq!(fault(&world), None, "{source}");
    world.variable("out").clone()
}
