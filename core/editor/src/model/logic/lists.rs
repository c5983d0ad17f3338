//! The Logic page's lists of objectives, cut scenes, event lines, names and lamps.

use glam::Vec3;
use oxops_content::{Fog, Sidecar};
use oxops_formats::pd1::event::{self, LINE_STARTS};
use oxops_i18n::Msg;
use oxops_sim::logic::{Class as WordClass, Label, Type, Value, Word};

use super::argument_form::Argument;
use super::phrase_form::Entry;
use super::picking::Want;
use super::{Subject, UNDO_LABEL, editing};
use crate::document::Item;
use crate::extras::Extra;
use crate::ids::{Class, Ids, Slot, links};
use crate::logic::recipes::{self, Picked};
use crate::logic::{self, names};
use crate::model::Editor;
use crate::model::form::{Control, Form, Row, surely};
use crate::points::{wiring, words};
use crate::triggers::address::{Address, Root};
use crate::triggers::phrases::{self, COMMAND, entry};
use crate::triggers::{self, labels, rounded};

/// Of events that no line leads to, and of lamps.
const MAX_ROWS: usize = 200;

impl Editor {
    /// A row that opens the fields of a step, with the triggers that it and its name are in.
    fn step_row(&self, form: &mut Form<Self>, at: &Address, row: Row) -> bool {
        let (is_open, is_faulty) = (self.is_open(at), self.has_problem(|it| at.is_within(it)));
        let next = (!is_open).then(|| at.clone());
        let open = move |editor: &mut Self, ()| editor.logic.open.clone_from(&next);
        form.row(UNDO_LABEL, Row { is_open, is_faulty, ..row }, surely(open));
        is_open
    }

    fn step_fields(&self, form: &mut Form<Self>, at: &Address, step: &Value) {
        let Some(word) = Word::of_written(step, COMMAND) else { return };
        self.word_fields(form, at, word);
        let name = entry(step, word.name);
        let is_it = |kind| matches!(kind, Type::Name(Label::Shown) | Type::NewName(Label::Shown));
        let triggers = names::triggers_with(self.sidecar(), |site| is_it(site.kind) && site.value == name);
        triggers.into_iter().for_each(|number| self.trigger_row(form, number));
    }

    pub(super) fn objective_list(&self, form: &mut Form<Self>) {
        let ask = |editor: &mut Self, ()| {
            editor.ask_for(Want::Objective, |editor, picked, _| {
                editor.logic.open =
                    Some(recipes::add_objective(&mut editor.bench.document, picked, editor.locale)?);
                Ok(())
            });
        };
        form.commands(UNDO_LABEL, &[((), Msg("logic-add-objective"))], surely(ask));
        let steps = phrases::steps_of(self.sidecar(), "objective");
        if steps.is_empty() {
            form.note(Msg("logic-about-objectives"));
        }
        for (at, step) in steps {
            let name = entry(&step, "objective").to_words();
            let is_needed = recipes::is_needed(self.sidecar(), &name);
            let owner =
                at.owner().map(|it| self.describer().title(&self.sidecar().triggers[it])).unwrap_or_default();
            let row = Row {
                text: entry(&step, "text").to_words(),
                detail: format!("{name} · {owner}"),
                ..Row::default()
            };
            let (is_open, own) = (self.step_row(form, &at, row), name.clone());
            let remove = editing(move |sidecar, ()| recipes::remove_objective(sidecar, &own));
            form.last().with_menu(vec![((), self.say(Msg("editor-delete")))], remove);
            if is_open {
                form.indented(|form| {
                    let need = editing(move |sidecar, needs| recipes::set_needed(sidecar, &name, needs));
                    form.flag(Msg("logic-needed"), is_needed, need);
                    self.step_fields(form, &at, &step);
                });
            }
        }
    }

