//! Series of times, and the figures that sum them up.

use std::time::{Duration, Instant};

use serde::Serialize;

/// Measures one stretch of time after another.
pub(super) struct Stopwatch(Instant);

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self(Instant::now())
    }

    /// The time since the start or the last lap.
    pub(super) fn lap(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.0, now)
    }
}

/// Milliseconds, to a tenth of a microsecond.
pub(super) fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e7).round() / 1e4
}

/// How long something took, over a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Spread {
    pub(super) median_ms: f64,
    pub(super) p99_ms: f64,
    pub(super) mean_ms: f64,
}

impl Spread {
    /// Percentiles are by nearest rank. No times give zeros.
    pub(super) fn of(mut times: Vec<Duration>) -> Self {
        if times.is_empty() {
            return Self::default();
        }
        times.sort_unstable();
        let percentile = |percent: usize| milliseconds(times[(times.len() * percent).div_ceil(100) - 1]);
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        Self { median_ms: percentile(50), p99_ms: percentile(99), mean_ms: milliseconds(mean) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let spread = |count| Spread::of((1..=count).rev().map(Duration::from_millis).collect());
        assert_eq!(spread(200), Spread { median_ms: 100.0, p99_ms: 198.0, mean_ms: 100.5 });
        assert_eq!(spread(1), Spread { median_ms: 1.0, p99_ms: 1.0, mean_ms: 1.0 });
        assert_eq!(spread(0), Spread::default());
    }
}
