//! Copies of unsaved work, for after a crash.
//!
//! One holds all that the author can edit, and how to open the rest again. Its texts are UTF-8, so that work
//! which cannot yet be saved in its mission's encoding is safe too.

use oxops_content::{Library, Mission, Sidecar};
use oxops_formats::bd1::BlockFile;
use oxops_formats::pd1::Point;
use serde::{Deserialize, Serialize};

use super::{EditorError, Home, Origin, Project, Template, Workplace, has_extension};
use crate::document::{Document, Edit};

const FOLDER: &str = "editor";
const EXTENSION: &str = "autosave";
const HEADER: &[u8] = b"oxops autosave 1\n";
const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) short_name: String,
    long_name: String,
    briefing: String,
    sky: u8,
    dark: bool,
    extra_collision: bool,
    pictures: [Option<String>; 2],
    blocks: BlockFile,
    textures: Vec<Option<String>>,
    points: Vec<Point>,
    messages: Vec<String>,
    sidecar: String,
    origin: Origin,
    home: Option<Home>,
    imports: Vec<(String, Vec<u8>)>,
}

fn path_of(name: &str) -> String {
    format!("{FOLDER}/{name}.{EXTENSION}")
}

pub(crate) fn write(
    workplace: &Workplace,
    name: &str,
    project: &Project,
    mission: &Mission,
) -> Result<(), EditorError> {
    let file = mission.description.clone();
    let snapshot = Snapshot {
        short_name: file.short_name,
        long_name: file.long_name,
        briefing: file.briefing,
        sky: file.sky,
        dark: file.dark,
        extra_collision: file.extra_collision,
        pictures: file.pictures,
        blocks: mission.blocks.clone(),
        textures: mission.textures.to_vec(),
        points: mission.points.points.clone(),
        messages: mission.messages.clone(),
        sidecar: mission.sidecar.write(),
        origin: project.origin.clone(),
        home: project.home.clone(),
        imports: project.imports.clone(),
    };
    let place = workplace.folder.join(path_of(name));
    let bytes =
        postcard::to_extend(&snapshot, HEADER.to_vec()).map_err(|cause| EditorError::file(&place, cause))?;
    workplace.storage().write(&path_of(name), &bytes).map_err(|cause| EditorError::file(&place, cause))
}

pub(crate) fn remove(workplace: &Workplace, name: &str) {
    // Most often there is none. One that stays is only offered again.
    let _ = workplace.storage().remove(&path_of(name));
}

/// The names of those that there are, newest first.
pub(crate) fn list(workplace: &Workplace) -> Vec<String> {
    let entries = workplace.storage().list(FOLDER).unwrap_or_default().into_iter().rev();
    entries
        .filter(|entry| has_extension(&entry.name, &[EXTENSION]))
        .map(|entry| super::stem(&entry.name).to_owned())
        .collect()
}

impl Snapshot {
    pub(crate) fn read(workplace: &Workplace, name: &str) -> Result<Self, EditorError> {
        let refuse =
            |cause: &dyn std::fmt::Display| EditorError::file(workplace.folder.join(path_of(name)), cause);
        let bytes = workplace.storage().read(&path_of(name), MAX_BYTES).map_err(|cause| refuse(&cause))?;
        let body = bytes
            .strip_prefix(HEADER)
            .ok_or_else(|| refuse(&"this is no autosave of this version of oxops"))?;
        let snapshot: Self =
            postcard::from_bytes(body).map_err(|cause| refuse(&format!("it is damaged: {cause}")))?;
        oxops_formats::bd1::write(&snapshot.blocks).map_err(|cause| refuse(&cause))?;
        Sidecar::read(name, snapshot.sidecar.as_bytes())?;
        Ok(snapshot)
    }

    /// Opens what the work began from or, if that is gone, an empty mission that has yet to be named.
    pub(crate) fn reopen(
        &mut self,
        workplace: &Workplace,
        library: &Library,
    ) -> Result<Project, EditorError> {
        let project = Project::open(workplace, library, self.origin.clone()).or_else(|error| {
            tracing::warn!("{error}");
            self.home = None;
            Project::open(workplace, library, Origin::Template(Template::Empty))
        })?;
        Ok(Project { home: self.home.take(), imports: std::mem::take(&mut self.imports), ..project })
    }

    /// Edits the reopened mission into what it was.
    pub(crate) fn restore(self, document: &mut Document) {
        document.replace_lists(&self.blocks.blocks, &self.points);
        for (slot, (name, path)) in self.blocks.textures.into_iter().zip(self.textures).enumerate() {
            document.apply(Edit::Texture(slot, name, path));
        }
        for (number, text) in self.messages.into_iter().take(document.mission().messages.len()).enumerate() {
            document.apply(Edit::Message(number, text));
        }
        if let Ok(sidecar) = Sidecar::read("", self.sidecar.as_bytes()) {
            document.apply(Edit::Sidecar(Box::new(sidecar)));
        }
        document.change_description(|file| {
            (file.short_name, file.long_name, file.briefing) =
                (self.short_name, self.long_name, self.briefing);
            (file.sky, file.dark, file.extra_collision) = (self.sky, self.dark, self.extra_collision);
            file.pictures = self.pictures;
        });
    }
}
