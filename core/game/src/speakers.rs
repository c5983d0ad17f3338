//! The sound device, with the sounds of whichever world is heard.

use oxops_config::Config;
use oxops_port::audio::Audio;
use oxops_view::sound::Soundscape;

use crate::look::sound_options;

pub(crate) struct Speakers {
    pub(crate) audio: Box<dyn Audio>,
    pub(crate) sounds: Soundscape,
}

impl Speakers {
    pub(crate) fn new(audio: Box<dyn Audio>, config: &Config) -> Self {
        Self { audio, sounds: Soundscape::new(sound_options(config)) }
    }

    /// Ends every sound of the world.
    pub(crate) fn stop(&mut self) {
        self.sounds.stop(&mut *self.audio);
    }
}
