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
    std::iter::from_fn(|| take_raw(&types)).find(is_readable).map(Event::from_ll)
}

fn take_raw(types: &RangeInclusive<u32>) -> Option<sys::SDL_Event> {
    let mut raw = MaybeUninit::uninit();
    let action = sys::SDL_eventaction::SDL_GETEVENT;
    // SAFETY: the one caller holds the subsystem, `raw` has room for the one event asked for, and it is read
    // only if SDL says that it wrote it.
    unsafe {
        let taken = sys::SDL_PeepEvents(raw.as_mut_ptr(), 1, action, *types.start(), *types.end());
        (taken == 1).then(|| raw.assume_init())
    }
}

/// Whether its text, if it has any, is UTF-8. An input method can send other bytes, on which `sdl2` panics.
fn is_readable(event: &sys::SDL_Event) -> bool {
    use sys::SDL_EventType::{SDL_TEXTEDITING, SDL_TEXTINPUT};
    // SAFETY: every event begins with its type, which says what the rest of it is.
    let text = unsafe {
        match event.type_ {
            kind if kind == SDL_TEXTINPUT as u32 => event.text.text,
            kind if kind == SDL_TEXTEDITING as u32 => event.edit.text,
            _ => return true,
        }
    };
    text.map(|byte| byte as u8)
        .split(|&byte| byte == 0)
        .next()
        .is_some_and(|text| str::from_utf8(text).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_not_utf8_is_dropped() {
        let typed = |bytes: &[u8]| {
            let text = std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0) as _);
            let type_ = sys::SDL_EventType::SDL_TEXTINPUT as u32;
            sys::SDL_Event { text: sys::SDL_TextInputEvent { type_, timestamp: 0, windowID: 0, text } }
        };
        assert!(is_readable(&typed("é".as_bytes())) && is_readable(&typed(b"a\0\xE9")));
        assert!(!is_readable(&typed(b"\xE9")));
    }
}
