//! The callback's half of a stream: it plays what a [`Feeder`](crate::feeder::Feeder) puts in a ring.

use oxops_port::audio::{Mix, StereoFrame, VoiceId};
use rtrb::Consumer;

use crate::bus::{self, BLOCK, Buses, SILENCE, SILENT, Sends};
use crate::voice::{FRACTION_BITS, ONE_SAMPLE, weights};

/// While the ring is empty the last frame dies away by this factor, as dropping it would click.
const STARVED_DECAY: f32 = 0.995;

pub(crate) struct Stream {
    pub(crate) id: VoiceId,
    ring: Consumer<StereoFrame>,
    /// The four frames round the position, which lies `fraction` past the second.
    window: [StereoFrame; 4],
    fraction: u32,
    stride: u32,
    sends: Sends,
    target: Sends,
}

impl Stream {
    pub(crate) fn new(
        id: VoiceId,
        ring: Consumer<StereoFrame>,
        rate: u32,
        device_rate: u32,
        mix: Mix,
    ) -> Self {
        let stride = ((u64::from(rate) << FRACTION_BITS) / u64::from(device_rate)) as u32;
        Self {
            id,
            ring,
            window: [[0.0; 2]; 4],
            fraction: 0,
            stride,
            sends: SILENT,
            target: bus::sends(mix, 0.0),
        }
    }

    pub(crate) fn adjust(&mut self, mix: Mix) {
        self.target = bus::sends(mix, 0.0);
    }

    /// Adds the next block to the buses. A silent stream goes on too, and so stays in time with the others.
    pub(crate) fn play(&mut self, buses: &mut Buses) {
        self.add_block(buses, bus::glide(self.sends, self.target));
    }

    pub(crate) fn fade_out(mut self, buses: &mut Buses) {
        self.add_block(buses, SILENT);
    }

    fn add_block(&mut self, buses: &mut Buses, end: Sends) {
        let mut ears = [[0.0; BLOCK]; 2];
        for index in 0..BLOCK {
            let weights = weights(self.fraction);
            for (ear, block) in ears.iter_mut().enumerate() {
                block[index] =
                    self.window.iter().zip(weights).map(|(frame, weight)| frame[ear] * weight).sum();
            }
            self.fraction += self.stride;
            while self.fraction >= ONE_SAMPLE {
                self.fraction -= ONE_SAMPLE;
                let [_, second, third, last] = self.window;
                let dying = |sample: f32| if sample.abs() < SILENCE { 0.0 } else { sample * STARVED_DECAY };
                self.window = [second, third, last, self.ring.pop().unwrap_or_else(|_| last.map(dying))];
            }
        }
        for (ear, block) in ears.iter().enumerate() {
            buses.add(block, bus::for_ear(self.sends, ear), bus::for_ear(end, ear));
        }
        self.sends = end;
    }
}
