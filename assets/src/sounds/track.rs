//! A small synthesiser: sources, filters and envelopes on a stretch of mono sound. Times are in seconds.

use std::f32::consts::{PI, TAU};
use std::io::Cursor;

use libm::{expf, sinf, tanf, tanhf};

use super::vorbis;

/// The rate of nearly every sound device, so that nothing need be resampled.
pub(super) const RATE: f32 = 48_000.0;
/// The peak of a finished sound, which leaves room for panning.
const PEAK: f32 = 0.9;

#[derive(Clone, Default)]
pub(super) struct Track(Vec<f32>);

/// What a filter lets through.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    Low,
    Band,
    High,
}

/// A value that starts at `from` and settles at `to`, going about two thirds of the way in `time`.
pub(super) fn glide(from: f32, to: f32, time: f32) -> impl Fn(f32) -> f32 {
    move |now| to + (from - to) * expf(-now / time)
}

impl Track {
    fn from_fn(length: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        Self((0..(length * RATE) as usize).map(|index| sample(index as f32 / RATE)).collect())
    }

    /// White noise.
    pub(super) fn noise(length: f32, seed: u32) -> Self {
        let mut state = seed.wrapping_mul(0x9e37_79b9) | 1;
        Self::from_fn(length, |_| {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            state as i32 as f32 / i32::MAX as f32
        })
    }

    /// About `per_second` impulses of every size, as of falling grit.
    pub(super) fn grit(length: f32, per_second: f32, seed: u32) -> Self {
        let share = per_second / RATE;
        Self::noise(length, seed).map(|_, noise| if noise.abs() < share { noise / share } else { 0.0 })
    }

    /// A sine whose frequency is a function of time.
    pub(super) fn tone(length: f32, hertz: impl Fn(f32) -> f32) -> Self {
        let mut turns = 0.0;
        Self::from_fn(length, |now| {
            turns = (turns + hertz(now) / RATE) % 1.0;
            sinf(TAU * turns)
        })
    }

    /// A sawtooth whose frequency is a function of time. Its edge is rounded over two samples, against aliasing.
    pub(super) fn saw(length: f32, hertz: impl Fn(f32) -> f32) -> Self {
        let mut turns = hertz(0.0).fract();
        Self::from_fn(length, |now| {
            let step = hertz(now) / RATE;
            turns = (turns + step).fract();
            let (after, before) = ((1.0 - turns / step).max(0.0), (1.0 - (1.0 - turns) / step).max(0.0));
            2.0 * turns - 1.0 + after * after - before * before
        })
    }

    /// A sine whose phase another shakes, at `ratio` times its frequency and by a depth that is a function of time.
    pub(super) fn modulated(length: f32, hertz: f32, ratio: f32, depth: impl Fn(f32) -> f32) -> Self {
        let angle = |now: f32, hertz: f32| TAU * (now * hertz).fract();
        Self::from_fn(length, |now| sinf(angle(now, hertz) + depth(now) * sinf(angle(now, hertz * ratio))))
    }

    /// A struck object: each mode is a frequency, a level and a decay time.
    pub(super) fn ring(modes: &[(f32, f32, f32)]) -> Self {
        modes.iter().fold(Self::default(), |sum, &(hertz, level, decay)| {
            sum.with(0.0, level, Self::tone(decay * 7.0, |_| hertz).decay(0.0002, decay))
        })
    }

    /// The pressure wave of a blast: a jump, a fall that crosses zero after `time`, and a long shallow dip.
    pub(super) fn shock(time: f32) -> Self {
        Self::from_fn(time * 10.0, |now| (1.0 - now / time) * expf(-now / time))
    }

