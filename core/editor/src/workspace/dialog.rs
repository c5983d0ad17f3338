//! The questions that the editor asks, as forms.

use std::path::{Path, PathBuf};

use oxops_i18n::Msg;

use super::exchange::Question;
use super::{Departure, FileCommand, NOT_OPENED, Workspace};
use crate::files::autosave::{Abandoned, Autosave};
use crate::files::history::{MAX_SAVES, Save};
use crate::files::{Collision, EditorError, Home, Origin, Template};
use crate::media::Media;
use crate::model::form::{BARE, Control, Field, Form, Layout, surely};
use crate::tables::Table;

const CANCEL: Msg = Msg("editor-cancel");

/// How to reach a server as its admin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Login {
    pub(crate) address: String,
    pub(crate) password: String,
    pub(crate) secret: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    /// The autosaves that crashes have left.
    Recover {
        unsaved: Vec<Abandoned>,
        then_start: bool,
    },
    Start {
        seed: String,
        depth: i32,
    },
    /// What has been typed, what the folder holds, and the ids and names of the listed missions.
    Open {
        path: String,
        entries: Vec<(PathBuf, String)>,
        missions: Vec<(PathBuf, String)>,
        /// The only kind of file that is listed, if a page has asked for one.
        wanted: Option<Media>,
    },
    SaveAs {
        name: String,
    },
    Replace {
        home: Home,
        paths: Vec<String>,
    },
    /// Another zip is in the place of an export.
    Exported(PathBuf),
    /// These files have been changed, and something in them has been changed in the editor too.
    Reload(Vec<PathBuf>),
    History(Vec<Save>),
    /// What a model that has been dropped is to be.
    Model {
        place: PathBuf,
        may_be_map: bool,
    },
    Unsaved(Departure),
    Attach(Login),
    Exchange(Question),
    /// With the dialog to go back to.
    Failure {
        title: Msg,
        cause: String,
        back: Option<Box<Dialog>>,
    },
    Help,
}

/// The buttons at the foot of a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Also given by Enter.
    Yes,
    No,
    /// Also given by Esc.
    Cancel,
}

impl Dialog {
    pub(crate) fn title(&self) -> Msg {
        match self {
            Self::Recover { .. } => Msg("editor-recover-title"),
            Self::Start { .. } => Msg("editor-start-title"),
            Self::Open { wanted: Some(Media::Model), .. } => Msg("editor-choose-model-title"),
            Self::Open { wanted: Some(Media::Picture), .. } => Msg("editor-choose-picture-title"),
            Self::Open { wanted: Some(Media::Sound), .. } => Msg("editor-choose-sound-title"),
            Self::Open { .. } => Msg("editor-open"),
            Self::History(_) => Msg("editor-history-title"),
            Self::Model { .. } => Msg("editor-model-title"),
            Self::SaveAs { .. } => Msg("editor-save-as"),
            Self::Replace { .. } => Msg("editor-replace-title"),
            Self::Exported(_) => Msg("editor-zip-exists-title"),
            Self::Reload(_) => Msg("editor-reload-title"),
            Self::Unsaved(_) => Msg("editor-unsaved-title"),
            Self::Exchange(question) => question.title(),
            Self::Attach(_) => Msg("editor-server-title"),
            Self::Failure { title, .. } => *title,
            Self::Help => Msg("editor-keys"),
        }
    }

    /// Whether its first text field takes the keyboard.
    pub(crate) fn types_first(&self) -> bool {
        matches!(
            self,
            Self::SaveAs { .. }
                | Self::Attach(_)
                | Self::Open { .. }
                | Self::Exchange(Question::Import { .. })
        )
    }

