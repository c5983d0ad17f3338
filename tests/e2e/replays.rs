//! `oxops sim`, its recordings, and the stored ones in `tests/replays` that guard the rules.

use std::fs;
use std::path::{Path, PathBuf};

use oxops_sim::replay::{Header, Recorder};
use oxops_sim::{Inputs, PlayerInput, RULES, Setup, World};

use crate::support::{Finished, User, entries, free_library, project};

const MISSION_FILES: [&str; 3] = ["mission.mif", "map.bd1", "points.pd1"];

fn case(name: &str) -> PathBuf {
    project("tests/conformance").join(name)
}

fn run(user: &User, words: &str) -> Finished {
    user.run(words.split_whitespace())
}

/// A user with a copy of a mission, in a folder whose name needs care.
fn user_with(mission: &Path) -> User {
    let user = User::new();
    for file in MISSION_FILES {
        user.write(Path::new("任務").join(file), fs::read(mission.join(file)).unwrap());
    }
    user
}

/// A user who has recorded a fight as `fight.oxr`, and the summary of that.
fn recorded() -> (User, serde_json::Value) {
    let user = user_with(&case("fights/squads-with-cover"));
    let summary = run(&user, "sim 任務/mission.mif --ticks 200 --keep-going --seed 3 --record fight.oxr")
        .succeeds()
        .summary();
    (user, summary)
}

#[test]
fn a_recording_verifies_to_the_same_summary() {
    let (user, played) = recorded();
    let replayed = run(&user, "replay fight.oxr --verify").succeeds().summary();
    for field in ["ticks", "status", "alive", "hash"] {
        assert_eq!(replayed[field], played[field]);
    }
    assert_eq!(replayed["ticks"], 200);
}

#[test]
fn a_cut_recording_plays_up_to_the_cut() {
    let (user, _) = recorded();
    let bytes = fs::read(user.path("fight.oxr")).unwrap();
    user.write("fight.oxr", &bytes[..bytes.len() - 20]);
    let replayed = run(&user, "replay fight.oxr --verify").succeeds();
    assert_eq!(replayed.summary()["ticks"], 198);
    assert!(replayed.stderr.contains("cut short"), "{replayed:?}");
}

#[test]
fn a_recording_verifies_whatever_has_become_of_its_mission_and_the_tables() {
    let (user, played) = recorded();
    let verifies = |more: &str| {
        let replayed = run(&user, &format!("replay fight.oxr --verify {more}")).succeeds();
        assert_eq!((&replayed.summary()["hash"], &*replayed.stderr), (&played["hash"], ""));
    };
    user.write("任務/points.pd1", fs::read(case("fights/patrol/points.pd1")).unwrap());
    user.write(user.config_file().with_file_name("tables.toml"), "[[weapon]]\nid = 1\ndamage = 1\n");
    verifies("--mission 任務/mission.mif");
    run(&user, "replay 任務/map.bd1 --verify").is_refused_with(&["map.bd1", "not an oxops replay"]);

    fs::remove_dir_all(user.path("任務")).unwrap();
    verifies("");
    run(&user, "replay fight.oxr --verify --mission 任務/mission.mif")
        .is_refused_with(&["fight.oxr", "mission cannot be opened"]);
}

#[test]
fn a_difference_fails_under_the_same_rules_and_is_picked_up_from_under_others() {
    let (user, mission) = (User::new(), free_library().load("free:01-training").unwrap());
    // What is played is not what is written down, as if a rule had changed since.
    let record = |rules| {
        let mut world = World::new(&mission.scenario(), Setup::default()).unwrap();
        let mut recorder = Recorder::new(&Header { rules, ..mission.replay_header() }, &world);
        for _ in 0..495 {
            world.step(&Inputs::single(PlayerInput { look: [0.1, 0.0], ..PlayerInput::default() }));
            recorder.record(&Inputs::default(), &world);
        }
        user.write("slip.oxr", recorder.finish());
        (run(&user, "replay slip.oxr --verify"), format!("{:016x}", world.hash()))
    };
    record(RULES).0.is_refused_with(&["first differs", "tick 1"]);
    let (replayed, hash) = record(RULES - 1);
    assert!(replayed.stderr.contains("each keyframe"), "{replayed:?}");
    assert_eq!(replayed.succeeds().summary()["hash"], hash);
}

#[test]
fn a_script_may_be_saved_by_any_editor_and_its_mistakes_are_named() {
    let user = user_with(&case("cases/move-jump"));
    let play = |script: &str| {
        user.write("keys.txt", script);
        run(&user, "sim 任務/mission.mif --ticks 20 --dice mid --no-ai --input keys.txt")
    };
    let clean = play("5 forward yaw=90\n3 jump left\n").succeeds().summary();
    let untidy =
        play("\u{feff}# go\r\n 5\tFORWARD  Yaw=90 # east\r\n\r\n0 fire\r\n3 left jump").succeeds().summary();
    assert_eq!(clean["hash"], untidy["hash"]);
    let wide = "\u{feff}5 forward yaw=90\r3 jump left\r".encode_utf16().flat_map(u16::to_le_bytes);
    user.write("wide.txt", wide.collect::<Vec<_>>());
    let wide = run(&user, "sim 任務/mission.mif --ticks 20 --dice mid --no-ai --input wide.txt").succeeds();
    assert_eq!(clean["hash"], wide.summary()["hash"]);
    assert_ne!(clean["hash"], play("").succeeds().summary()["hash"]);
    play("1\n2 forwards").is_refused_with(&["keys.txt", "line 2", "forwards"]);
    play("forward").is_refused_with(&["line 1", "number of ticks"]);
    play("1 yaw=inf").is_refused_with(&["line 1", "degrees"]);
}

/// Nothing records these again: `tests/replays/list.txt` tells how each was made.
#[test]
fn stored_replays_still_verify() {
    let mut replays = entries(&project("tests/replays"));
    replays.retain(|file| file.extension().is_some_and(|extension| extension == "oxr"));
    assert!(replays.len() >= 3, "replays have gone missing");
    for replay in replays {
        assert_eq!(User::new().verify(&replay).stderr, "", "{}", replay.display());
    }
}

/// Any build on any platform must arrive at this state.
#[test]
fn a_full_battle_ends_in_the_stored_state() {
    let user = user_with(&case("bench/full"));
    let summary = run(&user, "sim 任務/mission.mif --ticks 3000 --seed 1 --autopilot --keep-going")
        .succeeds()
        .summary();
    let (stored, hash) = (project("tests/replays/full-3000.hash"), summary["hash"].as_str().unwrap());
    assert_eq!(hash, fs::read_to_string(stored).unwrap().trim());
}
