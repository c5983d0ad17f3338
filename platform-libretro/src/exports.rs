//! The functions of `libretro.h`.
//!
//! They are those of `libretro_core::export_core!`, written out to keep hold of the environment callback. That crate
//! locks its state for the whole of `retro_run` and again for each key, and a front end may send keys from inside
//! `retro_run`, as it polls. So the keyboard has a callback of our own.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

use libretro_core::__private::{self as wrapper, RawSystemAvInfo};
use libretro_core::{
    KeyboardEvent, RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, RawGameInfo, RawKeyboardCallback, RawSystemInfo,
    create_core, retro_audio_sample_batch_t, retro_audio_sample_t, retro_environment_t, retro_input_poll_t,
    retro_input_state_t, retro_video_refresh_t,
};

use crate::core::Oxops;

static ENVIRONMENT: Mutex<retro_environment_t> = Mutex::new(None);
static KEYS: Mutex<Vec<KeyboardEvent>> = Mutex::new(Vec::new());

fn register() {
    wrapper::set_factory(|| create_core(Oxops::default()));
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: retro_environment_t) {
    *ENVIRONMENT.lock().unwrap_or_else(PoisonError::into_inner) = callback;
    register();
    wrapper::retro_set_environment(callback);
}

/// These texts must last as long as the library. The crate's own would be freed by `retro_deinit`.
#[unsafe(no_mangle)]
extern "C" fn retro_get_system_info(info: Option<&mut MaybeUninit<RawSystemInfo>>) {
    if let Some(info) = info {
        info.write(RawSystemInfo {
            library_name: c"oxops".as_ptr(),
            library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
            valid_extensions: c"mif|zip|7z|lzh".as_ptr(),
            need_fullpath: true,
            block_extract: true,
        });
    }
}

macro_rules! forward {
    ($($name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $kind),*) $(-> $result)? {
            register();
            wrapper::$name($($argument),*)
        }
    )*};
}

forward! {
    retro_api_version() -> u32;
    retro_cheat_reset();
    retro_cheat_set(index: u32, enabled: bool, code: *const c_char);
    retro_deinit();
    retro_get_memory_data(id: u32) -> *mut c_void;
    retro_get_memory_size(id: u32) -> usize;
    retro_get_region() -> u32;
    retro_get_system_av_info(info: *mut RawSystemAvInfo);
    retro_init();
    retro_load_game(game: *const RawGameInfo) -> bool;
    retro_load_game_special(kind: u32, games: *const RawGameInfo, count: usize) -> bool;
    retro_reset();
    retro_run();
    retro_serialize(data: *mut c_void, size: usize) -> bool;
    retro_serialize_size() -> usize;
    retro_set_audio_sample(callback: retro_audio_sample_t);
    retro_set_audio_sample_batch(callback: retro_audio_sample_batch_t);
    retro_set_controller_port_device(port: u32, device: u32);
    retro_set_input_poll(callback: retro_input_poll_t);
    retro_set_input_state(callback: retro_input_state_t);
    retro_set_video_refresh(callback: retro_video_refresh_t);
    retro_unload_game();
    retro_unserialize(data: *const c_void, size: usize) -> bool;
}

/// Asks the front end for the keyboard's events.
pub(crate) fn listen_to_keyboard() {
    extern "C" fn on_key(down: bool, key: u32, character: u32, modifiers: u16) {
        let event = KeyboardEvent::from_raw(down, key, character, modifiers);
        KEYS.lock().unwrap_or_else(PoisonError::into_inner).push(event);
    }
    let environment = *ENVIRONMENT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut keyboard = RawKeyboardCallback { callback: Some(on_key) };
    take_keys();
    if let Some(environment) = environment {
        // SAFETY: it is the front end's callback, and this is the argument that the command takes.
        unsafe { environment(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, (&raw mut keyboard).cast()) };
    }
}

/// The events that have come since the last call.
pub(crate) fn take_keys() -> Vec<KeyboardEvent> {
    std::mem::take(&mut *KEYS.lock().unwrap_or_else(PoisonError::into_inner))
}
