//! From a platform's parts and the settings to a running game of oxops.
//!
//! A host implements [`Platform`] with the traits of the [`port`], makes a [`Frontend`] of it, and has that
//! [`start`](Frontend::start) a [`Game`]. The loop is the host's: it calls [`Game::frame`] until that says
//! [`Next::Quit`], and [`Game::shutdown`] at the end. `docs/porting.md` has a whole host.
//!
//! Like the core, this crate asks the platform for every thread, file and clock. It names no window, graphics API
//! or sound device, and opens shared libraries only with the feature `libraries`.
//!
//! | module | job |
//! | --- | --- |
//! | `platform` | what a host supplies |
//! | `frontend`, `host` | starting a game, and answering what it asks for while it runs |
//! | `settings`, `library`, `plugins` | the settings' files, the game data with the free pack, and the plugins |
//! | `display`, `video`, `audio` | windows, and picking the back ends that the settings name |

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod audio;
mod display;
mod frontend;
mod host;
mod library;
mod platform;
mod plugins;
mod settings;
mod video;

pub use display::{Display, Opened, Renderer, Request, Surfaced};
pub use frontend::Frontend;
pub use host::timestamp;
pub use library::FREE_PACK;
pub use oxops_config::GamepadBackend;
pub use oxops_content::PackDownload;
pub use oxops_game::{Abilities, Game, GameError, Next};
pub use oxops_plugin_bundle as bundle;
pub use oxops_plugin_host::Linked;
pub use oxops_port as port;
pub use platform::Platform;
pub use plugins::Plugins;
pub use settings::read_settings;
pub use video::Renderers;
