//! The screens, menus, console and modes of oxops.
//!
//! A [`Game`] runs a stack of [`Screen`]s. Each frame the top screen handles the input, through the
//! [`Context`] that all share, and says by a [`Flow`] where to go next; then it draws, over the topmost 3D
//! scene. Another crate adds a screen by implementing that trait, as the editor does.
//!
//! The game names no back end and no plugin. It gets its devices from a [`Host`] and the rest from
//! [`Extensions`], so on the stand-ins of `oxops-port` all of it runs in a test.
//!
//! | module | job |
//! | --- | --- |
//! | `game`, `devices` | a frame, and making changed settings take effect |
//! | `input` | keys, the mouse, pads and fingers, as actions and as steps through menus |
//! | `language`, `explain` | choosing among the catalogues, which hold all the words; errors as messages |
//! | `context`, `speakers` | what screens share. Widgets and words get only its [`Ui`], and stores only its storage |
//! | `ui`, `screens` | the widgets, and the menus that are made of them |
//! | `play` | the one screen on which a world runs, over a `Session` that owns it; and the local session |
//! | `replay`, `rogue`, [`online`] | the other sessions, with their menus |
//! | `snapshot` | the session in play as bytes and back, for a host's save states |
//! | `stage`, `studio` | drawing a world, in that screen and for the commands that open no window |
//! | `console`, `debug` | the console on the screen with its own commands, and a mission maker's overlays |
//! | `records`, `medals`, `stored` | best results, what each medal takes, and the names of the user's files |

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod calibration;
mod console;
mod context;
mod debug;
mod devices;
mod explain;
mod extensions;
mod game;
mod host;
mod import;
mod input;
mod instant;
mod language;
mod look;
mod medals;
pub mod online;
mod play;
mod records;
mod replay;
mod rogue;
mod scoreboard;
mod screen;
mod screens;
mod snapshot;
mod speakers;
mod stage;
mod stored;
mod studio;
#[cfg(test)]
mod tests;
mod ui;
mod units;

pub use context::Context;
pub use explain::explain;
pub use extensions::{Extensions, PluginEntry};
pub use game::{Game, GameError, LABELS_TARGET, Next};
pub use host::{Abilities, Host, HostError, Video};
pub use input::{Nav, check_bindings};
pub use language::locale;
pub use look::quality;
pub use play::{Firings, Play, TrialLog};
pub use replay::{RECORDING_TARGET, open_replay};
pub use rogue::{floor_mission, roguelike};
pub use screen::{Flow, InputMode, Screen};
pub use screens::{MainMenu, Opening, Options};
pub use stage::Stage;
pub use studio::{Framing, Studio};
pub use ui::{Answer, TextPrompt, Ui};

use self::screens::Message;

/// Whoever plays at this machine. In a client's world too, that is the first player.
const PLAYER: oxops_sim::PlayerId = oxops_sim::PlayerId::FIRST;
