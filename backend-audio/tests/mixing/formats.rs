//! Every kind of file, sound or not.

use hound::SampleFormat::{Float, Int};
use oxops_port::audio::{Audio, Mix};

use crate::{Rig, amplitude, peak, wav};

/// Made by `sox -n -r 44100 -c 2 FILE synth 0.25 sine 440 sine 3000 vol 0.5`, and then `-e ms-adpcm` or LAME.
pub(crate) const COMPRESSED: [(&str, &[u8]); 4] = [
    ("adpcm", include_bytes!("files/adpcm.wav")),
    ("ogg", include_bytes!("files/tone.ogg")),
    ("flac", include_bytes!("files/tone.flac")),
    ("mp3", include_bytes!("files/tone.mp3")),
];

#[track_caller]
fn assert_plays_its_left_channel(name: &str, file: &[u8]) {
    let mut rig = Rig::new();
    let sound = rig.mixer.load(file).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!((245..320).contains(&sound.length.as_millis()), "{name}: {:?}", sound.length);
    rig.mixer.play(sound.id, Mix::centred(1.0));
    let heard = &rig.hear(9600)[4800..];
    for ear in 0..2 {
        let (left, right) = (amplitude(heard, ear, 440.0), amplitude(heard, ear, 3000.0));
        assert!((left - 0.5).abs() < 0.04 && right < 0.005, "{name}: {left}, {right}");
    }
}

#[test]
fn wav_of_any_depth_and_rate_plays_at_its_own_pitch() {
    for (rate, bits, format) in [
        (8_000, 8, Int),
        (11_025, 8, Int),
        (22_050, 16, Int),
        (44_100, 24, Int),
        (96_000, 32, Int),
        (48_000, 32, Float),
    ] {
        assert_plays_its_left_channel(
            &format!("{bits} bits at {rate}"),
            &wav(440.0, rate, bits, format, 0.25),
        );
    }
}

#[test]
fn compressed_files_play() {
    COMPRESSED.into_iter().for_each(|(name, file)| assert_plays_its_left_channel(name, file));
}

#[test]
fn a_wav_whose_lengths_are_wrong_plays_what_it_has() {
    let whole = wav(440.0, 8_000, 16, Int, 0.25);
    let data = whole.windows(4).position(|name| name == b"data").unwrap();
    let true_length = whole.len() as u32 - 8;
    let milliseconds =
        |file: &[u8]| (Rig::new().mixer.load(file).unwrap().length.as_secs_f32() * 1e3).round();
    for lengths in [[u32::MAX; 2], [0x7fff_ffff; 2], [true_length, 1 << 20], [data as u32, 0], [0, 0]] {
        let mut file = whole.clone();
        for (at, length) in [4, data + 4].into_iter().zip(lengths) {
            file[at..at + 4].copy_from_slice(&length.to_le_bytes());
        }
        assert_eq!(milliseconds(&file), 250.0, "{lengths:?}");
    }
    let samples = whole.len() - data - 8;
    assert_eq!(milliseconds(&whole[..whole.len() - samples / 2 + 1]), 125.0);
    // 2,000 samples at 22,050 Hz.
    assert_eq!(milliseconds(include_bytes!("../../../tests/inputs/sounds/streamed.wav")), 91.0);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let whole = wav(440.0, 8_000, 16, Int, 0.25);
    let cases = [
        (Vec::new(), "the file is empty"),
        (b"not a sound at all".repeat(50), "not a WAV"),
        (whole[..30].to_vec(), "cut short"),
        (wav(440.0, 8_000, 16, Int, 0.0), "no samples"),
        (wav(4.0, 100, 16, Int, 1.0), "100 Hz"),
        (wav(4.0, 1_000, 8, Int, 301.0), "300 seconds"),
    ];
    for (file, cause) in cases {
        let error = Rig::new().mixer.load(&file).unwrap_err().to_string();
        assert!(error.contains(cause), "`{error}` should say `{cause}`");
    }
}

#[test]
fn damage_to_any_byte_of_a_header_is_survived() {
    let wavs = [wav(440.0, 48_000, 16, Int, 0.002), wav(440.0, 48_000, 32, Float, 0.002)];
    let mut rig = Rig::new();
    for whole in wavs.iter().map(Vec::as_slice).chain(COMPRESSED.map(|(_, file)| &file[..600])) {
        for (place, byte) in (0..100).flat_map(|place| [(place, 0x00), (place, 0x7f), (place, 0xff)]) {
            let mut file = whole.to_vec();
            file[place] = byte;
            if let Ok(sound) = rig.mixer.load(&file) {
                rig.mixer.play(sound.id, Mix { muffle: 0.5, ..Mix::centred(1.0) });
                assert!(peak(&rig.hear(256)) <= 1.0, "byte {place} as {byte}");
            }
        }
    }
}
