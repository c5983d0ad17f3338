//! Prefabs on the disk: the author's own, and the last copy, which is how other editors come to paste it.
//!
//! Each is a zip, as an export makes it.

use std::path::{Path, PathBuf};

use oxops_content::path::{file_name, stem};
use oxops_content::{Library, store};

use super::{EditorError, FILE_BYTES, Home, Origin, Project, Workplace, package};
use crate::prefab::Prefab;

const FOLDER: &str = "prefabs";
const CLIPBOARD: &str = "editor/clipboard.zip";

fn path_of(name: &str) -> String {
    format!("{FOLDER}/{name}.zip")
}

impl Workplace {
    /// The names of the author's prefabs.
    pub(crate) fn prefabs(&self) -> Vec<String> {
        let entries = self.storage().list(FOLDER).unwrap_or_default().into_iter();
        let zips = entries.filter(|entry| !entry.is_folder && entry.name.ends_with(".zip"));
        zips.map(|entry| stem(&entry.name).to_owned()).collect()
    }

    pub(crate) fn load_prefab(&self, library: &Library, name: &str) -> Result<Prefab, EditorError> {
        Ok(Prefab::new(library.load(self.folder.join(path_of(name)))?))
    }

    /// Stores a prefab under `name` or, if another has that, with a number after it. Gives its name and its place.
    pub(crate) fn save_prefab(&self, name: &str, prefab: &Prefab) -> Result<(String, PathBuf), EditorError> {
        if !super::is_portable(name) {
            return Err(EditorError::Name(name.to_owned()));
        }
        let path = |number| path_of(&store::numbered(name, "", number));
        let path = store::create(&*self.storage(), path, &zipped(name, prefab)?)
            .map_err(|cause| EditorError::file(self.folder.join(path_of(name)), cause))?;
        Ok((stem(file_name(&path)).to_owned(), self.folder.join(path)))
    }

    /// Takes a prefab off the list, and says where it is kept.
    pub(crate) fn discard_prefab(&self, name: &str) -> Result<PathBuf, EditorError> {
        let (storage, path) = (self.storage(), path_of(name));
        let moved = storage.read(&path, FILE_BYTES).and_then(|bytes| {
            let copy = store::create(&*storage, |number| store::numbered(&path, ".bak", number), &bytes)?;
            storage.remove(&path).map(|()| self.folder.join(copy))
        });
        moved.map_err(|cause| EditorError::file(self.folder.join(path), cause))
    }

    pub(crate) fn clipboard(&self) -> PathBuf {
        self.folder.join(CLIPBOARD)
    }

    pub(crate) fn set_clipboard(&self, copy: &Prefab) -> Result<(), EditorError> {
        let written = self.storage().write(CLIPBOARD, &zipped("copy", copy)?);
        written.map_err(|cause| EditorError::file(self.clipboard(), cause))
    }
}

fn zipped(name: &str, prefab: &Prefab) -> Result<Vec<u8>, EditorError> {
    let mut mission = prefab.mission.clone();
    (mission.description.short_name, mission.description.long_name) = (name.to_owned(), name.to_owned());
    // Under one name, so that the paths within are short and plain whatever the prefab is called.
    let (project, home) =
        (Project::new(Origin::Server, mission), Home::new(Path::new(""), "prefab.mif".into()));
    let packed =
        package::files(&project.opened, &project, &home, &oxops_port::files::MemoryFiles::default())?;
    package::zip(packed.files).map_err(|cause| EditorError::file(name, cause))
}
