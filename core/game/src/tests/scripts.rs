//! An author's round with a script, and a player's with a game mode.

use oxops_port::window::Key;

use super::rig::{Machine, Rig};
use crate::Play;

fn notices(rig: &mut Rig) -> String {
    rig.game.context().ui.notices.texts().join("\n")
}

#[test]
fn a_scripts_mistake_is_shown_with_its_line_and_f12_reads_it_again() {
    let machine = Machine::new();
    machine.put("addon/Duel.rhai", b"\nsett(\"draft\", 1);");
    let mut rig = machine.start(&[]);
    rig.play("duel");
    rig.frames(3);
    assert!(notices(&mut rig).contains("Duel.rhai: line 2: there is no function `sett`"));
    assert_eq!(rig.game.screen(), Some("play"));

    rig.machine.put("addon/Duel.rhai", b"set(\"draft\", 2);");
    rig.press(&[Key::F12]);
    rig.frames(60);
    assert_eq!(*rig.leave().variable("draft"), 2.into());
}

#[test]
fn a_mode_is_read_again_too_and_has_a_quick_save_of_its_own() {
    let machine = Machine::new();
    machine.put("mode/tag.rhai", b"set(\"draft\", 1);");
    let mut rig = machine.start(&[]);
    let start = |rig: &mut Rig, mode: Option<&str>| {
        let cx = rig.game.context();
        let plain = cx.library.load("Duel").unwrap();
        let mission = mode.map_or(plain.clone(), |mode| cx.library.in_mode(plain, mode).unwrap());
        let play = Play::start(cx, mission.into()).unwrap();
        rig.game.show(Box::new(play));
        rig.frames(3);
    };
    start(&mut rig, Some("tag"));
    rig.machine.put("mode/tag.rhai", b"let ticks = 0; fn on_tick() { ticks += 1; set(\"ticks\", ticks); }");
    rig.press(&[Key::F12]);
    rig.frames(5);
    rig.press(&[Key::F3, Key::F4]);
    rig.frames(60);
    rig.press(&[Key::Escape, Key::Up, Key::Enter]);
    let world = rig.last_recording();
    assert_eq!((world.mode_name(), world.variable("ticks")), (Some("tag"), &world.tick().into()));

    start(&mut rig, None);
    rig.press(&[Key::F4]);
    assert!(
        notices(&mut rig).contains(oxops_languages::english().say(oxops_i18n::Msg("play-no-quick-save")))
    );
}
