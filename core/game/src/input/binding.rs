//! The things that can be pressed, and their names.

use std::fmt;
use std::str::FromStr;

use oxops_config::did_you_mean;
use oxops_i18n::{Locale, Msg};
use oxops_port::gamepad::{Button, Family};
use oxops_port::window::{Key, Layout, MouseButton};
use oxops_view::Symbol;
use strum::IntoEnumIterator;

use super::{Action, touch};

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

impl Device {
    /// Whether its player may have no keyboard at hand.
    pub(crate) fn is_keyless(self) -> bool {
        matches!(self, Self::Pad | Self::Touch)
    }

    /// Whether it points at what it wants, so that a hint is itself the button.
    pub(crate) fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }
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
    /// An action's button on a touch screen. It cannot be bound to another.
    Touch(Action),
}

impl Binding {
    /// Every binding that the settings can name.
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
            Self::Touch(_) => Device::Touch,
        }
    }

    /// Its name in a prompt. Keys go by what they type, and other buttons by their [`Symbol`]s.
    pub(crate) fn label(self, layout: &Layout, family: Family, locale: Locale) -> String {
        let said = |message| locale.say(message).to_owned();
        let picture = |symbol: Symbol| symbol.character().to_string();
        let by_family = |[xbox, playstation, nintendo]: [Symbol; 3]| match family {
            Family::PlayStation => picture(playstation),
            Family::Nintendo => picture(nintendo),
            _ => picture(xbox),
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
            Self::LeftTrigger => by_family([Symbol::Lt, Symbol::L2, Symbol::Zl]),
            Self::RightTrigger => by_family([Symbol::Rt, Symbol::R2, Symbol::Zr]),
            Self::Pad(Button::South) => by_family([Symbol::GreenA, Symbol::Cross, Symbol::B]),
            Self::Pad(Button::East) => by_family([Symbol::RedB, Symbol::Circle, Symbol::A]),
            Self::Pad(Button::West) => by_family([Symbol::BlueX, Symbol::Square, Symbol::Y]),
            Self::Pad(Button::North) => by_family([Symbol::YellowY, Symbol::Triangle, Symbol::X]),
            Self::Pad(Button::LeftShoulder) => by_family([Symbol::Lb, Symbol::L1, Symbol::L]),
            Self::Pad(Button::RightShoulder) => by_family([Symbol::Rb, Symbol::R1, Symbol::R]),
            Self::Pad(Button::Select) => by_family([Symbol::View, Symbol::View, Symbol::Minus]),
            Self::Pad(Button::Start) => by_family([Symbol::Menu, Symbol::Menu, Symbol::Plus]),
            Self::Pad(Button::LeftStick) => picture(Symbol::LeftStick),
            Self::Pad(Button::RightStick) => picture(Symbol::RightStick),
            Self::Pad(Button::DpadUp) => picture(Symbol::DpadUp),
            Self::Pad(Button::DpadDown) => picture(Symbol::DpadDown),
            Self::Pad(Button::DpadLeft) => picture(Symbol::DpadLeft),
            Self::Pad(Button::DpadRight) => picture(Symbol::DpadRight),
            Self::Pad(Button::Guide) => picture(Symbol::Guide),
            Self::Pad(button) => title_case(button.into()),
            Self::Touch(action) => picture(touch::symbol_of(action).unwrap_or(Symbol::TouchPause)),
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
            Self::Touch(action) => write!(out, "touch:{action}"),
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
