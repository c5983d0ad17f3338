//! Shortcuts, and where they lie on the author's keyboard.

use oxops_port::window::{Key, Layout};

/// The places of the keys that fly: forward, left, back, right, down and up.
pub(crate) const FLYING_KEYS: [Key; 6] = [Key::W, Key::A, Key::S, Key::D, Key::Q, Key::E];

/// A key, and the modifiers that are held with it. A shortcut names its letter, and a press its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) key: Key,
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
}

/// Shortcuts that a platform may keep for itself, and what then stands in for each.
const SPARES: [(Chord, Chord); 4] = [
    (Chord::plain(Key::F5), Chord::ctrl(Key::Enter)),
    (Chord::plain(Key::F5).shifted(), Chord::ctrl(Key::Enter).shifted()),
    (Chord::ctrl(Key::N), Chord::ctrl(Key::B)),
    (Chord::ctrl(Key::Q), Chord::ctrl(Key::K)),
];

impl Chord {
    pub(crate) const fn plain(key: Key) -> Self {
        Self { key, ctrl: false, shift: false }
    }

    pub(crate) const fn ctrl(key: Key) -> Self {
        Self { key, ctrl: true, shift: false }
    }

    pub(crate) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    /// The press that gives this shortcut. Where its letter lies on a key that flies, as R does in Colemak, it
    /// keeps the place that it has on a US keyboard.
    pub(crate) fn placed(self, layout: &Layout) -> Self {
        let spare =
            SPARES.iter().find(|(usual, _)| *usual == self && layout.is_reserved(self.key, self.ctrl));
        let chord = spare.map_or(self, |&(_, spare)| spare);
        let key = layout.place_of(chord.key);
        if !chord.ctrl && FLYING_KEYS.contains(&key) { chord } else { Self { key, ..chord } }
    }

    /// What to press for this shortcut.
    pub(crate) fn label(self, layout: &Layout) -> String {
        let press = self.placed(layout);
        let (ctrl, shift) = (if press.ctrl { "Ctrl+" } else { "" }, if press.shift { "Shift+" } else { "" });
        format!("{ctrl}{shift}{}", key_label(press.key, layout))
    }
}

fn key_label(place: Key, layout: &Layout) -> String {
    match (place, layout.label(place)) {
        (_, Some(character)) => character.into(),
        (Key::Escape, _) => "Esc".to_owned(),
        _ => format!("{place:?}").trim_start_matches("Digit").to_owned(),
    }
}

/// What is on the keys that fly.
pub(crate) fn flying_keys(layout: &Layout) -> String {
    FLYING_KEYS.map(|place| key_label(place, layout)).join(" ")
}
