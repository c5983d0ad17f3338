//! What logic shows: who sees it, for how long, and what a cut scene does to play.

use glam::{Vec3, vec3};

use super::support::*;
use crate::operators::Thing;
use crate::show::*;
use crate::*;

const EVERYBODY: Audience = Audience::All;

fn scene(ticks: u32) -> Element {
    let shot = Shot { ticks, from: vec3(0.0, 30.0, -40.0), to: vec3(40.0, 30.0, 0.0), ..Shot::default() };
    Element::Scene(CutScene { shots: vec![shot], skippable: true, locks: true })
}

fn texts(world: &World, player: u16) -> Vec<&str> {
    world.shown_to(PlayerId(player)).map(|entry| entry.text.as_str()).collect()
}

fn with_players(players: u16) -> World {
    World::new(&Arena::new(SOLDIER).0, Setup { ai: false, players, ..Setup::default() }).unwrap()
}

#[test]
fn each_audience_sees_its_own_until_that_runs_out() {
    let mut world = with_players(2);
    let second = world.player(PlayerId(1)).unwrap().human.slot() as u32;
    world.run(Command::SetTeam { human: second, team: 1 });
    let text = || Element::Text(Spot::Top);
    world.present(EVERYBODY, "a", "all\u{1b}", text(), Some(3)).unwrap();
    world.present(Audience::Team(1), "a", "team", text(), None).unwrap();
    world.present(Audience::Player(ME), "a", "mine", Element::Objective(Progress::Open), None).unwrap();
    world.wait(2);
    assert_eq!([texts(&world, 0), texts(&world, 1)], [["mine", "all"], ["all", "team"]]);
    world.wait(1);
    assert_eq!([texts(&world, 0), texts(&world, 1)], [["mine"], ["team"]]);
    assert!(world.mark_objective("a", Progress::Done) && !world.mark_objective("b", Progress::Done));
    assert!(world.withdraw(Some(Kind::Text), "a", None));
    assert_eq!(world.show().entries().len(), 1);
}

#[test]
fn showing_the_same_again_changes_nothing_and_a_save_keeps_all() {
    let mut world = Arena::new(SOLDIER).still();
    let plain = world.hash();
    let at = Anchor::Thing(Thing::Human(world.humans().id_at(1).unwrap()));
    world
        .present(EVERYBODY, "m", "Him", Element::Marker { at, shape: Shape::Star, colour: Tint::Red }, None)
        .unwrap();
    world.present(EVERYBODY, "s", "", scene(50), None).unwrap();
    world.set_score(Holder::Team(1), 3).unwrap();
    assert_ne!(world.hash(), plain);
    world.wait(4);
    world.set_use_prompt(ME, Some("Open"), Some((1, 20)));
    let before = world.show().clone();
    world.wait(1);
    world.set_use_prompt(ME, Some("Open"), Some((2, 20)));
    world.set_score(Holder::Team(1), 3).unwrap();
    assert_eq!(world.show(), &before);
    let loaded = World::load(&world.save(), Plugins::default()).unwrap();
    assert_eq!(
        (loaded.show(), loaded.hash(), loaded.show().score(Holder::Team(1))),
        (&before, world.hash(), 3)
    );
}

#[test]
fn what_is_too_much_is_refused() {
    let mut world = Arena::new(SOLDIER).still();
    let bar = |to| Element::Bar { from: 0.0, to, ticks: 0 };
    assert_eq!(world.present(EVERYBODY, "", "", bar(f32::NAN), None), Err(ShowError::OutOfRange));
    assert_eq!(world.present(EVERYBODY, &"n".repeat(65), "", bar(1.0), None), Err(ShowError::LongName));
    assert_eq!(world.present(EVERYBODY, "", "", scene(u32::MAX), None), Err(ShowError::BadScene));
    let long = "é".repeat(1000);
    let added =
        (0..2000).filter(|name| world.present(EVERYBODY, &name.to_string(), &long, bar(1.0), None).is_ok());
    assert_eq!(added.count(), Show::MAX_ENTRIES);
    assert_eq!(texts(&world, 0)[0].chars().count(), Entry::MAX_TEXT_LENGTH);
    let cue = Cue::Effect { effect: Effect::Dust, at: Vec3::ZERO };
    assert_eq!((0..99).filter(|_| world.cue(EVERYBODY, cue.clone()).is_ok()).count(), Show::MAX_CUES);
    world.wait(1);
    assert!(world.show().cues().is_empty());
}

#[test]
fn a_scene_locks_the_controls_and_spares_its_audience_until_it_is_skipped() {
    let mut world = Arena::new(SOLDIER).still();
    world.wait(20);
    world.present(EVERYBODY, "intro", "", scene(500), None).unwrap();
    world.run(Command::Place { human: 0, position: Vec3::Y * 60.0 });
    world.hold(Buttons::FORWARD | Buttons::FIRE | Buttons::USE, 100);
    assert!(world.is_locked(ME), "a press at its very start does not count");
    assert_eq!((world.me().position.z, world.me().hp, world.score().shots), (0.0, 120, 0));
    world.hold(Buttons::JUMP, 1);
    assert!(world.ended_scenes().eq(["intro"]));
    world.hold(Buttons::JUMP | Buttons::FORWARD, 3);
    assert!(world.show().entries().is_empty() && world.me().position.z > 0.0 && !world.me().airborne);
}

#[test]
fn more_than_half_of_the_audience_must_ask_to_skip() {
    let mut world = with_players(4);
    world.present(EVERYBODY, "intro", "", scene(500), None).unwrap();
    world.wait(20);
    for (player, is_over) in [(0, false), (0, false), (1, false), (3, true)] {
        let mut players = vec![PlayerInput::default(); 4];
        players[player].buttons = Buttons::USE;
        world.step(&Inputs { players, commands: Vec::new() });
        world.wait(1);
        assert_eq!(world.is_locked(PlayerId(2)), !is_over, "{player}");
    }
}

#[test]
fn a_closing_scene_plays_out_before_the_mission_is_over_and_keeps_its_last_picture() {
    let mut world = Arena::new(SOLDIER).still();
    world.present(EVERYBODY, "outro", "", scene(200), None).unwrap();
    world.run(Command::End(Status::Complete));
    world.wait(330);
    assert_eq!((world.ended_at(), world.closes_at(), world.is_over()), (Some(1), Some(200), false));
    world.wait(1);
    let frame =
        world.newest(ME, Kind::Scene).unwrap().frame(world.tick(), 1.0, |at| world.focus(at)).unwrap();
    assert!(world.is_over() && frame.position == vec3(40.0, 30.0, 0.0));
    assert!(math::aim(frame.yaw, frame.pitch).distance(-frame.position.normalize()) < 1e-4);
}
