//! The pads that exist only in memory.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Gamepads, PadEvent, PadId, Rumble};

/// The stand-in for gamepads. Left alone it has no pads, which is how they are switched off. Clones are
/// the same pads, so a test keeps one and gives the game another.
#[derive(Clone, Debug, Default)]
pub struct MemoryGamepads(Rc<RefCell<State>>);

#[derive(Debug, Default)]
struct State {
    events: VecDeque<PadEvent>,
    rumble: Option<(PadId, Rumble)>,
}

impl MemoryGamepads {
    /// Queues an event.
    pub fn send(&self, event: PadEvent) {
        self.0.borrow_mut().events.push_back(event);
    }

    /// The latest rumble asked for since the last call.
    pub fn take_rumble(&self) -> Option<(PadId, Rumble)> {
        self.0.borrow_mut().rumble.take()
    }
}

impl Gamepads for MemoryGamepads {
    fn poll_event(&mut self) -> Option<PadEvent> {
        self.0.borrow_mut().events.pop_front()
    }

    fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        self.0.borrow_mut().rumble = Some((pad, rumble));
    }
}
