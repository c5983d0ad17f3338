//! Sound output through SDL.

use oxops_port::audio::{AudioError, Output, PREFERRED_RATE, Source};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

/// The frames asked for in one callback, about 11 ms.
const PERIOD: u16 = 512;

/// Plays on SDL's default device. SDL converts to whatever that device takes.
#[derive(Default)]
pub struct SdlOutput {
    device: Option<AudioDevice<Pull>>,
}

struct Pull(Box<dyn Source>);

impl AudioCallback for Pull {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples.as_chunks_mut().0);
    }
}

impl Output for SdlOutput {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        self.device = None;
        let wanted =
            AudioSpecDesired { freq: Some(PREFERRED_RATE as i32), channels: Some(2), samples: Some(PERIOD) };
        let device = sdl2::init()
            .and_then(|sdl| sdl.audio()?.open_playback(None, &wanted, |_| Pull(source)))
            .map_err(AudioError::NoDevice)?;
        device.resume();
        Ok(self.device.insert(device).spec().freq as u32)
    }

    fn is_lost(&mut self) -> bool {
        self.device.as_ref().is_some_and(|device| device.status() == AudioStatus::Stopped)
    }
}
