//! What plugins add to the game. The game knows them only through this trait.

use std::sync::Arc;

use oxops_console::PluginCommands;
use oxops_sim::{PlayerId, Plugins, World};
use oxops_view::{Canvas, WidgetScene};

/// A plugin that the options screen can turn on or off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PluginEntry {
    /// What stands for it in `plugins.load`: an id or a path.
    pub name: String,
    /// What it says of itself. It is empty for a library that is off, since asking would run its code.
    pub about: String,
    /// Why it did not load, or has stopped.
    pub problem: Option<String>,
}

/// The plugins that the settings name. Every method has the answer for having none.
pub trait Extensions {
    /// Those that are named, and those that lie in the plugin folders.
    fn available(&self) -> Vec<PluginEntry> {
        Vec::new()
    }

    /// The further values that they allow for a key, such as `graphics.renderer`.
    fn backends(&self, _key: &str) -> Vec<String> {
        Vec::new()
    }

    /// Why one of them has stopped working, once for each. It is asked in every frame, and the answer is shown
    /// to the player but not logged.
    fn take_failure(&mut self) -> Option<String> {
        None
    }

    /// What changes play, for a new world.
    fn gameplay(&self) -> Plugins {
        Plugins::default()
    }

    /// Draws their widgets over a player's HUD.
    fn draw_hud(&self, _canvas: &mut Canvas, _scene: &mut WidgetScene, _world: &World, _player: PlayerId) {}

    /// Their console commands.
    fn console(&self) -> Option<Arc<dyn PluginCommands>> {
        None
    }
}

/// No plugins.
pub(crate) struct NoExtensions;

impl Extensions for NoExtensions {}
