//! The window that exists only in memory.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Event, Key, Window};
use crate::graphics::{Rect, Size};

/// The stand-in for a window. Clones are the same window, so a test keeps one and gives the game another.
#[derive(Clone, Debug)]
pub struct MemoryWindow(Rc<RefCell<State>>);

#[derive(Debug, Default)]
struct State {
    size: Size,
    events: VecDeque<Event>,
    fullscreen: bool,
    mouse_captured: bool,
    clipboard: Option<String>,
    characters: Vec<(Key, char)>,
    text_input_area: Option<Rect>,
}

impl MemoryWindow {
    /// A window of that size, with no events waiting.
    pub fn new(size: Size) -> Self {
        Self(Rc::new(RefCell::new(State { size, ..State::default() })))
    }

    /// Queues an event.
    pub fn send(&self, event: Event) {
        self.0.borrow_mut().events.push_back(event);
    }

    /// Queues a press and a release of a key.
    pub fn tap(&self, key: Key) {
        for down in [true, false] {
            self.send(Event::Key { key, down, repeat: false });
        }
    }

    /// Changes the size, as a user would.
    pub fn resize(&self, size: Size) {
        self.0.borrow_mut().size = size;
    }

    /// Changes the keyboard's layout to one that differs from the US layout in these keys.
    pub fn set_layout(&self, characters: &[(Key, char)]) {
        self.0.borrow_mut().characters = characters.to_vec();
    }

    /// Where the game last said that text is being typed.
    pub fn text_input_area(&self) -> Option<Rect> {
        self.0.borrow().text_input_area
    }

    /// Whether the game has asked for the whole desktop.
    pub fn is_fullscreen(&self) -> bool {
        self.0.borrow().fullscreen
    }

    /// Whether the game holds the mouse.
    pub fn is_mouse_captured(&self) -> bool {
        self.0.borrow().mouse_captured
    }
}

impl Window for MemoryWindow {
    fn poll_event(&mut self) -> Option<Event> {
        self.0.borrow_mut().events.pop_front()
    }

    fn size(&self) -> Size {
        self.0.borrow().size
    }

    fn set_fullscreen(&mut self, on: bool) {
        self.0.borrow_mut().fullscreen = on;
    }

    fn set_mouse_captured(&mut self, on: bool) {
        self.0.borrow_mut().mouse_captured = on;
    }

    fn set_text_input_area(&mut self, area: Rect) {
        self.0.borrow_mut().text_input_area = Some(area);
    }

    fn key_character(&self, key: Key) -> Option<char> {
        self.0.borrow().characters.iter().find(|(place, _)| *place == key).map(|&(_, character)| character)
    }

    fn clipboard(&self) -> Option<String> {
        self.0.borrow().clipboard.clone()
    }

    fn set_clipboard(&mut self, text: &str) {
        self.0.borrow_mut().clipboard = Some(text.to_owned());
    }
}