    pub(super) fn scene_list(&self, form: &mut Form<Self>) {
        form.commands(UNDO_LABEL, &[((), Msg("logic-add-scene"))], |editor, ()| {
            let Some(word) = Word::find(WordClass::Command, "scene") else { return Ok(()) };
            let trigger = recipes::trigger("start".into(), vec![editor.new_phrase(Entry::Word(word))]);
            logic::edit(&mut editor.bench.document, |sidecar| sidecar.triggers.push(trigger))?;
            editor.logic.open = phrases::steps_of(editor.sidecar(), word.name).pop().map(|(at, _)| at);
            Ok(())
        });
        let steps = phrases::steps_of(self.sidecar(), "scene");
        if steps.is_empty() {
            form.note(Msg("logic-about-scenes"));
        }
        for (at, step) in steps {
            let detail =
                at.owner().map(|it| self.describer().title(&self.sidecar().triggers[it])).unwrap_or_default();
            let row = Row { text: entry(&step, "scene").to_words(), detail, ..Row::default() };
            let (is_open, own) = (self.step_row(form, &at, row), at.clone());
            form.last()
                .with_menu(vec![((), self.say(Msg("editor-delete")))], editing(move |it, ()| own.remove(it)));
            if is_open {
                form.indented(|form| self.step_fields(form, &at, &step));
            }
        }
    }

    pub(super) fn line_list(&self, form: &mut Form<Self>) {
        let ids = Ids::new(self.document().points());
        let mut loose: Vec<_> = ids.of_class(Class::Event).collect();
        let lines = LINE_STARTS.map(|id| ids.find(Class::Event, id).map(|first| ids.line_from(first)));
        for (number, line) in
            lines.iter().enumerate().filter_map(|(number, line)| Some((number, line.as_ref()?)))
        {
            form.show(Control::Heading(self.locale.format(Msg("logic-line").with("number", number + 1))));
            line.iter().zip(1..).for_each(|(&index, step)| self.event_row(form, &ids, index, Some(step)));
            loose.retain(|index| !line.contains(index));
            let last = line[line.len() - 1];
            if links(&ids.points[last]).next().is_some() {
                self.add_event_field(form, Msg("logic-add-event"), Some(last));
            }
        }
        if lines.iter().any(Option::is_none) {
            form.heading(Msg("logic-new-line"));
            self.add_event_field(form, Msg("logic-first-event"), None);
        }
        if !loose.is_empty() {
            form.heading(Msg("logic-loose-events"));
            loose.into_iter().take(MAX_ROWS).for_each(|index| self.event_row(form, &ids, index, None));
        }
    }

    /// A menu of kinds of event, which then asks for the place of one.
    fn add_event_field(&self, form: &mut Form<Self>, label: Msg, after: Option<usize>) {
        let ask = move |editor: &mut Self, kind| {
            editor.ask_for(Want::Ground, move |editor, picked, _| {
                let (Picked::Ground(at), document) = (picked, &mut editor.bench.document) else {
                    return Ok(());
                };
                let added = wiring::add_event(document, after, kind, at)?;
                document.select(Item::Point(added));
                Ok(())
            });
        };
        form.choice(label, None, words::spoken(&words::EVENTS, self.locale), surely(ask));
    }

    fn event_row(&self, form: &mut Form<Self>, ids: &Ids, index: usize, step: Option<usize>) {
        let (point, mission) = (&ids.points[index], self.mission());
        let target = links(point).find(|link| link.slot == Slot::A).map(|link| ids.follow(index, link));
        let message = usize::try_from(point.a).ok().and_then(|number| mission.messages.get(number));
        let detail = match (target, message.filter(|_| point.kind == event::MESSAGE)) {
            (Some(Some(target)), _) => self.numbered(ids, target),
            (Some(None), _) => self.say(words::NOTHING),
            (None, message) => message.cloned().unwrap_or_default(),
        };
        let text = words::describe(mission, ids, index, self.locale);
        let text = step.map_or(text.clone(), |step| format!("{step}. {text}"));
        let is_faulty = self.review.problems.iter().any(|it| it.place == oxops_content::Place::Point(index));
        if self.item_row(form, Item::Point(index), Row { text, detail, is_faulty, ..Row::default() }) {
            form.indented(|form| self.event_own_fields(form, ids, index));
        }
    }

