//! The C interface between oxops and its plugins. To write a plugin in Rust, use `oxops-plugin-sdk`.
//!
//! A plugin exports one static, an [`Entry`] named `oxops_entry`. Everything else is a [`Table`] of
//! functions, which the host asks for by name and revision. **Nothing declared here ever changes**: a new
//! need becomes a new table or a new revision, and raises [`MINOR`].
//!
//! These rules hold wherever an item does not say otherwise.
//!
//! - A pointer is never null, and is good only until the call that it was passed to returns.
//! - A struct with a `context` is a set of callbacks. Each takes that context first, and is called on the
//!   thread that the struct was handed to.
//! - Functions that take `plugin` may be called on any thread, and on several at once. Functions that take
//!   `device` are called only on the thread that opened it.
//! - Nothing unwinds or jumps across the boundary. A plugin that cannot go on calls [`Host::fail`].
//! - A function that takes `error` and does not succeed writes why there, as text for the user.
//! - A table carries only the numbers and bits that were declared with it, whatever the minor version.
//!
//! `include/oxops_plugin.h` is generated from these declarations, and `frozen/` holds their layouts. Items that
//! these pages do not show serve the SDK and the host alone, and may change in any release.

#![allow(unsafe_code, reason = "this crate is the boundary")]

#[macro_use]
mod declare;

#[cfg(feature = "port")]
#[doc(hidden)]
pub mod bridge;
mod devices;
mod entry;
mod graphics;
mod interface;
mod linked;
mod logic;
mod operator;
mod play;
#[cfg(test)]
mod tests;
mod vector;
mod views;
mod world;

pub use devices::*;
pub use entry::*;
pub use graphics::*;
pub use interface::*;
pub use linked::Linked;
pub use logic::*;
pub use operator::*;
pub use play::*;
#[doc(hidden)]
pub use views::{slice, slice_mut};
pub use world::*;

/// A table that a plugin may offer.
///
/// # Safety
///
/// The type is `#[repr(C)]`, and holds its own size as a `usize` followed by nothing but function pointers.
/// The host relies on that to check a table before it uses it.
pub unsafe trait Table: Copy + 'static {
    /// The name and revision by which it is asked for.
    const NAME: &'static str;
}

macro_rules! tables {
    ($($table:ident = $name:ident),* $(,)?) => {
        // SAFETY: the test `tables_hold_only_their_size_and_functions` checks each.
        $(unsafe impl Table for $table { const NAME: &'static str = $name; })*
    };
}

tables! {
    GraphicsTable = GRAPHICS_TABLE,
    AudioTable = AUDIO_TABLE,
    InputTable = INPUT_TABLE,
    FilesTable = FILES_TABLE,
    RulesTable = RULES_TABLE,
    AiTable = AI_TABLE,
    DiceTable = DICE_TABLE,
    HudTable = HUD_TABLE,
    ConsoleTable = CONSOLE_TABLE,
    OperatorTable = OPERATOR_TABLE,
    LogicTable = LOGIC_TABLE,
    WidgetTable = WIDGET_TABLE,
}