    pub(crate) fn answers(&self) -> Vec<(Answer, Msg)> {
        let (yes, no) = match self {
            Self::Recover { .. } => (Msg("editor-recover-newest"), Some(Msg("editor-discard-all"))),
            Self::Start { .. } => (Msg("editor-start-empty"), Some(Msg("editor-open-menu"))),
            Self::Open { .. } => (Msg("editor-open"), None),
            Self::SaveAs { .. } => (Msg("editor-save"), None),
            Self::Replace { .. } => (Msg("editor-replace"), None),
            Self::Exported(_) => (Msg("editor-keep-both"), Some(Msg("editor-replace"))),
            Self::Reload(_) => (Msg("editor-reload"), None),
            Self::Unsaved(_) => (Msg("editor-save"), Some(Msg("editor-discard"))),
            Self::Exchange(question) => return question.answers(),
            Self::Attach(_) => (Msg("editor-connect"), None),
            Self::Model { .. } => (Msg("editor-model-as-weapon"), Some(Msg("editor-model-as-prop"))),
            Self::Failure { .. } | Self::Help | Self::History(_) => {
                return vec![(Answer::Yes, Msg("editor-close"))];
            }
        };
        let cancel = match self {
            Self::Recover { .. } => Msg("editor-later"),
            Self::Reload(_) => Msg("editor-keep-own"),
            _ => CANCEL,
        };
        [(Answer::Yes, yes)]
            .into_iter()
            .chain(no.map(|no| (Answer::No, no)))
            .chain([(Answer::Cancel, cancel)])
            .collect()
    }
}

/// A setter for something that the open dialog holds.
fn typed<V>(
    field: fn(&mut Dialog) -> Option<&mut V>,
) -> impl Fn(&mut Workspace, V) -> crate::document::Outcome {
    surely(move |workspace: &mut Workspace, value| {
        if let Some(field) = workspace.dialog.as_mut().and_then(field) {
            *field = value;
        }
    })
}

/// Names a field of one kind of dialog, for [`typed`].
macro_rules! part {
    ($pattern:pat => $field:expr) => {
        typed(|dialog| if let $pattern = dialog { Some($field) } else { None })
    };
}

impl Workspace {
    pub(crate) fn answer(&mut self, answer: Answer) {
        let Some(dialog) = self.dialog.clone() else { return };
        match (dialog, answer) {
            (Dialog::Recover { mut unsaved, .. }, Answer::Yes) => {
                self.depart(Departure::Recover(unsaved.remove(0).name))
            }
            (Dialog::Recover { unsaved, then_start }, _) => {
                if answer == Answer::No {
                    // Another editor may have recovered one meanwhile.
                    let unclaimed = unsaved.iter().flat_map(|it| Autosave::claim(&self.workplace, &it.name));
                    unclaimed.for_each(|autosave| autosave.remove(&self.workplace));
                }
                self.dialog = None;
                if then_start {
                    self.execute(FileCommand::New);
                } else {
                    self.show_report(self.project.import_warnings());
                }
            }
            (Dialog::Exchange(question), _) => self.answer_exchange(question, answer),
            (Dialog::Failure { back, .. }, _) => self.dialog = back.map(|back| *back),
            (Dialog::Reload(_), _) => self.settle_conflict(answer == Answer::Yes),
            // With nothing started yet, there is nothing here to go back to.
            (Dialog::Start { .. }, Answer::Cancel) if self.is_unused() => self.go(Departure::Leave),
            (Dialog::Help | Dialog::History(_), _) | (_, Answer::Cancel) => {
                (self.dialog, self.pending) = (None, None)
            }
            (Dialog::Start { .. }, Answer::Yes) => {
                self.depart(Departure::Open(Origin::Template(Template::Empty)))
            }
            (Dialog::Start { .. }, _) => self.execute(FileCommand::Open),
            (Dialog::Open { path, .. }, _) => self.visit(Path::new(path.trim())),
            (Dialog::Model { place, .. }, _) => {
                let table = if answer == Answer::Yes { Table::Weapon } else { Table::Prop };
                self.dialog = None;
                self.use_model(&place, table).unwrap_or_else(|error| self.fail(NOT_OPENED, error.text()));
            }
            (Dialog::SaveAs { name }, _) => self.save_as(&name),
            (Dialog::Replace { home, .. }, _) => self.save(home, true),
            (Dialog::Exported(_), Answer::Yes) => self.export(Collision::KeepBoth),
            (Dialog::Exported(_), _) => self.export(Collision::Replace),
            (Dialog::Unsaved(departure), Answer::Yes) => {
                self.pending = Some(departure);
                self.execute(FileCommand::Save);
            }
            (Dialog::Unsaved(departure), _) => {
                self.dialog = None;
                self.go(departure);
            }
            (Dialog::Attach(login), _) => self.depart(Departure::Attach(login)),
        }
    }

