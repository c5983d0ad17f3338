//! Who drives the humans that no player does.
//!
//! An [`Ai`] is asked once a tick for each living human in its charge, and acts through an [`Agent`]: it
//! may read the whole world, but can do only what a player could. It may also hand the human to
//! [`ClassicAi`] for a tick, which is the only way to make a zombie attack.

mod agent;
mod cells;
mod classic;
mod crowd;
mod hearing;
mod mind;
mod percepts;
mod run;

pub use agent::{Action, Agent, Ai};
pub use classic::ClassicAi;
pub(crate) use crowd::Crowd;
use crowd::{Among, Candidates};
pub(crate) use hearing::Earshot;
pub(crate) use mind::Keys;
pub use mind::{Mind, Mode, Task};
pub(crate) use percepts::Percepts;
