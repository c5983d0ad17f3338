//! SDL's one event queue, shared between the window and the gamepads.
//!
//! Each reader takes only its own kinds of event and leaves the rest in order, so the two can be
//! polled in any order, and either works without the other.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;

use sdl2::event::Event;
use sdl2::{EventSubsystem, sys};

use crate::strings;

/// The event types of joysticks and game controllers.
pub(crate) const GAMEPAD_EVENTS: RangeInclusive<u32> =
    sys::SDL_EventType::SDL_JOYAXISMOTION as u32..=sys::SDL_EventType::SDL_FINGERDOWN as u32 - 1;

const TEXT: u32 = sys::SDL_EventType::SDL_TEXTINPUT as u32;
const EDITING: u32 = sys::SDL_EventType::SDL_TEXTEDITING as u32;
const LONG_EDITING: u32 = sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32;
const DROP_FILE: u32 = sys::SDL_EventType::SDL_DROPFILE as u32;

/// An event for the window, with any string still in bytes: see [`strings`].
pub(crate) enum Queued {
    /// Typed text, or a piece of it.
    Text(Vec<u8>),
    /// An input method's composition, and the start and the length of its selection.
    Editing(Vec<u8>, i32, i32),
    /// The name of a dropped file.
    File(Vec<u8>),
    Other(Event),
}

/// Moves what the operating system and the devices have to say into the queue.
pub(crate) fn pump(_events: &EventSubsystem) {
    // SAFETY: the subsystem is running, and SDL's contexts stay on the thread that started it.
    unsafe { sys::SDL_PumpEvents() }
}

/// Removes and returns the oldest queued event whose type is in `types`, none of which may hold a string.
pub(crate) fn take(events: &EventSubsystem, types: RangeInclusive<u32>) -> Option<Event> {
    take_raw(events, types).map(Event::from_ll)
}

/// Removes and returns the oldest queued event that is not a gamepad's.
pub(crate) fn take_for_window(events: &EventSubsystem) -> Option<Queued> {
    let raw = take_raw(events, 0..=GAMEPAD_EVENTS.start() - 1)
        .or_else(|| take_raw(events, GAMEPAD_EVENTS.end() + 1..=u32::MAX))?;
    // SAFETY: every event begins with its type, which says what the rest of it is. The strings that it points
    // to belong to whoever takes it from the queue.
    Some(unsafe {
        match raw.type_ {
            TEXT => Queued::Text(strings::in_array(&raw.text.text)),
            EDITING => Queued::Editing(strings::in_array(&raw.edit.text), raw.edit.start, raw.edit.length),
            LONG_EDITING => {
                Queued::Editing(strings::take(raw.editExt.text), raw.editExt.start, raw.editExt.length)
            }
            DROP_FILE => Queued::File(strings::take(raw.drop.file)),
            _ => Queued::Other(Event::from_ll(raw)),
        }
    })
}

fn take_raw(_events: &EventSubsystem, types: RangeInclusive<u32>) -> Option<sys::SDL_Event> {
    let mut raw = MaybeUninit::uninit();
    let action = sys::SDL_eventaction::SDL_GETEVENT;
    // SAFETY: the subsystem is running, `raw` has room for the one event asked for, and it is read
    // only if SDL says that it wrote it.
    unsafe {
        let taken = sys::SDL_PeepEvents(raw.as_mut_ptr(), 1, action, *types.start(), *types.end());
        (taken == 1).then(|| raw.assume_init())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn strings_that_are_not_utf8_come_out_of_the_queue_whole() {
        let events = sdl2::init().unwrap().event().unwrap();
        let text = std::array::from_fn(|index| *b"caf\xE9".get(index).unwrap_or(&0) as _);
        // SAFETY: each event is whole, and its string is SDL's.
        unsafe {
            let file = sys::SDL_strdup(c"/maps/\x92\x6E\x90\x7D.zip".as_ptr());
            let drop = sys::SDL_DropEvent { type_: DROP_FILE, timestamp: 0, file, windowID: 0 };
            let text = sys::SDL_TextInputEvent { type_: TEXT, timestamp: 0, windowID: 0, text };
            sys::SDL_PushEvent(&mut sys::SDL_Event { drop });
            sys::SDL_PushEvent(&mut sys::SDL_Event { text });
        }
        assert!(matches!(take_for_window(&events), Some(Queued::Text(text)) if text == b"caf\xE9"));
        let Some(Queued::File(name)) = take_for_window(&events) else { panic!("no file") };
        assert_eq!(strings::path(name).as_os_str().as_bytes(), b"/maps/\x92\x6E\x90\x7D.zip");
    }
}
