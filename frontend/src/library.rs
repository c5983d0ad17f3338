//! The game data that the settings name.

use std::path::{Path, PathBuf};

use oxops_config::Settings;
use oxops_content::{Library, LibraryOptions};
use oxops_formats::text::Encoding;

use crate::{Platform, Plugins};

/// The free pack, as a zip. It is empty without the feature `pack`.
pub static FREE_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/pack.zip"));

/// The free pack, under whatever else the settings name.
pub(crate) fn open(
    settings: &Settings,
    platform: &dyn Platform,
    plugins: &Plugins,
) -> anyhow::Result<Library> {
    let (folders, home) = (platform.user_folders(), platform.home());
    let (folders, from_home) = (folders.as_ref(), |path: &Path| from_home(path, home.as_deref()));
    let files = &settings.config().files;
    let unknown = || {
        let problem =
            format!("`{}` is no encoding; try `auto`, `shift_jis`, `euc-kr` or `utf-8`", files.encoding);
        settings.error_at("files.encoding", problem)
    };
    let is_chosen = !files.encoding.eq_ignore_ascii_case("auto");
    let download = platform.pack_download();
    let options = LibraryOptions {
        free_pack: if download.is_some() { &[] } else { FREE_PACK },
        game_folder: (!files.data.as_os_str().is_empty()).then(|| from_home(&files.data)),
        mods: files.mods.iter().map(|path| from_home(path)).collect(),
        user_folder: folders.map(|folders| folders.data.clone()),
        tables_file: folders.map(|folders| folders.settings.join("tables.toml")),
        encoding: is_chosen.then(|| Encoding::for_label(&files.encoding).ok_or_else(unknown)).transpose()?,
        language: match settings.config().game.language.as_str() {
            // English says nothing of where a player's missions come from.
            "auto" | "en" => platform.languages().into_iter().next().unwrap_or_default(),
            chosen => chosen.to_owned(),
        },
    };
    let mut library = Library::new(platform.file_system(), options)?;
    if let Some(pack) = download {
        library.add_pack(pack);
    }
    for (id, files) in plugins.files().rev() {
        library.add_mod(&format!("plugin:{id}"), files);
    }
    Ok(library)
}

/// A path from the settings, where no shell has expanded a leading `~`.
pub(crate) fn from_home(path: &Path, home: Option<&Path>) -> PathBuf {
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
