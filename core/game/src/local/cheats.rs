//! The cheat keys of X Operations. As there, they cannot be rebound.

use oxops_port::window::Key;
use oxops_sim::{Cheat, Command, PlayerId};

use crate::input::{Binding, Controls};

/// The key to hold, the key to press, and what that does.
const CHEATS: [(Key, Key, Cheat); 7] = [
    (Key::F6, Key::Enter, Cheat::MoreRounds),
    (Key::F7, Key::Left, Cheat::NextWeapon),
    (Key::F7, Key::Right, Cheat::PreviousWeapon),
    (Key::F8, Key::Left, Cheat::NextHuman),
    (Key::F8, Key::Right, Cheat::PreviousHuman),
    (Key::F9, Key::Up, Cheat::AddFollower),
    (Key::F9, Key::Down, Cheat::AddGuard),
];

/// The cheats that were pressed in this frame.
pub(super) fn pressed(controls: &Controls) -> impl Iterator<Item = Command> {
    let is_given =
        |held, pressed| controls.is_down(Binding::Key(held)) && controls.was_pressed(Binding::Key(pressed));
    let given = CHEATS.into_iter().filter(move |&(held, pressed, _)| is_given(held, pressed));
    given.map(|(.., cheat)| Command::Cheat(PlayerId::FIRST, cheat))
}

/// The cheat that acts on every tick for which it is held.
pub(super) fn held(controls: &Controls) -> Option<Command> {
    let is_held = [Key::F5, Key::Enter].into_iter().all(|key| controls.is_down(Binding::Key(key)));
    is_held.then_some(Command::Cheat(PlayerId::FIRST, Cheat::Rise))
}
