//! Recording the missions and floors that are played, and watching recordings.

mod floor;
mod retention;
mod tape;
mod watch;

use std::path::Path;

use oxops_content::{Library, Mission, ReplayError};
use oxops_i18n::Msg;
use oxops_sim::Plugins;
pub(crate) use oxops_sim::replay::EXTENSION;
use oxops_sim::replay::{MAX_BYTES, Playback, Replay};
pub(crate) use tape::Tape;
pub use watch::Watch;

use crate::{Context, Message, Screen};

/// Where the user's recordings are kept.
pub(crate) const FOLDER: &str = "replays";

/// Opens any recording: one of a roguelike floor, or else as [`Library::open_replay`] does.
pub fn open_replay(
    library: &Library,
    bytes: &[u8],
    moved_to: Option<&Path>,
    plugins: Plugins,
) -> Result<(Mission, Playback), ReplayError> {
    let replay = Replay::read(bytes)?;
    if let Some(floor) = floor::named_by(replay.header()) {
        return floor::start(library, &floor, replay);
    }
    // A long recording is not held twice.
    drop(replay);
    library.open_replay(bytes, moved_to, plugins)
}

/// The recordings in [`FOLDER`], newest first.
pub(crate) fn stored(cx: &Context) -> Vec<String> {
    let names = cx.storage.list(FOLDER).unwrap_or_default().into_iter().map(|entry| entry.name);
    names
        .rev()
        .filter(|name| Path::new(name).extension().is_some_and(|extension| extension == EXTENSION))
        .collect()
}

/// The screen that shows one of those, or that says why it cannot.
pub(crate) fn watch_stored(cx: &Context, name: &str) -> Box<dyn Screen> {
    watch(cx, name, cx.storage.read(&format!("{FOLDER}/{name}"), MAX_BYTES as u64).map_err(Into::into))
}

/// The same for a file anywhere.
pub(crate) fn watch_file(cx: &Context, path: &Path) -> Box<dyn Screen> {
    watch(cx, &path.display().to_string(), cx.host.read_file(path, MAX_BYTES))
}

fn watch(cx: &Context, name: &str, bytes: Result<Vec<u8>, crate::HostError>) -> Box<dyn Screen> {
    let opened =
        bytes.and_then(|bytes| Ok(open_replay(&cx.library, &bytes, None, cx.extensions.gameplay())?));
    match opened {
        Ok((mission, playback)) => Box::new(Watch::new(mission, playback)),
        Err(error) => Message::problem(Msg("replay-cannot-show"), crate::explain(&*error).at(name)),
    }
}
