//! Message catalogues, in [Fluent](https://projectfluent.org).
//!
//! Code holds only ids. A [`Msg`] names a message, a [`Text`] is one with its arguments, and a [`Locale`] puts
//! either into words:
//!
//! ```
//! # use std::sync::Arc;
//! # use oxops_i18n::{Languages, Msg, Root};
//! # use oxops_port::files::MemoryFiles;
//! let files = MemoryFiles::from_iter([("languages/en/a.ftl", "quit = Quit\njoined = { $name } joined")]);
//! let locale = Languages::find([Root::new(Arc::new(files), "", "")]).locale(&["en"]);
//! assert_eq!(locale.say(Msg("quit")), "Quit");
//! assert_eq!(locale.format(Msg("joined").with("name", "Ada")), "Ada joined");
//! ```
//!
//! A language is a folder `languages/TAG` of `.ftl` files in any [`Root`]. The English of the last root says
//! what messages there are. This crate holds no catalogue: ours are in `oxops-languages`.
//!
//! Mods supply catalogues, so none is trusted. A message that is broken or past a limit is left out with a
//! warning, and the next language's stands in for it.

#![forbid(unsafe_code)]

mod catalogue;
mod entry;
mod languages;
mod locale;
#[cfg(test)]
mod tests;
mod text;

pub use languages::{Language, Languages, Root};
pub use locale::Locale;
pub use text::{Msg, Text};
