//! `oxops trenchbroom`: makes oxops one of TrenchBroom's games.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use oxops_content::exchange;

use crate::session::Session;

const EXAMPLES: &str = "Example:
  oxops trenchbroom";

/// Install the game configuration, entities and textures for TrenchBroom
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The folder to write, if not `games/oxops` among your TrenchBroom settings
    folder: Option<PathBuf>,
}

/// Where TrenchBroom keeps a user's own files.
fn settings_folder() -> Option<PathBuf> {
    if cfg!(windows) {
        return Some(PathBuf::from(std::env::var_os("APPDATA")?).join("TrenchBroom"));
    }
    let own =
        if cfg!(target_os = "macos") { "Library/Application Support/TrenchBroom" } else { ".TrenchBroom" };
    Some(std::env::home_dir()?.join(own))
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let folder = args.folder.or_else(|| Some(settings_folder()?.join("games").join("oxops")));
    let folder = std::path::absolute(folder.context("there is no home folder; name the folder to write")?)?;
    let files = exchange::game_config(&session.library).into_iter();
    let files: Vec<_> = files.map(|(name, bytes)| (folder.join(name), bytes)).collect();
    super::convert::write(session, &folder, &files, None)?;
    crate::output::print_line(&format!(
        "Wrote {}. Start TrenchBroom anew, and choose the game oxops.",
        folder.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}
