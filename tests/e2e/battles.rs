//! Battles of bots, through the program and on the free maps.

use std::collections::BTreeMap;

use oxops_content::Mission;
use oxops_port::files::MemoryFiles;
use oxops_rogue::{FLOORS, Floor, Seed};
use oxops_sim::battle::{Lineup, Loadout};
use oxops_sim::show::{Holder, Kind};
use oxops_sim::{Inputs, Setup, Status, World};

use crate::support::{User, free_library, read_trace, sample};

#[test]
fn bots_start_at_the_missions_humans_and_the_summary_has_their_kills() {
    let user = User::new();
    let sim = |flags: &str| user.run(format!("sim free:02-assault {flags}").split(' '));
    sim("--ticks 0 --trace own.jsonl").succeeds();
    let summary = sim("--mode teams --bots 5 --ticks 900 --trace bots.jsonl").succeeds().summary();
    let [own, bots] = ["own.jsonl", "bots.jsonl"].map(|file| read_trace(user.path(file)));
    let humans = |line: &serde_json::Value| line["humans"].as_array().unwrap().clone();
    let gap = |a: &serde_json::Value, b: &serde_json::Value, axis: usize| {
        (a["pos"][axis].as_f64().unwrap() - b["pos"][axis].as_f64().unwrap()).abs()
    };
    assert_eq!(humans(&bots[0]).len(), 5);
    for bot in humans(&bots[0]) {
        let is_there = |it: &serde_json::Value| {
            it["team"] == bot["team"] && (0..3).all(|axis| gap(it, &bot, axis) < 1.0)
        };
        assert!(humans(&own[0]).iter().any(is_there), "{bot}");
    }
    let scores = ["0", "1"].map(|team| summary["scores"][team].as_u64().unwrap());
    assert!(scores[0] + scores[1] > 0, "{summary}");
    assert_eq!([sim("--bots 4").status, sim("--mode teams --bots 2001").status], [Some(2); 2]);
    assert_eq!(sim("--mode teams --bots 4 --difficulty easy").status, Some(2));
}

#[test]
fn the_skill_that_is_asked_for_is_that_of_every_bot() {
    let user = User::new();
    let hash = |flag: &str| {
        let line = format!("sim free:02-assault --mode teams --bots 4 --ticks 1 {flag}");
        user.run(line.split(' ')).succeeds().summary()["hash"].clone()
    };
    let elite = hash("--skill elite");
    assert_eq!(elite, hash("--set server.bot_skill=elite"));
    assert_ne!(elite, hash("--skill recruit"));
}

#[test]
fn the_recording_of_two_thousand_bots_verifies() {
    let user = User::new();
    let line = "sim free:fort --mode elimination --bots 2000 --ticks 130 --record battle.oxr";
    let summary = user.run(line.split(' ')).succeeds().summary();
    assert_eq!(summary["alive"], serde_json::json!({ "0": 1000, "1": 1000 }));
    assert_eq!(user.verify(&user.path("battle.oxr")).succeeds().summary()["hash"], summary["hash"]);
}

/// Lets four bots a side play a mode until `is_done`, or until the match is decided or `ticks` have run.
fn play(mission: &Mission, mode: &str, seed: u64, ticks: u32, is_done: impl Fn(&World) -> bool) -> World {
    let lineup = Lineup { weapons: Loadout::Mixed, ..Lineup::of(8) };
    let scenario = free_library().in_mode(mission.clone(), mode).unwrap().with_lineup(lineup).scenario();
    let setup = Setup { autopilot: true, dice: oxops_sim::Dice::Seeded(seed), ..Setup::default() };
    let mut world = World::new(&scenario, setup).unwrap();
    while world.status() == Status::Playing && world.tick() < ticks && !is_done(&world) {
        world.step(&Inputs::default());
        assert_eq!(world.logic_faults(), [""; 0], "{mode} on {}", mission.description.long_name);
    }
    world
}

/// Whether a side has just scored by what a mode is about: a kill, a wipe-out, the bomb, a capture or a wave.
fn has_scored_by_the_objective(world: &World) -> bool {
    let says = |words: &[&str]| {
        let told = [Kind::Text, Kind::Reason].into_iter().flat_map(|kind| world.show().of_kind(kind));
        told.into_iter().any(|entry| words.iter().any(|word| entry.text.contains(word)))
    };
    match world.mode_name() {
        Some("elimination") => says(&["left standing"]),
        Some("defuse") => says(&["exploded", "defused"]),
        _ => world.show().scores().any(|(holder, score)| matches!(holder, Holder::Team(_)) && score > 0),
    }
}

/// By mode, the maps on which no bot scored by the objective in so many matches.
fn barren(maps: &[Mission], matches: u64) -> BTreeMap<String, Vec<String>> {
    let mut barren = BTreeMap::<_, Vec<_>>::new();
    for (mode, map) in free_library().modes().iter().flat_map(|mode| maps.iter().map(move |map| (mode, map)))
    {
        let scores =
            |seed| has_scored_by_the_objective(&play(map, mode, seed, 20_000, has_scored_by_the_objective));
        if !(0..matches).any(scores) {
            barren.entry(mode.clone()).or_default().push(map.description.long_name.clone());
        }
    }
    barren
}

fn floors(count: u8) -> impl Iterator<Item = Mission> {
    let library = free_library();
    (0..count).map(move |it| {
        oxops_game::floor_mission(&library, &Floor::new(Seed(it.into()), 1 + it % FLOORS)).unwrap()
    })
}

#[test]
fn bots_score_by_the_objective_of_each_mode() {
    let maps: Vec<_> = floors(1).chain(free_library().load("free:05-rescue")).collect();
    assert_eq!((maps.len(), barren(&maps, 8)), (2, BTreeMap::new()));
}

#[test]
#[ignore = "it takes minutes, and needs the samples"]
fn on_request_bots_score_by_each_objective_on_every_free_map_and_a_hundred_floors() {
    let library = free_library();
    let free = library.missions().into_iter().map(|entry| library.load(entry.id).unwrap());
    let names = ["addon/mission.mif", "addon/Mansion/map.bd1", "addon/Mansion/re.pd1"];
    let files = names.map(|name| (name.to_owned(), std::fs::read(sample("mansion").join(name)).unwrap()));
    let mansion = library.load_from(std::sync::Arc::new(MemoryFiles::from_iter(files)), names[0]).unwrap();
    let maps: Vec<_> = free.chain([mansion]).chain(floors(100)).collect();
    let mut barren = barren(&maps, 8);
    // Where the sides see each other from the start, gunfire settles every round before a bomb is planted.
    let without_a_bomb = barren.remove("defuse").unwrap_or_default();
    println!("no bomb settled a round on {without_a_bomb:?}, of {} maps", maps.len());
    assert_eq!((barren, without_a_bomb.len() <= maps.len() / 10), (BTreeMap::new(), true));
}
