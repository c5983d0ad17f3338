//! The widgets that menus are made of. Each works with the keyboard, the mouse, a gamepad or a finger alone.
//!
//! A widget is updated and then drawn once a frame. It remembers where it was last drawn, and tests the
//! pointer against that.
//!
//! Every page must fit 720 by 400 units, either way up: see [`Page::is_compact`] and [`Page::split`].

mod alphabets;
mod briefing_sheet;
mod cycle;
mod field;
mod hints;
mod menu;
mod notices;
mod page;
mod pointer;
mod progress;
mod prompt;
mod scroll;
mod state;
mod tabs;
mod thumbs;

use oxops_i18n::Msg;

pub(crate) use briefing_sheet::{BriefingSheet, PICTURE_ASPECT};
pub(crate) use cycle::{cycle, cycle_from};
pub(crate) use hints::Hint;
pub(crate) use menu::{Control, Menu, MenuEvent, Row};
pub(crate) use notices::Notices;
pub(crate) use page::{BAD, COVER, GOOD, Page, SHADE};
pub(crate) use pointer::Pointer;
pub(crate) use progress::draw_progress;
pub use prompt::{Answer, TextPrompt};
pub(crate) use scroll::ScrollText;
pub use state::Ui;
pub(crate) use tabs::Tabs;

/// The state of a switch.
pub(crate) fn switch(is_on: bool) -> Msg {
    if is_on { Msg("common-on") } else { Msg("common-off") }
}
