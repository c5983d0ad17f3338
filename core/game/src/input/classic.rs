//! The key codes of X Operations' `config.dat`.

use oxops_config::{ConfigError, Settings};
use oxops_port::window::{Key, Layout, MouseButton};

use super::{Action, Binding};

/// The actions, in the order of the file's first bytes.
const ACTIONS: [Action; 18] = {
    use Action::*;
    [
        TurnUp, TurnDown, TurnLeft, TurnRight, Forward, Back, Left, Right, Walk, Jump, Reload, Drop, Zoom,
        Mode, Switch, Weapon1, Weapon2, Fire,
    ]
};

/// Codes 58 to 74: punctuation, as a US keyboard has it, and then the keypad's signs.
const SIGNS: [Key; 17] = {
    use Key::*;
    [
        Slash,
        Semicolon,
        Equals,
        Minus,
        Grave,
        LeftBracket,
        RightBracket,
        ExtraBackslash,
        Backslash,
        Comma,
        Period,
        Apostrophe,
        NumMultiply,
        NumDivide,
        NumPlus,
        NumMinus,
        NumPeriod,
    ]
};

/// Codes 58 to 69 on a Japanese keyboard, where they are `/ : ; - @ [ ] \ ¥ , . ^`.
const JAPANESE_SIGNS: [Key; 12] = {
    use Key::*;
    [
        Slash,
        Apostrophe,
        Semicolon,
        Minus,
        LeftBracket,
        RightBracket,
        Backslash,
        Ro,
        Yen,
        Comma,
        Period,
        Equals,
    ]
};

/// Takes over the keys of a `config.dat`, given as its first 18 bytes. Its codes stand for letters and signs,
/// which `layout` turns into places.
///
/// The pad and the wheel, which the original does not know, stay as they are. A code that is no key leaves
/// its action alone.
pub(crate) fn import_classic_keys(
    settings: &mut Settings,
    codes: [i8; 18],
    layout: &Layout,
) -> Result<(), ConfigError> {
    let imported = codes.map(|code| bindings_of(code, layout));
    let taken = imported.concat();
    for action in Action::all() {
        let new = ACTIONS.iter().position(|known| *known == action).map_or(&[][..], |index| &imported[index]);
        let old: Vec<_> = action.bindings(settings.config()).flatten().collect();
        let is_replaced = |old: &Binding| !new.is_empty() && has_code(*old, layout);
        let kept = old.iter().filter(|old| !taken.contains(old) && !is_replaced(old));
        let all: Vec<_> = new.iter().chain(kept).copied().collect();
        if all != old {
            action.bind(settings, &all)?;
        }
    }
    Ok(())
}

fn has_code(binding: Binding, layout: &Layout) -> bool {
    (0..=i8::MAX).any(|code| bindings_of(code, layout).contains(&binding))
}

fn bindings_of(code: i8, layout: &Layout) -> Vec<Binding> {
    let is_japanese =
        [Key::LeftBracket, Key::Apostrophe].map(|key| layout.character(key)) == [Some('@'), Some(':')];
    let keys = |keys: &[Key]| keys.iter().map(|&key| Binding::Key(layout.place_of(key))).collect();
    let after = |first: Key, steps: i8| keys(Key::from_repr(first as u16 + steps as u16).as_slice());
    match code {
        0..=3 => keys(&[[Key::Up, Key::Down, Key::Left, Key::Right][code as usize]]),
        4 => keys(&[Key::Num0]),
        5..=13 => after(Key::Num1, code - 5),
        14 => keys(&[Key::Backspace]),
        15 => keys(&[Key::Enter, Key::NumEnter]),
        16 => keys(&[Key::Tab]),
        17 => keys(&[Key::Space]),
        18 => vec![Binding::Mouse(MouseButton::Left)],
        19 => vec![Binding::Mouse(MouseButton::Right)],
        20 => keys(&[Key::LeftShift, Key::RightShift]),
        21 => keys(&[Key::LeftCtrl, Key::RightCtrl]),
        22 => keys(&[Key::Digit0]),
        23..=31 => after(Key::Digit1, code - 23),
        32..=57 => after(Key::A, code - 32),
        58..=69 if is_japanese => vec![Binding::Key(JAPANESE_SIGNS[code as usize - 58])],
        58..=74 => keys(&[SIGNS[code as usize - 58]]),
        _ => Vec::new(),
    }
}
