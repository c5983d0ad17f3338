//! Other keyboards than the US one, and input methods.

use oxops_port::window::{Composition, Event, Key, Window};

use super::online::{hosting_a_guest, in_the_lobby};
use super::rig::{Machine, Rig};
use crate::input::Action;

#[test]
fn keys_are_named_by_their_letters_as_the_layout_changes() {
    let mut rig = Machine::new().start(&[]);
    let mut prompts = |layout: &[(Key, char)]| {
        rig.machine.window.set_layout(layout);
        rig.frames(1);
        [Action::Forward, Action::Left, Action::Weapon1]
            .map(|action| rig.game.context().ui.controls.prompt(action))
    };
    assert_eq!(prompts(&[(Key::W, 'z'), (Key::A, 'q'), (Key::Digit1, '&')]), ["Z", "Q", "1"]);
    assert_eq!(prompts(&[(Key::W, 'ц'), (Key::A, 'ф')]), ["W", "A", "1"]);
}

#[test]
fn pasting_goes_by_the_letter() {
    let mut rig = Machine::new().start(&[]);
    rig.machine.window.set_layout(&[(Key::V, 'k'), (Key::Period, 'v')]);
    rig.machine.window.set_clipboard("text");
    rig.send(Event::Key { key: Key::LeftCtrl, down: true, repeat: false });
    for (key, pasted) in [(Key::V, ""), (Key::Period, "text")] {
        let mut line = String::new();
        rig.press(&[key]);
        rig.game.context().ui.edit_text(&mut line);
        assert_eq!(line, pasted);
    }
}

/// Asserts that the field with the keyboard draws a composition, and tells the window where.
#[track_caller]
fn shows_a_composition(rig: &mut Rig) {
    let mut area_with = |text: &str| {
        let end = text.chars().count();
        rig.send(Event::Composition(Composition { text: text.into(), selection: end..end }));
        rig.frames(1);
        rig.machine.window.text_input_area().expect("the caret has a place")
    };
    let [short, long, endless, over] = ["ab", "abcdef", &"w".repeat(300), ""].map(&mut area_with);
    assert!(short.size.width < long.size.width && over != short, "{short:?} {long:?} {over:?}");
    assert!(endless.x + endless.size.width <= rig.machine.window.size().width, "{endless:?}");
}

#[test]
fn the_search_and_the_console_show_a_composition() {
    let mut rig = Machine::new().start(&[]);
    rig.press(&[Key::Enter]);
    shows_a_composition(&mut rig);
    rig.press(&[Key::Escape]);
    rig.play("");
    rig.press(&[Key::F11]);
    shows_a_composition(&mut rig);
}

#[test]
fn a_prompt_and_the_chat_show_a_composition() {
    let mut rig = in_the_lobby(&[]);
    rig.press(&[Key::Enter]);
    shows_a_composition(&mut rig);
    let (mut rig, _guest) = hosting_a_guest();
    rig.press(&[Key::T]);
    shows_a_composition(&mut rig);
}
