//! Getting missions in and out: opening, saving, exporting and recovering.

pub(crate) mod autosave;
pub(crate) mod builtin_prefabs;
pub(crate) mod history;
mod open;
mod package;
pub(crate) mod reload;
mod shelf;
mod sidecar_text;
pub(crate) mod templates;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use oxops_content::path::stem;
use oxops_content::store::{self, Store, StoreError};
use oxops_content::{Library, LoadError, Mission, Problem, Sidecar};
use oxops_game::explain;
use oxops_i18n::{Msg, Text};
use oxops_port::files::{FileError, FileSystem, Storage, spelled};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub(crate) use self::open::Origin;
pub(crate) use self::package::needs_unicode;
pub(crate) use self::templates::{Template, UNTITLED};
use crate::media::has_extension;

/// The most bytes that we read of one file.
pub(crate) const FILE_BYTES: u64 = 64 << 20;
/// The longest name of a mission's files, in characters.
const MAX_NAME: usize = 64;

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

    pub(crate) fn store(&self) -> Store {
        Store::new(self.storage()).reaching(Arc::clone(&self.file_system))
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
    let is_odd = |character: char| character.is_control() || r#"\¥/:*?"<>|"#.contains(character);
    let is_device = store::is_device_name(name);
    let has_odd_end = name.starts_with('.') || name.ends_with(['.', ' ']);
    (1..=MAX_NAME).contains(&name.chars().count()) && !(name.contains(is_odd) || is_device || has_odd_end)
}

/// Why a mission could not be opened, saved or exported.
#[derive(Debug, thiserror::Error)]
pub enum EditorError {
    /// It could not be loaded.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// A file could not be read, made or written.
    #[error(transparent)]
    File(#[from] Problem),
    /// The name that the author gave is no file name.
    #[error(
        "{0:?} cannot name a mission: use 1 to {MAX_NAME} characters, with none of \\ : * ? \" < > |, and \
         no name that Windows keeps for a device"
    )]
    Name(String),
    /// Saving would replace files that the editor did not write, or that have changed since.
    #[error("these files would be replaced: {}", .0.join(", "))]
    WouldReplace(Vec<String>),
}

impl From<StoreError> for EditorError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Foreign(paths) => Self::WouldReplace(paths),
            StoreError::File(path, cause) => Self::file(path, cause),
        }
    }
}

impl EditorError {
    pub(crate) fn file(path: impl AsRef<Path>, cause: impl std::error::Error + 'static) -> Self {
        Self::refusal(path, explain(&cause))
    }

    pub(crate) fn refusal(path: impl AsRef<Path>, cause: impl Into<Text>) -> Self {
        Problem::error(path.as_ref().to_string_lossy(), cause).into()
    }

    /// What to tell the author.
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Load(error) => explain(error),
            Self::File(problem) => problem.text(),
            Self::Name(name) => {
                Msg("editor-bad-name").with("name", format!("{name:?}")).with("limit", MAX_NAME)
            }
            Self::WouldReplace(_) => self.into(),
        }
    }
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

    /// Whether a file is as we last read or wrote it.
    fn knows(&self, path: &str, bytes: &[u8]) -> bool {
        self.known.get(path) == Some(&xxh3_64(bytes))
    }

    fn is_sidecar(&self, path: &str) -> bool {
        path.eq_ignore_ascii_case(&format!("{}.toml", stem(&self.mif)))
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
    /// The pictures, models and sounds that the author has added, by the paths that they go by.
    pub(crate) imports: Vec<(String, Vec<u8>)>,
    /// What its sidecar on the disk said when we last read or wrote it, if that is known.
    stored_sidecar: Option<Sidecar>,
    pub(crate) watch: reload::Watch,
    exported: Option<Export>,
}

/// A zip that a project has written.
#[derive(Clone)]
struct Export {
    /// The name of the mission in it.
    name: String,
    file: String,
    hash: u64,
}

/// What to do about another zip that has the name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Collision {
    Refuse,
    KeepBoth,
    Replace,
}

#[derive(Clone, Default)]
struct Texts {
    description: Option<Vec<u8>>,
    /// The map and the points, if they are TOML.
    map: Option<Vec<u8>>,
    points: Option<Vec<u8>>,
    messages: Option<Vec<u8>>,
    sidecar: Option<Vec<u8>>,
}

