//! What the game does for a mission's logic: checkpoints, and telling of its faults.

use oxops_port::window::Key;

use super::rig::{Machine, Rig};

/// A checkpoint after ten ticks, and a way to tell a world that has passed it.
const SIDECAR: &str =
    r#"trigger = [{ when = { after = 0.3 }, do = [{ random = 1000000, into = "mark" }, "checkpoint"] }]"#;

fn playing(sidecar: &str) -> Rig {
    let machine = Machine::new();
    machine.put("addon/Duel.toml", sidecar.as_bytes());
    let mut rig = machine.start(&[]);
    rig.play("Duel");
    rig.frames(20);
    rig
}

fn notices(rig: &mut Rig) -> String {
    rig.game.context().ui.notices.texts().join("\n")
}

fn stored_mark(rig: &Rig) -> oxops_sim::logic::Value {
    use oxops_port::files::Files;
    let bytes = rig.storage.read(&format!("checkpoints/{}", rig.stored("checkpoints")[0]), u64::MAX).unwrap();
    let replay = oxops_sim::replay::Replay::read(&bytes).unwrap();
    oxops_sim::replay::Playback::new(replay, Default::default()).unwrap().world().variable("mark").clone()
}

#[test]
fn a_player_who_fails_goes_on_from_the_checkpoint_as_often_as_they_like() {
    let mut rig = playing(SIDECAR);
    assert!(notices(&mut rig).contains("Checkpoint reached"));
    assert_eq!(rig.stored("saves"), [""; 0], "the quick save is the player's own");
    for _ in 0..2 {
        rig.console("do kill = \"players\"");
        rig.wait_for("result");
        rig.press(&[Key::Enter]);
        assert_eq!(rig.game.screen(), Some("play"));
        rig.frames(3);
    }
    let (mark, world) = (stored_mark(&rig), rig.leave());
    assert!(world.player_human(crate::PLAYER).unwrap().is_alive() && world.tick() > 10);
    assert_eq!(*world.variable("mark"), mark);
}

#[test]
fn the_pause_menu_leads_to_the_checkpoint_of_an_earlier_day() {
    let mut first = playing(SIDECAR);
    first.close();
    let mut rig = first.machine.second_window().start(&[]);
    rig.play("Duel");
    rig.press(&[Key::Escape, Key::Down, Key::Enter]);
    rig.frames(1);
    assert!(!notices(&mut rig).contains("Checkpoint reached"));
    assert_eq!(*rig.leave().variable("mark"), stored_mark(&first));
}

#[test]
fn a_new_attempt_is_not_offered_the_last_ones_checkpoint() {
    let mut rig = playing(SIDECAR);
    rig.press(&[Key::F12]);
    rig.console("do fail");
    rig.wait_for("result");
    rig.press(&[Key::Enter]);
    rig.frames(1);
    assert!(rig.leave().tick() < 10, "it starts over");
}

#[test]
fn a_step_that_is_refused_is_shown() {
    let mut rig = playing(r#"trigger = [{ when = { after = 0.3 }, do = { kill = "nobody" } }]"#);
    assert!(notices(&mut rig).contains("trigger[0]: kill: who: nothing is called \"nobody\""));
}
