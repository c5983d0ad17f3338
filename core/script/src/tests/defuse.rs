//! The rules of the mode `defuse`.

use std::sync::Arc;

use glam::Vec3;
use oxops_sim::logic::{Call, Value};
use oxops_sim::rules::{Lives, Mode, Scripted};
use oxops_sim::script::GameMode;
use oxops_sim::show::{Anchor, Element, Holder, Kind};
use oxops_sim::{Buttons, Command, Inputs, PlayerId, PlayerInput, Plugins, Scenario, Setup, Status, World};

use super::{arena, fault, run};
use crate::MODES;

const SECOND: u32 = 34;

fn defuse() -> GameMode {
    GameMode { name: "defuse".into(), script: crate::script("mode/defuse.rhai", MODES[0].1) }
}

/// A match in which the first round has begun, and nobody but the player moves.
fn begun(scenario: Scenario) -> World {
    let mut world =
        World::new(&Scenario { mode: Some(defuse()), ..scenario }, Setup { ai: false, ..Setup::default() })
            .unwrap();
    run(&mut world, 4 * SECOND);
    world
}

fn command(world: &mut World, word: &str, arguments: Vec<Value>) {
    world.step(&Inputs {
        commands: vec![Command::Do(Call { word: word.into(), arguments })],
        ..Inputs::default()
    });
    assert_eq!(world.logic_faults(), [""; 0]);
}

fn marker(world: &World, name: &str) -> Option<Vec3> {
    match world.show().get(Kind::Marker, name)?.element {
        Element::Marker { at: Anchor::Place(place), .. } => Some(place),
        _ => None,
    }
}

/// Stands the player before a marker, holding Use.
fn work_at(world: &mut World, name: &str, seconds: u32) {
    let place = marker(world, name).unwrap() - Vec3::new(0.0, 9.0, 12.0);
    command(world, "place", vec!["players".into(), place.into()]);
    let input =
        PlayerInput { buttons: Buttons::USE, yaw: Some(0.0), pitch: Some(-0.7), ..PlayerInput::default() };
    (0..seconds * SECOND).for_each(|_| world.step(&Inputs::single(input)));
}

fn scores(world: &World) -> [i32; 2] {
    assert_eq!(fault(world), None);
    [0, 1].map(|team| world.show().score(Holder::Team(team)))
}

#[test]
fn it_is_short_and_has_nothing_doubtful() {
    assert!(MODES[0].1.lines().count() < 200);
    assert_eq!(crate::check(&defuse().script), Ok(Vec::new()));
}

#[test]
fn a_planted_bomb_outlives_the_attackers_and_then_the_roles_change() {
    let mut world = begun(arena());
    assert!(marker(&world, "A").unwrap().distance(marker(&world, "B").unwrap()) > 80.0);
    work_at(&mut world, "A", 2);
    assert_eq!(marker(&world, "bomb"), None, "planting takes three seconds");
    work_at(&mut world, "A", 4);
    command(&mut world, "kill", vec![Value::keyed("team", 0)]);
    run(&mut world, 37 * SECOND);
    assert_eq!((scores(&world), marker(&world, "bomb").is_some()), ([0, 0], true));
    run(&mut world, 2 * SECOND);
    assert_eq!(scores(&world), [1, 0]);

    // Now the other team attacks. One of its AI plants, and the player defuses.
    run(&mut world, 8 * SECOND);
    let sites = ["A", "B"].map(|name| marker(&world, name).unwrap() - Vec3::Y * 9.0);
    command(&mut world, "place", vec![Value::keyed("team", 1), sites.to_vec().into()]);
    run(&mut world, 4 * SECOND);
    work_at(&mut world, "bomb", 6);
    assert_eq!(scores(&world), [2, 0]);

    run(&mut world, 8 * SECOND);
    command(&mut world, "kill", vec![Value::keyed("team", 1)]);
    run(&mut world, 2);
    assert_eq!((scores(&world), world.status(), world.winner()), ([3, 0], Status::Complete, Some(0)));
}

#[test]
fn the_defenders_win_by_waiting_and_the_missions_own_logic_decides_nothing() {
    let script = Some(crate::script("raid.rhai", "fn on_tick() { win(); add(\"ticks\"); }"));
    let mut world = begun(Scenario { script, ..arena() });
    run(&mut world, 120 * SECOND);
    assert_eq!((scores(&world), world.status()), ([0, 1], Status::Playing));
    assert_eq!(*world.variable("ticks"), world.tick().into());
}

#[test]
fn a_server_seats_players_on_both_sides_and_the_ai_fills_them_up() {
    let mode = Arc::new(Scripted { lives: Lives::default(), mode: defuse() });
    let mut game = mode.begin(arena(), 1, Plugins::default()).unwrap();
    [0, 1].into_iter().for_each(|player| game.state.admit(&game.world, PlayerId(player), true));
    (0..4 * SECOND).for_each(|_| game.step());
    let teams = [0, 1].map(|player| game.world.player_human(PlayerId(player)).unwrap().team);
    assert_eq!((teams, game.world.humans().values().count(), scores(&game.world)), ([0, 1], 6, [0, 0]));
}
