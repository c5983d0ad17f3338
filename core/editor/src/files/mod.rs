//! Getting missions in and out: opening, saving, exporting and recovering.

pub(crate) mod atomic;
pub(crate) mod autosave;
mod open;
mod package;
mod sidecar_text;
mod templates;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_content::{LoadError, Mission, Problem};
use oxops_port::files::{FileError, FileSystem, Storage, spelled};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub(crate) use self::open::Origin;
pub(crate) use self::templates::{Template, UNTITLED};

/// The most bytes that we read of one file.
pub(crate) const FILE_BYTES: u64 = 64 << 20;
/// The longest name of a mission's files, in characters.
const LONGEST_NAME: usize = 64;

/// Where the editor keeps things.
#[derive(Clone)]
pub struct Workplace {
    pub(crate) file_system: Arc<dyn FileSystem>,
    pub(crate) folder: PathBuf,
}

impl Workplace {
    /// New missions go to `addon` in `folder`, where the game lists them; zips go to `exports`, and autosaves
    /// to `editor`.
    pub fn new(file_system: Arc<dyn FileSystem>, folder: impl Into<PathBuf>) -> Self {
        Self { file_system, folder: folder.into() }
    }

    fn storage(&self) -> Arc<dyn Storage> {
        self.file_system.folder(&self.folder)
    }

    /// The full path of something that exists, as text: it may have been unpacked under names that are not.
    pub(crate) fn locate(&self, path: &Path) -> Result<PathBuf, FileError> {
        self.file_system.locate(path).map(|place| spelled(place).into())
    }

    /// A file that the author has pointed at.
    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, EditorError> {
        let read = || {
            let place = self.locate(path)?;
            let (folder, name) = place.parent().zip(place.file_name()).ok_or(FileError::NotAFile)?;
            self.file_system.folder(folder).read(&name.to_string_lossy(), FILE_BYTES)
        };
        read().map_err(|cause| EditorError::file(path, cause))
    }

    /// The `.mif` that a name stands for: one in the user's `addon` folder or, given a path, that file.
    pub(crate) fn home_for(&self, name: &str) -> Result<Home, EditorError> {
        let path = self.folder.join("addon").join(name.trim());
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = if has_extension(&file, &["mif"]) { stem(&file) } else { &file };
        if name.trim().is_empty() || name.trim().ends_with(['/', '\\', '.']) || !is_portable(stem) {
            return Err(EditorError::Name(name.to_owned()));
        }
        Ok(Home::new(path.parent().unwrap_or(&path), format!("{stem}.mif")))
    }
}

/// Whether a file and a folder can have this name on every system, and not be hidden.
fn is_portable(name: &str) -> bool {
    let is_odd = |character: char| character.is_control() || r#"\/:*?"<>|"#.contains(character);
    let is_device = matches!(
        name.split('.').next().unwrap_or_default().to_ascii_lowercase().as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    let has_odd_end = name.starts_with('.') || name.ends_with(['.', ' ']);
    (1..=LONGEST_NAME).contains(&name.chars().count()) && !(name.contains(is_odd) || is_device || has_odd_end)
}

/// Why a mission could not be opened, saved or exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EditorError {
    /// It could not be loaded.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// A file could not be read, made or written.
    #[error(transparent)]
    File(#[from] Problem),
    /// The name that the author gave is no file name.
    #[error(
        "{0:?} cannot name a mission: use 1 to {LONGEST_NAME} characters, with none of \\ : * ? \" < > |, and \
         no name that Windows keeps for a device"
    )]
    Name(String),
    /// Saving would replace files that the editor did not write, or that have changed since.
    #[error("these files would be replaced: {}", .0.join(", "))]
    WouldReplace(Vec<String>),
}

impl EditorError {
    pub(crate) fn file(path: impl AsRef<Path>, cause: impl ToString) -> Self {
        Problem::error(path.as_ref().to_string_lossy(), cause).into()
    }
}

