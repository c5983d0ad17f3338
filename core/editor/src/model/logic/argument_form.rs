//! The field for an argument, by its type.

use glam::Vec3;
use oxops_content::path::stem;
use oxops_i18n::{Locale, Msg};
use oxops_sim::limits::MAX_SECONDS;
use oxops_sim::logic::{CROWDS, Class, Label, Parameter, Row, Type, Value, Word};

use super::picking::is_pickable;
use super::{UNDO_LABEL, editing};
use crate::document::Outcome;
use crate::ids::Ids;
use crate::logic::{self, names, words};
use crate::model::Editor;
use crate::model::form::{Control, Form, Layout};
use crate::points;
use crate::triggers::address::{Address, Root};
use crate::triggers::phrases::{self, QUERY};
use crate::triggers::{self, as_point, labels};

/// The most that a field for an angle takes.
const TURN: f32 = 360.0;

pub(super) struct Argument {
    at: Address,
    kind: Type,
    caption: String,
    about: String,
    /// What a new name begins with.
    stem: &'static str,
    /// What it is when it is left out, and what it is called then if that is nothing.
    preset: Value,
    absence: Option<Msg>,
}

impl Argument {
    /// One that must be written.
    pub(super) fn plain(at: Address, kind: Type, caption: String) -> Self {
        Self { at, kind, caption, about: String::new(), stem: "name", preset: Value::None, absence: None }
    }

    pub(super) fn optional(self, preset: Value) -> Self {
        Self { preset, absence: Some(Msg("logic-not-set")), ..self }
    }

    pub(super) fn of_row(at: Address, key: &Parameter, locale: Locale) -> Self {
        let plain = Self { about: key.about(), ..Self::plain(at, key.kind, words::key(key.name, locale)) };
        if key.is_required { plain } else { plain.optional(key.preset()) }
    }

    pub(super) fn of(at: Address, word: &'static Word, parameter: &Parameter, locale: Locale) -> Self {
        let own = Self { stem: word.name, ..Self::of_row(at, parameter, locale) };
        let is_filter = word.class == Class::Event && !word.is_clock();
        if is_filter {
            Self { preset: parameter.preset(), absence: Some(Msg("logic-any")), ..own }
        } else {
            own
        }
    }

    fn setter<V: 'static>(
        &self,
        value: impl Fn(V) -> Value + 'static,
    ) -> impl Fn(&mut Editor, V) -> Outcome + 'static {
        let at = self.at.clone();
        editing(move |sidecar, given| at.set(sidecar, value(given)))
    }
}

/// Whether an argument is known only when its trigger runs, and its type's own field could not show that.
fn is_open(kind: Type, value: &Value) -> bool {
    let is_typed = matches!(kind, Type::Text | Type::Any | Type::NewName(_));
    match value {
        Value::Text(text) => text.starts_with('$') && !is_typed,
        Value::Table(_) if kind.is_for_things() => phrases::query(value).is_some(),
        other => matches!(other, Value::Table(_)),
    }
}

/// What is typed for a parameter that takes anything.
fn typed(text: &str) -> Value {
    match text {
        _ if let Ok(flag) = text.parse::<bool>() => flag.into(),
        _ if let Ok(whole) = text.parse::<i64>() => whole.into(),
        _ => text.parse::<f32>().ok().filter(|it| it.is_finite()).map_or_else(|| text.into(), Value::Number),
    }
}

impl Editor {
    pub(super) fn argument_field(&self, form: &mut Form<Self>, it: Argument) {
        let written = it.at.get(self.sidecar());
        let value = if written == Value::None { it.preset.clone() } else { written.clone() };
        let first = form.fields.len();
        if is_open(it.kind, &value) {
            let options =
                self.sources(&it, false).into_iter().filter(|it| matches!(it.0, Value::Text(_))).collect();
            self.value_menu(form, &it, &value, options);
        } else {
            self.typed_field(form, &it, &value);
        }
        let mut menu = self.sources(&it, true);
        menu.retain(|(other, _)| *other != written);
        let field = &mut form.fields[first];
        field.captioned(it.caption.clone());
        field.about = Some(it.about.clone()).filter(|about| !about.is_empty());
        field.with_menu(menu, it.setter(|value| value));
        if matches!(value, Value::Table(_)) && is_open(it.kind, &value) && value.as_selector().is_none() {
            form.indented(|form| self.phrase_fields(form, &it.at, QUERY));
        }
    }

