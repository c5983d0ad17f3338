//! What a screen is given. It hands each part of its work only the part of this that it needs.

use std::sync::Arc;

use oxops_config::{Config, Kind, Settings, Value, definition};
use oxops_content::Library;
use oxops_i18n::Msg;
use oxops_port::clock::Clock;
use oxops_port::files::Storage;
use oxops_port::gamepad::Gamepads;
use oxops_port::graphics::GraphicsInfo;
use oxops_port::window::{Event, Window};

use crate::language::{self, Speech};
use crate::medals::ParsCache;
use crate::records::Records;
use crate::speakers::Speakers;
use crate::{Extensions, Host, Ui};

/// The game, apart from its screens and its renderer.
pub struct Context {
    /// The input, the language and the notices.
    pub ui: Ui,
    pub(crate) speakers: Speakers,
    /// The game data.
    pub library: Library,
    /// The user's own folder, for replays, saves and screenshots.
    pub(crate) storage: Arc<dyn Storage>,
    /// The window.
    pub window: Box<dyn Window>,
    /// The gamepads.
    pub(crate) gamepads: Box<dyn Gamepads>,
    /// The clock.
    pub clock: Box<dyn Clock>,
    /// The plugins.
    pub extensions: Box<dyn Extensions>,
    /// The program around the game.
    pub(crate) host: Box<dyn Host>,
    pub(crate) settings: Settings,
    pub(crate) settings_changed: bool,
    pub(crate) renderer_info: GraphicsInfo,
    pub(crate) records: Records,
    pub(crate) pars: ParsCache,
}

impl Context {
    /// The settings in force.
    pub fn config(&self) -> &Config {
        self.settings.config()
    }

    /// Where work that is too long for a frame is done.
    pub fn tasks(&self) -> &dyn oxops_port::tasks::Tasks {
        self.host.tasks()
    }

    /// Changes a setting. It is applied at the end of the frame, and saved.
    pub fn change_setting(&mut self, key: &str, value: impl Into<Value>) {
        match self.settings.change(key, value.into()) {
            Ok(()) => self.settings_changed = true,
            Err(error) => self.ui.report(error),
        }
    }

    /// The words that a setting takes, with the languages and the plugins' back ends that are here.
    pub(crate) fn words_of(&self, key: &str) -> Vec<String> {
        let more = match definition(key).map(|definition| definition.kind) {
            Some(Kind::Language) => {
                self.ui.speech.languages.list().iter().map(|it| it.tag.to_lowercase()).collect()
            }
            _ => self.extensions.backends(key),
        };
        [Settings::words(key), more].concat()
    }

    /// Reads the languages afresh, and takes up the one in the settings.
    pub(crate) fn follow_language(&mut self) {
        let (speech, warnings) =
            Speech::open(self.library.layers(), self.config(), &self.host.system_languages());
        (self.ui.controls.locale, self.ui.speech) = (speech.locale, speech);
        let Some((first, others)) = warnings.split_first() else { return };
        self.ui.report(first.clone());
        others.iter().cloned().for_each(language::log);
        if !others.is_empty() {
            self.ui.notify(Msg("language-more-warnings").with("count", others.len()));
        }
    }

    /// A seed that differs from one call to the next and from one start to the next.
    pub(crate) fn fresh_seed(&self) -> u64 {
        self.clock.wall_time().duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
    }

    /// Takes in everything that the devices and the host have sent since the last frame.
    pub(crate) fn gather_input(&mut self) {
        self.ui.interface.scale = self.config().comfort.interface_scale;
        self.ui.gather_input(&mut *self.window, &mut *self.gamepads);
        self.ui.events.extend(self.host.take_close_request().then_some(Event::CloseRequested));
    }
}
