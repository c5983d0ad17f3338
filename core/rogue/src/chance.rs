//! Seeds, and the dice that they give.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use oxops_blocks::{Pair, Rect, pair};
use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Seeds that the game makes up are below this, so that they are easy to pass on.
const SHORT: u64 = 1_000_000_000;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// Daily seeds are this plus the days since 1970, which keeps them apart from all made-up seeds.
const FIRST_DAILY: u64 = 7_000_000_000;

/// The number from which a whole run follows. It is stored as text, since TOML's integers are signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// A number stands for itself. Any other text stands for a number, whatever its letter case.
    pub fn from_text(text: &str) -> Self {
        let text = text.trim();
        Self(text.parse().unwrap_or_else(|_| xxh3_64(text.to_lowercase().as_bytes()) % SHORT))
    }

    /// A seed of at most nine digits, from anything that varies.
    pub fn from_noise(noise: u64) -> Self {
        Self(xxh3_64(&noise.to_le_bytes()) % SHORT)
    }

    /// The seed that everybody shares on that day, which begins at midnight UTC.
    pub fn daily(now: SystemTime) -> Self {
        Self(FIRST_DAILY + now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_A_DAY)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        Self::from_text(&text)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

/// Dice for one purpose. Each purpose has its own, so that one more roll here changes nothing there.
pub(crate) struct Chance(Pcg32);

impl Chance {
    pub(crate) fn new(seed: Seed, purpose: &str, number: u32) -> Self {
        let stream = xxh3_64_with_seed(purpose.as_bytes(), number.into());
        Self(Pcg32::new(xxh3_64_with_seed(&seed.0.to_le_bytes(), stream), stream))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to `count - 1`; 0 if there is no choice.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// The start, if the range is empty.
    pub(crate) fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1).max(0) as usize) as i32
    }

    pub(crate) fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of the choices, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A rectangle of this size somewhere inside `area`, if it fits.
    pub(crate) fn rect_in(&mut self, area: Rect, size: Pair) -> Option<Rect> {
        let play = area.size() - size;
        let min = area.min + pair(self.within(0..=play.x), self.within(0..=play.y));
        (play.x.min(play.y) >= 0).then_some(Rect { min, max: min + size })
    }

    pub(crate) fn shuffled<T, List: AsMut<[T]>>(&mut self, mut list: List) -> List {
        let items = list.as_mut();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_seed_can_be_passed_on_as_it_is_shown_or_as_it_was_typed() {
        assert_eq!(Seed::from_text(" 18446744073709551615\n"), Seed(u64::MAX));
        let word = Seed::from_text("Night Owl");
        assert_eq!(Seed::from_text("night owl "), word);
        assert_eq!(Seed::from_text(&word.to_string()), word);
        assert_ne!(Seed::from_text("night owls"), word);
    }

    #[test]
    fn the_daily_seed_changes_at_midnight_utc() {
        let at = |seconds| Seed::daily(UNIX_EPOCH + Duration::from_secs(20_000 * SECONDS_A_DAY + seconds));
        assert_eq!(at(0), at(SECONDS_A_DAY - 1));
        assert_ne!(at(0), at(SECONDS_A_DAY));
    }
}
