//! The list of triggers, and the form of one: when, if, do.

use oxops_i18n::Msg;
use oxops_sim::logic::{Label, Trigger, Type, Value};
use oxops_sim::measures::USE_REACH;

use super::argument_form::Argument;
use super::phrase_form::Entry;
use super::{NAME, RowAction, UNDO_LABEL, editing};
use crate::document::Outcome;
use crate::logic::{self, names, recipes, words};
use crate::model::Editor;
use crate::model::form::{Form, Row, surely};
use crate::triggers::address::{Address, Part, offers_use};
use crate::triggers::labels;
use crate::triggers::phrases::{COMMAND, QUERY, WHEN};

impl Editor {
    pub(super) fn trigger_list(&self, form: &mut Form<Self>) {
        self.word_menu(form, (Msg("logic-add-trigger"), None), WHEN, |editor, entry| {
            let number = editor.add_trigger(editor.new_phrase(entry))?;
            editor.begin_trigger(number, entry);
            Ok(())
        });
        let count = self.sidecar().triggers.len();
        if count == 0 {
            form.note(Msg("logic-about-triggers"));
        }
        for number in 0..count {
            self.trigger_row(form, number);
            let act = editing(move |sidecar, action: RowAction| action.apply(&mut sidecar.triggers, number));
            form.last().with_menu(RowAction::menu(self, number, count, 0), act);
        }
    }

    /// Adds a trigger that does nothing yet, and gives its place.
    pub(super) fn add_trigger(&mut self, when: Value) -> Outcome<usize> {
        logic::edit(&mut self.bench.document, |it| it.triggers.push(recipes::trigger(when, Vec::new())))?;
        Ok(self.sidecar().triggers.len() - 1)
    }

    pub(super) fn begin_trigger(&mut self, number: usize, entry: Entry) {
        let when = Address::trigger(number, Part::When).item(0);
        self.show_logic(when.clone());
        self.begin_phrase(when, entry);
    }

    /// A trigger in brief, which a click opens.
    pub(super) fn trigger_row(&self, form: &mut Form<Self>, number: usize) {
        let (trigger, describer) = (&self.sidecar().triggers[number], self.describer());
        let row = Row {
            text: describer.title(trigger),
            detail: describer.gist(trigger),
            badge: self.firings(number).filter(|it| it.count > 0).map(|it| format!("×{}", it.count)),
            is_faulty: self.has_problem(|at| at.owner() == Some(number)),
            is_open: false,
        };
        let open = move |editor: &mut Self, ()| editor.show_logic(Address::trigger(number, Part::When));
        form.row(UNDO_LABEL, row, surely(open));
    }

    pub(super) fn trigger_fields(&self, form: &mut Form<Self>, number: usize) {
        let (trigger, part) = (&self.sidecar().triggers[number], |part| Address::trigger(number, part));
        self.back_button(form);
        self.firing_note(form, number);
        form.heading(Msg("logic-when"));
        self.phrase_list(form, &part(Part::When), WHEN, 1);
        if offers_use(trigger) {
            let keys = [
                (Part::Prompt, "prompt", Type::Text, Value::None),
                (Part::Hold, "hold", Type::Seconds, 0.into()),
                (Part::Reach, "reach", Type::Number(1.0, 1000.0), (USE_REACH as i64).into()),
            ];
            let shown = if self.is_open(&part(Part::When).item(0)) { keys.len() } else { 1 };
            for (key, name, kind, preset) in keys.into_iter().take(shown) {
                let argument =
                    Argument::plain(part(key), kind, words::key(name, self.locale)).optional(preset);
                form.indented(|form| self.argument_field(form, argument));
            }
        }
        form.heading(Msg("logic-if"));
        self.phrase_list(form, &part(Part::If), QUERY, 0);
        form.heading(Msg("logic-do"));
        self.phrase_list(form, &part(Part::Do), COMMAND, 0);
        if trigger.conditions != Value::None {
            form.heading(Msg("logic-else"));
            self.phrase_list(form, &part(Part::Else), COMMAND, 0);
        }
        let flag = |change: fn(&mut Trigger, bool)| {
            editing(move |it, is_on| change(&mut it.triggers[number], is_on))
        };
        form.flag(Msg("logic-once"), trigger.once, flag(|it, is_on| it.once = is_on));
        form.flag(Msg("logic-disabled"), trigger.disabled, flag(|it, is_on| it.disabled = is_on));
        form.name(NAME, &trigger.name, move |editor, new| {
            editor.bench.document.roll_back();
            let (sidecar, label) = (editor.sidecar(), Label::Trigger);
            let old = sidecar.triggers[number].name.clone();
            // Several triggers may share a name, to be enabled together.
            if labels::givers(sidecar, label, &old) == 1
                && labels::givers(sidecar, label, &new) == 0
                && !new.is_empty()
            {
                return names::rename(&mut editor.bench.document, label, &old, &new);
            }
            logic::edit(&mut editor.bench.document, |it| it.triggers[number].name = new)
                .map_err(|_| names::NO_NAME)
        });
    }
}
