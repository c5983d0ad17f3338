//! Changing a whole sound's sample rate, with a windowed sinc.
//!
//! This runs once for each sound, when it is loaded, so it can afford a long filter and the mixer is left
//! with little more than adding.

use std::f64::consts::PI;
use std::sync::LazyLock;

/// The zero crossings of the filter on each side of its centre.
const LOBES: usize = 24;
/// The table's entries for each lobe.
const STEPS: usize = 256;
/// Where the filter is half-way down, as a share of the lower Nyquist frequency.
const CUTOFF: f64 = 0.9;

/// One side of a sinc under a Blackman window, with a spare entry to interpolate towards.
static KERNEL: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let entry = |index: usize| {
        let x = PI * index as f64 / STEPS as f64;
        let turn = x / LOBES as f64;
        let sinc = if index == 0 { 1.0 } else { x.sin() / x };
        (sinc * (0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos())) as f32
    };
    (0..LOBES * STEPS).map(entry).chain([0.0; 2]).collect()
});

/// The same sound at another rate. `samples` must not be empty.
pub(crate) fn resample(samples: &[f32], from: u32, to: u32) -> Vec<f32> {
    if from == to {
        return samples.to_vec();
    }
    let kernel = KERNEL.as_slice();
    let stride = f64::from(from) / f64::from(to);
    let scale = CUTOFF / stride.max(1.0);
    let reach = LOBES as f64 / scale;
    let pace = (scale * STEPS as f64) as f32;

    let sample_at = |centre: f64| {
        let first = (centre - reach).ceil().max(0.0) as usize;
        let last = ((centre + reach) as usize).min(samples.len() - 1);
        let start = (first as f64 - centre) as f32;
        let mut sum = 0.0;
        for (tap, sample) in (0u16..).zip(&samples[first..=last]) {
            let place = (start + f32::from(tap)).abs() * pace;
            let entry = place as u32 as usize;
            sum += sample * (kernel[entry] + (kernel[entry + 1] - kernel[entry]) * (place - entry as f32));
        }
        sum * scale as f32
    };
    let length = (samples.len() as f64 / stride).ceil() as usize;
    (0..length).map(|index| sample_at(index as f64 * stride)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(frequency: f64, rate: u32) -> Vec<f32> {
        (0..rate / 10)
            .map(|index| (2.0 * PI * frequency * f64::from(index) / f64::from(rate)).sin() as f32)
            .collect()
    }

    /// The greatest difference in decibels, away from the ends.
    fn error(found: &[f32], expected: &[f32]) -> f32 {
        let middle = expected.len() / 4..expected.len() * 3 / 4;
        20.0 * middle.map(|index| (found[index] - expected[index]).abs()).fold(0.0, f32::max).log10()
    }

    #[test]
    fn a_tone_comes_through_within_70_decibels() {
        for (from, to, frequency) in
            [(8_000, 48_000, 3_000.0), (44_100, 48_000, 16_000.0), (96_000, 44_100, 440.0)]
        {
            let error = error(&resample(&tone(frequency, from), from, to), &tone(frequency, to));
            assert!(error < -70.0, "{from} to {to}: {error} dB");
        }
    }

    #[test]
    fn a_tone_too_high_for_the_new_rate_does_not_fold_back() {
        let error = error(&resample(&tone(30_000.0, 96_000), 96_000, 48_000), &[0.0; 4_800]);
        assert!(error < -70.0, "{error} dB");
    }

    #[test]
    fn a_single_sample_survives_the_widest_ratios() {
        assert_eq!(resample(&[1.0], 1_000, 48_000).len(), 48);
        assert_eq!(resample(&[1.0], 768_000, 8_000).len(), 1);
    }
}
