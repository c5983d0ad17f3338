//! The suites that need a world.

use std::sync::Arc;

use glam::{Vec3, vec3};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind, mode};
use oxops_port::graphics::{NullGraphics, Size, Validated};
use oxops_sim::operators::{Call, Pose};
use oxops_sim::script::{Fault, GameMode, Interpreter, Memory, Script};
use oxops_sim::{Dice, Inputs, PlayerId, Plugins, Scenario, Setup, Status, World};
use oxops_view::{Renderer, WidgetScene};

use super::{Outcome, require};
use crate::tables::play;
use crate::{Plugin, PluginSet, Table};

const TICKS: u32 = 400;
const SAVED_AT: u32 = 40;
const RIFLEMAN: i8 = 3;
const NOT_DETERMINISTIC: &str =
    "it must act on its arguments and settings alone, and remember things only in its state";

/// Runs the empty script of a plugin that is a game mode.
struct Idle;

impl Interpreter for Idle {
    fn run(&self, _: &mut World, _: &Script, _: &mut Memory) -> Result<(), Fault> {
        Ok(())
    }
}

/// Four against four, who run at each other past a wall, in the mode of the plugin if it is one.
fn skirmish(plugins: Plugins) -> Result<World, String> {
    let floor = Block::cuboid([-300.0, -10.0, -300.0], [300.0, 0.0, 300.0], 0);
    let wall = Block::cuboid([-10.0, 0.0, -5.0], [10.0, 30.0, 5.0], 0);
    let mut points = Vec::new();
    for (team, z) in [(0, -120.0), (1, 120.0)] {
        points.push(Point::new(kind::HUMAN_INFO, RIFLEMAN, team, 20 + team));
        for (id, x) in (4 * team..).zip([-75.0, -25.0, 25.0, 75.0]) {
            points.push(Point::new(kind::HUMAN, 20 + team, 30 + id, id).at([x, 0.0, z], 0.0));
            points.push(Point::new(kind::PATH, mode::RUN, -1, 30 + id).at([x, 0.0, 0.0], 0.0));
        }
    }
    let setup = Setup { dice: Dice::Seeded(1), autopilot: true, ..Setup::default() };
    let mode = plugins.rules.iter().find_map(|rule| rule.mode());
    let mode =
        mode.map(|name| GameMode { name: name.to_owned(), script: Script::new("", "", &Idle), lineup: None });
    World::with_plugins(&Scenario { mode, ..Scenario::new(vec![floor, wall], points) }, setup, plugins)
        .map_err(|error| error.to_string())
}

/// The hash after each tick up to `end`.
fn play_to(world: &mut World, end: u32) -> Vec<u64> {
    let start = world.tick();
    let step = |_| {
        world.step(&Inputs::default());
        world.hash()
    };
    (start..end).map(step).collect()
}

/// Plays the same fight three ways: straight through, again, and from a save made as it begins.
pub(super) fn determinism(plugin: &Arc<Plugin>, table: Table) -> Outcome {
    let (all, mut plugins) = (PluginSet::of(plugin).gameplay(), Plugins::default());
    match table {
        Table::Rules | Table::Logic => plugins.rules = all.rules,
        Table::Ai => plugins.ais = all.ais,
        _ => plugins.dice = all.dice,
    }
    let mut world = skirmish(plugins.clone())?;
    let (before, save, after) = (play_to(&mut world, SAVED_AT), world.save(), play_to(&mut world, TICKS));
    let is_same = play_to(&mut skirmish(plugins.clone())?, TICKS) == [before.as_slice(), &after].concat();
    require(is_same, &format!("the same fight goes differently the second time: {NOT_DETERMINISTIC}"))?;
    let mut loaded = World::load(&save, world.plugins().clone())
        .map_err(|error| format!("a save does not load: {error}"))?;
    require(
        play_to(&mut loaded, TICKS) == after,
        &format!("a fight goes differently after a save: {NOT_DETERMINISTIC}"),
    )
}

