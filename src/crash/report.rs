//! The crash report, and the copy of the replay that goes with it.

use std::fs;

use oxops_backend_std::DiskFolder;
use oxops_content::store;
use oxops_port::files::UserFolders;
use oxops_sim::replay::EXTENSION;

use super::PANICS;
use crate::output::printable;
use crate::{logging, system};

/// Writes the report, and gives what to tell the user.
pub(super) fn write(cause: &str) -> String {
    let text = text(cause);
    let Some(UserFolders { data, .. }) = oxops_backend_std::user_folders() else {
        return format!("oxops crashed, and has no home folder for this report:\n{text}");
    };
    let folder = data.join("crashes");
    let stem = format!("{}_{}", system::timestamp(), std::process::id());
    let name = |number| store::numbered(&stem, ".txt", number);
    let report = match store::create(&DiskFolder::new(&folder), name, text.as_bytes()) {
        Ok(name) => folder.join(name),
        Err(error) => {
            return format!("oxops crashed, and cannot write in {}: {error}\n{text}", folder.display());
        }
    };
    let mut notice = format!("oxops crashed, from {cause}.\nThe report is {}", report.display());
    if let Some(replay) = logging::last_recording().map(|path| data.join(path)).filter(|path| path.exists()) {
        // The game deletes old recordings, but not this copy.
        let copy = report.with_extension(EXTENSION);
        let kept = if fs::copy(&replay, &copy).is_ok() { copy } else { replay };
        notice += &format!("\nThe replay so far is {}", kept.display());
    }
    notice
}

/// The same for a fault, which may well be a plugin's.
pub(super) fn write_of_fault(cause: &str) -> String {
    let mut notice = write(cause);
    for library in oxops_plugin_host::opened_libraries() {
        notice += &format!("\nA plugin was loaded, and may be the cause: {}", library.display());
    }
    notice
}

/// The arguments are left out, as they may hold a password. Nothing waits for a lock, which the thread
/// that crashed may hold.
fn text(cause: &str) -> String {
    use std::env::consts::{ARCH, OS};
    let mut text = format!("oxops {} on {OS} {ARCH} crashed, from {cause}.\n", env!("CARGO_PKG_VERSION"));
    text += &format!("\nThe end of the log:\n{}", logging::recent());
    if let Ok(panics) = PANICS.try_lock() {
        text.extend(panics.iter().map(|panic| format!("\n{}\n{}", panic.summary, panic.backtrace)));
    }
    printable(&text)
}
