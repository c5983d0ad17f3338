//! From devices to actions: bindings, sticks, touch controls, gestures, menu steps, prompts and rumble.
//!
//! One [`Controls`] lives as long as the game. Each frame goes like this:
//!
//! 1. [`Controls::begin_frame`], then every event through [`Controls::window_event`],
//!    [`Controls::pad_event`] and [`Controls::touch_event`]. A finger that does not play goes to [`Gestures`].
//! 2. A menu reads [`Controls::navigation`], and then [`Controls::discard`] is called.
//! 3. Play reads [`Controls::pressed`] for what is not the simulation's business. For each tick that is due
//!    it steps the world with [`Controls::sample`] and calls [`Controls::rumble`]. It draws with the view
//!    turned by [`Controls::pending_look`], so that the mouse never waits for a tick.
//!
//! In split screen each of the [`Seats`] has further controls, which hear only its own device.

mod action;
mod binding;
mod carry;
mod classic;
mod controls;
mod gestures;
mod intake;
mod latch;
mod look;
mod navigation;
mod pad_pointer;
mod pads;
mod rumble;
mod sample;
mod seats;
mod touch;

pub(crate) use action::Action;
pub use action::check_bindings;
pub(crate) use binding::{Binding, Device};
pub(crate) use carry::Carry;
pub(crate) use classic::import_classic_keys;
pub(crate) use controls::{Capture, Controls, PromptSource};
pub(crate) use gestures::{Gestures, Surface};
pub(crate) use intake::Intake;
pub use navigation::Nav;
pub(crate) use pad_pointer::PadPointer;
pub(crate) use seats::{Holder, MAX_SEATS, Seats};
pub(crate) use touch::{CONTROLS, Purpose};

#[cfg(test)]
mod tests;
