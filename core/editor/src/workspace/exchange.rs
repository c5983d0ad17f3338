//! Adding another file's map to the open mission, and writing the mission for TrenchBroom or Blender.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glam::Affine3A;
use oxops_content::exchange::{self, Format};
use oxops_content::{Mission, Problem, store};
use oxops_i18n::Msg;
use oxops_sim::groups::GroupPlan;

use super::{Answer, Departure, Dialog, Workspace};
use crate::files::{Collision, EditorError, Origin, Project};
use crate::model::form::{BARE, Control, Form, Layout, surely};
use crate::prefab::Prefab;

const FORMATS: [(Format, Msg); 5] = [
    (Format::Valve, Msg("editor-format-valve")),
    (Format::Standard, Msg("editor-format-standard")),
    (Format::Glb, Msg("editor-format-glb")),
    (Format::Gltf, Msg("editor-format-gltf")),
    (Format::Obj, Msg("editor-format-obj")),
];
/// The most warnings that a dialog lists. The log has them all.
const SHOWN_WARNINGS: usize = 8;
const IMPORT: Msg = Msg("editor-import");

/// The dialogs on the way in and out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    /// What has been typed, and what the folder holds.
    Import {
        path: String,
        entries: Vec<(PathBuf, String)>,
    },
    /// Whether to open a map that was dropped, or to add it.
    Use(PathBuf),
    Export(Format),
    /// The folder of an export holds other files of the same names.
    Taken(Format, Vec<String>),
    /// What did not carry over.
    Report(Vec<Problem>),
}

impl Question {
    pub(super) fn title(&self) -> Msg {
        match self {
            Self::Import { .. } => IMPORT,
            Self::Use(_) => Msg("editor-use-map-title"),
            Self::Export(_) => Msg("editor-export-as"),
            Self::Taken(..) => Msg("editor-export-taken-title"),
            Self::Report(_) => Msg("editor-report-title"),
        }
    }

    pub(super) fn answers(&self) -> Vec<(Answer, Msg)> {
        let (yes, no) = match self {
            Self::Import { .. } => (IMPORT, None),
            Self::Use(_) => (Msg("editor-open"), Some(Msg("editor-add-to-mission"))),
            Self::Export(_) => (Msg("editor-export-now"), None),
            Self::Taken(..) => (Msg("editor-keep-both"), Some(Msg("editor-replace"))),
            Self::Report(_) => return vec![(Answer::Yes, Msg("editor-close"))],
        };
        let answers =
            [(Answer::Yes, Some(yes)), (Answer::No, no), (Answer::Cancel, Some(Msg("editor-cancel")))];
        answers.into_iter().filter_map(|(answer, text)| Some((answer, text?))).collect()
    }

    pub(super) fn fill(&self, workspace: &Workspace, form: &mut Form<Workspace>) {
        match self {
            Self::Import { path, entries } => {
                let typed = |workspace: &mut Workspace, typed| {
                    if let Some(Dialog::Exchange(Self::Import { path, .. })) = &mut workspace.dialog {
                        *path = typed;
                    }
                };
                form.text(Msg("editor-import-file"), path, 1, surely(typed));
                let visit = surely(|workspace: &mut Workspace, path: PathBuf| workspace.import_from(&path));
                form.choice(BARE, None, entries.clone(), visit).laid_out(Layout::List);
                form.note(Msg("editor-import-about"));
            }
            Self::Use(place) => {
                form.show(Control::Note(place.display().to_string()));
                form.note(Msg("editor-use-map-about"));
            }
            Self::Export(format) => {
                let choose = surely(|workspace: &mut Workspace, format| {
                    workspace.dialog = Some(Dialog::Exchange(Self::Export(format)))
                });
                let formats = FORMATS.map(|(format, name)| (format, form.locale.say(name).to_owned()));
                form.choice(BARE, Some(*format), formats.into(), choose).laid_out(Layout::List);
                let is_map = format.extension() == "map";
                form.note(if is_map {
                    Msg("editor-export-map-about")
                } else {
                    Msg("editor-export-model-about")
                });
                let file = format!("{}.{}", workspace.name(), format.extension());
                form.show(Control::Note(workspace.export_folder(0).join(file).display().to_string()));
            }
            Self::Taken(_, paths) => {
                form.note(Msg("editor-export-taken-about"));
                for path in paths.iter().take(SHOWN_WARNINGS) {
                    form.show(Control::Warning(workspace.export_folder(0).join(path).display().to_string()));
                }
            }
            Self::Report(warnings) => {
                for warning in warnings.iter().take(SHOWN_WARNINGS) {
                    form.show(Control::Warning(form.locale.format(warning.placed())));
                }
                if let more @ 1.. = warnings.len().saturating_sub(SHOWN_WARNINGS) {
                    form.show(Control::Note(
                        form.locale.format(Msg("editor-report-more").with("count", more)),
                    ));
                }
            }
        }
    }
}

