//! `oxops join`: play on a server.

use std::process::ExitCode;

use anyhow::anyhow;
use oxops_game::Play;
use oxops_game::online::{Destination, Outside};
use oxops_net::Role;

use super::play::over_the_menu;
use crate::session::Session;

const EXAMPLES: &str = "Examples:
  oxops join oxops://relay.example.org/CODE
  oxops join 192.168.1.20
  oxops join 192.168.1.20:7461 --set game.player_name=Kit --set online.password=hunter2";

/// Join a game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The server, as HOST or HOST:PORT, or an invite
    #[arg(value_name = "ADDR")]
    address: String,
    /// Watch the others instead of playing
    #[arg(long)]
    spectate: bool,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    // Looked up first, so that a bad address is reported without a window flashing by.
    Destination::check(&args.address, &*session.network()).map_err(|error| anyhow!(error))?;
    let role = if args.spectate { Role::Spectator } else { Role::Player };
    over_the_menu(session, |cx| {
        Ok(Box::new(Play::join(cx, &args.address, role).map_err(|error| anyhow!(error))?))
    })
}
