//! Replays and quick saves.

use std::sync::Arc;

use oxops_formats::mif::{self, MissionFile};
use oxops_port::files::{Files, Storage};
use oxops_port::window::Key;
use oxops_sim::{PlayerId, World};

use super::rig::Machine;
use crate::Play;

fn distance_run(world: &World) -> f32 {
    world.player_human(PlayerId::FIRST).unwrap().position.z
}

#[test]
fn only_the_newest_recordings_are_kept_and_those_that_were_renamed() {
    let mut rig = Machine::new().start(&["game.replays_kept=3"]);
    rig.storage.write("replays/1_first_win.oxr", b"").unwrap();
    rig.play("");
    for _ in 0..5 {
        rig.frames(2);
        rig.press(&[Key::F12]);
    }
    rig.close();
    let ours = |serial| format!("2026-01-02_03-04-05.{serial:02}_Duel.oxr");
    assert_eq!(rig.stored("replays"), ["1_first_win.oxr".into(), ours(2), ours(3), ours(4)]);
}

#[test]
fn quick_loads_push_out_no_recording_and_one_that_was_renamed_at_all_stays() {
    let mut rig = Machine::new().start(&["game.replays_kept=2"]);
    rig.play("");
    for _ in 0..2 {
        rig.frames(2);
        rig.press(&[Key::F12]);
    }
    let [first, second] = rig.stored("replays").try_into().unwrap();
    let renamed = first.replace("Duel", "Duel-best");
    rig.storage.write(&format!("replays/{renamed}"), b"").unwrap();
    rig.storage.remove(&format!("replays/{first}")).unwrap();
    rig.frames(2);
    rig.press(&[Key::F3]);
    for _ in 0..21 {
        rig.frames(2);
        rig.press(&[Key::F4]);
    }
    assert_eq!(rig.stored("replays")[..2], [renamed.clone(), second]);
    for _ in 0..3 {
        rig.frames(2);
        rig.press(&[Key::F12]);
    }
    assert_eq!((rig.stored("replays").len(), &rig.stored("replays")[0]), (3, &renamed));
}

#[test]
fn two_games_that_start_in_one_second_have_a_recording_each() {
    let machine = Machine::new();
    let mut rigs = [machine.second_window(), machine].map(|machine| machine.start(&[]));
    for rig in &mut rigs {
        let cx = rig.game.context();
        let mission = Arc::new(cx.library.load("Duel").unwrap());
        let play = Play::start(cx, mission).unwrap();
        rig.game.show(Box::new(play));
    }
    rigs.iter_mut().for_each(|rig| rig.frames(50));
    rigs.iter_mut().for_each(|rig| rig.close());
    assert!(rigs[0].stored("replays").len() == 2 && rigs[0].last_recording().tick() > 40);
}

#[test]
fn a_newer_versions_quick_save_stays_and_ours_goes_beside_it() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::F3]);
    let (path, newer) = (format!("saves/{}", rig.stored("saves")[0]), b"OXOPSREP\xff\x00 and more");
    rig.storage.write(&path, newer).unwrap();
    rig.frames(9);
    rig.press(&[Key::F3]);
    rig.frames(50);
    rig.press(&[Key::F4]);
    rig.frames(1);
    assert_eq!((rig.leave().tick(), rig.storage.read(&path, 99).unwrap()), (11, newer.to_vec()));
}

#[test]
fn a_trial_leaves_the_missions_quick_save_alone() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::F3]);
    rig.leave();
    let path = format!("saves/{}", rig.stored("saves")[0]);
    let (real, cx) = (rig.storage.read(&path, u64::MAX), rig.game.context());
    let mission = Arc::new(cx.library.load("Duel").unwrap());
    let trial = Play::trial(cx, mission, crate::TrialLog::default()).unwrap();
    rig.game.show(Box::new(trial));
    rig.frames(20);
    rig.press(&[Key::F3, Key::F4]);
    assert_eq!((rig.storage.read(&path, u64::MAX), rig.stored("saves").len()), (real, 1));
}

#[test]
fn a_win_with_the_users_own_tables_sets_no_record() {
    for (tables, is_record) in [("# nothing yet", true), ("[[weapon]]\nid = 1\ndamage = 999", false)] {
        let machine = Machine::new().without_enemy();
        machine.disk.write("tables.toml", tables.as_bytes()).unwrap();
        let mut rig = machine.start(&[]);
        rig.play("");
        rig.wait_for("result");
        assert_eq!(rig.text("records.toml").is_some(), is_record, "{tables}");
    }
}

#[test]
fn a_quick_load_goes_back_to_the_save_and_is_recorded_from_there() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.hold(Key::W, 20);
    rig.frames(30);
    rig.press(&[Key::F3]);
    rig.hold(Key::W, 100);
    rig.press(&[Key::F4]);
    let abandoned = rig.last_recording();
    rig.frames(5);
    let resumed = rig.leave();
    assert_eq!((abandoned.tick(), resumed.tick()), (151, 56));
    assert!((distance_run(&resumed) - 28.0).abs() < 0.5 && distance_run(&abandoned) > 160.0);
}

#[test]
fn a_damaged_quick_save_changes_nothing() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::F3]);
    rig.storage.write(&format!("saves/{}", rig.stored("saves")[0]), b"rubbish").unwrap();
    rig.frames(9);
    rig.press(&[Key::F4]);
    assert_eq!((rig.leave().tick(), rig.stored("replays").len()), (10, 1));
}

#[test]
fn a_quick_save_outlasts_a_new_title_and_an_edit_of_the_points() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.hold(Key::W, 50);
    rig.press(&[Key::F3]);
    let mut description = MissionFile::new("The duel", "addon/map.bd1", "addon/points.pd1");
    description.briefing = "Mended.".into();
    rig.machine.put("addon/Duel.mif", &mif::write(&description).unwrap());
    rig.machine.clone().without_enemy();
    rig.press(&[Key::F12, Key::F4]);
    rig.frames(5);
    let resumed = rig.leave();
    assert!(resumed.tick() > 55 && distance_run(&resumed) > 60.0);
    assert_eq!(resumed.humans().slots(), 2, "the enemy of the saved mission is back");
}

#[test]
fn a_quick_save_of_version_1_is_found_after_its_briefing_was_mended() {
    let released =
        |path| std::fs::read(format!("{}/../../tests/released/{path}", env!("CARGO_MANIFEST_DIR")));
    let machine = Machine::new();
    for path in ["addon/raid.mif", "addon/raid.bd1", "addon/raid.pd1", "addon/raid.toml"] {
        let mend = if path.ends_with("mif") { &b"Then leave."[..] } else { &[] };
        machine.put(path, &[&released(path).unwrap(), mend].concat());
    }
    let (mut rig, save) = (machine.start(&[]), "saves/Raid-eb36a7b38d6139c7.oxs");
    rig.storage.write(save, &released(save).unwrap()).unwrap();
    rig.play("Raid");
    rig.press(&[Key::F4]);
    rig.frames(2);
    assert!(
        rig.leave().player(PlayerId::FIRST).unwrap().statistics.shots > 0,
        "only the saved player has fired"
    );
}

#[test]
fn the_list_opens_a_recording() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.hold(Key::W, 400);
    rig.leave();
    rig.press(&[Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("replay"));
    rig.press(&[Key::Delete, Key::Delete]);
    assert!(rig.machine.window.is_mouse_captured(), "the third camera is the free one");
    rig.press(&[Key::Escape, Key::Escape]);
    assert_eq!(rig.game.screen(), Some("replays"));
}
