//! What every command starts from: the settings, the user's folders and the game data.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_config::{Config, LogLevel, Settings, UserFolders};
use oxops_content::store::Store;
use oxops_content::{Library, LibraryOptions};
use oxops_formats::text::Encoding;
use oxops_port::files::{Disk, DiskFolder, MemoryFiles, Storage};

use crate::cli::Cli;
use crate::logging;
use crate::plugins::Plugins;

static FREE_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/pack.zip"));

/// The settings in force, and the data that they name.
pub(crate) struct Session {
    pub(crate) settings: Settings,
    pub(crate) library: Library,
    pub(crate) plugins: Plugins,
    /// `None` for a user with no home folder, who can play but keeps nothing.
    pub(crate) folders: Option<UserFolders>,
}

impl Session {
    /// Reads the settings, starts the log, loads the plugins if they are wanted, and opens the data.
    pub(crate) fn open(cli: &Cli) -> anyhow::Result<Self> {
        let (flags, folders) = (&cli.common, UserFolders::find());
        let user_file = folders.as_ref().map(|folders| folders.settings.join(UserFolders::CONFIG_FILE));
        let data = flags.data.iter().map(|data| {
            format!("files.data={}", oxops_config::Value::from(&*oxops_port::files::spelled(data)))
        });
        let assignments: Vec<String> = flags.set.iter().cloned().chain(data).collect();
        let settings = Settings::load(user_file.as_deref(), flags.config.as_deref(), &assignments)?;
        oxops_game::check_bindings(&settings)?;

        let logs = folders.as_ref().map(|folders| folders.data.join("logs"));
        let mut log = settings.config().log.clone();
        if cli.is_service() && log.level == LogLevel::Warn {
            log.level = LogLevel::Info;
        }
        logging::start(&log, logs.as_deref())?;
        if let Some(folders) = &folders {
            Store::new(Arc::new(DiskFolder::new(&folders.data))).reaching(Arc::new(Disk)).recover();
        }
        let mut plugins = Plugins::new(folders.as_ref());
        if cli.needs_plugins() {
            plugins.follow(settings.config());
        }
        Ok(Self { library: open_library(&settings, folders.as_ref(), &plugins)?, settings, plugins, folders })
    }

    pub(crate) fn config(&self) -> &Config {
        self.settings.config()
    }

    /// The user's own folder or, if they have none, memory.
    pub(crate) fn storage(&self) -> Arc<dyn Storage> {
        match &self.folders {
            Some(folders) => Arc::new(DiskFolder::new(&folders.data)),
            None => Arc::new(MemoryFiles::default()),
        }
    }
}

/// The free pack, under whatever else the settings name.
pub(crate) fn open_library(
    settings: &Settings,
    folders: Option<&UserFolders>,
    plugins: &Plugins,
) -> anyhow::Result<Library> {
    let files = &settings.config().files;
    let unknown = || {
        let problem =
            format!("`{}` is no encoding; try `auto`, `shift_jis`, `euc-kr` or `utf-8`", files.encoding);
        settings.error_at("files.encoding", problem)
    };
    let is_chosen = !files.encoding.eq_ignore_ascii_case("auto");
    let options = LibraryOptions {
        free_pack: FREE_PACK,
        game_folder: (!files.data.as_os_str().is_empty()).then(|| from_home(&files.data)),
        mods: files.mods.iter().map(|path| from_home(path)).collect(),
        user_folder: folders.map(|folders| folders.data.clone()),
        tables_file: folders.map(|folders| folders.settings.join("tables.toml")),
        encoding: is_chosen.then(|| Encoding::for_label(&files.encoding).ok_or_else(unknown)).transpose()?,
        language: match settings.config().game.language.as_str() {
            // English says nothing of where a player's missions come from.
            "auto" | "en" => sys_locale::get_locale().unwrap_or_default(),
            chosen => chosen.to_owned(),
        },
    };
    let mut library = Library::new(Arc::new(Disk), options)?;
    for (id, files) in plugins.files().rev() {
        library.add_mod(&format!("plugin:{id}"), files);
    }
    Ok(library)
}

/// A path from the settings, where no shell has expanded a leading `~`.
fn from_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
