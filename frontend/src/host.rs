//! The game's way to the platform and to the user's folders.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use oxops_config::{GamepadBackend, Settings};
use oxops_content::Library;
use oxops_editor::{EditorScreen, Workplace};
use oxops_game::{Abilities, Extensions, Host, HostError, Screen, Video};
use oxops_port::audio::Audio;
use oxops_port::clock::Clock;
use oxops_port::datagram::Network;
use oxops_port::fonts::Fonts;
use oxops_port::gamepad::{Gamepads, MemoryGamepads};
use oxops_port::tasks::Tasks;

use crate::{Platform, Plugins, Renderers, audio, library, settings};

/// Opens what the game asks for.
pub(crate) struct PlatformHost {
    pub(crate) platform: Rc<dyn Platform>,
    pub(crate) plugins: Plugins,
}

/// The local time as `YYYY-MM-DD_hh-mm-ss`, fit for a file's name.
pub fn timestamp(clock: &dyn Clock) -> String {
    let offset = jiff::tz::Offset::from_seconds(clock.utc_offset()).unwrap_or(jiff::tz::Offset::UTC);
    let now = jiff::Timestamp::try_from(clock.wall_time()).unwrap_or_default();
    offset.to_datetime(now).strftime("%Y-%m-%d_%H-%M-%S").to_string()
}

pub(crate) fn open_editor(
    platform: &dyn Platform,
    library: &Library,
    mission: Option<&Path>,
) -> anyhow::Result<Box<dyn Screen>> {
    let files = platform.file_system();
    let mut folder = platform.user_folders().map_or(PathBuf::new(), |folders| folders.data);
    if !folder.has_root() {
        folder = files.locate(Path::new("."))?.join(folder);
    }
    let (workplace, now) = (Workplace::new(files, folder), timestamp(&*platform.clock()));
    Ok(Box::new(EditorScreen::open(workplace, library, platform.fonts(), &now, mission)?))
}

/// The platform's pads, and those of plugins.
pub(crate) fn open_gamepads(
    wanted: GamepadBackend,
    platform: &dyn Platform,
    plugins: &Plugins,
) -> Box<dyn Gamepads> {
    let opened = (wanted != GamepadBackend::Off).then(|| platform.gamepads(wanted));
    let own =
        opened.and_then(|pads| pads.inspect_err(|problem| tracing::warn!("no gamepads: {problem}")).ok());
    plugins.gamepads(own.unwrap_or_else(|| Box::<MemoryGamepads>::default()))
}

/// A file that the user has named, perhaps in the settings.
pub(crate) fn read_file(platform: &dyn Platform, path: &Path, limit: usize) -> Result<Vec<u8>, HostError> {
    Ok(platform
        .file_system()
        .read_file(&library::from_home(path, platform.home().as_deref()), limit as u64)?)
}

/// The error with all its causes, which the game shows as one text.
pub(crate) fn in_full(error: anyhow::Error) -> HostError {
    // One that stands alone keeps its type, by which the game translates it.
    if error.source().is_some() {
        format!("{error:#}").into()
    } else {
        error.reallocate_into_boxed_dyn_error_without_backtrace()
    }
}

impl Host for PlatformHost {
    fn open_video(&mut self, settings: &Settings) -> Result<Video, HostError> {
        Renderers::new(&*self.platform, &self.plugins)
            .open_window(&settings.config().graphics)
            .map_err(in_full)
    }

    fn open_audio(&mut self, settings: &Settings) -> Box<dyn Audio> {
        audio::open(settings.config(), &*self.platform, &self.plugins)
    }

    fn open_gamepads(&mut self, settings: &Settings) -> Box<dyn Gamepads> {
        open_gamepads(settings.config().input.gamepad, &*self.platform, &self.plugins)
    }

    fn open_library(&mut self, settings: &Settings) -> Result<Library, HostError> {
        library::open(settings, &*self.platform, &self.plugins).map_err(in_full)
    }

    fn open_extensions(&mut self, settings: &Settings) -> Box<dyn Extensions> {
        self.plugins.follow(settings.config());
        Box::new(self.plugins.clone())
    }

    fn abilities(&self) -> Abilities {
        self.platform.abilities()
    }

    fn only_joins(&self) -> bool {
        self.platform.only_joins()
    }

    fn manage_files(&mut self) {
        self.platform.manage_files();
    }

    fn network(&self) -> Arc<dyn Network> {
        self.platform.network()
    }

    fn fonts(&self) -> Arc<dyn Fonts> {
        self.platform.fonts()
    }

    fn tasks(&self) -> &dyn Tasks {
        self.platform.tasks()
    }

    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError> {
        read_file(&*self.platform, path, limit)
    }

    fn save_settings(&mut self, settings: &Settings) -> Result<(), HostError> {
        // How the tests get a crash in the middle of a game. A release build has no such thing.
        debug_assert!(std::env::var_os("OXOPS_TEST_PANIC").is_none(), "OXOPS_TEST_PANIC is set");
        let Some(file) = self.platform.user_folders().map(|folders| folders.settings_file()) else {
            return Ok(());
        };
        settings::save_changes(settings, &*self.platform.file_system(), &file).map_err(in_full)
    }

    fn timestamp(&self) -> String {
        timestamp(&*self.platform.clock())
    }

    fn take_close_request(&mut self) -> bool {
        self.platform.take_close_request()
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.platform.take_warnings()
    }

    fn system_languages(&self) -> Vec<String> {
        self.platform.languages()
    }
}
