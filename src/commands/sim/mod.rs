//! `oxops sim`: play a mission without a window.

mod report;
mod runner;
mod script;

use std::process::ExitCode;

pub(crate) use report::Summary;
pub(crate) use runner::{Runner, SimFlags};

use crate::output::print_json;
use crate::session::Session;

/// Ten minutes, since a mission may never be decided.
const DEFAULT_TICKS: u32 = 20_000;

const EXAMPLES: &str = "Without --ticks, the run stops after 20000 at the latest. It prints one line of JSON.

Examples:
  oxops sim raid.mif --autopilot --seed 7 --record raid.oxr
  oxops sim raid.mif --mode teams --bots 16
  oxops sim raid.mif --ticks 100 --input keys.txt --dice mid --trace states.jsonl";

/// Play a mission without a window, by a script or on autopilot
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A .mif, .zip, .7z or .lzh file, or a name from `oxops missions`
    mission: std::path::PathBuf,
    #[command(flatten)]
    flags: SimFlags,
}

pub(crate) fn run(mut args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    args.flags.ticks.get_or_insert(DEFAULT_TICKS);
    let mission = session.library.load(&args.mission)?;
    let mut runner = Runner::new(&args.flags, &mission, session)?;
    while runner.step()? {}
    print_json(&runner.summary())?;
    Ok(ExitCode::SUCCESS)
}
