//! The gamepad library that `input.gamepad` names.

use oxops_config::{Config, GamepadBackend};
use oxops_port::gamepad::{GamepadError, Gamepads, MemoryGamepads};

use crate::plugins::Plugins;

/// Names a script for a virtual pad, when the back end is SDL.
#[cfg(feature = "sdl")]
const SCRIPT_VARIABLE: &str = "OXOPS_PAD_SCRIPT";

/// Starts to watch for pads: the platform's, and those of plugins.
pub(crate) fn open(config: &Config, plugins: &Plugins) -> Box<dyn Gamepads> {
    plugins.gamepads(platform(config))
}

/// SDL stands in if gilrs is not there, and if neither is, there are no pads.
fn platform(config: &Config) -> Box<dyn Gamepads> {
    let opened = match config.input.gamepad {
        GamepadBackend::Gilrs => gilrs().or_else(|problem| {
            tracing::info!("gamepads go through SDL, as gilrs will not start: {problem}");
            sdl()
        }),
        GamepadBackend::Sdl => sdl(),
        GamepadBackend::Off => return Box::<MemoryGamepads>::default(),
    };
    opened.unwrap_or_else(|problem| {
        tracing::warn!("no gamepads: {problem}");
        Box::<MemoryGamepads>::default()
    })
}

#[cfg(feature = "gilrs")]
fn gilrs() -> Result<Box<dyn Gamepads>, GamepadError> {
    Ok(Box::new(oxops_backend_gilrs::GilrsGamepads::new()?))
}

#[cfg(not(feature = "gilrs"))]
fn gilrs() -> Result<Box<dyn Gamepads>, GamepadError> {
    Err(GamepadError::Unavailable("this oxops was built without gilrs".into()))
}

#[cfg(feature = "sdl")]
fn sdl() -> Result<Box<dyn Gamepads>, GamepadError> {
    use oxops_platform_sdl::SdlGamepads;
    let script = std::env::var_os(SCRIPT_VARIABLE);
    Ok(Box::new(script.map_or_else(SdlGamepads::new, |script| SdlGamepads::with_script(script.into()))?))
}

#[cfg(not(feature = "sdl"))]
fn sdl() -> Result<Box<dyn Gamepads>, GamepadError> {
    Err(GamepadError::Unavailable("this oxops was built without SDL".into()))
}
