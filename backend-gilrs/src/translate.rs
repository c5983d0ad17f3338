//! gilrs's events in the port's terms.

use gilrs::EventType;
use oxops_port::gamepad::{Axis, Button, Family, PadEvent, PadId};

/// The event, or `None` if the port has no word for it. `family` is asked only of a new pad.
pub(crate) fn translate(pad: PadId, event: EventType, family: impl FnOnce() -> Family) -> Option<PadEvent> {
    Some(match event {
        EventType::Connected => PadEvent::Connected { pad, family: family() },
        EventType::Disconnected => PadEvent::Disconnected { pad },
        EventType::ButtonPressed(raw, _) => PadEvent::Button { pad, button: button(raw)?, down: true },
        EventType::ButtonReleased(raw, _) => PadEvent::Button { pad, button: button(raw)?, down: false },
        EventType::ButtonChanged(raw, value, _) => PadEvent::Axis { pad, axis: trigger(raw)?, value },
        EventType::AxisChanged(raw, value, _) => PadEvent::Axis { pad, axis: stick(raw)?, value },
        _ => return None,
    })
}

fn button(raw: gilrs::Button) -> Option<Button> {
    Some(match raw {
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftShoulder,
        gilrs::Button::RightTrigger => Button::RightShoulder,
        gilrs::Button::LeftThumb => Button::LeftStick,
        gilrs::Button::RightThumb => Button::RightStick,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Mode => Button::Guide,
        gilrs::Button::DPadUp => Button::DpadUp,
        gilrs::Button::DPadDown => Button::DpadDown,
        gilrs::Button::DPadLeft => Button::DpadLeft,
        gilrs::Button::DPadRight => Button::DpadRight,
        _ => return None,
    })
}

/// To gilrs the shoulder buttons are the first triggers, and the real ones are buttons with a value.
fn trigger(raw: gilrs::Button) -> Option<Axis> {
    match raw {
        gilrs::Button::LeftTrigger2 => Some(Axis::LeftTrigger),
        gilrs::Button::RightTrigger2 => Some(Axis::RightTrigger),
        _ => None,
    }
}

fn stick(raw: gilrs::Axis) -> Option<Axis> {
    match raw {
        gilrs::Axis::LeftStickX => Some(Axis::LeftX),
        gilrs::Axis::LeftStickY => Some(Axis::LeftY),
        gilrs::Axis::RightStickX => Some(Axis::RightX),
        gilrs::Axis::RightStickY => Some(Axis::RightY),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use EventType::{AxisChanged, ButtonChanged, ButtonPressed, ButtonReleased, ButtonRepeated};
    use gilrs::ev::Code;
    use gilrs::{Axis as RawAxis, Button as Raw};

    use super::*;

    const PAD: PadId = PadId(3);

    fn code() -> Code {
        Raw::South.to_nec().unwrap()
    }

    fn of(event: EventType) -> Option<PadEvent> {
        translate(PAD, event, || Family::of_vendor(0x054c))
    }

    #[test]
    fn plugging_is_reported_with_the_family() {
        assert_eq!(
            of(EventType::Connected),
            Some(PadEvent::Connected { pad: PAD, family: Family::PlayStation })
        );
        assert_eq!(of(EventType::Disconnected), Some(PadEvent::Disconnected { pad: PAD }));
    }

    #[test]
    fn buttons_go_by_their_place() {
        let cases = [
            (Raw::South, "south"),
            (Raw::East, "east"),
            (Raw::West, "west"),
            (Raw::North, "north"),
            (Raw::LeftTrigger, "left_shoulder"),
            (Raw::RightTrigger, "right_shoulder"),
            (Raw::LeftThumb, "left_stick"),
            (Raw::RightThumb, "right_stick"),
            (Raw::Select, "select"),
            (Raw::Start, "start"),
            (Raw::Mode, "guide"),
            (Raw::DPadUp, "dpad_up"),
            (Raw::DPadDown, "dpad_down"),
            (Raw::DPadLeft, "dpad_left"),
            (Raw::DPadRight, "dpad_right"),
        ];
        for (raw, name) in cases {
            let expected = |down| Some(PadEvent::Button { pad: PAD, button: name.parse().unwrap(), down });
            assert_eq!(of(ButtonPressed(raw, code())), expected(true));
            assert_eq!(of(ButtonReleased(raw, code())), expected(false));
        }
    }

    #[test]
    fn sticks_and_triggers_keep_their_value_and_sign() {
        let cases = [
            (AxisChanged(RawAxis::LeftStickX, -0.5, code()), Axis::LeftX, -0.5),
            (AxisChanged(RawAxis::LeftStickY, 1.0, code()), Axis::LeftY, 1.0),
            (AxisChanged(RawAxis::RightStickX, 0.01, code()), Axis::RightX, 0.01),
            (AxisChanged(RawAxis::RightStickY, -1.0, code()), Axis::RightY, -1.0),
            (ButtonChanged(Raw::LeftTrigger2, 0.25, code()), Axis::LeftTrigger, 0.25),
            (ButtonChanged(Raw::RightTrigger2, 1.0, code()), Axis::RightTrigger, 1.0),
        ];
        for (event, axis, value) in cases {
            assert_eq!(of(event), Some(PadEvent::Axis { pad: PAD, axis, value }));
        }
    }

    #[test]
    fn what_would_count_twice_or_has_no_name_is_dropped() {
        for event in [
            ButtonPressed(Raw::RightTrigger2, code()),
            ButtonChanged(Raw::South, 1.0, code()),
            ButtonRepeated(Raw::South, code()),
            ButtonPressed(Raw::Unknown, code()),
            AxisChanged(RawAxis::Unknown, 1.0, code()),
            EventType::Dropped,
        ] {
            assert_eq!(of(event), None, "{event:?}");
        }
    }
}
