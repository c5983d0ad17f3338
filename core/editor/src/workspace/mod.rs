//! The editor as a whole, still without a window: which mission is open, whether it is saved, and the dialogs
//! that lead from one to the next.

mod dialog;
mod exchange;
mod file_command;
pub(crate) mod live;
mod reload;
mod reuse;
mod saving;
mod things;

use std::path::Path;
use std::time::Duration;

use glam::Vec3;
use oxops_content::exchange::Format;
use oxops_content::path::stem;
use oxops_content::{Library, Mission, Printable};
use oxops_i18n::{Msg, Text};

pub(crate) use self::dialog::{Answer, Dialog, Login};
pub(crate) use self::file_command::FileCommand;
use crate::chord::Chord;
use crate::document::{Revision, Version};
use crate::files::autosave::{self, Autosave};
use crate::files::{Collision, EditorError, Origin, Project, Template, Workplace};
use crate::ids::Ids;
use crate::media::{self, Media};
use crate::model::{Action, Editor};
use crate::pick;
use crate::space::{HUMAN_HEIGHT, Ray};

const NOT_SAVED: Msg = Msg("editor-save-failed");
const NOT_OPENED: Msg = Msg("editor-open-failed");

/// Something that ends the work on the open mission.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Departure {
    Open(Origin),
    Recover(String),
    Attach(Login),
    Leave,
    Quit,
}

/// What only the screen around the workspace can do.
pub(crate) enum Request {
    Play(Box<Mission>),
    Notify(String),
    Attach(Login),
    Leave,
    Quit,
}

pub(crate) struct Workspace {
    pub(crate) editor: Editor,
    pub(crate) project: Project,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) requests: Vec<Request>,
    /// Goes up whenever another mission is opened.
    pub(crate) generation: u64,
    workplace: Workplace,
    library: Library,
    saved: Option<Version>,
    /// What this session's autosaves are named after.
    session: String,
    /// The autosave of the open mission, while there is one.
    own_autosave: Option<Autosave>,
    /// The revision in that autosave, and how long there has been a newer one.
    autosaved: (Option<Revision>, Duration),
    /// Where to go once the save that is under way has succeeded.
    pending: Option<Departure>,
    /// How long ago the files on the disk were last looked at.
    unwatched: Duration,
    sources: reload::Sources,
    /// Of the copy on the disk that the editor has.
    clipboard_stamp: Option<u64>,
    pub(crate) calendar: saving::Calendar,
    /// Where the last picture, model or sound came from.
    media_folder: std::path::PathBuf,
}

impl Workspace {
    /// Opens a mission or, given none, asks what to start from. `session` must sort after earlier ones.
    pub(crate) fn new(
        workplace: Workplace,
        library: Library,
        session: String,
        start: Option<&Path>,
    ) -> Result<Self, EditorError> {
        workplace.store().recover();
        let origin = start.map_or(Origin::Template(Template::Empty), |path| Origin::File(path.to_owned()));
        let project = Project::open(&workplace, &library, origin)?;
        let mut editor = Editor::new((*project.opened).clone());
        editor.workshop.base = library.tables().clone();
        let (saved, autosaved) = (editor.document().version(), Default::default());
        let (dialog, requests, pending) = Default::default();
        let mut workspace = Self {
            editor,
            project,
            dialog,
            requests,
            generation: 0,
            workplace,
            library,
            saved,
            session,
            own_autosave: None,
            autosaved,
            pending,
            unwatched: Duration::ZERO,
            sources: reload::Sources::default(),
            clipboard_stamp: None,
            calendar: saving::Calendar::default(),
            media_folder: ".".into(),
        };
        workspace.watch_named();
        let unsaved = autosave::abandoned(&workspace.workplace);
        if !unsaved.is_empty() {
            exchange::log(&workspace.project.import_warnings());
            workspace.show(Dialog::Recover { unsaved, then_start: start.is_none() });
        } else if start.is_none() {
            workspace.execute(FileCommand::New);
        } else {
            workspace.report(workspace.project.import_warnings());
        }
        Ok(workspace)
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.saved.is_none() || self.editor.document().version() != self.saved
    }

    fn is_unused(&self) -> bool {
        self.generation == 0
            && self.project.origin == Origin::Template(Template::Empty)
            && self.editor.document().next_undo().is_none()
            && self.editor.document().next_redo().is_none()
    }

    /// The name of its files or, before it has any, one that could be.
    pub(crate) fn name(&self) -> String {
        let own = self.project.home.as_ref().map(|home| stem(&home.mif).to_owned());
        own.unwrap_or_else(|| {
            let short_name = self.editor.mission().description.short_name.to_lowercase();
            let words: Vec<_> = short_name
                .split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect();
            if words.is_empty() { "mission".to_owned() } else { words.join("-") }
        })
    }

    fn show(&mut self, dialog: Dialog) {
        self.editor.settle();
        tracing::debug!("dialog: {}", dialog.title().0);
        self.dialog = Some(dialog);
    }

    pub(crate) fn fail(&mut self, title: Msg, cause: Text) {
        let english = oxops_languages::english();
        tracing::warn!("{}: {}", english.say(title), Printable(&english.format(cause.clone())));
        self.pending = None;
        let back = self.dialog.take().map(Box::new);
        self.show(Dialog::Failure { title, cause: self.editor.locale.format(cause), back });
    }

    fn notify(&mut self, text: Text) {
        self.requests.push(Request::Notify(self.editor.locale.format(text)));
    }

