//! Words with their arguments, as triggers write them: reading them, making new ones, and going through all.

use oxops_content::Sidecar;
use oxops_sim::logic::{COMPARISONS, Class, Label, Parameter, Row, Type, Value, Word};

use super::address::{Address, Key, Part, Root};
use super::{UNCHOSEN, labels, members, number, table};

/// The classes of the words that can stand in `when`, `if` and `do`.
pub(crate) const WHEN: &[Class] = &[Class::Event, Class::Query];
pub(crate) const QUERY: &[Class] = &[Class::Query];
pub(crate) const COMMAND: &[Class] = &[Class::Command];

pub(crate) fn entry<'a>(value: &'a Value, name: &str) -> &'a Value {
    let Value::Table(table) = value else { return &Value::None };
    table.iter().find(|(key, _)| key == name).map_or(&Value::None, |(_, value)| value)
}

pub(crate) fn set_entry(value: &mut Value, name: &str, new: Value) {
    let old = if let Value::Table(table) = value { std::mem::take(table) } else { Vec::new() };
    let others = old.iter().filter(|(key, _)| key != name).map(|(key, value)| (key.as_str(), value.clone()));
    *value = table(others.chain([(name, new)]));
}

/// What a table holds if `name` is its only key, as `any` and `not` are.
pub(crate) fn only<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    matches!(value, Value::Table(table) if table.len() == 1 && table[0].0 == name).then(|| entry(value, name))
}

/// Each parameter of a word with the key that holds it. The first is held by the word itself.
pub(crate) fn keys(word: &'static Word) -> impl Iterator<Item = (&'static str, &'static Parameter)> {
    word.parameters.iter().enumerate().map(|(place, it)| (if place == 0 { word.name } else { it.name }, it))
}

/// Whether `WORD = true` is the word with no first argument.
fn is_bare_if_true(word: &Word) -> bool {
    !word.parameters.first().is_some_and(|first| matches!(first.kind, Type::Flag | Type::Any))
}

pub(crate) fn argument<'a>(phrase: &'a Value, word: &Word, key: &str) -> &'a Value {
    match entry(phrase, key) {
        Value::Flag(true) if key == word.name && is_bare_if_true(word) => &Value::None,
        given => given,
    }
}

pub(crate) fn set_argument(phrase: &mut Value, word: &Word, key: &str, new: Value) {
    set_entry(phrase, key, new);
    let is_alone = matches!(phrase, Value::Table(table) if table.iter().all(|(key, _)| key == word.name));
    match argument(phrase, word, word.name) {
        Value::None if is_alone => *phrase = word.name.into(),
        Value::None => set_entry(phrase, word.name, true.into()),
        _ => {}
    }
}

/// The query whose answer stands for an argument.
pub(crate) fn query(argument: &Value) -> Option<&'static Word> {
    let Value::Table(table) = argument else { return None };
    table.iter().find_map(|(key, _)| Word::find(Class::Query, key))?;
    Word::of_written(argument, QUERY)
}

/// Whether a parameter takes a condition, as `if` does.
pub(crate) fn takes_condition(word: &Word) -> bool {
    word.name == "until"
}

/// Whether an argument must be written. An event's fields only filter it.
pub(crate) fn is_needed(word: &Word, parameter: &Parameter) -> bool {
    parameter.is_required && (word.class != Class::Event || word.is_clock())
}

/// The type of what `is`, `above` and their like test, if a word has anything for them but yes and no.
pub(crate) fn compared(word: &Word) -> Option<Type> {
    let last = || word.parameters.last().map(|field| field.kind).filter(|_| !word.is_clock());
    match (word.class, word.gives.or_else(last)?) {
        (Class::Command, _) => None,
        (Class::Query, kind @ (Type::Choice(_) | Type::Kind(_) | Type::Team | Type::Flag)) => Some(kind),
        (_, Type::Whole(..) | Type::Number(..) | Type::Seconds | Type::Degrees) => {
            Some(Type::Number(-1e9, 1e9))
        }
        (Class::Query, _) | (_, Type::Any) => Some(Type::Any),
        _ => None,
    }
}

