//! Deleting old recordings, but for personal bests and those that the player keeps.
//!
//! No name can show that the player has not chosen it, so the game lists the recordings that it has made, and
//! deletes no others. Losing the list loses nothing: those files only stay.

use std::collections::{BTreeMap, BTreeSet};

use oxops_content::store;
use oxops_port::files::{FileError, Storage};
use oxops_sim::Difficulty;
use oxops_toml::Format;
use serde::{Deserialize, Serialize};

use super::FOLDER;

const LIST: &str = "recordings.toml";
const FORMAT: Format = Format { version: 1, max_bytes: 16 << 20 };

/// What is to become of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It goes when enough newer ones have come.
    Passing,
    /// The player has asked to keep it.
    Kept,
    /// It is the fastest win of its mission at its level.
    Best,
    /// The game did not make it under this name, and so leaves it alone.
    Foreign,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Retention {
    version: u32,
    /// The paths of the recordings of each attempt at a mission or a floor, oldest first.
    attempts: Vec<Vec<String>>,
    kept: BTreeSet<String>,
    /// By level and mission.
    best: BTreeMap<String, String>,
}

impl Retention {
    pub(crate) fn read(storage: &dyn Storage) -> Result<Self, FileError> {
        Ok(store::read(storage, LIST)?.and_then(|bytes| FORMAT.read(LIST, &bytes).ok()).unwrap_or_default())
    }

    fn change(storage: &dyn Storage, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        let _lock = store::lock(storage, LIST)?;
        let mut list = Self { version: FORMAT.version, ..Self::read(storage)? };
        change(&mut list);
        storage.write(LIST, toml::to_string_pretty(&list).expect("plain data").as_bytes())
    }

    /// That of each recording that the game has made, by its path.
    pub(crate) fn standings(&self) -> BTreeMap<String, Standing> {
        let passing = self.attempts.iter().flatten().map(|path| (path.clone(), Standing::Passing));
        let best = self.best.values().map(|path| (path.clone(), Standing::Best));
        passing.chain(self.kept.iter().map(|path| (path.clone(), Standing::Kept))).chain(best).collect()
    }

    /// Keeps a recording for good, or lets it go when its time comes.
    pub(crate) fn keep(storage: &dyn Storage, path: &str, is_kept: bool) -> Result<(), FileError> {
        Self::change(storage, |list| {
            _ = if is_kept { list.kept.insert(path.to_owned()) } else { list.kept.remove(path) }
        })
    }

    /// Keeps a recording until its mission is won faster at its level.
    pub(crate) fn keep_as_best(
        storage: &dyn Storage,
        path: &str,
        mission: &str,
        level: Difficulty,
    ) -> Result<(), FileError> {
        Self::change(storage, |list| {
            _ = list.best.insert(format!("{} {mission}", level.name()), path.to_owned())
        })
    }

    /// Lists a recording, in the attempt of `earlier` or else as a new one, and deletes all but the last `count`
    /// attempts.
    pub(super) fn add(
        storage: &dyn Storage,
        count: usize,
        path: &str,
        earlier: Option<&str>,
    ) -> Result<(), FileError> {
        Self::change(storage, |list| {
            // What the player has renamed or deleted no longer counts.
            let there: BTreeSet<_> =
                super::stored(storage).iter().map(|name| format!("{FOLDER}/{name}")).collect();
            let is_there = |old: &String| old != path && there.contains(old);
            list.attempts.iter_mut().for_each(|attempt| attempt.retain(is_there));
            list.kept.retain(is_there);
            list.best.retain(|_, old| is_there(old));

            let place = list
                .attempts
                .iter()
                .position(|attempt| attempt.iter().any(|old| Some(old.as_str()) == earlier));
            let mut attempt = place.map(|place| list.attempts.remove(place)).unwrap_or_default();
            attempt.push(path.to_owned());
            let standings = list.standings();
            let stays = |old: &String| standings[old] != Standing::Passing;
            let passing = list.attempts.iter_mut().rev().filter(|attempt| !attempt.iter().all(stays));
            for old in
                passing.skip(count.saturating_sub(1)).flat_map(|it| it.extract_if(.., |old| !stays(old)))
            {
                if let Err(error) = storage.remove(&old) {
                    tracing::warn!("cannot delete the old replay {old}: {error}");
                }
            }
            list.attempts.retain(|attempt| !attempt.is_empty());
            list.attempts.push(attempt);
        })
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::files::{Files, MemoryFiles};

    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../fixtures/recordings-1.toml");

    #[test]
    fn a_stored_list_opens_and_a_new_one_states_its_version() {
        let standings = Retention::read(&MemoryFiles::from_iter([(LIST, VERSION_1)])).unwrap().standings();
        let found = ["a", "b", "c"].map(|name| standings[&format!("replays/{name}.oxr")]);
        assert_eq!(found, [Standing::Kept, Standing::Passing, Standing::Best]);

        let storage = MemoryFiles::default();
        Retention::add(&storage, 1, "replays/new.oxr", None).unwrap();
        assert!(storage.read(LIST, 1000).unwrap().starts_with(b"version = 1\n"));
    }

    #[test]
    fn fuzz_lists_of_recordings() {
        let [others, listed] = [
            ["config.toml", "replays/own-name.oxr", "replays/new.oxr"],
            ["replays/a.oxr", "replays/b.oxr", "replays/c.oxr"],
        ];
        crate::tests::mutation::fuzz(&[VERSION_1.into()], |bytes| {
            let files = others.into_iter().chain(listed).map(|path| (path, &b""[..]));
            let storage = MemoryFiles::from_iter(files.chain([(LIST, bytes)]));
            let before = Retention::read(&storage).unwrap().standings();
            Retention::add(&storage, 1, "replays/new.oxr", None).unwrap();
            for path in others.into_iter().chain(listed) {
                let goes = listed.contains(&path) && before.get(path) == Some(&Standing::Passing);
                assert_eq!(storage.read(path, 0).is_err(), goes, "{path}");
            }
            assert_eq!(Retention::read(&storage).unwrap().standings()["replays/new.oxr"], Standing::Passing);
            !before.is_empty()
        });
    }
}
