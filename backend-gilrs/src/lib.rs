//! Gamepads for oxops, through gilrs.