    /// A row that selects an item, and says whether that is selected.
    fn item_row(&self, form: &mut Form<Self>, item: Item, row: Row) -> bool {
        let is_open = self.document().only_selected() == Some(item);
        let select = move |editor: &mut Self, ()| {
            editor.bench.document.selection = (!is_open).then_some(item).into_iter().collect();
            editor.reveal_selection();
        };
        form.row(UNDO_LABEL, Row { is_open, ..row }, surely(select));
        form.last().with_menu(vec![((), self.say(Msg("editor-delete")))], move |editor, ()| {
            editor.bench.document.select(item);
            crate::selection::remove(&mut editor.bench.document)
        });
        is_open
    }

    pub(super) fn name_list(&self, form: &mut Form<Self>) {
        let commands = [(false, Msg("logic-add-name")), (true, Msg("logic-add-variable"))];
        form.commands(UNDO_LABEL, &commands, |editor, is_variable| {
            let name = labels::fresh(editor.sidecar(), if is_variable { "variable" } else { "name" });
            let at = Address::from(if is_variable { Root::Variable(name) } else { Root::Name(name) });
            let first = if is_variable { 0.into() } else { triggers::UNCHOSEN };
            logic::edit(&mut editor.bench.document, |sidecar| at.set(sidecar, first))?;
            editor.show_logic(at.clone());
            if !is_variable {
                editor.ask_for_argument(at, Type::Place);
            }
            Ok(())
        });
        let sidecar = self.sidecar();
        if sidecar.names.is_empty() && sidecar.variables.is_empty() {
            form.note(Msg("logic-about-names"));
        }
        let names = sidecar.names.iter().map(|(name, it)| (name.clone(), Root::Name(name.clone()), it));
        let variables =
            sidecar.variables.iter().map(|(name, it)| (format!("${name}"), Root::Variable(name.clone()), it));
        let ids = Ids::new(self.document().points());
        for (text, root, value) in names.chain(variables) {
            let detail = match crate::logic::names::items(self.document(), value)[..] {
                [Item::Point(index)] => self.numbered(&ids, index),
                _ => self.describer().value(Type::Any, value),
            };
            let (is_faulty, at) = (self.has_problem(|it| it.root == root), Address::from(root.clone()));
            let open = move |editor: &mut Self, ()| editor.show_logic(at.clone());
            form.row(UNDO_LABEL, Row { text, detail, is_faulty, ..Row::default() }, surely(open));
            let remove = editing(move |sidecar, ()| match &root {
                Root::Name(name) => drop(sidecar.names.remove(name)),
                Root::Variable(name) => drop(sidecar.variables.remove(name)),
                _ => {}
            });
            form.last().with_menu(vec![((), self.say(Msg("editor-delete")))], remove);
        }
    }

    pub(super) fn name_fields(&self, form: &mut Form<Self>, name: &str) {
        self.back_button(form);
        Self::rename_field(form, Label::Thing, name, |editor, name| {
            editor.logic.subject = Some(Subject::Name(name))
        });
        let at = Root::Name(name.to_owned()).into();
        self.argument_field(form, Argument::plain(at, Type::Place, self.say(Msg("logic-means"))));
        let is_it = |it: &Value| it.as_text() == Some(name);
        let users = names::triggers_with(self.sidecar(), |it| {
            names::is_about_things(it.kind) && it.value.items().iter().any(is_it)
        });
        users.into_iter().for_each(|number| self.trigger_row(form, number));
    }

    pub(super) fn variable_fields(&self, form: &mut Form<Self>, name: &str) {
        self.back_button(form);
        Self::rename_field(form, Label::Variable, name, |editor, name| {
            editor.logic.subject = Some(Subject::Variable(name))
        });
        let at = Root::Variable(name.to_owned()).into();
        self.argument_field(form, Argument::plain(at, Type::Any, self.say(Msg("logic-first-value"))));
        let is_it = |kind| matches!(kind, Type::Name(Label::Variable) | Type::NewName(Label::Variable));
        let users =
            names::triggers_with(self.sidecar(), |it| is_it(it.kind) && it.value.as_text() == Some(name));
        users.into_iter().for_each(|number| self.trigger_row(form, number));
    }