    /// Acts on a key that went down outside any text field.
    pub(crate) fn key(&mut self, chord: Chord, is_repeat: bool) {
        if let Some(command) = FileCommand::of_press(chord, &self.editor.keyboard) {
            if !is_repeat {
                self.execute(command);
            }
        } else if let Some(action) = Action::of_press(chord, &self.editor.keyboard) {
            if action == Action::Paste {
                self.follow_shelf();
            }
            if !is_repeat || action.repeats() {
                self.editor.perform(action);
            }
        } else {
            self.editor.tool_key(chord.key);
        }
    }

    pub(crate) fn execute(&mut self, command: FileCommand) {
        self.editor.settle();
        let uses_files = matches!(
            command,
            FileCommand::Save
                | FileCommand::SaveAs
                | FileCommand::Export
                | FileCommand::Play
                | FileCommand::PlayHere
        );
        if uses_files && !self.follow_files() {
            return;
        }
        match (command, self.project.home.clone()) {
            (FileCommand::New, _) => self.show(Dialog::Start { seed: "1".to_owned(), depth: 1 }),
            (FileCommand::Open, home) => self.browse(&home.map_or_else(|| ".".into(), |home| home.folder)),
            (FileCommand::Save, Some(home)) => self.save(home, false),
            (FileCommand::Save | FileCommand::SaveAs, _) => self.show(Dialog::SaveAs { name: self.name() }),
            (FileCommand::Export, _) => self.export(Collision::Refuse),
            (FileCommand::History, _) => self.show_history(),
            (FileCommand::Import, _) => self.import_from(Path::new("")),
            (FileCommand::ExportAs, _) => {
                self.show(Dialog::Exchange(exchange::Question::Export(Format::Valve)))
            }
            (FileCommand::Attach, _) => self.show(Dialog::Attach(Login::default())),
            (FileCommand::Leave, _) => self.depart(Departure::Leave),
            (FileCommand::Play, _) => {
                self.requests.push(Request::Play(Box::new(self.editor.mission().clone())))
            }
            (FileCommand::PlayHere, _) => {
                self.requests.push(Request::Play(Box::new(self.mission_from_camera())))
            }
            (FileCommand::Help, _) => self.show(Dialog::Help),
        }
    }

    /// The mission with its player on the ground under the 3D view's camera, or under what that looks at.
    fn mission_from_camera(&self) -> Mission {
        let (mut mission, view, document) =
            (self.editor.mission().clone(), self.editor.views[0], self.editor.document());
        let floor_under = |start: Vec3| pick::footing(document, Ray::down_from(start)).map(|hit| hit.point);
        let sight = view.ray(view.area.centre());
        let ahead = || floor_under(sight.at(pick::footing(document, sight)?.distance - HUMAN_HEIGHT / 2.0));
        if let Some(player) = Ids::new(document.points()).player() {
            let (point, eye) = (&mut mission.points.points[player], view.camera.position);
            *point = point.at(floor_under(eye).or_else(ahead).unwrap_or(eye).into(), view.camera.yaw);
        }
        mission
    }

    /// Leaves the open mission, after asking if that would lose anything.
    pub(crate) fn depart(&mut self, departure: Departure) {
        self.editor.settle();
        if self.has_changes() {
            self.autosave();
            self.show(Dialog::Unsaved(departure));
        } else {
            self.go(departure);
        }
    }

    fn go(&mut self, departure: Departure) {
        let outcome = match departure {
            Departure::Open(origin) => Project::open(&self.workplace, &self.library, origin).map(|project| {
                self.adopt(project);
                self.report(self.project.import_warnings());
            }),
            Departure::Recover(name) => self.recover(&name),
            Departure::Attach(login) => {
                self.dialog = None;
                return self.requests.push(Request::Attach(login));
            }
            Departure::Leave | Departure::Quit => {
                self.saved = self.editor.document().version();
                self.forget_autosave();
                return self.requests.push(if departure == Departure::Quit {
                    Request::Quit
                } else {
                    Request::Leave
                });
            }
        };
        if let Err(error) = outcome {
            self.fail(NOT_OPENED, error.text());
        }
    }

    /// Turns to another mission, dropping the one that is open.
    pub(crate) fn adopt(&mut self, project: Project) {
        let areas = self.editor.views.map(|view| view.area);
        let (locale, keyboard) = (self.editor.locale, self.editor.keyboard);
        self.serve_file_requests();
        let old = std::mem::replace(&mut self.editor, Editor::new((*project.opened).clone()));
        self.editor.clipboard = old.clipboard.map(|copy| copy.detached().into());
        self.editor.workshop.base = old.workshop.base;
        (self.editor.locale, self.editor.keyboard) = (locale, keyboard);
        self.editor.lay_out(areas);
        for (path, bytes) in &project.imports {
            media::overlay(&mut self.editor.bench.document, path, bytes);
            self.editor.list_file(path);
        }
        self.sources = reload::Sources::default();
        self.watch_named();
        (self.project, self.saved, self.dialog) = (project, self.editor.document().version(), None);
        self.generation += 1;
        tracing::debug!("opened: {}", Printable(&self.project.opened.description.short_name));
        self.forget_autosave();
    }

    /// Lets time pass.
    pub(crate) fn tick(&mut self, time: Duration) {
        self.serve_file_requests();
        self.watch_files(time);
        self.autosave_in_time(time);
    }

    /// Uses a picture, a model or a sound in the mission, or opens any other file.
    pub(crate) fn take_file(&mut self, path: &Path) {
        // A file can be dropped on the dialog of a save, which is then abandoned.
        self.pending = None;
        match Media::of(&path.to_string_lossy()).map_or(Ok(false), |media| self.take_media(path, media)) {
            Ok(true) => {}
            Ok(false) => self.open_or_ask(path),
            Err(error) => self.fail(NOT_OPENED, error.text()),
        }
    }
}
