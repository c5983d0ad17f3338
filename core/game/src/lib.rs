//! The screens, menus, console and modes of oxops.
//!
//! A [`Game`] runs a stack of [`Screen`]s. Each frame the top screen handles the input, through the
//! [`Context`] that all share, and says by a [`Flow`] where to go next; then it draws, over the topmost 3D
//! scene. A screen that shows a world owns the world and a [`Stage`] for it, and steps the world as its
//! [`Ticker`] says.
//!
//! The game names no back end. It gets its devices from a [`Host`], so on the stand-ins of `oxops-port` all
//! of it runs in a test.

#![forbid(unsafe_code)]

mod console;
mod context;
mod debug;
mod devices;
mod extensions;
mod game;
mod host;
mod import;
pub mod input;
mod look;
pub mod online;
mod phrase;
mod play;
mod records;
mod replay;
mod rogue;
mod screen;
mod screens;
mod stage;
mod stored;
mod ticker;
pub mod ui;

pub use context::Context;
pub use extensions::{Extensions, PluginEntry};
pub use game::{Game, GameError};
pub use host::{Host, HostError, Video};
pub use look::{configure_hud, quality};
pub use phrase::Phrase;
pub use play::Play;
pub use replay::Watch;
pub use rogue::{floor_mission, roguelike};
pub use screen::{Flow, InputMode, Screen};
pub use screens::{MainMenu, Message, Opening, Options};
pub use stage::Stage;
pub use ticker::Ticker;
