//! `oxops sim`, its recordings, and the stored ones in `tests/replays` that guard the rules.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Finished, User, accepting, project};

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
fn a_changed_moved_or_wrong_file_is_named() {
    let (user, _) = recorded();
    run(&user, "replay 任務/map.bd1 --verify").is_refused_with(&["map.bd1", "not an oxops replay"]);
    fs::rename(user.path("任務"), user.path("moved")).unwrap();
    run(&user, "replay fight.oxr --verify").is_refused_with(&["fight.oxr", "mission cannot be opened"]);
    run(&user, "replay fight.oxr --verify --mission moved/mission.mif").succeeds();
    user.write(user.config_file().with_file_name("tables.toml"), "[[weapon]]\nid = 1\ndamage = 1\n");
    run(&user, "replay fight.oxr --verify --mission moved/mission.mif").is_refused_with(&["tables"]);
    user.write("moved/points.pd1", fs::read(case("fights/patrol/points.pd1")).unwrap());
    run(&user, "replay fight.oxr --verify --mission moved/mission.mif").is_refused_with(&["points.pd1"]);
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

/// Each line of `tests/replays/list.txt` names a stored replay, its mission and the flags that made it.
#[test]
fn stored_replays_still_verify() {
    let list = fs::read_to_string(project("tests/replays/list.txt")).unwrap();
    let lines: Vec<_> = list.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!lines.is_empty());
    for line in lines {
        let mut words = line.split_whitespace();
        let replay = project("tests/replays").join(words.next().unwrap());
        let (replay, folder) = (replay.to_str().unwrap(), case(words.next().unwrap()));
        let user = user_with(&folder);
        if accepting() {
            user.write("input.txt", fs::read(folder.join("input.txt")).unwrap_or_default());
            user.run(
                ["sim", "任務/mission.mif", "--input", "input.txt", "--record", replay]
                    .into_iter()
                    .chain(words),
            )
            .succeeds();
        }
        user.run(["replay", replay, "--verify", "--mission", "任務/mission.mif"]).succeeds();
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
    if accepting() {
        fs::write(&stored, format!("{hash}\n")).unwrap();
    }
    assert_eq!(hash, fs::read_to_string(stored).unwrap().trim());
}
