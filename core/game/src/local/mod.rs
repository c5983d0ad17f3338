//! Missions that are played on this machine, and the screens around them.
//!
//! ```text
//! missions ─▶ loading ─▶ briefing ─▶ mission ─▶ result, or the outcome of a battle
//! ```
//!
//! Going back from any of the screens after the mission list leads to that list.

mod battle;
mod briefing;
mod campaign;
mod cheats;
mod loading;
mod missions;
mod outcome;
mod preview;
pub(crate) mod quick_save;
mod result;
mod session;
mod take_seats;
mod trial;

use std::path::Path;

use oxops_port::files::spelled;

use self::briefing::Briefing;
use self::loading::Loading;
pub(crate) use self::missions::Missions;
pub(crate) use self::result::ResultScreen;
pub(crate) use self::take_seats::{TakeSeats, Way};
pub use self::trial::{Firings, TrialLog};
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
