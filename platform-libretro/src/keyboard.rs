//! The keyboard's events, through a callback of our own.
//!
//! `libretro_core` locks its state for the whole of `retro_run` and again for each key, and a front end may send keys
//! from inside `retro_run`, as it polls.

use std::sync::{Mutex, PoisonError};

use libretro_core::{
    KeyboardEvent, RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, RawKeyboardCallback, retro_environment_t,
};

static ENVIRONMENT: Mutex<retro_environment_t> = Mutex::new(None);
static KEYS: Mutex<Vec<KeyboardEvent>> = Mutex::new(Vec::new());

/// Keeps the callback through which [`listen`] asks.
pub(crate) fn set_environment(callback: retro_environment_t) {
    *ENVIRONMENT.lock().unwrap_or_else(PoisonError::into_inner) = callback;
}

/// Asks the front end for the keyboard's events.
pub(crate) fn listen() {
    extern "C" fn on_key(down: bool, key: u32, character: u32, modifiers: u16) {
        let event = KeyboardEvent::from_raw(down, key, character, modifiers);
        KEYS.lock().unwrap_or_else(PoisonError::into_inner).push(event);
    }
    let environment = *ENVIRONMENT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut keyboard = RawKeyboardCallback { callback: Some(on_key) };
    take_events();
    if let Some(environment) = environment {
        // SAFETY: it is the front end's callback, and this is the argument that the command takes.
        unsafe { environment(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, (&raw mut keyboard).cast()) };
    }
}

/// The events that have come since the last call.
pub(crate) fn take_events() -> Vec<KeyboardEvent> {
    std::mem::take(&mut *KEYS.lock().unwrap_or_else(PoisonError::into_inner))
}
