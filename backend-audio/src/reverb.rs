//! Reverberation: a feedback delay network of eight lines, which a Hadamard matrix mixes.

use oxops_port::audio::{Reverb, StereoFrame};

use crate::bus::{BLOCK, RAMP, within};

const LINES: usize = 8;
/// The delays in seconds. No two are in a simple ratio, or the room would ring at one note.
const DELAYS: [f32; LINES] = [0.011_3, 0.017_9, 0.023_3, 0.030_7, 0.038_3, 0.047_9, 0.059_3, 0.073_1];
/// The frames that a line holds, enough at 96 kHz. At higher rates the longest delays are cut to it.
const LENGTH: usize = 8192;
const DECAYS: (f32, f32) = (0.05, 10.0);
const MAX_GAIN: f32 = 4.0;
/// The share of the way to a new room that one block goes: two thirds in about 50 ms.
const GLIDE: f32 = 0.05;
/// A room whose lines have held no more than this for their whole length rests, and costs nothing.
const QUIET: f32 = 1e-6;

pub(crate) struct Room {
    /// What went into each line, frame by frame.
    past: Vec<[f32; LINES]>,
    head: usize,
    delays: [usize; LINES],
    /// The state of each line's low-pass filter.
    lows: [f32; LINES],
    now: Reverb,
    target: Reverb,
    quiet_frames: usize,
}

impl Room {
    pub(crate) fn new(rate: u32) -> Self {
        let silent = Reverb { gain: 0.0, decay: DECAYS.0, damping: 0.0 };
        let mut room = Self {
            past: vec![[0.0; LINES]; LENGTH],
            head: 0,
            delays: [1; LINES],
            lows: [0.0; LINES],
            now: silent,
            target: silent,
            quiet_frames: LENGTH,
        };
        room.set_rate(rate);
        room
    }

    pub(crate) fn set_rate(&mut self, rate: u32) {
        self.delays = DELAYS.map(|delay| ((delay * rate as f32) as usize).min(LENGTH - 1));
    }

    pub(crate) fn set(&mut self, reverb: Reverb) {
        self.target = Reverb {
            gain: within(reverb.gain, 0.0, MAX_GAIN, 0.0),
            decay: within(reverb.decay, DECAYS.0, DECAYS.1, DECAYS.0),
            damping: within(reverb.damping, 0.0, 1.0, 0.0),
        };
    }

    /// Adds the room's answer to a block of what it is sent.
    pub(crate) fn answer(&mut self, sent: &[f32; BLOCK], frames: &mut [StereoFrame; BLOCK]) {
        if self.quiet_frames >= LENGTH && sent.iter().all(|sample| sample.abs() < QUIET) {
            self.now = self.target;
            return;
        }
        let (start, Reverb { gain, decay, damping }) = (self.now.gain, self.glide());
        // The matrix multiplies the power by the number of lines.
        let keeps = DELAYS.map(|delay| 0.001_f32.powf(delay / decay) / (LINES as f32).sqrt());
        let pull = 0.85 - 0.72 * damping;
        let mut loudest = 0.0_f32;
        for ((frame, sample), share) in frames.iter_mut().zip(sent).zip(&RAMP) {
            for (line, low) in self.lows.iter_mut().enumerate() {
                *low += (self.past[(self.head + LENGTH - self.delays[line]) % LENGTH][line] - *low) * pull;
            }
            let [a, b, c, d, e, f, g, h] = self.lows;
            let level = (start + (gain - start) * share) / 2.0;
            frame[0] += (a - d + f - g) * level;
            frame[1] += (b - c + e - h) * level;
            let mixed = hadamard(std::array::from_fn(|line| self.lows[line] * keeps[line]));
            self.past[self.head] = mixed.map(|echo| echo + sample);
            loudest = self.past[self.head].iter().fold(loudest, |most, sample| most.max(sample.abs()));
            self.head = (self.head + 1) % LENGTH;
        }
        self.quiet_frames = if loudest < QUIET { self.quiet_frames + BLOCK } else { 0 };
        // Left to die away, a short tail would reach the slow denormal range before the room rests.
        if loudest < QUIET * QUIET {
            self.lows = [0.0; LINES];
            (1..=BLOCK).for_each(|back| self.past[(self.head + LENGTH - back) % LENGTH] = [0.0; LINES]);
        }
    }

    fn glide(&mut self) -> Reverb {
        let step =
            |from: f32, to: f32| if (to - from).abs() < 1e-4 { to } else { from + (to - from) * GLIDE };
        self.now = Reverb {
            gain: step(self.now.gain, self.target.gain),
            decay: step(self.now.decay, self.target.decay),
            damping: step(self.now.damping, self.target.damping),
        };
        self.now
    }
}

fn hadamard(mut values: [f32; LINES]) -> [f32; LINES] {
    for span in [1, 2, 4] {
        values = std::array::from_fn(|line| {
            if line & span == 0 {
                values[line] + values[line | span]
            } else {
                values[line ^ span] - values[line]
            }
        });
    }
    values
}
