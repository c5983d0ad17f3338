//! `oxops plugins`: list the plugins, or check one.

mod check;
mod list;

use std::process::ExitCode;

use self::check::Check;
pub(super) use self::list::list;
use crate::session::Session;

const EXAMPLES: &str = "Examples:
  oxops plugins list
  oxops plugins check target/release/liboxops_radar.so";

/// List the plugins, or check one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show the plugins that your settings name, and those in the plugin folders
    #[command(after_help = "Example:\n  oxops plugins list --set plugins.load=compass")]
    List,
    /// Run each table of a plugin through its suite, each in a process of its own
    #[command(after_help = "Example:\n  oxops plugins check liboxops_radar.so --set plugin.radar.range=200")]
    Check(Check),
}

impl Args {
    /// Checking must work even if a plugin in the user's settings crashes whatever loads it.
    pub(crate) fn needs_plugins(&self) -> bool {
        matches!(self.action, Action::List)
    }
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    match args.action {
        Action::List => Ok(list(session, "").map(|_| ExitCode::SUCCESS)?),
        Action::Check(check) => check.run(session),
    }
}