/// A value that a type accepts, to begin with. A new name begins with `stem`.
pub(crate) fn first_value(sidecar: &Sidecar, kind: Type, stem: &str) -> Value {
    match kind {
        Type::Flag => false.into(),
        Type::Any => true.into(),
        Type::Whole(low, high) => 1.clamp(low, high).into(),
        Type::Number(low, high) => number(1.0_f32.clamp(low, high)),
        Type::Seconds => 2.into(),
        Type::Degrees | Type::Id | Type::Kind(Row::Prop) => 0.into(),
        Type::Team | Type::Kind(Row::Weapon) => 1.into(),
        Type::Kind(Row::Human) => crate::ids::USUAL_ENEMY.into(),
        Type::Path | Type::Event => crate::ids::NO_ID.into(),
        Type::Text => "".into(),
        Type::Sound => "beep".into(),
        Type::Music => "combat".into(),
        Type::Choice(choices) => choices.first().copied().into(),
        Type::Name(label) => {
            labels::known(sidecar, label).pop().unwrap_or_else(|| labels::stem(label).to_owned()).into()
        }
        Type::NewName(Label::Thing | Label::Shown) => labels::fresh(sidecar, stem).into(),
        Type::NewName(label) => labels::fresh(sidecar, labels::stem(label)).into(),
        Type::Vector => vec![0, 2, 0].into(),
        Type::Audience => "players".into(),
        Type::Place | Type::Things | Type::Humans | Type::Props => UNCHOSEN,
        Type::Rows(keys) => vec![first_row(sidecar, keys)].into(),
    }
}

pub(crate) fn first_row(sidecar: &Sidecar, keys: &[Parameter]) -> Value {
    let needed = keys.iter().filter(|key| key.is_required);
    table(needed.map(|key| (key.name, first_value(sidecar, key.kind, key.name))))
}

/// A word with all that it needs.
pub(crate) fn blank(sidecar: &Sidecar, word: &'static Word) -> Value {
    let mut phrase = word.name.into();
    for (key, parameter) in keys(word).filter(|&(_, parameter)| is_needed(word, parameter)) {
        let value = match takes_condition(word) {
            true => phrase! { dead: "enemies" },
            false => first_value(sidecar, parameter.kind, word.name),
        };
        set_argument(&mut phrase, word, key, value);
    }
    match (word.class, compared(word)) {
        (Class::Query, Some(Type::Any | Type::Flag)) => {}
        (Class::Query, Some(kind)) => {
            let test = if matches!(kind, Type::Number(..)) { "below" } else { "is" };
            set_argument(&mut phrase, word, test, first_value(sidecar, kind, ""));
        }
        _ => {}
    }
    phrase
}

/// An argument that is written somewhere.
pub(crate) struct Site<'a> {
    pub(crate) at: Address,
    /// The word whose argument it is, and the name of the parameter.
    pub(crate) word: Option<&'static Word>,
    pub(crate) name: &'static str,
    pub(crate) kind: Type,
    pub(crate) is_needed: bool,
    pub(crate) value: &'a Value,
}

