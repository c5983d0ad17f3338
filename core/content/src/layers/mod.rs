//! The folders and archives that game data is looked for in, in order.

mod groups;
mod volume;

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use oxops_i18n::{Msg, Root, Text};
use oxops_port::files::{FileError, Files};
pub(crate) use volume::Volume;

use crate::path::{self, ADDON, DataPath};
use crate::problem::Unshown;
use crate::{Problem, limits, reason};

/// What a layer is. Layers are searched in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LayerKind {
    /// The folder that holds the mission's `.mif`.
    Own,
    /// A mod, or the user's own folder.
    Mod,
    /// An X Operations folder: the one that the mission lies in, then the one that the user named.
    Game,
    /// The free pack.
    Free,
}

/// A folder within a volume that stands for the game folder.
#[derive(Clone)]
pub(crate) struct Layer {
    pub(crate) kind: LayerKind,
    pub(crate) volume: Arc<Volume>,
    /// The folder's exact path in the volume.
    pub(crate) base: String,
}

impl Layer {
    pub(crate) fn new(kind: LayerKind, volume: &Arc<Volume>, base: &str) -> Self {
        Self { kind, volume: volume.clone(), base: base.to_owned() }
    }

    /// Only a mission's own folder can be climbed out of, and only as far as its volume reaches.
    fn find(&self, climbs: usize, names: &[&str]) -> Result<Found<'_>, FileError> {
        let mut base = self.base.as_str();
        for _ in 0..climbs {
            if base.is_empty() || self.kind != LayerKind::Own {
                return Err(FileError::NotFound);
            }
            base = path::split(base).0;
        }
        Ok(Found { layer: self, path: self.volume.find(base, names)? })
    }

    /// Looks in this layer alone, for a path of our own.
    pub(crate) fn find_plain(&self, path: &str) -> Option<Found<'_>> {
        self.find(0, &DataPath::parse(path).names).ok()
    }
}

/// A file that exists.
pub(crate) struct Found<'a> {
    pub(crate) layer: &'a Layer,
    /// Its exact path in the layer's volume.
    pub(crate) path: String,
}

impl Found<'_> {
    pub(crate) fn read(&self, limit: u64) -> Result<Vec<u8>, FileError> {
        self.layer.volume.files.read(&self.path, limit)
    }

    pub(crate) fn describe(&self) -> String {
        self.layer.volume.describe(&self.path)
    }
}

/// All the game data that one mission, or the menu, can see. Cheap to clone, and usable from any thread.
///
/// Paths are taken as game data writes them: relative to the game folder, in any letter case, with `\` or `/`,
/// with `.`, `..` and doubled separators, or beginning with the author's own drive. None leads outside.
#[derive(Clone, Default)]
pub struct Layers {
    layers: Arc<[Layer]>,
    /// The folded paths that have had their one warning.
    warned: Arc<Mutex<HashSet<String>>>,
    pub(crate) unshown: Unshown,
}

impl fmt::Debug for Layers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.layers.iter().map(|layer| layer.volume.describe(&layer.base))).finish()
    }
}

impl Layers {
    /// Among layers of one kind, the earlier wins.
    pub(crate) fn new(layers: impl IntoIterator<Item = Layer>) -> Self {
        let mut layers: Vec<_> = layers.into_iter().collect();
        layers.sort_by_key(|layer| layer.kind);
        Self { layers: layers.into(), ..Self::default() }
    }

    /// These layers with `files` searched before them all.
    #[must_use]
    pub fn with_top(&self, files: Arc<dyn Files>) -> Self {
        self.under([Layer::new(LayerKind::Own, &Volume::new(files, ""), "")])
    }

    /// These layers and some more, noticing whatever has changed on disk.
    pub(crate) fn under(&self, more: impl IntoIterator<Item = Layer>) -> Self {
        let refreshed =
            self.iter().map(|layer| Layer::new(layer.kind, &layer.volume.refreshed(), &layer.base));
        Self::new(more.into_iter().chain(refreshed))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter()
    }

    pub(crate) fn only(&self, keep: impl Fn(LayerKind) -> bool) -> Self {
        Self::new(self.iter().filter(|layer| keep(layer.kind)).cloned())
    }

