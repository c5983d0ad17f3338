//! From libretro's keys to the port's.

use libretro_core::KeyboardKey as Retro;
use oxops_frontend::port::window::Key;

/// Keys that both number in the same order: libretro's first and last, and our first.
const RUNS: [(Retro, Retro, Key); 4] = [
    (Retro::A, Retro::Z, Key::A),
    (Retro::Num1, Retro::Num9, Key::Digit1),
    (Retro::Kp1, Retro::Kp9, Key::Num1),
    (Retro::F1, Retro::F12, Key::F1),
];

pub(crate) fn translate(key: Retro) -> Option<Key> {
    macro_rules! table {
        ($($same:ident)*; $($retro:ident => $ours:ident,)*) => {
            match key {
                $(Retro::$same => Some(Key::$same),)*
                $(Retro::$retro => Some(Key::$ours),)*
                _ => in_a_run(key.as_raw()),
            }
        };
    }
    table! {
        Backspace Tab Pause Escape Space Comma Minus Period Slash Semicolon Equals LeftBracket Backslash RightBracket
        Delete Up Down Right Left Insert Home End PageUp PageDown NumLock CapsLock ScrollLock Menu
        LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt LeftSuper RightSuper;
        Return => Enter, Quote => Apostrophe, Backquote => Grave, Num0 => Digit0, Print => PrintScreen,
        Oem102 => ExtraBackslash, LeftMeta => LeftSuper, RightMeta => RightSuper,
        Kp0 => Num0, KpPeriod => NumPeriod, KpDivide => NumDivide, KpMultiply => NumMultiply,
        KpMinus => NumMinus, KpPlus => NumPlus, KpEnter => NumEnter,
    }
}

fn in_a_run(code: u32) -> Option<Key> {
    let (first, _, ours) =
        RUNS.into_iter().find(|(first, last, _)| (first.as_raw()..=last.as_raw()).contains(&code))?;
    Key::from_repr(ours as u16 + (code - first.as_raw()) as u16)
}
