//! The things that can be pressed, and their names.

use std::fmt;
use std::str::FromStr;

use oxops_config::did_you_mean;
use oxops_i18n::{Locale, Msg};
use oxops_port::gamepad::{Button, Family};
use oxops_port::window::{Key, Layout, MouseButton};
use strum::IntoEnumIterator;

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Mouse,
    Pad,
}

/// Something that can be pressed. As text it is `key:w`, `mouse:left`, `wheel:up` or `pad:south`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
    /// A notch of the wheel away from the user, which counts as a tap.
    WheelUp,
    /// A notch towards the user.
    WheelDown,
    /// A pad's button.
    Pad(Button),
    /// A pad's left trigger, pulled far enough.
    LeftTrigger,
    /// Its right trigger.
    RightTrigger,
}

impl Binding {
    /// Every binding there is.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Key::iter().map(Self::Key))
            .chain(MouseButton::iter().map(Self::Mouse))
            .chain([Self::WheelUp, Self::WheelDown])
            .chain(Button::iter().map(Self::Pad))
            .chain([Self::LeftTrigger, Self::RightTrigger])
    }

    /// The device that it is on.
    pub(crate) fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) | Self::WheelUp | Self::WheelDown => Device::Mouse,
            Self::Pad(_) | Self::LeftTrigger | Self::RightTrigger => Device::Pad,
        }
    }

    /// Its name in a prompt. Keys go by what they type, and a pad's buttons by what that family prints on them.
    pub(crate) fn label(self, layout: &Layout, family: Family, locale: Locale) -> String {
        let said = |message| locale.say(message).to_owned();
        let by_family = |[xbox, playstation, nintendo]: [&str; 3]| match family {
            Family::PlayStation => playstation.to_owned(),
            Family::Nintendo => nintendo.to_owned(),
            _ => xbox.to_owned(),
        };
        match self {
            Self::Key(Key::Escape) => "Esc".to_owned(),
            Self::Key(key) => layout.label(key).map_or_else(|| title_case(key.into()), String::from),
            Self::Mouse(MouseButton::Left) => said(Msg("mouse-left")),
            Self::Mouse(MouseButton::Right) => said(Msg("mouse-right")),
            Self::Mouse(MouseButton::Middle) => said(Msg("mouse-middle")),
            Self::Mouse(MouseButton::Back) => said(Msg("mouse-back")),
            Self::Mouse(MouseButton::Forward) => said(Msg("mouse-forward")),
            Self::Mouse(button) => title_case(button.into()),
            Self::WheelUp => said(Msg("mouse-wheel-up")),
            Self::WheelDown => said(Msg("mouse-wheel-down")),
            Self::LeftTrigger => by_family(["LT", "L2", "ZL"]),
            Self::RightTrigger => by_family(["RT", "R2", "ZR"]),
            Self::Pad(Button::South) => by_family(["A", "Cross", "B"]),
            Self::Pad(Button::East) => by_family(["B", "Circle", "A"]),
            Self::Pad(Button::West) => by_family(["X", "Square", "Y"]),
            Self::Pad(Button::North) => by_family(["Y", "Triangle", "X"]),
            Self::Pad(Button::LeftShoulder) => by_family(["LB", "L1", "L"]),
            Self::Pad(Button::RightShoulder) => by_family(["RB", "R1", "R"]),
            Self::Pad(Button::LeftStick) => by_family(["LS", "L3", "LS"]),
            Self::Pad(Button::RightStick) => by_family(["RS", "R3", "RS"]),
            Self::Pad(Button::Select) => by_family(["View", "Share", "-"]),
            Self::Pad(Button::Start) => by_family(["Menu", "Options", "+"]),
            Self::Pad(button) => title_case(button.into()).replace("Dpad", "D-pad"),
        }
    }
}

fn title_case(name: &str) -> String {
    let words: Vec<_> = name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    words.join(" ")
}

impl fmt::Display for Binding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(out, "key:{key}"),
            Self::Mouse(button) => write!(out, "mouse:{button}"),
            Self::WheelUp => out.write_str("wheel:up"),
            Self::WheelDown => out.write_str("wheel:down"),
            Self::Pad(button) => write!(out, "pad:{button}"),
            Self::LeftTrigger => out.write_str("pad:left_trigger"),
            Self::RightTrigger => out.write_str("pad:right_trigger"),
        }
    }
}

impl FromStr for Binding {
    type Err = String;

    /// Ignores letter case and stray spaces. The error names the nearest binding that exists.
    fn from_str(text: &str) -> Result<Self, String> {
        let wanted = text.split_whitespace().collect::<String>().to_lowercase();
        Self::all().find(|binding| binding.to_string() == wanted).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(|binding| binding.to_string()).collect();
            format!(
                "expected a binding such as `key:w`, `mouse:left`, `wheel:up` or `pad:south`, not `{text}`{}",
                did_you_mean(&wanted, names.iter().map(String::as_str))
            )
        })
    }
}
