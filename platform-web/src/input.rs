//! The tab as a window: the page's events, queued for the next frame.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use oxops_frontend::port::graphics::{Rect, Size};
use oxops_frontend::port::window::{Composition, Event, Key, Touch, TouchPhase, Window};
use wasm_bindgen::prelude::*;

use crate::video;

#[wasm_bindgen(raw_module = "../input.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = setCaptured)]
    fn set_captured(on: bool);
}

#[wasm_bindgen(raw_module = "../keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTyping)]
    fn set_typing(on: bool);
    #[wasm_bindgen(js_name = placeCaret)]
    fn place_caret(x: u32, y: u32, height: u32);
    fn pasted() -> String;
    fn copy(text: &str);
}

thread_local! {
    static EVENTS: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
    static LAYOUT: RefCell<BTreeMap<Key, char>> = const { RefCell::new(BTreeMap::new()) };
}

fn send(event: impl IntoIterator<Item = Event>) {
    EVENTS.with_borrow_mut(|events| events.extend(event));
}

/// The key of this name, if there is one, went down or up.
#[wasm_bindgen]
pub fn key(name: &str, down: bool, repeat: bool) {
    send(name.parse().map(|key| Event::Key { key, down, repeat }));
}

/// The key of this name types that by itself.
#[wasm_bindgen(js_name = keyTypes)]
pub fn key_types(name: &str, character: char) {
    LAYOUT.with_borrow_mut(|layout| layout.extend(name.parse().map(|key| (key, character))));
}

/// Text was typed or, unless it `is_final`, is being composed.
#[wasm_bindgen]
pub fn typed(text: String, is_final: bool) {
    let end = text.chars().count();
    send([if is_final {
        Event::Text(text)
    } else {
        Event::Composition(Composition { text, selection: end..end })
    }]);
}

/// The mouse's button of this name went down or up.
#[wasm_bindgen]
pub fn button(name: &str, down: bool) {
    send(name.parse().map(|button| Event::MouseButton { button, down }));
}

/// The mouse moved to a pixel or, if it `is_captured`, by so many counts.
#[wasm_bindgen]
pub fn mouse(x: f32, y: f32, is_captured: bool) {
    send([if is_captured { Event::MouseMoved([x, y]) } else { Event::PointerMoved([x, y]) }]);
}

/// The wheel turned so many notches away from the user.
#[wasm_bindgen]
pub fn wheel(notches: f32) {
    send([Event::Wheel(notches)]);
}

/// A finger acted. `kind` is the type of its pointer event.
#[wasm_bindgen]
pub fn touch(finger: u32, kind: &str, x: f32, y: f32) {
    let phase = match kind {
        "pointerdown" => TouchPhase::Started,
        "pointermove" => TouchPhase::Moved,
        "pointerup" => TouchPhase::Ended,
        _ => TouchPhase::Cancelled,
    };
    send([Event::Touch(Touch { finger: finger.into(), phase, position: [x, y] })]);
}

/// The page gained or lost the keyboard.
#[wasm_bindgen]
pub fn focus(has_it: bool) {
    send([Event::Focus(has_it)]);
}

/// The page was hidden, or is back.
#[wasm_bindgen]
pub fn suspend(is_hidden: bool) {
    send([if is_hidden { Event::Suspend } else { Event::Resume }]);
}

/// The user has brought something, which now has this path in the store.
#[wasm_bindgen]
pub fn dropped(path: &str) {
    send([Event::FileDropped(path.into())]);
}

pub(crate) struct Tab;

impl Window for Tab {
    fn poll_event(&mut self) -> Option<Event> {
        EVENTS.with_borrow_mut(VecDeque::pop_front)
    }

    fn size(&self) -> Size {
        video::SIZE.get().0
    }

    fn scale_factor(&self) -> f32 {
        video::SIZE.get().1
    }

    fn set_title(&mut self, title: &str) {
        set_title(title);
    }

    fn set_fullscreen(&mut self, on: bool) {
        video::set_fullscreen(on);
    }

    fn set_mouse_captured(&mut self, on: bool) {
        set_captured(on);
    }

    fn set_text_input(&mut self, on: bool) {
        set_typing(on);
    }

    fn set_text_input_area(&mut self, area: Rect) {
        place_caret(area.x, area.y, area.size.height);
    }

    fn key_character(&self, key: Key) -> Option<char> {
        LAYOUT.with_borrow(|layout| layout.get(&key).copied())
    }

    fn reserved_keys(&self) -> &'static [(Key, bool)] {
        use Key::*;
        &[(F5, false), (F11, false), (F12, false), (N, true), (Q, true), (T, true), (W, true)]
    }

    fn clipboard(&self) -> Option<String> {
        Some(pasted())
    }

    fn set_clipboard(&mut self, text: &str) {
        copy(text);
    }
}
