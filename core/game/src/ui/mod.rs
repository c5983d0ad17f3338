//! The widgets that menus are made of. Each works with the keyboard, the mouse or a gamepad alone.
//!
//! A widget is updated and then drawn once a frame. It remembers where it was last drawn, and tests the
//! pointer against that.

mod field;
mod menu;
mod notices;
mod page;
mod pointer;
mod prompt;
mod state;
mod tabs;

use oxops_i18n::Msg;

pub(crate) use menu::{Control, Menu, MenuEvent, Row};
pub(crate) use notices::Notices;
pub(crate) use page::{BAD, GOOD, Hint, Page, SHADE};
pub(crate) use pointer::Pointer;
pub(crate) use prompt::{Answer, TextPrompt};
pub use state::Ui;
pub(crate) use tabs::Tabs;

/// The state of a switch.
pub(crate) fn switch(is_on: bool) -> Msg {
    if is_on { Msg("common-on") } else { Msg("common-off") }
}
