//! The fields of any word of the vocabulary, and of lists of conditions and steps.

use oxops_i18n::Msg;
use oxops_sim::logic::{COMPARISONS, Class, Label, Parameter, Type, Value, Word};

use super::argument_form::Argument;
use super::picking::is_pickable;
use super::{RowAction, UNDO_LABEL, editing};
use crate::document::Outcome;
use crate::logic::{self, words};
use crate::model::Editor;
use crate::model::form::{Form, Layout, Row, surely};
use crate::triggers::address::{Address, Key};
use crate::triggers::phrases::{self, COMMAND, QUERY, WHEN, only};
use crate::triggers::{self, labels, members};

/// The words that head each menu, since most missions need little else.
const COMMON: [(Class, &[&str]); 3] = [
    (Class::Event, &["start", "use", "enter", "death", "alert", "destroyed", "after"]),
    (Class::Query, &["dead", "inside", "variable", "progress"]),
    (
        Class::Command,
        &["text", "sound", "wait", "open", "unlock", "spawn_human", "objective", "complete", "win", "fail"],
    ),
];
/// How deep conditions can be put into each other here.
const MAX_NESTING: usize = 9;

/// An entry of a menu of words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Word(&'static Word),
    AnyOf,
}

impl Editor {
    /// A menu of all words of some classes, by topic. With none chosen it shows `prompt`.
    pub(super) fn word_menu(
        &self,
        form: &mut Form<Self>,
        (prompt, now): (Msg, Option<Entry>),
        classes: &[Class],
        set: impl Fn(&mut Self, Entry) -> Outcome + 'static,
    ) {
        let locale = self.locale;
        let common = COMMON.iter().filter(|(class, _)| *class == classes[0]);
        let common =
            common.flat_map(|&(class, names)| names.iter().filter_map(move |name| Word::find(class, name)));
        let common = common.map(|word| (self.say(Msg("logic-common")), word));
        let all = classes.iter().flat_map(|&class| Word::all().filter(move |word| word.class == class));
        let all = all.map(|word| match word.class == classes[0] {
            true => (words::topic(word, locale), word),
            false => {
                (locale.format(Msg("logic-becomes-true").with("topic", words::topic(word, locale))), word)
            }
        });
        let (mut options, mut topics, mut hints) = (Vec::new(), Vec::new(), Vec::new());
        for (topic, word) in common.chain(all) {
            options.push((Entry::Word(word), words::word(word, locale)));
            hints.push(format!("{}: {}", word.name, word.about()));
            topics.push(topic);
        }
        if classes != COMMAND {
            options.push((Entry::AnyOf, self.say(words::ANY_OF)));
            hints.push("any".to_owned());
            topics.push(self.say(Msg("logic-several")));
        }
        let field = form.choice(prompt, now, options, set);
        field.laid_out(Layout::Catalogue { prompt: self.say(prompt), topics, hints });
        field.captioned(String::new());
    }

    pub(super) fn new_phrase(&self, entry: Entry) -> Value {
        match entry {
            Entry::AnyOf => phrase! { any: triggers::UNCHOSEN },
            Entry::Word(word) => {
                let mut phrase = phrases::blank(self.sidecar(), word);
                for (key, parameter) in phrases::keys(word) {
                    if let Type::Rows(keys) = parameter.kind {
                        phrases::set_argument(&mut phrase, word, key, vec![self.new_row(keys)].into());
                    }
                }
                phrase
            }
        }
    }

    /// Opens a phrase that has just been written, and asks for what it is about.
    pub(super) fn begin_phrase(&mut self, at: Address, entry: Entry) {
        self.logic.open = Some(at.clone());
        let Entry::Word(word) = entry else { return };
        let first = phrases::keys(word).next().filter(|(_, first)| is_pickable(first.kind));
        let is_open_choice = |kind| match kind {
            Type::Name(label) => label == Label::Zone || labels::known(self.sidecar(), label).len() != 1,
            _ => false,
        };
        match first {
            Some((key, first)) if word.class == Class::Event || is_open_choice(first.kind) => {
                self.ask_for_argument(at.and(Key::Argument(word, key)), first.kind);
            }
            _ => self.ask_for_missing(&at),
        }
    }

    /// A row for each phrase in a list, and a menu that adds one. The list keeps at least `least`.
    pub(super) fn phrase_list(
        &self,
        form: &mut Form<Self>,
        at: &Address,
        classes: &'static [Class],
        least: usize,
    ) {
        let list = at.get(self.sidecar());
        let count = members(&list).len();
        // An event stands alone.
        let classes =
            if classes == WHEN && (count > 1 || matches!(list, Value::List(_))) { QUERY } else { classes };
        let is_event = Word::of_written(&list, classes).is_some_and(|word| word.class == Class::Event);
        for place in 0..count {
            let (item, list) = (at.item(place), at.clone());
            self.phrase_row(form, &item, classes);
            let mut menu = RowAction::menu(self, place, count, least);
            menu.retain(|_| !is_event);
            form.last().with_menu(menu, move |editor, action| {
                editor.logic.open = Some(list.clone());
                logic::edit(&mut editor.bench.document, |it| {
                    list.change_list(it, |all| action.apply(all, place))
                })
            });
            if self.is_open(&item) {
                form.indented(|form| self.phrase_fields(form, &item, classes));
            }
        }
        if is_event || at.keys.len() > MAX_NESTING {
            return;
        }
        let (prompt, classes) = if classes == COMMAND {
            (Msg("logic-add-step"), COMMAND)
        } else {
            (Msg("logic-add-condition"), QUERY)
        };
        let list = at.clone();
        self.word_menu(form, (prompt, None), classes, move |editor, entry| {
            let (phrase, mut added) = (editor.new_phrase(entry), list.clone());
            logic::edit(&mut editor.bench.document, |sidecar| added = list.push(sidecar, phrase))?;
            editor.begin_phrase(added, entry);
            Ok(())
        });
    }

