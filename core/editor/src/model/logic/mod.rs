//! The Logic page, and what the selection's details show of logic.

mod argument_form;
mod details;
mod group_form;
mod lists;
mod phrase_form;
mod picking;
mod problems;
mod task_form;
mod trigger_form;

use oxops_content::Sidecar;
use oxops_i18n::Msg;
use oxops_sim::logic::Label;

use self::picking::Picking;
use self::problems::Trial;
use super::form::{BARE, Field, Form, surely};
use super::{Editor, Page};
use crate::document::Outcome;
use crate::logic::words::Describer;
use crate::logic::{self, names};
use crate::sketch::{Sketch, overlay};
use crate::triggers::address::{Address, Root};

/// The name in the history of a change to a trigger.
const UNDO_LABEL: Msg = Msg("logic-deed");
const NAME: Msg = Msg("editor-mission-name");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Triggers,
    Objectives,
    Scenes,
    Lines,
    Tasks,
    Names,
    Light,
}

const SECTIONS: [(Section, Msg); 7] = [
    (Section::Triggers, Msg("logic-triggers")),
    (Section::Objectives, Msg("logic-objectives")),
    (Section::Scenes, Msg("logic-scenes")),
    (Section::Lines, Msg("logic-lines")),
    (Section::Tasks, Msg("logic-tasks")),
    (Section::Names, Msg("logic-names")),
    (Section::Light, Msg("logic-light")),
];

/// What is open in the place of a section's list. An undo may have taken it away.
#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Trigger(usize),
    Task(usize),
    Name(String),
    Variable(String),
}

#[derive(Default)]
pub(crate) struct LogicPage {
    section: Section,
    subject: Option<Subject>,
    /// The row that shows its fields, as do those that it is in.
    open: Option<Address>,
    /// Whether a group shows the fields that are seldom needed.
    shows_more: bool,
    picking: Option<Picking>,
    /// What was being called by the name that is being typed, before the first letter.
    first_name: String,
    trial: Option<Trial>,
    /// Why the script cannot be read.
    script_problem: Option<oxops_content::Problem>,
}

/// A setter that changes the sidecar.
pub(super) fn editing<V>(change: impl Fn(&mut Sidecar, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    move |editor, value| logic::edit(&mut editor.bench.document, |sidecar| change(sidecar, value))
}

/// What the menu of a row in a list does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowAction {
    Up,
    Down,
    Duplicate,
    Delete,
}

impl RowAction {
    /// Those that can be done to the item at `place` of `count`, in a list that must keep `least`.
    fn menu(editor: &Editor, place: usize, count: usize, least: usize) -> Vec<(Self, String)> {
        let all = [
            (Self::Up, Msg("logic-move-up"), place > 0),
            (Self::Down, Msg("logic-move-down"), place + 1 < count),
            (Self::Duplicate, Msg("editor-duplicate"), true),
            (Self::Delete, Msg("editor-delete"), count > least),
        ];
        all.into_iter().filter(|it| it.2).map(|(action, name, _)| (action, editor.say(name))).collect()
    }

    fn apply<T: Clone>(self, list: &mut Vec<T>, place: usize) {
        match self {
            Self::Up => list.swap(place - 1, place),
            Self::Down => list.swap(place, place + 1),
            Self::Duplicate => list.insert(place + 1, list[place].clone()),
            Self::Delete => drop(list.remove(place)),
        }
    }
}

impl Editor {
    fn sidecar(&self) -> &Sidecar {
        &self.mission().sidecar
    }

    fn say(&self, text: Msg) -> String {
        self.locale.say(text).to_owned()
    }

    fn describer(&self) -> Describer<'_> {
        Describer { mission: self.mission(), locale: self.locale }
    }

    pub(super) fn logic_form(&self) -> Vec<Field<Self>> {
        let (mut form, sidecar) = (Form::new(self.locale), self.sidecar());
        match &self.logic.subject {
            &Some(Subject::Trigger(number)) if number < sidecar.triggers.len() => {
                self.trigger_fields(&mut form, number);
            }
            &Some(Subject::Task(number)) if number < sidecar.tasks.len() => {
                self.task_fields(&mut form, number)
            }
            Some(Subject::Name(name)) if sidecar.names.contains_key(name) => {
                self.name_fields(&mut form, name)
            }
            Some(Subject::Variable(name)) if sidecar.variables.contains_key(name) => {
                self.variable_fields(&mut form, name);
            }
            _ => self.section_fields(&mut form),
        }
        form.fields
    }

    fn section_fields(&self, form: &mut Form<Self>) {
        let turn =
            |editor: &mut Self, section| (editor.logic.section, editor.logic.subject) = (section, None);
        form.buttons(BARE, Some(self.logic.section), &SECTIONS, surely(turn));
        match self.logic.section {
            Section::Triggers => self.trigger_list(form),
            Section::Objectives => self.objective_list(form),
            Section::Scenes => self.scene_list(form),
            Section::Lines => self.line_list(form),
            Section::Tasks => self.task_list(form),
            Section::Names => self.name_list(form),
            Section::Light => self.light_fields(form),
        }
    }

    /// The button that leads from a subject to its list.
    fn back_button(&self, form: &mut Form<Self>) {
        form.commands(
            UNDO_LABEL,
            &[((), Msg("logic-back"))],
            surely(|editor: &mut Self, ()| editor.logic.subject = None),
        );
    }

    /// Turns to the Logic page, and opens what is written at an address.
    fn show_logic(&mut self, at: Address) {
        let (section, subject) = match &at.root {
            &Root::Trigger(number, _) => (Section::Triggers, Subject::Trigger(number)),
            &Root::Attach(number) | &Root::Detach(number) => (Section::Tasks, Subject::Task(number)),
            Root::Name(name) => (Section::Names, Subject::Name(name.clone())),
            Root::Variable(name) => (Section::Names, Subject::Variable(name.clone())),
        };
        self.page = Page::Logic;
        (self.logic.section, self.logic.subject, self.logic.open) = (section, Some(subject), Some(at));
    }

    fn is_open(&self, at: &Address) -> bool {
        self.logic.open.as_ref().is_some_and(|open| open.is_within(at))
    }

    /// Takes back the letters that have been typed so far for a name that is `now`, and gives what it was before
    /// them. Otherwise a name on the way to the new one could capture what logic says of something else.
    fn untype(&mut self, now: &str) -> String {
        if self.document().version().is_some() {
            now.clone_into(&mut self.logic.first_name);
        }
        self.bench.document.roll_back();
        self.logic.first_name.clone()
    }

    /// The field for a name that the sidecar declares. `then` is told what the name has become.
    fn rename_field(form: &mut Form<Self>, label: Label, name: &str, then: fn(&mut Self, String)) {
        let now = name.to_owned();
        form.name(NAME, name, move |editor, new| {
            let old = editor.untype(&now);
            let outcome = names::rename(&mut editor.bench.document, label, &old, &new);
            then(editor, if outcome.is_ok() { new } else { old });
            outcome
        });
    }

    pub(super) fn sketch_logic(&self, sketch: &mut Sketch) {
        let in_hand = match (self.page, &self.logic.subject) {
            (Page::Logic, &Some(Subject::Trigger(number))) => vec![number],
            _ => self.subject_item().map_or(Vec::new(), |item| names::triggers_about(self.document(), item)),
        };
        overlay::draw(self.document(), &in_hand, sketch);
        if let Some(picked) = self.hover.and_then(|pointer| self.candidate(&pointer)) {
            overlay::candidate(self.document(), picked, sketch);
        }
    }
}
