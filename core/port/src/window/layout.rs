//! Which letter or sign is in which place on the user's keyboard.

use super::{Key, Window};

/// The keys that layouts move about, with what they type in the US one. The digits are not among them: their
/// row is known by its digits everywhere, even where those need Shift.
#[rustfmt::skip]
const US: [(Key, char); 38] = {
    use Key::*;
    [
        (A, 'a'), (B, 'b'), (C, 'c'), (D, 'd'), (E, 'e'), (F, 'f'), (G, 'g'), (H, 'h'), (I, 'i'),
        (J, 'j'), (K, 'k'), (L, 'l'), (M, 'm'), (N, 'n'), (O, 'o'), (P, 'p'), (Q, 'q'), (R, 'r'),
        (S, 's'), (T, 't'), (U, 'u'), (V, 'v'), (W, 'w'), (X, 'x'), (Y, 'y'), (Z, 'z'),
        (Minus, '-'), (Equals, '='), (LeftBracket, '['), (RightBracket, ']'), (Backslash, '\\'),
        (Semicolon, ';'), (Apostrophe, '\''), (Grave, '`'), (Comma, ','), (Period, '.'), (Slash, '/'),
        (ExtraBackslash, '<'),
    ]
};

/// A keyboard's layout. Movement goes by a [`Key`]'s place, but shortcuts and the names shown go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    characters: [(Key, char); US.len()],
    reserved: &'static [(Key, bool)],
}

impl Default for Layout {
    /// The US layout.
    fn default() -> Self {
        Self { characters: US, reserved: &[] }
    }
}

impl Layout {
    /// The layout in force. One without Latin letters, such as the Russian, counts as the US layout: its
    /// keyboards print those letters too, and other programs' shortcuts go by them.
    pub fn of(window: &dyn Window) -> Self {
        let typed = US.map(|(key, _)| window.key_character(key));
        let reserved = window.reserved_keys();
        if !typed.iter().flatten().any(char::is_ascii_alphabetic) {
            return Self { characters: US, reserved };
        }
        let characters = std::array::from_fn(|index| {
            let (key, usual) = US[index];
            (key, typed[index].map_or(usual, |character| character.to_ascii_lowercase()))
        });
        Self { characters, reserved }
    }

    /// Whether the platform [keeps](Window::reserved_keys) this press for itself.
    pub fn is_reserved(&self, key: Key, with_ctrl: bool) -> bool {
        self.reserved.contains(&(key, with_ctrl))
    }

    /// The letter, in lower case, or the sign in a place. `None` for a digit, and for a key that has a name.
    pub fn character(&self, place: Key) -> Option<char> {
        self.characters.iter().find(|(key, _)| *key == place).map(|&(_, character)| character)
    }

    /// The same as the key shows it, with a letter in upper case.
    pub fn label(&self, place: Key) -> Option<char> {
        let character = self.character(place)?;
        let mut upper = character.to_uppercase();
        // The upper case of ß is two letters.
        if upper.len() == 1 { upper.next() } else { Some(character) }
    }

    /// Where the letter or sign that `key` is named for lies: on a French keyboard, `A` is in the place `Q`.
    /// One that the layout lacks stays in its US place.
    pub fn place_of(&self, key: Key) -> Key {
        let wanted = Self::default().character(key);
        let places = self.characters.iter().filter(|(_, character)| Some(*character) == wanted);
        // A dead key has no character of its own, and so stands for its US one; a key that types it is better.
        places.map(|&(place, _)| place).min_by_key(|place| *place == key).unwrap_or(key)
    }

    /// The other way round: the key named for what lies in `place`, unless no key is named for that.
    pub fn key_at(&self, place: Key) -> Option<Key> {
        US.iter().map(|&(key, _)| key).chain([place]).find(|key| self.place_of(*key) == place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::Size;
    use crate::window::MemoryWindow;

    fn layout(characters: &[(Key, char)]) -> Layout {
        let window = MemoryWindow::new(Size::default());
        window.set_layout(characters);
        Layout::of(&window)
    }

    #[test]
    fn letters_are_found_where_the_layout_puts_them() {
        let french = layout(&[
            (Key::Q, 'a'),
            (Key::A, 'q'),
            (Key::Semicolon, 'm'),
            (Key::M, ','),
            (Key::Comma, ';'),
            (Key::Apostrophe, 'ù'),
            (Key::Digit1, '&'),
        ]);
        let keys = [Key::A, Key::M, Key::S, Key::Digit1, Key::Apostrophe, Key::Enter];
        let places = [Key::Q, Key::Semicolon, Key::S, Key::Digit1, Key::Apostrophe, Key::Enter];
        assert_eq!(keys.map(|key| french.place_of(key)), places);
        assert_eq!(places.map(|place| french.key_at(place)), keys.map(Some));
        let labels = places.map(|place| french.label(place));
        assert_eq!(labels, [Some('A'), Some('M'), Some('S'), None, Some('Ù'), None]);
        assert_eq!(layout(&[(Key::Y, 'z'), (Key::Minus, 'ß')]).label(Key::Minus), Some('ß'));
    }

    #[test]
    fn a_layout_without_latin_letters_and_a_port_that_knows_none_count_as_us() {
        assert_eq!(layout(&[(Key::Z, 'я'), (Key::V, 'м'), (Key::Slash, '.')]), Layout::default());
        assert_eq!(layout(&[]), Layout::default());
    }
}
