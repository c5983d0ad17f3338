//! `oxops serve`.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use anyhow::anyhow;
use cpu_time::ThreadTime;
use oxops_game::online::Hosting;
use oxops_net::{Histogram, Server};
use oxops_port::datagram::Udp;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::logging::printable;
use crate::session::Session;

/// The longest sleep. Reading the socket this often keeps its buffer from filling up between ticks.
const NAP: Duration = Duration::from_millis(5);
/// How finely, and up to what length, the times of ticks are told apart.
const TIME_STEP: Duration = Duration::from_micros(20);
const LONGEST_TIME: Duration = Duration::from_millis(200);

const EXAMPLES: &str = "Examples:
  oxops serve 02-assault                                 for this computer only
  oxops serve addon/raid.mif --listen 0.0.0.0:7460       for anybody who can reach it
  oxops serve 02-assault --set server.mode=teams --config server.toml";

/// Host a game, with no window and no sound
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The first mission: a .mif or .zip file, or a name from `oxops missions`
    mission: String,
    /// The address and the UDP port; port 0 takes any free one [default: the setting server.listen]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Take an admin's commands from standard input; `help` lists them
    #[arg(long)]
    console: bool,
}

/// A flag that SIGTERM and Ctrl+C raise.
pub(crate) fn stop_signal() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [SIGTERM, SIGINT] {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

pub(crate) fn run(args: Args, session: &Session) -> anyhow::Result<ExitCode> {
    let (must_stop, config, started) = (stop_signal()?, session.config(), Instant::now());
    let hosting = Hosting {
        config,
        listen: args.listen.as_ref().unwrap_or(&config.server.listen),
        network: &Udp,
        library: &session.library,
        storage: session.storage(),
        plugins: session.plugins.gameplay(),
        seed: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64,
    };
    let mission = session.library.load(&args.mission)?;
    let mut server = hosting.start(mission, started.elapsed()).map_err(|error| anyhow!(error))?;
    let (typed, lines) = mpsc::channel();
    if args.console {
        std::thread::spawn(move || {
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| typed.send(line))
        });
    }

    let (mut recent, mut total) = (Meter::new(&mut server), Meter::new(&mut server));
    let (mut busy, mut cpu) = (Duration::ZERO, ThreadTime::now());
    while !must_stop.load(Ordering::Relaxed) {
        let began = started.elapsed();
        let has_ticked = server.update(began);
        busy += started.elapsed() - began;
        if has_ticked {
            recent.wall.add(std::mem::take(&mut busy));
            recent.cpu.add(std::mem::replace(&mut cpu, ThreadTime::now()).elapsed());
        }
        if recent.since.elapsed().as_secs() >= config.server.status_seconds.into() {
            recent.log("status", &mut server);
            total.absorb(&mut recent, &server);
        }
        for line in lines.try_iter().filter(|line| !line.trim().is_empty()) {
            println!("{}", printable(&server.command(&line)));
        }
        std::thread::sleep(server.next_tick().saturating_sub(started.elapsed()).min(NAP));
    }
    total.absorb(&mut recent, &server);
    total.log("in all", &mut server);
    server.stop();
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}

/// The figures of a stretch of time. A tick's time includes taking in the packets that came before it.
struct Meter {
    since: Instant,
    bytes_before: u64,
    wall: Histogram,
    /// Unlike the time on the clock, it leaves out waiting for a processor that others are using.
    cpu: Histogram,
    staleness: Histogram,
}

impl Meter {
    fn new(server: &mut Server) -> Self {
        let [wall, cpu] = [(); 2].map(|()| Histogram::new(TIME_STEP, LONGEST_TIME));
        Self {
            since: Instant::now(),
            bytes_before: server.bytes_sent(),
            wall,
            cpu,
            staleness: server.take_staleness(),
        }
    }

    /// Takes over the counts of another, which starts afresh.
    fn absorb(&mut self, other: &mut Self, server: &Server) {
        self.wall.absorb(&mut other.wall);
        self.cpu.absorb(&mut other.cpu);
        self.staleness.absorb(&mut other.staleness);
        (other.since, other.bytes_before) = (Instant::now(), server.bytes_sent());
    }

    fn log(&mut self, title: &str, server: &mut Server) {
        self.staleness.absorb(&mut server.take_staleness());
        let ms = |duration: Duration| 1000.0 * duration.as_secs_f64();
        tracing::info!(
            "{title}: players={} alive={} tick_ms={:.2} tick_p99_ms={:.2} cpu_ms={:.2} cpu_p99_ms={:.2} \
             up_kbit_s={:.1} stale_ms={:.0} stale_p95_ms={:.0}",
            server.clients(),
            server.world().humans().values().filter(|human| human.is_alive()).count(),
            ms(self.wall.mean()),
            ms(self.wall.percentile(99)),
            ms(self.cpu.mean()),
            ms(self.cpu.percentile(99)),
            8.0 * (server.bytes_sent() - self.bytes_before) as f64 / ms(self.since.elapsed()),
            ms(self.staleness.mean()),
            ms(self.staleness.percentile(95)),
        );
    }
}
