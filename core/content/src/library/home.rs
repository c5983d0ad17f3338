//! Where a file lies, and the layers that it brings along.

use std::path::{Component, Path};
use std::sync::Arc;

use oxops_formats::text::Encoding;
use oxops_port::files::{FileError, spelled};

use super::Library;
use crate::archive::Archive;
use crate::layers::{Layer, Volume};
use crate::path::{self, ADDON};
use crate::{LayerKind, Layers, limits};

/// A file in its surroundings.
#[derive(Clone)]
pub(crate) struct Home {
    pub(crate) volume: Arc<Volume>,
    /// The file's exact path in the volume.
    pub(crate) path: String,
    /// The game folders that it lies in, the innermost first: one in a zip may lie in another on disk.
    games: Vec<Layer>,
}

impl Home {
    /// A file that brings only its own folder.
    pub(crate) fn alone(volume: &Arc<Volume>, path: &str) -> Self {
        Self { volume: volume.clone(), path: path.to_owned(), games: Vec::new() }
    }

    /// A file that, if it lies under an `addon` folder, also brings the folder above that.
    pub(crate) fn new(volume: &Arc<Volume>, path: &str) -> Self {
        let mut home = Self::alone(volume, path);
        let mut folder = path::split(path).0;
        while !folder.is_empty() && home.games.is_empty() {
            let (above, name) = path::split(folder);
            if name.eq_ignore_ascii_case(ADDON) {
                home.games.push(Layer::new(LayerKind::Game, volume, above));
            }
            folder = above;
        }
        home
    }

    /// A file in `archive`, which is this file opened.
    pub(crate) fn entry(&self, archive: &Arc<Volume>, path: &str) -> Self {
        let mut home = Self::new(archive, path);
        home.games.extend(self.games.iter().cloned());
        home
    }

    pub(crate) fn read(&self, limit: u64) -> Result<Vec<u8>, FileError> {
        self.volume.files.read(&self.path, limit)
    }

    pub(crate) fn describe(&self) -> String {
        self.volume.describe(&self.path)
    }

    /// The path by which its own layers find it: from its game folder, or else from its own.
    pub(crate) fn path_in_game(&self) -> String {
        let game = self.games.first().filter(|game| Arc::ptr_eq(&game.volume, &self.volume));
        let path = game.map_or(path::split(&self.path).1, |game| &self.path[game.base.len()..]);
        path.trim_start_matches('/').to_owned()
    }

    pub(crate) fn own_layer(&self) -> Layer {
        Layer::new(LayerKind::Own, &self.volume, path::split(&self.path).0)
    }
}

impl Library {
    /// The home of a file that the user named. It brings the folder above `addon` if it lies under one, or
    /// else the user's game folder if it lies in that.
    pub(crate) fn home_of(&self, place: &Path) -> Result<Home, FileError> {
        let place = self.file_system.locate(place)?;
        let parent = place.parent().ok_or(FileError::NotAFile)?;
        let is_addon =
            |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(ADDON));
        let above_addon = parent.ancestors().find(is_addon).and_then(Path::parent);
        let game = above_addon.or(self.game_folder().filter(|game| parent.starts_with(game)));
        let root = game.unwrap_or(parent);
        let volume = Volume::new(self.file_system.folder(root), root);
        let encoding =
            game.map_or(self.encoding, |_| self.encoding_in(&Layer::new(LayerKind::Game, &volume, "")));
        let volume = volume.named_in(encoding);
        let mut home = Home::alone(&volume, &plain(place.strip_prefix(root).unwrap_or(&place)));
        home.games.extend(game.map(|_| Layer::new(LayerKind::Game, &volume, "")));
        Ok(home)
    }

    /// The home of a path that goes on inside a zip, such as `pack.zip/addon/raid.mif`.
    pub(crate) fn home_in_zip(&self, place: &Path, zip_path: &Path) -> Result<Home, FileError> {
        let zip = self.home_of(zip_path)?;
        let archive = self.unzip(&zip)?;
        let inside = plain(place.strip_prefix(zip_path).unwrap_or(place));
        Ok(zip.entry(&archive, &archive.find("", &path::DataPath::parse(&inside).names)?))
    }

    /// A zip that lies in no game folder may hold one, whose settings then tell the encoding of its names.
    pub(crate) fn unzip(&self, zip: &Home) -> Result<Arc<Volume>, FileError> {
        let open = |encoding| {
            let archive = Archive::new(zip.volume.files.open(&zip.path)?, encoding)?;
            Ok(Volume::zipped(archive, zip.describe(), encoding))
        };
        let outer = self.encoding_at(zip);
        let volume = open(outer)?;
        let inner = || self.encoding_in(&Layer::new(LayerKind::Game, &volume, &game_folder_in(&volume)));
        match zip.games.is_empty().then(inner) {
            Some(inner) if inner != outer => open(inner),
            _ => Ok(volume),
        }
    }

    /// The encoding of a file, going by the game folder on disk that it lies in.
    pub(crate) fn encoding_at(&self, home: &Home) -> Encoding {
        home.games.last().map_or(self.encoding, |game| self.encoding_in(game))
    }

    /// All that a file can name.
    pub(crate) fn layers_at(&self, home: &Home) -> Layers {
        self.layers.under(std::iter::once(home.own_layer()).chain(home.games.iter().cloned()))
    }
}

/// The start of a path that names a zip, if the path goes on after it.
pub(super) fn zip_above(place: &Path) -> Option<&Path> {
    place.ancestors().skip(1).find(|above| path::has_extension(&above.to_string_lossy(), "zip"))
}

fn plain(relative: &Path) -> String {
    let names = relative.components().map(Component::as_os_str).map(spelled);
    names.collect::<Vec<_>>().join("/")
}

/// Whether a name is a hidden file, or the resource forks that macOS puts in a zip.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// The folder of an archive that stands for the game folder: its top, or below any wrapping folders.
pub(super) fn game_folder_in(archive: &Volume) -> String {
    let mut base = String::new();
    for _ in 0..limits::SEARCH_DEPTH {
        let mut folders = archive.files.list(&base).unwrap_or_default();
        folders.retain(|entry| entry.is_folder && !is_litter(&entry.name));
        match &folders[..] {
            [only] if !["data", ADDON].contains(&path::fold(&only.name).as_str()) => {
                base = path::join(&base, &only.name);
            }
            _ => break,
        }
    }
    base
}