pub(super) fn log(warnings: &[Problem]) {
    warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
}

/// Drops the groups that are only names once `held` others and they would leave little room for doors.
fn shed_groups(mission: &mut Mission, held: usize) {
    let acting: BTreeSet<_> = mission.acting_groups().map(|(name, _)| name.clone()).collect();
    let mut room = held + acting.len()..GroupPlan::MAX_GROUPS / 2;
    mission.sidecar.groups.retain(|name, _| acting.contains(name) || room.next().is_some());
}

impl Workspace {
    pub(super) fn answer_exchange(&mut self, question: Question, answer: Answer) {
        match (question, answer) {
            (Question::Report(_), _) | (_, Answer::Cancel) => self.dialog = None,
            (Question::Import { path, .. }, _) => self.import_from(Path::new(path.trim())),
            (Question::Use(place), Answer::Yes) => self.depart(Departure::Open(Origin::File(place))),
            (Question::Use(place), _) => self.import_from(&place),
            (Question::Export(format), _) => self.export_as(format, Collision::Refuse),
            (Question::Taken(format, _), Answer::Yes) => self.export_as(format, Collision::KeepBoth),
            (Question::Taken(format, _), _) => self.export_as(format, Collision::Replace),
        }
    }

    /// Opens a file, unless it is another editor's map and there is a mission that it could be added to.
    pub(super) fn open_or_ask(&mut self, place: &Path) {
        let origin = Origin::File(place.to_owned());
        let mission = self.editor.mission();
        if origin.is_foreign() && !(mission.blocks.blocks.is_empty() && mission.points.points.is_empty()) {
            self.show(Dialog::Exchange(Question::Use(place.to_owned())));
        } else {
            self.depart(Departure::Open(origin));
        }
    }

    /// Looks into a folder, or adds what a file holds to the mission, where that file has it.
    pub(super) fn import_from(&mut self, place: &Path) {
        if place == Path::new("") || self.workplace.file_system.folder(place).list("").is_ok() {
            let own = self.project.home.as_ref().map_or_else(|| ".".into(), |home| home.folder.clone());
            self.browse(if place == Path::new("") { &own } else { place });
            if let Some(Dialog::Open { path, entries, .. }) = &mut self.dialog {
                entries.retain(|(_, name)| name.ends_with('/') || Origin::opens(name));
                let (path, entries) = (std::mem::take(path), std::mem::take(entries));
                self.dialog = Some(Dialog::Exchange(Question::Import { path, entries }));
            }
            return;
        }
        match Project::open(&self.workplace, &self.library, Origin::File(place.to_owned())) {
            Ok(project) => {
                let mut mission = (*project.opened).clone();
                if project.origin.is_foreign() {
                    shed_groups(&mut mission, self.editor.mission().sidecar.groups.len());
                }
                let prefab = Prefab::new(mission);
                self.dialog = None;
                self.editor.transact(IMPORT, |document| prefab.paste(document, Affine3A::IDENTITY));
                self.editor.frame();
                self.report(project.import_warnings());
            }
            Err(error) => self.fail(Msg("editor-import-failed"), error.text()),
        }
    }

    /// Logs and shows what did not carry over, if anything.
    pub(super) fn report(&mut self, warnings: Vec<Problem>) {
        log(&warnings);
        self.show_report(warnings);
    }

    pub(super) fn show_report(&mut self, warnings: Vec<Problem>) {
        if !warnings.is_empty() {
            self.show(Dialog::Exchange(Question::Report(warnings)));
        }
    }

    fn export_folder(&self, number: u32) -> PathBuf {
        self.workplace.folder.join("exports").join(store::numbered(&self.name(), "", number))
    }

    /// Files that differ are never replaced unasked: they may have been worked on in the other editor.
    fn export_as(&mut self, format: Format, collision: Collision) {
        let is_free =
            |&number: &u32| self.workplace.file_system.folder(&self.export_folder(number)).list("").is_err();
        let free = || (1..u32::MAX).find(is_free).unwrap_or_default();
        let folder = self.export_folder(if collision == Collision::KeepBoth { free() } else { 0 });
        let written =
            exchange::export(self.editor.mission(), format, &self.name()).map_err(EditorError::from);
        let written = written.and_then(|(files, warnings)| {
            let place = folder.join(files.last().map_or("", |(name, _)| name));
            let files: Vec<_> = files.into_iter().map(|(name, bytes)| (name, Some(bytes))).collect();
            self.workplace.store().replace(&folder, &files, |_, _| collision == Collision::Replace)?;
            Ok((place, warnings))
        });
        self.dialog = None;
        match written {
            Ok((place, warnings)) => {
                self.notify(Msg("editor-exported").with("file", place.display()));
                self.report(warnings);
            }
            Err(EditorError::WouldReplace(paths)) => {
                self.show(Dialog::Exchange(Question::Taken(format, paths)))
            }
            Err(error) => self.fail(Msg("editor-export-failed"), error.text()),
        }
    }
}
