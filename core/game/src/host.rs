//! What the game asks of the program around it, which alone knows the back ends.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use oxops_config::Settings;
use oxops_content::Library;
use oxops_port::audio::Audio;
use oxops_port::datagram::{MemoryNetwork, Network};
use oxops_port::fonts::{Fonts, MemoryFonts};
use oxops_port::gamepad::Gamepads;
use oxops_port::graphics::Validated;
use oxops_port::tasks::{InlineTasks, Tasks};
use oxops_port::window::Window;

use crate::extensions::{Extensions, NoExtensions};

/// Why the host could not do something, in words for the user.
pub type HostError = Box<dyn Error + Send + Sync>;

/// A window, and the renderer that draws in it.
pub struct Video {
    /// The renderer. It is dropped before the window.
    pub graphics: Validated,
    /// The window.
    pub window: Box<dyn Window>,
}

/// What the menus offer, which is what makes sense where the game runs.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    /// The player can end the program.
    pub quits: bool,
    /// Other players can be reached.
    pub goes_online: bool,
    /// The user's files are out of their reach but for [`Host::manage_files`].
    pub manages_files: bool,
    /// The settings that make no difference, and so have no row in the options.
    pub idle_settings: &'static [&'static str],
}

impl Default for Abilities {
    /// Those of a desktop.
    fn default() -> Self {
        Self { quits: true, goes_online: true, manages_files: false, idle_settings: &[] }
    }
}

/// Opens what the settings name. The game calls a method again when a setting that it depends on changes,
/// after dropping the device that the last call gave.
pub trait Host {
    /// The window and the renderer.
    fn open_video(&mut self, settings: &Settings) -> Result<Video, HostError>;

    /// The sound device, or silence if there is none.
    fn open_audio(&mut self, settings: &Settings) -> Box<dyn Audio>;

    /// The gamepads, or none.
    fn open_gamepads(&mut self, settings: &Settings) -> Box<dyn Gamepads>;

    /// The game data.
    fn open_library(&mut self, settings: &Settings) -> Result<Library, HostError>;

    /// The plugins. It is called before the devices are opened, which they may supply.
    fn open_extensions(&mut self, _settings: &Settings) -> Box<dyn Extensions> {
        Box::new(NoExtensions)
    }

    /// What the menus should offer.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    /// Whether games can be joined here but not hosted, as in a browser.
    fn only_joins(&self) -> bool {
        false
    }

    /// Lets the user bring files in, take them out and delete them.
    fn manage_files(&mut self) {}

    /// The network. By default nothing can be reached on it.
    fn network(&self) -> Arc<dyn Network> {
        Arc::new(MemoryNetwork::new(Default::default(), 0))
    }

    /// The fonts. By default there are none.
    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::new(MemoryFonts::default())
    }

    /// Where long work is done. By default it is done at once.
    fn tasks(&self) -> &dyn Tasks {
        &InlineTasks
    }

    /// A file that the user has pointed at, unless it is longer than `limit` bytes.
    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError>;

    /// Puts the player's changes into their `config.toml` as it is now, by [`Settings::write_changes`].
    fn save_settings(&mut self, settings: &Settings) -> Result<(), HostError>;

    /// The local date and time as `YYYY-MM-DD_hh-mm-ss`, for naming files.
    fn timestamp(&self) -> String;

    /// Whether the system has asked the program to stop since the last call, as by a signal. It counts as closing
    /// the window, on any platform.
    fn take_close_request(&mut self) -> bool {
        false
    }

    /// What has gone wrong since the last call that the player should be shown, such as a missing sound device.
    fn take_warnings(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The tags of the languages that the user prefers, the best first. `auto` is the first that there is.
    fn system_languages(&self) -> Vec<String> {
        Vec::new()
    }
}
