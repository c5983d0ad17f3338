//! Time. Only the main loop asks for it: the simulation counts ticks.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

/// A source of time.
pub trait Clock {
    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// Lets about that much time pass. Only a host's loop calls it, never the game.
    fn sleep(&self, duration: Duration);

    /// The calendar time, for naming files and for seeds. It may jump.
    fn wall_time(&self) -> SystemTime;

    /// How many seconds the local time is ahead of UTC just now. By default none.
    fn utc_offset(&self) -> i32 {
        0
    }
}

/// The stand-in: time passes only by [`Clock::sleep`], which returns at once. Clones share their time.
#[derive(Clone, Debug, Default)]
pub struct ManualClock {
    nanoseconds: Arc<AtomicU64>,
}

impl Clock for ManualClock {
    fn now(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.load(Ordering::Relaxed))
    }

    fn sleep(&self, duration: Duration) {
        self.nanoseconds.fetch_add(duration.as_nanos() as u64, Ordering::Relaxed);
    }

    fn wall_time(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + self.now()
    }
}
