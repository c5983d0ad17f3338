//! The options, and importing those of the original.

use oxops_port::gamepad::Button;
use oxops_port::window::{Event, Key};
use oxops_view::Symbol;

use super::hands::Hand;
use super::rig::{Machine, Rig};

fn in_options(tab: usize) -> Rig {
    let mut rig = Machine::new().start(&[]);
    rig.press(&[Key::Up, Key::Up, Key::Enter]);
    rig.press(&vec![Key::PageDown; tab]);
    rig
}

#[test]
fn alt_and_enter_fill_the_screen_also_within_one_slow_frame() {
    let mut rig = Machine::new().start(&[]);
    let menu = rig.game.screen();
    let alt = |down| Event::Key { key: Key::LeftAlt, down, repeat: false };
    rig.machine.window.send(alt(true));
    rig.machine.window.tap(Key::Enter);
    rig.send(alt(false));
    assert!(rig.machine.window.is_fullscreen());
    assert_eq!(rig.game.screen(), menu);
}

#[test]
fn a_change_applies_at_once_and_is_saved() {
    let mut rig = in_options(0);
    rig.press(&[Key::Down, Key::Enter]);
    rig.focus_on("Field of view");
    rig.press(&[Key::Right, Key::Right]);
    assert!(rig.machine.window.is_fullscreen());
    assert_eq!(
        *rig.machine.saved_settings.borrow(),
        "version = 1\n\n[graphics]\nfullscreen = true\nfov = 67.0\n"
    );
}

#[test]
fn the_first_start_on_a_graphics_card_stores_a_preset() {
    for is_software in [true, false] {
        let mut rig = Machine::new().start(&["graphics.frame_cap=30"]);
        rig.game.context().renderer_info.is_software = is_software;
        rig.play("Duel");
        rig.frames(80);
        assert_eq!(rig.machine.saved_settings.borrow().contains("quality = \"high\""), !is_software);
    }
}

#[test]
fn an_edit_by_hand_outlasts_later_saves() {
    const EDITED: &str = "[graphics]\nfullscreen = false # mine\n";
    let mut rig = in_options(0);
    rig.press(&[Key::Down, Key::Enter]);
    rig.machine.saved_settings.replace(EDITED.into());
    // A change that is refused goes back to the settings of before the edit.
    rig.send(Event::FileDropped("/nowhere".into()));
    rig.game.context().change_setting("graphics.fov", 70);
    rig.frames(1);
    assert_eq!(*rig.machine.saved_settings.borrow(), format!("{EDITED}fov = 70.0\n"));
}

#[test]
fn a_change_waits_for_a_broken_file_to_be_mended() {
    let mut rig = in_options(0);
    rig.machine.saved_settings.replace("[graphics".into());
    rig.press(&[Key::Down, Key::Enter]);
    assert_eq!(rig.machine.saved_settings.replace("[graphics]\n".into()), "[graphics");
    rig.machine.window.send(Event::CloseRequested);
    rig.frames(1);
    rig.game.shutdown();
    assert_eq!(*rig.machine.saved_settings.borrow(), "[graphics]\nfullscreen = true\n");
}

#[test]
fn a_renderer_that_cannot_start_gives_way_to_the_last_one() {
    let mut rig = in_options(0);
    rig.press(&[Key::Left, Key::Left]);
    assert_eq!(*rig.machine.renderers.borrow(), ["auto", "gl", "vulkan", "gl"]);
    assert_eq!(rig.config().graphics.renderer, "gl");
}

#[test]
fn the_pointer_that_appears_in_a_new_renderers_window_leaves_the_focus_alone() {
    let mut rig = in_options(0);
    rig.send(Event::PointerMoved([0.0, 0.0]));
    rig.press(&[Key::Left]);
    rig.send(Event::PointerMoved([640.0, 360.0]));
    rig.press(&[Key::Right]);
    assert_eq!(*rig.machine.renderers.borrow(), ["auto", "gl", "auto"]);
}

