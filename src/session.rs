//! What every command starts from: the settings, the log and the game data.

use oxops_config::{LogLevel, Value};
use oxops_frontend::{Frontend, Platform, read_settings};
use oxops_port::files::spelled;

use crate::cli::Cli;
use crate::desktop::Desktop;
use crate::logging;

/// The frontend on this computer, as the command line has set it up.
pub(crate) type Session = Frontend;

/// Reads the settings, starts the log, loads the plugins if they are wanted, and opens the data.
pub(crate) fn open(cli: &Cli) -> anyhow::Result<Session> {
    let flags = &cli.common;
    let data = flags.data.iter().map(|data| format!("files.data={}", Value::from(spelled(data))));
    let assignments: Vec<String> = flags.set.iter().cloned().chain(data).collect();
    let settings = read_settings(&Desktop, flags.config.as_deref(), &assignments)?;

    let logs = Desktop.user_folders().map(|folders| folders.data.join("logs"));
    let mut log = settings.config().log.clone();
    if cli.is_service() && log.level == LogLevel::Warn {
        log.level = LogLevel::Info;
    }
    logging::start(&log, logs.as_deref())?;
    // oxops 0.1 saved them for all to read.
    #[cfg(unix)]
    if let Some(folders) = Desktop.user_folders().filter(|_| settings.may_hold_secrets()) {
        crate::system::make_private(&folders.settings_file());
    }
    Frontend::with_settings(Desktop, settings, cli.needs_plugins())
}