    /// What an argument can be besides a plain value: left out, a field of the event, a variable or an answer.
    fn sources(&self, it: &Argument, is_for_menu: bool) -> Vec<(Value, String)> {
        let sidecar = self.sidecar();
        let mut sources = Vec::from_iter(it.absence.map(|_| (Value::None, self.say(Msg("logic-leave-out")))));
        let is_fixed = matches!(it.at.root, Root::Name(_) | Root::Variable(_))
            || matches!(
                it.at.root,
                Root::Trigger(_, triggers::address::Part::Hold | triggers::address::Part::Reach)
            );
        match it.kind {
            Type::NewName(label) => {
                sources.extend(
                    labels::known(sidecar, label).into_iter().map(|name| (name.as_str().into(), name)),
                );
            }
            _ if is_fixed => {}
            kind => {
                if is_for_menu && is_open(kind, &it.at.get(sidecar)) {
                    sources.push((
                        phrases::first_value(sidecar, kind, it.stem),
                        self.say(Msg("logic-plain-value")),
                    ));
                }
                let variables =
                    labels::known(sidecar, Label::Variable).into_iter().map(|name| format!("${name}"));
                sources.extend(
                    self.event_fields_for(it).chain(variables).map(|name| (name.as_str().into(), name)),
                );
                let query = if kind.is_for_things() {
                    phrase! { find: "enemies" }
                } else {
                    phrase! { count: "enemies" }
                };
                sources.push((query, self.say(Msg("logic-answer"))));
            }
        }
        sources
    }

    /// The fields of its trigger's event that an argument could be.
    fn event_fields_for(&self, it: &Argument) -> impl Iterator<Item = String> + use<> {
        let is_when = matches!(it.at.root, Root::Trigger(_, triggers::address::Part::When));
        let event =
            it.at.owner().filter(|_| !is_when).and_then(|number| phrases::event_of(self.sidecar(), number));
        let kind = it.kind;
        let fits = move |field: &&Parameter| {
            matches!(kind, Type::Any | Type::Text) || field.kind.is_for_things() == kind.is_for_things()
        };
        event
            .into_iter()
            .flat_map(|word| word.parameters)
            .filter(fits)
            .map(|field| format!("${}", field.name))
    }

    /// A menu of values, with a button to pick in the view if a click can give one.
    fn value_menu(&self, form: &mut Form<Self>, it: &Argument, value: &Value, options: Vec<(Value, String)>) {
        let absence =
            it.absence.filter(|_| it.preset == Value::None).map(|text| (Value::None, self.say(text)));
        let mut options: Vec<_> =
            absence.into_iter().chain(options).map(|(it, name)| (Some(it), name)).collect();
        if options.iter().all(|(other, _)| other.as_ref() != Some(value)) {
            options.insert(0, (Some(value.clone()), self.describer().value(it.kind, value)));
        }
        let (at, kind, set) = (it.at.clone(), it.kind, it.setter(|value| value));
        let can_pick = is_pickable(kind);
        options.extend(can_pick.then(|| (None, self.say(Msg("logic-pick")))));
        let field =
            form.choice(UNDO_LABEL, Some(Some(value.clone())), options, move |editor, value| match value {
                Some(value) => set(editor, value),
                None => {
                    editor.ask_for_argument(at.clone(), kind);
                    Ok(())
                }
            });
        field.laid_out(if can_pick { Layout::Picker } else { Layout::Menu });
    }

    fn typed_field(&self, form: &mut Form<Self>, it: &Argument, value: &Value) {
        let number = |form: &mut Form<Self>, range, step: f32| {
            let set = it.setter(move |new: f32| triggers::number(if step < 1.0 { new } else { new.round() }));
            form.number(UNDO_LABEL, value.as_number().unwrap_or_default() as f32, range, step, set);
        };
        match it.kind {
            Type::Text => {
                let (is_optional, text) =
                    (it.absence.is_some(), value.as_text().map_or(String::new(), str::to_owned));
                let text = if value.as_number().is_some() { value.to_words() } else { text };
                let set = it.setter(move |text: String| {
                    Some(text).filter(|it| !is_optional || !it.is_empty()).into()
                });
                form.text(UNDO_LABEL, &text, 1, set);
            }
            Type::NewName(label) => self.new_name_field(form, it, label, value),
            _ if let Some(options) = self.options(it) => {
                self.value_menu(form, it, value, options);
                if let Some(at) = as_point(value) {
                    let set = it.setter(triggers::point);
                    form.triple(UNDO_LABEL, Control::Triple { value: at, step: 1.0 }, set);
                    form.last().captioned(" ".to_owned());
                }
            }
            _ if *value == Value::None => {
                let first = phrases::first_value(self.sidecar(), it.kind, it.stem);
                let absence = self.say(it.absence.unwrap_or(words::UNCHOSEN));
                let options = vec![(Value::None, absence), (first, self.say(Msg("logic-plain-value")))];
                form.choice(UNDO_LABEL, Some(Value::None), options, it.setter(|value| value));
            }
            Type::Flag => form.flag(UNDO_LABEL, value.is_true(), it.setter(Value::Flag)),
            Type::Whole(low, high) => number(form, low as f32..=high as f32, 1.0),
            Type::Number(low, high) => number(form, low..=high, if high - low > 10.0 { 0.5 } else { 0.01 }),
            Type::Seconds => number(form, 0.0..=MAX_SECONDS, 0.1),
            Type::Degrees => number(form, -TURN..=TURN, 1.0),
            Type::Team => number(form, i8::MIN.into()..=i8::MAX.into(), 1.0),
            Type::Id => number(form, -1.0..=oxops_formats::pd1::MAX_ID as f32, 1.0),
            Type::Vector => {
                let control = Control::Triple { value: as_point(value).unwrap_or(Vec3::ZERO), step: 0.02 };
                form.triple(UNDO_LABEL, control, it.setter(triggers::point));
            }
            _ => {
                let set = it.setter(|text: String| typed(&text));
                form.draft(UNDO_LABEL, &value.to_words(), set);
            }
        }
    }

