//! The suites that need a world.

use std::sync::Arc;

use glam::{Vec3, vec3};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_port::graphics::{NullGraphics, Size, Validated};
use oxops_sim::operators::{Call, Pose};
use oxops_sim::{Command, Dice, Inputs, PlayerId, Plugins, Scenario, Setup, World};
use oxops_view::Renderer;

use super::{Outcome, require};
use crate::tables::play;
use crate::{Plugin, PluginSet, Table};

const TICKS: u32 = 600;
const SOLDIER: u8 = 0;
const NOT_DETERMINISTIC: &str =
    "it must act on its arguments and settings alone, and remember things only in its state";

/// Four against four, round a wall.
fn skirmish(plugins: Plugins) -> Result<World, String> {
    let floor = Block::cuboid([-300.0, -10.0, -300.0], [300.0, 0.0, 300.0], 0);
    let wall = Block::cuboid([-20.0, 0.0, -5.0], [20.0, 30.0, 5.0], 0);
    let scenario = Scenario::new(vec![floor, wall], vec![Point::new(kind::HUMAN, 0, 0, 0)]);
    let setup = Setup { dice: Dice::Seeded(1), autopilot: true, ..Setup::default() };
    let mut world = World::with_plugins(&scenario, setup, plugins).map_err(|error| error.to_string())?;
    let mut commands = vec![Command::Place { human: 0, position: vec3(0.0, 0.0, -90.0) }];
    for number in 1..8_u8 {
        let (team, rank) = (number % 2, f32::from(number / 2));
        let position = vec3(40.0 * rank - 50.0, 0.0, 180.0 * f32::from(team) - 90.0);
        let yaw = std::f32::consts::PI * f32::from(team);
        commands.push(Command::Spawn { kind: SOLDIER, team: team as i8, position, yaw, player: None });
    }
    commands.extend((0..8).map(|human| Command::GiveWeapon { human, slot: 0, kind: 1, rounds: 120 }));
    world.step(&Inputs { players: Vec::new(), commands });
    Ok(world)
}

/// Plays the same fight three ways: straight through, again, and from a save made half way.
pub(super) fn determinism(plugin: &Arc<Plugin>, table: Table) -> Outcome {
    let (all, mut plugins) = (PluginSet::from(plugin.clone()).gameplay(), Plugins::default());
    match table {
        Table::Rules => plugins.rules = all.rules,
        Table::Ai => plugins.ais = all.ais,
        _ => plugins.dice = all.dice,
    }
    let play_to = |world: &mut World, tick| {
        (world.tick()..tick).for_each(|_| world.step(&Inputs::default()));
        world.hash()
    };
    let mut world = skirmish(plugins.clone())?;
    play_to(&mut world, TICKS / 2);
    let (save, end) = (world.save(), play_to(&mut world, TICKS));
    let again = play_to(&mut skirmish(plugins.clone())?, TICKS);
    require(again == end, &format!("the same fight ends differently the second time: {NOT_DETERMINISTIC}"))?;
    let mut loaded = World::load(&save, plugins).map_err(|error| format!("a save does not load: {error}"))?;
    require(
        play_to(&mut loaded, TICKS) == end,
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
    let mut renderer = Renderer::new(Validated::new(Box::new(NullGraphics::default())))
        .map_err(|error| error.to_string())?;
    let mut world = skirmish(Plugins::default())?;
    SIZES.into_iter().cycle().take(TICKS as usize / 10).try_for_each(|size| {
        (0..10).for_each(|_| world.step(&Inputs::default()));
        renderer.begin(size);
        for player in [PlayerId::FIRST, PlayerId(7)] {
            plugin.draw_hud(&mut renderer.canvas(), &world, player);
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
        }
    }
    require(!names.is_empty(), "it names no command")
}
