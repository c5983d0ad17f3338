//! From screen to screen.

use oxops_port::graphics::Size;
use oxops_port::window::{Event, Key};
use oxops_sim::PlayerId;

use super::rig::Machine;

#[test]
fn escape_always_leads_back() {
    let mut rig = Machine::new().start(&[]);
    for screen in ["roguelike", "instant action", "replays", "seats", "lobby", "options"] {
        if screen == "options" {
            rig.press(&[Key::Down, Key::Enter]);
            assert_eq!(rig.game.screen(), Some("menu"), "this host has no editor");
        }
        rig.press(&[Key::Down, Key::Enter]);
        assert_eq!(rig.game.screen(), Some(screen));
        rig.press(&[Key::Escape]);
        assert_eq!(rig.game.screen(), Some("menu"));
    }
    rig.press(&[Key::Escape]);
    assert_eq!(rig.game.screen(), Some("menu"), "the first press only points at Quit");
    rig.press(&[Key::Escape]);
    assert_eq!(rig.game.screen(), None);
}

#[test]
fn losing_the_focus_pauses_and_frees_the_mouse() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.frames(10);
    assert!(rig.machine.window.is_mouse_captured());
    rig.send(Event::Focus(false));
    rig.frames(100);
    assert!(!rig.machine.window.is_mouse_captured() && rig.machine.audio.is_paused());
    rig.send(Event::Focus(true));
    rig.press(&[Key::Enter]);
    assert!(rig.machine.window.is_mouse_captured() && !rig.machine.audio.is_paused());
    assert_eq!(rig.leave().tick(), 11);
}

#[test]
fn the_freed_pointer_does_not_take_the_focus_until_it_moves() {
    let mut rig = Machine::new().start(&[]);
    rig.send(Event::PointerMoved([900.0, 20.0]));
    rig.play("");
    rig.game.renderer.labels();
    for (moves, screen) in [(1, "play"), (2, "missions")] {
        rig.press(&[Key::Escape]);
        let over_leave = rig.find("Leave the mission").unwrap().area.centre().into();
        (0..moves).for_each(|_| rig.send(Event::PointerMoved(over_leave)));
        rig.press(&[Key::Enter]);
        assert_eq!(rig.game.screen(), Some(screen));
    }
}

#[test]
fn the_mouse_turns_the_player_by_a_quarter_degree_a_count() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.send(Event::MouseMoved([360.0, -120.0]));
    let world = rig.leave();
    let player = world.player_human(PlayerId::FIRST).unwrap();
    assert!((player.yaw.to_degrees() - 90.0).abs() < 1.0 && player.pitch.abs() < 0.001, "{player:?}");
}

#[test]
fn a_win_sets_a_record_unless_it_was_helped() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.console("kill 1");
    rig.wait_for("result");
    assert_eq!(rig.text("records.toml"), None);

    let mut rig = Machine::new().without_enemy().start(&[]);
    rig.play("");
    rig.wait_for("result");
    let records = rig.text("records.toml").unwrap();
    assert!(records.contains("Duel.mif") && records.contains("ticks = 1\n"), "{records}");
    rig.press(&[Key::Escape]);
    assert_eq!(rig.game.screen(), Some("missions"));
}

#[test]
fn one_of_five_thousand_add_ons_is_found_by_typing() {
    let machine = Machine::new();
    (0..5000).for_each(|number| machine.add_mission(&format!("Raid {number:04}")));
    let mut rig = machine.start(&[]);
    rig.play("4321 rAID");
    rig.frames(1);
    rig.leave();
    assert_eq!(rig.stored("replays"), ["2026-01-02_03-04-05.00_Raid-4321.oxr"]);
}

#[test]
fn a_dropped_mission_is_briefed_and_a_broken_one_is_explained() {
    let mut rig = Machine::new().start(&[]);
    rig.send(Event::FileDropped("/game/addon/Duel.mif".into()));
    rig.wait_for("briefing");
    rig.press(&[Key::Escape]);
    rig.machine.put("addon/map.bd1", b"short");
    rig.send(Event::FileDropped("/game/addon/Duel.mif".into()));
    rig.wait_for("message");
    rig.press(&[Key::Enter]);
    assert_eq!(rig.game.screen(), Some("menu"));
}

#[test]
fn every_screen_bears_a_window_of_any_size() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    for keys in [&[Key::F11][..], &[Key::F11], &[Key::Escape], &[Key::Up, Key::Up, Key::Up, Key::Enter]] {
        rig.press(keys);
        for (width, height) in [(0, 0), (1, 1), (40, 3000), (7680, 200), (640, 480)] {
            rig.machine.window.resize(Size::new(width, height));
            rig.frames(1);
        }
    }
    assert_eq!(rig.game.screen(), Some("options"));
}

#[test]
fn restart_lies_beside_the_way_out_of_the_pause_menu() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.game.renderer.labels();
    rig.press(&[Key::Escape]);
    rig.frames(1);
    let rows = [
        "Resume",
        "Restart in split screen",
        "Objectives and plan",
        "Options",
        "Restart",
        "Leave the mission",
    ];
    let tops = rows.map(|row| rig.find(row).expect(row).area.y);
    assert!(tops.is_sorted(), "{tops:?}");
}

#[test]
fn escape_leaves_a_mission_even_with_pause_unbound() {
    let mut rig = Machine::new().start(&["bindings.pause=[]"]);
    rig.play("");
    rig.frames(3);
    assert_eq!(rig.leave().tick(), 4);
}

#[test]
fn a_plugin_that_fails_is_told_on_the_screen_for_a_while() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.machine.plugin_failure.replace(Some("the plugin `radar` is switched off".into()));
    rig.frames(1);
    assert_eq!(rig.game.context().ui.notices.texts(), ["the plugin `radar` is switched off"]);
    rig.frames(200);
    assert!(rig.game.context().ui.notices.texts().is_empty());
}
