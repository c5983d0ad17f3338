//! Following the files that other programs change.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use glam::Affine3A;
use oxops_content::path::stem;
use oxops_i18n::Msg;
use oxops_port::files::MemoryFiles;

use super::{Dialog, Workspace};
use crate::files::EditorError;
use crate::files::reload::{Merged, Outside};
use crate::media::{self, Media};

const WATCH_INTERVAL: Duration = Duration::from_secs(1);

/// How what the mission names is made of a file on the disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Recipe {
    /// The mission reads that very file.
    Direct,
    /// The mission has a copy of it in memory.
    Copy,
    /// A save has made it of what the mission has.
    Saved,
    /// Its mesh, so moved.
    Mesh(Affine3A),
    /// The picture of its materials.
    Picture,
}

#[derive(Clone, Debug)]
struct Source {
    recipe: Recipe,
    stamp: Option<u64>,
}

/// The pictures, models and sounds on the disk that the mission shows, by its paths for them and their places.
#[derive(Default)]
pub(super) struct Sources(BTreeMap<(String, PathBuf), Source>);

impl Sources {
    fn of<'a>(&'a self, path: &'a str) -> impl Iterator<Item = (&'a PathBuf, Recipe)> {
        let from = self.0.range((path.to_owned(), PathBuf::new())..);
        from.take_while(move |((own, _), _)| own == path).map(|((_, place), source)| (place, source.recipe))
    }

    /// The model that a path was made of, and how.
    pub(super) fn mesh_of(&self, path: &str) -> Option<(PathBuf, Affine3A)> {
        self.of(path).find_map(|(place, recipe)| match recipe {
            Recipe::Mesh(transform) => Some((place.clone(), transform)),
            _ => None,
        })
    }
}

impl Workspace {
    /// Looks at the files now and then, while the author is in the middle of nothing.
    pub(super) fn watch_files(&mut self, time: Duration) {
        self.unwatched += time;
        let is_idle =
            self.dialog.is_none() && !self.editor.is_dragging() && self.editor.document().version().is_some();
        if is_idle && self.unwatched >= WATCH_INTERVAL {
            self.unwatched = Duration::ZERO;
            self.follow_files();
            self.follow_shelf();
        }
    }

    /// Gives the mission the script that lies beside it now. One that cannot be read is a problem, and is left out.
    fn follow_script(&mut self) {
        let Some(home) = &self.project.home else { return };
        let storage = self.workplace.file_system.folder(&home.folder);
        // A folder that cannot be listed just now says nothing of its script.
        let Ok(entries) = storage.list("") else { return };
        let wanted = format!("{}.rhai", stem(&home.mif));
        let name = entries.into_iter().map(|it| it.name).find(|name| name.eq_ignore_ascii_case(&wanted));
        let read =
            |name: String| self.editor.mission().read_script(&name, |limit| storage.read(&name, limit));
        self.editor.set_script(name.map(read).transpose());
    }

    /// Takes in what has changed in the files, and says false if the author has to be asked first.
    pub(super) fn follow_files(&mut self) -> bool {
        self.follow_script();
        let prop_file = self.follow_media();
        let Some((outside, merged)) = self.outside(prop_file) else { return true };
        if merged.has_conflict {
            self.pending = None;
            self.show(Dialog::Reload(outside.places));
            return false;
        }
        self.reload(merged, outside);
        true
    }

    /// Carries out the author's choice between the files and the editor's own changes.
    pub(super) fn settle_conflict(&mut self, takes_files: bool) {
        self.dialog = None;
        match self.outside(None) {
            Some((outside, merged)) if takes_files => self.reload(merged, outside),
            Some((outside, _)) => self.project.decline(&outside),
            None => {}
        }
    }

    fn outside(&mut self, also: Option<PathBuf>) -> Option<(Outside, Merged)> {
        let outside = self.project.outside(&self.workplace, &self.library, also);
        self.editor.set_file_problem(self.project.watch.error.clone());
        let outside = outside.inspect_err(|error| self.notify(error.text())).ok()??;
        let merged = self.project.merge(&self.library, self.editor.mission(), &outside);
        Some((outside, merged))
    }

    /// Takes the files in, as a step that can be undone.
    fn reload(&mut self, merged: Merged, outside: Outside) {
        let stays_saved = !self.has_changes();
        self.editor.transact(Msg("editor-reload-step"), |document| {
            merged.apply(document);
            Ok(())
        });
        // Otherwise no state of the history is what the disk holds now.
        self.saved = self.editor.document().version().filter(|_| stays_saved);
        for place in &outside.places {
            self.notify(Msg("editor-reloaded").with("file", place.display()));
        }
        self.project.accept(outside);
        self.project.show_home(&self.workplace, &mut self.editor.bench.document);
    }

