//! The figures in a server's status line.

use std::time::{Duration, Instant};

use oxops_net::{Histogram, Server};

/// How finely, and up to what length, the times of ticks are told apart.
const TIME_STEP: Duration = Duration::from_micros(20);
const MAX_TIME: Duration = Duration::from_millis(200);

/// The figures of a stretch of time. A tick's time includes taking in the packets that came before it.
pub(super) struct Meter {
    since: Instant,
    bytes_before: u64,
    wall: Histogram,
    /// Unlike the time on the clock, it leaves out waiting for a processor that others are using.
    cpu: Histogram,
    staleness: Histogram,
}

impl Meter {
    pub(super) fn new(server: &mut Server) -> Self {
        let [wall, cpu] = [(); 2].map(|()| Histogram::new(TIME_STEP, MAX_TIME));
        Self {
            since: Instant::now(),
            bytes_before: server.bytes_sent(),
            wall,
            cpu,
            staleness: server.take_staleness(),
        }
    }

    /// Counts a tick.
    pub(super) fn add(&mut self, wall: Duration, cpu: Duration) {
        self.wall.add(wall);
        self.cpu.add(cpu);
    }

    /// How long it has been counting.
    pub(super) fn age(&self) -> Duration {
        self.since.elapsed()
    }

    /// Takes over the counts of another, which starts afresh.
    pub(super) fn absorb(&mut self, other: &mut Self, server: &Server) {
        self.wall.absorb(&mut other.wall);
        self.cpu.absorb(&mut other.cpu);
        self.staleness.absorb(&mut other.staleness);
        (other.since, other.bytes_before) = (Instant::now(), server.bytes_sent());
    }

    pub(super) fn log(&mut self, title: &str, server: &mut Server) {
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
