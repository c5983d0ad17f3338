//! The gamepad library that `input.gamepad` names.

use oxops_config::GamepadBackend;
use oxops_port::gamepad::{GamepadError, Gamepads};

/// Names a script for a virtual pad, when the back end is SDL.
#[cfg(feature = "sdl")]
const SCRIPT_VARIABLE: &str = "OXOPS_PAD_SCRIPT";

/// Starts to watch for pads. SDL stands in if gilrs is not there.
pub(crate) fn open(wanted: GamepadBackend) -> Result<Box<dyn Gamepads>, GamepadError> {
    if wanted == GamepadBackend::Sdl {
        return sdl();
    }
    gilrs().or_else(|problem| {
        tracing::info!("gamepads go through SDL, as gilrs will not start: {problem}");
        sdl()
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
