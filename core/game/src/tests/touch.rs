//! The menus and a mission, worked by fingers.

use glam::{Vec2, Vec3, vec2};
use oxops_port::gamepad::Button;
use oxops_port::graphics::Size;
use oxops_port::window::{Event, Key, Touch, TouchPhase};
use oxops_view::Symbol;

use super::hands::Hand;
use super::rig::{Machine, Rig};
use crate::PLAYER;
use crate::input::{Action, Purpose};

/// The middle pixel of a text on the screen.
#[track_caller]
fn place_of(rig: &mut Rig, text: &str) -> [f32; 2] {
    rig.game.renderer.labels();
    rig.frames(1);
    rig.find(text).expect("the text shows").area.centre().into()
}

/// Draws a finger through these pixels, and ends with `last`.
fn stroke(rig: &mut Rig, path: &[[f32; 2]], last: TouchPhase) {
    let mut send = |phase, position| rig.send(Event::Touch(Touch { finger: 3, phase, position }));
    send(TouchPhase::Started, path[0]);
    path[1..].iter().for_each(|&position| send(TouchPhase::Moved, position));
    send(last, path[path.len() - 1]);
}

#[test]
fn a_tap_picks_a_row_unless_the_system_takes_it_or_it_slides() {
    let mut rig = Machine::new().start(&[]);
    let missions @ [x, y] = place_of(&mut rig, "Missions");
    let menu = rig.game.screen();
    stroke(&mut rig, &[missions], TouchPhase::Cancelled);
    stroke(&mut rig, &[missions, [x + 40.0, y]], TouchPhase::Cancelled);
    stroke(&mut rig, &[missions, [x, y + 90.0], missions], TouchPhase::Ended);
    assert_eq!(rig.game.screen(), menu);
    stroke(&mut rig, &[missions, [x + 3.0, y + 3.0]], TouchPhase::Ended);
    assert_eq!(rig.game.screen(), Some("missions"));
}

#[test]
fn a_second_finger_does_nothing() {
    let mut rig = Machine::new().start(&[]);
    let (menu, missions) = (rig.game.screen(), place_of(&mut rig, "Missions"));
    rig.finger(1, TouchPhase::Started, Vec2::ONE);
    stroke(&mut rig, &[missions], TouchPhase::Ended);
    assert_eq!(rig.game.screen(), menu);
}

#[test]
fn a_slider_follows_a_finger_sideways_but_not_one_that_scrolls_over_it() {
    let mut rig = Machine::new().start(&[]);
    rig.press(&[Key::Up, Key::Up, Key::Enter, Key::PageDown]);
    // A choice is written in the middle of the column that the sliders fill.
    let ([x, _], [_, y]) = (place_of(&mut rig, "Spatial"), place_of(&mut rig, "Master volume"));
    stroke(&mut rig, &[[x, y], [x, y + 60.0]], TouchPhase::Ended);
    assert_eq!(*rig.machine.saved_settings.borrow(), "");
    stroke(&mut rig, &[[x - 40.0, y], [x, y]], TouchPhase::Ended);
    assert!(rig.machine.saved_settings.borrow().contains("master_volume = 0.5"));
}

/// A phone on its side, in a mission.
fn playing(settings: &[&str]) -> Rig {
    let mut rig = Machine::new().with_screen([844, 390], 3).start(settings);
    rig.play("");
    rig.take_up(Hand::Finger);
    rig
}

/// Leaves the mission, and gives where the player stood, their yaw and pitch in degrees, and their shots.
fn outcome(mut rig: Rig) -> (Vec3, Vec2, u32) {
    rig.frames(2);
    rig.close();
    let world = rig.last_recording();
    let (human, player) = (world.player_human(PLAYER).unwrap(), world.player(PLAYER).unwrap());
    (human.position, vec2(human.yaw, human.pitch).map(f32::to_degrees), player.statistics.shots)
}

