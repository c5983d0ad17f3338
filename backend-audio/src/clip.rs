//! A sound made ready for the mixer.

use crate::decode::Recording;
use crate::resample::resample;

/// Files that start or end away from zero would click, so their ends are eased over these many seconds.
const FADE_IN: f32 = 0.000_25;
const FADE_OUT: f32 = 0.003;
/// The samples that share one entry of [`Clip::peaks`].
const STRETCH: usize = 1024;
/// The samples that a voice is shown at a time: more than a block needs at the highest speed.
pub(crate) const WINDOW: usize = 1024 + 3;

/// Samples at the device's rate.
pub(crate) struct Clip {
    /// The samples, with one zero before, and enough after for each to have a whole window.
    padded: Vec<f32>,
    /// For each stretch, the highest level from there to the end.
    peaks: Vec<f32>,
}

impl Clip {
    pub(crate) fn new(recording: &Recording, rate: u32) -> Self {
        let mut samples = resample(&recording.samples, recording.rate, rate);
        fade(samples.iter_mut(), FADE_IN * rate as f32);
        fade(samples.iter_mut().rev(), FADE_OUT * rate as f32);

        let mut highest = 0.0;
        let mut peaks: Vec<f32> = samples
            .chunks(STRETCH)
            .rev()
            .map(|stretch| {
                highest = stretch.iter().fold(highest, |peak: f32, sample| peak.max(sample.abs()));
                highest
            })
            .collect();
        peaks.reverse();
        Self { padded: [&[0.0][..], &samples, &[0.0; WINDOW]].concat(), peaks }
    }

    pub(crate) fn length(&self) -> usize {
        self.padded.len() - 1 - WINDOW
    }

    /// The samples from the one before `index` onwards; `None` well past the end.
    pub(crate) fn window(&self, index: usize) -> Option<&[f32; WINDOW]> {
        self.padded.get(index..)?.first_chunk()
    }

    /// The highest level that is still to come at `index`.
    pub(crate) fn peak_from(&self, index: usize) -> f32 {
        self.peaks.get(index / STRETCH).copied().unwrap_or(0.0)
    }
}

fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, length: f32) {
    for (index, sample) in samples.take(length as usize).enumerate() {
        *sample *= index as f32 / length;
    }
}
