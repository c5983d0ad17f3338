//! What comes out of the real outputs, recorded.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::support::duel::{ENEMY_KIND, play_duel, write_duel};
use crate::support::{Display, PATIENCE, Running, User};

/// The enemy's AK47 has volume 96. Its file is replaced by a low tone with this peak.
const VOLUME: f32 = 96.0;
const TONE: f32 = 0.5;
/// The enemy can shuffle a little in its pen, and classic levels come in steps of half a decibel.
const TOLERANCE_DB: f32 = 1.0;

/// A game folder in which an enemy, that far to the player's left, fires once, and nothing else is heard.
pub(super) fn one_shot_from_the_left(distance: f32) -> User {
    let user = User::new();
    let tables = format!(
        "[[tables.human]]\nid = {ENEMY_KIND}\nai_level = 5\nweapons = [0, 10]\n\
         [[tables.weapon]]\nid = 10\ndamage = 0\nfire_interval = 10000"
    );
    write_duel(&user, [-distance, 0.0], &tables);
    user.write(".config/oxops/config.toml", "[audio]\nmusic_volume = 0\nambience_volume = 0\ncue_volume = 0");
    user.write("game/data/sound/hit1.wav", b"");
    user.write("game/data/sound/hit2.wav", b"RIFF and then nothing that makes sense");
    for name in ["bang2", "hit3", "hyu", "step1", "step2", "land"] {
        let peak = if name == "bang2" { TONE } else { 0.0 };
        let sample_format = hound::SampleFormat::Float;
        let spec = hound::WavSpec { channels: 1, sample_rate: 22_050, bits_per_sample: 32, sample_format };
        let mut file =
            hound::WavWriter::create(user.path(format!("game/data/sound/{name}.wav")), spec).unwrap();
        // Its one period is over before the first echo comes.
        (0..210).for_each(|index| file.write_sample(peak * (index as f32 * 0.03).sin()).unwrap());
        file.finalize().unwrap();
    }
    user
}

/// The peaks of the shot in the left and right ear, in decibels below the file's.
fn record(display: &Display, backend: &str, mode: &str, distance: f32) -> [f32; 2] {
    let user = one_shot_from_the_left(distance);
    // ALSA's null device takes samples as fast as they are made, so the recording is a pipe, not a file.
    let pipe = user.path("out.raw");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let alsa = r#"pcm.!default { type file; slave.pcm { type null }; file "out.raw"; format "raw" }"#;
    let peaks = listen(pipe);

    let mut command =
        play_duel(&user, display, &[&format!("audio.backend={backend}"), &format!("audio.mode={mode}")]);
    command.env("ALSA_CONFIG_PATH", user.write("alsa.conf", alsa));
    let mut game = Running::start(command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "out.raw"));
    game.wait_for("screen: play");
    let peaks = peaks.recv_timeout(PATIENCE).expect("a shot is heard");
    game.terminate();

    for bad in ["hit1.wav", "hit2.wav"] {
        let warnings = game.log.iter().filter(|line| line.starts_with("warning:") && line.contains(bad));
        assert_eq!(warnings.count(), 1, "{bad}: {:#?}", game.log);
    }
    peaks.map(|peak| 20.0 * (peak / TONE).log10())
}

/// Reads stereo floats from a pipe until it closes, and reports the peaks of each stretch of sound.
pub(super) fn listen(pipe: PathBuf) -> Receiver<[f32; 2]> {
    let (sender, peaks) = channel();
    std::thread::spawn(move || {
        let mut file = File::open(pipe).unwrap();
        let (mut bytes, silence) = (vec![0; 8192], vec![0; 8192]);
        let mut highest = [0.0f32; 2];
        while file.read_exact(&mut bytes).is_ok() {
            if bytes != silence {
                for (index, sample) in bytes.as_chunks().0.iter().enumerate() {
                    highest[index % 2] = highest[index % 2].max(f32::from_ne_bytes(*sample).abs());
                }
            } else if highest != [0.0; 2] {
                sender.send(std::mem::take(&mut highest)).ok();
            }
            // Near enough to a sound card's pace that the mixer does not take a whole core.
            std::thread::sleep(Duration::from_millis(10));
        }
    });
    peaks
}

#[test]
fn a_classic_shot_is_equal_in_both_ears_and_fades_by_the_originals_curve() {
    let display = Display::start();
    for (backend, distance) in [("cpal", 50.0), ("cpal", 200.0), ("sdl", 120.0)] {
        let [left, right] = record(&display, backend, "classic", distance);
        let expected = ((VOLUME * (1.0 - distance / 335.0)).trunc() - 100.0) / 2.0;
        assert_eq!(left, right);
        assert!((left - expected).abs() < TOLERANCE_DB, "{backend} at {distance}: {left} dB, not {expected}");
    }
}

#[test]
fn a_spatial_shot_on_the_left_is_louder_there_and_fades_by_the_stereo_curve() {
    let display = Display::start();
    for distance in [50.0, 200.0] {
        let [left, right] = record(&display, "cpal", "spatial", distance);
        assert!(left > right + 10.0, "at {distance}: {left} dB against {right}");
        let both = 10.0 * ((10f32.powf(left / 10.0) + 10f32.powf(right / 10.0)) / 2.0).log10();
        let expected = (VOLUME - 100.0) / 2.0 - 20.0 * (1.0 + 0.05 * (distance - 1.0)).log10();
        assert!((both - expected).abs() < TOLERANCE_DB, "at {distance}: {both} dB, not {expected}");
    }
}

#[test]
fn without_a_sound_card_the_game_plays_and_says_so_in_one_line() {
    let (user, display) = (one_shot_from_the_left(50.0), Display::start());
    let alsa = user.write("alsa.conf", "pcm.!default { type hw; card NoSuchCard }");
    let mut game = Running::start(play_duel(&user, &display, &[]).env("ALSA_CONFIG_PATH", alsa));
    game.wait_for("screen: play");
    game.terminate();
    let said: Vec<_> =
        game.log.iter().filter(|line| line.contains("no sound") || line.contains("ALSA lib")).collect();
    assert!(matches!(said[..], [line] if line.starts_with("warning: no sound")), "{said:#?}");
}
