//! The widgets that menus are made of. Each works with the keyboard, the mouse or a gamepad alone.
//!
//! A widget is updated and then drawn once a frame. It remembers where it was last drawn, and tests the
//! pointer against that.

mod menu;
mod notices;
mod page;
mod pointer;
mod prompt;
mod tabs;

pub use menu::{Control, Menu, MenuEvent, Row};
pub(crate) use notices::Notices;
pub use page::{Hint, Page};
pub use pointer::Pointer;
pub use prompt::{Answer, TextPrompt};
pub use tabs::Tabs;
