//! From a name in the settings to a running plugin.

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use oxops_toml::did_you_mean;

use crate::library::{Library, is_id};
use crate::origin::{ID_PREFIX, Origin, file_name};
use crate::{Linked, LoadError, Plugin, Problem};

static OPENED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// The plugins' libraries that this process has opened. It is for a crash report, so it never waits for a lock.
pub fn opened_libraries() -> Vec<PathBuf> {
    OPENED.try_lock().map(|paths| paths.iter().cloned().collect()).unwrap_or_default()
}

/// Each plugin's own settings, by its id.
pub type Settings = BTreeMap<String, toml::Table>;

/// Finds and starts plugins, and keeps them: asking again gives the same instance, even one that is switched off.
pub struct Loader {
    linked: BTreeMap<String, Library>,
    folders: Vec<PathBuf>,
    started: Mutex<Vec<Arc<Plugin>>>,
}

impl Loader {
    /// A loader that looks for ids among the plugins that are linked in, and then in these folders, in order.
    pub fn new(linked: &[Linked], folders: Vec<PathBuf>) -> Self {
        let warn = |problem: &Problem| tracing::warn!("a plugin that is linked in is left out: {problem}");
        let read = linked.iter().rev().filter_map(|&plugin| Library::linked(plugin).inspect_err(warn).ok());
        let linked = read.map(|library| (library.id.clone(), library)).collect();
        Self { linked, folders, started: Mutex::default() }
    }

    /// Where it looks for ids.
    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// The ids of those that are linked in or lie in the folders, sorted. It opens no library.
    pub fn installed(&self) -> BTreeSet<String> {
        let id_of = |entry: std::fs::DirEntry| {
            // Whether letter case matters is for the file system to say.
            let file = entry.file_name().to_str()?.to_ascii_lowercase();
            let id = file.strip_prefix(DLL_PREFIX)?.strip_prefix(ID_PREFIX)?.strip_suffix(DLL_SUFFIX)?;
            (is_id(id) && cfg!(feature = "libraries") && self.in_folders(id).is_some()).then(|| id.to_owned())
        };
        let files = self.folders.iter().flat_map(std::fs::read_dir).flatten().flatten();
        files.filter_map(id_of).chain(self.linked.keys().cloned()).collect()
    }

    /// What an id or a path stands for. No library is opened.
    pub fn locate(&self, name: &str) -> Result<Origin, Problem> {
        match as_id(name).filter(|id| self.linked.contains_key(id)) {
            Some(id) => Ok(Origin::Linked(id)),
            None if cfg!(feature = "libraries") => self.find_file(name).map(Origin::File),
            None => Err(Problem::NotLinked),
        }
    }

    fn find_file(&self, name: &str) -> Result<PathBuf, Problem> {
        let Some(id) = as_id(name) else {
            let from_home = Path::new(name)
                .strip_prefix("~")
                .ok()
                .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
            return existing(&from_home.unwrap_or_else(|| name.into())).ok_or(Problem::NoFile);
        };
        if self.folders.is_empty() {
            return Err(Problem::NotLinked);
        }
        self.in_folders(&id).ok_or_else(|| {
            let meant = id.split_once(ID_PREFIX).map_or(&*id, |(_, rest)| rest);
            let hint = did_you_mean(meant, self.installed().iter().map(String::as_str));
            Problem::NotInFolders { file: file_name(&id), folders: self.folders.clone(), hint }
        })
    }

    fn in_folders(&self, id: &str) -> Option<PathBuf> {
        self.folders.iter().find_map(|folder| existing(&folder.join(file_name(id))))
    }

    /// Starts the plugin that an id or a path stands for, unless one of `others` has the same id.
    pub fn load(
        &self,
        name: &str,
        settings: &Settings,
        others: &[Arc<Plugin>],
    ) -> Result<Arc<Plugin>, LoadError> {
        self.start(name, settings, others).map_err(|problem| LoadError { name: name.to_owned(), problem })
    }

    fn start(&self, name: &str, settings: &Settings, others: &[Arc<Plugin>]) -> Result<Arc<Plugin>, Problem> {
        let origin = self.locate(name)?;
        let library = match &origin {
            Origin::Linked(id) => self.linked[id].clone(),
            Origin::File(path) => {
                let library = Library::open(path)?;
                OPENED.lock().unwrap_or_else(PoisonError::into_inner).insert(path.clone());
                library
            }
        };
        if as_id(name).is_some_and(|id| id != library.id) {
            return Err(Problem::OtherId(library.id));
        }
        if let Some(first) = others.iter().find(|other| other.id() == library.id) {
            return Err(Problem::Duplicate { id: library.id, first: first.origin().clone() });
        }
        let settings = settings_of(&library.id, settings);
        let mut started = self.started.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(plugin) =
            started.iter().find(|plugin| *plugin.origin() == origin && plugin.settings == settings)
        {
            return Ok(plugin.clone());
        }
        let plugin = Arc::new(Plugin::start(library, origin, settings)?);
        tracing::info!("loaded the plugin `{}` {} from {}", plugin.id(), plugin.version(), plugin.origin());
        started.push(plugin.clone());
        Ok(plugin)
    }
}

/// An id may be in any letter case here too. Of two spellings, the keys under the small one win.
fn settings_of(id: &str, settings: &Settings) -> toml::Table {
    let own = settings.iter().filter(|(name, _)| name.eq_ignore_ascii_case(id));
    own.flat_map(|(_, table)| table.clone()).collect()
}

/// The absolute path of a file that is there.
fn existing(path: &Path) -> Option<PathBuf> {
    // On Windows a canonical path begins with `\\?\`, which users do not know, and some drives have none.
    let full = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() };
    full.ok().filter(|path| path.is_file())
}

/// A name that is an id, in any letter case. Any other name is a path.
fn as_id(name: &str) -> Option<String> {
    Some(name.trim().to_ascii_lowercase()).filter(|id| is_id(id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_reach_a_plugin_under_its_id_in_any_letter_case() {
        let settings =
            toml::from_str("Radar = { span = 1, size = 2 }\nradar.span = 3\nother.hp = 4").unwrap();
        assert_eq!(settings_of("radar", &settings), "span = 3\nsize = 2".parse().unwrap());
    }
}
