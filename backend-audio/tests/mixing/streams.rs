//! Music and ambience: long files that go round.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use hound::SampleFormat;
use oxops_backend_audio::STREAMS;
use oxops_port::audio::{Audio, Mix, Route, StereoFrame};

use crate::formats::COMPRESSED;
use crate::{RATE, Rig, amplitude, assert_near, peak, wav};

const TENTH: usize = RATE as usize / 10;

/// Plays for so many tenths of a second from `start`, with an update before each.
fn play(rig: &mut Rig, start: u32, tenths: u32) -> Vec<StereoFrame> {
    let each = (start..start + tenths).flat_map(|tenth| {
        rig.mixer.update(Duration::from_millis(100) * tenth);
        rig.hear(TENTH)
    });
    each.collect()
}

fn half_second(hertz: f32, rate: u32) -> Vec<u8> {
    wav(hertz, rate, 16, SampleFormat::Int, 0.5)
}

#[test]
fn a_stream_is_stereo_at_any_rate_and_goes_round_without_a_gap() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        let mut rig = Rig::new();
        rig.mixer.stream(half_second(440.0, rate), Mix::centred(1.0)).unwrap();
        for heard in play(&mut rig, 0, 30).chunks(TENTH).skip(1) {
            assert_near(amplitude(heard, 0, 440.0), 0.5);
            assert_near(amplitude(heard, 1, 3000.0), 0.5);
            assert_near(amplitude(heard, 1, 440.0), 0.0);
        }
    }
}

#[test]
fn a_loop_that_ends_far_from_where_it_began_does_not_click() {
    let mut rig = Rig::new();
    // It begins on a crest and ends in a trough.
    rig.mixer.stream(half_second(101.0, RATE), Mix::centred(1.0)).unwrap();
    let heard = play(&mut rig, 0, 12);
    let steepest = heard[TENTH..].windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max);
    assert!(steepest < 0.02, "{steepest}");
}

#[test]
fn streams_and_the_interface_outlast_a_pause_and_a_stop_of_the_world() {
    let mut rig = Rig::new();
    let (world, click) = (rig.tone(200.0), rig.tone(1000.0));
    let music = rig.mixer.stream(half_second(440.0, RATE), Mix::centred(0.5)).unwrap();
    rig.mixer.play(world, Mix::centred(0.5));
    rig.mixer.play_routed(click, Mix::centred(0.5), Route::Interface);
    rig.mixer.set_paused(true);
    let paused = play(&mut rig, 0, 2);
    rig.mixer.set_paused(false);
    rig.mixer.stop_all();
    for heard in [paused, play(&mut rig, 2, 2)] {
        for (hertz, expected) in [(200.0, 0.0), (440.0, 0.25), (1000.0, 0.25)] {
            assert_near(amplitude(&heard[TENTH..], 0, hertz), expected);
        }
    }
    rig.mixer.stop(music);
    assert_near(amplitude(&play(&mut rig, 4, 2)[TENTH..], 0, 440.0), 0.0);
}

#[test]
fn a_stream_goes_on_with_its_latest_mix_on_another_device() {
    let mut rig = Rig::new();
    let music = rig.mixer.stream(half_second(440.0, RATE), Mix::centred(1.0)).unwrap();
    rig.device.unplug();
    rig.mixer.adjust(music, Mix::centred(0.4));
    assert_eq!(peak(&play(&mut rig, 0, 2)), 0.0);
    rig.device.plug(RATE);
    assert_near(amplitude(&play(&mut rig, 100, 2)[TENTH..], 0, 440.0), 0.2);
}

#[test]
fn starting_and_stopping_streams_never_touches_the_heap_in_the_callback() {
    let mut rig = Rig::new();
    let mut frames = vec![[0.0; 2]; TENTH];
    for _ in 0..2 * STREAMS {
        let music = rig.mixer.stream(half_second(440.0, 8000), Mix::centred(1.0)).unwrap();
        rig.mixer.stop(music);
        rig.mixer.update(Duration::ZERO);
        let counted = allocation_counter::measure(|| rig.device.pull(&mut frames));
        assert_eq!((counted.count_total, counted.count_current), (0, 0));
    }
}

#[test]
fn what_cannot_be_streamed_is_refused_with_the_reason() {
    let mut rig = Rig::new();
    let mut start = |file| rig.mixer.stream(file, Mix::centred(1.0)).map_err(|error| error.to_string());
    assert!(start(b"not a sound".to_vec()).unwrap_err().contains("not a WAV"));
    assert!(start(wav(440.0, RATE, 16, SampleFormat::Int, 0.01)).unwrap_err().contains("at least 400 ms"));
    assert!((0..STREAMS).all(|_| start(half_second(440.0, 8000)).is_ok()));
    assert!(start(half_second(440.0, 8000)).unwrap_err().contains("playing already"));
}

/// A stream decodes as it plays, so damage may show only in a later update, or when it goes round.
#[test]
fn fuzz_streams() {
    let [mut adpcm, ogg, flac, mp3] = COMPRESSED.map(|(_, file)| file.to_vec());
    // At half its rate, it is long enough for a loop.
    adpcm[24..28].copy_from_slice(&22_050_u32.to_le_bytes());
    let float = wav(440.0, 1000, 32, SampleFormat::Float, 0.5);
    let seeds = [half_second(440.0, 8000), float, adpcm, ogg.repeat(2), flac, mp3.repeat(3)];
    let runs = std::env::var("OXOPS_FUZZ_RUNS").map_or(300, |runs| runs.parse().unwrap());
    let mut played = 0;
    for (run, seed) in (0..runs).zip(seeds.iter().cycle()) {
        let roll = |die: u64| BuildHasherDefault::<DefaultHasher>::new().hash_one((run, die)) as usize;
        let mut file = seed.clone();
        for die in [0, 2, 4] {
            // Headers are short, and matter most.
            let reach = if die == 0 && roll(6) % 2 == 0 { 64 } else { seed.len() };
            file[roll(die) % reach] = [0, 0x7f, 0xff, roll(die + 1) as u8][roll(7 + die) % 4];
        }
        if roll(8) % 4 == 0 {
            file.truncate(roll(10) % seed.len());
        }
        let memory = allocation_counter::measure(|| {
            let mut rig = Rig::new();
            played += u64::from(rig.mixer.stream(file, Mix::centred(1.0)).is_ok());
            for second in 0..3 {
                rig.mixer.update(Duration::from_secs(second));
                assert!(peak(&rig.hear(256)) <= 1.0, "run {run}");
            }
        });
        assert!(memory.bytes_max < 256_000_000, "run {run} held {} bytes", memory.bytes_max);
    }
    assert!((runs / 4..runs).contains(&played), "{played} of {runs} were played");
}