/// What a save has done besides.
pub(crate) struct Saved {
    /// Where it has kept the files of others that it replaced.
    pub(crate) backups: Vec<PathBuf>,
    /// Each path of the mission's whose file it has copied, and where to.
    pub(crate) copies: Vec<(String, PathBuf)>,
}

impl Project {
    /// Writes all of a mission's files or none, and makes `home` the project's. Files that it does not know
    /// are replaced only if `may_replace`, and are first copied to `NAME.bak`.
    pub(crate) fn save(
        &mut self,
        (workplace, library): (&Workplace, &Library),
        mission: &Mission,
        mut home: Home,
        may_replace: bool,
        now: Option<SystemTime>,
    ) -> Result<Saved, EditorError> {
        let storage = workplace.file_system.folder(&home.folder);
        let package::Packed { files, copies } = package::files(mission, self, &home, &*storage)?;
        let differs = files.iter().any(|(path, new)| store::read(&*storage, path).ok().as_ref() != Some(new));
        let stored = |home: &Home| Self::open(workplace, library, Origin::File(home.entrance())).ok();
        let before = differs.then(|| stored(&home)).flatten();
        let written = files.iter().filter_map(|(path, _)| storage.modified(path)).max();
        let mut backups = Vec::new();
        for (path, new) in files.iter().filter(|_| may_replace) {
            let failed = |cause: FileError| EditorError::file(home.folder.join(path), cause);
            let old = store::read(&*storage, path).map_err(failed)?;
            if let Some(old) = old.filter(|old| Some(old) != new.as_ref() && !home.knows(path, old)) {
                let copy = store::create(&*storage, |number| store::numbered(path, ".bak", number), &old);
                backups.push(home.folder.join(copy.map_err(failed)?));
            }
        }
        let is_own = |path: &str, bytes: &[u8]| may_replace || home.knows(path, bytes);
        workplace.store().replace(&home.folder, &files, is_own)?;

        let sidecar =
            files.iter().find(|(path, _)| home.is_sidecar(path)).and_then(|(_, bytes)| bytes.as_ref());
        self.stored_sidecar = sidecar.map_or(Ok(Sidecar::default()), |bytes| Sidecar::read("", bytes)).ok();
        for (path, bytes) in files {
            match bytes {
                Some(bytes) => home.known.insert(path, xxh3_64(&bytes)),
                None => home.known.remove(&path),
            };
        }
        for (project, time) in [(before, written), (differs.then(|| stored(&home)).flatten(), now)] {
            // The mission is safe, and that is what the author asked for.
            if let Some(Err(error)) = project.map(|project| workplace.remember(&home, &project, time)) {
                tracing::warn!("{error}");
            }
        }
        let copies = copies.into_iter().map(|(path, copy)| (path, home.folder.join(copy))).collect();
        self.watch = reload::Watch::since(reload::Base::Saved(Arc::new(mission.clone())));
        self.home = Some(home);
        Ok(Saved { backups, copies })
    }

    /// Writes a zip that unpacks into an X Operations folder, and says where. Only the last one that this
    /// project wrote is replaced as a matter of course.
    pub(crate) fn export(
        &mut self,
        workplace: &Workplace,
        mission: &Mission,
        name: &str,
        collision: Collision,
    ) -> Result<PathBuf, EditorError> {
        let path = |number| store::numbered(&format!("exports/{name}"), ".zip", number);
        let last = self.exported.as_ref().filter(|last| last.name == name);
        let mut file = last.map_or_else(|| path(0), |last| last.file.clone());
        let home = Home::new(Path::new(""), format!("{name}.mif"));
        let files = package::files(mission, self, &home, &oxops_port::files::MemoryFiles::default())?.files;
        let zip =
            package::zip(files).map_err(|cause| EditorError::file(workplace.folder.join(&file), cause))?;
        let hash = xxh3_64(&zip);
        if collision == Collision::KeepBoth {
            file = store::create(&*workplace.storage(), path, &zip)
                .map_err(|cause| EditorError::file(workplace.folder.join(path(0)), cause))?;
        } else {
            workplace.store().replace(&workplace.folder, &[(file.clone(), Some(zip))], |_, old| {
                collision == Collision::Replace || last.is_some_and(|last| last.hash == xxh3_64(old))
            })?;
        }
        let place = workplace.folder.join(&file);
        self.exported = Some(Export { name: name.to_owned(), file, hash });
        Ok(place)
    }
}
