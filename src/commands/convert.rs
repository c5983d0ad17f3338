//! `oxops convert`: one kind of file into another.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use oxops_content::Converted;
use oxops_port::files::spelled;

use crate::destination;
use crate::session::Session;

const CONVERSIONS: &str = "Conversions:
  .bd1, .pd1   to .toml and back, without loss
  .bd1, .x     to .gltf, .glb or .obj, for Blender; .bd1 also to .x
  .obj         to .x
  .txt, .csv   a grid of 0s and 1s, to a .x with a square for each 1, or a .bd1 with a wall for each 1

Examples:
  oxops convert map.bd1 map.toml        edit a map as text...
  oxops convert map.toml map.bd1        ...and turn it back
  oxops convert map.bd1 map.glb         take a map and its textures to Blender
  oxops convert maze.txt maze.bd1       build a map from a floor plan";

/// Convert a map, point file, model or grid; the extensions say how
#[derive(clap::Args)]
#[command(after_help = CONVERSIONS)]
pub(crate) struct Args {
    /// The file to read
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write. One that exists is replaced, unless it is TOML of another kind or the conversion fails
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let output = std::path::absolute(&args.output)?;
    let converted = oxops_content::convert(&session.library, &args.input, &output)?;
    for warning in &converted.warnings {
        tracing::warn!("{warning}");
    }
    let name = |path: PathBuf| spelled(path.file_name().unwrap_or_default());
    let files = converted.files.into_iter().map(|(path, bytes)| (name(path), Some(bytes))).collect();
    let is_own = |name: &str, old: &[u8]| Converted::may_replace(Path::new(name), old);
    destination::replace(output.parent().unwrap_or(&output), &files, is_own)?;
    Ok(ExitCode::SUCCESS)
}
