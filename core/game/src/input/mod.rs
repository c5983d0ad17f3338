//! From devices to actions: bindings, sticks, menu steps, prompts and rumble.
//!
//! One [`Controls`] lives as long as the game. Each frame goes like this:
//!
//! 1. [`Controls::begin_frame`], then every event through [`Controls::window_event`] and
//!    [`Controls::pad_event`].
//! 2. A menu reads [`Controls::navigation`], and then [`Controls::discard`] is called.
//! 3. Play reads [`Controls::pressed`] for what is not the simulation's business. For each tick that is due
//!    it steps the world with [`Controls::sample`] and calls [`Controls::rumble`]. It draws with the view
//!    turned by [`Controls::pending_look`], so that the mouse never waits for a tick.

mod action;
mod binding;
mod carry;
mod classic;
mod controls;
mod intake;
mod latch;
mod look;
mod navigation;
mod pads;
mod rumble;
mod sample;

pub(crate) use action::Action;
pub use action::check_bindings;
pub(crate) use binding::{Binding, Device};
pub(crate) use carry::Carry;
pub(crate) use classic::import_classic_keys;
pub(crate) use controls::{Capture, Controls, PromptSource};
pub(crate) use intake::Intake;
pub use navigation::Nav;

#[cfg(test)]
mod tests;
