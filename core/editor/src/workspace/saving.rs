//! Saving, exporting and autosaving the open mission, and going back to an autosave or an earlier save.

use std::path::Path;
use std::time::{Duration, SystemTime};

use oxops_content::path::stem;
use oxops_i18n::Msg;

use super::{Dialog, NOT_SAVED, Workspace};
use crate::files::autosave::{Autosave, Snapshot};
use crate::files::{self, Collision, EditorError, Home, UNTITLED};

/// How long changes may go without being autosaved.
const AUTOSAVE_AFTER: Duration = Duration::from_secs(10);
const AS_UNICODE: Msg = Msg("editor-saved-as-unicode");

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

impl Workspace {
    pub(super) fn save_as(&mut self, name: &str) {
        match self.workplace.home_for(name) {
            Ok(home) => {
                let title = stem(&home.mif).to_owned();
                self.editor.transact(Msg("editor-mission-name"), |document| {
                    document.change_description(|file| {
                        if file.short_name == UNTITLED {
                            file.short_name.clone_from(&title);
                        }
                        if file.long_name == UNTITLED {
                            file.long_name.clone_from(&file.short_name);
                        }
                    });
                    Ok(())
                });
                let same = self.project.home.clone().filter(|own| own.path() == home.path());
                self.save(same.unwrap_or(home), false);
            }
            Err(error) => self.fail(NOT_SAVED, error.text()),
        }
    }

    pub(super) fn save(&mut self, home: Home, may_replace: bool) {
        let mission = self.editor.mission().clone();
        let (places, now) = ((&self.workplace, &self.library), self.calendar.now);
        match self.project.save(places, &mission, home.clone(), may_replace, now) {
            Ok(files::Saved { backups, copies }) => {
                self.watch_copies(copies);
                self.editor.set_file_problem(None);
                (self.saved, self.dialog) = (self.editor.document().version(), None);
                self.forget_autosave();
                self.library.refresh();
                tracing::debug!("mission: saved");
                self.notify_written(Msg("editor-saved"), &home.path());
                for copy in backups {
                    self.notify(Msg("editor-kept").with("file", copy.display()));
                }
                if let Some(departure) = self.pending.take() {
                    self.go(departure);
                }
            }
            Err(EditorError::WouldReplace(paths)) => self.show(Dialog::Replace { home, paths }),
            Err(error) => self.fail(NOT_SAVED, error.text()),
        }
    }

    pub(super) fn export(&mut self, collision: Collision) {
        let name = self.name();
        self.dialog = None;
        let mission = self.editor.mission().clone();
        match self.project.export(&self.workplace, &mission, &name, collision) {
            Ok(place) => self.notify_written(Msg("editor-exported"), &place),
            Err(EditorError::WouldReplace(paths)) => {
                self.show(Dialog::Exported(self.workplace.folder.join(paths.concat())))
            }
            Err(error) => self.fail(Msg("editor-export-failed"), error.text()),
        }
    }

    fn notify_written(&mut self, text: Msg, place: &Path) {
        self.notify(text.with("file", place.display()));
        let mission = self.editor.mission();
        if files::needs_unicode(mission) {
            self.notify(AS_UNICODE.with("encoding", mission.encoding));
        }
    }

    pub(super) fn recover(&mut self, name: &str) -> Result<(), EditorError> {
        let claimed = Autosave::claim(&self.workplace, name)?;
        let mut snapshot = Snapshot::read(&self.workplace, name)?;
        let left_out = snapshot.salvage(&self.workplace)?;
        let project = snapshot.reopen(&self.workplace, &self.library)?;
        self.adopt(project);
        self.project.show_home(&self.workplace, &mut self.editor.bench.document);
        self.editor.transact(Msg("editor-recover"), |document| snapshot.restore(document, &self.library));
        self.editor.frame_action();
        // The file is now this session's, and goes when the work is saved or discarded.
        self.own_autosave = Some(claimed);
        self.show_report(left_out);
        Ok(())
    }

    pub(super) fn show_history(&mut self) {
        let saves = self.project.home.as_ref().map(|home| self.workplace.history(home));
        self.show(Dialog::History(saves.unwrap_or_default()));
    }

    /// Makes the mission what it was at a save, as a step that can be undone.
    pub(super) fn restore(&mut self, path: &str) -> Result<(), EditorError> {
        let mut snapshot = Snapshot::read_at(&self.workplace, path)?;
        let left_out = snapshot.salvage(&self.workplace)?;
        self.notify(Msg("editor-restored").with("time", self.calendar.say(snapshot.time)));
        self.project.show_home(&self.workplace, &mut self.editor.bench.document);
        self.editor
            .transact(Msg("editor-restore-step"), |document| snapshot.restore(document, &self.library));
        self.dialog = None;
        self.show_report(left_out);
        Ok(())
    }

    /// Autosaves changes that have gone long enough without.
    pub(super) fn autosave_in_time(&mut self, time: Duration) {
        if !self.has_changes() {
            if self.autosaved.0.is_some() {
                self.forget_autosave();
            }
        } else if self.autosaved.0 != Some(self.editor.document().revision()) {
            self.autosaved.1 += time;
            if self.autosaved.1 >= AUTOSAVE_AFTER && !self.editor.is_dragging() {
                self.autosave();
            }
        }
    }

    /// Keeps a copy of any unsaved work.
    pub(crate) fn autosave(&mut self) {
        if self.has_changes() {
            self.autosaved = (Some(self.editor.document().revision()), Duration::ZERO);
            match self.write_autosave() {
                Ok(()) => tracing::debug!("autosaved"),
                Err(error) => self.notify(error.text()),
            }
        }
    }

    fn write_autosave(&mut self) -> Result<(), EditorError> {
        let own =
            self.own_autosave.take().map_or_else(|| Autosave::fresh(&self.workplace, &self.session), Ok)?;
        self.own_autosave.insert(own).write(
            &self.workplace,
            &self.project,
            self.editor.mission(),
            self.calendar.now,
        )
    }

    /// Leaves any unsaved work to be recovered at the next start, for when there is no time to ask.
    pub(crate) fn set_aside(&mut self) {
        if self.has_changes() {
            self.autosave();
            self.own_autosave = None;
        }
    }

    pub(super) fn forget_autosave(&mut self) {
        self.autosaved = Default::default();
        if let Some(own) = self.own_autosave.take() {
            own.remove(&self.workplace);
        }
    }
}
