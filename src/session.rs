//! What every command starts from: the settings, the user's folders and the game data.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_config::{Config, Settings, UserFolders};
use oxops_content::{Library, LibraryOptions};
use oxops_formats::text::Encoding;
use oxops_port::files::Disk;

use crate::cli::Common;
use crate::logging;

static FREE_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/pack.zip"));

/// The settings in force, and the data that they name.
pub(crate) struct Session {
    pub(crate) settings: Settings,
    pub(crate) library: Library,
    /// `None` for a user with no home folder, who can play but keeps nothing.
    pub(crate) folders: Option<UserFolders>,
}

impl Session {
    /// Reads the settings, starts the log and opens the data.
    pub(crate) fn open(flags: &Common) -> anyhow::Result<Self> {
        let folders = UserFolders::find();
        let user_file = folders.as_ref().map(|folders| folders.settings.join(UserFolders::CONFIG_FILE));
        let data = flags
            .data
            .iter()
            .map(|data| format!("files.data={}", oxops_config::Value::from(&*data.to_string_lossy())));
        let assignments: Vec<String> = flags.set.iter().cloned().chain(data).collect();
        let settings = Settings::load(user_file.as_deref(), flags.config.as_deref(), &assignments)?;
        oxops_game::input::check_bindings(&settings)?;

        let logs = folders.as_ref().map(|folders| folders.data.join("logs"));
        logging::start(&settings.config().log, logs.as_deref())?;
        Ok(Self { library: open_library(&settings, folders.as_ref())?, settings, folders })
    }

    pub(crate) fn config(&self) -> &Config {
        self.settings.config()
    }
}

/// The free pack, under whatever else the settings name.
pub(crate) fn open_library(settings: &Settings, folders: Option<&UserFolders>) -> anyhow::Result<Library> {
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
    };
    Ok(Library::new(Arc::new(Disk), options)?)
}

/// A path from the settings, where no shell has expanded a leading `~`.
pub(crate) fn from_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
