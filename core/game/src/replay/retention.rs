//! Deleting old recordings.
//!
//! No name can show that the player has not chosen it, so the game lists the recordings that it has finished, and
//! deletes no others. Losing the list loses nothing: those files only stay.

use std::collections::BTreeSet;

use oxops_content::store;
use oxops_port::files::{FileError, Storage};
use oxops_toml::Format;
use serde::{Deserialize, Serialize};

use super::FOLDER;

const LIST: &str = "recordings.toml";
const FORMAT: Format = Format { version: 1, max_bytes: 16 << 20 };

#[derive(Default, Serialize, Deserialize)]
struct List {
    /// The paths of the recordings of each attempt at a mission or a floor, oldest first.
    attempts: Vec<Vec<String>>,
}

/// Lists a recording, in the attempt of `earlier` or else as a new one, and deletes all but the last `kept` attempts.
pub(super) fn add(
    storage: &dyn Storage,
    kept: usize,
    path: &str,
    earlier: Option<&str>,
) -> Result<(), FileError> {
    let _lock = store::lock(storage, LIST)?;
    let stored = store::read(storage, LIST)?.and_then(|bytes| FORMAT.read(LIST, &bytes).ok());
    let List { mut attempts } = stored.unwrap_or_default();

    // What the player has renamed or deleted no longer counts.
    let there: BTreeSet<_> = super::stored(storage).iter().map(|name| format!("{FOLDER}/{name}")).collect();
    attempts.iter_mut().for_each(|attempt| attempt.retain(|old| old != path && there.contains(old)));
    attempts.retain(|attempt| !attempt.is_empty());

    let place = attempts.iter().position(|attempt| attempt.iter().any(|old| Some(old.as_str()) == earlier));
    let mut attempt = place.map(|place| attempts.remove(place)).unwrap_or_default();
    attempt.push(path.to_owned());
    let surplus = attempts.len().saturating_sub(kept.saturating_sub(1));
    for old in attempts.drain(..surplus).flatten() {
        if let Err(error) = storage.remove(&old) {
            tracing::warn!("cannot delete the old replay {old}: {error}");
        }
    }
    attempts.push(attempt);
    storage.write(LIST, toml::to_string_pretty(&List { attempts }).expect("plain data").as_bytes())
}
