//! From what a terminal says of keys to presses and releases.
//!
//! Most terminals tell only of presses, repeated while a key is held. So a key counts as held for a moment
//! after each, until the terminal shows that it also tells of releases.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use oxops_port::window::{Event, Key, MouseButton};

/// A little longer than the time between a keyboard's repeats.
const HOLD: Duration = Duration::from_millis(130);

/// There is no mouse to aim with, so while the game wants one these keys are its buttons.
const MOUSE_KEYS: [(Key, MouseButton); 2] = [(Key::F, MouseButton::Left), (Key::C, MouseButton::Right)];

/// Those two are also for using things and for crouching. Meanwhile they are pressed by typing these letters.
const MOVED_KEYS: [(Key, char); 2] = [(Key::F, 'u'), (Key::C, 'v')];

/// The kitty protocol tells of every release but those of these keys, so they are believed apart.
const SPARED_KEYS: [Key; 3] = [Key::Enter, Key::Tab, Key::Backspace];

#[derive(Default)]
pub(crate) struct Keyboard {
    pub(crate) is_aiming: bool,
    pub(crate) is_typing: bool,
    /// Whether a release has been heard of: of any other key, and of one of [`SPARED_KEYS`].
    reports_releases: [bool; 2],
    /// Each key that is down, when it was last heard of, and the event that releases it.
    held: Vec<(Key, Instant, Event)>,
    events: VecDeque<Event>,
}

impl Keyboard {
    pub(crate) fn report(&mut self, report: KeyEvent, now: Instant) {
        let is_release = report.kind == KeyEventKind::Release;
        match report.code {
            _ if is_release => {}
            KeyCode::Char('c') if report.modifiers == KeyModifiers::CONTROL => {
                return self.events.push_back(Event::CloseRequested);
            }
            KeyCode::Char(character) if self.is_typing => {
                self.events.push_back(Event::Text(character.into()))
            }
            _ => {}
        }
        let Some(key) = key_of(report.code) else { return };
        self.reports_releases[class_of(key)] |= is_release;
        match self.held.iter().position(|(held, ..)| *held == key) {
            Some(place) if is_release => self.events.push_back(self.held.remove(place).2),
            None if is_release => {}
            Some(place) => {
                self.held[place].1 = now;
                if let Event::Key { key, .. } = self.held[place].2 {
                    self.events.push_back(Event::Key { key, down: true, repeat: true });
                }
            }
            None => {
                self.events.push_back(self.event(key, true));
                self.held.push((key, now, self.event(key, false)));
            }
        }
    }

    fn event(&self, key: Key, down: bool) -> Event {
        match MOUSE_KEYS.into_iter().find(|&(stand_in, _)| self.is_aiming && stand_in == key) {
            Some((_, button)) => Event::MouseButton { button, down },
            None => {
                let is_typed = |letter| self.is_aiming && key_of(KeyCode::Char(letter)) == Some(key);
                let moved = MOVED_KEYS.into_iter().find(|&(_, letter)| is_typed(letter));
                Event::Key { key: moved.map_or(key, |(moved, _)| moved), down, repeat: false }
            }
        }
    }

    /// The letter that presses a key just now, if that is not its own.
    pub(crate) fn letter_of(&self, key: Key) -> Option<char> {
        MOVED_KEYS.into_iter().find(|&(moved, _)| self.is_aiming && moved == key).map(|(_, letter)| letter)
    }

    pub(crate) fn next_event(&mut self, now: Instant) -> Option<Event> {
        self.events.pop_front().or_else(|| {
            let lapsed = self
                .held
                .iter()
                .position(|&(key, heard, _)| !self.reports_releases[class_of(key)] && now - heard > HOLD);
            Some(self.held.remove(lapsed?).2)
        })
    }
}

fn class_of(key: Key) -> usize {
    SPARED_KEYS.contains(&key).into()
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(character) => return character.to_string().parse().ok(),
        KeyCode::F(number) => return format!("f{number}").parse().ok(),
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Down => Key::Down,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Home => Key::Home,
        KeyCode::Insert => Key::Insert,
        KeyCode::Left => Key::Left,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::Right => Key::Right,
        KeyCode::Tab => Key::Tab,
        KeyCode::Up => Key::Up,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn w(down: bool, repeat: bool) -> Option<Event> {
        Some(Event::Key { key: Key::W, down, repeat })
    }

    #[test]
    fn a_key_is_held_for_as_long_as_it_repeats() {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        keyboard.report(KeyCode::Char('W').into(), start);
        assert_eq!(keyboard.next_event(start), w(true, false));
        keyboard.report(KeyCode::Char('w').into(), start + HOLD);
        assert_eq!(keyboard.next_event(start + HOLD), w(true, true));
        assert_eq!(keyboard.next_event(start + HOLD * 2), None);
        assert_eq!(keyboard.next_event(start + HOLD * 3), w(false, false));
    }

    #[test]
    fn a_terminal_that_tells_of_releases_is_believed() {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let release = KeyEvent::new_with_kind(KeyCode::Char('w'), KeyModifiers::NONE, KeyEventKind::Release);
        keyboard.report(release, start);
        keyboard.report(KeyCode::Char('w').into(), start);
        assert_eq!(
            [keyboard.next_event(start), keyboard.next_event(start + HOLD * 9)],
            [w(true, false), None]
        );
        keyboard.report(release, start);
        assert_eq!(keyboard.next_event(start), w(false, false));
    }

    #[test]
    fn enter_comes_up_on_a_terminal_that_tells_only_of_other_releases() {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let release = KeyEvent::new_with_kind(KeyCode::Char('w'), KeyModifiers::NONE, KeyEventKind::Release);
        keyboard.report(release, start);
        keyboard.report(KeyCode::Enter.into(), start);
        let enter = |down| Some(Event::Key { key: Key::Enter, down, repeat: false });
        assert_eq!([start, start + HOLD * 2].map(|now| keyboard.next_event(now)), [true, false].map(enter));
    }

    #[test]
    fn the_keys_that_the_mouse_buttons_displace_are_pressed_by_the_letters_that_the_game_shows() {
        for (is_aiming, letter, key) in [(true, 'u', Key::F), (true, 'v', Key::C), (false, 'u', Key::U)] {
            let (mut keyboard, start) = (Keyboard { is_aiming, ..Keyboard::default() }, Instant::now());
            assert_eq!(keyboard.letter_of(key), is_aiming.then_some(letter));
            (0..2).for_each(|_| keyboard.report(KeyCode::Char(letter).into(), start));
            let events: Vec<_> = std::iter::from_fn(|| keyboard.next_event(start + HOLD * 2)).collect();
            let expected = [(true, false), (true, true), (false, false)];
            assert_eq!(events, expected.map(|(down, repeat)| Event::Key { key, down, repeat }));
        }
    }

    #[test]
    fn a_key_that_is_a_mouse_button_does_not_repeat_as_a_key() {
        let (mut keyboard, start) = (Keyboard { is_aiming: true, ..Keyboard::default() }, Instant::now());
        (0..3).for_each(|_| keyboard.report(KeyCode::Char('f').into(), start));
        let events: Vec<_> = std::iter::from_fn(|| keyboard.next_event(start + HOLD * 2)).collect();
        assert_eq!(events, [true, false].map(|down| Event::MouseButton { button: MouseButton::Left, down }));
    }
}
