//! The free campaign: every mission can be won, none wins itself, and all of it is sound.
//!
//! `tests/campaign/` holds a winning replay of each mission, which guards the rules too. To replace one on purpose,
//! delete it and run `cargo test --test e2e record_the_missing -- --ignored`.

mod online;
mod paths;
mod second_act;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use oxops_bots::Pilot;
use oxops_content::{Library, Mission, Recording, check};
use oxops_formats::pd1::kind;
use oxops_sim::bots::Skill;
use oxops_sim::replay::{Playback, Recorder, Replay};
use oxops_sim::{Dice, Difficulty, GameEvent, Human, Inputs, Play, PlayerId, Plugins, Setup, Status, World};

use crate::support::{User, free_library, project};

const FIRST_ACT: [&str; 12] = [
    "01-training",
    "02-assault",
    "03-stealth",
    "04-sniping",
    "05-rescue",
    "06-escort",
    "07-case",
    "08-zombies",
    "09-sabotage",
    "10-finale",
    "11-playground",
    "12-lockdown",
];
const SCENES: [&str; 5] = ["opening", "menu1", "menu2", "menu3", "menu4"];
/// Three minutes: longer than any mission's clock.
const PATIENCE_TICKS: u32 = 6000;
/// How many tries the bot has at each mission.
const SEEDS: u64 = 20;

static LIBRARY: LazyLock<Library> = LazyLock::new(free_library);

fn load(name: &str) -> Mission {
    LIBRARY.load(format!("free:{name}")).expect("a mission of the campaign")
}

fn campaign() -> impl Iterator<Item = (&'static str, Mission)> {
    FIRST_ACT.into_iter().map(|name| (name, load(name)))
}

fn campaign_and_scenes() -> impl Iterator<Item = (&'static str, Mission)> {
    let scene = |name| (name, LIBRARY.load_unlisted(&format!("data/scenes/{name}.mif")).expect("a scene"));
    campaign().chain(SCENES.into_iter().map(scene))
}

fn start(mission: &Mission, seed: u64) -> World {
    let setup = Setup { dice: Dice::Seeded(seed), ..Setup::default() };
    World::new(&mission.scenario(), setup).expect("a playable mission")
}

fn is_undecided(world: &World) -> bool {
    world.status() == Status::Playing && world.tick() < PATIENCE_TICKS
}

/// The ticks in which a bot wins a game on the easiest level and lives, if it does. `watch` sees the start, and each tick.
fn bot_wins(mission: &Mission, seed: u64, mut watch: impl FnMut(Option<&Inputs>, &World)) -> Option<u32> {
    let setup = Setup { dice: Dice::Seeded(seed), difficulty: Difficulty::Easy, ..Setup::default() };
    let mut world = World::new(&mission.scenario(), setup).expect("a playable mission");
    let mut pilot = Pilot::new(Skill::Elite, seed as u32);
    watch(None, &world);
    while world.status() == Status::Playing && world.tick() < 2 * PATIENCE_TICKS {
        let inputs = Inputs::single(pilot.play(&world, PlayerId::FIRST));
        world.step(&inputs);
        watch(Some(&inputs), &world);
    }
    let is_alive = world.player_human(PlayerId::FIRST).is_some_and(Human::is_alive);
    (world.status() == Status::Complete && is_alive).then(|| world.tick())
}

/// The replay of the bot's first win.
fn record(name: &str) -> Vec<u8> {
    let mission = load(name);
    let attempt = |seed| {
        let mut recorder = None;
        bot_wins(&mission, seed, |inputs, world| {
            let recorder = recorder.get_or_insert_with(|| Recorder::new(&mission.replay_header(), world));
            inputs.into_iter().for_each(|inputs| recorder.record(inputs, world));
        })?;
        recorder.map(Recorder::finish)
    };
    (0..SEEDS).find_map(attempt).unwrap_or_else(|| panic!("the bot cannot win {name}"))
}

#[test]
fn a_bot_with_no_route_wins_each_mission_on_the_easiest_level() {
    for (name, mission) in campaign() {
        assert!((0..SEEDS).any(|seed| bot_wins(&mission, seed, |_, _| {}).is_some()), "{name}");
    }
}

#[test]
#[ignore = "plays hundreds of games, to print the figures of docs/free-content.md"]
fn on_request_no_mission_is_out_of_the_bots_league() {
    let wins = |(name, mission)| {
        let wins = (0..SEEDS).filter_map(|seed| bot_wins(&mission, seed, |_, _| {})).count() as u64;
        println!("{name}: the bot wins {wins} of {SEEDS} games");
        wins
    };
    assert!(campaign().map(wins).min() >= Some(SEEDS / 4));
}