pub(super) fn dice(plugin: &Arc<Plugin>) -> Outcome {
    let dice = play::dice(plugin).ok_or("it has no dice")?;
    let mut state = 1_u64.to_le_bytes().to_vec();
    [1, 2, 6, 96, i32::MAX as u32].into_iter().try_for_each(|n| {
        require((0..1000).all(|tick| dice.roll(&mut state, tick, n) < n), &format!("a draw is not below {n}"))
    })
}

pub(super) fn operator(plugin: &Arc<Plugin>) -> Outcome {
    let operator = play::operator(plugin).ok_or("it has no operator")?;
    let home = vec3(10.0, 20.0, 30.0);
    let run = |parameters: &[f32]| {
        let (mut pose, mut memory) = (Pose { position: home, velocity: Vec3::X, ..Pose::default() }, [0; 4]);
        let finished =
            (0..TICKS).find(|&age| operator.apply(&mut pose, Call::new(parameters, age, home, &mut memory)));
        (pose, memory, finished)
    };
    [&[][..], &[0.0; 8], &[1.0, 2.0, 3.0]].into_iter().try_for_each(|parameters| {
        let (pose, ..) = run(parameters);
        let is_finite = (pose.position + pose.velocity).is_finite() && (pose.yaw + pose.pitch).is_finite();
        require(
            is_finite,
            &format!("with the parameters {parameters:?} it leaves a pose that is not finite"),
        )?;
        require(
            run(parameters) == run(parameters),
            &format!("it moves differently the second time: {NOT_DETERMINISTIC}"),
        )
    })
}

/// Draws all through a fight, on screens of several sizes, and for a player who is not there.
pub(super) fn hud(plugin: &Arc<Plugin>) -> Outcome {
    const SIZES: [Size; 3] = [Size::new(640, 480), Size::new(3840, 1080), Size::new(1, 1)];
    let mut renderer = Renderer::new(
        Validated::new(Box::new(NullGraphics::default())),
        Arc::new(oxops_port::fonts::MemoryFonts::default()),
    )
    .map_err(|error| error.to_string())?;
    let (mut world, mut scene) = (skirmish(PluginSet::of(plugin).gameplay())?, WidgetScene::default());
    SIZES.into_iter().cycle().take(TICKS as usize / 10).try_for_each(|size| {
        (0..10).for_each(|_| world.step(&Inputs::default()));
        renderer.begin(size);
        for player in [PlayerId::FIRST, PlayerId(7)] {
            plugin.draw_hud(&mut renderer.canvas(), &mut scene, &world, player);
        }
        renderer.finish().map(drop).map_err(|error| error.to_string())
    })
}

/// Runs each command with the things that people type.
pub(super) fn console(plugin: &Arc<Plugin>) -> Outcome {
    let (names, mut world) = (plugin.console_commands(), skirmish(Plugins::default())?);
    for name in &names {
        for arguments in
            ["", "0", "-1", "NaN", "99999999999999999999", "two words", "日本語", &"x".repeat(1000)]
        {
            let mut inputs = Inputs::default();
            plugin.run_console_command(name, arguments, &world, &mut inputs.commands);
            world.step(&inputs);
            if world.status() != Status::Playing {
                world = skirmish(Plugins::default())?;
            }
        }
    }
    require(!names.is_empty(), "it names no command")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_skirmish_is_undecided_when_it_is_saved_and_has_deaths_after() {
        let mut world = skirmish(Plugins::default()).unwrap();
        let living = |world: &World| world.humans().values().filter(|human| human.is_alive()).count();
        play_to(&mut world, SAVED_AT);
        let before = living(&world);
        assert_eq!(world.status(), Status::Playing);
        play_to(&mut world, TICKS);
        assert!(before >= 6 && living(&world) < before, "{before} and then {}", living(&world));
    }
}
