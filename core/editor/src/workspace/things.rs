//! Taking in the pictures, models and sounds that the author drops on the window.

use std::path::Path;

use glam::Affine3A;
use oxops_content::model::Model;
use oxops_content::path::{file_name, stem};
use oxops_formats::x::{self, Mesh};
use oxops_formats::{limits, media::kind, picture};
use oxops_i18n::Msg;

use super::reload::Recipe;
use super::{Dialog, Workspace};
use crate::files::{EditorError, Origin};
use crate::media::{self, Media};
use crate::model::Page;
use crate::tables::Table;
use crate::things::fit;

/// The stock model whose size a body is given.
const PLAIN_BODY: &str = "data/model/up0.x";

/// A model's mesh, for the picture that it will wear.
pub(super) fn mesh_of(model: &Model) -> Mesh {
    if model.has_own_picture() { model.mesh_for_own_picture() } else { model.mesh() }
}

/// The `.x` file of a mesh that has been turned and sized. No table has a field that turns a model, or sizes a prop's.
pub(super) fn baked(place: &Path, mesh: &Mesh, transform: Affine3A) -> Result<Vec<u8>, EditorError> {
    let bytes = x::write(&fit::transformed(mesh, transform));
    if mesh.triangles.is_empty() {
        return Err(EditorError::refusal(place, Msg("editor-model-empty")));
    }
    if bytes.len() > limits::MODEL_BYTES {
        return Err(EditorError::refusal(
            place,
            Msg("editor-model-large").with("count", mesh.triangles.len()),
        ));
    }
    Ok(bytes)
}