    /// The bytes of a file, from the first layer that has it.
    pub fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        self.find(path)?.read(limits::FILE_BYTES)
    }

    /// Like [`read`](Self::read), for a file that the caller can do without: a failure is logged, once.
    /// A path that says "none" is no failure.
    pub fn read_or_warn(&self, path: &str) -> Option<Vec<u8>> {
        self.read(path::optional(path)?)
            .inspect_err(|error| self.warn_once(path, reason::of_file(error)))
            .ok()
    }

    /// Logs what is wrong with a file, unless these layers or the loading of their mission already have.
    pub fn warn_once(&self, path: &str, cause: impl Into<Text>) {
        if self.is_first_warning(path) {
            self.unshown.warn(Problem::warning(path::tidy(path), cause));
        }
    }

    /// The files that were found missing or unreadable since the last call, for showing to the player.
    pub fn take_warnings(&self) -> Vec<Problem> {
        self.unshown.take()
    }

    pub(crate) fn is_first_warning(&self, path: &str) -> bool {
        self.warned.lock().unwrap_or_else(PoisonError::into_inner).insert(path::fold(&path::tidy(path)))
    }

    /// The words for a file that cannot be opened. `role` says what it is for.
    pub(crate) fn unopened(&self, path: &str, role: Text, error: &FileError) -> Text {
        let problem = Msg("file-unopened").with("role", role).with("problem", reason::of_file(error));
        let may_be_misread = *error == FileError::NotFound && !path.is_ascii();
        match self.iter().filter(|_| may_be_misread).find_map(|layer| layer.volume.doubt_about_names()) {
            Some(doubt) => Msg("error-with-hint").with("problem", problem).with("hint", doubt),
            None => problem,
        }
    }

    /// The layer that serves a file, or `None` if none has it.
    pub fn layer_of(&self, path: &str) -> Option<LayerKind> {
        self.find(path).ok().map(|found| found.layer.kind)
    }

    /// Takes from an absolute path the drive and the folders that it had only on its author's machine. Of one
    /// that leads to no file, only the last name is left.
    pub(crate) fn make_portable(&self, text: &mut String) {
        if path::is_absolute(text) {
            let parsed = DataPath::parse(text);
            let found =
                parsed.readings().map(|names| names.join("/")).find(|tail| self.layer_of(tail).is_some());
            *text = found.unwrap_or_else(|| parsed.names.last().copied().unwrap_or_default().to_owned());
        }
    }

    /// Where the user would look for the file that a path stands for. It is absolute unless the file is built
    /// in or held in memory, and may go on inside an archive.
    pub fn place_of(&self, path: &str) -> Option<PathBuf> {
        self.find(path).ok().map(|found| found.describe().into())
    }

    /// The names of the files that any layer has in a folder, sorted.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let names = DataPath::parse(folder).names;
        let files = self.iter().flat_map(|layer| layer.volume.files_in(&layer.base, &names));
        files.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Where languages are looked for, in order. A mission's own folder has no say in them.
    pub fn language_roots(&self) -> impl Iterator<Item = Root> {
        let layers = self.iter().filter(|layer| layer.kind != LayerKind::Own);
        layers.map(|layer| Root::new(layer.volume.files.clone(), &layer.base, &layer.volume.location))
    }

    pub(crate) fn find(&self, text: &str) -> Result<Found<'_>, FileError> {
        let path = DataPath::parse(text);
        let mut failure = if path.climbs > 0 { FileError::Outside } else { FileError::NotFound };
        for names in path.readings() {
            for (layer, names) in self.places(names) {
                match layer.find(path.climbs, names) {
                    Ok(found) if layer.kind == LayerKind::Game && self.splits_a_group(names) => {
                        self.warn_once(&found.describe(), Msg("file-splits-group"));
                    }
                    Ok(found) => return Ok(found),
                    Err(FileError::NotFound) => {}
                    Err(error) => failure = error,
                }
            }
        }
        Err(failure)
    }

    /// Each layer to try, with the names to try there.
    fn places<'a, 'n>(&'a self, names: &'n [&'n str]) -> Vec<(&'a Layer, &'n [&'n str])> {
        let in_addon = names.split_first().filter(|(first, _)| first.eq_ignore_ascii_case(ADDON));
        let in_addon = in_addon.map(|(_, rest)| rest).filter(|rest| !rest.is_empty());
        let own = || self.iter().filter(|layer| layer.kind == LayerKind::Own);
        // As in OpenXOPS, the folder of the `.mif` stands for `addon`.
        let mut places: Vec<_> = own().filter_map(|layer| Some((layer, in_addon?))).collect();
        places.extend(self.iter().map(|layer| (layer, names)));
        // Last, it stands for `addon/NAME`: add-ons are often handed out with the `.mif` among their files.
        let in_subfolder = in_addon.map(|rest| &rest[1..]).filter(|rest| !rest.is_empty());
        places.extend(own().filter_map(|layer| Some((layer, in_subfolder?))));
        places
    }

    /// Whether a game folder's file would have to be used with files of the free pack that it does not fit.
    fn splits_a_group(&self, names: &[&str]) -> bool {
        let only_free_has = |member: &String| {
            let mut holders = self.iter().filter(|layer| layer.find_plain(member).is_some());
            holders.next().is_some_and(|first| first.kind == LayerKind::Free)
        };
        groups::of(&path::fold(&names.join("/"))).is_some_and(|group| group.iter().any(only_free_has))
    }
}
