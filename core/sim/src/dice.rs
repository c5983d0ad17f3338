//! The world's source of chance.

use std::sync::Arc;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Which dice a world is played with. All but the first are for tests: their results do not depend on
/// the order of the draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    /// Real dice. Neighbouring seeds give unrelated games.
    Seeded(u64),
    /// Every draw from `0..n` gives 0.
    Low,
    /// Every draw gives `n / 2`.
    Mid,
    /// Every draw gives `n - 1`.
    High,
    /// Every draw is a hash of `n` and the tick.
    Tick,
}

impl Dice {
    /// What every draw from `0..n` gives in a tick, or `None` for real dice. With `n` of 0 it is 0.
    pub fn pinned(self, tick: u32, n: u32) -> Option<u32> {
        match self {
            Self::Seeded(_) => None,
            Self::Low => Some(0),
            Self::Mid => Some(n / 2),
            Self::High => Some(n.saturating_sub(1)),
            Self::Tick => {
                let mut x = tick.wrapping_mul(2_654_435_761);
                x = x.wrapping_add(n.wrapping_mul(40_503)).wrapping_add(12_345);
                x = (x ^ (x >> 15)).wrapping_mul(2_246_822_519);
                Some((x ^ (x >> 13)) % n.max(1))
            }
        }
    }
}

/// Dice supplied from outside, in place of the built-in ones.
pub trait DiceSource: Send + Sync {
    /// The name under which saves and replays ask for it.
    fn id(&self) -> &str;

    /// Draws from `0..n`, where `n` is at least 1; a result outside that is wrapped into it. It must
    /// depend on the arguments alone. `state` belongs to the world, and starts as the seed's eight
    /// little-endian bytes (zeros for pinned dice).
    fn roll(&self, state: &mut Vec<u8>, tick: u32, n: u32) -> u32;
}

/// Dice in use.
#[derive(Clone)]
pub(crate) struct Roller {
    pub(crate) kind: Dice,
    pub(crate) generator: Pcg32,
    pub(crate) tick: u32,
    pub(crate) source_state: Vec<u8>,
    pub(crate) source: Option<Arc<dyn DiceSource>>,
}

impl Roller {
    pub(crate) fn new(kind: Dice, source: Option<Arc<dyn DiceSource>>) -> Self {
        let seed = if let Dice::Seeded(seed) = kind { seed } else { 0 };
        let source_state = if source.is_some() { seed.to_le_bytes().to_vec() } else { Vec::new() };
        Self { kind, generator: Pcg32::seed_from_u64(seed), tick: 0, source_state, source }
    }

    /// A number from `0..n`, or 0 if there is none.
    #[inline]
    pub(crate) fn roll(&mut self, n: i32) -> i32 {
        if n <= 0 {
            0
        } else if matches!(self.kind, Dice::Seeded(_)) & self.source.is_none() {
            self.roll_seeded(n as u32) as i32
        } else {
            self.roll_otherwise(n as u32) as i32
        }
    }

    #[inline]
    pub(crate) fn one_in(&mut self, n: i32) -> bool {
        self.roll(n) == 0
    }

    /// One of 36 angles round the circle.
    pub(crate) fn direction(&mut self) -> f32 {
        crate::math::deg(10.0) * self.roll(36) as f32
    }

    #[inline]
    fn roll_seeded(&mut self, n: u32) -> u32 {
        ((u64::from(self.generator.next_u32()) * u64::from(n)) >> 32) as u32
    }

    #[cold]
    #[inline(never)]
    fn roll_otherwise(&mut self, n: u32) -> u32 {
        if let Some(source) = &self.source {
            return source.roll(&mut self.source_state, self.tick, n) % n;
        }
        self.kind.pinned(self.tick, n).unwrap_or_else(|| self.roll_seeded(n))
    }
}
