//! What the pages ask for that needs files: prefabs, and the clipboard that editors share.

use std::sync::Arc;

use glam::Affine3A;
use oxops_i18n::Msg;

use super::{NOT_OPENED, NOT_SAVED, Workspace};
use crate::files::EditorError;
use crate::model::Page;
use crate::model::shelf::{Entry, FileRequest};
use crate::prefab::Prefab;

impl Workspace {
    /// Does what the pages have asked for that needs files.
    pub(super) fn serve_file_requests(&mut self) {
        for request in std::mem::take(&mut self.editor.file_requests) {
            let (failure, outcome) = match request {
                FileRequest::Browse(media) => {
                    self.browse_for(media);
                    continue;
                }
                FileRequest::Reshape(linear) => (NOT_OPENED, self.reshape_model(linear)),
                FileRequest::Take(entry) => (NOT_OPENED, self.take_prefab(entry)),
                FileRequest::SavePrefab => (NOT_SAVED, self.save_prefab()),
                FileRequest::Discard(name) => (NOT_SAVED, self.discard_prefab(&name)),
                FileRequest::Share(copy) => {
                    self.share(&copy);
                    continue;
                }
            };
            if let Err(error) = outcome {
                self.fail(failure, error.text());
            }
        }
        if self.editor.page == Page::Prefabs && self.editor.shelf.own.is_none() {
            self.editor.shelf.own = Some(self.workplace.prefabs());
        }
    }

    fn take_prefab(&mut self, entry: Entry) -> Result<(), EditorError> {
        let prefab = match &entry {
            Entry::Builtin(builtin) => builtin.build(&self.library, self.editor.locale)?,
            Entry::Own(name) => self.workplace.load_prefab(&self.library, name)?,
        };
        self.editor.take_prefab(entry, prefab);
        Ok(())
    }

    fn save_prefab(&mut self) -> Result<(), EditorError> {
        let Some(copy) = Prefab::copy(self.editor.document()) else { return Ok(()) };
        // Its blocks stay on the grid when it is put down on the grid.
        let (options, name) = (&self.editor.bench.options, self.editor.shelf.name.trim());
        let foot = copy.foot(options.focus.y);
        let prefab = copy.placed(Affine3A::from_translation(-options.grid.snap_point(foot).with_y(foot.y)));
        let (name, place) =
            self.workplace.save_prefab(if name.is_empty() { "prefab" } else { name }, &prefab)?;
        self.notify(Msg("editor-saved").with("file", place.display()));
        (self.editor.shelf.own, self.editor.shelf.name) = (None, String::new());
        self.take_prefab(Entry::Own(name))
    }

    fn discard_prefab(&mut self, name: &str) -> Result<(), EditorError> {
        let kept = self.workplace.discard_prefab(name)?;
        self.notify(Msg("editor-kept").with("file", kept.display()));
        self.editor.drop_prefab();
        Ok(())
    }

    /// Leaves a copy for other editors. This one can paste it even if that fails.
    fn share(&mut self, copy: &Prefab) {
        if let Err(error) = self.workplace.set_clipboard(copy) {
            self.notify(error.text());
        }
        self.clipboard_stamp = self.workplace.stamp(&self.workplace.clipboard());
    }

    /// Takes what another editor has copied or saved as a prefab.
    pub(super) fn follow_shelf(&mut self) {
        self.serve_file_requests();
        if self.editor.page == Page::Prefabs {
            self.editor.shelf.own = Some(self.workplace.prefabs());
        }
        let place = self.workplace.clipboard();
        let stamp = self.workplace.stamp(&place);
        if std::mem::replace(&mut self.clipboard_stamp, stamp) != stamp && stamp.is_some() {
            match self.library.load(place) {
                Ok(mission) => self.editor.clipboard = Some(Arc::new(Prefab::new(mission))),
                Err(error) => tracing::warn!("{error}"),
            }
        }
    }
}
