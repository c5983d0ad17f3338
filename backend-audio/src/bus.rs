//! Where voices are summed: a clear and a muffled bus for each ear.
//!
//! A voice behind a wall is sent to the muffled buses, so the mixer runs two filters however many voices
//! there are.

use std::f32::consts::TAU;

use oxops_port::audio::StereoFrame;

/// The frames mixed at a time, about 2.7 ms. Commands take effect between blocks.
pub(crate) const BLOCK: usize = 128;
/// Above this frequency a wall takes 12 decibels off each octave.
const WALL_HZ: f32 = 900.0;
/// A filter this near silence is set to it, before it decays into the slow denormal range.
const SILENCE: f32 = 1e-9;

/// A voice's gain into each bus: clear left and right, then muffled left and right.
pub(crate) type Sends = [f32; 4];

/// For each frame of a block, how far through the block it ends.
pub(crate) static RAMP: [f32; BLOCK] = {
    let mut ramp = [0.0; BLOCK];
    let mut index = 0;
    while index < BLOCK {
        ramp[index] = (index + 1) as f32 / BLOCK as f32;
        index += 1;
    }
    ramp
};

pub(crate) struct Buses {
    sums: [[f32; BLOCK]; 4],
    /// The two stages of the low-pass filter, for each ear.
    walls: [[f32; 2]; 2],
    /// The share of the way to its input that a stage goes in one frame.
    pull: f32,
}

impl Buses {
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            sums: [[0.0; BLOCK]; 4],
            walls: [[0.0; 2]; 2],
            pull: 1.0 - (-TAU * WALL_HZ / rate as f32).exp(),
        }
    }

    /// Adds a block whose gains move evenly from `start` to `end`.
    pub(crate) fn add(&mut self, block: &[f32; BLOCK], start: Sends, end: Sends) {
        for (sum, (start, end)) in self.sums.iter_mut().zip(start.into_iter().zip(end)) {
            if start == 0.0 && end == 0.0 {
                continue;
            }
            for ((sum, sample), share) in sum.iter_mut().zip(block).zip(&RAMP) {
                *sum += sample * (start + (end - start) * share);
            }
        }
    }

    /// The sum of everything added since the last call.
    pub(crate) fn take(&mut self) -> [StereoFrame; BLOCK] {
        let mut frames = [[0.0; 2]; BLOCK];
        for (index, frame) in frames.iter_mut().enumerate() {
            for (ear, [first, second]) in self.walls.iter_mut().enumerate() {
                *first += (self.sums[2 + ear][index] - *first) * self.pull;
                *second += (*first - *second) * self.pull;
                frame[ear] = self.sums[ear][index] + *second;
            }
        }
        for stage in self.walls.as_flattened_mut() {
            if stage.abs() < SILENCE {
                *stage = 0.0;
            }
        }
        self.sums = [[0.0; BLOCK]; 4];
        frames
    }
}
