//! Recording the missions and floors that are played, and watching recordings.

mod list;
mod outcome;
mod places;
mod retention;
mod tape;
mod watch;

use std::path::Path;

pub(crate) use list::Replays;
use oxops_content::{Library, Mission, Recording, ReplayError};
use oxops_i18n::Msg;
use oxops_port::files::Storage;
use oxops_sim::Plugins;
use oxops_sim::measures::TICKS_PER_SECOND;
pub(crate) use oxops_sim::replay::EXTENSION;
use oxops_sim::replay::{MAX_BYTES, Playback};
pub(crate) use places::recall;
pub(crate) use retention::Retention;
pub use tape::RECORDING_TARGET;
pub(crate) use tape::{HostTape, Tape};

use crate::dialogs::Message;
use crate::floor::{self, floor_mission};
use crate::{Context, Play, Screen};

/// Where the user's recordings are kept.
pub(crate) const FOLDER: &str = "replays";

/// Opens any recording, and gives the mission to draw it in. `named` is where the user says that this is. `storage`
/// is the user's own, which knows where they played it.
pub fn open_replay(
    library: &Library,
    storage: Option<&dyn Storage>,
    bytes: &[u8],
    named: Option<&Path>,
    plugins: Plugins,
) -> Result<(Mission, Playback), ReplayError> {
    let recording = Recording::read(bytes)?;
    if let Some(floor) = floor::named_by(recording.header()) {
        // No plugin has a part in a run, as it may in a battle.
        let plugins = if recording.mode_name().is_some() { plugins } else { Plugins::default() };
        return library.play_recording(recording, floor_mission(library, &floor).ok(), plugins);
    }
    let last_seen = storage.and_then(|storage| recall(storage, recording.header()));
    let source = library.mission_of(&recording, named, last_seen.as_deref())?;
    library.play_recording(recording, source, plugins)
}

/// The recordings in [`FOLDER`], newest first.
pub(crate) fn stored(storage: &dyn Storage) -> Vec<String> {
    let names = storage.list(FOLDER).unwrap_or_default().into_iter().map(|entry| entry.name);
    names
        .rev()
        .filter(|name| Path::new(name).extension().is_some_and(|extension| extension == EXTENSION))
        .collect()
}

/// The screen that shows one of those, or that says why it cannot.
pub(crate) fn watch_stored(cx: &mut Context, name: &str) -> Box<dyn Screen> {
    watch(cx, name, cx.storage.read(&format!("{FOLDER}/{name}"), MAX_BYTES as u64).map_err(Into::into), None)
}

/// The same for the last ten seconds before the verdict, in the one at a path.
pub(crate) fn watch_ending(cx: &mut Context, path: &str) -> Box<dyn Screen> {
    watch(cx, path, cx.storage.read(path, MAX_BYTES as u64).map_err(Into::into), Some(10 * TICKS_PER_SECOND))
}

/// The same for a file anywhere.
pub(crate) fn watch_file(cx: &mut Context, path: &Path) -> Box<dyn Screen> {
    watch(cx, &path.display().to_string(), cx.host.read_file(path, MAX_BYTES), None)
}

fn watch(
    cx: &mut Context,
    name: &str,
    bytes: Result<Vec<u8>, crate::HostError>,
    last: Option<u32>,
) -> Box<dyn Screen> {
    match bytes.and_then(|bytes| Ok(Play::watch_last(cx, &bytes, None, last)?)) {
        Ok(watch) => Box::new(watch),
        Err(error) => Message::problem(Msg("replay-cannot-show"), crate::explain(&*error).at(name)),
    }
}
