//! Sound: a frame's worth is pulled from the mixer after each frame.

use std::cell::RefCell;
use std::rc::Rc;

use libretro_core::Runtime;
use oxops_frontend::port::audio::{AudioError, Output, PREFERRED_RATE, Source};

use crate::FRAME_RATE;

const SAMPLES_PER_FRAME: usize = (PREFERRED_RATE / FRAME_RATE) as usize;

#[derive(Clone, Default)]
pub(crate) struct Speaker(Rc<RefCell<Option<Box<dyn Source>>>>);

impl Speaker {
    /// Silence is played too, as a front end may keep time by the sound.
    pub(crate) fn play(&self, runtime: &Runtime) {
        let mut mixed = [[0.0; 2]; SAMPLES_PER_FRAME];
        if let Some(source) = &mut *self.0.borrow_mut() {
            source.fill(&mut mixed);
        }
        let samples = mixed.map(|pair| pair.map(|sample| (sample * f32::from(i16::MAX)) as i16));
        let mut rest = &samples[..];
        while !rest.is_empty()
            && let taken @ 1.. = runtime.audio_sample_batch(rest)
        {
            rest = rest.get(taken..).unwrap_or_default();
        }
    }
}

impl Output for Speaker {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        self.0.replace(Some(source));
        Ok(PREFERRED_RATE)
    }
}
