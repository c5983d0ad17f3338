//! One sound being played.

use std::sync::Arc;

use oxops_port::audio::{Mix, VoiceId};

use crate::bus::{BLOCK, Buses, Sends};
use crate::clip::Clip;

/// Positions count in 2⁻³² of a sample.
const FRACTION_BITS: u32 = 32;
const ONE_SAMPLE: u64 = 1 << FRACTION_BITS;
const SPEEDS: (f32, f32) = (0.25, 4.0);
const MAX_GAIN: f32 = 16.0;
/// The share of the way to a new mix that a voice goes in one block: most of it within a video frame.
const GLIDE: f32 = 0.3;
/// A gain this near its target has arrived. This also keeps gains out of the slow denormal range.
const ARRIVED: f32 = 1e-5;

const PHASE_BITS: u32 = 10;
/// The Catmull-Rom weights of four neighbouring samples, for each place between the middle two.
static CUBIC: [[f32; 4]; 1 << PHASE_BITS] = {
    let mut table = [[0.0; 4]; 1 << PHASE_BITS];
    let mut phase = 0;
    while phase < table.len() {
        let t = phase as f32 / table.len() as f32;
        let s = 1.0 - t;
        table[phase] =
            [-0.5 * t * s * s, s * (1.0 + t - 1.5 * t * t), t * (1.0 + s - 1.5 * s * s), -0.5 * s * t * t];
        phase += 1;
    }
    table
};

pub(crate) struct Voice {
    pub(crate) id: VoiceId,
    clip: Arc<Clip>,
    position: u64,
    stride: u64,
    sends: Sends,
    target: Sends,
}

impl Voice {
    /// A voice at the start of its clip. It begins at full level, which keeps the crack of a shot.
    pub(crate) fn new(id: VoiceId, clip: Arc<Clip>, mix: Mix) -> Self {
        let mut voice = Self { id, clip, position: 0, stride: ONE_SAMPLE, sends: [0.0; 4], target: [0.0; 4] };
        voice.adjust(mix);
        voice
    }

    pub(crate) fn adjust(&mut self, mix: Mix) {
        let within = |value: f32, low, high, or| if value.is_nan() { or } else { value.clamp(low, high) };
        let [left, right] = mix.gain.map(|gain| within(gain, 0.0, MAX_GAIN, 0.0));
        let muffle = within(mix.muffle, 0.0, 1.0, 0.0);
        self.target = [left * (1.0 - muffle), right * (1.0 - muffle), left * muffle, right * muffle];
        self.stride = (within(mix.speed, SPEEDS.0, SPEEDS.1, 1.0) * ONE_SAMPLE as f32) as u64;
        if !self.has_started() {
            self.sends = self.target;
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.position > 0
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.index() >= self.clip.samples().len()
    }

    /// How loud it will yet be, so that the tail of a loud sound counts as quiet.
    pub(crate) fn loudness(&self) -> f32 {
        let [left, right, muffled_left, muffled_right] = self.target;
        (left + muffled_left).max(right + muffled_right) * self.clip.peak_from(self.index())
    }

    /// Adds the next block to the buses.
    pub(crate) fn play(&mut self, buses: &mut Buses) {
        let glided = std::array::from_fn(|bus| {
            let gap = self.target[bus] - self.sends[bus];
            if gap.abs() < ARRIVED { self.target[bus] } else { self.sends[bus] + gap * GLIDE }
        });
        self.add_block(buses, glided);
    }

    /// Adds a block that fades to nothing, unless the voice is silent already, in which case it stays put.
    pub(crate) fn fade_out(&mut self, buses: &mut Buses) {
        if self.has_started() && self.sends != [0.0; 4] {
            self.add_block(buses, [0.0; 4]);
        }
    }

    fn index(&self) -> usize {
        (self.position >> FRACTION_BITS) as usize
    }

    fn add_block(&mut self, buses: &mut Buses, end: Sends) {
        let is_in_step = self.stride == ONE_SAMPLE && self.position.is_multiple_of(ONE_SAMPLE);
        match self.clip.samples().get(self.index()..).and_then(<[f32]>::first_chunk) {
            Some(block) if is_in_step => buses.add(block, self.sends, end),
            _ => buses.add(&self.interpolate(), self.sends, end),
        }
        self.position += self.stride * BLOCK as u64;
        self.sends = end;
    }

    fn interpolate(&self) -> [f32; BLOCK] {
        // The products are summed in a second pass, which lets the compiler vectorise both.
        let mut products = [[0.0; 4]; BLOCK];
        let mut position = self.position;
        for product in &mut products {
            let Some(samples) = self.clip.around((position >> FRACTION_BITS) as usize) else { break };
            let weights = &CUBIC[(position as u32 >> (FRACTION_BITS - PHASE_BITS)) as usize];
            *product = std::array::from_fn(|tap| samples[tap] * weights[tap]);
            position += self.stride;
        }
        let mut block = [0.0; BLOCK];
        for (sample, [a, b, c, d]) in block.iter_mut().zip(&products) {
            *sample = (a + b) + (c + d);
        }
        block
    }
}
