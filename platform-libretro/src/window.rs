//! The keyboard, the mouse and the touch screen.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use libretro_core::{
    KeyboardEvent, KeyboardModifier, MouseAxis, MouseButton as Retro, MouseWheel, PointerAxis, Runtime,
};
use oxops_frontend::port::graphics::Size;
use oxops_frontend::port::window::{Event, Key, MouseButton, Touch, TouchPhase, Window};

use crate::video::Video;
use crate::{keyboard, keys};

const PORT: u32 = 0;
const MAX_FINGERS: u32 = 5;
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
    /// A front end may report a mouse as a finger too, and a finger as a mouse. Only a mouse moves unpressed.
    has_mouse: bool,
    /// The fingers that are down, with the numbers that we have given them.
    fingers: Vec<(u64, [f32; 2])>,
    fingers_seen: u64,
    is_captured: bool,
    takes_text: bool,
}

impl Input {
    pub(crate) fn poll(&self, runtime: &Runtime, size: Size) {
        let state = &mut *self.0.borrow_mut();
        keyboard::take_events().into_iter().for_each(|event| state.key(event));
        let place = |index| {
            [(PointerAxis::X, size.width), (PointerAxis::Y, size.height)].map(|(axis, side)| {
                (f32::from(runtime.pointer_axis(PORT, index, axis)) / 65534.0 + 0.5) * side as f32
            })
        };
        let is_finger = |index: &u32| !state.has_mouse && runtime.pointer_pressed(PORT, *index);
        let places: Vec<_> = (0..MAX_FINGERS).take_while(is_finger).map(place).collect();
        if !places.is_empty() || !state.fingers.is_empty() {
            return state.touch(places);
        }
        let counts = [MouseAxis::X, MouseAxis::Y].map(|axis| f32::from(runtime.mouse_axis(PORT, axis)));
        if counts != [0.0; 2] {
            state.has_mouse = true;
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

    /// Follows the fingers to these places. A front end only lists them, so each is taken for the nearest of before.
    fn touch(&mut self, mut places: Vec<[f32; 2]>) {
        let mut old = std::mem::take(&mut self.fingers);
        let mut send =
            |finger, phase, position| self.events.push_back(Event::Touch(Touch { finger, phase, position }));
        loop {
            let pairs = (0..old.len()).flat_map(|from| (0..places.len()).map(move |to| (from, to)));
            let distance = |&(from, to): &(usize, usize)| {
                (old[from].1[0] - places[to][0]).hypot(old[from].1[1] - places[to][1]) as u32
            };
            let Some((from, to)) = pairs.min_by_key(distance) else { break };
            let ((finger, before), now) = (old.remove(from), places.remove(to));
            if now != before {
                send(finger, TouchPhase::Moved, now);
            }
            self.fingers.push((finger, now));
        }
        old.into_iter().for_each(|(finger, at)| send(finger, TouchPhase::Ended, at));
        for at in places {
            self.fingers_seen += 1;
            send(self.fingers_seen, TouchPhase::Started, at);
            self.fingers.push((self.fingers_seen, at));
        }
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

pub(crate) struct RetroWindow {
    input: Rc<Input>,
    video: Rc<Video>,
}

impl RetroWindow {
    pub(crate) fn new(input: Rc<Input>, video: Rc<Video>) -> Self {
        let mut window = Self { input, video };
        window.set_mouse_captured(false);
        window.set_text_input(false);
        window
    }
}

impl Window for RetroWindow {
    fn poll_event(&mut self) -> Option<Event> {
        self.input.0.borrow_mut().events.pop_front()
    }

    fn size(&self) -> Size {
        self.video.size.get()
    }

    fn set_mouse_captured(&mut self, on: bool) {
        self.input.0.borrow_mut().is_captured = on;
    }

    fn set_text_input(&mut self, on: bool) {
        self.input.0.borrow_mut().takes_text = on;
    }

    fn shows_pointer(&self) -> bool {
        false
    }
}
