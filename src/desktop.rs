//! An ordinary computer, as the frontend sees it.

use std::path::PathBuf;
use std::sync::Arc;

use oxops_backend_std::{Disk, SystemClock, SystemFonts, Threads, user_folders};
use oxops_frontend::{Display, GamepadBackend, Platform, Renderer};
use oxops_port::audio::Output;
use oxops_port::clock::Clock;
use oxops_port::datagram::Network;
use oxops_port::files::{FileSystem, UserFolders};
use oxops_port::fonts::Fonts;
use oxops_port::gamepad::{GamepadError, Gamepads};
use oxops_port::tasks::Tasks;

use crate::backends::network::SystemNetwork;
use crate::backends::{audio, gamepads, video};
use crate::{logging, system};

/// Set to anything but `0`, it turns on the drivers' own checks, whose messages are logged as errors.
const DEBUG_VARIABLE: &str = "OXOPS_GPU_DEBUG";

/// The operating system, and the back ends that were compiled in.
pub(crate) struct Desktop;

impl Platform for Desktop {
    fn displays(&self) -> Vec<Display> {
        video::displays()
    }

    fn clock(&self) -> Box<dyn Clock> {
        Box::<SystemClock>::default()
    }

    fn renderers(&self) -> Vec<(&'static str, Renderer)> {
        video::RENDERERS.to_vec()
    }

    fn debugs_graphics(&self) -> bool {
        std::env::var_os(DEBUG_VARIABLE).is_some_and(|value| !value.is_empty() && value != "0")
    }

    fn output(&self, name: &str) -> Option<Box<dyn Output>> {
        Some(Box::new(audio::device(name)?))
    }

    fn gamepads(&self, wanted: GamepadBackend) -> Result<Box<dyn Gamepads>, GamepadError> {
        gamepads::open(wanted)
    }

    fn file_system(&self) -> Arc<dyn FileSystem> {
        Arc::new(Disk)
    }

    fn user_folders(&self) -> Option<UserFolders> {
        user_folders()
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(SystemNetwork)
    }

    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::new(SystemFonts)
    }

    fn tasks(&self) -> &dyn Tasks {
        &Threads
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    /// The user's own, and then the one that holds the program.
    fn plugin_folders(&self) -> Vec<PathBuf> {
        let own = user_folders().map(|folders| folders.data.join("plugins"));
        let beside = std::env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        own.into_iter().chain(beside).collect()
    }

    fn take_close_request(&self) -> bool {
        system::take_stop_signal()
    }

    fn take_warnings(&self) -> Vec<String> {
        logging::take_unshown()
    }
}
