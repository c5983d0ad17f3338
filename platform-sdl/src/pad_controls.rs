//! SDL's buttons and axes, each with the port's.

use oxops_port::gamepad::{Axis, Button};
use sdl2::controller;

pub(crate) const BUTTONS: [(controller::Button, Button); 15] = [
    (controller::Button::A, Button::South),
    (controller::Button::B, Button::East),
    (controller::Button::X, Button::West),
    (controller::Button::Y, Button::North),
    (controller::Button::Back, Button::Select),
    (controller::Button::Guide, Button::Guide),
    (controller::Button::Start, Button::Start),
    (controller::Button::LeftStick, Button::LeftStick),
    (controller::Button::RightStick, Button::RightStick),
    (controller::Button::LeftShoulder, Button::LeftShoulder),
    (controller::Button::RightShoulder, Button::RightShoulder),
    (controller::Button::DPadUp, Button::DpadUp),
    (controller::Button::DPadDown, Button::DpadDown),
    (controller::Button::DPadLeft, Button::DpadLeft),
    (controller::Button::DPadRight, Button::DpadRight),
];

/// Each axis with its sign: SDL's sticks grow downwards.
pub(crate) const AXES: [(controller::Axis, Axis, f32); 6] = [
    (controller::Axis::LeftX, Axis::LeftX, 1.0),
    (controller::Axis::LeftY, Axis::LeftY, -1.0),
    (controller::Axis::RightX, Axis::RightX, 1.0),
    (controller::Axis::RightY, Axis::RightY, -1.0),
    (controller::Axis::TriggerLeft, Axis::LeftTrigger, 1.0),
    (controller::Axis::TriggerRight, Axis::RightTrigger, 1.0),
];
