//! The bots' dice. They are made anew from a seed, a tick and a slot, so no state of theirs is stored.

use std::f32::consts::PI;

use glam::Vec3;
use oxops_sim::math::forward;

/// SplitMix64.
#[derive(Clone, Copy)]
pub(super) struct Dice(u64);

impl Dice {
    /// The same keys give the same rolls.
    #[inline]
    pub(super) fn new(seed: u32, keys: [u32; 3]) -> Self {
        let mut dice = Self(u64::from(seed) << 32 | u64::from(keys[0]));
        Self(dice.next() ^ (u64::from(keys[1]) << 32 | u64::from(keys[2])))
    }

    #[inline]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    #[inline]
    pub(super) fn bits(&mut self) -> u32 {
        (self.next() >> 32) as u32
    }

    /// From `0..n`, or 0 if there is none.
    #[inline]
    pub(super) fn below(&mut self, n: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(n)) >> 32) as u32
    }

    /// From 0 up to 1.
    #[inline]
    pub(super) fn share(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// From -1 up to 1.
    #[inline]
    pub(super) fn signed(&mut self) -> f32 {
        2.0 * self.share() - 1.0
    }

    #[inline]
    pub(super) fn chance(&mut self, odds: f32) -> bool {
        self.share() < odds
    }

    /// A level offset, anywhere in a circle.
    pub(super) fn within(&mut self, radius: f32) -> Vec3 {
        forward(PI * self.signed()) * radius * self.share().sqrt()
    }
}
