//! Where a file lies, and the layers that it brings along.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use oxops_formats::text::Decoding;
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
    /// The game folders that it lies in, the innermost first: one in an archive may lie in another on disk.
    games: Vec<Layer>,
    /// Where the user sees it, if that is through a link in a game folder.
    seen_at: Option<Box<Home>>,
}

impl Home {
    /// A file that brings only its own folder.
    pub(crate) fn alone(volume: &Arc<Volume>, path: &str) -> Self {
        Self { volume: volume.clone(), path: path.to_owned(), games: Vec::new(), seen_at: None }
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
        let seen = self.seen_at.as_deref().unwrap_or(self);
        seen.volume.describe(&seen.path)
    }

    /// The path by which its own layers find it: from its game folder, or else from its own.
    pub(crate) fn path_in_game(&self) -> String {
        if let Some(seen) = &self.seen_at {
            return seen.path_in_game();
        }
        let game = self.games.first().filter(|game| Arc::ptr_eq(&game.volume, &self.volume));
        let path = game.map_or(path::split(&self.path).1, |game| &self.path[game.base.len()..]);
        path.trim_start_matches('/').to_owned()
    }

    pub(crate) fn own_layer(&self) -> Layer {
        Layer::new(LayerKind::Own, &self.volume, path::split(&self.path).0)
    }
}

impl Library {
    /// The home of a file that the user named. One that is linked into a game folder brings both that and its
    /// real surroundings, and is called as the list of missions calls it.
    pub(crate) fn home_of(&self, place: &Path) -> Result<Home, FileError> {
        let real = self.file_system.locate(place)?;
        let mut home = self.home_at(&real)?;
        let is_elsewhere = |seen: &PathBuf| path::fold(&spelled(seen)) != path::fold(&spelled(&real));
        if let Some(seen) = self.within_game_folder(place).filter(is_elsewhere) {
            let seen = self.home_at(&seen)?;
            home.games.extend(seen.games.iter().cloned());
            home.seen_at = Some(Box::new(seen));
        }
        Ok(home)
    }

    /// A path that leads through a game folder, with only the links above that folder resolved.
    fn within_game_folder(&self, place: &Path) -> Option<PathBuf> {
        let is_plain = |rest: &Path| rest.components().all(|part| matches!(part, Component::Normal(_)));
        // The outermost, since an add-on that is linked whole may have an `addon` folder of its own.
        let paths = place.ancestors().skip(1).filter_map(|above| {
            let rest = place.strip_prefix(above).ok().filter(|rest| is_plain(rest))?;
            let above = self.file_system.locate(&Path::new(".").join(above)).ok()?;
            let leads_to_add_ons = rest.iter().next()?.eq_ignore_ascii_case(ADDON);
            (leads_to_add_ons || self.game_folder() == Some(&above)).then(|| above.join(rest))
        });
        paths.last()
    }

    /// The home of a file at an absolute path. It brings the folder above `addon` if it lies under one, or
    /// else the user's game folder if it lies in that.
    fn home_at(&self, place: &Path) -> Result<Home, FileError> {
        let parent = place.parent().ok_or(FileError::NotAFile)?;
        let is_addon =
            |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(ADDON));
        let above_addon = parent.ancestors().find(is_addon).and_then(Path::parent);
        let game = above_addon.or(self.game_folder().filter(|game| parent.starts_with(game)));
        let root = game.unwrap_or(parent);
        let volume = Volume::new(self.file_system.folder(root), root);
        let decoding =
            game.map_or(self.decoding, |_| self.decoding_in(&Layer::new(LayerKind::Game, &volume, "")));
        let volume = volume.named_in(decoding.assumed());
        let mut home = Home::alone(&volume, &plain(place.strip_prefix(root).unwrap_or(place)));
        home.games.extend(game.map(|_| Layer::new(LayerKind::Game, &volume, "")));
        Ok(home)
    }

    /// The home of a path that goes on inside an archive, such as `pack.zip/addon/raid.mif`.
    pub(crate) fn home_in_archive(&self, place: &Path, archive_path: &Path) -> Result<Home, FileError> {
        let outer = self.home_of(archive_path)?;
        let archive = self.open_archive(&outer)?;
        let inside = plain(place.strip_prefix(archive_path).unwrap_or(place));
        Ok(outer.entry(&archive, &archive.find("", &path::DataPath::parse(&inside).names)?))
    }

    /// An archive that lies in no game folder may hold one, whose settings then give the hint for its names.
    pub(crate) fn open_archive(&self, home: &Home) -> Result<Arc<Volume>, FileError> {
        let open = |decoding| {
            let archive = Archive::new(&home.path, home.volume.files.open(&home.path)?, decoding)?;
            Ok(Volume::of_archive(archive, home.describe()))
        };
        let outer = self.decoding_at(home);
        let volume = open(outer)?;
        let inner = || self.decoding_in(&Layer::new(LayerKind::Game, &volume, &game_folder_in(&volume)));
        match home.games.is_empty().then(inner) {
            Some(inner) if inner != outer => open(inner),
            _ => Ok(volume),
        }
    }

    /// How a file is decoded, going by the game folder on disk that it lies in.
    pub(crate) fn decoding_at(&self, home: &Home) -> Decoding {
        home.games.last().map_or(self.decoding, |game| self.decoding_in(game))
    }

    /// All that a file can name.
    pub(crate) fn layers_at(&self, home: &Home) -> Layers {
        self.layers.under(std::iter::once(home.own_layer()).chain(home.games.iter().cloned()))
    }
}

fn plain(relative: &Path) -> String {
    let names = relative.components().map(Component::as_os_str).map(spelled);
    names.collect::<Vec<_>>().join("/")
}

/// Whether a name is a hidden file, or the resource forks that macOS puts in an archive.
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
