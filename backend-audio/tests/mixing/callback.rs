//! The callback neither allocates nor frees.

#![allow(unsafe_code, reason = "an allocator can be written in no other way")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Duration;

use oxops_port::audio::{Audio, Mix};

use crate::{Rig, peak};

thread_local!(static CALLS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.set(CALLS.get() + 1);
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        CALLS.set(CALLS.get() + 1);
        // SAFETY: `memory` came from `System`, in `alloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn heap_calls(work: impl FnOnce()) -> usize {
    let before = CALLS.get();
    work();
    CALLS.get() - before
}

#[test]
fn a_fight_with_stealing_unloading_and_pausing_never_touches_the_heap() {
    let mut rig = Rig::new();
    let mut frames = vec![[0.0; 2]; 30_000];
    for round in 0..6 {
        let tone = rig.tone(440.0);
        assert!(heap_calls(|| _ = rig.tone(440.0)) > 0, "the allocator counts");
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
