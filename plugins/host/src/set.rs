//! The plugins that the user's settings name, acting together.

use std::sync::Arc;

use oxops_console::PluginCommands;
use oxops_port::files::{Files, MemoryFiles};
use oxops_port::gamepad::Gamepads;
use oxops_sim::{Command, PlayerId, World};
use oxops_view::{Canvas, WidgetScene};

use crate::tables::{ai, input, logic, play};
use crate::{LoadError, Loader, Plugin, Settings};

/// Plugins in the order in which they were named, which is the order in which they act. Cheap to clone.
#[derive(Clone, Default)]
pub struct PluginSet {
    outcomes: Vec<(String, Result<Arc<Plugin>, LoadError>)>,
    loaded: Vec<Arc<Plugin>>,
}

impl PluginSet {
    /// Loads those that it can. [`Self::outcomes`] tells of the rest.
    pub fn load(loader: &Loader, names: &[String], settings: &Settings) -> Self {
        let mut set = Self::default();
        for name in names {
            let outcome = loader.load(name, settings, &set.loaded);
            set.loaded.extend(outcome.clone());
            set.outcomes.push((name.clone(), outcome));
        }
        set
    }

    /// One plugin alone.
    pub(crate) fn of(plugin: &Arc<Plugin>) -> Self {
        Self { outcomes: vec![(plugin.id().to_owned(), Ok(plugin.clone()))], loaded: vec![plugin.clone()] }
    }

    /// Each name, and what came of it.
    pub fn outcomes(&self) -> &[(String, Result<Arc<Plugin>, LoadError>)] {
        &self.outcomes
    }

    /// Those that loaded, even if they have been switched off since.
    pub fn loaded(&self) -> &[Arc<Plugin>] {
        &self.loaded
    }

    /// What changes play, for a new world. The first dice win. Plugins that are switched off are left out.
    pub fn gameplay(&self) -> oxops_sim::Plugins {
        let working = || self.loaded.iter().filter(|plugin| plugin.failure().is_none());
        oxops_sim::Plugins {
            dice: working().find_map(play::dice),
            ais: ai::combine(working()).into_iter().map(|ais| (None, ais)).collect(),
            rules: working().flat_map(|plugin| [logic::rule(plugin), play::rule(plugin)]).flatten().collect(),
            operators: working().filter_map(play::operator).collect(),
            ..Default::default()
        }
    }

    /// The game data that they supply, under their ids. One that is a game mode is offered as an empty script.
    pub fn files(&self) -> impl DoubleEndedIterator<Item = (&str, Arc<dyn Files>)> {
        let script = |mode| Arc::new(MemoryFiles::from_iter([(format!("mode/{mode}.rhai"), "")])) as _;
        let modes = self.loaded.iter().filter_map(move |plugin| Some((plugin.id(), script(plugin.mode()?))));
        self.loaded.iter().filter_map(|plugin| Some((plugin.id(), plugin.files()?))).chain(modes)
    }

    /// The platform's pads, with theirs added.
    pub fn gamepads(&self, platform: Box<dyn Gamepads>) -> Box<dyn Gamepads> {
        input::merged(platform, &self.loaded)
    }

    /// Draws their widgets over a player's HUD.
    pub fn draw_hud(&self, canvas: &mut Canvas, scene: &mut WidgetScene, world: &World, player: PlayerId) {
        self.loaded.iter().for_each(|plugin| plugin.draw_hud(canvas, scene, world, player));
    }
}

impl PluginCommands for PluginSet {
    fn console_commands(&self) -> Vec<String> {
        self.loaded.iter().flat_map(|plugin| plugin.console_commands()).collect()
    }

    fn note_taken(&self, name: &str) {
        // An earlier plugin may be the one that has taken it.
        let last = self.loaded.iter().rfind(|plugin| plugin.console_commands().iter().any(|own| own == name));
        if let Some(plugin) = last {
            plugin
                .warn_once(&format!("has a console command `{name}`, which is left out: the name is taken"));
        }
    }

    fn run_console_command(
        &self,
        name: &str,
        arguments: &str,
        world: &World,
        commands: &mut Vec<Command>,
    ) -> Option<String> {
        let owner =
            self.loaded.iter().find(|plugin| plugin.console_commands().iter().any(|own| own == name))?;
        Some(owner.run_console_command(name, arguments, world, commands))
    }
}
