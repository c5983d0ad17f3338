//! Levels, limiting, stealing and clicks.

use oxops_backend_audio::VOICES;
use oxops_port::audio::{Audio, Mix, StereoFrame};

use crate::{Rig, amplitude, assert_near, peak};

/// A tenth of a second, once any glide is over.
fn settled(rig: &Rig) -> Vec<StereoFrame> {
    rig.hear(9600).split_off(4800)
}

#[test]
fn each_ear_has_its_gain_which_can_change_in_flight() {
    let mut rig = Rig::new();
    let tone = rig.tone(440.0);
    let voice = rig.mixer.play(tone, Mix { gain: [1.0, 0.2], ..Mix::centred(0.0) });
    let heard = settled(&rig);
    assert_near(amplitude(&heard, 0, 440.0), 0.5);
    assert_near(amplitude(&heard, 1, 440.0), 0.1);
    rig.mixer.adjust(voice, Mix { gain: [0.0, 1.0], speed: 1.25, muffle: 0.0 });
    let heard = settled(&rig);
    assert_near(amplitude(&heard, 0, 550.0), 0.0);
    assert_near(amplitude(&heard, 1, 550.0), 0.5);
}

#[test]
fn muffling_takes_the_treble_and_leaves_the_bass() {
    let mut rig = Rig::new();
    for hertz in [100.0, 5000.0] {
        let tone = rig.tone(hertz);
        rig.mixer.play(tone, Mix { muffle: 1.0, ..Mix::centred(1.0) });
    }
    let heard = settled(&rig);
    assert_near(amplitude(&heard, 0, 100.0), 0.5);
    assert!(amplitude(&heard, 0, 5000.0) < 0.02);
}

#[test]
fn all_voices_at_once_neither_clip_nor_distort_and_the_level_recovers() {
    let mut rig = Rig::new();
    let tone = rig.tone(440.0);
    for _ in 0..VOICES {
        rig.mixer.play(tone, Mix::centred(1.0));
    }
    let heard = rig.hear(9600);
    assert!(peak(&heard) < 1.0);
    assert_near(amplitude(&heard[4800..], 0, 440.0), 0.98);
    assert!(amplitude(&heard[4800..], 0, 1320.0) < 0.002, "a clipped sine has a third harmonic");

    rig.mixer.stop_all();
    assert_eq!(peak(&rig.hear(48_000)[2400..]), 0.0);
    rig.mixer.play(tone, Mix::centred(1.0));
    assert_near(amplitude(&settled(&rig), 0, 440.0), 0.5);
}

#[test]
fn the_quietest_voice_gives_way_even_if_it_is_the_new_one() {
    let mut rig = Rig::new();
    let [crowd, quiet, loud, fainter] = [200.0, 300.0, 400.0, 500.0].map(|hertz| rig.tone(hertz));
    for index in 0..VOICES {
        let (sound, gain) = if index == 20 { (quiet, 0.01) } else { (crowd, 0.02) };
        rig.mixer.play(sound, Mix::centred(gain));
    }
    assert!(amplitude(&settled(&rig), 0, 300.0) > 0.004);
    rig.mixer.play(loud, Mix::centred(0.1));
    rig.mixer.play(fainter, Mix::centred(0.015));
    let heard = settled(&rig);
    let found = [200.0, 300.0, 400.0, 500.0].map(|hertz| (amplitude(&heard, 0, hertz) * 1000.0).round());
    assert_eq!(found, [630.0, 0.0, 50.0, 0.0]);
}

#[test]
fn nothing_that_happens_to_a_voice_clicks() {
    let mut rig = Rig::new();
    let tone = rig.tone(1.0);
    let silence = Mix::centred(0.0);
    let changes: [&dyn Fn(&mut Rig, _); 5] = [
        &|_, _| {},
        &|rig, _| rig.mixer.stop_all(),
        &|rig, voice| rig.mixer.adjust(voice, silence),
        &|rig, _| rig.mixer.set_paused(true),
        // Steals its place with voices that are loud only in the other ear.
        &|rig, _| (0..VOICES).for_each(|_| _ = rig.mixer.play(tone, Mix { gain: [0.0, 0.021], ..silence })),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let voice = rig.mixer.play(tone, Mix::centred(0.02));
        let mut heard = rig.hear(2400).split_off(1200);
        change(&mut rig, voice);
        heard.extend(rig.hear(2400));
        rig.mixer.set_paused(false);
        heard.extend(rig.hear(52_000));
        let steepest = heard.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max);
        assert!(heard[0][0] > 0.009 && heard[heard.len() - 1] == [0.0; 2]);
        assert!(steepest < 0.0001, "change {index} makes a step of {steepest}");
    }
}

#[test]
fn a_pause_holds_voices_where_they_are() {
    let mut rig = Rig::new();
    let tone = rig.tone(440.0);
    rig.mixer.play(tone, Mix::centred(1.0));
    rig.hear(4800);
    rig.mixer.set_paused(true);
    assert_eq!(peak(&rig.hear(96_000)[512..]), 0.0);
    rig.mixer.set_paused(false);
    assert_near(amplitude(&settled(&rig), 0, 440.0), 0.5);
}

#[test]
fn a_mix_that_is_not_a_number_harms_no_other_voice() {
    let mut rig = Rig::new();
    let tone = rig.tone(440.0);
    rig.mixer.play(tone, Mix { gain: [f32::NAN, f32::NEG_INFINITY], speed: f32::NAN, muffle: f32::NAN });
    rig.mixer.play(tone, Mix::centred(1.0));
    assert_near(amplitude(&settled(&rig), 0, 440.0), 0.5);
}
