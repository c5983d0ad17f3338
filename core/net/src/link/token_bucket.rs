//! Limits on rates.

use std::time::Duration;

/// A token bucket. It can be overdrawn by one purchase, so the price need not be known beforehand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TokenBucket {
    per_second: f64,
    most: f64,
    balance: f64,
    as_of: Duration,
}

impl TokenBucket {
    /// A full one. With an infinite `most` it never runs out.
    pub(crate) fn new(per_second: f64, most: f64) -> Self {
        Self { per_second, most, balance: most, as_of: Duration::ZERO }
    }

    pub(crate) fn has_any(&mut self, now: Duration) -> bool {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.as_of, now));
        self.balance = (self.balance + self.per_second * elapsed.as_secs_f64()).min(self.most);
        self.balance > 0.0
    }

    pub(crate) fn is_full(&mut self, now: Duration) -> bool {
        self.has_any(now) && self.balance >= self.most
    }

    pub(crate) fn spend(&mut self, amount: usize) {
        self.balance -= amount as f64;
    }

    pub(crate) fn refund(&mut self, amount: f64) {
        self.balance += amount;
    }

    /// Spends one, if there is any.
    pub(crate) fn take(&mut self, now: Duration) -> bool {
        let is_allowed = self.has_any(now);
        self.spend(is_allowed.into());
        is_allowed
    }
}
