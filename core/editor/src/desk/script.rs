//! Following the mission's script, which its author edits in another program.

use std::time::Duration;

use oxops_content::Problem;

use super::Desk;

const WATCH_INTERVAL: Duration = Duration::from_secs(1);

impl Desk {
    pub(super) fn watch_script(&mut self, time: Duration) {
        self.script_unwatched += time;
        if self.script_unwatched >= WATCH_INTERVAL {
            self.follow_script();
        }
    }

    /// Gives the mission the script that lies beside it now. One that cannot be read is a problem, and is left out.
    pub(super) fn follow_script(&mut self) {
        self.script_unwatched = Duration::ZERO;
        let Some(home) = &self.project.home else { return };
        let (storage, wanted) = (
            self.workplace.file_system.folder(&home.folder),
            format!("{}.rhai", crate::files::stem(&home.mif)),
        );
        // A folder that cannot be listed just now says nothing of its script.
        let Ok(entries) = storage.list("") else { return };
        let name =
            entries.into_iter().map(|entry| entry.name).find(|name| name.eq_ignore_ascii_case(&wanted));
        let read =
            |name: String| self.editor.mission().read_script(&name, |limit| storage.read(&name, limit));
        let outcome: Result<_, Problem> = name.map(read).transpose();
        self.editor.set_script(outcome);
    }
}
