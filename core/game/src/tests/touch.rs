//! The menus, worked by a finger.

use oxops_port::window::{Event, Key, Touch, TouchPhase};

use super::rig::{Machine, Rig};

/// The first row of the main menu.
const MISSIONS: [f32; 2] = [200.0, 235.0];

/// Draws a finger through these pixels, and ends with `last`.
fn stroke(rig: &mut Rig, path: &[[f32; 2]], last: TouchPhase) {
    let mut send = |phase, position| rig.send(Event::Touch(Touch { finger: 3, phase, position }));
    send(TouchPhase::Started, path[0]);
    path[1..].iter().for_each(|&position| send(TouchPhase::Moved, position));
    send(last, path[path.len() - 1]);
}

#[test]
fn a_tap_picks_a_row_unless_the_system_takes_it_or_it_slides() {
    let (mut rig, [x, y]) = (Machine::new().start(&[]), MISSIONS);
    let menu = rig.game.screen();
    stroke(&mut rig, &[MISSIONS], TouchPhase::Cancelled);
    stroke(&mut rig, &[MISSIONS, [x + 40.0, y]], TouchPhase::Cancelled);
    stroke(&mut rig, &[MISSIONS, [x, y + 90.0], MISSIONS], TouchPhase::Ended);
    assert_eq!(rig.game.screen(), menu);
    stroke(&mut rig, &[MISSIONS, [x + 3.0, y + 3.0]], TouchPhase::Ended);
    assert_eq!(rig.game.screen(), Some("missions"));
}

#[test]
fn a_second_finger_does_nothing() {
    let mut rig = Machine::new().start(&[]);
    let menu = rig.game.screen();
    rig.send(Event::Touch(Touch { finger: 1, phase: TouchPhase::Started, position: [1200.0, 20.0] }));
    stroke(&mut rig, &[MISSIONS], TouchPhase::Ended);
    assert_eq!(rig.game.screen(), menu);
}

#[test]
fn a_slider_follows_a_finger_sideways_but_not_one_that_scrolls_over_it() {
    let mut rig = Machine::new().start(&[]);
    rig.press(&[Key::Up, Key::Up, Key::Enter, Key::PageDown]);
    stroke(&mut rig, &[[1100.0, 200.0], [1100.0, 260.0]], TouchPhase::Ended);
    assert_eq!(*rig.machine.saved_settings.borrow(), "");
    stroke(&mut rig, &[[1060.0, 200.0], [1100.0, 200.0]], TouchPhase::Ended);
    assert!(rig.machine.saved_settings.borrow().contains("master_volume = 0.5"));
}

#[test]
fn a_touch_in_a_mission_opens_the_pause_menu_and_picks_nothing() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    stroke(&mut rig, &[MISSIONS], TouchPhase::Ended);
    rig.frames(5);
    assert!(!rig.machine.window.is_mouse_captured());
    rig.close();
    assert_eq!(rig.last_recording().tick(), 1);
}

#[test]
fn a_list_moves_as_far_as_the_finger() {
    let played = |slide: f32| {
        let machine = Machine::new();
        (10..50).for_each(|number| machine.add_mission(&format!("A{number}")));
        let mut rig = machine.start(&[]);
        rig.press(&[Key::Enter, Key::PageUp]);
        // Until the add-ons have been found there is no row to pick.
        rig.repeat_until("briefing", |rig| {
            if rig.game.screen() == Some("missions") {
                rig.machine.window.tap(Key::Enter);
            }
        });
        rig.press(&[Key::Escape]);
        stroke(&mut rig, &[[900.0, 600.0], [900.0, 600.0 - slide]], TouchPhase::Ended);
        stroke(&mut rig, &[[300.0, 400.0]], TouchPhase::Ended);
        rig.wait_for("briefing");
        rig.press(&[Key::Enter]);
        rig.frames(2);
        rig.close();
        let name = rig.stored("replays").remove(0).to_lowercase();
        name.rsplit_once('a').unwrap().1[..2].parse::<u32>().unwrap()
    };
    assert_eq!(played(270.0), played(0.0) + 6);
}