    /// Looks into a folder, or opens a file.
    fn visit(&mut self, path: &Path) {
        if self.workplace.file_system.folder(path).list("").is_ok() {
            self.browse(path)
        } else {
            self.take_file(path)
        }
    }

    /// Asks for a picture, a model or a sound, in the folder that the last one came from.
    pub(super) fn browse_for(&mut self, media: Media) {
        let (path, entries, missions) = Default::default();
        self.dialog = Some(Dialog::Open { path, entries, missions, wanted: Some(media) });
        self.browse(&self.media_folder.clone());
    }

    pub(super) fn browse(&mut self, folder: &Path) {
        let wanted = if let Some(Dialog::Open { wanted, .. }) = self.dialog { wanted } else { None };
        let file_system = &self.workplace.file_system;
        let folder = self.workplace.locate(folder).unwrap_or_else(|_| self.workplace.folder.clone());
        let mut listing = match file_system.folder(&folder).list("") {
            Err(error) if error != oxops_port::files::FileError::NotFound => {
                return self.fail(NOT_OPENED, oxops_game::explain(&error));
            }
            listing => listing.unwrap_or_default(),
        };
        let is_offered = |name: &str| match wanted {
            Some(_) => Media::of(name) == wanted,
            None => Origin::opens(name) || Media::of(name).is_some(),
        };
        listing.retain(|entry| !entry.name.starts_with('.') && (entry.is_folder || is_offered(&entry.name)));
        listing.sort_by_key(|entry| !entry.is_folder);
        let rows = listing.iter().map(|entry| {
            (folder.join(&entry.name), format!("{}{}", entry.name, if entry.is_folder { "/" } else { "" }))
        });
        let entries = folder
            .parent()
            .map(|parent| (parent.to_owned(), "../".to_owned()))
            .into_iter()
            .chain(rows)
            .collect();
        let missions =
            self.library.missions().into_iter().map(|entry| (entry.id.into(), entry.name)).collect();
        self.show(Dialog::Open {
            path: folder.join("").to_string_lossy().into_owned(),
            entries,
            missions,
            wanted,
        });
    }

    pub(crate) fn dialog_form(&self) -> Vec<Field<Self>> {
        let mut form = Form::new(self.editor.locale);
        let visit = || surely(|workspace: &mut Self, path: PathBuf| workspace.visit(&path));
        match &self.dialog {
            Some(Dialog::Recover { unsaved, .. }) => {
                form.note(Msg("editor-recover-about"));
                let rows = unsaved
                    .iter()
                    .map(|it| (it.name.clone(), format!("{}   ({})", it.mission, self.calendar.say(it.time))))
                    .collect();
                form.choice(
                    BARE,
                    None,
                    rows,
                    surely(|workspace: &mut Self, name| workspace.depart(Departure::Recover(name))),
                )
                .laid_out(Layout::List);
            }
            Some(Dialog::Start { seed, depth }) => start_fields(&mut form, seed, *depth),
            Some(Dialog::History(saves)) => self.history_fields(&mut form, saves),
            Some(Dialog::Model { place, may_be_map }) => {
                form.show(Control::Note(place.display().to_string()));
                form.note(Msg("editor-model-about"));
                let origin = Origin::File(place.clone());
                let open = move |workspace: &mut Self, ()| workspace.depart(Departure::Open(origin.clone()));
                if *may_be_map {
                    form.buttons(BARE, None, &[((), Msg("editor-model-as-map"))], surely(open));
                }
            }
            Some(Dialog::Open { path, entries, wanted: Some(_), .. }) => {
                form.text(Msg("editor-file"), path, 1, part!(Dialog::Open { path, .. } => path));
                form.choice(BARE, None, entries.clone(), visit()).laid_out(Layout::List);
                form.note(Msg("editor-choose-about"));
            }
            Some(Dialog::Open { path, entries, missions, .. }) => {
                form.choice(Msg("editor-mission"), None, missions.clone(), visit());
                form.text(Msg("editor-or-file"), path, 1, part!(Dialog::Open { path, .. } => path));
                form.choice(BARE, None, entries.clone(), visit()).laid_out(Layout::List);
                form.note(Msg("editor-open-about"));
            }
            Some(Dialog::SaveAs { name }) => {
                form.text(Msg("editor-name-or-path"), name, 1, part!(Dialog::SaveAs { name } => name));
                let place = self.workplace.home_for(name).map(|home| home.path().display().to_string());
                let refusal = |error: EditorError| Control::Warning(self.editor.locale.format(error.text()));
                form.show(place.map_or_else(refusal, Control::Note));
            }
            Some(Dialog::Replace { home, paths }) => {
                form.note(Msg("editor-replace-about"));
                paths.iter().for_each(|path| {
                    form.show(Control::Warning(home.folder.join(path).display().to_string()))
                });
            }
            Some(Dialog::Exported(place)) => {
                form.note(Msg("editor-zip-exists-about"));
                form.show(Control::Warning(place.display().to_string()));
            }
            Some(Dialog::Reload(places)) => {
                form.note(Msg("editor-reload-about"));
                places.iter().for_each(|place| form.show(Control::Warning(place.display().to_string())));
            }
            Some(Dialog::Unsaved(_)) => {
                form.show(Control::Note(
                    form.locale.format(Msg("editor-unsaved-about").with("name", self.name())),
                ));
            }
            Some(Dialog::Exchange(question)) => question.fill(self, &mut form),
            Some(Dialog::Attach(login)) => login_fields(&mut form, login),
            Some(Dialog::Failure { cause, .. }) => form.show(Control::Warning(cause.clone())),
            Some(Dialog::Help) | None => {}
        }
        form.fields
    }

