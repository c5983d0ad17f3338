//! What every command starts from: the settings, the log and the game data.

use std::path::PathBuf;

use oxops_config::{LogLevel, Value};
use oxops_content::Mission;
use oxops_frontend::{Frontend, Platform, read_settings};
use oxops_port::files::spelled;

use crate::desktop::Desktop;
use crate::logging;

/// The frontend on this computer, as the command line has set it up.
pub(crate) type Session = Frontend;

/// The flags that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub(crate) struct Common {
    /// Read this file after your own config.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,
    /// Every `--set`, from before the command and after it.
    #[arg(skip)]
    pub(crate) set: Vec<String>,
    /// Use this game folder, which holds `data` and `addon`
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
}

/// Reads the settings, starts the log, loads the plugins if they are needed, and opens the data. A service's log is
/// all that it shows, so by default that tells more than problems.
pub(crate) fn open(flags: &Common, is_service: bool, needs_plugins: bool) -> anyhow::Result<Session> {
    let data = flags.data.iter().map(|data| format!("files.data={}", Value::from(spelled(data))));
    let assignments: Vec<String> = flags.set.iter().cloned().chain(data).collect();
    let settings = read_settings(&Desktop, flags.config.as_deref(), &assignments)?;

    let logs = Desktop.user_folders().map(|folders| folders.data.join("logs"));
    let mut log = settings.config().log.clone();
    if is_service && log.level == LogLevel::Warn {
        log.level = LogLevel::Info;
    }
    logging::start(&log, logs.as_deref())?;
    // oxops 0.1 saved them for all to read.
    #[cfg(unix)]
    if let Some(folders) = Desktop.user_folders().filter(|_| settings.may_hold_secrets()) {
        crate::system::make_private(&folders.settings_file());
    }
    Frontend::with_settings(Desktop, settings, needs_plugins)
}

/// A mission in the mode that `--mode` names.
pub(crate) fn in_mode(session: &Session, mission: Mission, mode: &str) -> anyhow::Result<Mission> {
    session.library.in_mode(mission, mode).map_err(|problem| {
        let id = mode.trim().to_lowercase();
        if session.library.modes().contains(&id) || session.plugins.idle().all(|idle| idle != id) {
            return problem.into();
        }
        anyhow::anyhow!("{problem}; the plugin `{id}` is installed but off: add it to plugins.load")
    })
}