    /// A phrase in brief, which a click opens or closes.
    pub(super) fn phrase_row(&self, form: &mut Form<Self>, at: &Address, classes: &[Class]) {
        let (text, detail) = self.describer().phrase(&at.get(self.sidecar()), classes);
        let (is_open, is_faulty) = (self.is_open(at), self.has_problem(|it| at.is_within(it)));
        let next = if is_open { at.parent() } else { at.clone() };
        let row = Row {
            text,
            detail: if is_open { String::new() } else { detail },
            is_open,
            is_faulty,
            ..Row::default()
        };
        form.row(
            UNDO_LABEL,
            row,
            surely(move |editor: &mut Self, ()| editor.logic.open = Some(next.clone())),
        );
    }

    /// A phrase's word, and all that this takes.
    pub(super) fn phrase_fields(&self, form: &mut Form<Self>, whole: &Address, classes: &'static [Class]) {
        let written = whole.get(self.sidecar());
        let negated = only(&written, "not");
        let (phrase, classes) = negated.map_or((&written, classes), |inner| (inner, QUERY));
        let at = if negated.is_some() { whole.and(Key::Entry("not")).item(0) } else { whole.clone() };
        let word = Word::of_written(phrase, classes);
        let entry = word.map(Entry::Word).or(only(phrase, "any").map(|_| Entry::AnyOf));
        match phrase {
            Value::List(_) if negated.is_some() => self.phrase_list(form, &at.parent(), QUERY, 1),
            Value::List(_) => self.phrase_list(form, &at, QUERY, 1),
            _ => {
                let here = at.clone();
                self.word_menu(form, (Msg("logic-word"), entry), classes, move |editor, new| {
                    if Some(new) != entry {
                        let phrase = editor.new_phrase(new);
                        logic::edit(&mut editor.bench.document, |sidecar| here.set(sidecar, phrase))?;
                        editor.begin_phrase(here.clone(), new);
                    }
                    Ok(())
                });
            }
        }
        match entry {
            Some(Entry::Word(word)) => self.word_fields(form, &at, word),
            Some(Entry::AnyOf) => self.phrase_list(form, &at.and(Key::Entry("any")), QUERY, 0),
            None => {}
        }
        if word.is_none_or(|word| word.class == Class::Query) {
            let (whole, phrase) = (whole.clone(), phrase.clone());
            let negate = editing(move |sidecar, negates| {
                whole.set(
                    sidecar,
                    if negates {
                        phrase! { not: phrase.clone() }
                    } else {
                        phrase.clone()
                    },
                );
            });
            form.flag(Msg("logic-negate"), negated.is_some(), negate);
        }
    }