#[test]
fn three_fingers_move_look_and_fire_at_once() {
    let (start, facing, _) = outcome(playing(&[]));
    let mut rig = playing(&[]);
    rig.frames(30);
    let [stick, look, fire] =
        [Purpose::Move, Purpose::Look, Purpose::Button(Action::Fire)].map(|it| rig.control(it));
    for (finger, from, by) in
        [(1, stick, vec2(0.0, -200.0)), (2, look, vec2(80.0, 0.0)), (3, fire, Vec2::ZERO)]
    {
        rig.finger(finger, TouchPhase::Started, from);
        rig.finger(finger, TouchPhase::Moved, from + by);
    }
    rig.frames(20);
    let (position, turned, shots) = outcome(rig);
    assert!(
        position.distance(start) > 30.0 && turned.x - facing.x > 10.0 && shots > 1,
        "{position} {turned} {shots}"
    );
}

#[test]
fn the_view_follows_a_drag_by_points_and_the_move_stick_comes_to_the_thumb() {
    let (start, facing, _) = outcome(playing(&[]));
    let mut rig = playing(&["input.touch_look_speed=2", "input.aim_slowdown=false"]);
    rig.drag(vec2(1400.0, 500.0), vec2(1700.0, 350.0));
    let (position, turned, _) = outcome(rig);
    // Each start of a mission faces up to 0.8 degrees off, by chance.
    let error = (turned - facing - vec2(44.0, 22.0)).abs();
    assert!(error.x < 1.7 && error.y < 0.1 && position.distance(start) < 1.0, "{turned}");

    let mut rig = playing(&[]);
    rig.drag(vec2(800.0, 500.0), vec2(800.0, 300.0));
    let (position, turned, _) = outcome(rig);
    assert!(position.distance(start) > 10.0 && turned.y == facing.y, "{position}");
}

#[test]
fn controls_show_only_while_touch_is_in_use_and_only_if_they_apply() {
    let shows = |rig: &mut Rig, symbol: Symbol| rig.find(&symbol.character().to_string()).is_some();
    let mut rig = playing(&[]);
    assert!(shows(&mut rig, Symbol::TouchDrop) && !shows(&mut rig, Symbol::TouchChat));
    rig.press(&[Key::X]);
    assert!(!shows(&mut rig, Symbol::TouchFire));
    // The first touch only brings them back.
    rig.frames(30);
    for is_armed in [true, false] {
        rig.act(Hand::Finger, Action::Drop, Button::Guide);
        rig.frames(3);
        assert_eq!(
            (shows(&mut rig, Symbol::TouchFire), shows(&mut rig, Symbol::TouchDrop)),
            (true, is_armed)
        );
    }
}

#[test]
fn a_mission_with_logic_has_a_use_button_which_its_prompts_show() {
    const SIDECAR: &str = r#"trigger = [
        { when = { after = 0.1 }, do = { prompt = "Go on" } },
        { when = { press = "use" }, do = { kill = "players" } },
    ]"#;
    let picture = Symbol::TouchUse.character().to_string();
    let count = |rig: &mut Rig| rig.game.renderer.labels().iter().filter(|it| it.text == picture).count();
    assert_eq!(count(&mut playing(&[])), 0);

    let machine = Machine::new().with_screen([844, 390], 3);
    machine.put("addon/Duel.toml", SIDECAR.as_bytes());
    let mut rig = machine.start(&[]);
    rig.play("");
    rig.take_up(Hand::Finger);
    rig.frames(20);
    assert_eq!(count(&mut rig), 2);
    rig.act(Hand::Finger, Action::Use, Button::Guide);
    rig.frames(3);
    rig.close();
    assert!(!rig.last_recording().player_human(PLAYER).unwrap().is_alive());
}

