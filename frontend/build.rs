//! Generates the free pack, which the library embeds from `$OUT_DIR/pack.zip`.
//!
//! Cargo runs this once for each profile, target and linter. So that they do not each draw the pack, the last one is
//! kept in the folder that `OXOPS_PACK_CACHE` names, under the hash of its sources.

#![expect(clippy::disallowed_methods, reason = "this runs on the machine that builds")]

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo also runs this again whenever the generator, a build dependency, changes.
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo did not set OUT_DIR"))?;
    #[cfg(feature = "pack")]
    let pack = match env::var_os("OXOPS_PACK_CACHE") {
        Some(cache) => kept_pack(cache.as_ref())?,
        None => oxops_assets::archive(),
    };
    #[cfg(not(feature = "pack"))]
    let pack = [];
    fs::write(PathBuf::from(folder).join("pack.zip"), pack)
}

#[cfg(feature = "pack")]
fn kept_pack(cache: &std::path::Path) -> io::Result<Vec<u8>> {
    const SOURCES: [&str; 5] =
        ["../assets", "../config/tables", "../core/blocks", "../core/formats", "../Cargo.lock"];
    let mut hash = xxhash_rust::xxh3::Xxh3::new();
    for entry in SOURCES.into_iter().flat_map(|root| walkdir::WalkDir::new(root).sort_by_file_name()) {
        let path = entry?.into_path();
        if path.is_file() {
            hash.update(path.as_os_str().as_encoded_bytes());
            hash.update(&fs::read(path)?);
        }
    }
    let kept = cache.join(format!("{:032x}.zip", hash.digest128()));
    if let Ok(pack) = fs::read(&kept) {
        return Ok(pack);
    }
    let pack = oxops_assets::archive();
    fs::create_dir_all(cache)?;
    let partial = kept.with_extension(std::process::id().to_string());
    fs::write(&partial, &pack)?;
    fs::rename(partial, &kept)?;
    for older in fs::read_dir(cache)?.flatten().map(|entry| entry.path()) {
        if older.file_stem() != kept.file_stem() && older.file_stem().is_some_and(|stem| stem.len() == 32) {
            fs::remove_file(older)?;
        }
    }
    Ok(pack)
}
