//! The mixer from outside: files and commands in, samples out.

mod callback;
mod devices;
mod formats;
mod reverb;
mod streams;
mod voices;

use std::f32::consts::TAU;
use std::io::Cursor;

use hound::SampleFormat;
use oxops_backend_audio::Mixer;
use oxops_port::audio::{Audio, MemoryOutput, SoundId, StereoFrame};

const RATE: u32 = 48_000;

/// A mixer and the device that it plays on.
struct Rig {
    mixer: Mixer,
    device: MemoryOutput,
}

impl Rig {
    fn new() -> Self {
        let device = MemoryOutput::new(RATE);
        Self { mixer: Mixer::new(Box::new(device.clone())), device }
    }

    /// Loads one second of a sine at half of full scale. It starts at its crest, where it would click.
    fn tone(&mut self, hertz: f32) -> SoundId {
        self.mixer.load(&wav(hertz, RATE, 32, SampleFormat::Float, 1.0)).unwrap().id
    }

    /// The next frames, pulled in pieces of an awkward size.
    fn hear(&self, frames: usize) -> Vec<StereoFrame> {
        let mut heard = vec![[f32::NAN; 2]; frames];
        heard.chunks_mut(333).for_each(|piece| self.device.pull(piece));
        heard
    }
}

/// A stereo file with a tone at half of full scale on the left, and 3 kHz on the right.
fn wav(
    hertz: f32,
    sample_rate: u32,
    bits_per_sample: u16,
    sample_format: SampleFormat,
    seconds: f32,
) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let spec = hound::WavSpec { channels: 2, sample_rate, bits_per_sample, sample_format };
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for index in 0..(seconds * sample_rate as f32) as u32 {
        for hertz in [hertz, 3000.0] {
            let turns = (f64::from(index) * f64::from(hertz) / f64::from(sample_rate)).fract() as f32;
            let sample = 0.5 * (TAU * turns).cos();
            match sample_format {
                SampleFormat::Float => writer.write_sample(sample),
                SampleFormat::Int => {
                    writer.write_sample((sample * 2f32.powi(i32::from(bits_per_sample) - 1)).round() as i32)
                }
            }
            .unwrap();
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

/// The amplitude of one frequency in one ear. `frames` should hold a whole number of its periods.
fn amplitude(frames: &[StereoFrame], ear: usize, hertz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, frame) in frames.iter().enumerate() {
        let (sin, cos) = (TAU * hertz * index as f32 / RATE as f32).sin_cos();
        real += frame[ear] * cos;
        imaginary += frame[ear] * sin;
    }
    2.0 * real.hypot(imaginary) / frames.len() as f32
}

fn peak(frames: &[StereoFrame]) -> f32 {
    frames.as_flattened().iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.01, "found {found}, expected {expected}");
}
