//! The first four RetroPads, one for each seat of split screen.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use libretro_core::{
    AnalogAxis, AnalogStick, ControllerDescription, ControllerDevice, ControllerInfo, Environment,
    InputDescriptor, JoypadButton as Retro, RumbleEffect, RumbleInterface, Runtime,
};
use oxops_frontend::port::gamepad::{Axis, Button, Family, Gamepads, PadEvent, PadId, Rumble};

use crate::FRAME_RATE;

const PORTS: u32 = 4;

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
    (Retro::Up, Button::DpadUp, "Third person / Ping"),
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
    let descriptors = (0..PORTS).flat_map(|port| {
        let buttons = BUTTONS.map(|(button, _, name)| InputDescriptor::joypad(port, button, name));
        let triggers = TRIGGERS.map(|(button, _, name)| InputDescriptor::joypad(port, button, name));
        let sticks = STICKS.map(|(stick, axis, _, name)| InputDescriptor::analog(port, stick, axis, name));
        buttons.into_iter().chain(triggers).chain(sticks)
    });
    env.set_input_descriptors(&descriptors.collect::<Vec<_>>());
    let port = || ControllerInfo::new(vec![ControllerDescription::new("RetroPad", ControllerDevice::Joypad)]);
    env.set_controller_info(&[(); PORTS as usize].map(|()| port()));
}

#[derive(Default)]
struct Port {
    /// The latest event of each button and axis.
    known: Vec<PadEvent>,
    rumble_frames: u32,
    /// Whether the front end has said that nothing is in it.
    is_empty: bool,
}

#[derive(Default)]
struct State {
    ports: [Port; PORTS as usize],
    events: VecDeque<PadEvent>,
    /// The plugging and unplugging since the last poll.
    changes: Vec<PadEvent>,
}

#[derive(Clone)]
pub(crate) struct Pads {
    motors: RumbleInterface,
    state: Rc<RefCell<State>>,
}

/// A RetroPad is lettered like Nintendo's.
fn presence(port: u32, is_there: bool) -> PadEvent {
    let pad = PadId(port);
    if is_there {
        PadEvent::Connected { pad, family: Family::Nintendo }
    } else {
        PadEvent::Disconnected { pad }
    }
}

/// Where each button and axis of a pad is now.
fn read(runtime: &Runtime, port: u32) -> impl Iterator<Item = PadEvent> + Clone + use<> {
    let (pad, share) = (PadId(port), |raw: i16| (f32::from(raw) / f32::from(i16::MAX)).max(-1.0));
    let buttons = BUTTONS.map(|(retro, button, _)| PadEvent::Button {
        pad,
        button,
        down: runtime.joypad_pressed(port, retro),
    });
    let triggers = TRIGGERS.map(|(retro, axis, _)| match runtime.analog_button(port, retro) {
        0 => (axis, f32::from(runtime.joypad_pressed(port, retro))),
        pull => (axis, share(pull)),
    });
    let sticks = STICKS.map(|(stick, direction, axis, _)| {
        let tilt = share(runtime.analog_axis(port, stick, direction));
        (axis, if direction == AnalogAxis::Y { -tilt } else { tilt })
    });
    let axes =
        triggers.into_iter().chain(sticks).map(move |(axis, value)| PadEvent::Axis { pad, axis, value });
    buttons.into_iter().chain(axes)
}

impl Pads {
    pub(crate) fn new(env: &mut Environment) -> Self {
        Self { motors: env.rumble_interface().unwrap_or_default(), state: Rc::default() }
    }

    /// Announces the pads to a game that knows nothing of them.
    pub(crate) fn plug_in(&self) -> Self {
        let State { ports, events, .. } = &mut *self.state.borrow_mut();
        events.clear();
        for (number, port) in (0..).zip(ports) {
            port.known.clear();
            events.extend((!port.is_empty).then(|| presence(number, true)));
        }
        self.clone()
    }

    /// Takes the front end's word on whether a port has a pad.
    pub(crate) fn set_present(&self, number: u32, is_there: bool) {
        let State { ports, changes, .. } = &mut *self.state.borrow_mut();
        if let Some(port) = ports.get_mut(number as usize).filter(|port| port.is_empty == is_there) {
            *port = Port { is_empty: !is_there, ..Port::default() };
            changes.push(presence(number, is_there));
        }
    }

    pub(crate) fn poll(&self, runtime: &Runtime) {
        let State { ports, events, changes } = &mut *self.state.borrow_mut();
        // Nothing reads them while the game's pads are turned off.
        events.retain(|event| matches!(event, PadEvent::Connected { .. }));
        events.extend(changes.drain(..));
        for (number, port) in (0..).zip(ports).filter(|(_, port)| !port.is_empty) {
            let now = read(runtime, number);
            events.extend(now.clone().filter(|event| !port.known.contains(event)));
            port.known.clear();
            port.known.extend(now);
            if port.rumble_frames == 1 {
                self.run_motors(number, Rumble::default());
            }
            port.rumble_frames = port.rumble_frames.saturating_sub(1);
        }
    }

    pub(crate) fn stop_rumble(&self) {
        (0..PORTS).for_each(|port| self.run_motors(port, Rumble::default()));
    }

    fn run_motors(&self, port: u32, rumble: Rumble) {
        for (motor, strength) in [(RumbleEffect::Strong, rumble.heavy), (RumbleEffect::Weak, rumble.light)] {
            self.motors.set_state(port, motor, (strength * f32::from(u16::MAX)) as u16);
        }
    }
}

impl Gamepads for Pads {
    fn poll_event(&mut self) -> Option<PadEvent> {
        self.state.borrow_mut().events.pop_front()
    }

    fn rumble(&mut self, PadId(number): PadId, rumble: Rumble) {
        if let Some(port) = self.state.borrow_mut().ports.get_mut(number as usize) {
            port.rumble_frames = rumble.milliseconds.saturating_mul(FRAME_RATE).div_ceil(1000).max(1);
            self.run_motors(number, rumble);
        }
    }
}
