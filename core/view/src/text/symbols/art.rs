//! The symbols' outlines, as SVG paths about their middles.

use super::Symbol;
use crate::Colour;

/// The height of a symbol, in the units of its paths.
pub(super) const GRID: f32 = 24.0;
const WIDE: f32 = 34.0;

const LIGHT: Colour = Colour::hex(0xDDE1E6);
const DARK: Colour = Colour::hex(0x12161C);
const DIM: Colour = Colour::hex(0x69727D);
const GREEN: Colour = Colour::hex(0x6CCB5F);
const RED: Colour = Colour::hex(0xFF7268);
const BLUE: Colour = Colour::hex(0x6DB2FF);
const YELLOW: Colour = Colour::hex(0xFFD24A);
const PINK: Colour = Colour::hex(0xF79BD7);

const DISC: &str =
    "M11 0C11 6.1 6.1 11 0 11C-6.1 11 -11 6.1 -11 0C-11 -6.1 -6.1 -11 0 -11C6.1 -11 11 -6.1 11 0Z";
const SHOULDER: &str = "M-7 -9H7C19 -9 19 9 7 9H-7C-19 9 -19 -9 -7 -9Z";
const TRIGGER: &str = "M-15 -10H15V1Q15 11 5 11H-5Q-15 11 -15 1Z";
const DPAD: &str = "M-4 -11H4V-4H11V4H4V11H-4V4H-11V-4H-4Z";

/// One path, filled or drawn with a pen.
pub(super) struct Layer {
    pub(super) path: &'static str,
    pub(super) colour: Colour,
    /// The pen's width, or 0 to fill.
    pub(super) pen: f32,
    pub(super) scale: f32,
    /// How far to the right it lies.
    pub(super) x: f32,
}

pub(super) struct Art {
    pub(super) width: f32,
    pub(super) has_colour: bool,
    /// From the back to the front.
    pub(super) layers: Vec<Layer>,
}

fn fill(path: &'static str, colour: Colour) -> Layer {
    stroke(path, 0.0, colour)
}

fn stroke(path: &'static str, pen: f32, colour: Colour) -> Layer {
    Layer { path, colour, pen, scale: 1.0, x: 0.0 }
}

fn circle(radius: f32, pen: f32, colour: Colour) -> Layer {
    Layer { scale: radius / 11.0, ..stroke(DISC, pen, colour) }
}

fn letter(letter: char) -> &'static str {
    match letter {
        'A' => "M-4.3 4.6L0 -5.6L4.3 4.6M-2.8 1.8H2.8",
        'B' => "M-3.2 0H0.8C5.2 0 5.2 5 0.8 5H-3.2V-5H0.4C4.4 -5 4.4 0 0.4 0",
        'X' => "M-3.8 -5L3.8 5M3.8 -5L-3.8 5",
        'Y' => "M-4 -4.6L0 0.6L4 -4.6M0 0.6V5.4",
        'L' => "M-2.6 -5V5H3.2",
        'R' => "M-3 5V-5H0.4C4.8 -5 4.8 0.6 0.4 0.6H-3M0.4 0.6L3.6 5",
        'T' => "M-3.8 -5H3.8M0 -5V5",
        'Z' => "M-3.4 -5H3.4L-3.4 5H3.4",
        '1' => "M-2 -3L1 -5V5",
        _ => "M-3.2 -3C-2 -6.6 5.4 -5.6 2.4 -0.8L-3.2 5H3.4",
    }
}

/// A plate with one or two letters on it.
fn lettered(plate: &'static str, colour: Colour, letters: &str) -> Art {
    let first = -5.2 * (letters.len() - 1) as f32;
    let letters =
        letters.chars().zip([first, -first]).map(|(it, x)| Layer { x, ..stroke(letter(it), 2.4, DARK) });
    let width = if plate == DISC { GRID } else { WIDE };
    Art { width, ..button([fill(plate, colour)].into_iter().chain(letters)) }
}

