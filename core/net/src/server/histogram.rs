//! Percentiles in constant memory.

use std::time::Duration;

/// Counts durations, each rounded up to a whole number of steps.
#[derive(Clone, Debug)]
pub struct Histogram {
    step: Duration,
    counts: Vec<u64>,
    sum: Duration,
}

impl Histogram {
    /// Tells durations apart to within `step`, which must not be zero, up to `longest`. Longer ones count in
    /// full only toward the mean.
    pub fn new(step: Duration, longest: Duration) -> Self {
        Self { step, counts: vec![0; longest.div_duration_f64(step) as usize + 1], sum: Duration::ZERO }
    }

    /// Counts one.
    pub fn add(&mut self, duration: Duration) {
        let steps = duration.as_nanos().div_ceil(self.step.as_nanos()).min(self.counts.len() as u128 - 1);
        self.counts[steps as usize] += 1;
        self.sum += duration;
    }

    /// Moves all of another's counts into this one, which has the same steps.
    pub fn absorb(&mut self, other: &mut Self) {
        self.counts
            .iter_mut()
            .zip(&mut other.counts)
            .for_each(|(ours, theirs)| *ours += std::mem::take(theirs));
        self.sum += std::mem::take(&mut other.sum);
    }

    /// How many have been counted.
    fn count(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// Their mean; zero if there are none.
    pub fn mean(&self) -> Duration {
        self.sum.div_f64(self.count().max(1) as f64)
    }

    /// The least duration that so many in a hundred do not exceed.
    pub fn percentile(&self, percent: u64) -> Duration {
        let (wanted, mut seen) = ((self.count() * percent).div_ceil(100), 0);
        let steps = self.counts.iter().position(|count| {
            seen += count;
            seen >= wanted
        });
        self.step * steps.unwrap_or(0) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_round_up_and_outliers_stay_in_the_mean() {
        let ms = Duration::from_millis;
        let mut times = Histogram::new(ms(2), ms(200));
        (1..100).chain([5050]).for_each(|time| times.add(ms(time)));
        assert_eq!([50, 99, 100].map(|percent| times.percentile(percent)), [ms(50), ms(100), ms(200)]);
        assert_eq!(times.mean(), ms(100));
    }
}
