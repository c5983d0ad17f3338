//! The Gamepad API, which has no events: the page compares each pad with how it was.

use std::cell::RefCell;
use std::collections::VecDeque;

use oxops_frontend::port::gamepad::{Family, Gamepads, PadEvent, PadId, Rumble};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../pads.js")]
extern "C" {
    #[wasm_bindgen(js_name = forgetPads)]
    fn forget_pads();
    #[wasm_bindgen(js_name = pollPads)]
    fn poll_pads();
    fn rumble(pad: u32, heavy: f32, light: f32, milliseconds: u32);
}

thread_local! {
    static EVENTS: RefCell<VecDeque<PadEvent>> = const { RefCell::new(VecDeque::new()) };
}

fn send(event: impl IntoIterator<Item = PadEvent>) {
    EVENTS.with_borrow_mut(|events| events.extend(event));
}

/// A pad of the maker with this USB id has come or, given none, has gone.
#[wasm_bindgen(js_name = padPlugged)]
pub fn pad_plugged(pad: u32, vendor: Option<u16>) {
    let (pad, family) = (PadId(pad), vendor.map(Family::of_vendor));
    send([family.map_or(PadEvent::Disconnected { pad }, |family| PadEvent::Connected { pad, family })]);
}

/// The button or the axis of this name has changed.
#[wasm_bindgen(js_name = padMoved)]
pub fn pad_moved(pad: u32, name: &str, value: f32) {
    let pad = PadId(pad);
    send(name.parse().map(|button| PadEvent::Button { pad, button, down: value > 0.5 }));
    send(name.parse().map(|axis| PadEvent::Axis { pad, axis, value }));
}

pub(crate) struct Pads {
    has_polled: bool,
}

impl Pads {
    pub(crate) fn new() -> Self {
        forget_pads();
        Self { has_polled: false }
    }
}

impl Gamepads for Pads {
    fn poll_event(&mut self) -> Option<PadEvent> {
        if !self.has_polled {
            poll_pads();
        }
        let event = EVENTS.with_borrow_mut(VecDeque::pop_front);
        self.has_polled = event.is_some();
        event
    }

    fn rumble(&mut self, pad: PadId, Rumble { heavy, light, milliseconds }: Rumble) {
        rumble(pad.0, heavy, light, milliseconds);
    }
}
