//! What a host supplies.

use std::path::PathBuf;
use std::sync::Arc;

use oxops_port::audio::{NullOutput, Output};
use oxops_port::clock::Clock;
use oxops_port::datagram::{MemoryNetwork, Network};
use oxops_port::files::{FileSystem, MemoryFiles, UserFolders};
use oxops_port::fonts::{Fonts, MemoryFonts};
use oxops_port::gamepad::{GamepadError, Gamepads, MemoryGamepads};
use oxops_port::tasks::{InlineTasks, Tasks};

use crate::{Abilities, Display, GamepadBackend, Linked, PackDownload, Renderer};

/// The machine that the game runs on. All but two methods have a default, which stands for not having the thing,
/// and so will any that a later release adds. All calls come from the thread that runs the game.
pub trait Platform {
    /// The ways to get a window, of which `graphics.platform` picks one: by default, the first.
    fn displays(&self) -> Vec<Display>;

    /// The time.
    fn clock(&self) -> Box<dyn Clock>;

    /// The renderers that are compiled in, under their ids, in the order in which `auto` tries them.
    fn renderers(&self) -> Vec<(&'static str, Renderer)> {
        Vec::new()
    }

    /// Whether renderers should turn on their drivers' own checks.
    fn debugs_graphics(&self) -> bool {
        false
    }

    /// The sound device that `audio.backend` names, not yet started; `auto` is the usual one. For `None`, a plugin
    /// of that name is tried.
    fn output(&self, name: &str) -> Option<Box<dyn Output>> {
        (name == "auto").then(|| Box::new(NullOutput) as _)
    }

    /// Starts to watch for pads. `wanted` is `input.gamepad`, never `Off`; most platforms have no choice to make.
    fn gamepads(&self, _wanted: GamepadBackend) -> Result<Box<dyn Gamepads>, GamepadError> {
        Ok(Box::<MemoryGamepads>::default())
    }

    /// The files, which are the same at every call. To keep anything, give [`user_folders`](Self::user_folders) too.
    fn file_system(&self) -> Arc<dyn FileSystem> {
        Arc::<MemoryFiles>::default()
    }

    /// The user's place among those. Without one the game is played, but nothing is kept.
    fn user_folders(&self) -> Option<UserFolders> {
        None
    }

    /// What a leading `~` stands for in the settings' paths of game data.
    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// The free pack, if the platform fetches it. By default it is the one that the feature `pack` builds in.
    fn pack_download(&self) -> Option<PackDownload> {
        None
    }

    /// The settings that have other defaults here, each as `KEY=VALUE`.
    fn default_settings(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the menus should offer. By default, what they do on a desktop.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    /// Whether games can be joined here, by invite, but not hosted.
    fn only_joins(&self) -> bool {
        false
    }

    /// Lets the user bring files in, take them out and delete them, if [`abilities`](Self::abilities) says so.
    fn manage_files(&self) {}

    /// The network.
    fn network(&self) -> Arc<dyn Network> {
        Arc::new(MemoryNetwork::new(Default::default(), 0))
    }

    /// The fonts.
    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::<MemoryFonts>::default()
    }

    /// Where long work is done.
    fn tasks(&self) -> &dyn Tasks {
        &InlineTasks
    }

    /// The languages that the user prefers, the best first, as tags such as `ja` or `ko-KR`.
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// The plugins that are part of the program. Like any others, they act only if the settings name them. A display
    /// that only shows pixels needs `bundle::SOFTWARE` here, and then takes it unasked.
    fn linked_plugins(&self) -> Vec<Linked> {
        Vec::new()
    }

    /// Where other plugins are looked for by id, with the feature `libraries`.
    fn plugin_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Whether the system has asked the program to stop since the last call. It counts as closing the window.
    fn take_close_request(&self) -> bool {
        false
    }

    /// What has gone wrong since the last call that the player should be shown. The engine's own warnings, such as
    /// that there is no sound, go to `tracing`, and a host may pass them on here.
    fn take_warnings(&self) -> Vec<String> {
        Vec::new()
    }
}
