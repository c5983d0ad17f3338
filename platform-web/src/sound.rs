//! Sound: the page pulls from the mixer after each frame.

use oxops_frontend::port::audio::MemoryOutput;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> u32;
}

thread_local! {
    pub(crate) static OUTPUT: MemoryOutput = MemoryOutput::new(sample_rate());
}

/// The next so many samples for the left ear, and then those for the right.
#[wasm_bindgen]
pub fn mix(count: usize) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; count];
    OUTPUT.with(|output| output.pull(&mut frames));
    [0, 1].iter().flat_map(|&ear| frames.iter().map(move |frame| frame[ear])).collect()
}
