//! Sound, gamepads and keyboards in the real game loop, with no hardware.

mod evdev;
mod input_method;
mod keyboard;
mod pad;
mod sound;
mod sound_faults;
mod touch;
