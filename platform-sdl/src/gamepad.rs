//! Gamepads through SDL's controller API.

use std::collections::HashMap;
use std::path::PathBuf;

use oxops_port::gamepad::{Family, GamepadError, Gamepads, PadEvent, PadId, Rumble};
use sdl2::controller::GameController;
use sdl2::event::Event;
use sdl2::{EventSubsystem, GameControllerSubsystem};

use crate::pad_controls::{AXES, BUTTONS};
use crate::queue;
use crate::virtual_pad::VirtualPad;

/// Every pad that SDL has a mapping for.
pub struct SdlGamepads {
    pads: HashMap<PadId, GameController>,
    virtual_pad: Option<VirtualPad>,
    /// Whether the devices have been read since the queue last ran dry, which is once a frame.
    pumped: bool,
    controllers: GameControllerSubsystem,
    events: EventSubsystem,
}

impl SdlGamepads {
    /// Starts to watch for pads.
    pub fn new() -> Result<Self, GamepadError> {
        // Buttons go by their place, also on pads that have A where others have B.
        sdl2::hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
        let sdl = sdl2::init().map_err(GamepadError::Unavailable)?;
        Ok(Self {
            pads: HashMap::new(),
            virtual_pad: None,
            pumped: false,
            events: sdl.event().map_err(GamepadError::Unavailable)?,
            controllers: sdl.game_controller().map_err(GamepadError::Unavailable)?,
        })
    }

    /// Like [`SdlGamepads::new`], with a virtual pad besides, for testing without hardware. It does one
    /// line of the script each frame, and the script may be a pipe that is fed as the game runs:
    ///
    /// ```text
    /// plug
    /// tap south            # also `press` and `release`
    /// axis right_x -0.5    # triggers are axes too
    /// unplug
    /// ```
    pub fn with_script(script: PathBuf) -> Result<Self, GamepadError> {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let pads = Self::new()?;
        Ok(Self { virtual_pad: Some(VirtualPad::new(script).map_err(GamepadError::Unavailable)?), ..pads })
    }

    fn translate(&mut self, event: Event) -> Option<PadEvent> {
        let button_event = |which, raw, down| {
            let &(_, button) = BUTTONS.iter().find(|(known, _)| *known == raw)?;
            Some(PadEvent::Button { pad: PadId(which), button, down })
        };
        match event {
            Event::ControllerDeviceAdded { which, .. } => self.open(which),
            Event::ControllerDeviceRemoved { which, .. } => {
                self.pads.remove(&PadId(which)).map(|_| PadEvent::Disconnected { pad: PadId(which) })
            }
            Event::ControllerButtonDown { which, button, .. } => button_event(which, button, true),
            Event::ControllerButtonUp { which, button, .. } => button_event(which, button, false),
            Event::ControllerAxisMotion { which, axis: raw, value, .. } => {
                let &(_, axis, sign) = AXES.iter().find(|(known, ..)| *known == raw)?;
                let value = sign * (f32::from(value) / f32::from(i16::MAX)).max(-1.0);
                Some(PadEvent::Axis { pad: PadId(which), axis, value })
            }
            _ => None,
        }
    }

    fn open(&mut self, index: u32) -> Option<PadEvent> {
        let opened = self.controllers.open(index);
        let controller = opened.inspect_err(|error| tracing::warn!("cannot open a gamepad: {error}")).ok()?;
        tracing::info!("gamepad plugged in: {}", crate::strings::pad_name(&self.controllers, index));
        let pad = PadId(controller.instance_id());
        let family = controller.vendor_id().map(Family::of_vendor).unwrap_or_default();
        self.pads.insert(pad, controller).is_none().then_some(PadEvent::Connected { pad, family })
    }
}

impl Gamepads for SdlGamepads {
    fn poll_event(&mut self) -> Option<PadEvent> {
        if !std::mem::replace(&mut self.pumped, true) {
            if let Some(pad) = &mut self.virtual_pad {
                pad.step();
            }
            queue::pump(&self.events);
        }
        while let Some(event) = queue::take(&self.events, queue::GAMEPAD_EVENTS) {
            if let Some(event) = self.translate(event) {
                return Some(event);
            }
        }
        self.pumped = false;
        None
    }

    fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        let motor = |strength: f32| (strength * f32::from(u16::MAX)) as u16;
        if let Some(controller) = self.pads.get_mut(&pad) {
            // It fails on a pad without motors.
            controller.set_rumble(motor(rumble.heavy), motor(rumble.light), rumble.milliseconds).ok();
        }
    }
}
