//! `oxops serve`: host a game.

mod invite;
mod meter;
mod record;

use std::io::BufRead;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use cpu_time::ThreadTime;
use oxops_game::online::{Hosting, Invitation, Outside};

use self::invite::InviteReporter;
use self::meter::Meter;
use crate::output::print_line;
use crate::session::Session;
use crate::system::{noise, stop_signal};

const EXAMPLES: &str = "Examples:
  oxops serve 02-assault                                 for this computer only
  oxops serve addon/raid.mif --listen 0.0.0.0:7460       for anybody who can reach it
  oxops serve 02-assault --invite                        for friends, with no port forwarded
  oxops serve 02-assault --record match.oxr              to watch with `oxops replay`
  oxops serve 02-assault --set server.mode=teams --config server.toml";

/// Host a game, with no window and no sound
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The first mission: a .mif, .zip, .7z or .lzh file, or a name from `oxops missions`
    mission: String,
    /// The address and the UDP port; port 0 takes any free one [default: the setting server.listen]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Also let in friends by an invite, which is printed; this contacts the relay of the setting online.relay
    #[arg(long)]
    invite: bool,
    /// Take an admin's commands from standard input; `help` lists them
    #[arg(long)]
    console: bool,
    /// Write the match to this file as a replay; later rounds go beside it, with -2, -3 and so on in their names
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let (must_stop, config, started) = (stop_signal()?, session.config(), Instant::now());
    let mission = session.library.load(&args.mission)?;
    let mut files = args.record.as_deref().map(record::Files::new).transpose()?;
    let mut reporter = args.invite.then(|| Invitation::open(session)).transpose()?.map(InviteReporter::new);
    let network = session.network();
    let hosting = Hosting {
        settings: &session.settings,
        listen: args.listen.as_ref().unwrap_or(&config.server.listen),
        invitation: reporter.as_ref().map(|reporter| &reporter.invitation),
        network: &*network,
        library: &session.library,
        storage: session.storage(),
        plugins: &session.plugins,
        seed: noise(),
    };
    let mut server = hosting.start(mission, started.elapsed()).map_err(|error| anyhow!(error))?;
    if files.is_some() {
        server.record();
    }
    let (typed, lines) = mpsc::channel();
    if args.console {
        std::thread::spawn(move || {
            let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| typed.send(String::from_utf8_lossy(&line).into_owned()))
        });
    }

    let (mut recent, mut total) = (Meter::new(&mut server), Meter::new(&mut server));
    let (mut busy, mut cpu) = (Duration::ZERO, ThreadTime::now());
    let mut awaits_answer = false;
    while !must_stop.load(Ordering::Relaxed) {
        let began = started.elapsed();
        let has_ticked = server.update(began);
        busy += started.elapsed() - began;
        if has_ticked {
            recent.add(std::mem::take(&mut busy), std::mem::replace(&mut cpu, ThreadTime::now()).elapsed());
        }
        reporter.iter_mut().try_for_each(InviteReporter::update)?;
        files.iter_mut().for_each(|files| files.write(&mut server));
        if recent.age().as_secs() >= server.settings().config().server.status_seconds.into() {
            recent.log("status", &mut server);
            total.absorb(&mut recent, &server);
        }
        // A line waits for the answer to the one before it, which may take a tick.
        loop {
            let answer = if awaits_answer {
                server.take_answer()
            } else {
                let Some(line) = lines.try_iter().find(|line| !line.trim().is_empty()) else { break };
                server.command(&line)
            };
            awaits_answer = answer.is_none();
            let Some(answer) = answer else { break };
            // The game goes on even if nobody reads the answer.
            let _ = print_line(&answer);
        }
        std::thread::sleep(server.nap(started.elapsed()));
    }
    total.absorb(&mut recent, &server);
    total.log("in all", &mut server);
    let stopped = server.stop();
    let recorded = files.map_or(Ok(()), |files| files.finish(&mut server));
    stopped?;
    recorded?;
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}