    /// A name that is given here. While nothing else gives it, whatever uses it follows.
    fn new_name_field(&self, form: &mut Form<Self>, it: &Argument, label: Label, value: &Value) {
        let (at, is_optional) = (it.at.clone(), it.absence.is_some());
        form.name(UNDO_LABEL, value.as_text().unwrap_or_default(), move |editor, new| {
            editor.bench.document.roll_back();
            let (old, sidecar) = (at.get(editor.sidecar()), editor.sidecar());
            let is_own = |old: &&str| {
                let is_only = labels::givers(sidecar, label, old) == 1 || label == Label::Shown;
                is_only && !new.is_empty() && labels::givers(sidecar, label, &new) == 0
            };
            match old.as_text().filter(is_own) {
                Some(old) => names::rename(&mut editor.bench.document, label, old, &new),
                None => {
                    let new = Some(new).filter(|it| !is_optional || !it.is_empty());
                    let set = logic::edit(&mut editor.bench.document, |sidecar| at.set(sidecar, new.into()));
                    set.map_err(|_| names::NO_NAME)
                }
            }
        });
    }

    /// The values to choose from, for a type that has a menu.
    fn options(&self, it: &Argument) -> Option<Vec<(Value, String)>> {
        let (sidecar, locale) = (self.sidecar(), self.locale);
        let texts = |names: Vec<String>| names.into_iter().map(|name| (Value::from(name.as_str()), name));
        let ids = Ids::new(self.document().points());
        Some(match it.kind {
            Type::Choice(choices) => {
                choices.iter().map(|&it| (it.into(), words::choice(it, locale))).collect()
            }
            Type::Name(label) => texts(labels::known(sidecar, label)).collect(),
            Type::Kind(row) => words::kinds(self.mission(), row, locale)
                .into_iter()
                .map(|(id, name)| (id.into(), name))
                .collect(),
            Type::Sound | Type::Music => {
                let silence = (it.kind == Type::Music).then(|| ("".into(), self.say(points::words::NOTHING)));
                silence.into_iter().chain(texts(self.sounds(it.kind))).collect()
            }
            Type::Path | Type::Event => {
                let class =
                    if it.kind == Type::Path { crate::ids::Class::Path } else { crate::ids::Class::Event };
                let found =
                    ids.of_class(class).filter(|&index| ids.find(class, ids.points[index].id) == Some(index));
                found.map(|index| (ids.points[index].id.into(), self.numbered(&ids, index))).collect()
            }
            _ if matches!(it.at.root, Root::Name(_)) => Vec::new(),
            kind if kind.is_for_things() => {
                let is_crowd = |name: &str| match kind {
                    Type::Humans => !["props", "pickups"].contains(&name),
                    Type::Props => name == "props",
                    Type::Audience | Type::Place => name == "players",
                    _ => true,
                };
                let crowds = CROWDS.iter().filter(|it| is_crowd(it.0)).map(|it| Value::from(it.0));
                let teams: std::collections::BTreeSet<_> =
                    ids.of_class(crate::ids::Class::Human).map(|it| ids.role(it).1).collect();
                let teams = teams.into_iter().filter(|_| !matches!(kind, Type::Props | Type::Place));
                let weapons = words::kinds(self.mission(), Row::Weapon, locale).into_iter().skip(1);
                let weapons =
                    weapons.filter(|_| kind == Type::Things).map(|(id, _)| Value::keyed("pickup", id));
                let named =
                    self.event_fields_for(it).chain(labels::known(sidecar, Label::Thing)).map(Value::from);
                let all =
                    crowds.chain(named).chain(teams.map(|team| Value::keyed("team", team))).chain(weapons);
                all.map(|value| (value.clone(), self.describer().value(kind, &value))).collect()
            }
            _ => return None,
        })
    }

    /// The author's own sounds, and the stock ones or the stock music.
    pub(super) fn sounds(&self, kind: Type) -> Vec<String> {
        let folder = if kind == Type::Music { "data/music" } else { "data/sound" };
        let stock = self.mission().layers.files_in(folder).into_iter().map(|it| stem(&it).to_owned());
        self.own_files(crate::media::Media::Sound).into_iter().chain(stock).collect()
    }
}
