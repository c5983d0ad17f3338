//! Where in a sidecar a value of logic is written.

use oxops_content::Sidecar;
use oxops_sim::logic::{Trigger, Value, Word};

use super::phrases::{self, WHEN, argument, entry};
use super::{UNCHOSEN, members};

/// A key of a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    When,
    Prompt,
    Hold,
    Reach,
    If,
    Do,
    Else,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Root {
    Trigger(usize, Part),
    /// A task's `attach`, by the task's place.
    Attach(usize),
    Detach(usize),
    Name(String),
    Variable(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    /// What is no list is its own first item.
    Item(usize),
    Entry(&'static str),
    /// An entry of a word's table, which may be written as the word alone.
    Argument(&'static Word, &'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    pub(crate) root: Root,
    pub(crate) keys: Vec<Key>,
}

impl From<Root> for Address {
    fn from(root: Root) -> Self {
        Self { root, keys: Vec::new() }
    }
}

macro_rules! part_of {
    ($part:expr, $($trigger:tt)+) => {
        match $part {
            Part::When => $($trigger)+.when,
            Part::Prompt => $($trigger)+.prompt,
            Part::Hold => $($trigger)+.hold,
            Part::Reach => $($trigger)+.reach,
            Part::If => $($trigger)+.conditions,
            Part::Do => $($trigger)+.steps,
            Part::Else => $($trigger)+.other_steps,
        }
    };
}

/// Whether a trigger makes something usable, and so may have a prompt.
pub(crate) fn offers_use(trigger: &Trigger) -> bool {
    let word = Word::of_written(&trigger.when, WHEN).filter(|word| word.name == "use");
    let is_known = |value: &Value| !value.as_text().is_some_and(|text| text.starts_with('$'));
    word.map(|word| argument(&trigger.when, word, word.name))
        .is_some_and(|what| *what != Value::None && is_known(what) && phrases::query(what).is_none())
}

/// Drops the keys that no longer go with the others.
fn tidy(trigger: &mut Trigger) {
    if !offers_use(trigger) {
        (trigger.prompt, trigger.hold, trigger.reach) = Default::default();
    }
    if trigger.other_steps.items().is_empty() {
        trigger.other_steps = Value::None;
    }
    if trigger.conditions.items().is_empty() {
        trigger.conditions = if trigger.other_steps == Value::None { Value::None } else { UNCHOSEN };
    }
}

fn put(value: &mut Value, keys: &[Key], new: Value) {
    let Some((&key, rest)) = keys.split_first() else { return *value = new };
    let mut inner = key.of(value).clone();
    put(&mut inner, rest, new);
    match key {
        Key::Item(place) if super::as_point(value).is_none() && matches!(value, Value::List(_)) => {
            if let Value::List(list) = value {
                list.get_mut(place).into_iter().for_each(|item| item.clone_from(&inner));
            }
        }
        Key::Item(0) => *value = inner,
        Key::Item(_) => {}
        Key::Entry(name) => phrases::set_entry(value, name, inner),
        Key::Argument(word, name) => phrases::set_argument(value, word, name, inner),
    }
}

impl Key {
    fn of(self, value: &Value) -> &Value {
        match self {
            Self::Item(place) => members(value).get(place).unwrap_or(&Value::None),
            Self::Entry(name) => entry(value, name),
            Self::Argument(word, name) => argument(value, word, name),
        }
    }
}

impl Address {
    pub(crate) fn trigger(number: usize, part: Part) -> Self {
        Root::Trigger(number, part).into()
    }

    pub(crate) fn and(&self, key: Key) -> Self {
        Self { root: self.root.clone(), keys: [&self.keys[..], &[key]].concat() }
    }

    pub(crate) fn item(&self, place: usize) -> Self {
        self.and(Key::Item(place))
    }

    /// That of what holds it. A root is its own.
    pub(crate) fn parent(&self) -> Self {
        Self { root: self.root.clone(), keys: self.keys[..self.keys.len().saturating_sub(1)].to_vec() }
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.root == other.root && self.keys.starts_with(&other.keys)
    }

    /// The trigger that it is in.
    pub(crate) fn owner(&self) -> Option<usize> {
        if let Root::Trigger(number, _) = self.root { Some(number) } else { None }
    }

    /// The step that it is in.
    pub(crate) fn step(&self) -> Option<Self> {
        let is_step = matches!(self.root, Root::Trigger(_, Part::Do | Part::Else));
        Some(Self { root: self.root.clone(), keys: vec![*self.keys.first().filter(|_| is_step)?] })
    }

    /// What is written there, which may be nothing.
    pub(crate) fn get(&self, sidecar: &Sidecar) -> Value {
        let within = |root: &Value| self.keys.iter().fold(root, |value, key| key.of(value)).clone();
        let found = match &self.root {
            &Root::Trigger(number, part) => {
                sidecar.triggers.get(number).map(|it| within(part_of!(part, &it)))
            }
            &Root::Attach(number) => sidecar.tasks.get(number).map(|it| within(&it.attach.clone().into())),
            &Root::Detach(number) => sidecar.tasks.get(number).map(|it| within(&it.detach.clone().into())),
            Root::Name(name) => sidecar.names.get(name).map(within),
            Root::Variable(name) => sidecar.variables.get(name).map(within),
        };
        found.unwrap_or_default()
    }

    /// Writes a value there. Nothing leaves an argument out.
    pub(crate) fn set(&self, sidecar: &mut Sidecar, new: Value) {
        let mut whole = Self::from(self.root.clone()).get(sidecar);
        put(&mut whole, &self.keys, new);
        match &self.root {
            &Root::Trigger(number, part) => {
                if let Some(trigger) = sidecar.triggers.get_mut(number) {
                    *part_of!(part, &mut trigger) = whole;
                    tidy(trigger);
                }
            }
            &Root::Attach(number) | &Root::Detach(number) => {
                if let Some(task) = sidecar.tasks.get_mut(number) {
                    let is_attach = matches!(self.root, Root::Attach(_));
                    *(if is_attach { &mut task.attach } else { &mut task.detach }) = whole.into();
                }
            }
            Root::Name(name) => drop(sidecar.names.insert(name.clone(), whole)),
            Root::Variable(name) => drop(sidecar.variables.insert(name.clone(), whole)),
        }
    }

    /// Changes the list that is there. One item stands alone unless it was in brackets; an event has to.
    pub(crate) fn change_list<R>(
        &self,
        sidecar: &mut Sidecar,
        change: impl FnOnce(&mut Vec<Value>) -> R,
    ) -> R {
        let old = self.get(sidecar);
        let mut list = members(&old).to_vec();
        let answer = change(&mut list);
        let is_when = matches!(self.root, Root::Trigger(_, Part::When) | Root::Attach(_) | Root::Detach(_));
        let keeps_brackets = !is_when && matches!(old, Value::List(_)) && super::as_point(&old).is_none();
        let stands_alone = list.len() == 1 && !keeps_brackets;
        self.set(sidecar, if stands_alone { list.remove(0) } else { Value::List(list) });
        answer
    }

    /// Adds an item to the list that is there, and says where it is.
    pub(crate) fn push(&self, sidecar: &mut Sidecar, item: Value) -> Self {
        self.item(self.change_list(sidecar, |list| {
            list.push(item);
            list.len() - 1
        }))
    }

    /// Takes an item out of its list.
    pub(crate) fn remove(&self, sidecar: &mut Sidecar) {
        if let Some(&Key::Item(place)) = self.keys.last() {
            self.parent().change_list(sidecar, |list| drop((place < list.len()).then(|| list.remove(place))));
        }
    }

    /// The step or the condition that a message's key, such as `trigger[2].do[0].at`, is about.
    pub(crate) fn of_key(key: &str) -> Option<Self> {
        let mut steps = key.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let (list, which, part) = (steps.next()?, steps.next()?, steps.next());
        let root = match (list, which.parse().ok(), part) {
            ("trigger", Some(number), Some("if")) => Root::Trigger(number, Part::If),
            ("trigger", Some(number), Some("do")) => Root::Trigger(number, Part::Do),
            ("trigger", Some(number), Some("else")) => Root::Trigger(number, Part::Else),
            ("trigger", Some(number), _) => Root::Trigger(number, Part::When),
            ("task", Some(number), Some("detach")) => Root::Detach(number),
            ("task", Some(number), _) => Root::Attach(number),
            ("name", ..) => Root::Name(which.to_owned()),
            _ => return None,
        };
        Some(Self::from(root).item(steps.next().and_then(|it| it.parse().ok()).unwrap_or(0)))
    }
}
