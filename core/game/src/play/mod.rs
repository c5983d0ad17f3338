//! The play screen, and the sessions that it plays.

mod camera;
mod captions;
mod cheats;
mod local;
mod panes;
mod pause;
pub(crate) mod quick_save;
mod screen;
mod session;
mod sound;
mod ticker;
mod touch;

pub(crate) use local::Checkpoint;
pub use screen::Play;
pub(crate) use session::{Change, Parts, Session};
