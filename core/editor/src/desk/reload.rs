//! Following a sidecar that is edited by hand.

use std::sync::Arc;
use std::time::Duration;

use oxops_content::Sidecar;
use oxops_i18n::Msg;

use super::{Desk, Dialog, Request};
use crate::document::{Edit, Item};
use crate::files::reload::Outside;

const WATCH_INTERVAL: Duration = Duration::from_secs(1);

impl Desk {
    /// Looks at the file now and then, while the author is in the middle of nothing.
    pub(super) fn watch_sidecar(&mut self, time: Duration) {
        self.unwatched += time;
        let is_idle =
            self.dialog.is_none() && !self.editor.is_dragging() && self.editor.document().version().is_some();
        if is_idle && self.unwatched >= WATCH_INTERVAL {
            self.unwatched = Duration::ZERO;
            self.follow_sidecar();
        }
    }

    /// Takes in what has changed in the file, and says false if the author has to be asked first.
    pub(super) fn follow_sidecar(&mut self) -> bool {
        let Some(outside) = self.outside_sidecar() else { return true };
        let Some(merged) = self.project.merge(&self.editor.mission().sidecar, &outside) else {
            self.pending = None;
            self.show(Dialog::Reload(outside.place));
            return false;
        };
        self.reload(merged, outside);
        true
    }

    /// Carries out the author's choice between the file and the editor's own changes.
    pub(super) fn settle_sidecar(&mut self, takes_file: bool) {
        self.dialog = None;
        match self.outside_sidecar() {
            Some(outside) if takes_file => self.reload(outside.sidecar.clone(), outside),
            Some(outside) => self.project.decline(&outside),
            None => {}
        }
    }

    fn outside_sidecar(&mut self) -> Option<Outside> {
        let outside = self.project.outside_sidecar(&self.workplace, &self.library);
        self.editor.set_file_problem(self.project.sidecar_error.clone());
        outside.inspect_err(|error| self.requests.push(Request::Notify(error.to_string()))).ok()?
    }

    /// Makes `sidecar` the mission's, as a step that can be undone.
    fn reload(&mut self, sidecar: Sidecar, outside: Outside) {
        let stays_saved = !self.has_changes() && sidecar == outside.sidecar;
        self.editor.transact(Msg("editor-reload-step"), |document| {
            if sidecar.tables != document.mission().sidecar.tables {
                document.apply(Edit::Tables(Arc::clone(&outside.tables)));
            }
            if sidecar != document.mission().sidecar {
                document.apply(Edit::Sidecar(Box::new(sidecar)));
                document.selection.retain(|item| !matches!(item, Item::Extra(_)));
            }
            Ok(())
        });
        // Otherwise no state of the history is what the disk holds now.
        self.saved = self.editor.document().version().filter(|_| stays_saved);
        self.notify(Msg("editor-reloaded").with("file", outside.place.display()));
        self.project.accept(outside);
    }
}
