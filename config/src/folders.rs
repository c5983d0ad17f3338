//! Where the user's own files are kept.

use std::path::PathBuf;

use directories::ProjectDirs;

/// The platform's folders for this user and this program. They need not exist yet.
#[derive(Clone, Debug)]
pub struct UserFolders {
    /// Holds `config.toml` and `tables.toml`.
    pub settings: PathBuf,
    /// Holds add-ons, plugins, replays, saves, screenshots and logs.
    pub data: PathBuf,
}

impl UserFolders {
    /// The name of the user's settings file in [`settings`](Self::settings).
    pub const CONFIG_FILE: &str = "config.toml";

    /// Asks the platform. `None` for a user with no home folder, as a service may be.
    pub fn find() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "oxops")?;
        Some(Self { settings: folders.config_dir().into(), data: folders.data_dir().into() })
    }
}
