//! The game's way to the back ends and to the user's folders.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context as _;
use oxops_config::{Settings, UserFolders};
use oxops_content::{Library, store};
use oxops_editor::{EditorScreen, Workplace};
use oxops_game::{Extensions, Host, HostError, Screen, Video};
use oxops_port::audio::Audio;
use oxops_port::clock::SystemClock;
use oxops_port::datagram::{Network, Udp};
use oxops_port::files::{Disk, DiskFolder, Storage, spelled};
use oxops_port::gamepad::Gamepads;

use crate::backends::{audio, gamepads, video};
use crate::plugins::Plugins;
use crate::session::{self, Session};
use crate::system;

/// An ordinary computer.
pub(crate) struct Desktop {
    folders: Option<UserFolders>,
    plugins: Plugins,
}

impl Desktop {
    pub(crate) fn new(session: &Session) -> Self {
        Self { folders: session.folders.clone(), plugins: session.plugins.clone() }
    }

    /// The editor, on a mission or on none.
    pub(crate) fn editor(
        &self,
        library: &Library,
        mission: Option<&Path>,
    ) -> anyhow::Result<Box<dyn Screen>> {
        let folder = self.folders.as_ref().map_or(Path::new("."), |folders| &folders.data);
        let workplace = Workplace::new(Arc::new(Disk), std::path::absolute(folder)?);
        Ok(Box::new(EditorScreen::open(workplace, library, &self.timestamp(), mission)?))
    }
}

/// The error with all its causes, which the game shows as one text.
fn in_full(error: anyhow::Error) -> HostError {
    // One that stands alone keeps its type, by which the game translates it.
    if error.source().is_some() {
        format!("{error:#}").into()
    } else {
        error.reallocate_into_boxed_dyn_error_without_backtrace()
    }
}

/// Puts the player's changes into a settings file, or into the one that it is a link to. It may hold passwords.
fn save_changes(settings: &Settings, path: &Path) -> anyhow::Result<()> {
    let shown = path.display().to_string();
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (folder, name) = target.parent().zip(target.file_name()).context("the settings are not in a file")?;
    let (folder, name) = (DiskFolder::new(folder), spelled(name));
    let _lock = store::lock(&folder, &name, &SystemClock::default()).context(shown.clone())?;
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.context(shown.clone())?,
    };
    folder.write_private(&name, settings.write_changes(&shown, &text)?.as_bytes()).context(shown)
}

impl Host for Desktop {
    fn open_video(&mut self, settings: &Settings) -> Result<Video, HostError> {
        video::open_window(&settings.config().graphics, &self.plugins).map_err(in_full)
    }

    fn open_audio(&mut self, settings: &Settings) -> Box<dyn Audio> {
        audio::open(settings.config(), &self.plugins)
    }

    fn open_gamepads(&mut self, settings: &Settings) -> Box<dyn Gamepads> {
        gamepads::open(settings.config(), &self.plugins)
    }

    fn open_library(&mut self, settings: &Settings) -> Result<Library, HostError> {
        session::open_library(settings, self.folders.as_ref(), &self.plugins).map_err(in_full)
    }

    fn open_extensions(&mut self, settings: &Settings) -> Box<dyn Extensions> {
        self.plugins.follow(settings.config());
        Box::new(self.plugins.clone())
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(Udp)
    }

    fn open_editor(&mut self, library: &Library) -> Result<Box<dyn Screen>, HostError> {
        self.editor(library, None).map_err(in_full)
    }

    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError> {
        system::read_at_most(path, limit).map_err(|error| error.root_cause().to_string().into())
    }

    fn save_settings(&mut self, settings: &Settings) -> Result<(), HostError> {
        // How the tests get a crash in the middle of a game. A release build has no such thing.
        debug_assert!(std::env::var_os("OXOPS_TEST_PANIC").is_none(), "OXOPS_TEST_PANIC is set");
        let folder = &self.folders.as_ref().ok_or("there is no home folder")?.settings;
        save_changes(settings, &folder.join(UserFolders::CONFIG_FILE)).map_err(in_full)
    }

    fn timestamp(&self) -> String {
        system::timestamp()
    }

    fn take_close_request(&mut self) -> bool {
        system::take_stop_signal()
    }

    fn take_warnings(&mut self) -> Vec<String> {
        crate::logging::take_unshown()
    }

    fn system_languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn copies_that_save_at_once_keep_each_others_changes_where_only_the_user_can_read_them() {
        use std::os::unix::fs::PermissionsExt;
        let home = tempfile::tempdir().unwrap();
        let path = &home.path().join("config.toml");
        std::fs::write(path, "").unwrap();
        let keys = ["online.password", "server.password", "server.admin_secret", "game.player_name"];
        std::thread::scope(|scope| {
            for key in keys {
                let mut settings = Settings::default();
                settings.change(key, "mine".into()).unwrap();
                scope.spawn(move || save_changes(&settings, path).unwrap());
            }
        });
        assert_eq!(std::fs::read_to_string(path).unwrap().matches("mine").count(), keys.len());
        assert_eq!(std::fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_settings_file_that_is_a_link_stays_one() {
        let home = tempfile::tempdir().unwrap();
        let [link, target] = ["config.toml", "dotfile.toml"].map(|name| home.path().join(name));
        std::fs::write(&target, "[game] # mine\n").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        let mut settings = Settings::default();
        settings.change("game.blood", false.into()).unwrap();
        save_changes(&settings, &link).unwrap();
        assert!(link.is_symlink());
        assert_eq!(std::fs::read_to_string(target).unwrap(), "[game] # mine\nblood = false\n");
    }
}