    /// The arguments of a word, and its tests.
    pub(super) fn word_fields(&self, form: &mut Form<Self>, at: &Address, word: &'static Word) {
        for (key, parameter) in phrases::keys(word) {
            let argument = at.and(Key::Argument(word, key));
            match parameter.kind {
                _ if phrases::takes_condition(word) => self.phrase_list(form, &argument, QUERY, 1),
                Type::Rows(keys) => self.row_fields(form, &argument, keys),
                _ => self.argument_field(form, Argument::of(argument, word, parameter, self.locale)),
            }
        }
        let (Some(kind), phrase) = (phrases::compared(word), at.get(self.sidecar())) else { return };
        let is_given = |test: &&str| *phrases::entry(&phrase, test) != Value::None;
        let mut tests: Vec<_> = COMPARISONS.into_iter().filter(is_given).map(Some).collect();
        tests.extend((tests.is_empty() && kind != Type::Flag).then_some(None));
        for test in tests {
            let is_ordered = matches!(kind, Type::Number(..) | Type::Any);
            let offered = COMPARISONS.into_iter().take(if is_ordered { COMPARISONS.len() } else { 2 });
            let offered = offered.map(|it| (Some(it), words::key(it, self.locale)));
            let options = [(None, self.say(Msg("logic-no-test")))].into_iter().chain(offered).collect();
            let whole = at.clone();
            let change = editing(move |sidecar, new: Option<&'static str>| {
                let [old, new] =
                    [test, new].map(|test| test.map(|test| whole.and(Key::Argument(word, test))));
                let kind = if kind == Type::Any { Type::Number(-1e9, 1e9) } else { kind };
                let value = old
                    .as_ref()
                    .map_or_else(|| phrases::first_value(sidecar, kind, ""), |it| it.get(sidecar));
                old.inspect(|old| old.set(sidecar, Value::None));
                new.inspect(|new| new.set(sidecar, value));
            });
            let field = form.choice(Msg("logic-test"), Some(test), options, change);
            if let Some(last) = word.parameters.last().filter(|_| word.class == Class::Event) {
                field.captioned(words::key(last.name, self.locale));
            }
            if let Some(test) = test {
                let (at, caption) = (at.and(Key::Argument(word, test)), words::key(test, self.locale));
                self.argument_field(form, Argument::plain(at, kind, caption));
            }
        }
    }

    /// Whether rows are a camera's, which the 3D view can give.
    fn are_shots(keys: &[Parameter]) -> bool {
        ["from", "look"].into_iter().all(|name| keys.iter().any(|key| key.name == name))
    }

    fn new_row(&self, keys: &[Parameter]) -> Value {
        let mut row = phrases::first_row(self.sidecar(), keys);
        if Self::are_shots(keys) {
            self.take_shot(&mut row, ["from", "look"]);
        }
        row
    }

    /// Writes where the 3D view's camera is, and what it looks at, under two keys.
    fn take_shot(&self, row: &mut Value, keys: [&str; 2]) {
        const USUAL_DEPTH: f32 = 100.0;
        let view = self.views[0];
        let sight = view.ray(view.area.centre());
        let depth = crate::pick::footing(self.document(), sight).map_or(USUAL_DEPTH, |hit| hit.distance);
        for (key, at) in keys.into_iter().zip([view.camera.position, sight.at(depth)]) {
            phrases::set_entry(row, key, triggers::point(at.round()));
        }
    }

    fn look_through(&mut self, row: &Value) {
        let place = |key| logic::names::locate(self.document(), phrases::entry(row, key));
        if let Some((eye, look)) = place("from").zip(place("look")) {
            let (camera, way) = (&mut self.views[0].camera, (look - eye).normalize_or(glam::Vec3::Z));
            (camera.position, camera.yaw, camera.pitch) = (eye, crate::space::yaw_of(way), way.y.asin());
        }
    }

    /// One row's arguments.
    pub(super) fn one_row_fields(&self, form: &mut Form<Self>, at: &Address, keys: &'static [Parameter]) {
        if Self::are_shots(keys) {
            let commands = [
                (None, Msg("logic-shot-look")),
                (Some(["from", "look"]), Msg("logic-shot-start")),
                (Some(["to", "pan"]), Msg("logic-shot-end")),
            ];
            let at = at.clone();
            form.commands(UNDO_LABEL, &commands, move |editor, keys| {
                let mut row = at.get(editor.sidecar());
                match keys {
                    Some(keys) => editor.take_shot(&mut row, keys),
                    None => editor.look_through(&row),
                }
                logic::edit(&mut editor.bench.document, |sidecar| at.set(sidecar, row))
            });
        }
        for key in keys {
            self.argument_field(form, Argument::of_row(at.and(Key::Entry(key.name)), key, self.locale));
        }
    }

    /// A list of tables, such as a cut scene's shots.
    fn row_fields(&self, form: &mut Form<Self>, at: &Address, keys: &'static [Parameter]) {
        let rows = at.get(self.sidecar());
        let is_shot = Self::are_shots(keys);
        for (place, row) in rows.items().iter().enumerate() {
            let (item, list) = (at.item(place), at.clone());
            let given =
                keys.iter().map(|key| (key, phrases::entry(row, key.name))).filter(|it| *it.1 != Value::None);
            let given = given.map(|(key, it)| {
                format!("{} {}", words::key(key.name, self.locale), self.describer().value(key.kind, it))
            });
            let text = if is_shot { Msg("logic-shot") } else { Msg("logic-row") };
            let (text, is_open) = (self.locale.format(text.with("number", place + 1)), self.is_open(&item));
            let next = if is_open { at.clone() } else { item.clone() };
            let row = Row { text, detail: given.collect::<Vec<_>>().join(" · "), is_open, ..Row::default() };
            form.row(
                UNDO_LABEL,
                row,
                surely(move |editor: &mut Self, ()| editor.logic.open = Some(next.clone())),
            );
            let act = editing(move |sidecar, action: RowAction| {
                list.change_list(sidecar, |all| action.apply(all, place))
            });
            form.last().with_menu(RowAction::menu(self, place, rows.items().len(), 1), act);
            if is_open {
                form.indented(|form| self.one_row_fields(form, &item, keys));
            }
        }
        let (list, text) = (at.clone(), if is_shot { Msg("logic-add-shot") } else { Msg("logic-add-row") });
        form.commands(UNDO_LABEL, &[((), text)], move |editor, ()| {
            let (row, open) = (editor.new_row(keys), &mut editor.logic.open);
            logic::edit(&mut editor.bench.document, |sidecar| *open = Some(list.push(sidecar, row)))
        });
    }
}