type Visit<'v> = &'v mut dyn FnMut(Site<'_>);

fn visit_list(at: &Address, list: &Value, classes: &[Class], visit: Visit<'_>) {
    for (place, phrase) in list.items().iter().enumerate() {
        visit_phrase(at.item(place), phrase, classes, visit);
    }
}

fn visit_phrase(at: Address, phrase: &Value, classes: &[Class], visit: Visit<'_>) {
    for name in ["any", "not"] {
        if let Some(inner) = only(phrase, name) {
            return visit_list(&at.and(Key::Entry(name)), inner, QUERY, visit);
        }
    }
    let word = match phrase {
        Value::List(_) => return visit_list(&at, phrase, QUERY, visit),
        Value::Text(_) => return visit(plain(at, Type::Any, phrase)),
        _ => Word::of_written(phrase, classes),
    };
    let Some(word) = word else { return };
    let parameters = keys(word).map(|(key, it)| (key, it.name, it.kind, is_needed(word, it)));
    let tests = COMPARISONS.into_iter().filter(|_| word.class != Class::Command);
    for (key, name, kind, is_needed) in parameters.chain(tests.map(|test| (test, test, Type::Any, false))) {
        let value = argument(phrase, word, key);
        if *value == Value::None {
            continue;
        }
        let at = at.and(Key::Argument(word, key));
        match takes_condition(word) {
            true => visit_list(&at, value, QUERY, visit),
            false => visit_argument(Site { at, word: Some(word), name, kind, is_needed, value }, visit),
        }
    }
}

fn visit_argument(site: Site<'_>, visit: Visit<'_>) {
    let is_condition = |it| query(it).is_some() || only(it, "any").or(only(it, "not")).is_some();
    match site.kind {
        Type::Rows(keys) => {
            for (place, row) in members(site.value).iter().enumerate() {
                for key in keys.iter().filter(|key| *entry(row, key.name) != Value::None) {
                    let (at, value) = (site.at.item(place).and(Key::Entry(key.name)), entry(row, key.name));
                    let (name, kind, is_needed) = (key.name, key.kind, key.is_required);
                    visit_argument(Site { at, word: site.word, name, kind, is_needed, value }, visit);
                }
            }
        }
        _ if is_condition(site.value) => visit_phrase(site.at, site.value, QUERY, visit),
        _ => visit(site),
    }
}

fn plain(at: Address, kind: Type, value: &Value) -> Site<'_> {
    Site { at, word: None, name: "", kind, is_needed: true, value }
}

/// Goes through the arguments of one trigger.
pub(crate) fn each_in(sidecar: &Sidecar, number: usize, visit: Visit<'_>) {
    let Some(it) = sidecar.triggers.get(number) else { return };
    let parts = [
        (Part::When, &it.when, WHEN),
        (Part::If, &it.conditions, QUERY),
        (Part::Do, &it.steps, COMMAND),
        (Part::Else, &it.other_steps, COMMAND),
    ];
    for (part, list, classes) in parts {
        visit_list(&Address::trigger(number, part), list, classes, visit);
    }
    if it.prompt != Value::None {
        visit(plain(Address::trigger(number, Part::Prompt), Type::Text, &it.prompt));
    }
}

/// Goes through those of all triggers and tasks.
pub(crate) fn each(sidecar: &Sidecar, visit: Visit<'_>) {
    (0..sidecar.triggers.len()).for_each(|number| each_in(sidecar, number, visit));
    for root in (0..sidecar.tasks.len()).flat_map(|number| [Root::Attach(number), Root::Detach(number)]) {
        let at = Address::from(root);
        let when = at.get(sidecar);
        match only(&when, "outside") {
            Some(zone) => visit(plain(at.and(Key::Entry("outside")), Type::Name(Label::Zone), zone)),
            None => visit_list(&at, &when, WHEN, visit),
        }
    }
}

/// Every step that is of one command.
pub(crate) fn steps_of(sidecar: &Sidecar, command: &str) -> Vec<(Address, Value)> {
    let mut found = Vec::new();
    for (number, trigger) in sidecar.triggers.iter().enumerate() {
        for (part, steps) in [(Part::Do, &trigger.steps), (Part::Else, &trigger.other_steps)] {
            let is_it = |step: &Value| Word::of_written(step, COMMAND).is_some_and(|it| it.name == command);
            let steps = steps.items().iter().enumerate().filter(|(_, step)| is_it(step));
            found.extend(
                steps.map(|(place, step)| (Address::trigger(number, part).item(place), step.clone())),
            );
        }
    }
    found
}

/// The event that a trigger waits for, whose fields its steps can use.
pub(crate) fn event_of(sidecar: &Sidecar, trigger: usize) -> Option<&'static Word> {
    let word = Word::of_written(&sidecar.triggers.get(trigger)?.when, WHEN);
    word.filter(|word| word.class == Class::Event && !word.is_clock())
}
