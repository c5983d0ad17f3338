//! The game data of the release that wrote version 1, as far as its replays cannot do without it.

use std::sync::Arc;

use oxops_port::files::MemoryFiles;
use oxops_sim::record::{Reader, encode};
use oxops_tables::Tables;
use xxhash_rust::xxh3::xxh3_64;

use super::layout::TABLES;
use super::transcode::{downgrade, upgrade};
use crate::{Library, LoadError, Mission, Source};

/// A free mission's id, and its files by their paths in the free pack, the `.mif` first.
pub(super) type Kept<'a> = (&'a str, &'a [(&'a str, &'a [u8])]);

/// The free missions whose map, points, add-on prop or sidecar have changed, or that are gone. Before you change
/// one, put those files as they were released beside this one, with the `.mif`, and list them here with
/// `include_bytes!`. The test `the_released_replays_play_to_the_same_end` fails until you have.
pub(super) const FREE_MISSIONS: &[Kept<'static>] = &[];

/// A free mission as it was released, with today's art.
pub(super) fn free_mission(library: &Library, id: &str, kept: &[Kept<'_>]) -> Result<Mission, LoadError> {
    let mut mission = match kept.iter().find(|kept| kept.0 == id) {
        Some((_, files)) => {
            library.load_from(Arc::new(MemoryFiles::from_iter(files.iter().copied())), files[0].0)?
        }
        None => library.load(id)?,
    };
    // That is all that a `.mif` adds to play, and every free mission had it.
    mission.description.extra_collision = true;
    Ok(Mission { id: id.to_owned(), source: Source::Free, ..mission })
}

/// The built-in tables.
pub(super) fn tables() -> Tables {
    upgrade(&TABLES, &mut &include_bytes!("tables.postcard")[..]).expect("the released tables are sound")
}

/// The hash by which a replay names its tables.
pub(super) fn hash_of(tables: &Tables) -> Option<u64> {
    downgrade(&TABLES, &mut Reader::new(&encode(tables), 0)).ok().map(|bytes| xxh3_64(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_tables_come_back_to_the_byte() {
        assert_eq!(hash_of(&tables()), Some(xxh3_64(include_bytes!("tables.postcard"))));
        assert_eq!(tables().weapon(53).map_texture_slot, Some(8));
    }

    #[test]
    fn a_mission_that_was_kept_takes_the_place_of_todays() {
        let library = Library::new(Arc::new(MemoryFiles::default()), Default::default()).unwrap();
        let files: [(&str, &[u8]); 3] = [
            ("addon/raid.mif", include_bytes!("../../../../tests/released/addon/raid.mif")),
            ("addon/raid.bd1", include_bytes!("../../../../tests/released/addon/raid.bd1")),
            ("addon/raid.pd1", include_bytes!("../../../../tests/released/addon/raid.pd1")),
        ];
        assert!(free_mission(&library, "free:raid", &[]).is_err());
        let mission = free_mission(&library, "free:raid", &[("free:raid", &files)]).unwrap();
        assert_eq!((&*mission.description.short_name, mission.source), ("Raid", Source::Free));
    }
}
