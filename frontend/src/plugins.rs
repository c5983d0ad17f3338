//! The plugins that the settings name, and the game's view of them.

use std::ops::Deref;
use std::sync::Arc;

use oxops_config::{Config, did_you_mean};
use oxops_console::PluginCommands;
use oxops_game::{Extensions, PluginEntry};
use oxops_plugin_host::{LoadError, Loader, Plugin, PluginSet, Table};
use oxops_port::tasks::Workers;
use oxops_sim::{PlayerId, World};
use oxops_view::{Canvas, WidgetScene};

use crate::Platform;

/// The id of the software renderer.
pub(crate) const SOFTWARE: &str = "software";

/// Those of `plugins.load`, and the way to those that are named as back ends. Cheap to clone.
#[derive(Clone)]
pub struct Plugins {
    loader: Arc<Loader>,
    set: PluginSet,
    /// What they were loaded for.
    config: Arc<Config>,
    /// The names of those whose failure the player has been shown.
    shown: Vec<String>,
    workers: Option<Arc<dyn Workers>>,
}

impl Deref for Plugins {
    type Target = PluginSet;

    fn deref(&self) -> &PluginSet {
        &self.set
    }
}

impl Plugins {
    /// None yet.
    pub(crate) fn new(platform: &dyn Platform) -> Self {
        let loader = Arc::new(Loader::new(&platform.linked_plugins(), platform.plugin_folders()));
        let workers = platform.tasks().workers();
        Self { loader, set: PluginSet::default(), config: Arc::default(), shown: Vec::new(), workers }
    }

    /// What a new world is made with: what changes play, and the platform's cores.
    pub fn gameplay(&self) -> oxops_sim::Plugins {
        oxops_sim::Plugins { workers: self.workers.clone(), ..self.set.gameplay() }
    }

    /// Loads what the settings name now. One that does not load is left out, with one warning.
    pub(crate) fn follow(&mut self, config: &Config) {
        let set = PluginSet::load(&self.loader, &config.plugins.load, &config.plugin);
        for error in failures(&set).filter(|error| failures(&self.set).all(|known| known != *error)) {
            // Not under this module's name, whose warnings the desktop shows: `take_failure` shows these.
            tracing::warn!(target: "oxops_frontend", "{error}");
        }
        let known = self.misspelt_tables();
        (self.set, self.config) = (set, Arc::new(config.clone()));
        for warning in self.misspelt_tables().iter().filter(|warning| !known.contains(warning)) {
            tracing::warn!("{warning}");
        }
    }

    /// A warning for each `[plugin.ID]` that nearly names a plugin. Others may be for one that was removed.
    fn misspelt_tables(&self) -> Vec<String> {
        if self.config.plugin.is_empty() {
            return Vec::new();
        }
        let mut ids = self.loader.installed();
        ids.extend(self.loaded().iter().map(|plugin| plugin.id().to_owned()));
        let strays = self.config.plugin.keys().filter(|name| !ids.contains(&name.to_lowercase()));
        let warning = |name: &String| {
            let hint = did_you_mean(&name.to_lowercase(), ids.iter().map(String::as_str));
            (!hint.is_empty()).then(|| format!("no plugin reads the settings in `[plugin.{name}]`{hint}"))
        };
        strays.filter_map(warning).collect()
    }

    /// What finds and starts them.
    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    /// The plugin that is named as a back end. It need not be in `plugins.load`, and then does nothing else.
    pub fn backend(&self, name: &str) -> Result<Arc<Plugin>, LoadError> {
        let listed = self.loaded().iter().find(|plugin| plugin.id().eq_ignore_ascii_case(name.trim()));
        listed.cloned().map_or_else(|| self.loader.load(name, &self.config.plugin, &[]), Ok)
    }

    /// The ids of the back ends of one kind that are known without opening another library.
    pub(crate) fn backend_ids(&self, table: Table) -> Vec<String> {
        let offering = self.loaded().iter().filter(|plugin| plugin.offers(table));
        let mut ids: Vec<_> = offering.map(|plugin| plugin.id().to_owned()).collect();
        if table == Table::Graphics
            && !ids.iter().any(|id| id == SOFTWARE)
            && self.loader.locate(SOFTWARE).is_ok()
        {
            ids.push(SOFTWARE.into());
        }
        ids
    }

    /// The ids of the installed plugins that `plugins.load` does not name.
    pub fn idle(&self) -> impl Iterator<Item = String> {
        let named: Vec<_> = self.outcomes().iter().flat_map(|(name, _)| self.loader.locate(name)).collect();
        self.loader
            .installed()
            .into_iter()
            .filter(move |id| self.loader.locate(id).is_ok_and(|origin| !named.contains(&origin)))
    }
}

fn failures(set: &PluginSet) -> impl Iterator<Item = &LoadError> {
    set.outcomes().iter().filter_map(|(_, outcome)| outcome.as_ref().err())
}

impl Extensions for Plugins {
    /// They are sorted by name, so that none moves when it is turned on or off.
    fn available(&self) -> Vec<PluginEntry> {
        let named = self.outcomes().iter().map(|(name, outcome)| {
            let (about, problem) = match outcome {
                Ok(plugin) => (plugin.about(), plugin.failure().map(|why| format!("Switched off: {why}"))),
                Err(error) => ("", Some(format!("Not loaded: {}", error.problem))),
            };
            PluginEntry { name: name.clone(), about: about.into(), problem }
        });
        let mut all: Vec<_> = named
            .chain(self.idle().map(|name| PluginEntry { name, about: String::new(), problem: None }))
            .collect();
        all.sort_by(|a, b| a.name.cmp(&b.name));
        all
    }

    fn backends(&self, key: &str) -> Vec<String> {
        match key {
            "graphics.renderer" => self.backend_ids(Table::Graphics),
            "audio.backend" => self.backend_ids(Table::Audio),
            _ => Vec::new(),
        }
    }

    fn take_failure(&mut self) -> Option<String> {
        let mut unshown = self.set.outcomes().iter().filter(|(name, _)| !self.shown.contains(name));
        let (name, notice) = unshown.find_map(|(name, outcome)| match outcome {
            Ok(plugin) => {
                Some((name, format!("the plugin `{}` is switched off: {}", plugin.id(), plugin.failure()?)))
            }
            Err(error) => Some((name, error.to_string())),
        })?;
        self.shown.push(name.clone());
        Some(notice)
    }

    fn gameplay(&self) -> oxops_sim::Plugins {
        Self::gameplay(self)
    }

    fn draw_hud(&self, canvas: &mut Canvas, scene: &mut WidgetScene, world: &World, player: PlayerId) {
        self.set.draw_hud(canvas, scene, world, player);
    }

    fn console(&self) -> Option<Arc<dyn PluginCommands>> {
        Some(Arc::new(self.set.clone()))
    }
}
