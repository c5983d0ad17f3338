//! Generates the free pack, which the library embeds from `$OUT_DIR/pack.zip`.

#![expect(clippy::disallowed_methods, reason = "this runs on the machine that builds")]

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo also runs this again whenever the generator, a build dependency, changes.
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo did not set OUT_DIR"))?;
    #[cfg(feature = "pack")]
    let pack = oxops_assets::archive();
    #[cfg(not(feature = "pack"))]
    let pack = [];
    fs::write(PathBuf::from(folder).join("pack.zip"), pack)
}
