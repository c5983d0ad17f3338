//! Keys, typed text and an input method's composition.

use std::collections::VecDeque;

use oxops_port::window::{Composition, Event, Key};
use sdl2::keyboard::{Keycode, Scancode};

use crate::strings;

/// The bit that marks a key code which is no character, but a scancode.
const SCANCODE_BIT: i32 = 1 << 30;
/// The most bytes of text in one event.
const MAX_PIECE: usize = 31;

/// The keys that desktops offer to swap or replace, as `caps:swapescape` and `ctrl:nocaps` do.
const SWAPPABLE: [Key; 11] = {
    use Key::*;
    [
        Escape, CapsLock, Menu, LeftCtrl, LeftShift, LeftAlt, LeftSuper, RightCtrl, RightShift, RightAlt,
        RightSuper,
    ]
};

/// The keys that work on a composition while there is one. Some systems report them all the same.
const COMPOSING_KEYS: [Key; 14] = {
    use Key::*;
    [Enter, NumEnter, Escape, Backspace, Delete, Tab, Left, Right, Up, Down, Home, End, PageUp, PageDown]
};

/// Turns what SDL says of the keyboard into events.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// What each key went down as, which is how it comes up even if the layout has changed since.
    held: Vec<(Scancode, Key)>,
    /// The pieces of text that have come in a row. They may be cut in the middle of a character.
    typed: Vec<u8>,
    is_composing: bool,
    /// The last composition that was not empty, until text is typed.
    composed: String,
}

impl Keyboard {
    pub(crate) fn press(&mut self, place: Scancode, code: Option<Keycode>, repeat: bool) -> Option<Event> {
        let held = self.held.iter().find(|(held, _)| *held == place).map(|&(_, key)| key);
        let key = held.or_else(|| key(place, code))?;
        if self.is_composing && COMPOSING_KEYS.contains(&key) {
            return None;
        }
        if held.is_none() {
            self.held.push((place, key));
        }
        Some(Event::Key { key, down: true, repeat })
    }

    pub(crate) fn release(&mut self, place: Scancode) -> Option<Event> {
        let (_, key) = self.held.swap_remove(self.held.iter().position(|(held, _)| *held == place)?);
        Some(Event::Key { key, down: false, repeat: false })
    }

    /// Takes a piece of text. [`Self::finish_text`] must follow the last of a row.
    pub(crate) fn add_text(&mut self, piece: &[u8]) {
        self.typed.extend(piece);
    }

    pub(crate) fn finish_text(&mut self, events: &mut VecDeque<Event>) {
        if self.typed.is_empty() {
            return;
        }
        let (typed, composed) = (std::mem::take(&mut self.typed), std::mem::take(&mut self.composed));
        // sdl2-compat sends only the first piece of a long commit. The composition had all of it.
        let is_cut = typed.len() == MAX_PIECE && composed.as_bytes().starts_with(&typed);
        events.extend(self.end_composition());
        let text = if is_cut { composed } else { strings::text(&typed) };
        events.extend((!text.is_empty()).then_some(Event::Text(text)));
    }

    /// SDL counts in characters, and gives -1 for what it does not know.
    pub(crate) fn compose(&mut self, bytes: &[u8], start: i32, length: i32) -> Option<Event> {
        let text = strings::text(bytes);
        if text.is_empty() {
            return self.end_composition();
        }
        let count = text.chars().count();
        let start = usize::try_from(start).map_or(count, |start| start.min(count));
        let end = (start + usize::try_from(length).unwrap_or(0)).min(count);
        self.is_composing = true;
        self.composed.clone_from(&text);
        Some(Event::Composition(Composition { text, selection: start..end }))
    }

    pub(crate) fn end_composition(&mut self) -> Option<Event> {
        std::mem::take(&mut self.is_composing).then(|| Event::Composition(Composition::default()))
    }
}

/// A key goes by its place, unless the user has made one of [`SWAPPABLE`] into another key.
fn key(place: Scancode, code: Option<Keycode>) -> Option<Key> {
    let placed = match place {
        // One key, which ISO keyboards number differently.
        Scancode::NonUsHash => Key::Backslash,
        _ => Key::from_repr(place as u16)?,
    };
    Some(code.filter(|_| SWAPPABLE.contains(&placed)).and_then(named_key).unwrap_or(placed))
}

