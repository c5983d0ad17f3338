//! Sound: the page pulls from the mixer after each frame.

use std::cell::RefCell;

use oxops_frontend::port::audio::{AudioError, Output, Source};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> u32;
}

thread_local! {
    static SOURCE: RefCell<Option<Box<dyn Source>>> = const { RefCell::new(None) };
}

/// The next so many samples for the left ear, and then those for the right.
#[wasm_bindgen]
pub fn mix(count: usize) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; count];
    SOURCE.with_borrow_mut(|source| source.iter_mut().for_each(|source| source.fill(&mut frames)));
    [0, 1].iter().flat_map(|&ear| frames.iter().map(move |frame| frame[ear])).collect()
}

pub(crate) struct Speaker;

impl Output for Speaker {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        SOURCE.set(Some(source));
        Ok(sample_rate())
    }
}
