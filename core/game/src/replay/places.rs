//! Where each recorded add-on was. A replay holds no path, so this is how the user's own find their art again.

use std::path::PathBuf;

use oxops_content::{Mission, Source};
use oxops_port::files::Storage;
use oxops_sim::replay::Header;

const MAX_PATH_BYTES: u64 = 64 << 10;

fn note_of(header: &Header) -> String {
    format!("places/{:016x}.txt", header.scenario)
}

pub(super) fn remember(storage: &dyn Storage, header: &Header, mission: &Mission) {
    let is_news = || recall(storage, header).is_none_or(|place| place.as_os_str() != &*mission.id);
    if mission.source == Source::Addon
        && !mission.id.is_empty()
        && is_news()
        && let Err(error) = storage.write(&note_of(header), mission.id.as_bytes())
    {
        tracing::debug!("cannot note where the mission is: {error}");
    }
}

pub(crate) fn recall(storage: &dyn Storage, header: &Header) -> Option<PathBuf> {
    String::from_utf8(storage.read(&note_of(header), MAX_PATH_BYTES).ok()?).ok().map(PathBuf::from)
}