#[test]
fn where_a_mission_allows_crouching_it_lasts_from_one_tap_to_the_next() {
    let picture = Symbol::TouchCrouch.character().to_string();
    assert!(playing(&[]).find(&picture).is_none());
    for (taps, takes_a_key, crouches) in [(1, false, true), (2, false, false), (1, true, false)] {
        let machine = Machine::new().with_screen([844, 390], 3);
        machine.put("addon/Duel.toml", b"crouch = true");
        let mut rig = machine.start(&[]);
        rig.play("");
        rig.take_up(Hand::Finger);
        (0..taps).for_each(|_| rig.tap_on(&picture));
        if takes_a_key {
            rig.press(&[Key::R]);
        }
        rig.frames(10);
        rig.close();
        assert_eq!(rig.last_recording().player_human(PLAYER).unwrap().crouch > 0, crouches, "{taps}");
    }
}

#[test]
fn a_finger_that_is_held_through_the_pause_menu_neither_picks_a_row_nor_fires_afterwards() {
    let mut rig = playing(&[]);
    let fire = rig.control(Purpose::Button(Action::Fire));
    rig.act(Hand::Finger, Action::Pause, Button::Guide);
    rig.tap_on("Resume");
    rig.frames(30);
    rig.machine.window.send(Event::Touch(Touch {
        finger: 1,
        phase: TouchPhase::Started,
        position: fire.into(),
    }));
    rig.act(Hand::Finger, Action::Pause, Button::Guide);
    let restart = rig.find("Leave the mission").unwrap().area.centre();
    rig.finger(1, TouchPhase::Moved, restart);
    rig.tap_on("Resume");
    rig.frames(30);
    rig.finger(1, TouchPhase::Ended, restart);
    assert_eq!(outcome(rig).2, 0);
}

#[test]
fn a_control_that_is_moved_stays_there_for_that_way_of_holding_the_screen() {
    let (mut rig, fire, place) = (playing(&[]), Purpose::Button(Action::Fire), vec2(1266.0, 936.0));
    let usual = rig.control(fire);
    rig.act(Hand::Finger, Action::Pause, Button::Guide);
    rig.tap_on("Move controls");
    rig.drag(usual + 20.0, place + 20.0);
    let saved = rig.machine.saved_settings.borrow().clone();
    assert!(saved.contains(r#"touch_landscape = ["fire 0.500 0.800"]"#), "{saved}");
    rig.tap_on("Reset");
    assert_eq!(rig.control(fire), usual);

    let mut rig = playing(&[r#"input.touch_landscape=["fire 0.500 0.800"]"#]);
    rig.frames(30);
    rig.tap(place);
    rig.machine.window.resize(Size::new(1170, 2532));
    rig.frames(1);
    assert!(rig.control(fire).distance(vec2(0.5, 0.8) * vec2(1170.0, 2532.0)) > 100.0);
    assert_eq!(outcome(rig).2, 1);
}

#[test]
fn a_list_moves_as_far_as_the_finger_and_coasts_after_a_flick() {
    let machine = Machine::new();
    (10..90).for_each(|number| machine.add_mission(&format!("A{number}")));
    let mut rig = machine.start(&[]);
    rig.take_up(Hand::Finger);
    rig.press(&[Key::Enter, Key::PageUp]);
    while rig.find("A18").is_none() {
        rig.frames(1);
    }
    let before = rig.find("A18").unwrap().area.y;
    rig.drag(vec2(300.0, 600.0), vec2(300.0, 483.0));
    rig.frames(9);
    assert_eq!(rig.find("A18").unwrap().area.y, before - 117.0);

    for (phase, y) in [(TouchPhase::Started, 600.0), (TouchPhase::Moved, 540.0), (TouchPhase::Ended, 480.0)] {
        rig.finger(1, phase, vec2(300.0, y));
    }
    rig.frames(9);
    assert!(rig.find("A18").is_none());
    // The tap that stops it picks nothing.
    rig.tap(vec2(300.0, 400.0));
    assert_eq!(rig.game.screen(), Some("missions"));
    rig.tap(vec2(300.0, 400.0));
    rig.wait_for("briefing");
}