#[test]
fn each_mission_has_a_replay_that_wins_it() {
    let user = User::new();
    for (name, mission) in campaign() {
        let file = project(format!("tests/campaign/{name}.oxr"));
        let recording = Recording::read(&std::fs::read(&file).expect("a replay")).expect("a sound replay");
        assert!(recording.is_of(&mission), "{name} has changed since its replay was recorded");
        let replayed = user.verify(&file);
        assert_eq!((&replayed.summary()["status"], &*replayed.stderr), (&"complete".into(), ""), "{name}");
    }
}

#[test]
fn the_mission_of_triggers_goes_on_to_the_same_hash_from_a_save_at_any_tick() {
    let replay = Replay::read(&std::fs::read(project("tests/campaign/12-lockdown.oxr")).expect("a replay"));
    let mut playback =
        Playback::new(replay.expect("a sound replay"), Plugins::default()).expect("no plugins");
    let mut fired = BTreeSet::new();
    // This world is saved and loaded before every tick, so it has come through a save at each.
    let mut reloaded = playback.world().clone();
    while let Some(inputs) = playback.replay().inputs(playback.position()) {
        reloaded = World::load(&reloaded.save(), Plugins::default()).expect("a sound save");
        reloaded.step(&inputs);
        playback.step();
        assert_eq!(reloaded.hash(), playback.world().hash(), "at tick {}", reloaded.tick());
        assert_eq!(reloaded.logic_faults(), [""; 0]);
        fired.extend(reloaded.fired_triggers().iter().copied());
    }
    assert_eq!((reloaded.status(), playback.divergence()), (Status::Complete, None));
    assert!(fired.len() > reloaded.logic().triggers.len() / 2, "{fired:?}");
}

#[test]
#[ignore = "writes the replays that were deleted from tests/campaign"]
fn on_request_record_the_missing_replays() {
    for name in FIRST_ACT {
        let file = project(format!("tests/campaign/{name}.oxr"));
        if !file.exists() {
            std::fs::write(&file, record(name)).expect("a writable checkout");
        }
    }
}

#[test]
fn an_idle_player_wins_nothing_but_has_time_to_look_around() {
    const GRACE_TICKS: u32 = 15 * 33;
    for (name, mission) in campaign() {
        let mut world = start(&mission, 1);
        while is_undecided(&world) {
            world.step(&Inputs::default());
            let is_hurt = world.player(PlayerId::FIRST).is_some_and(|player| player.hurt);
            assert!(!is_hurt || world.tick() > GRACE_TICKS, "{name} starts under fire");
        }
        assert_ne!(world.status(), Status::Complete, "{name}");
    }
}

#[test]
fn the_checker_finds_nothing_and_everything_fits_the_classic_limits() {
    for (name, mission) in campaign_and_scenes() {
        let problems = [mission.problems.clone(), check::lint(&mission)].concat();
        assert!(problems.is_empty(), "{name}: {problems:#?}");
        assert!(!mission.sidecar.large, "{name} has turned the limits off");
        let pictures = mission.textures.iter().chain(&mission.description.pictures).flatten();
        pictures.for_each(|path| assert!(mission.layers.read(path).is_ok(), "{name} lacks {path}"));
    }
}

#[test]
fn the_fights_behind_the_menu_go_on_and_stay_in_view() {
    const LAST_HALF_MINUTE: std::ops::Range<u32> = 9_000..10_000;
    for (name, scene) in campaign_and_scenes().filter(|(name, _)| name.starts_with("menu")) {
        let setup = Setup { play: Play::Menu, ..Setup::default() };
        let mut world = World::new(&scene.scenario(), setup).expect("a playable scene");
        let place = |world: &World| world.player_human(PlayerId::FIRST).expect("a player").position;
        let (post, mut shots) = (place(&world), 0);
        for tick in 0..LAST_HALF_MINUTE.end {
            world.step(&Inputs::default());
            let flashes =
                world.game_events().iter().filter(|event| matches!(event, GameEvent::Muzzle { .. }));
            shots += if LAST_HALF_MINUTE.contains(&tick) { flashes.count() } else { 0 };
            assert!(place(&world).distance(post) < 20.0, "{name}: the camera has wandered off");
        }
        assert!(shots >= 30, "{name}: only {shots} shots in the fifth minute's second half");
    }
}

#[test]
fn no_path_runs_into_a_wall() {
    for (name, mission) in campaign_and_scenes() {
        let blocked = paths::blocked_links(&start(&mission, 0));
        assert!(blocked.is_empty(), "{name}: {blocked:?}");
    }
}

#[test]
fn the_campaign_uses_every_kind_of_point_and_every_path_mode() {
    let points: Vec<_> = campaign().flat_map(|(_, mission)| mission.points.points).collect();
    let kinds: BTreeSet<i8> = points.iter().map(|point| point.kind).collect();
    let modes: BTreeSet<i32> =
        points.iter().filter(|point| point.kind == kind::PATH).map(|point| point.a).collect();
    assert_eq!(kinds, (1..=8).chain(10..=19).chain([29]).collect());
    assert_eq!(modes, (0..=7).collect());
}
