//! The free game data of oxops, and the code that generates it.
//!
//! [`pack`] makes every file at the path where X Operations keeps its own, with the same scales and
//! pivots, so that any mission plays without the original and the two sets mix. The root package's
//! build script embeds [`archive`] in the binary. Nothing is read from disk and nothing depends on the
//! clock: the same source gives the same bytes.
//!
//! `README.md` beside this crate gives the art direction.

#![forbid(unsafe_code)]

mod campaign;
mod humans;
mod maps;
mod pack;
mod paint;
mod props;
mod screen;
mod sculpt;
mod sky;
mod sounds;
mod sprites;
mod weapons;

use oxops_tables::Tables;

pub use pack::Pack;

/// Generates the free pack.
pub fn pack() -> Pack {
    let mut pack = Pack::new();
    let tables = Tables::builtin();
    humans::add(&mut pack, &tables);
    weapons::add(&mut pack, &tables);
    props::add(&mut pack);
    sky::add(&mut pack);
    sprites::add(&mut pack);
    screen::add(&mut pack);
    maps::add(&mut pack);
    campaign::add(&mut pack);
    sounds::add(&mut pack);
    pack
}

/// The free pack as one zip.
pub fn archive() -> Vec<u8> {
    pack().to_zip()
}

/// A file's name without its folders and extension.
fn stem(path: &str) -> &str {
    path.rsplit(['/', '.']).nth(1).unwrap_or(path)
}