/// The key of a code that is no letter or sign.
fn named_key(code: Keycode) -> Option<Key> {
    match code {
        Keycode::ESCAPE => Some(Key::Escape),
        Keycode::BACKSPACE => Some(Key::Backspace),
        Keycode::RETURN => Some(Key::Enter),
        Keycode::TAB => Some(Key::Tab),
        Keycode::DELETE => Some(Key::Delete),
        _ => Key::from_repr(u16::try_from(code.into_i32() ^ SCANCODE_BIT).ok()?),
    }
}

/// What a key types in the layout in force.
pub(crate) fn character(key: Key) -> Option<char> {
    let code = Keycode::from_scancode(Scancode::from_i32(key as i32)?)?;
    char::from_u32(code.into_i32().cast_unsigned()).filter(|character| !character.is_control())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SENTENCE: &str = "今日はとても良い天気なので散歩に行きます";

    fn typed(keyboard: &mut Keyboard, pieces: &[&[u8]]) -> Option<Event> {
        let mut events = VecDeque::new();
        pieces.iter().for_each(|piece| keyboard.add_text(piece));
        keyboard.finish_text(&mut events);
        events.pop_back()
    }

    #[test]
    fn keys_are_known_by_their_place() {
        let keys = [Scancode::W, Scancode::Kp4, Scancode::LShift, Scancode::NonUsHash, Scancode::Mute]
            .map(|place| key(place, Some(Keycode::Z)));
        assert_eq!(keys, [Some(Key::W), Some(Key::Num4), Some(Key::LeftShift), Some(Key::Backslash), None]);
    }

    #[test]
    fn a_key_comes_up_as_what_it_went_down_as() {
        let mut keyboard = Keyboard::default();
        let escape = |down, repeat| Some(Event::Key { key: Key::Escape, down, repeat });
        assert_eq!(keyboard.press(Scancode::CapsLock, Some(Keycode::ESCAPE), false), escape(true, false));
        assert_eq!(keyboard.press(Scancode::CapsLock, Some(Keycode::CAPSLOCK), true), escape(true, true));
        assert_eq!(keyboard.release(Scancode::CapsLock), escape(false, false));
    }

    #[test]
    fn text_that_is_cut_in_the_middle_of_a_character_is_kept() {
        let (keyboard, (first, rest)) = (&mut Keyboard::default(), SENTENCE.as_bytes().split_at(MAX_PIECE));
        let text = |text: &str| Some(Event::Text(text.into()));
        assert_eq!(typed(keyboard, &[first, rest]), text(SENTENCE));
        assert_eq!(typed(keyboard, &[first]), text(&SENTENCE[..30]));
        assert_eq!(typed(keyboard, &[b"caf\xE9 noir"]), text("caf noir"));
        for pieces in [&[first][..], &[first, rest]] {
            keyboard.compose(SENTENCE.as_bytes(), -1, -1);
            keyboard.compose(b"", 0, 0);
            assert_eq!(typed(keyboard, pieces), text(SENTENCE));
        }
        keyboard.compose(SENTENCE.as_bytes(), -1, -1);
        assert_eq!(typed(keyboard, &[&first[..9]]), text("今日は"));
    }

    #[test]
    fn enter_belongs_to_the_input_method_while_it_composes() {
        let mut keyboard = Keyboard::default();
        let composition = Composition { text: "かな".into(), selection: 1..2 };
        assert_eq!(keyboard.compose("かな".as_bytes(), 1, 9), Some(Event::Composition(composition)));
        assert_eq!(keyboard.press(Scancode::Return, Some(Keycode::RETURN), false), None);
        typed(&mut keyboard, &["仮名".as_bytes()]);
        assert_eq!(keyboard.release(Scancode::Return), None);
        assert!(keyboard.press(Scancode::Return, Some(Keycode::RETURN), false).is_some());
    }
}
