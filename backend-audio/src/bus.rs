//! Where voices are summed: a clear and a muffled bus for each ear, and the two that feed the reverberation.
//!
//! A voice behind a wall is sent to the muffled buses, so the mixer runs three filters however many voices
//! there are.

use std::f32::consts::TAU;

use oxops_port::audio::{Mix, StereoFrame};

/// The frames mixed at a time, about 2.7 ms. Commands take effect between blocks.
pub(crate) const BLOCK: usize = 128;
/// Above this frequency a wall takes 12 decibels off each octave.
const WALL_HZ: f32 = 900.0;
/// A filter this near silence is set to it, before it decays into the slow denormal range.
pub(crate) const SILENCE: f32 = 1e-9;

const MAX_GAIN: f32 = 16.0;
/// The share of the way to a new mix that a voice goes in one block: most of it within a video frame.
const GLIDE: f32 = 0.3;
/// A gain this near its target has arrived. This also keeps gains out of the slow denormal range.
const ARRIVED: f32 = 1e-5;
/// Left, right and the room.
const WAYS: usize = 3;

/// A voice's gain into each bus: clear left, right and room, then the same three muffled.
pub(crate) type Sends = [f32; 2 * WAYS];
pub(crate) const SILENT: Sends = [0.0; 2 * WAYS];

/// A value from the game, held to a range.
pub(crate) fn within(value: f32, low: f32, high: f32, instead_of_nan: f32) -> f32 {
    if value.is_nan() { instead_of_nan } else { value.clamp(low, high) }
}

/// The gains for a mix, of which `send` goes to the room too.
pub(crate) fn sends(mix: Mix, send: f32) -> Sends {
    let [left, right] = mix.gain.map(|gain| within(gain, 0.0, MAX_GAIN, 0.0));
    let ways = [left, right, within((left + right) / 2.0 * send, 0.0, MAX_GAIN, 0.0)];
    let muffle = within(mix.muffle, 0.0, 1.0, 0.0);
    std::array::from_fn(|bus| ways[bus % WAYS] * if bus < WAYS { 1.0 - muffle } else { muffle })
}

/// One block's step from some gains towards others.
pub(crate) fn glide(from: Sends, to: Sends) -> Sends {
    std::array::from_fn(|bus| {
        let gap = to[bus] - from[bus];
        if gap.abs() < ARRIVED { to[bus] } else { from[bus] + gap * GLIDE }
    })
}

/// Only those gains that reach one ear.
pub(crate) fn for_ear(sends: Sends, ear: usize) -> Sends {
    std::array::from_fn(|bus| if bus % WAYS == ear { sends[bus] } else { 0.0 })
}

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
    sums: [[f32; BLOCK]; 2 * WAYS],
    /// The two stages of the low-pass filter, for each way.
    walls: [[f32; 2]; WAYS],
    /// The share of the way to its input that a stage goes in one frame.
    pull: f32,
}

impl Buses {
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            sums: [[0.0; BLOCK]; 2 * WAYS],
            walls: [[0.0; 2]; WAYS],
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

    /// The sum of everything added since the last call: what the ears get, and what the room does.
    pub(crate) fn take(&mut self) -> ([StereoFrame; BLOCK], [f32; BLOCK]) {
        let (mut frames, mut room) = ([[0.0; 2]; BLOCK], [0.0; BLOCK]);
        for (index, (frame, room)) in frames.iter_mut().zip(&mut room).enumerate() {
            let [left, right, sent] = std::array::from_fn(|way| {
                let [first, second] = &mut self.walls[way];
                *first += (self.sums[WAYS + way][index] - *first) * self.pull;
                *second += (*first - *second) * self.pull;
                self.sums[way][index] + *second
            });
            (*frame, *room) = ([left, right], sent);
        }
        for stage in self.walls.as_flattened_mut() {
            if stage.abs() < SILENCE {
                *stage = 0.0;
            }
        }
        self.sums = [[0.0; BLOCK]; 2 * WAYS];
        (frames, room)
    }
}
