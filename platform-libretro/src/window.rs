//! The keyboard and the mouse.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use libretro_core::{KeyboardEvent, KeyboardModifier, MouseAxis, MouseButton as Retro, MouseWheel, Runtime};
use oxops_frontend::port::graphics::Size;
use oxops_frontend::port::window::{Event, Key, MouseButton, Window};

use crate::platform::Devices;
use crate::{exports, keys};

const PORT: u32 = 0;
const BUTTONS: [(Retro, MouseButton); 5] = [
    (Retro::Left, MouseButton::Left),
    (Retro::Right, MouseButton::Right),
    (Retro::Middle, MouseButton::Middle),
    (Retro::Button4, MouseButton::Back),
    (Retro::Button5, MouseButton::Forward),
];

#[derive(Default)]
pub(crate) struct Input(RefCell<State>);

#[derive(Default)]
struct State {
    events: VecDeque<Event>,
    keys: Vec<Key>,
    buttons: [bool; BUTTONS.len()],
    /// A front end tells only how the mouse moves, so the pointer is ours. There is none until it has moved.
    pointer: Option<[f32; 2]>,
    is_captured: bool,
    takes_text: bool,
}

impl Input {
    pub(crate) fn poll(&self, runtime: &Runtime, size: Size) {
        let state = &mut *self.0.borrow_mut();
        exports::take_keys().into_iter().for_each(|event| state.key(event));
        let counts = [MouseAxis::X, MouseAxis::Y].map(|axis| f32::from(runtime.mouse_axis(PORT, axis)));
        if counts != [0.0; 2] {
            state.move_mouse(counts, size);
        }
        for ((retro, button), was_down) in BUTTONS.into_iter().zip(&mut state.buttons) {
            let down = runtime.mouse_button_pressed(PORT, retro);
            if std::mem::replace(was_down, down) != down {
                state.events.push_back(Event::MouseButton { button, down });
            }
        }
        for (direction, notches) in [(MouseWheel::Up, 1.0), (MouseWheel::Down, -1.0)] {
            state.events.extend(runtime.mouse_wheel_moved(PORT, direction).then_some(Event::Wheel(notches)));
        }
    }
}

impl State {
    fn key(&mut self, KeyboardEvent { down, key, character, modifiers }: KeyboardEvent) {
        if let Some(key) = keys::translate(key) {
            let repeat = down && self.keys.contains(&key);
            self.keys.retain(|&held| held != key);
            self.keys.extend(down.then_some(key));
            self.events.push_back(Event::Key { key, down, repeat });
        }
        // Ctrl with Alt is AltGr, which types.
        let is_shortcut =
            modifiers.contains(KeyboardModifier::Ctrl) && !modifiers.contains(KeyboardModifier::Alt);
        let typed =
            character.as_char().filter(|it| down && self.takes_text && !is_shortcut && !it.is_control());
        self.events.extend(typed.map(|typed| Event::Text(typed.into())));
    }

    fn move_mouse(&mut self, counts: [f32; 2], size: Size) {
        if self.is_captured {
            return self.events.push_back(Event::MouseMoved(counts));
        }
        let sides = [size.width as f32, size.height as f32];
        let from = self.pointer.unwrap_or(sides.map(|side| side / 2.0));
        let to = [0, 1].map(|axis| (from[axis] + counts[axis]).clamp(0.0, sides[axis] - 1.0));
        self.events.extend([Event::PointerMoved(from), Event::PointerMoved(to)]);
        self.pointer = Some(to);
    }
}

pub(crate) struct RetroWindow(Rc<Devices>);

impl RetroWindow {
    pub(crate) fn new(devices: Rc<Devices>) -> Self {
        let mut window = Self(devices);
        window.set_mouse_captured(false);
        window.set_text_input(false);
        window
    }
}

impl Window for RetroWindow {
    fn poll_event(&mut self) -> Option<Event> {
        self.0.input.0.borrow_mut().events.pop_front()
    }

    fn size(&self) -> Size {
        self.0.video.size.get()
    }

    fn set_mouse_captured(&mut self, on: bool) {
        self.0.input.0.borrow_mut().is_captured = on;
    }

    fn set_text_input(&mut self, on: bool) {
        self.0.input.0.borrow_mut().takes_text = on;
    }

    fn shows_pointer(&self) -> bool {
        false
    }
}