#[test]
fn the_mouse_alone_picks_a_tab_sets_a_slider_and_leaves() {
    let mut rig = in_options(0);
    rig.click([180.0, 148.0]);
    rig.click([1100.0, 200.0]);
    assert_eq!(rig.config().audio.master_volume, 0.5);
    rig.frames(1);
    rig.click([190.0, 668.0]);
    assert_eq!(rig.game.screen(), Some("menu"));
}

#[test]
fn a_new_binding_is_taken_from_the_action_that_had_it() {
    let mut rig = in_options(3);
    rig.press(&[Key::Enter, Key::R]);
    let bindings = rig.config().bindings;
    assert_eq!(bindings["forward"], ["key:w", "key:r"]);
    assert_eq!(bindings["reload"], ["pad:west"]);
    assert_eq!(rig.game.context().ui.notices.texts(), ["R was taken from “Reload”"]);

    rig.press(&[Key::Up, Key::Enter, Key::Down, Key::Up, Key::Enter]);
    assert_eq!(rig.config().bindings, bindings, "a reset takes two picks in a row");
    rig.press(&[Key::Enter]);
    assert_eq!(rig.config().bindings, oxops_config::Config::default().bindings);
}

#[test]
fn a_pad_is_told_how_to_cancel_a_capture_and_takes_a_shared_button_from_one_action() {
    let mut rig = in_options(3);
    rig.take_up(Hand::Pad);
    rig.choose(Hand::Pad, "Weapon 1");
    assert!(rig.find("Cancel").is_some() && rig.find("Back").is_none());
    assert!(rig.find(&Symbol::Menu.character().to_string()).is_some());
    rig.push(Button::Start);
    assert_eq!(rig.config().bindings, oxops_config::Config::default().bindings);

    rig.push(Button::South);
    rig.push(Button::DpadLeft);
    let bindings = rig.config().bindings;
    assert_eq!(bindings["weapon1"], ["key:1"]);
    assert_eq!(bindings["squad_follow"], ["key:3", "pad:dpad_left"]);
}

#[test]
fn a_pad_clears_only_its_own_buttons_and_can_still_pause() {
    let mut rig = in_options(3);
    rig.focus_on("Pause");
    rig.take_up(Hand::Pad);
    rig.push(Button::West);
    assert_eq!(rig.config().bindings["pause"], ["key:escape", "mouse:middle"]);

    let mut rig = Machine::new().start(&["bindings.pause=[]"]);
    rig.play("Duel");
    rig.take_up(Hand::Pad);
    rig.push(Button::Start);
    assert!(rig.find("Leave the mission").is_some());
}

#[test]
fn a_pad_is_told_how_to_get_the_hud_back() {
    let mut rig = Machine::new().start(&["game.hud=simple"]);
    rig.play("Duel");
    rig.take_up(Hand::Pad);
    rig.push(Button::Select);
    let told = format!("HUD: Off. {} changes it", Symbol::View.character());
    assert_eq!(rig.game.context().ui.notices.texts(), [told]);
}

#[test]
fn a_game_folder_that_does_not_exist_is_not_kept() {
    let mut rig = Machine::new().start(&[]);
    rig.send(Event::FileDropped("/nowhere".into()));
    assert_eq!(rig.config().files.data, std::path::Path::new("/game"));
    assert!(!rig.machine.saved_settings.borrow().contains("data"), "nor is the one from the command line");
}

#[test]
fn config_dat_is_imported_once_under_the_players_own_settings() {
    let mut classic = oxops_formats::config_dat::read(&[]);
    (classic.sensitivity, classic.invert_mouse, classic.fullscreen) = (12, true, true);
    classic.keys[4].0 = 0;
    let machine = Machine::new();
    machine.put("config.dat", &oxops_formats::config_dat::write(&classic));
    let mut rig = machine.start(&["graphics.fullscreen=false"]);
    let config = rig.config();
    assert_eq!((config.input.mouse_sensitivity, config.input.invert_mouse), (12, true));
    assert_eq!(config.bindings["forward"], ["key:up"]);
    assert!(
        !config.graphics.fullscreen
            && rig.machine.saved_settings.borrow().contains("import_settings = false")
    );
}
