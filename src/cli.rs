//! The command line.

use std::process::ExitCode;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands;
use crate::session::{self, Common, Session};

const EXAMPLES: &str = "Examples:
  oxops                                 play, from the menu
  oxops addon/raid.mif                  play one mission
  oxops 02-assault --mode defuse        play a game mode on its map
  oxops --data ~/xops096                play with your X Operations folder
  oxops --set graphics.renderer=gl      change a setting for this run";

/// Plays the missions of X Operations and OpenXOPS.
#[derive(Parser)]
#[command(name = "oxops", bin_name = "oxops", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Start this mission at once: a .mif, .zip, .7z or .lzh file, or a name from `oxops missions`
    mission: Option<String>,
    /// Play it in this game mode: `defuse`, one of a mod's, or a .rhai file
    #[arg(long, requires = "mission")]
    mode: Option<String>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    Sim(commands::sim::Args),
    Shot(commands::shot::Args),
    Replay(commands::replay::Args),
    Missions(commands::missions::Args),
    Check(commands::check::Args),
    Convert(commands::convert::Args),
    Trenchbroom(commands::trenchbroom::Args),
    Rogue(commands::rogue::Args),
    Edit(commands::edit::Args),
    Serve(commands::serve::Args),
    Join(commands::join::Args),
    Bots(commands::bots::Args),
    Bench(commands::bench::Args),
    Plugins(commands::plugins::Args),
    Doctor(commands::doctor::Args),
    Manual(commands::manual::Args),
}

const SET: &str = "set";

/// Gives a command, and each below it, a `--set` of its own. A global flag would keep only the values that
/// follow the last command.
fn with_set(command: clap::Command) -> clap::Command {
    let set = Arg::new(SET)
        .long(SET)
        .action(ArgAction::Append)
        .value_name("KEY=VALUE")
        .help_heading("Settings")
        .help("Change one setting for this run; VALUE is TOML, or else plain text");
    command.arg(set).mut_subcommands(with_set)
}

impl Cli {
    /// Every command and flag.
    pub(crate) fn definition() -> clap::Command {
        with_set(Self::command())
    }

    /// Reads the program's arguments. If they are wrong or ask for help, it says so and exits.
    pub(crate) fn read() -> Self {
        let matches = Self::definition().get_matches();
        let mut cli = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let levels = std::iter::successors(Some(&matches), |level| Some(level.subcommand()?.1));
        cli.common.set =
            levels.filter_map(|level| level.get_many::<String>(SET)).flatten().cloned().collect();
        cli
    }

    pub(crate) fn needs_plugins(&self) -> bool {
        !matches!(&self.command, Some(Command::Plugins(args)) if !args.needs_plugins())
    }

    pub(crate) fn open_session(&self) -> anyhow::Result<Session> {
        let is_service = matches!(self.command, Some(Command::Serve(_)));
        session::open(&self.common, is_service, self.needs_plugins())
    }

    pub(crate) fn run(self, session: &Session) -> anyhow::Result<ExitCode> {
        let Some(command) = self.command else {
            return commands::play::run(self.mission, self.mode, session);
        };
        match command {
            Command::Sim(args) => commands::sim::run(args, session),
            Command::Shot(args) => commands::shot::run(args, session),
            Command::Replay(args) => commands::replay::run(args, session),
            Command::Missions(args) => commands::missions::run(args, session),
            Command::Check(args) => commands::check::run(args, session),
            Command::Edit(args) => commands::edit::run(args, session),
            Command::Rogue(args) => commands::rogue::run(args, session),
            Command::Convert(args) => commands::convert::run(args, session),
            Command::Trenchbroom(args) => commands::trenchbroom::run(args, session),
            Command::Serve(args) => commands::serve::run(args, session),
            Command::Join(args) => commands::join::run(args, session),
            Command::Bots(args) => commands::bots::run(args, session),
            Command::Bench(args) => commands::bench::run(args, session),
            Command::Plugins(args) => commands::plugins::run(args, session),
            Command::Doctor(args) => commands::doctor::run(args, session),
            Command::Manual(args) => commands::manual::run(args, &Self::definition()),
        }
    }
}
