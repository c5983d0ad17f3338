//! The files that hold settings.

use std::path::Path;

use anyhow::{Context, bail};
use oxops_config::{Settings, SettingsFile};
use oxops_content::store;
use oxops_port::files::{FileError, FileSystem, spelled};

use crate::Platform;

/// The platform's defaults, then the user's `config.toml` if there is one, then the file `extra`, then each `KEY=VALUE`.
pub fn read_settings(
    platform: &dyn Platform,
    extra: Option<&Path>,
    assignments: &[String],
) -> anyhow::Result<Settings> {
    let (files, user) = (platform.file_system(), platform.user_folders());
    let user = user.map(|folders| read(&*files, &folders.settings_file(), false)).transpose()?;
    let extra = extra.map(|path| read(&*files, path, true)).transpose()?;
    let settings = Settings::with_defaults(&platform.default_settings())?.under(user, extra, assignments)?;
    oxops_game::check_bindings(&settings)?;
    Ok(settings)
}

fn read(files: &dyn FileSystem, path: &Path, must_exist: bool) -> anyhow::Result<SettingsFile> {
    let name = path.display().to_string();
    let bytes = match files.read_file(path, SettingsFile::MAX_BYTES) {
        Err(FileError::NotFound) if !must_exist => Vec::new(),
        Err(FileError::TooLarge { .. }) => bail!("{name}: a settings file may hold 1 MiB at most"),
        read => read.context(name.clone())?,
    };
    Ok(SettingsFile { text: String::from_utf8(bytes).context(name.clone())?, name })
}

/// Puts the player's changes into a settings file, or into the one that it is a link to. It may hold passwords.
pub(crate) fn save_changes(settings: &Settings, files: &dyn FileSystem, path: &Path) -> anyhow::Result<()> {
    let shown = path.display().to_string();
    let target = files.locate(path).unwrap_or_else(|_| path.to_owned());
    let (folder, name) = target.parent().zip(target.file_name()).context("the settings are not in a file")?;
    let (folder, name) = (files.folder(folder), spelled(name));
    let _lock = store::lock(&*folder, &name).context(shown.clone())?;
    let text = settings.write_changes(&shown, &read(files, path, false)?.text)?;
    folder.write_private(&name, text.as_bytes()).context(shown)
}

#[cfg(all(test, unix))]
mod tests {
    use oxops_backend_std::Disk;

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
                scope.spawn(move || save_changes(&settings, &Disk, path).unwrap());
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
        save_changes(&settings, &Disk, &link).unwrap();
        assert!(link.is_symlink());
        assert_eq!(std::fs::read_to_string(target).unwrap(), "[game] # mine\nblood = false\n");
    }
}
