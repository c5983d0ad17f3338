//! `oxops edit`: open the editor.

use std::path::PathBuf;
use std::process::ExitCode;

use super::play::run_game;
use crate::session::Session;

const EXAMPLES: &str = "Examples:
  oxops edit                      start from a template or a roguelike floor
  oxops edit addon/raid.mif       change a mission where it lies
  oxops edit 01-training          start from a copy of one of the free missions
  oxops edit plan.txt             start from a grid of 0s and 1s";

/// Make or change a mission
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A .mif, .zip, .7z or .lzh, a name from `oxops missions`, a map (.bd1) or a grid (.txt, .csv)
    mission: Option<PathBuf>,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    run_game(|| session.start_editor(args.mission.as_deref()))
}
