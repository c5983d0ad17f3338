//! `oxops replay`: watch a recording, or check that it still plays the same.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, bail};
use oxops_content::Printable;
use oxops_game::{Play, open_replay};
use oxops_sim::RULES;
use oxops_sim::replay::MAX_BYTES;

use super::sim::Summary;
use crate::output::print_json;
use crate::session::Session;
use crate::system::read_at_most;

const EXAMPLES: &str = "Examples:
  oxops replay raid.oxr
  oxops replay raid.oxr --verify
  oxops replay raid.oxr --mission moved/raid.mif";

/// Watch a recording, or run it again and compare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The .oxr file
    file: PathBuf,
    /// Run it without a window and print the summary; fail at the first tick that differs
    #[arg(long)]
    verify: bool,
    /// The mission whose pictures, models and sounds to use, if it is not found
    #[arg(long, value_name = "MISSION")]
    mission: Option<PathBuf>,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let bytes = read_at_most(&args.file, MAX_BYTES)?;
    if !args.verify {
        return super::play::over_the_menu(session, |cx| {
            let watch = Play::watch(cx, &bytes, args.mission.as_deref());
            Ok(Box::new(watch.with_context(|| args.file.display().to_string())?))
        });
    }
    let summary = verify(&bytes, args.mission.as_deref(), session);
    print_json(&summary.with_context(|| args.file.display().to_string())?)?;
    Ok(ExitCode::SUCCESS)
}

fn verify(bytes: &[u8], named: Option<&Path>, session: &Session) -> anyhow::Result<Summary> {
    let (_, mut playback) = open_replay(&session.library, None, bytes, named, session.plugins.gameplay())?;
    let (start, rules) = (Instant::now(), playback.replay().header().rules);
    while (rules != RULES || playback.divergence().is_none()) && playback.step() {}
    let engine = Printable(&playback.replay().header().engine);
    match playback.divergence() {
        Some(tick) if rules == RULES => {
            bail!("the state first differs from the recording at tick {tick} (recorded by oxops {engine})")
        }
        Some(tick) => tracing::warn!(
            "it was recorded under version {rules} of the rules, and these are version {RULES}: it differs from tick \
             {tick} on, and was picked up from each keyframe"
        ),
        None if playback.replay().has_checksums() => {}
        None => tracing::warn!("this is a file of format version 1, so its checksums were not compared"),
    }
    Ok(Summary::new(playback.world(), playback.position(), start.elapsed()))
}
