//! Every way is tested by having a player's body go it, in a real world, with nothing but a player's controls.

mod crowds;
mod groups;
mod queries;
mod terrain;

use glam::{Vec3, vec3};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::math::{elevation, yaw_error};
use oxops_sim::{Buttons, Inputs, Play, PlayerId, PlayerInput, Scenario, Setup, World};

use super::{Navigation, Progress, Stride, Walker};

const START: Vec3 = vec3(0.0, 0.0, -80.0);
const GOAL: Vec3 = vec3(0.0, 0.0, 80.0);

fn block(min: [i32; 3], max: [i32; 3]) -> Block {
    Block::cuboid(min.map(|it| it as f32), max.map(|it| it as f32), 0)
}

/// A floor from -100 to 100 each way, which is block 0, and more blocks.
fn yard(blocks: impl IntoIterator<Item = Block>) -> Scenario {
    over_nothing([block([-100, -10, -100], [100, 0, 100])].into_iter().chain(blocks))
}

fn over_nothing(blocks: impl IntoIterator<Item = Block>) -> Scenario {
    let player = Point { position: START.into(), ..Point::new(kind::HUMAN, 0, 0, 0) };
    Scenario::new(blocks.into_iter().collect(), vec![player])
}

/// Across the yard, with a gap from `left` to `right`.
fn wall(left: i32, right: i32) -> [Block; 2] {
    [block([-100, 0, -2], [left, 40, 2]), block([right, 0, -2], [100, 40, 2])]
}

fn world_of(scenario: &Scenario) -> World {
    World::new(scenario, Setup { play: Play::Match, ..Setup::default() }).unwrap()
}

fn feet(world: &World) -> Vec3 {
    world.player_human(PlayerId::FIRST).unwrap().position
}

/// What a player does with a stride. With `spin`, they look about whenever they need not look ahead.
fn controls(world: &World, player: PlayerId, stride: &Stride, spin: f32) -> PlayerInput {
    let human = world.player_human(player).unwrap();
    let (yaw, pitch) = match stride.look.filter(|_| stride.needs_look || spin == 0.0) {
        Some(look) => {
            let offset = look - human.eye();
            (human.yaw + yaw_error(human.yaw, offset).clamp(-0.2, 0.2), elevation(offset))
        }
        None => (human.yaw + spin, 0.0),
    };
    let fire = if stride.shoot && world.tick().is_multiple_of(4) { Buttons::FIRE } else { Buttons::empty() };
    let (buttons, stick) = (stride.buttons | fire, stride.stick(yaw));
    PlayerInput { buttons, stick, yaw: Some(yaw), pitch: Some(pitch), ..PlayerInput::default() }
}

fn step(world: &mut World, walker: &mut Walker, goal: Vec3, spin: f32) -> Progress {
    let human = world.player(PlayerId::FIRST).unwrap().human;
    let stride = walker.step(&Navigation::of(world), world, human, goal);
    world.step(&Inputs::single(controls(world, PlayerId::FIRST, &stride, spin)));
    stride.progress
}

/// Walks until the walker has nothing more to do, and gives what it says then.
fn walk(world: &mut World, goal: Vec3, spin: f32) -> Progress {
    let mut walker = Walker::default();
    let mut steps = (0..2000).map(|_| step(world, &mut walker, goal, spin));
    steps.find(|it| !matches!(it, Progress::Moving | Progress::Waiting)).unwrap_or(Progress::Moving)
}

/// Gets there unhurt, looking ahead and also looking about. Returns the ticks that the first took.
#[track_caller]
fn assert_gets_to(scenario: &Scenario, goal: Vec3) -> u32 {
    let ticks = [0.0, 0.05].map(|spin| {
        let mut world = world_of(scenario);
        let hp = |world: &World| world.player_human(PlayerId::FIRST).unwrap().hp;
        let full = hp(&world);
        let progress = walk(&mut world, goal, spin);
        let end = feet(&world);
        assert!(
            progress == Progress::Arrived && end.distance(goal) < 4.0,
            "{progress:?} at {end}, spin {spin}"
        );
        assert_eq!(hp(&world), full);
        world.tick()
    });
    ticks[0]
}

#[track_caller]
fn assert_no_way(scenario: &Scenario, goal: Vec3) {
    let mut world = world_of(scenario);
    assert!(!Navigation::of(&world).is_reachable(START, goal));
    assert_eq!(walk(&mut world, goal, 0.0), Progress::NoWay);
}
