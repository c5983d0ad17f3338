//! Split screen's players: which device each holds, and controls of their own.

use std::time::Duration;

use oxops_config::Config;
use oxops_port::gamepad::{Button, PadEvent, PadId};
use oxops_port::window::Event;

use super::Controls;

/// The most players at one screen.
pub(crate) const MAX_SEATS: usize = 4;
/// The shared controls hear of every axis that comes back to within this, so that none seems to stay tilted.
const AT_REST: f32 = 0.25;

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    /// The keyboard and the mouse.
    Keys,
    Pad(PadId),
    /// Their pad was unplugged. The next spare pad on which a button is pressed takes its place.
    Nobody,
}

#[derive(Debug)]
pub(crate) struct Seat {
    pub(crate) holder: Holder,
    pub(crate) controls: Controls,
}

/// The seats that are taken, in the order of their players. There are none while one plays alone.
///
/// The shared [`Controls`] go on hearing every device, and work the menus.
#[derive(Debug, Default)]
pub(crate) struct Seats {
    all: Vec<Seat>,
    /// The seat whose menu is open. The others' pads, which may still be fighting, are then kept out of it.
    pub(crate) in_charge: Option<usize>,
    /// Whether a seat lost its pad in this frame.
    has_lost_pad: bool,
    /// The buttons that went down in this frame, on any pad.
    presses: Vec<(PadId, Button)>,
}

impl std::ops::Deref for Seats {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.all
    }
}

impl std::ops::DerefMut for Seats {
    fn deref_mut(&mut self) -> &mut [Seat] {
        &mut self.all
    }
}

impl Seats {
    /// The seat of a device.
    pub(crate) fn of(&self, holder: Holder) -> Option<usize> {
        self.all.iter().position(|seat| seat.holder == holder)
    }

    /// Gives a device the next seat, unless it has one or there is none left.
    pub(crate) fn take(&mut self, holder: Holder, shared: &Controls) {
        if self.of(holder).is_none() && self.all.len() < MAX_SEATS {
            self.all.push(Seat { holder, controls: shared.only_for(holder) });
        }
    }

    /// Frees the seats of which `leaves` says so. Those after them move up.
    pub(crate) fn free(&mut self, leaves: impl Fn(Holder) -> bool) {
        self.all.retain(|seat| !leaves(seat.holder));
        self.in_charge = None;
    }

    /// Makes sure of so many seats, for a saved game that needs them. Spare pads take them, and then the keyboard.
    pub(crate) fn fill(&mut self, count: usize, shared: &Controls) {
        for holder in shared.pads.plugged_in().map(Holder::Pad).chain([Holder::Keys]) {
            if self.all.len() < count {
                self.take(holder, shared);
            }
        }
        while self.all.len() < count {
            self.all.push(Seat { holder: Holder::Nobody, controls: shared.only_for(Holder::Nobody) });
        }
    }

    pub(crate) fn presses(&self) -> &[(PadId, Button)] {
        &self.presses
    }

    pub(crate) fn has_lost_pad(&self) -> bool {
        self.has_lost_pad
    }

    pub(crate) fn configure(&mut self, config: &Config) {
        self.all.iter_mut().for_each(|seat| seat.controls.configure(config));
    }

    /// See [`Controls::discard`].
    pub(crate) fn discard(&mut self) {
        self.all.iter_mut().for_each(|seat| seat.controls.discard());
    }

    pub(crate) fn begin_frame(&mut self, elapsed: Duration, shared: &Controls) {
        self.has_lost_pad = false;
        self.presses.clear();
        for Seat { controls, .. } in &mut self.all {
            (controls.layout, controls.locale) = (shared.layout, shared.locale);
            controls.begin_frame(elapsed);
        }
    }

    pub(crate) fn window_event(&mut self, event: &Event) {
        for seat in &mut self.all {
            if seat.holder == Holder::Keys || matches!(event, Event::Focus(_)) {
                seat.controls.window_event(event);
            }
        }
    }

    /// Gives an event to the seat of its pad, and to the shared controls if they are to hear of it.
    pub(crate) fn pad_event(&mut self, event: PadEvent, shared: &mut Controls) {
        if let PadEvent::Button { pad, button, down: true } = event
            && shared.has_focus
        {
            self.presses.push((pad, button));
        }
        let (pad, is_use) = match event {
            PadEvent::Button { pad, down, .. } => (pad, down),
            PadEvent::Axis { pad, value, .. } => (pad, value.abs() > AT_REST),
            PadEvent::Disconnected { pad } => (pad, false),
            _ => return shared.pad_event(event),
        };
        let holder = Holder::Pad(pad);
        let Some(number) = self.of(holder) else {
            // The press that takes the seat does nothing else.
            return match self.of(Holder::Nobody) {
                Some(vacant) if is_use && matches!(event, PadEvent::Button { .. }) => {
                    self.all[vacant] = Seat { holder, controls: shared.only_for(holder) };
                }
                _ => shared.pad_event(event),
            };
        };
        self.all[number].controls.pad_event(event);
        if !is_use || self.in_charge.is_none_or(|seat| seat == number) {
            shared.pad_event(event);
        }
        if matches!(event, PadEvent::Disconnected { .. }) {
            (self.all[number].holder, self.has_lost_pad, self.in_charge) = (Holder::Nobody, true, None);
        }
    }
}
