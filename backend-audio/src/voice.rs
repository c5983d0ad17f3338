//! One sound being played.

use std::sync::Arc;

use oxops_port::audio::{Mix, Route, VoiceId};

use crate::bus::{self, BLOCK, Buses, SILENT, Sends, within};
use crate::clip::{Clip, WINDOW};

/// Positions count in 2⁻²² of a sample.
pub(crate) const FRACTION_BITS: u32 = 22;
pub(crate) const ONE_SAMPLE: u32 = 1 << FRACTION_BITS;
const SPEEDS: (f32, f32) = (0.25, 4.0);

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

/// The weights for a position's place between two samples.
pub(crate) fn weights(position: u32) -> &'static [f32; 4] {
    &CUBIC[(position >> (FRACTION_BITS - PHASE_BITS)) as usize % CUBIC.len()]
}

pub(crate) struct Voice {
    pub(crate) id: VoiceId,
    route: Route,
    clip: Arc<Clip>,
    position: u64,
    stride: u32,
    sends: Sends,
    target: Sends,
}

impl Voice {
    /// A voice at the start of its clip. It begins at full level, which keeps the crack of a shot.
    pub(crate) fn new(id: VoiceId, clip: Arc<Clip>, mix: Mix, route: Route) -> Self {
        let mut voice =
            Self { id, route, clip, position: 0, stride: ONE_SAMPLE, sends: SILENT, target: SILENT };
        voice.adjust(mix);
        voice
    }

    pub(crate) fn adjust(&mut self, mix: Mix) {
        self.target = bus::sends(mix, if let Route::World { send } = self.route { send } else { 0.0 });
        self.stride = (within(mix.speed, SPEEDS.0, SPEEDS.1, 1.0) * ONE_SAMPLE as f32) as u32;
        if !self.has_started() {
            self.sends = self.target;
        }
    }

    pub(crate) fn is_in_world(&self) -> bool {
        self.route != Route::Interface
    }

    fn has_started(&self) -> bool {
        self.position > 0
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.index() >= self.clip.length()
    }

    /// How loud it will yet be, so that the tail of a loud sound counts as quiet.
    pub(crate) fn loudness(&self) -> f32 {
        let [left, right, _, muffled_left, muffled_right, _] = self.target;
        (left + muffled_left).max(right + muffled_right) * self.clip.peak_from(self.index())
    }

    /// Adds the next block to the buses.
    pub(crate) fn play(&mut self, buses: &mut Buses) {
        self.add_block(buses, bus::glide(self.sends, self.target));
    }

    /// Adds a block that fades to nothing, unless the voice is silent already, in which case it stays put.
    pub(crate) fn fade_out(&mut self, buses: &mut Buses) {
        if self.has_started() && self.sends != SILENT {
            self.add_block(buses, SILENT);
        }
    }

    fn index(&self) -> usize {
        (self.position >> FRACTION_BITS) as usize
    }

    fn add_block(&mut self, buses: &mut Buses, end: Sends) {
        if let Some(window) = self.clip.window(self.index()) {
            let fraction = (self.position % u64::from(ONE_SAMPLE)) as u32;
            match window[1..].first_chunk() {
                Some(block) if self.stride == ONE_SAMPLE && fraction == 0 => {
                    buses.add(block, self.sends, end)
                }
                _ => buses.add(&interpolate(window, fraction, self.stride), self.sends, end),
            }
        }
        self.position += u64::from(self.stride) * BLOCK as u64;
        self.sends = end;
    }
}

/// No position that a `u32` holds lies outside the window, so the compiler checks no index here.
fn interpolate(window: &[f32; WINDOW], mut position: u32, stride: u32) -> [f32; BLOCK] {
    // The sum is finished in a second pass, which lets the compiler vectorise both and halves the time.
    let mut halves = [[0.0; 2]; BLOCK];
    for half in &mut halves {
        let samples = &window[(position >> FRACTION_BITS) as usize..][..4];
        let weights = weights(position);
        let [a, b, c, d] = std::array::from_fn(|tap| samples[tap] * weights[tap]);
        *half = [a + c, b + d];
        position += stride;
    }
    let mut block = [0.0; BLOCK];
    for (sample, [even, odd]) in block.iter_mut().zip(&halves) {
        *sample = even + odd;
    }
    block
}
