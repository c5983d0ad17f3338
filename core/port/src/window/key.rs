//! The names of keys and mouse buttons.

use strum::{Display, EnumIter, EnumString, FromRepr, IntoStaticStr};

/// A key, by its place on the keyboard: named for what a US layout prints there, and numbered by its USB
/// usage id, which is also SDL's scancode. As text it is in snake case: `w`, `1`, `left_shift`, `num4`.
///
/// [`Layout`](super::Layout) says which letter is in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumIter, EnumString, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[repr(u16)]
#[expect(missing_docs, reason = "each is the key of its name")]
pub enum Key {
    A = 4,
    B = 5,
    C = 6,
    D = 7,
    E = 8,
    F = 9,
    G = 10,
    H = 11,
    I = 12,
    J = 13,
    K = 14,
    L = 15,
    M = 16,
    N = 17,
    O = 18,
    P = 19,
    Q = 20,
    R = 21,
    S = 22,
    T = 23,
    U = 24,
    V = 25,
    W = 26,
    X = 27,
    Y = 28,
    Z = 29,
    #[strum(serialize = "1")]
    Digit1 = 30,
    #[strum(serialize = "2")]
    Digit2 = 31,
    #[strum(serialize = "3")]
    Digit3 = 32,
    #[strum(serialize = "4")]
    Digit4 = 33,
    #[strum(serialize = "5")]
    Digit5 = 34,
    #[strum(serialize = "6")]
    Digit6 = 35,
    #[strum(serialize = "7")]
    Digit7 = 36,
    #[strum(serialize = "8")]
    Digit8 = 37,
    #[strum(serialize = "9")]
    Digit9 = 38,
    #[strum(serialize = "0")]
    Digit0 = 39,
    Enter = 40,
    Escape = 41,
    Backspace = 42,
    Tab = 43,
    Space = 44,
    Minus = 45,
    Equals = 46,
    LeftBracket = 47,
    RightBracket = 48,
    Backslash = 49,
    Semicolon = 51,
    Apostrophe = 52,
    Grave = 53,
    Comma = 54,
    Period = 55,
    Slash = 56,
    CapsLock = 57,
    F1 = 58,
    F2 = 59,
    F3 = 60,
    F4 = 61,
    F5 = 62,
    F6 = 63,
    F7 = 64,
    F8 = 65,
    F9 = 66,
    F10 = 67,
    F11 = 68,
    F12 = 69,
    PrintScreen = 70,
    ScrollLock = 71,
    Pause = 72,
    Insert = 73,
    Home = 74,
    PageUp = 75,
    Delete = 76,
    End = 77,
    PageDown = 78,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82,
    NumLock = 83,
    NumDivide = 84,
    NumMultiply = 85,
    NumMinus = 86,
    NumPlus = 87,
    NumEnter = 88,
    Num1 = 89,
    Num2 = 90,
    Num3 = 91,
    Num4 = 92,
    Num5 = 93,
    Num6 = 94,
    Num7 = 95,
    Num8 = 96,
    Num9 = 97,
    Num0 = 98,
    NumPeriod = 99,
    ExtraBackslash = 100,
    Menu = 101,
    Ro = 135,
    Kana = 136,
    Yen = 137,
    Henkan = 138,
    Muhenkan = 139,
    Hangul = 144,
    Hanja = 145,
    LeftCtrl = 224,
    LeftShift = 225,
    LeftAlt = 226,
    LeftSuper = 227,
    RightCtrl = 228,
    RightShift = 229,
    RightAlt = 230,
    RightSuper = 231,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumIter, EnumString, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[repr(u8)]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The secondary button.
    Right,
    /// The wheel, pressed.
    Middle,
    /// The rear thumb button.
    Back,
    /// The front thumb button.
    Forward,
}
