//! The second act, whose enemies include bots. Any change to how bots think changes its games, so the stored wins are
//! followed by their keyframes, and a bot plays each mission afresh.

use oxops_content::{Recording, engine};
use oxops_sim::replay::{Playback, Replay};
use oxops_sim::{Inputs, PlayerId, Plugins, Status, TICK};

use super::{load, paths, start};
use crate::support::{User, project};

const SECOND_ACT: [&str; 6] = ["13-freight", "14-dam", "15-tower", "16-river", "17-mine", "18-summit"];
/// A bot in the player's seat, with nothing to go by but what the player is shown.
const BOT: [&str; 5] = ["--autopilot", "--skill=elite", "--difficulty=easy", "--ticks=20000", "--seed"];

/// The ticks in which the bot wins a game, if it does.
fn bot_wins(user: &User, name: &str, seed: u32, more: &[&str]) -> Option<u32> {
    let seed = seed.to_string();
    let summary =
        user.run(["sim", name].iter().chain(&BOT).chain(&[seed.as_str()]).chain(more)).succeeds().summary();
    (summary["status"] == "complete").then(|| summary["ticks"].as_u64().expect("a number") as u32)
}

#[test]
fn a_bot_with_no_route_wins_the_act_and_needs_over_half_an_hour() {
    let user = User::new();
    let ticks = SECOND_ACT.map(|name| {
        (0..4).find_map(|seed| bot_wins(&user, name, seed, &[])).unwrap_or_else(|| panic!("no win of {name}"))
    });
    assert!((TICK * ticks.iter().sum::<u32>()).as_secs() > 30 * 60, "{ticks:?}");
}

#[test]
fn each_mission_has_a_stored_win() {
    for name in SECOND_ACT {
        let file = std::fs::read(project(format!("tests/campaign/{name}.oxr"))).expect("a replay");
        let recording = Recording::read(&file).expect("a sound replay");
        assert!(recording.is_of(&load(name)), "{name} has changed since its replay was recorded");
        let replay = Replay::read(&file).expect("a sound replay");
        let mut playback = Playback::new(replay, engine(Plugins::default())).expect("no plugins");
        playback.seek(u32::MAX);
        assert_eq!(playback.world().status(), Status::Complete, "{name}");
    }
}

#[test]
fn an_idle_player_is_left_in_peace_with_something_to_do() {
    const MINUTE: u32 = 2000;
    for name in SECOND_ACT {
        let mut world = start(&load(name), 1);
        assert_eq!(paths::blocked_links(&world), [[glam::Vec3::ZERO; 2]; 0], "{name}");
        for _ in 0..MINUTE {
            world.step(&Inputs::default());
            assert!(world.player(PlayerId::FIRST).is_some_and(|it| !it.hurt), "{name} starts under fire");
            assert_eq!(world.logic_faults(), [""; 0], "{name}");
        }
        assert_eq!(world.status(), Status::Playing, "{name}");
        assert!(world.newest(PlayerId::FIRST, oxops_sim::show::Kind::Marker).is_some(), "{name}");
    }
}

#[test]
#[ignore = "writes the replays that were deleted from tests/campaign"]
fn on_request_record_the_missing_replays() {
    let user = User::new();
    for name in SECOND_ACT {
        let file = project(format!("tests/campaign/{name}.oxr"));
        let record = ["--record", file.to_str().expect("a plain path")];
        assert!(file.exists() || (0..4).any(|seed| bot_wins(&user, name, seed, &record).is_some()), "{name}");
    }
}