fn button(layers: impl IntoIterator<Item = Layer>) -> Art {
    Art { width: GRID, has_colour: true, layers: layers.into_iter().collect() }
}

fn dark(mark: Layer) -> Art {
    button([fill(DISC, DARK), circle(10.6, 1.3, DIM), mark])
}

fn light(mark: &'static str) -> Art {
    button([fill(DISC, LIGHT), stroke(mark, 2.0, DARK)])
}

fn stick(side: char) -> Art {
    let letter = Layer { scale: 0.78, ..stroke(letter(side), 2.2, DARK) };
    button([circle(10.8, 1.4, LIGHT), circle(8.4, 0.0, LIGHT), letter])
}

fn dpad(arm: &'static str) -> Art {
    button([fill(DPAD, DIM), fill(arm, Colour::WHITE)])
}

fn touch(mark: &'static str) -> Art {
    touch_with([stroke(mark, 1.5, LIGHT)])
}

fn touch_with(marks: impl IntoIterator<Item = Layer>) -> Art {
    Art { has_colour: false, ..button([circle(11.3, 0.9, LIGHT)].into_iter().chain(marks)) }
}

impl Symbol {
    pub(super) fn art(self) -> Art {
        match self {
            Self::GreenA => lettered(DISC, GREEN, "A"),
            Self::RedB => lettered(DISC, RED, "B"),
            Self::BlueX => lettered(DISC, BLUE, "X"),
            Self::YellowY => lettered(DISC, YELLOW, "Y"),
            Self::A => lettered(DISC, LIGHT, "A"),
            Self::B => lettered(DISC, LIGHT, "B"),
            Self::X => lettered(DISC, LIGHT, "X"),
            Self::Y => lettered(DISC, LIGHT, "Y"),
            Self::Cross => dark(stroke("M-4.6 -4.6L4.6 4.6M4.6 -4.6L-4.6 4.6", 2.2, BLUE)),
            Self::Circle => dark(circle(5.6, 2.2, RED)),
            Self::Square => dark(stroke("M-4.6 -4.6H4.6V4.6H-4.6Z", 2.2, PINK)),
            Self::Triangle => dark(stroke("M0 -6L5.6 3.8H-5.6Z", 2.2, GREEN)),
            Self::Lb => lettered(SHOULDER, LIGHT, "LB"),
            Self::Rb => lettered(SHOULDER, LIGHT, "RB"),
            Self::Lt => lettered(TRIGGER, LIGHT, "LT"),
            Self::Rt => lettered(TRIGGER, LIGHT, "RT"),
            Self::L1 => lettered(SHOULDER, LIGHT, "L1"),
            Self::R1 => lettered(SHOULDER, LIGHT, "R1"),
            Self::L2 => lettered(TRIGGER, LIGHT, "L2"),
            Self::R2 => lettered(TRIGGER, LIGHT, "R2"),
            Self::L => lettered(SHOULDER, LIGHT, "L"),
            Self::R => lettered(SHOULDER, LIGHT, "R"),
            Self::Zl => lettered(TRIGGER, LIGHT, "ZL"),
            Self::Zr => lettered(TRIGGER, LIGHT, "ZR"),
            Self::LeftStick => stick('L'),
            Self::RightStick => stick('R'),
            Self::DpadUp => dpad("M-4 -11H4V-4L0 0L-4 -4Z"),
            Self::DpadDown => dpad("M-4 11H4V4L0 0L-4 4Z"),
            Self::DpadLeft => dpad("M-11 -4V4H-4L0 0L-4 -4Z"),
            Self::DpadRight => dpad("M11 -4V4H4L0 0L4 -4Z"),
            Self::View => light("M-2 -1H5.4V4.6H-2ZM-5.4 1V-4.6H2"),
            Self::Menu => light("M-5 -4.5H5M-5 0H5M-5 4.5H5"),
            Self::Minus => light("M-5 0H5"),
            Self::Plus => light("M-5 0H5M0 -5V5"),
            Self::Guide => light("M-5 5V-1L0 -5.6L5 -1V5Z"),
            Self::TouchMove => touch(
                "M-2.4 -4.6L0 -7L2.4 -4.6M-2.4 4.6L0 7L2.4 4.6M-4.6 -2.4L-7 0L-4.6 2.4M4.6 -2.4L7 0L4.6 2.4",
            ),
            Self::TouchLook => touch_with([
                stroke("M-7.4 0Q0 -8.4 7.4 0Q0 8.4 -7.4 0Z", 1.4, LIGHT),
                circle(2.0, 0.0, LIGHT),
            ]),
            Self::TouchFire => {
                touch_with([fill("M-2.6 4V-2Q-2.6 -5.6 0 -7.6Q2.6 -5.6 2.6 -2V4ZM-3 5H3V6.6H-3Z", LIGHT)])
            }
            Self::TouchZoom => touch_with([
                circle(5.0, 1.3, LIGHT),
                stroke("M0 -7.6V-2.6M0 7.6V2.6M-7.6 0H-2.6M7.6 0H2.6", 1.3, LIGHT),
            ]),
            Self::TouchReload => {
                touch("M5.4 1.6C4 7 -5.6 7.4 -5.6 0C-5.6 -6.4 2.4 -7.4 5 -2.6M5.4 -6.2V-2.2H1.4")
            }
            Self::TouchSwitch => touch("M-5.6 -3H5.6M3 -5.6L5.6 -3L3 -0.4M5.6 3H-5.6M-3 0.4L-5.6 3L-3 5.6"),
            Self::TouchMode => touch_with([stroke("M-4.4 -3.6V3.6M0 -3.6V3.6M4.4 -3.6V3.6", 2.4, LIGHT)]),
            Self::TouchDrop => touch("M0 -6V2.4M-3.2 -0.6L0 2.6L3.2 -0.6M-5 5.6H5"),
            Self::TouchJump => touch("M-4.6 -0.6L0 -5.2L4.6 -0.6M-4.6 4.6L0 0L4.6 4.6"),
            Self::TouchCrouch => touch("M-4.6 0.6L0 5.2L4.6 0.6M-4.6 -4.6L0 0L4.6 -4.6"),
            Self::TouchUse => touch(
                "M-1.8 2V-5.6M0.8 0V-6.6M3.3 0V-5.4M-1.8 3L-5.4 -0.4M-4 1.4Q-2 6.8 1.6 6.6Q5.6 6.4 5.6 1V-3",
            ),
            Self::TouchPause => touch_with([stroke("M-2.8 -4.2V4.2M2.8 -4.2V4.2", 2.4, LIGHT)]),
            Self::TouchCamera => touch("M-6.4 -3.8H2.2V3.8H-6.4ZM2.2 -1L6.4 -3.2V3.2L2.2 1"),
            Self::TouchMap => {
                touch("M-6 -3.8L-2 -5.4L2 -3.8L6 -5.4V3.8L2 5.4L-2 3.8L-6 5.4ZM-2 -5.4V3.8M2 -3.8V5.4")
            }
            Self::TouchChat => touch("M-5.8 -4.6H5.8V3H0L-3.2 6.2V3H-5.8Z"),
            Self::TouchFollow => {
                touch("M0 -6L2.2 -4.8V-2.4L0 -1.2L-2.2 -2.4V-4.8ZM-5 5.6V3.4L-3 1.6H3L5 3.4V5.6")
            }
            Self::TouchGo => touch("M-3.4 6V-5.6L5 -2.4L-3.4 0.8M-6 6H-0.8"),
            Self::TouchScores => touch("M-5.4 -4H-5M-2 -4H5.4M-5.4 0H-5M-2 0H5.4M-5.4 4H-5M-2 4H5.4"),
        }
    }
}
