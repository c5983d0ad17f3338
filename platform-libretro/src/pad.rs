//! The first RetroPad.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use libretro_core::{
    AnalogAxis, AnalogStick, Environment, InputDescriptor, JoypadButton as Retro, RumbleEffect,
    RumbleInterface, Runtime,
};
use oxops_frontend::port::gamepad::{Axis, Button, Family, Gamepads, PadEvent, PadId, Rumble};

use crate::FRAME_RATE;

const PORT: u32 = 0;
const PAD: PadId = PadId(0);

/// Each has what it does by default, for the front end's menu of controls.
const BUTTONS: [(Retro, Button, &str); 14] = [
    (Retro::B, Button::South, "Jump / Select"),
    (Retro::A, Button::East, "Back"),
    (Retro::Y, Button::West, "Reload"),
    (Retro::X, Button::North, "Switch weapon"),
    (Retro::L, Button::LeftShoulder, "Map and crystals"),
    (Retro::R, Button::RightShoulder, "Fire mode"),
    (Retro::L3, Button::LeftStick, "Walk"),
    (Retro::R3, Button::RightStick, "Toggle zoom"),
    (Retro::Select, Button::Select, "HUD"),
    (Retro::Start, Button::Start, "Pause"),
    (Retro::Up, Button::DpadUp, "Third person"),
    (Retro::Down, Button::DpadDown, "Drop weapon"),
    (Retro::Left, Button::DpadLeft, "First weapon"),
    (Retro::Right, Button::DpadRight, "Second weapon"),
];
const TRIGGERS: [(Retro, Axis, &str); 2] =
    [(Retro::L2, Axis::LeftTrigger, "Zoom"), (Retro::R2, Axis::RightTrigger, "Fire")];
const STICKS: [(AnalogStick, AnalogAxis, Axis, &str); 4] = [
    (AnalogStick::Left, AnalogAxis::X, Axis::LeftX, "Move sideways"),
    (AnalogStick::Left, AnalogAxis::Y, Axis::LeftY, "Move forward and back"),
    (AnalogStick::Right, AnalogAxis::X, Axis::RightX, "Turn"),
    (AnalogStick::Right, AnalogAxis::Y, Axis::RightY, "Look up and down"),
];

pub(crate) fn describe(env: &mut Environment) {
    let buttons = BUTTONS.map(|(button, _, name)| InputDescriptor::joypad(PORT, button, name));
    let triggers = TRIGGERS.map(|(button, _, name)| InputDescriptor::joypad(PORT, button, name));
    let sticks = STICKS.map(|(stick, axis, _, name)| InputDescriptor::analog(PORT, stick, axis, name));
    env.set_input_descriptors(&buttons.into_iter().chain(triggers).chain(sticks).collect::<Vec<_>>());
}

#[derive(Default)]
struct State {
    /// The latest event of each button and axis.
    known: Vec<PadEvent>,
    events: VecDeque<PadEvent>,
    rumble_frames: u32,
}

#[derive(Clone)]
pub(crate) struct Pad {
    motors: RumbleInterface,
    state: Rc<RefCell<State>>,
}

impl Pad {
    pub(crate) fn new(env: &mut Environment) -> Self {
        Self { motors: env.rumble_interface().unwrap_or_default(), state: Rc::default() }
    }

    /// Announces the pad to a game that knows nothing of it. A RetroPad is lettered like Nintendo's.
    pub(crate) fn plug_in(&self) -> Self {
        let events = [PadEvent::Connected { pad: PAD, family: Family::Nintendo }].into();
        self.state.replace(State { events, ..State::default() });
        self.clone()
    }

    pub(crate) fn poll(&self, runtime: &Runtime) {
        let share = |raw: i16| (f32::from(raw) / f32::from(i16::MAX)).max(-1.0);
        let buttons = BUTTONS.map(|(retro, button, _)| PadEvent::Button {
            pad: PAD,
            button,
            down: runtime.joypad_pressed(PORT, retro),
        });
        let triggers = TRIGGERS.map(|(retro, axis, _)| match runtime.analog_button(PORT, retro) {
            0 => (axis, f32::from(runtime.joypad_pressed(PORT, retro))),
            pull => (axis, share(pull)),
        });
        let sticks = STICKS.map(|(stick, direction, axis, _)| {
            let tilt = share(runtime.analog_axis(PORT, stick, direction));
            (axis, if direction == AnalogAxis::Y { -tilt } else { tilt })
        });
        let axes =
            triggers.into_iter().chain(sticks).map(|(axis, value)| PadEvent::Axis { pad: PAD, axis, value });

        let State { known, events, rumble_frames } = &mut *self.state.borrow_mut();
        // Nothing reads them while the game's pads are turned off.
        events.retain(|event| matches!(event, PadEvent::Connected { .. }));
        events.extend(buttons.into_iter().chain(axes.clone()).filter(|event| !known.contains(event)));
        known.clear();
        known.extend(buttons.into_iter().chain(axes));
        if *rumble_frames == 1 {
            self.stop_rumble();
        }
        *rumble_frames = rumble_frames.saturating_sub(1);
    }

    pub(crate) fn stop_rumble(&self) {
        self.run_motors(Rumble::default());
    }

    fn run_motors(&self, rumble: Rumble) {
        for (motor, strength) in [(RumbleEffect::Strong, rumble.heavy), (RumbleEffect::Weak, rumble.light)] {
            self.motors.set_state(PORT, motor, (strength * f32::from(u16::MAX)) as u16);
        }
    }
}

impl Gamepads for Pad {
    fn poll_event(&mut self) -> Option<PadEvent> {
        self.state.borrow_mut().events.pop_front()
    }

    fn rumble(&mut self, _: PadId, rumble: Rumble) {
        self.state.borrow_mut().rumble_frames =
            rumble.milliseconds.saturating_mul(FRAME_RATE).div_ceil(1000).max(1);
        self.run_motors(rumble);
    }
}
