//! Sound and gamepads in the real game loop, with no hardware.

mod pad;
mod sound;
