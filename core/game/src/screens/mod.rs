//! The screens around a mission.
//!
//! ```text
//! opening ─▶ main menu ─▶ missions ─▶ loading ─▶ briefing ─▶ mission ─▶ result
//!               ├───────▶ replays ──▶ replay
//!               └───────▶ options
//! ```
//!
//! Going back from any of the screens after the mission list leads to that list.

mod arrange;
mod backdrop;
mod briefing;
mod campaign;
mod download;
mod file_browser;
mod loading;
mod main_menu;
mod message;
mod missions;
mod opening;
mod options;
mod preview;
mod replays;
mod result;
mod take_seats;

use std::path::Path;

pub(crate) use arrange::{ARRANGE, Arrange};
pub(crate) use briefing::{Briefing, BriefingSheet};
pub(crate) use loading::{CANNOT_PLAY, Loading, draw_progress};
pub use main_menu::MainMenu;
pub(crate) use message::Message;
pub(crate) use missions::Missions;
pub use opening::Opening;
pub use options::Options;
#[cfg(test)]
pub(crate) use options::option_tabs;
#[cfg(test)]
pub(crate) use replays::Replays;
pub(crate) use result::{Attempt, ResultScreen, figures};
pub(crate) use take_seats::TakeSeats;

use oxops_port::files::spelled;

use crate::{Context, Flow};

/// Whether a file's name is that of something which [`open_dropped`] plays or shows.
fn is_openable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ["mif", crate::replay::EXTENSION].contains(&&*extension)
        || oxops_content::is_archive(&path.to_string_lossy())
}

/// What dropping something on the window means: a mission or an archive is played, a replay is watched, and
/// anything else is taken for the user's X Operations folder.
pub(crate) fn open_dropped(cx: &mut Context, path: &Path) -> Flow {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        crate::replay::EXTENSION => Flow::Push(crate::replay::watch_file(cx, path)),
        _ if is_openable(path) => Flow::Push(Box::new(Loading::start(cx, path.to_owned()))),
        _ => {
            cx.change_setting("files.data", spelled(path));
            Flow::Stay
        }
    }
}
