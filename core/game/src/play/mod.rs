//! The play screen, and the sessions that it plays.

mod camera;
mod captions;
mod cheats;
pub(crate) mod failure;
mod feed;
mod local;
mod overview;
mod panes;
pub(crate) mod party;
mod pause;
pub(crate) mod quick_save;
mod screen;
mod session;
pub(crate) mod signs;
mod sound;
mod ticker;
mod touch;
mod trial;

pub(crate) use local::Checkpoint;
pub(crate) use overview::plan::Plan;
pub use screen::Play;
pub(crate) use session::{Change, News, Parts, Session};
pub use trial::{Firings, TrialLog};