    /// Has `path` made anew whenever the file at `place` changes.
    pub(super) fn watch_source(&mut self, path: &str, place: PathBuf, recipe: Recipe) {
        let stamp = self.workplace.stamp(&place);
        self.sources.0.insert((path.to_owned(), place), Source { recipe, stamp });
    }

    /// Watches the copies that a save has made, in the place of any that an earlier one did.
    pub(super) fn watch_copies(&mut self, copies: Vec<(String, PathBuf)>) {
        for (path, place) in copies {
            self.sources.0.retain(|(own, _), source| *own != path || source.recipe != Recipe::Saved);
            if self.sources.of(&path).all(|(known, _)| *known != place) {
                self.watch_source(&path, place, Recipe::Saved);
            }
        }
    }

    /// Watches the files that the mission reads where they lie, and gives all the paths that it names.
    pub(super) fn watch_named(&mut self) -> std::collections::BTreeSet<String> {
        let mission = self.editor.mission();
        let mut named = media::named(mission);
        named.extend(mission.description.prop_file.clone());
        let new = named.iter().filter(|path| self.sources.of(path).next().is_none());
        // An empty place stands for a file that is in memory or built in.
        let place = |path: &str| {
            let places = [&self.project.opened.layers, &mission.layers].map(|layers| layers.place_of(path));
            let on_disk = places.iter().flatten().find(|place| place.has_root()).cloned();
            places[1].as_ref().map(|_| on_disk.unwrap_or_default())
        };
        let found: Vec<_> = new.filter_map(|path| Some((path.clone(), place(path)?))).collect();
        found.into_iter().for_each(|(path, place)| self.watch_source(&path, place, Recipe::Direct));
        named
    }

    /// Shows the pictures, models and sounds that have changed or have newly come. Gives the place of the add-on
    /// prop's file if that has changed.
    fn follow_media(&mut self) -> Option<PathBuf> {
        let named = self.watch_named();
        let mut changed = Vec::new();
        for ((path, place), source) in self.sources.0.iter_mut().filter(|((path, _), _)| named.contains(path))
        {
            let stamp = self.workplace.stamp(place);
            if std::mem::replace(&mut source.stamp, stamp) != stamp && stamp.is_some() {
                changed.push((path.clone(), place.clone(), source.recipe));
            }
        }
        let is_missing = |path: &&String| Media::of(path).is_some() && self.sources.of(path).next().is_none();
        let missing: Vec<_> = named.iter().filter(is_missing).collect();
        if !missing.is_empty() {
            let afresh = self.editor.mission().layers.with_top(Arc::new(MemoryFiles::default()));
            let come = missing.into_iter().filter_map(|path| Some((path.clone(), afresh.place_of(path)?)));
            changed.extend(come.map(|(path, place)| (path, place, Recipe::Direct)));
        }

        let mut prop_file = None;
        for (path, place, recipe) in changed {
            if self.editor.mission().description.prop_file.as_ref() == Some(&path) {
                prop_file = Some(place);
                continue;
            }
            match self.remake(&path, &place, recipe) {
                Ok(()) => self.notify(Msg("editor-reloaded").with("file", place.display())),
                Err(error) => self.notify(error.text()),
            }
        }
        prop_file
    }

    fn remake(&mut self, path: &str, place: &std::path::Path, recipe: Recipe) -> Result<(), EditorError> {
        let bytes = match recipe {
            Recipe::Direct => {
                self.editor.bench.document.add_layer(Arc::new(MemoryFiles::default()));
                return Ok(());
            }
            Recipe::Copy | Recipe::Saved => self.workplace.read(place)?,
            Recipe::Mesh(transform) => super::things::baked(
                place,
                &super::things::mesh_of(&self.library.model_at(place)?),
                transform,
            )?,
            Recipe::Picture => self.library.model_at(place)?.own_picture()?,
        };
        media::overlay(&mut self.editor.bench.document, path, &bytes);
        self.project
            .imports
            .iter_mut()
            .filter(|(own, _)| own == path)
            .for_each(|import| import.1.clone_from(&bytes));
        // What was saved of it is now out of date.
        if recipe != Recipe::Saved {
            (self.saved, self.autosaved.0) = (None, None);
        }
        Ok(())
    }
}
