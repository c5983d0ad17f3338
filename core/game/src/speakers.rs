//! The sound device, with the sounds of whichever world is heard and of the menus.

use oxops_config::Config;
use oxops_content::Layers;
use oxops_port::audio::Audio;
use oxops_view::sound::{Cue, Focus, Soundscape};

use crate::Ui;
use crate::input::Nav;
use crate::look::sound_options;

pub(crate) struct Speakers {
    pub(crate) audio: Box<dyn Audio>,
    pub(crate) sounds: Soundscape,
    /// Whether a menu had the input after the last frame, and so has had this one's.
    is_in_menu: bool,
}

impl Speakers {
    pub(crate) fn new(audio: Box<dyn Audio>, config: &Config) -> Self {
        Self { audio, sounds: Soundscape::new(sound_options(config)), is_in_menu: false }
    }

    /// Ends every sound of the world.
    pub(crate) fn stop(&mut self) {
        self.sounds.stop(&mut *self.audio);
    }

    /// Ends the music and the ambience too.
    pub(crate) fn silence(&mut self) {
        self.sounds.silence(&mut *self.audio);
    }

    /// Answers the frame's steps through a menu, and plays what belongs behind the screen that is now on top.
    pub(crate) fn follow(&mut self, focus: Focus, is_captured: bool, ui: &Ui, layers: &Layers) {
        let is_in_menu = focus == Focus::Menu && !is_captured;
        let cue = ui.cue.take().or_else(|| ui.navigation().last().map(|&nav| cue_for(nav)));
        if let (true, Some(cue)) = (std::mem::replace(&mut self.is_in_menu, is_in_menu), cue) {
            self.sounds.cue(&mut *self.audio, layers, cue);
        }
        self.sounds.frame(&mut *self.audio, layers, focus, ui.frame_time);
    }
}

fn cue_for(nav: Nav) -> Cue {
    match nav {
        Nav::Accept => Cue::MenuAccept,
        Nav::Back => Cue::MenuBack,
        _ => Cue::MenuMove,
    }
}