    fn history_fields(&self, form: &mut Form<Self>, saves: &[Save]) {
        if saves.is_empty() {
            return form.note(Msg("editor-history-none"));
        }
        form.show(Control::Note(form.locale.format(Msg("editor-history-about").with("count", MAX_SAVES))));
        let row = |save: &Save| {
            let time = self.calendar.say(save.time);
            let text = Msg("editor-history-row")
                .with("time", time)
                .with("blocks", save.blocks)
                .with("points", save.points);
            (save.path.clone(), self.editor.locale.format(text))
        };
        let restore = surely(|workspace: &mut Self, path: String| {
            workspace.restore(&path).unwrap_or_else(|error| workspace.fail(NOT_OPENED, error.text()))
        });
        form.choice(BARE, None, saves.iter().map(row).collect(), restore).laid_out(Layout::List);
    }
}

fn start_fields(form: &mut Form<Workspace>, seed: &str, depth: i32) {
    let start =
        |workspace: &mut Workspace, template| workspace.depart(Departure::Open(Origin::Template(template)));
    form.heading(Msg("editor-from-template"));
    form.buttons(BARE, None, &Template::ALL, surely(start));
    form.heading(Msg("editor-from-floor"));
    form.text(Msg("editor-seed"), seed, 1, part!(Dialog::Start { seed, .. } => seed));
    form.byte(
        Msg("editor-depth"),
        depth,
        1..=oxops_rogue::FLOORS.into(),
        part!(Dialog::Start { depth, .. } => depth),
    );
    let origin = Origin::Floor { seed: seed.to_owned(), depth: depth as u8 };
    let generate = move |workspace: &mut Workspace, ()| workspace.depart(Departure::Open(origin.clone()));
    form.buttons(BARE, None, &[((), Msg("editor-generate"))], surely(generate));
    form.heading(Msg("editor-from-file"));
    form.note(Msg("editor-from-file-about"));
}

fn login_fields(form: &mut Form<Workspace>, login: &Login) {
    form.text(Msg("editor-address"), &login.address, 1, part!(Dialog::Attach(login) => &mut login.address));
    form.text(
        Msg("editor-admin-secret"),
        &login.secret,
        1,
        part!(Dialog::Attach(login) => &mut login.secret),
    )
    .conceal();
    form.text(
        Msg("editor-password"),
        &login.password,
        1,
        part!(Dialog::Attach(login) => &mut login.password),
    )
    .conceal();
    form.note(Msg("editor-server-about"));
}