    /// Changes each sample, given its time and value.
    pub(super) fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f32 / RATE, *sample);
        }
        self
    }

    /// Rises over `attack`, and then loses about two thirds in each `time`.
    pub(super) fn decay(self, attack: f32, time: f32) -> Self {
        self.map(|now, sample| sample * (now / attack).min(1.0) * expf(-(now - attack).max(0.0) / time))
    }

    /// Rises over `attack`, holds, and falls to nothing over its last `release`.
    pub(super) fn swell(self, attack: f32, release: f32) -> Self {
        let length = self.0.len() as f32 / RATE;
        let ease = |share: f32| share * share * (3.0 - 2.0 * share);
        self.map(|now, sample| {
            sample * ease((now / attack).min(1.0)) * ease(((length - now) / release).min(1.0))
        })
    }

    /// A two-pole state-variable filter whose frequency is a function of time.
    pub(super) fn sweep(self, pass: Pass, sharpness: f32, hertz: impl Fn(f32) -> f32) -> Self {
        let (mut first, mut second) = (0.0, 0.0);
        let (mut tuned_to, mut pace) = (0.0, 0.0);
        self.map(|now, sample| {
            let wanted = hertz(now);
            if (wanted - tuned_to).abs() > wanted * 0.002 {
                (tuned_to, pace) = (wanted, tanf(PI * wanted / RATE));
            }
            let damping = 1.0 / sharpness + pace;
            let high = (sample - damping * first - second) / (1.0 + pace * damping);
            let band = first + pace * high;
            let low = second + pace * band;
            (first, second) = (band + pace * high, low + pace * band);
            match pass {
                Pass::Low => low,
                Pass::Band => band,
                Pass::High => high,
            }
        })
    }

    pub(super) fn low(self, hertz: f32) -> Self {
        self.sweep(Pass::Low, 0.7, |_| hertz)
    }

    pub(super) fn high(self, hertz: f32) -> Self {
        self.sweep(Pass::High, 0.7, |_| hertz)
    }

    pub(super) fn band(self, hertz: f32, sharpness: f32) -> Self {
        self.sweep(Pass::Band, sharpness, |_| hertz)
    }

    /// Rounds off the peaks, as a microphone or an ear does to anything very loud.
    pub(super) fn drive(self, amount: f32) -> Self {
        let scale = amount / self.peak();
        self.map(|_, sample| tanhf(sample * scale))
    }

    /// Adds another track from time `at`, scaled so that its peak is `level`.
    pub(super) fn with(mut self, at: f32, level: f32, other: Self) -> Self {
        let (start, scale) = ((at * RATE) as usize, level / other.peak());
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(other.0) {
            *sum += sample * scale;
        }
        self
    }

    /// Its samples, scaled so that their peak is 1.
    pub(super) fn normalised(self) -> Vec<f32> {
        Self::default().with(0.0, 1.0, self).0
    }

    /// Cut to a length, with no offset, at full level, and faded over its last quarter.
    fn finished(mut self, length: f32) -> Vec<f32> {
        self.0.resize((length * RATE) as usize, 0.0);
        let faded = self.high(25.0).map(|now, sample| sample * ((1.0 - now / length) * 4.0).min(1.0));
        Self::default().with(0.0, PEAK, faded).0
    }

    /// An Ogg Vorbis file of that length, which suits what is long and has no sharp start.
    pub(super) fn ogg(self, length: f32) -> Vec<u8> {
        vorbis::encode(&[self.finished(length)], RATE as u32, 0.4)
    }

    /// A 16-bit WAV file of that length.
    pub(super) fn wav(self, length: f32) -> Vec<u8> {
        let (samples, scale) = (self.finished(length), f32::from(i16::MAX));
        let sample_format = hound::SampleFormat::Int;
        let spec =
            hound::WavSpec { channels: 1, sample_rate: RATE as u32, bits_per_sample: 16, sample_format };
        let mut file = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
            samples.iter().try_for_each(|sample| writer.write_sample((sample * scale) as i16))?;
            writer.finalize()
        });
        written.expect("writing to memory cannot fail");
        file.into_inner()
    }

    fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
    }
}
