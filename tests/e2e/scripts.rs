//! Scripts and game modes, through the program.

use std::fs;

use oxops_content::Recording;
use oxops_script::Rhai;
use oxops_sim::{Plugins, Status, World};

use crate::support::{Finished, User, free_library, project};

const SIM: &str = "sim raid.mif --ticks 5 --no-ai";
/// It wins, so a run tells whether the script did.
const WINNER: &str = "// 勝利\nlet why = `two\nlines 夜`;\nfn on_start() {\n    win(why);\n}\n";

fn author() -> User {
    let (user, case) = (User::new(), project("tests/conformance/fights/patrol"));
    for (from, to) in [("mission.mif", "raid.mif"), ("map.bd1", "map.bd1"), ("points.pd1", "points.pd1")] {
        user.write(to, fs::read(case.join(from)).unwrap());
    }
    user
}

fn run(user: &User, line: &str) -> Finished {
    user.run(line.split(' '))
}

#[test]
#[cfg(target_os = "linux")]
fn what_runs_away_is_stopped_under_caps_on_memory_and_time() {
    let user = author();
    for deed in ["loop {}", "let s = \"x\"; loop { s += s; }", "again();", "import \"raid\" as raid;"] {
        for source in [deed.to_owned(), format!("fn on_tick() {{ {deed} }}")] {
            user.write("raid.rhai", format!("\n{source}\nfn again() {{ again() }}"));
            // 200 MB of data, and one second of the processor.
            let capped = user.shell(&format!("ulimit -d 200000; ulimit -t 1; oxops {SIM}")).output().unwrap();
            let played = Finished::from(capped).succeeds();
            assert!(played.stderr.contains("raid.rhai: line 2: "), "{source}: {played:#?}");
            assert_eq!(played.summary()["ticks"], 5);
            let checked = run(&user, "check raid.mif");
            assert!(
                checked.status == Some(1) && checked.stdout.contains("raid.rhai: line 2: "),
                "{checked:#?}"
            );
        }
    }
}

#[test]
fn a_script_may_be_saved_by_any_editor_and_a_replay_carries_it() {
    let wide = format!("\u{feff}{WINNER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let classic = oxops_formats::text::Encoding::SHIFT_JIS.encode(WINNER).unwrap();
    let windows = format!("\u{feff}{}", WINNER.replace('\n', "\r\n")).into_bytes();
    let files =
        [("raid.rhai", WINNER.into()), ("RAID.Rhai", windows), ("raid.rhai", wide), ("raid.rhai", classic)];
    let hashes = files.map(|(name, bytes)| {
        let user = author();
        let script = user.write(name, bytes);
        let played = run(&user, &format!("{SIM} --record won.oxr")).succeeds().summary();
        fs::remove_file(script).unwrap();
        let replayed = run(&user, "replay won.oxr --verify").succeeds().summary();
        assert_eq!((&replayed["hash"], &replayed["status"]), (&played["hash"], &"complete".into()));
        played["hash"].clone()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn check_takes_a_script_by_itself_and_one_that_is_too_large_stops_nothing() {
    let user = author();
    user.write("raid.rhai", "fn on_death(who) {\n  hurt();\n}");
    assert!(run(&user, "check raid.rhai").stdout.contains("line 2: `hurt` takes 1 to 2 arguments, not 0"));
    user.write("raid.rhai", "kill(\"boss\");\nfn tick() {}");
    let checked = run(&user, "check raid.rhai").stdout;
    assert!(
        checked.contains("line 1: kill: who: nothing is called") && checked.contains("`on_tick`"),
        "{checked}"
    );
    user.write("raid.rhai", " ".repeat(300_000));
    assert!(run(&user, SIM).succeeds().stderr.contains("raid.rhai"));
    assert_eq!(run(&user, "check raid.mif").status, Some(1));
}

#[test]
fn a_mod_brings_a_mode_and_a_wrong_one_is_refused() {
    let user = author();
    user.write("mod/Mode/Tag.RHAI", "set_score(#{ team: 4 }, 7);");
    user.write("mod/Mode/broken.rhai", "\nlet;");
    let play = |mode: &str| run(&user, &format!("{SIM} --set files.mods=mod --mode {mode}"));
    for mode in ["TAG", "mod/Mode/Tag.RHAI"] {
        assert_eq!(play(mode).succeeds().summary()["scores"], serde_json::json!({ "4": 7 }));
    }
    play("tog").is_refused_with(&["flag, waves, broken, tag"]);
    play("broken").is_refused_with(&["broken.rhai: line 2"]);
    play("coop").is_refused_with(&["server"]);
    run(&user, "serve raid.mif --listen 127.0.0.1:0 --set server.mode=../raid")
        .is_refused_with(&["server.mode", "defuse"]);
}

/// A second world is saved and loaded in every tick, and must keep up with the recording.
#[test]
fn the_stored_match_of_defuse_is_won_and_goes_on_from_a_save_at_any_tick() {
    let recording = Recording::read(&fs::read(project("tests/replays/defuse.oxr")).unwrap()).unwrap();
    let (_, mut playback) = free_library().play_recording(recording, None, Plugins::default()).unwrap();
    let (mut world, mut bombs) = (playback.world().clone(), 0);
    while let Some(inputs) = playback.replay().inputs(playback.position()) {
        world = World::from_record(
            &world.to_record(),
            Plugins { interpreter: Some(&Rhai), ..Plugins::default() },
        )
        .unwrap();
        world.step(&inputs);
        playback.step();
        assert_eq!(world.hash(), playback.world().hash(), "tick {}", world.tick());
        bombs += world
            .game_events()
            .iter()
            .filter(|it| matches!(it, oxops_sim::GameEvent::PropAdded { .. }))
            .count();
    }
    assert_eq!((world.status(), playback.divergence()), (Status::Complete, None));
    assert!(bombs > 0);
}
