//! The host has the loop, and may end it or put the game aside at any time.

use std::time::Duration;

use oxops_port::clock::Clock;
use oxops_port::window::{Event, Key, MouseButton};
use oxops_rogue::{Run, Seed};

use super::rig::Machine;
use super::rogue::{at_the_hub, stored_match};
use crate::Next;

#[test]
fn a_frame_says_when_the_next_is_due_and_never_sleeps() {
    let mut rig = Machine::new().start(&["graphics.frame_cap=50"]);
    let began = rig.clock.now();
    assert_eq!(rig.game.frame().unwrap(), Next::After(Duration::from_millis(20)));
    rig.machine.window.send(Event::Focus(false));
    assert_eq!(rig.game.frame().unwrap(), Next::After(Duration::from_secs(1) / 30));
    rig.machine.window.send(Event::CloseRequested);
    assert_eq!(rig.game.frame().unwrap(), Next::Quit);
    assert_eq!(rig.clock.now(), began);
    assert_eq!(Machine::new().start(&[]).game.frame().unwrap(), Next::After(Duration::ZERO));
}

#[test]
fn shutting_down_in_a_mission_leaves_a_whole_recording() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.frames(10);
    rig.game.shutdown();
    rig.game.shutdown();
    assert_eq!((rig.last_recording().tick(), rig.stored("replays").len()), (11, 1));
    assert_eq!(rig.game.frame().unwrap(), Next::Quit);
}

#[test]
fn suspending_pauses_a_mission_and_saves_its_recording() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.frames(10);
    rig.send(Event::Suspend);
    assert_eq!(rig.last_recording().tick(), 11);
    rig.press(&[Key::Escape]);
    rig.frames(10);
    rig.send(Event::Resume);
    rig.frames(10);
    assert!(!rig.machine.window.is_mouse_captured(), "it comes back to the pause menu");
    rig.press(&[Key::Escape]);
    rig.frames(5);
    assert!(rig.machine.window.is_mouse_captured());
    rig.close();
    assert_eq!((rig.last_recording().tick(), rig.stored("replays").len()), (16, 1));
}

#[test]
fn recordings_do_not_pile_up_where_the_game_is_suspended_and_never_resumed() {
    let machine = Machine::new();
    for count in [1, 2, 2] {
        let mut rig = machine.clone().start(&["game.replays_kept=2"]);
        rig.play("");
        for event in [Event::Suspend, Event::Resume, Event::Suspend] {
            rig.frames(5);
            rig.send(event);
        }
        assert_eq!(rig.stored("replays").len(), count);
    }
}

#[test]
fn suspending_keeps_a_run_to_the_tick_even_under_other_screens() {
    for keys in [&[][..], &[Key::Escape, Key::Up, Key::Up, Key::Enter]] {
        let mut rig = at_the_hub(Some(&Run::new(Seed(9), false)));
        rig.press(&[Key::Enter]);
        let start = stored_match(&rig).world().tick();
        rig.frames(10);
        rig.press(keys);
        rig.send(Event::Suspend);
        assert_eq!(stored_match(&rig).world().tick(), start + 10, "{keys:?}");
    }
}

#[test]
fn suspending_saves_a_win_that_is_fading_out_and_a_slider_that_is_held() {
    let mut rig = Machine::new().without_enemy().start(&[]);
    rig.play("");
    rig.frames(5);
    rig.send(Event::Suspend);
    assert!(rig.text("records.toml").is_some_and(|records| records.contains("ticks = 1\n")));

    let mut rig = Machine::new().start(&[]);
    rig.press(&[Key::Up, Key::Up, Key::Enter, Key::PageDown]);
    rig.send(Event::PointerMoved([1100.0, 200.0]));
    rig.send(Event::MouseButton { button: MouseButton::Left, down: true });
    rig.send(Event::Suspend);
    assert!(rig.machine.saved_settings.borrow().contains("master_volume = 0.5"));
}
