//! The play screen, and what it asks of the sessions that it plays.

mod camera;
mod captions;
pub(crate) mod failure;
mod feed;
mod overview;
mod panes;
pub(crate) mod party;
mod pause;
mod screen;
mod session;
pub(crate) mod signs;
mod sound;
mod ticker;
mod touch;

pub(crate) use overview::plan::Plan;
pub use screen::Play;
pub(crate) use session::{Change, News, Parts, Session};