/// The last name of a path from game data.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A path without its extension.
pub(crate) fn stem(path: &str) -> &str {
    path.rsplit_once('.')
        .filter(|(_, extension)| !extension.contains(['/', '\\']))
        .map_or(path, |(stem, _)| stem)
}

pub(crate) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, found)| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// Where a mission is saved. Its paths are plain ones within `folder`, which stands for `addon`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Home {
    pub(crate) folder: PathBuf,
    pub(crate) mif: String,
    /// What the mission was opened from, if this is that place.
    original: Option<Original>,
    /// The hash of each file that may be replaced without asking, as it was when we last read or wrote it.
    known: BTreeMap<String, u64>,
}

/// The files of an opened mission that are its own. One that it borrows from the game is never written to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Original {
    blocks: Option<String>,
    points: Option<String>,
    /// Whether it was a map alone, with no description.
    is_bare: bool,
}

impl Home {
    fn new(folder: &Path, mif: String) -> Self {
        Self { folder: folder.to_owned(), mif, original: None, known: BTreeMap::new() }
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder.join(&self.mif)
    }
}

/// A mission's ties to its files.
#[derive(Clone)]
pub(crate) struct Project {
    pub(crate) origin: Origin,
    /// The mission as it was opened.
    pub(crate) opened: Arc<Mission>,
    /// The bytes of its texts as they were. Saving changes no more of them than was edited.
    texts: Texts,
    /// `None` until a mission that has no files of its own on disk is given a name.
    pub(crate) home: Option<Home>,
    /// The pictures that the author has added, by the paths that they go by.
    pub(crate) imports: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Default)]
struct Texts {
    description: Option<Vec<u8>>,
    messages: Option<Vec<u8>>,
    sidecar: Option<Vec<u8>>,
}

impl Project {
    /// Writes all of a mission's files or none, and makes `home` the project's. Files that it does not know
    /// are replaced only if `may_replace`.
    pub(crate) fn save(
        &mut self,
        workplace: &Workplace,
        mission: &Mission,
        mut home: Home,
        may_replace: bool,
    ) -> Result<(), EditorError> {
        let storage = workplace.file_system.folder(&home.folder);
        let mut changes = Vec::new();
        for (path, new) in package::files(mission, self, &home, &*storage)? {
            let old = atomic::read(&*storage, &path)
                .map_err(|cause| EditorError::file(home.folder.join(&path), cause))?;
            changes.push(atomic::Change { path, old, new });
        }
        let is_foreign = |change: &&atomic::Change| {
            change.old != change.new
                && change.old.as_ref().is_some_and(|old| home.known.get(&change.path) != Some(&xxh3_64(old)))
        };
        let foreign: Vec<_> = changes.iter().filter(is_foreign).map(|change| change.path.clone()).collect();
        if !foreign.is_empty() && !may_replace {
            return Err(EditorError::WouldReplace(foreign));
        }
        home.known.extend(
            changes.iter().filter_map(|change| Some((change.path.clone(), xxh3_64(change.new.as_ref()?)))),
        );
        changes.retain(|change| change.old != change.new);
        atomic::apply(workplace, &home.folder, changes)?;
        self.home = Some(home);
        Ok(())
    }

    /// Writes a zip that unpacks into an X Operations folder, and says where.
    pub(crate) fn export(
        &self,
        workplace: &Workplace,
        mission: &Mission,
        name: &str,
    ) -> Result<PathBuf, EditorError> {
        let path = format!("exports/{name}.zip");
        let place = workplace.folder.join(&path);
        let home = Home::new(Path::new(""), format!("{name}.mif"));
        let files = package::files(mission, self, &home, &oxops_port::files::MemoryFiles::default())?;
        let zip = package::zip(files).map_err(|cause| EditorError::file(&place, cause))?;
        workplace.storage().write(&path, &zip).map_err(|cause| EditorError::file(&place, cause))?;
        Ok(place)
    }
}
