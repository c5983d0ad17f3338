//! SDL's one event queue, shared between the window and the gamepads.
//!
//! Each reader takes only its own kinds of event and leaves the rest in order, so the two can be
//! polled in any order, and either works without the other.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;

use sdl2::event::Event;
use sdl2::{EventSubsystem, sys};

/// The event types of joysticks and game controllers.
pub(crate) const GAMEPAD_EVENTS: RangeInclusive<u32> =
    sys::SDL_EventType::SDL_JOYAXISMOTION as u32..=sys::SDL_EventType::SDL_FINGERDOWN as u32 - 1;

/// Moves what the operating system and the devices have to say into the queue.
pub(crate) fn pump(_events: &EventSubsystem) {
    // SAFETY: the subsystem is running, and SDL's contexts stay on the thread that started it.
    unsafe { sys::SDL_PumpEvents() }
}

/// Removes and returns the oldest queued event whose type is in `types`.
pub(crate) fn take(_events: &EventSubsystem, types: RangeInclusive<u32>) -> Option<Event> {
    let mut raw = MaybeUninit::uninit();
    let action = sys::SDL_eventaction::SDL_GETEVENT;
    // SAFETY: the subsystem is running, `raw` has room for the one event asked for, and it is read
    // only if SDL says that it wrote it.
    unsafe {
        let taken = sys::SDL_PeepEvents(raw.as_mut_ptr(), 1, action, *types.start(), *types.end());
        (taken == 1).then(|| Event::from_ll(raw.assume_init()))
    }
}
