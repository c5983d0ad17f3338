//! The screens around a mission.
//!
//! ```text
//! opening ─▶ main menu ─▶ missions ─▶ loading ─▶ briefing ─▶ mission ─▶ result
//!               ├───────▶ replays ──▶ replay
//!               └───────▶ options
//! ```
//!
//! Going back from any of the screens after the mission list leads to that list.

mod backdrop;
mod briefing;
mod download;
mod loading;
mod main_menu;
mod message;
mod missions;
mod opening;
mod options;
mod preview;
mod replays;
mod result;

use std::path::Path;

pub(crate) use briefing::Briefing;
pub(crate) use loading::{CANNOT_PLAY, Loading, draw_progress};
pub use main_menu::MainMenu;
pub(crate) use message::Message;
pub use opening::Opening;
pub use options::Options;
pub(crate) use result::ResultScreen;

use oxops_port::files::spelled;

use crate::{Context, Flow};

/// What dropping something on the window means: a mission or an archive is played, a replay is watched, and
/// anything else is taken for the user's X Operations folder.
pub(crate) fn open_dropped(cx: &mut Context, path: &Path) -> Flow {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        _ if extension == "mif" || oxops_content::is_archive(&path.to_string_lossy()) => {
            Flow::Push(Box::new(Loading::start(cx, path.to_owned())))
        }
        crate::replay::EXTENSION => Flow::Push(crate::replay::watch_file(cx, path)),
        _ => {
            cx.change_setting("files.data", spelled(path));
            Flow::Stay
        }
    }
}
