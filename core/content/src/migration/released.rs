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

macro_rules! kept {
    ($stem:literal, $($extension:literal),+) => {
        &[$((
            concat!("addon/free/", $stem, ".", $extension),
            include_bytes!(concat!("released/", $stem, ".", $extension)),
        )),+]
    };
}

/// The free missions whose map, points, add-on prop or sidecar have changed, or that are gone. Before you change
/// one, put those files as they were released in the folder `released`, with the `.mif`, and list them here. A
/// sidecar there holds only lamps. The test `the_released_replays_play_to_the_same_end` fails until you have.
pub(super) const FREE_MISSIONS: &[Kept<'static>] = &[
    ("free:01-training", kept!("01-training", "mif", "pd1", "msg")),
    ("free:03-stealth", kept!("03-stealth", "mif", "toml")),
    ("free:05-rescue", kept!("05-rescue", "mif", "toml")),
    ("free:06-escort", kept!("06-escort", "mif")),
    ("free:07-case", kept!("07-case", "mif", "pd1", "msg")),
    ("free:09-sabotage", kept!("09-sabotage", "mif", "pd1", "msg", "toml")),
];

/// The files of free missions that have changed only in their looks: the hash of each as it is now, and as it was
/// released, if it was.
#[rustfmt::skip]
const REDRESSED: &[(u64, Option<u64>)] = &[
    (0x12f7_3a6d_9b05_d1dd, None), // 03-stealth.toml
    (0x7583_7c22_43cc_49e6, None), // 04-sniping.toml
    (0xa68c_572a_e02c_4ab2, None), // 05-rescue.toml
    (0xe740_d976_7fb4_23da, None), // 08-zombies.toml
    (0x7583_7c22_43cc_49e6, None), // 09-sabotage.toml
    (0xd5e7_0009_1a46_3af2, Some(0x300d_537c_7bc9_ff2b)), // camp.bd1
    (0xfd8c_4d33_ae3b_acfe, Some(0x0397_b87a_7ffa_3f1d)), // churchyard.bd1
    (0xc596_2017_54d4_eabe, Some(0xc7dc_6e44_887e_4a0d)), // city.bd1
    (0x2f49_1c52_0fc0_e50e, Some(0x5072_e2ad_91bb_9253)), // course.bd1
    (0x9c5f_ba92_1dea_a273, Some(0x9080_162b_6003_50fe)), // harbour.bd1
    (0x3c2d_ec21_daef_5af3, Some(0x749c_276d_fe1f_3c86)), // pass.bd1
    (0x8292_26d1_3c90_4446, Some(0xd1b4_efd3_6608_60cd)), // temple.bd1
    (0x3533_f311_9ea5_f664, Some(0x70f4_86db_5ebf_fcab)), // town.bd1
    (0x8702_1e4c_535e_954c, Some(0x2134_fc7e_cbbd_2965)), // villa.bd1
];

/// A free mission as it was released, with today's art.
pub(super) fn free_mission(library: &Library, id: &str, kept: &[Kept<'_>]) -> Result<Mission, LoadError> {
    let mut mission = match kept.iter().find(|kept| kept.0 == id) {
        Some((_, files)) => {
            library.load_from(Arc::new(MemoryFiles::from_iter(files.iter().copied())), files[0].0)?
        }
        None => library.load(id)?,
    };
    mission.digests.retain_mut(|file| match REDRESSED.iter().find(|(now, _)| *now == file.hash) {
        Some(&(_, released)) => released.map(|hash| file.hash = hash).is_some(),
        None => true,
    });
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
