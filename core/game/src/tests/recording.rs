//! Replays and quick saves.

use oxops_port::files::Storage;
use oxops_port::window::Key;
use oxops_sim::{PlayerId, World};

use super::rig::Machine;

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
fn the_last_recording_is_kept_though_the_clock_was_put_back() {
    let mut rig = Machine::new().start(&["game.replays_kept=1"]);
    rig.storage.write("replays/2026-01-02_03-59-00.00_Duel.oxr", b"").unwrap();
    rig.play("");
    rig.frames(2);
    rig.close();
    assert_eq!(rig.stored("replays"), ["2026-01-02_03-04-05.00_Duel.oxr"]);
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
fn the_list_opens_a_recording() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.hold(Key::W, 400);
    rig.leave();
    rig.press(&[Key::Escape, Key::Down, Key::Down, Key::Enter, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("replay"));
    rig.press(&[Key::Delete, Key::Delete]);
    assert!(rig.machine.window.is_mouse_captured(), "the third camera is the free one");
    rig.press(&[Key::Escape, Key::Escape]);
    assert_eq!(rig.game.screen(), Some("replays"));
}
