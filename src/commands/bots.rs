//! `oxops bots`: load-test a server.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow};
use clap::value_parser;
use oxops_game::online::Destination;
use oxops_net::{Bot, DisconnectReason, Join, Role};
use serde::Serialize;

use crate::output::print_json;
use crate::session::Session;
use crate::system::stop_signal;

const NAP: Duration = Duration::from_millis(5);

const EXAMPLES: &str = "Example:
  oxops bots 127.0.0.1:7460 --count 100 --seconds 60

It prints how many got in, how many of those were cut off, and what all of them received, in kbit/s with
UDP and IP headers. The exit status is 1 unless every bot got in and stayed.";

/// Load-test a server of your own with clients that run about and shoot
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The server, as HOST or HOST:PORT, or an invite
    #[arg(value_name = "ADDR")]
    address: String,
    /// How many bots
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,
    /// For how long, joining included
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// The server's password [default: the setting online.password]
    #[arg(long)]
    password: Option<String>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

#[derive(Serialize)]
struct Report {
    connected: usize,
    dropped: usize,
    down_kbit_s: f64,
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let must_stop = stop_signal()?;
    let mut server = Destination::open(&args.address, session).map_err(|error| anyhow!(error))?;
    let mut join = Join::new("", Role::Player);
    match args.password {
        Some(password) => join.password = password,
        None => oxops_game::online::use_password(&mut join, &session.settings, &args.address),
    }
    // On a tight budget a crowd takes long to get in.
    join.timeout = args.seconds;
    let mut bots = Vec::new();
    for number in 1..=args.count {
        join.name = format!("bot{number}");
        let network = Arc::clone(&server.network);
        let bot =
            Bot::connect(network, server.address, &join, &session.library, number.into(), Duration::ZERO);
        bots.push(bot.with_context(|| format!("cannot open a socket for bot {number}"))?);
    }

    let started = Instant::now();
    let is_over = |bots: &[Bot]| {
        started.elapsed() >= args.seconds || bots.iter().all(|bot| bot.disconnect_reason().is_some())
    };
    while !is_over(&bots) && !must_stop.load(Ordering::Relaxed) {
        bots.iter_mut().for_each(|bot| bot.update(started.elapsed()));
        if !bots.iter().any(Bot::has_connected) {
            server.watch(started.elapsed())?;
        }
        std::thread::sleep(NAP);
    }
    let bits = 8 * bots.iter().map(Bot::bytes_received).sum::<u64>();
    let report = Report {
        connected: bots.iter().filter(|bot| bot.has_connected()).count(),
        dropped: bots.iter().filter(|bot| bot.has_dropped()).count(),
        down_kbit_s: (bits as f64 / started.elapsed().as_secs_f64() / 100.0).round() / 10.0,
    };
    print_json(&report)?;
    Ok(if report_failures(&bots, &server) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Logs each reason for which bots did not get in or stay, and says whether there was any.
fn report_failures(bots: &[Bot], server: &Destination) -> bool {
    let mut counts = BTreeMap::<_, usize>::new();
    for bot in bots.iter().filter(|bot| bot.has_dropped() || !bot.has_connected()) {
        let silence = if bot.has_connected() { &DisconnectReason::Lost } else { &DisconnectReason::NoAnswer };
        let why = bot.disconnect_reason().unwrap_or(silence);
        *counts.entry(server.blame(why).map_or_else(|| why.to_string(), |it| it.to_string())).or_default() +=
            1;
    }
    counts.iter().for_each(|(why, count)| tracing::error!("{count} of {} bots: {why}", bots.len()));
    !counts.is_empty()
}
