//! The game's half of a stream: it decodes a long file a little ahead of the device, round and round.

use std::collections::VecDeque;
use std::time::Duration;

use oxops_port::audio::{AudioError, Mix, StereoFrame, VoiceId};
use rtrb::{Producer, RingBuffer};

use crate::decode::{Decoder, bad};
use crate::stream::Stream;

/// The seconds that a ring holds, and so the longest frame that leaves no gap.
const RING_SECONDS: usize = 2;
/// What a stream starts with, and the most that one frame decodes. A shorter file would be opened too often.
const PORTION: Duration = Duration::from_millis(400);
/// A ring is filled this many times as fast as it should empty, and no faster, whatever the device does.
const PACE: u32 = 3;
/// The share of a step at the loop's join that is left after each frame: a third after 2 ms.
const JOIN_DECAY: f32 = 0.99;

pub(crate) struct Feeder {
    pub(crate) id: VoiceId,
    /// The latest, for another device.
    pub(crate) mix: Mix,
    rate: u32,
    /// `None` once the file has failed.
    decoder: Option<Decoder>,
    ring: Option<Producer<StereoFrame>>,
    decoded: VecDeque<StereoFrame>,
    join: Join,
    /// The frames since the file's start.
    lap: usize,
}

/// A lossy file never ends quite where it began. The step is taken out, so that the loop does not click.
#[derive(Default)]
struct Join {
    last: [StereoFrame; 2],
    is_due: bool,
    offset: StereoFrame,
}

impl Join {
    fn smooth(&mut self, frame: StereoFrame) -> StereoFrame {
        let [before, last] = self.last;
        if std::mem::take(&mut self.is_due) {
            self.offset = [0, 1].map(|ear| 2.0 * last[ear] - before[ear] - frame[ear]);
        }
        let smoothed = [frame[0] + self.offset[0], frame[1] + self.offset[1]];
        self.offset = self.offset.map(|offset| if offset.abs() < 1e-6 { 0.0 } else { offset * JOIN_DECAY });
        self.last = [last, smoothed];
        smoothed
    }
}

impl Feeder {
    pub(crate) fn open(id: VoiceId, file: Vec<u8>, mix: Mix) -> Result<Self, AudioError> {
        let decoder = Decoder::open(file)?;
        let (rate, decoder) = (decoder.rate, Some(decoder));
        let mut feeder = Self {
            id,
            mix,
            rate,
            decoder,
            ring: None,
            decoded: VecDeque::new(),
            join: Join::default(),
            lap: 0,
        };
        feeder.decode(feeder.frames_in(PORTION))?;
        Ok(feeder)
    }

    /// Makes the callback's half, for a device of this rate. It also gives up the ring of any earlier one.
    pub(crate) fn connect(&mut self, device_rate: u32) -> (Stream, Option<Producer<StereoFrame>>) {
        let (producer, consumer) = RingBuffer::new(RING_SECONDS * self.rate as usize);
        let earlier = self.ring.replace(producer);
        self.feed(PORTION);
        (Stream::new(self.id, consumer, self.rate, device_rate, self.mix), earlier)
    }

    pub(crate) fn into_ring(self) -> Option<Producer<StereoFrame>> {
        self.ring
    }

    /// Tops the ring up, after so much time. A file that turns out to be damaged falls silent.
    pub(crate) fn feed(&mut self, elapsed: Duration) {
        let room = self.ring.as_ref().map_or(0, Producer::slots);
        let wanted = room.min(self.frames_in(elapsed.saturating_mul(PACE).min(PORTION)));
        if let Err(error) = self.decode(wanted) {
            tracing::warn!("a piece of music or ambience stops: {error}");
            self.decoder = None;
        }
        let count = wanted.min(self.decoded.len());
        if let Some(Ok(chunk)) = self.ring.as_mut().map(|ring| ring.write_chunk_uninit(count)) {
            chunk.fill_from_iter(self.decoded.drain(..count));
        }
    }

    fn frames_in(&self, time: Duration) -> usize {
        (time.as_secs_f64() * f64::from(self.rate)) as usize
    }

    /// Decodes until so many frames are waiting.
    fn decode(&mut self, wanted: usize) -> Result<(), AudioError> {
        let shortest = self.frames_in(PORTION);
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        while self.decoded.len() < wanted {
            let waiting = self.decoded.len();
            let has_ended = decoder
                .next_frames()?
                .map(|frames| self.decoded.extend(frames.map(|frame| self.join.smooth(frame))))
                .is_none();
            self.lap += self.decoded.len() - waiting;
            if has_ended {
                if std::mem::take(&mut self.lap) < shortest {
                    return Err(bad(format!("a loop must last at least {} ms", PORTION.as_millis())));
                }
                decoder.rewind()?;
                self.join.is_due = true;
            }
        }
        Ok(())
    }
}
