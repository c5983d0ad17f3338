//! Pads that gilrs's database lacks. gilrs takes their drivers' names for each control at face value, and
//! drivers follow two other conventions.

use gilrs::{Axis, Button, EventType, Gamepad, MappingSource};

/// Linux's `ABS_GAS` and `ABS_BRAKE`, as gilrs numbers them.
const GAS: u32 = 0x3_0009;
const BRAKE: u32 = 0x3_000a;

/// Where a pad's controls are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Where gilrs says.
    AsNamed,
    /// As Linux's xpad driver has them: the Z axes are the triggers, and X and Y go by their letters.
    Xpad,
    /// As on plain HID pads, and Xbox pads over Bluetooth: the Z axes are the right stick, and any analogue
    /// triggers are a brake and an accelerator.
    Hid,
}

impl Layout {
    pub(crate) fn of(pad: &Gamepad<'_>) -> Self {
        if pad.mapping_source() == MappingSource::SdlMappings {
            Self::AsNamed
        } else if pad.axis_code(Axis::RightStickX).is_none() {
            Self::Hid
        } else if pad.button_code(Button::LeftTrigger2).is_none() {
            Self::Xpad
        } else {
            Self::AsNamed
        }
    }

    /// The event that a pad in the database would have sent.
    pub(crate) fn correct(self, event: EventType) -> EventType {
        use EventType::{AxisChanged, ButtonChanged, ButtonPressed, ButtonReleased};
        match (self, event) {
            (_, AxisChanged(axis, value, code)) => {
                let trigger = |button| ButtonChanged(button, (value + 1.0) / 2.0, code);
                match (self, axis, code.into_u32()) {
                    (Self::Xpad, Axis::LeftZ, _) | (Self::Hid, _, BRAKE) => trigger(Button::LeftTrigger2),
                    (Self::Xpad, Axis::RightZ, _) | (Self::Hid, _, GAS) => trigger(Button::RightTrigger2),
                    (Self::Hid, Axis::LeftZ, _) => AxisChanged(Axis::RightStickX, value, code),
                    (Self::Hid, Axis::RightZ, _) => AxisChanged(Axis::RightStickY, -value, code),
                    _ => event,
                }
            }
            (Self::Xpad, ButtonPressed(button, code)) => ButtonPressed(by_place(button), code),
            (Self::Xpad, ButtonReleased(button, code)) => ButtonReleased(by_place(button), code),
            _ => event,
        }
    }
}

/// Linux's `BTN_X` is its `BTN_NORTH`, though an Xbox pad has X on the left.
fn by_place(button: Button) -> Button {
    match button {
        Button::North => Button::West,
        Button::West => Button::North,
        other => other,
    }
}
