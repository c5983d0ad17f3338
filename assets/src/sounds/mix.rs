//! A stereo loop. Whatever runs past its end goes on at its start, so it has no seam.

use std::f32::consts::FRAC_PI_2;

use ebur128::{EbuR128, Mode};

use super::track::{RATE, Track};
use super::vorbis;

/// The seconds over which the end of a bed fades into its start.
const OVERLAP: f32 = 2.0;
/// The seconds in which the hall falls by 60 decibels, and so how much of the end is heard at the start.
const HALL_DECAY: f32 = 2.8;
/// The hall's delays in samples, for each ear: four combs side by side, and then three all-pass filters.
const COMBS: [[usize; 4]; 2] = [[1709, 1951, 2267, 2591], [1783, 2053, 2179, 2707]];
const DIFFUSERS: [[usize; 3]; 2] = [[607, 373, 139], [641, 347, 157]];

/// Where a sound stands in a [`Mix`].
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Its peak.
    pub(super) level: f32,
    /// From -1 on the left to 1 on the right.
    pub(super) pan: f32,
    /// The share that is also sent to the hall.
    pub(super) hall: f32,
}

pub(super) fn place(level: f32, pan: f32, hall: f32) -> Place {
    Place { level, pan, hall }
}

pub(super) struct Mix {
    ears: [Vec<f32>; 2],
    sent: Vec<f32>,
}

impl Mix {
    pub(super) fn new(length: f32) -> Self {
        let silence = vec![0.0; (length * RATE).round() as usize];
        Self { ears: [silence.clone(), silence.clone()], sent: silence }
    }

    pub(super) fn length(&self) -> f32 {
        self.sent.len() as f32 / RATE
    }

    /// Adds samples whose peak is 1, from time `at`.
    pub(super) fn add(&mut self, at: f32, Place { level, pan, hall }: Place, samples: &[f32]) {
        let [left, right] = &mut self.ears;
        let gains = [((1.0 - pan) / 2.0).sqrt(), ((1.0 + pan) / 2.0).sqrt(), hall];
        for (bus, gain) in [left, right, &mut self.sent].into_iter().zip(gains) {
            let start = (at * RATE) as usize % bus.len();
            let (head, tail) = bus.split_at_mut(start);
            for (sum, sample) in tail.iter_mut().chain(head).zip(samples) {
                *sum += sample * level * gain;
            }
        }
    }

    /// Adds a sound that never stops. `make` is given a length, and for each ear a seed of its own.
    pub(super) fn bed(&mut self, level: f32, seed: u32, make: impl Fn(f32, u32) -> Track) {
        let length = self.length() + OVERLAP;
        for (ear, pan) in [-0.9, 0.9].into_iter().enumerate() {
            let faded = make(length, seed * 2 + ear as u32).map(|now, sample| {
                let share = now.min(length - now) / OVERLAP;
                if share < 1.0 { sample * libm::sinf(FRAC_PI_2 * share) } else { sample }
            });
            let samples = faded.normalised();
            let (lap, overlap) = samples.split_at(self.sent.len());
            self.add(0.0, place(level, pan, 0.0), lap);
            self.add(0.0, place(level, pan, 0.0), overlap);
        }
    }

    /// An Ogg Vorbis file with a loudness in LUFS. It keeps one sample in `stride`, which is 1 or 2.
    pub(super) fn master(mut self, loudness: f64, stride: usize) -> Vec<u8> {
        for (side, ear) in self.ears.iter_mut().enumerate() {
            add_hall(&self.sent, ear, side);
        }
        let mut meter = EbuR128::new(2, RATE as u32, Mode::I).expect("stereo at this rate can be measured");
        meter.add_frames_planar_f32(&[&self.ears[0], &self.ears[1]]).expect("the ears are equally long");
        let measured = meter.loudness_global().expect("the meter is in that mode");
        let gain = libm::pow(10.0, (loudness - measured) / 20.0) as f32;
        let channels = self.ears.map(|ear| {
            let at = |index: usize| ear[index % ear.len()];
            let kept = |index| match stride {
                1 => at(index),
                _ => (at(index + ear.len() - 1) + 2.0 * at(index) + at(index + 1)) / 4.0,
            };
            (0..ear.len()).step_by(stride).map(|index| kept(index) * gain).collect::<Vec<_>>()
        });
        assert!(
            channels.iter().flatten().all(|sample| sample.abs() < 0.95),
            "a loop is too loud for its peaks"
        );
        vorbis::encode(&channels, RATE as u32 / stride as u32, 0.1)
    }
}

/// Schroeder's reverberator. It first hears the end of the loop, whose tail belongs at the start.
fn add_hall(sent: &[f32], ear: &mut [f32], side: usize) {
    let line = |delay: usize| (vec![0.0_f32; delay], 0);
    let keeps = COMBS[side].map(|delay| libm::powf(0.001, delay as f32 / RATE / HALL_DECAY));
    let (mut combs, mut lows, mut diffusers) =
        (COMBS[side].map(line), [0.0_f32; 4], DIFFUSERS[side].map(line));
    let mut answer = |sample: f32| {
        let mut sum = 0.0;
        for (((past, head), low), keep) in combs.iter_mut().zip(&mut lows).zip(keeps) {
            sum += past[*head];
            *low += (past[*head] - *low) * 0.45;
            // The offset keeps a dying tail out of the slow denormal range.
            past[*head] = sample + *low * keep + 1e-12;
            *head = if *head + 1 == past.len() { 0 } else { *head + 1 };
        }
        for (past, head) in &mut diffusers {
            let delayed = past[*head];
            past[*head] = sum + 0.6 * delayed;
            sum = delayed - 0.6 * past[*head];
            *head = if *head + 1 == past.len() { 0 } else { *head + 1 };
        }
        sum * 0.2
    };
    for &sample in &sent[sent.len() - (HALL_DECAY * RATE) as usize..] {
        answer(sample);
    }
    for (sum, &sample) in ear.iter_mut().zip(sent) {
        *sum += answer(sample);
    }
}
