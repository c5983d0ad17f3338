//! `oxops convert`: one kind of file into another.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use oxops_content::Converted;
use oxops_content::exchange::Format;
use oxops_port::files::spelled;
use xxhash_rust::xxh3::xxh3_64;

use crate::destination;
use crate::session::Session;

/// Has a receipt for each place that was written to, in the user's data folder. A `.bd1` has no room for a mark.
const RECEIPTS: &str = "converted";

const CONVERSIONS: &str = "Conversions:
  .bd1, .pd1          to .toml and back, without loss
  .bd1, .mif          to .gltf, .glb or .obj, for Blender; to .map, for TrenchBroom; to .x
  .map                to a mission (.mif), or to only its map (.bd1, .toml) or its points (.pd1)
  .gltf, .glb, .obj   to a map (.bd1, .toml) or a mission (.mif), with blocks for each convex object
  .x and those three  to each other, as models
  .txt, .csv          a grid of 0s and 1s, to a .x with a square for each 1, or a .bd1 with a wall for each 1

Examples:
  oxops convert map.bd1 map.toml        edit a map as text...
  oxops convert map.toml map.bd1        ...and turn it back
  oxops convert map.bd1 map.glb         take a map and its textures to Blender...
  oxops convert map.glb map.bd1         ...and bring it back
  oxops convert map.bd1 depot.map       take it to TrenchBroom...
  oxops convert depot.map depot.mif     ...and make a mission of that
  oxops convert maze.txt maze.bd1       build a map from a floor plan";

/// Convert a mission, map, point file, model or grid; the extensions say how
#[derive(clap::Args)]
#[command(after_help = CONVERSIONS)]
pub(crate) struct Args {
    /// The file to read
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write. One that exists is first copied to OUT.bak, unless it is as this command wrote it
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Write a .map in Quake's standard format, not Valve 220
    #[arg(long)]
    standard: bool,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let output = std::path::absolute(&args.output)?;
    ensure!(!args.standard || has_extension(&output, "map"), "--standard is only for writing a .map");
    let dialect = if args.standard { Format::Standard } else { Format::Valve };
    let converted = oxops_content::convert_in_dialect(&session.library, &args.input, &output, dialect)?;
    for warning in &converted.warnings {
        tracing::warn!("{warning}");
    }
    // Nobody has named this file, and other programs take it for the output's even if none is written.
    let materials = output.with_extension("mtl");
    if has_extension(&output, "obj")
        && let Some(old) = destination::present(&materials)?
    {
        ensure!(
            Converted::is_like_our_materials(&old),
            "{} was not written by this command, so it is not replaced; move it, or name another file",
            materials.display()
        );
    }

    let input = fs::canonicalize(&args.input).ok();
    write(session, output.parent().unwrap_or(&output), &converted.files, input.as_deref())?;
    Ok(ExitCode::SUCCESS)
}

/// Writes files under a folder, all or none. What they replace is kept beside them, unless it is as this wrote it
/// and is not the `input`.
pub(super) fn write(
    session: &Session,
    folder: &Path,
    files: &[(PathBuf, Vec<u8>)],
    input: Option<&Path>,
) -> anyhow::Result<()> {
    let (storage, mut outdated) = (session.storage(), Vec::new());
    for (path, new) in files {
        let Some(old) = destination::present(path)?.filter(|old| old != new) else { continue };
        let place = fs::canonicalize(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_own = storage.read(&receipt_for(&place), 64).is_ok_and(|receipt| receipt == hash_of(&old))
            && input != Some(&place)
            && !(has_extension(path, "toml") && Converted::are_of_two_kinds([&old, new]));
        if !is_own {
            destination::keep_beside(path, &old)?;
        }
        outdated.push(old);
    }

    let name = |path: &Path| {
        path.strip_prefix(folder).unwrap_or(path).iter().map(spelled).collect::<Vec<_>>().join("/")
    };
    let package = files.iter().map(|(path, bytes)| (name(path), Some(bytes.clone()))).collect();
    let may_go = |_: &str, old: &[u8]| old.is_empty() || outdated.iter().any(|seen| seen == old);
    destination::replace(folder, &package, may_go)?;
    for (path, bytes) in files {
        if let Ok(place) = fs::canonicalize(path) {
            // Without it, the next run only keeps a copy that it need not have.
            let _ = storage.write(&receipt_for(&place), &hash_of(bytes));
        }
    }
    Ok(())
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn receipt_for(place: &Path) -> String {
    format!("{RECEIPTS}/{:016x}", xxh3_64(spelled(place).as_bytes()))
}

fn hash_of(bytes: &[u8]) -> Vec<u8> {
    format!("{:016x}\n", xxh3_64(bytes)).into_bytes()
}
