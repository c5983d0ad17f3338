//! Keeping the sum of the voices below full scale, without distorting it.

use oxops_port::audio::StereoFrame;

use crate::bus::{BLOCK, RAMP};

/// The highest level that leaves the mixer.
const CEILING: f32 = 0.98;
/// The share of the way back to full gain that one block goes: about two thirds in 130 ms.
const RELEASE: f32 = 0.02;

/// A limiter that looks one block ahead, so the gain is already down when a peak arrives. Both ears get
/// the same gain, so nothing seems to move.
pub(crate) struct Limiter {
    waiting: [StereoFrame; BLOCK],
    /// The most gain that the waiting block can take.
    allowed: f32,
    /// The gain at the end of the last block that left; never above `allowed`.
    gain: f32,
}

impl Limiter {
    pub(crate) fn new() -> Self {
        Self { waiting: [[0.0; 2]; BLOCK], allowed: 1.0, gain: 1.0 }
    }

    /// Takes a block, and returns the one before it.
    pub(crate) fn pass(&mut self, next: [StereoFrame; BLOCK]) -> [StereoFrame; BLOCK] {
        let peak = next.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let next_allowed = CEILING / peak;
        let end = (self.gain + (1.0 - self.gain) * RELEASE).min(self.allowed).min(next_allowed);

        let mut block = std::mem::replace(&mut self.waiting, next);
        for (frame, share) in block.iter_mut().zip(&RAMP) {
            let gain = self.gain + (end - self.gain) * share;
            *frame = frame.map(|sample| sample * gain);
        }
        self.gain = end;
        self.allowed = next_allowed;
        block
    }
}
