//! `oxops replay`: watch a recording, or check that it still plays the same.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, bail};
use oxops_content::Printable;
use oxops_game::{Watch, open_replay};
use oxops_sim::replay::MAX_BYTES;

use super::sim::Summary;
use crate::output::print_json;
use crate::session::Session;
use crate::system::read_at_most;

const EXAMPLES: &str = "Examples:
  oxops replay raid.oxr
  oxops replay raid.oxr --verify --mission moved/raid.mif";

/// Watch a recording, or run it again and compare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The .oxr file
    file: PathBuf,
    /// Run it without a window and print the summary; fail at the first tick that differs
    #[arg(long)]
    verify: bool,
    /// Where the mission is now, if it has moved since the recording
    #[arg(long, value_name = "MISSION")]
    mission: Option<PathBuf>,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let bytes = read_at_most(&args.file, MAX_BYTES)?;
    if !args.verify {
        return super::play::over_the_menu(session, |cx| {
            let opened = open_replay(&cx.library, &bytes, args.mission.as_deref(), cx.extensions.gameplay());
            let (mission, playback) = opened.with_context(|| args.file.display().to_string())?;
            Ok(Box::new(Watch::new(mission, playback)))
        });
    }
    let summary = verify(&bytes, args.mission.as_deref(), session);
    print_json(&summary.with_context(|| args.file.display().to_string())?)?;
    Ok(ExitCode::SUCCESS)
}

fn verify(bytes: &[u8], moved_to: Option<&Path>, session: &Session) -> anyhow::Result<Summary> {
    let (_, mut playback) = open_replay(&session.library, bytes, moved_to, session.plugins.gameplay())?;
    let start = Instant::now();
    while playback.divergence().is_none() && playback.step() {}
    if let Some(tick) = playback.divergence() {
        let engine = Printable(&playback.replay().header().engine);
        bail!("the state first differs from the recording at tick {tick} (recorded by oxops {engine})");
    }
    Ok(Summary::new(playback.world(), playback.position(), start.elapsed()))
}
