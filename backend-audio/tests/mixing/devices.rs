//! Devices that come and go.

use std::time::Duration;

use oxops_backend_audio::Mixer;
use oxops_port::audio::{Audio, MemoryOutput, Mix};

use crate::{RATE, Rig, amplitude, assert_near, peak};

#[test]
fn an_unplugged_device_is_replaced_even_by_one_with_another_rate() {
    let mut rig = Rig::new();
    let tone = rig.tone(440.0);
    rig.device.unplug();
    rig.mixer.update(Duration::ZERO);
    assert_eq!(rig.mixer.problem().unwrap().to_string(), "it is unplugged");
    rig.mixer.play(tone, Mix::centred(1.0));

    rig.device.plug(RATE / 2);
    rig.mixer.update(Duration::from_secs(5));
    assert_eq!(rig.mixer.problem(), None);
    assert_eq!(peak(&rig.hear(4800)), 0.0, "what was played meanwhile is not saved up");
    rig.mixer.play(tone, Mix::centred(1.0));
    // The measure takes the frames to come at the full rate.
    assert_near(amplitude(&rig.hear(9600)[4800..], 0, 880.0), 0.5);
}

#[test]
fn a_first_device_may_come_late() {
    let device = MemoryOutput::new(RATE);
    device.unplug();
    let mut rig = Rig { mixer: Mixer::new(Box::new(device.clone())), device };
    let tone = rig.tone(440.0);
    assert!(rig.mixer.problem().is_some());
    rig.device.plug(RATE);
    rig.mixer.update(Duration::from_secs(5));
    rig.mixer.play(tone, Mix::centred(1.0));
    assert_near(amplitude(&rig.hear(9600)[4800..], 0, 440.0), 0.5);
}

#[test]
fn a_stop_gets_through_to_a_device_that_has_stalled() {
    let mut rig = Rig::new();
    let tone = rig.tone(440.0);
    for _ in 0..100_000 {
        rig.mixer.play(tone, Mix::centred(1.0));
    }
    rig.mixer.stop_all();
    assert_eq!(peak(&rig.hear(4800)), 0.0);
}
