//! The window, input, gamepads and sound output of oxops, through SDL 2.
