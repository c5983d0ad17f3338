//! A pad as a mouse, for a screen that is made for one, such as the editor.

use std::time::Duration;

use glam::{Vec2, vec2};
use oxops_port::gamepad::Button;
use oxops_port::window::{Event, Key, MouseButton};

use super::{Binding, Controls};

/// The window's heights a second with the stick at its rim, and the wheel's notches likewise.
const SPEED: f32 = 1.1;
const NOTCHES: f32 = 9.0;

/// What each of the pad's buttons stands for.
const STANDS_FOR: [(Button, Binding); 9] = [
    (Button::South, Binding::Mouse(MouseButton::Left)),
    (Button::West, Binding::Mouse(MouseButton::Middle)),
    (Button::North, Binding::Mouse(MouseButton::Right)),
    (Button::East, Binding::Key(Key::Escape)),
    (Button::LeftShoulder, Binding::Key(Key::LeftShift)),
    (Button::DpadUp, Binding::Key(Key::Up)),
    (Button::DpadDown, Binding::Key(Key::Down)),
    (Button::DpadLeft, Binding::Key(Key::Left)),
    (Button::DpadRight, Binding::Key(Key::Right)),
];

/// Where the pad has moved the pointer, and what it holds down.
#[derive(Debug, Default)]
pub(crate) struct PadPointer {
    at: Option<Vec2>,
    held: [bool; STANDS_FOR.len()],
    /// Whether the pad worked the pointer in this frame.
    pub(crate) is_in_use: bool,
}

fn press(binding: Binding, down: bool) -> Option<Event> {
    match binding {
        Binding::Mouse(button) => Some(Event::MouseButton { button, down }),
        Binding::Key(key) => Some(Event::Key { key, down, repeat: false }),
        _ => None,
    }
}

impl PadPointer {
    /// Adds what a mouse would do for this frame's input. When it is no longer `wanted`, it only lets go.
    pub(crate) fn update(
        &mut self,
        controls: &Controls,
        wanted: bool,
        window: Vec2,
        elapsed: Duration,
        events: &mut Vec<Event>,
    ) {
        let was_in_use = std::mem::replace(&mut self.is_in_use, wanted);
        if wanted {
            let (seconds, stick) = (elapsed.as_secs_f32().min(0.1), controls.move_stick());
            let step = stick * stick.length() * vec2(1.0, -1.0) * SPEED * window.y * seconds;
            let at = (self.at.unwrap_or(window / 2.0) + step).min(window - 1.0).max(Vec2::ZERO);
            if self.at.replace(at) != Some(at) || !was_in_use {
                events.push(Event::PointerMoved(at.into()));
            }
            let notches = controls.look_stick().y * NOTCHES * seconds;
            events.extend((notches != 0.0).then_some(Event::Wheel(notches)));
        }
        for ((button, meaning), held) in STANDS_FOR.into_iter().zip(&mut self.held) {
            if wanted && controls.was_pressed(Binding::Pad(button)) && !std::mem::replace(held, true) {
                events.extend(press(meaning, true));
            }
            if !(wanted && controls.is_down(Binding::Pad(button))) && std::mem::take(held) {
                events.extend(press(meaning, false));
            }
        }
    }
}
