//! The window, input, gamepads and sound output of oxops, through SDL 2.
//!
//! [`SdlWindow`] opens a window together with the surface that one kind of renderer needs; [`offscreen_gl`]
//! gives OpenGL with no window at all. No SDL type leaves this crate.
//!
//! SDL belongs to the first thread that uses it, which on some systems must be the main one. Each part
//! starts the subsystem that it needs and stops it when dropped, so any part works without the others.

#![allow(unsafe_code, reason = "SDL is a C library")]

mod audio;
mod gamepad;
mod input;
mod keyboard;
mod pad_controls;
mod placement;
mod queue;
mod strings;
mod surfaces;
mod video;
mod virtual_pad;
#[cfg(target_os = "linux")]
mod wayland;
mod window;

pub use audio::SdlOutput;
pub use gamepad::SdlGamepads;
pub use surfaces::offscreen_gl;
pub use video::{has_display, show_error};
pub use window::{SdlWindow, WindowOptions};
