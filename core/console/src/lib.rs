//! The console: one [`Registry`] of commands for the player, the admin and plugins.
//!
//! A command is declared once, with who may give it, how it is typed, what it does, and a function whose
//! parameter says which [`Argument`]s it takes. Its parsing, its errors, its help, its completion and its row in
//! the manual all follow from that:
//!
//! ```
//! use oxops_console::{Listing, Permission, Registry};
//!
//! let mut registry = Registry::<u32>::new(Permission::Owner, Listing::Names);
//! registry.add(Permission::Anyone, "add [N]", "adds N, or 1", |total, more: Option<u32>| {
//!     *total += more.unwrap_or(1);
//!     total.to_string()
//! });
//! assert_eq!(registry.run(&mut 40, "ADD 2").text(), Some("42"));
//! assert_eq!(registry.complete(&40, "a"), ["add"]);
//! ```
//!
//! A registry is for one kind of *shell*, which is all that its commands can see and change.
//!
//! | a command that needs | is declared in | and runs |
//! | --- | --- | --- |
//! | a world or the settings: a [`Shell`] | this crate's `commands` | offline and on a server |
//! | the screen | `core/game/src/console` | offline |
//! | clients, or the mission's files | `core/net/src/server/admin` | on a server |
//!
//! No command changes a world itself. It gives a [`Command`](oxops_sim::Command) for the next tick's inputs.

#![forbid(unsafe_code)]

mod arguments;
mod commands;
mod registry;
mod reply;
mod secrets;
mod shell;
#[cfg(test)]
mod tests;

pub use arguments::{Argument, Misuse, Rest, Word, Words};
pub use commands::reports::parameters;
pub use commands::settings::{Assignment, add_set};
pub use commands::{add_common, add_plugins};
pub use registry::{Listing, Permission, Registry, Summary};
pub use reply::{Confirmation, Reply, on_or_off};
pub use secrets::{HIDDEN, LOGIN, conceal};
pub use shell::{Configurable, PluginCommands, Shell};
