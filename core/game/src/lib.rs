//! The screens, menus, console and modes of oxops.
//!
//! A [`Game`] runs a stack of [`Screen`]s. Each frame the top screen handles the input, through the
//! [`Context`] that all share, and says by a [`Flow`] where to go next; then it draws, over the topmost 3D
//! scene. Another crate adds a screen by implementing that trait, as the editor does.
//!
//! The game names no back end and no plugin. It gets its devices from a [`Host`] and the rest from
//! [`Extensions`], so on the stand-ins of `oxops-port` all of it runs in a test.
//!
//! No module uses one in a row above its own.
//!
//! | module | job |
//! | --- | --- |
//! | `game` | a frame, making changed settings take effect, and a host's save states |
//! | `title` | the opening, and the main menu, which leads to all the rest |
//! | `instant`, `rogue`, [`online`] | choosing a battle; the sessions of a run and of an online game, with their menus |
//! | `local` | the session of a mission on this machine, with the screens before and after it |
//! | `replay` | recording, the list of recordings, and the session that shows one |
//! | `play` | the one screen on which a world runs, over a `Session` that owns it |
//! | `dialogs` | the screens that any other may open: a message, the options, the file browser |
//! | `console`, `debug` | the console on the screen with its own commands, and a mission maker's overlays |
//! | `stage`, `studio` | drawing a world, in the play screen and for the commands that open no window |
//! | `screen`, `stored` | the stack of screens, and the names of the user's files |
//! | `context`, `speakers` | what screens share. Widgets and words get only its [`Ui`], and stores only its storage |
//! | `explain`, `net_error` | errors as messages, and those of hosting and joining |
//! | `records`, `medals` | best results, and what each medal takes |
//! | `modes`, `floor` | what the game modes are called; a generated floor as a mission |
//! | `ui` | the widgets |
//! | `input` | keys, the mouse, pads and fingers, as actions and as steps through menus |
//! | `language` | choosing among the catalogues, which hold all the words |

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod calibration;
mod console;
mod context;
mod debug;
mod dialogs;
mod explain;
mod extensions;
mod floor;
mod game;
mod host;
mod import;
mod input;
mod instant;
mod language;
mod local;
mod look;
mod medals;
mod modes;
mod net_error;
pub mod online;
mod play;
mod records;
mod relay;
mod replay;
mod rogue;
mod scoreboard;
mod screen;
mod speakers;
mod stage;
mod stored;
mod studio;
#[cfg(test)]
mod tests;
mod title;
mod ui;
mod units;

pub use context::Context;
pub use dialogs::Options;
pub use explain::explain;
pub use extensions::{Extensions, PluginEntry};
pub use floor::floor_mission;
pub use game::{Game, GameError, LABELS_TARGET, Next, log_label};
pub use host::{Abilities, Host, HostError, Video};
pub use input::{Nav, check_bindings};
pub use language::locale;
pub use local::{Firings, TrialLog};
pub use look::quality;
pub use play::Play;
pub use replay::{RECORDING_TARGET, open_replay};
pub use rogue::roguelike;
pub use screen::{Flow, InputMode, Screen};
pub use stage::Stage;
pub use studio::{Framing, Studio};
pub use title::{MainMenu, Opening};
pub use ui::{Answer, TextPrompt, Ui};

/// Whoever plays at this machine. In a client's world too, that is the first player.
const PLAYER: oxops_sim::PlayerId = oxops_sim::PlayerId::FIRST;
