//! Each table, from the SDK through the C interface to the engine's own trait.

use std::sync::Arc;

use glam::Vec3;
use oxops_console::PluginCommands;
use oxops_plugin_host::{Plugin, PluginSet, Table, check};
use oxops_port::audio::{MemoryOutput, Source, StereoFrame};
use oxops_port::files::FileError;
use oxops_port::gamepad::{Button, Family, MemoryGamepads, PadEvent};
use oxops_sim::operators::{Call, Pose};
use oxops_sim::{Command, Inputs, Plugins, Status};

use super::{load, range};
use crate::support::plugins::library;

fn testbed(panic_in: &str) -> (PluginSet, Arc<Plugin>) {
    load(&library("testbed"), "testbed", &format!("panic_in = '{panic_in}'"))
}

#[test]
fn the_suites_pass_sound_tables_and_fail_a_blind_renderer_and_a_deaf_output() {
    let (_, plugin) = testbed("");
    assert_eq!(plugin.tables().collect::<Vec<_>>(), Table::ALL);
    for &table in Table::ALL {
        let problems = check::run(&plugin, table);
        assert_eq!(
            problems.is_empty(),
            !matches!(table, Table::Graphics | Table::Audio),
            "{table:?}: {problems:?}"
        );
    }
}

#[test]
fn a_panic_in_any_call_is_caught_and_named() {
    let calls = [
        (Table::Graphics, "open_graphics info create_mesh create_texture create_target update_texture"),
        (Table::Graphics, "create_pipeline destroy render read_pixels"),
        (Table::Audio, "start"),
        (Table::Logic, "logic"),
        (Table::Widget, "widget"),
        (Table::Input, "open_input poll"),
        (Table::Files, "files"),
        (Table::Rules, "tick"),
        (Table::Ai, "drives think"),
        (Table::Dice, "roll"),
        (Table::Operator, "apply"),
        (Table::Hud, "draw"),
        (Table::Console, "run"),
    ];
    for (table, call) in
        calls.into_iter().flat_map(|(table, calls)| calls.split(' ').map(move |call| (table, call)))
    {
        let (set, plugin) = testbed(call);
        let problems = check::run(&plugin, table).concat();
        assert!(
            problems.contains("testbed/src/lib.rs") && problems.ends_with(&format!("trapped in {call}")),
            "{call}: {problems}"
        );
        assert!(set.gameplay().names().is_empty() && set.console_commands().is_empty());
    }
}

#[test]
fn the_commands_of_a_call_that_panics_are_dropped() {
    for (trap, is_obeyed) in [("", true), ("tick", false)] {
        let mut world = range(1, testbed(trap).0.gameplay());
        world.step(&Inputs::default());
        assert_eq!(world.humans().at(0).unwrap().hp == 77, is_obeyed);
    }
    let (world, mut commands) = (range(1, Plugins::default()), Vec::new());
    let answer = testbed("run").0.run_console_command("shout", "hi", &world, &mut commands).unwrap();
    assert!(answer.contains("switched off") && commands.is_empty());
    assert_eq!(testbed("").0.run_console_command("shout", "hi", &world, &mut commands).unwrap(), "HI");
    assert_eq!(commands, [Command::End(Status::Complete)]);
}

#[test]
fn an_operator_gets_its_parameters_and_keeps_its_memory() {
    let (operator, mut pose, mut memory) =
        (testbed("").0.gameplay().operators.remove(0), Pose::default(), [0; 4]);
    let finished =
        (0..20).find(|&age| operator.apply(&mut pose, Call::new(&[1.0, 2.0], age, Vec3::ZERO, &mut memory)));
    assert_eq!(
        (operator.id(), finished, pose.position, memory),
        ("testbed", Some(9), Vec3::Y * 30.0, [0, 0, 0, 10])
    );
}

#[test]
fn files_are_listed_and_read() {
    let (_, files) = testbed("").0.files().map(|(id, files)| (id.to_owned(), files)).next().unwrap();
    assert_eq!(files.list("data").unwrap()[0].name, "Note.txt");
    assert_eq!(files.read("data/Note.txt", 99).unwrap(), b"from the testbed");
    assert_eq!(files.read("../x", 99), Err(FileError::Outside));
}

#[test]
fn the_pads_of_a_plugin_that_panics_are_unplugged() {
    let mut pads = testbed("poll").0.gamepads(Box::<MemoryGamepads>::default());
    let events: Vec<_> = std::iter::from_fn(|| pads.poll_event()).collect();
    let PadEvent::Connected { pad, family: Family::Nintendo } = events[0] else { panic!("{events:?}") };
    assert_eq!(
        events[1..],
        [PadEvent::Button { pad, button: Button::Start, down: true }, PadEvent::Disconnected { pad }]
    );
}

#[test]
fn another_output_takes_over_from_one_that_panics() {
    struct Hum;

    impl Source for Hum {
        fn fill(&mut self, frames: &mut [StereoFrame]) {
            frames.fill([0.5; 2]);
        }
    }

    let (spare, mut heard) = (MemoryOutput::new(44_100), [[0.0; 2]]);
    let mut output = testbed("is_lost").1.output(Box::new(spare.clone())).unwrap();
    assert_eq!(output.start(Box::new(Hum)), Ok(11_025));
    assert!(output.is_lost());
    assert_eq!(output.start(Box::new(Hum)), Ok(44_100));
    spare.pull(&mut heard);
    assert_eq!(heard, [[0.5; 2]]);
}
