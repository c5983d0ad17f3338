//! The console and the cheat keys.

use oxops_port::window::{Event, Key};
use oxops_sim::PlayerId;

use super::rig::Machine;

#[test]
fn commands_change_the_world_and_are_replayed() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    for line in ["FF", " stop ", "newobj 8", "teleport 1", "nodamage 0", "kill 99", "kill x", "nonsense"] {
        rig.console(line);
    }
    let world = rig.leave();
    assert!(
        world.switches().friendly_fire
            && world.switches().ai_stopped
            && world.switches().invincible.is_some()
    );
    assert_eq!(world.props().values().map(|prop| prop.kind).collect::<Vec<_>>(), [8]);
    assert!(world.player_human(PlayerId::FIRST).unwrap().position.z > 590.0);
    assert!(world.humans().values().all(|human| human.is_alive()));
}

#[test]
fn typing_does_not_move_the_player_and_escape_closes_the_console() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::F11]);
    rig.hold(Key::W, 20);
    rig.press(&[Key::Escape]);
    assert!(rig.machine.window.is_mouse_captured());
    assert!(rig.leave().player_human(PlayerId::FIRST).unwrap().position.z < 1.0);
}

#[test]
fn reports_and_overlays_leave_the_world_alone() {
    let names = "help ver human result event config mif bd1 pd1 resinfo info tag radar view center map model \
                 inmap fog dark ss";
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    for line in names.split(' ').chain(["aiinfo 1", "sky 3", "help kill"]) {
        rig.console(line);
    }
    assert_eq!(rig.stored("screenshots").len(), 1);
    rig.hold(Key::W, 20);
    assert!(
        rig.leave().player_human(PlayerId::FIRST).unwrap().position.z < 1.0,
        "the free camera flew instead"
    );
}

#[test]
fn cheat_keys_need_their_function_key() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::Up]);
    rig.send(Event::Key { key: Key::F9, down: true, repeat: false });
    rig.press(&[Key::Up, Key::Down]);
    assert_eq!(rig.leave().humans().values().count(), 4);
}
