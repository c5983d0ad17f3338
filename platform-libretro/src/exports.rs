//! The functions of `libretro.h`.
//!
//! They are those of `libretro_core::export_core!`, written out so that `keyboard` gets hold of the environment
//! callback.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use libretro_core::__private::{self as wrapper, RawSystemAvInfo};
use libretro_core::{
    RawGameInfo, RawSystemInfo, create_core, retro_audio_sample_batch_t, retro_audio_sample_t,
    retro_environment_t, retro_input_poll_t, retro_input_state_t, retro_video_refresh_t,
};

use crate::core::Oxops;
use crate::keyboard;

fn register() {
    wrapper::set_factory(|| create_core(Oxops::default()));
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: retro_environment_t) {
    keyboard::set_environment(callback);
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
