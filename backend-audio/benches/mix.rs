//! What the audio callback costs. Each run mixes one second of sound, so 10 ms is 1% of a core.

use std::io::Cursor;

use divan::Bencher;
use oxops_backend_audio::{Mixer, VOICES};
use oxops_port::audio::{Audio, MemoryOutput, Mix, PREFERRED_RATE};

fn main() {
    divan::main();
}

/// Every voice as in `classic` mode.
#[divan::bench]
fn one_second_of_64_plain_voices(bencher: Bencher) {
    mix_one_second(bencher, |_| Mix::centred(0.5));
}

/// The worst case: every voice is panned, half muffled and off its own pitch.
#[divan::bench]
fn one_second_of_64_moving_voices(bencher: Bencher) {
    mix_one_second(bencher, |share| Mix {
        gain: [share, 1.0 - share],
        speed: 0.8 + 0.41 * share,
        muffle: 0.5,
    });
}

fn mix_one_second(bencher: Bencher, mix: fn(f32) -> Mix) {
    let device = MemoryOutput::new(PREFERRED_RATE);
    let mut mixer = Mixer::new(Box::new(device.clone()));
    let sounds: Vec<_> = (1..=16).map(|pitch| mixer.load(&two_seconds(pitch)).unwrap().id).collect();
    let mut frames = [[0.0; 2]; 480];
    bencher.bench_local(|| {
        mixer.stop_all();
        for voice in 0..VOICES {
            mixer.play(sounds[voice % sounds.len()], mix((voice as f32 + 0.5) / VOICES as f32));
        }
        for _ in 0..PREFERRED_RATE as usize / frames.len() {
            device.pull(divan::black_box(&mut frames));
        }
    });
}

fn two_seconds(pitch: u8) -> Vec<u8> {
    let format = hound::SampleFormat::Float;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 44_100, bits_per_sample: 32, sample_format: format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for index in 0..88_200 {
        writer.write_sample((index as f32 * 0.01 * f32::from(pitch)).sin()).unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}