fn name_of(place: &Path) -> String {
    place.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Workspace {
    /// Uses a file for the thing on the open page, or else asks or guesses what for. Says false of a model that
    /// is to be opened as a map.
    pub(super) fn take_media(&mut self, place: &Path, media: Media) -> Result<bool, EditorError> {
        self.media_folder = place.parent().unwrap_or(place).to_owned();
        match (media, (self.editor.page == Page::Things).then_some(self.editor.workshop.table)) {
            (Media::Model, Some(table)) => self.use_model(place, table)?,
            (Media::Model, None) => {
                let may_be_map = Origin::opens(&name_of(place));
                match self.library.model_at(place) {
                    Ok(model) if !(may_be_map && model.is_a_map()) => {
                        self.show(Dialog::Model { place: place.to_owned(), may_be_map });
                        return Ok(true);
                    }
                    Err(problem) if !may_be_map => return Err(problem.into()),
                    _ => return Ok(false),
                }
            }
            (_, page) => {
                let path = self.import_copy(place, media)?;
                match (media, page) {
                    (Media::Picture, Some(_)) => self.editor.use_skin(&path),
                    (Media::Picture, None) => self.editor.use_picture(&path),
                    _ if self.editor.use_sound(&path) => {}
                    _ => self.notify(Msg("editor-sound-added").with("file", name_of(place))),
                }
            }
        }
        self.dialog = None;
        Ok(true)
    }

    /// Lets the mission name a picture or a sound, and gives the path by which.
    fn import_copy(&mut self, place: &Path, wanted: Media) -> Result<String, EditorError> {
        let bytes = self.workplace.read(place)?;
        if wanted == Media::Picture {
            picture::read(&bytes).map_err(|cause| EditorError::file(place, cause))?;
        } else if kind(&bytes).is_none_or(|extension| Media::of(&format!(".{extension}")) != Some(wanted)) {
            return Err(EditorError::refusal(place, Msg("editor-no-sound")));
        }
        let path = media::offer(&mut self.editor.bench.document, &name_of(place), &bytes);
        self.editor.list_file(&path);
        if self.project.imports.iter().all(|(known, _)| *known != path) {
            self.project.imports.push((path.clone(), bytes));
        }
        self.watch_source(&path, place.to_owned(), Recipe::Copy);
        Ok(path)
    }

    /// The picture that goes with a model whose materials have none: one that its file names, one of its own name,
    /// or the only one in its folder if it is the only model there.
    fn picture_beside(&self, place: &Path) -> Option<std::path::PathBuf> {
        let place = self.workplace.locate(place).ok()?;
        let listing = self.workplace.file_system.folder(place.parent()?).list("").ok()?;
        let all = |media| {
            listing.iter().map(|entry| &entry.name).filter(move |name| Media::of(name) == Some(media))
        };
        let text = String::from_utf8_lossy(&self.workplace.read(&place).ok()?).to_lowercase();
        let quoted: Vec<_> =
            text.split('"').filter(|it| Media::of(it) == Some(Media::Picture)).map(file_name).collect();
        let named = all(Media::Picture).find(|name| quoted.contains(&&*name.to_lowercase()));
        let namesake =
            || all(Media::Picture).find(|name| stem(name).eq_ignore_ascii_case(stem(&name_of(&place))));
        let is_alone = all(Media::Picture).count() == 1 && all(Media::Model).count() == 1;
        let only = || all(Media::Picture).next().filter(|_| is_alone);
        Some(place.with_file_name(named.or_else(namesake).or_else(only)?))
    }

    fn offer_picture_of(&mut self, model: &Model, name: &str) -> Result<String, EditorError> {
        let bytes = model.own_picture()?;
        let name = format!("{name}.{}", kind(&bytes).unwrap_or("dds"));
        Ok(media::offer(&mut self.editor.bench.document, &name, &bytes))
    }

    /// Makes a model that of a weapon, a prop or a human's body, turned and sized to suit.
    pub(super) fn use_model(&mut self, place: &Path, table: Table) -> Result<(), EditorError> {
        let (model, file) = (self.library.model_at(place)?, name_of(place));
        let (mesh, name, is_classic) = (mesh_of(&model), stem(&file), media::has_extension(&file, &["x"]));
        let transform = match table {
            Table::Weapon => fit::as_weapon(&mesh, is_classic),
            Table::Prop => fit::as_prop(&mesh, is_classic),
            _ => {
                let plain = self.editor.mission().layers.read_model(PLAIN_BODY).ok().filter(|_| !is_classic);
                plain.map_or(Affine3A::IDENTITY, |plain| fit::as_body(&mesh, &plain.mesh()))
            }
        };
        let bytes = baked(place, &mesh, transform)?;
        let texture = if model.has_own_picture() {
            let path = self.offer_picture_of(&model, name)?;
            self.watch_source(&path, place.to_owned(), Recipe::Picture);
            Some(path)
        } else {
            self.picture_beside(place).and_then(|beside| self.import_copy(&beside, Media::Picture).ok())
        };
        model.warnings.iter().for_each(|warning| self.notify(warning.text()));
        if texture.is_none() {
            self.notify(Msg("editor-model-bare").with("file", &file));
        }
        let path = media::offer(&mut self.editor.bench.document, &format!("{name}.x"), &bytes);
        self.watch_source(&path, place.to_owned(), Recipe::Mesh(transform));
        self.editor.use_model(table, name, (&path, &fit::transformed(&mesh, transform)), texture);
        self.dialog = None;
        Ok(())
    }

    /// Turns or sizes the model of the thing on the open page.
    pub(super) fn reshape_model(&mut self, linear: Affine3A) -> Result<(), EditorError> {
        let Some((old, texture)) = self.editor.shown_model() else { return Ok(()) };
        let (model, name) = (self.editor.mission().layers.read_model(&old)?, stem(file_name(&old)));
        let wears_own = texture == old && model.has_own_picture();
        let mesh = if wears_own { model.mesh_for_own_picture() } else { model.mesh() };
        let texture = if wears_own { self.offer_picture_of(&model, name)? } else { texture };
        let transform = crate::selection::about(fit::bounds(&mesh).centre(), linear);
        let bytes = baked(Path::new(&old), &mesh, transform)?;
        let path = media::offer(&mut self.editor.bench.document, &format!("{name}.x"), &bytes);
        if let Some((place, before)) = self.sources.mesh_of(&old) {
            self.watch_source(&path, place, Recipe::Mesh(transform * before));
        }
        self.editor.replace_model((&path, &fit::transformed(&mesh, transform)), texture);
        Ok(())
    }
}
