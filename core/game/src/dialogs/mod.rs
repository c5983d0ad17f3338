//! The screens that any other may open, and that lead back to it.

mod arrange;
mod file_browser;
mod message;
mod options;

pub(crate) use arrange::{ARRANGE, Arrange};
pub(crate) use file_browser::{FileBrowser, FileFilter};
pub(crate) use message::{CANNOT_PLAY, Message};
pub use options::Options;
#[cfg(test)]
pub(crate) use options::option_tabs;
