//! Prefabs, the clipboard that editors share, and earlier saves.

use std::sync::Arc;
use std::time::SystemTime;

use glam::Affine3A;
use oxops_i18n::Msg;

use super::{Desk, Dialog, NOT_OPENED, NOT_SAVED, Request};
use crate::files::EditorError;
use crate::files::autosave::Snapshot;
use crate::model::Page;
use crate::model::shelf::{Entry, Errand};
use crate::prefab::Prefab;

/// The calendar, as the screen last read it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Calendar {
    pub(crate) now: Option<SystemTime>,
    /// The seconds by which the local time is ahead of UTC.
    pub(crate) utc_offset: i32,
}

impl Calendar {
    /// A time as the author's clock showed it.
    pub(super) fn say(self, time: Option<SystemTime>) -> String {
        let offset = jiff::tz::Offset::from_seconds(self.utc_offset).unwrap_or(jiff::tz::Offset::UTC);
        let time = time.and_then(|time| jiff::Timestamp::try_from(time).ok());
        time.map_or("?".to_owned(), |time| offset.to_datetime(time).strftime("%Y-%m-%d %H:%M:%S").to_string())
    }
}

impl Desk {
    /// Does what the pages have asked for that needs files.
    pub(super) fn run_errands(&mut self) {
        for errand in std::mem::take(&mut self.editor.errands) {
            let (failure, outcome) = match errand {
                Errand::Browse(media) => {
                    self.browse_for(media);
                    continue;
                }
                Errand::Reshape(linear) => (NOT_OPENED, self.reshape_model(linear)),
                Errand::Take(entry) => (NOT_OPENED, self.take_prefab(entry)),
                Errand::SavePrefab => (NOT_SAVED, self.save_prefab()),
                Errand::Discard(name) => (NOT_SAVED, self.discard_prefab(&name)),
                Errand::Share(copy) => {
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
            self.requests.push(Request::Notify(error.to_string()));
        }
        self.clipboard_stamp = self.workplace.stamp(&self.workplace.clipboard());
    }

    /// Takes what another editor has copied or saved as a prefab.
    pub(super) fn follow_shelf(&mut self) {
        self.run_errands();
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

    pub(super) fn show_history(&mut self) {
        let saves = self.project.home.as_ref().map(|home| self.workplace.history(home));
        self.show(Dialog::History(saves.unwrap_or_default()));
    }

    /// Makes the mission what it was at a save, as a step that can be undone.
    pub(super) fn restore(&mut self, path: &str) {
        match Snapshot::read_at(&self.workplace, path) {
            Ok(snapshot) => {
                self.notify(Msg("editor-restored").with("time", self.calendar.say(snapshot.time)));
                self.project.show_home(&self.workplace, &mut self.editor.bench.document);
                self.editor.transact(Msg("editor-restore-step"), |document| {
                    snapshot.restore(document, &self.library)
                });
                self.dialog = None;
            }
            Err(error) => self.fail(NOT_OPENED, error.text()),
        }
    }
}