    pub(super) fn light_fields(&self, form: &mut Form<Self>) {
        let ask = |editor: &mut Self, ()| {
            editor.ask_for(Want::Ground, |editor, picked, _| {
                let (Picked::Ground(at), document) = (picked, &mut editor.bench.document) else {
                    return Ok(());
                };
                let lamp = crate::placing::hang_lamp(document, at)?;
                document.select(lamp);
                Ok(())
            });
        };
        form.commands(UNDO_LABEL, &[((), Msg("logic-add-lamp"))], surely(ask));
        for (number, lamp) in self.sidecar().lamps.iter().enumerate().take(MAX_ROWS) {
            let text = format!("{} {}", self.locale.say(crate::extras::LAMP), number + 1);
            let row = Row {
                text,
                detail: self.describer().value(Type::Place, &triggers::point(lamp.position.into())),
                ..Row::default()
            };
            if self.item_row(form, Item::Extra(Extra::Lamp(number)), row) {
                form.indented(|form| self.piece_fields(form, Extra::Lamp(number)));
            }
        }
        self.sky_fields(form);
    }

    /// The sun and the fog. Each value is the sky's own until it is set.
    fn sky_fields(&self, form: &mut Form<Self>) {
        type Dial = (Msg, fn(&mut Sidecar) -> &mut Option<f32>, f32, std::ops::RangeInclusive<f32>, f32);
        type Tint = (Msg, fn(&mut Sidecar) -> &mut Option<[f32; 3]>);
        let mut now = Sidecar::default();
        (now.sun, now.fog) = (self.sidecar().sun, self.sidecar().fog);
        let (start, end) = now.fog.depths();
        let dials: [Dial; 5] = [
            (Msg("logic-sun-yaw"), |it| &mut it.sun.yaw_deg, 120.0, -360.0..=360.0, 1.0),
            (Msg("logic-sun-pitch"), |it| &mut it.sun.pitch_deg, 45.0, 5.0..=90.0, 1.0),
            (Msg("logic-sun-strength"), |it| &mut it.sun.strength, 1.0, 0.0..=4.0, 0.02),
            (Msg("logic-fog-start"), |it| &mut it.fog.start, start, 0.0..=end - 1.0, 1.0),
            (
                Msg("logic-fog-end"),
                |it| &mut it.fog.end,
                end,
                now.fog.start.map_or(2.0, |it| it + 1.0)..=Fog::MAX_DISTANCE,
                1.0,
            ),
        ];
        let tints: [Tint; 2] = [
            (Msg("logic-sun-colour"), |it| &mut it.sun.colour),
            (Msg("logic-fog-colour"), |it| &mut it.fog.colour),
        ];
        let (by_sky, own) = (self.say(Msg("logic-by-sky")), self.say(Msg("logic-plain-value")));
        form.heading(Msg("logic-sun-and-fog"));
        for (label, dial, first, range, step) in dials {
            let set = move || editing(move |sidecar, value| *dial(sidecar) = value);
            let Some(value) = *dial(&mut now) else {
                form.choice(
                    label,
                    Some(None),
                    vec![(None, by_sky.clone()), (Some(first), own.clone())],
                    set(),
                );
                continue;
            };
            form.number(label, value, range, step, move |editor, value| set()(editor, Some(rounded(value))));
            form.last().with_menu(vec![(None, by_sky.clone())], set());
        }
        for (label, tint) in tints {
            let set = move || editing(move |sidecar, value| *tint(sidecar) = value);
            let Some(colour) = *tint(&mut now) else {
                form.choice(
                    label,
                    Some(None),
                    vec![(None, by_sky.clone()), (Some([0.8; 3]), own.clone())],
                    set(),
                );
                continue;
            };
            let paint = move |editor: &mut Self, it: Vec3| {
                set()(editor, Some(it.clamp(Vec3::ZERO, Vec3::ONE).into()))
            };
            form.triple(label, Control::Colour(colour), paint);
            form.last().with_menu(vec![(None, by_sky.clone())], set());
        }
    }
}
