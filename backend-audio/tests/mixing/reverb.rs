//! The room's answer.

use hound::SampleFormat;
use oxops_port::audio::{Audio, Mix, Reverb, Route, StereoFrame};

use crate::{RATE, Rig, peak, wav};

const TENTH: usize = RATE as usize / 10;

/// Four seconds from a blip of 20 ms.
fn blip(reverb: Reverb, route: Route) -> Vec<StereoFrame> {
    let mut rig = Rig::new();
    let blip = rig.mixer.load(&wav(300.0, RATE, 32, SampleFormat::Float, 0.02)).unwrap().id;
    rig.mixer.set_reverb(reverb);
    rig.hear(TENTH);
    rig.mixer.play_routed(blip, Mix::centred(1.0), route);
    rig.hear(40 * TENTH)
}

fn decibels(frames: &[StereoFrame]) -> f32 {
    10.0 * frames.as_flattened().iter().map(|sample| sample * sample).sum::<f32>().log10()
}

#[test]
fn the_tail_falls_by_sixty_decibels_in_the_decay_time_and_differs_between_the_ears() {
    for (decay, tenths) in [(0.8, 4), (2.0, 10)] {
        let heard = blip(Reverb { gain: 0.5, decay, damping: 0.0 }, Route::World { send: 1.0 });
        let at = |tenth: usize| decibels(&heard[tenth * TENTH..][..3 * TENTH]);
        let fall = at(2) - at(2 + tenths);
        assert!((26.0..34.0).contains(&fall), "{fall} dB in half of {decay} s");
        assert!(heard[TENTH..2 * TENTH].iter().any(|[left, right]| (left - right).abs() > 0.01));
    }
}

#[test]
fn a_dry_voice_has_no_tail_and_a_wet_one_ends_in_true_silence() {
    let hall = Reverb { gain: 1.0, decay: 0.5, damping: 0.5 };
    for route in [Route::World { send: 0.0 }, Route::Interface] {
        assert_eq!(peak(&blip(hall, route)[TENTH..]), 0.0);
    }
    assert_eq!(peak(&blip(hall, Route::World { send: 1.0 })[30 * TENTH..]), 0.0);
}

#[test]
fn absurd_rooms_stay_finite_and_below_full_scale() {
    for value in [f32::NAN, f32::INFINITY, -1.0] {
        let heard = blip(Reverb { gain: value, decay: value, damping: value }, Route::World { send: value });
        assert!((0.4..1.0).contains(&peak(&heard)), "{value}");
    }
}
