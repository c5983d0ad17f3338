//! Limits on rates.

use std::collections::BTreeMap;
use std::time::Duration;

/// The most senders that a [`Quota`] keeps track of at once.
const MAX_SENDERS: usize = 4096;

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

    fn is_full(&mut self, now: Duration) -> bool {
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

/// A token bucket for each sender.
#[derive(Debug)]
pub(crate) struct Quota<K> {
    fresh: TokenBucket,
    buckets: BTreeMap<K, TokenBucket>,
}

impl<K: Ord> Quota<K> {
    pub(crate) fn new(per_second: f64, most: f64) -> Self {
        Self { fresh: TokenBucket::new(per_second, most), buckets: BTreeMap::new() }
    }

    /// Spends one of a sender's, if it has any. While there are too many senders, a new one has none.
    pub(crate) fn take(&mut self, sender: K, now: Duration) -> bool {
        (self.buckets.len() < MAX_SENDERS || self.buckets.contains_key(&sender))
            && self.buckets.entry(sender).or_insert(self.fresh).take(now)
    }

    pub(crate) fn refund(&mut self, sender: K, amount: f64) {
        self.buckets.entry(sender).and_modify(|bucket| bucket.refund(amount));
    }

    /// Forgets the senders who have been quiet.
    pub(crate) fn tidy(&mut self, now: Duration) {
        self.buckets.retain(|_, bucket| !bucket.is_full(now));
    }
}
