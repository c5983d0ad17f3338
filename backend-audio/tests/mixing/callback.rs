//! The callback neither allocates nor frees.

use std::time::Duration;

use oxops_port::audio::{Audio, Mix};

use crate::{Rig, peak};

/// The allocations that `work` makes, and the older ones that it frees.
fn heap_calls(work: impl FnOnce()) -> u64 {
    let counted = allocation_counter::measure(work);
    counted.count_total + counted.count_current.min(0).unsigned_abs()
}

#[test]
fn a_fight_with_stealing_unloading_and_pausing_never_touches_the_heap() {
    let mut rig = Rig::new();
    let mut frames = vec![[0.0; 2]; 30_000];
    for round in 0..6 {
        let tone = rig.tone(440.0);
        let spare = Box::new(round);
        assert_eq!(heap_calls(|| drop(std::hint::black_box(spare))), 1, "freeing counts too");
        let in_play = heap_calls(|| {
            for index in 0..100 {
                let voice = rig.mixer.play(tone, Mix::centred(index as f32 / 100.0));
                rig.mixer.adjust(voice, Mix { speed: 1.1, muffle: 0.5, ..Mix::centred(0.5) });
            }
        });
        rig.mixer.unload(tone);
        rig.mixer.update(Duration::ZERO);
        let in_callback = heap_calls(|| rig.device.pull(&mut frames));
        assert!(peak(&frames) > 0.1);
        rig.mixer.set_paused(round == 2);
        if round == 3 {
            rig.mixer.stop_all();
        }
        let at_the_end = heap_calls(|| rig.device.pull(&mut frames));
        assert_eq!([in_play, in_callback, at_the_end], [0; 3], "round {round}");
        rig.mixer.set_paused(false);
    }
}
