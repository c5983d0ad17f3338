//! From what an author wrote to words with checked arguments.
//!
//! A word is written as its name alone, or as a table in which one key is the word. That key holds the first
//! argument, and the other keys are the other parameters.

use std::cmp::Ordering::{Equal, Greater, Less};

use oxops_toml::did_you_mean;

use super::expression::{Bound, Expression, Test};
use super::find::SELECTORS;
use super::types::abridged;
use super::word::unknown_key;
use super::{Call, Class, Label, Parameter, Refusal, Type, Value, Word};
use crate::operators::Fault;

/// The keys that compare an answer with a value.
pub const COMPARISONS: [&str; 6] = ["is", "is_not", "above", "below", "at_least", "at_most"];
const TESTS: [Test; 6] = [
    |it| it == Some(Equal),
    |it| it != Some(Equal),
    |it| it == Some(Greater),
    |it| it == Some(Less),
    |it| matches!(it, Some(Greater | Equal)),
    |it| matches!(it, Some(Less | Equal)),
];

/// An argument that is written out in a mission's logic, by which names and files can be checked beforehand.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// Where in a sidecar it is, such as `trigger[2].do[1].at`.
    pub key: String,
    /// The type of its parameter.
    pub kind: Type,
    /// It, as that type accepted it.
    pub value: Value,
}

type Entries = [(String, Value)];

/// Compiles the parts of one mission's logic.
#[derive(Default)]
pub(super) struct Compiler {
    /// Those of the event that the trigger at hand waits for.
    pub(super) fields: &'static [Parameter],
    pub(super) mentions: Vec<Mention>,
}

pub(super) fn fault(key: &str, refusal: impl Into<Refusal>) -> Fault {
    Fault { key: key.to_owned(), message: refusal.into().0 }
}

/// A word as it is written, with the keys that belong to it.
pub(super) struct Phrase<'a> {
    pub(super) word: &'static Word,
    /// For each parameter that is given: its place, the key that holds it, and its value.
    given: Vec<(usize, String, &'a Value)>,
    comparisons: Vec<(Test, String, &'a Value)>,
}

impl<'a> Phrase<'a> {
    /// Finds the word, of one of these classes, in a name or a table.
    pub(super) fn read(key: &str, written: &'a Value, classes: &[Class]) -> Result<Self, Fault> {
        let find = |name: &str| classes.iter().find_map(|&class| Word::find(class, name));
        let table: &Entries = match written {
            Value::Text(name) if let Some(word) = find(name) => {
                return Ok(Self { word, given: Vec::new(), comparisons: Vec::new() });
            }
            Value::Table(table) => table,
            _ => &[],
        };
        let comparison = |word: &Word, name: &str| {
            COMPARISONS.iter().position(|&it| it == name).filter(|_| word.class != Class::Command)
        };
        let place = |word: &Word, name: &str| word.parameters.iter().skip(1).position(|it| it.name == name);
        let is_stray = |word: &Word, name: &str| {
            name != word.name && place(word, name).is_none() && comparison(word, name).is_none()
        };
        let strays = |word: &Word| table.iter().filter(|(name, _)| is_stray(word, name)).count();
        let word = table.iter().filter_map(|(name, _)| find(name)).min_by_key(|word| strays(word));
        let mut phrase = Self {
            word: word.ok_or_else(|| no_word(key, written, classes))?,
            given: Vec::new(),
            comparisons: Vec::new(),
        };
        for (name, value) in table {
            let (word, key) = (phrase.word, format!("{key}.{}", name.escape_debug()));
            let takes_flag =
                word.parameters.first().is_some_and(|it| matches!(it.kind, Type::Flag | Type::Any));
            match () {
                _ if name == word.name && *value == Value::Flag(true) && !takes_flag => {}
                _ if name == word.name && word.parameters.is_empty() => {
                    return Err(fault(
                        &key,
                        Refusal(format!("it takes nothing; write \"{name}\" or {name} = true")),
                    ));
                }
                _ if name == word.name => phrase.given.push((0, key, value)),
                _ if let Some(place) = place(word, name) => phrase.given.push((place + 1, key, value)),
                _ if let Some(test) = comparison(word, name) => {
                    phrase.comparisons.push((TESTS[test], key, value))
                }
                _ if find(name).is_some() => {
                    let advice = format!("`{}` and `{name}` each need {{ braces }} of their own", word.name);
                    return Err(fault(&key, Refusal(advice)));
                }
                _ => {
                    let comparisons = COMPARISONS.into_iter().filter(|_| word.class != Class::Command);
                    let known = word.parameters.iter().skip(1).map(|it| it.name).chain(comparisons);
                    return Err(fault(&key, unknown_key(name, known).under(word.name)));
                }
            }
        }
        Ok(phrase)
    }
}

impl Word {
    /// The word, of the first of these classes that has it, that a trigger's name or table is written with.
    pub fn of_written(written: &Value, classes: &[Class]) -> Option<&'static Self> {
        Phrase::read("", written, classes).ok().map(|phrase| phrase.word)
    }
}

fn no_word(key: &str, written: &Value, classes: &[Class]) -> Fault {
    let expected = match classes {
        [Class::Command] => "a command, such as { open = \"door\" }",
        [Class::Query] => "a condition, such as { variable = \"has_key\" }",
        _ => "an event or a condition, such as { use = \"switch\" }",
    };
    let names: Vec<&str> = match written {
        Value::Table(table) => table.iter().map(|(name, _)| name.as_str()).collect(),
        other => other.as_text().into_iter().collect(),
    };
    let misplaced = names.iter().find_map(|&name| Word::all().find(|word| word.name == name));
    let known = || Word::all().filter(|word| classes.contains(&word.class)).map(|word| word.name);
    let is_parameter = |name: &str| Word::all().any(|word| word.parameters.iter().any(|it| it.name == name));
    let unknown = names.iter().filter(|name| names.len() == 1 || !is_parameter(name));
    let near = unknown.map(|name| did_you_mean(&name.to_lowercase(), known())).find(|hint| !hint.is_empty());
    let hint = match misplaced.filter(|word| names.len() == 1 || !is_parameter(word.name)) {
        Some(Word { name, class: Class::Command, .. }) => {
            format!("; `{name}` is a command, and goes in `do`")
        }
        Some(Word { name, class: Class::Event, .. }) => format!("; `{name}` is an event, and goes in `when`"),
        Some(Word { name, .. }) => format!("; `{name}` is a query, and goes in `if` or `when`"),
        None => near.unwrap_or_default(),
    };
    fault(key, Refusal(format!("expected {expected}, found {}{hint}", abridged(written))))
}

impl Compiler {
    /// A query or a command with its arguments.
    pub(super) fn bind(&mut self, key: &str, phrase: &Phrase<'_>) -> Result<Bound, Fault> {
        let mut bound = Bound { word: phrase.word, arguments: Vec::new(), open: Vec::new() };
        for (place, parameter) in phrase.word.parameters.iter().enumerate() {
            let argument = match phrase.given.iter().find(|given| given.0 == place) {
                Some((_, key, written)) => self.argument(key, written, parameter.kind)?,
                None => Expression::Plain(parameter.accept(&Value::None).map_err(|_| {
                    let name = if place == 0 { phrase.word.name } else { parameter.name };
                    fault(
                        key,
                        Refusal(format!("{} needs `{name} =` and {}", phrase.word.name, parameter.kind)),
                    )
                })?),
            };
            bound.arguments.push(match argument {
                Expression::Plain(value) => value,
                open => {
                    bound.open.push((place, open));
                    Value::None
                }
            });
        }
        Ok(bound)
    }

    /// What an event's fields must be, by their places, and how its last field must compare.
    pub(super) fn filters(
        &mut self,
        phrase: &Phrase<'_>,
    ) -> Result<(Vec<(usize, Expression)>, Expression), Fault> {
        let mut filters = Vec::new();
        for (place, field) in phrase.word.parameters.iter().enumerate() {
            match phrase.given.iter().find(|given| given.0 == place) {
                Some((_, key, written)) => filters.push((place, self.argument(key, written, field.kind)?)),
                None if field.preset() == Value::None => {}
                None => filters.push((place, Expression::Plain(field.preset()))),
            }
        }
        let last = Expression::Field(phrase.word.parameters.len().saturating_sub(1));
        Ok((filters, Expression::Compare(Box::new(last), self.comparisons(phrase)?)))
    }

    fn comparisons(&mut self, phrase: &Phrase<'_>) -> Result<Vec<(Test, Expression)>, Fault> {
        let compared = phrase.word.gives.or(phrase.word.parameters.last().map(|field| field.kind));
        let kind = match compared {
            Some(kind @ (Type::Flag | Type::Choice(_))) => kind,
            Some(
                Type::Whole(..)
                | Type::Number(..)
                | Type::Seconds
                | Type::Degrees
                | Type::Team
                | Type::Kind(_),
            ) => Type::Number(-1e9, 1e9),
            _ => Type::Any,
        };
        phrase
            .comparisons
            .iter()
            .map(|(test, key, value)| Ok((*test, self.argument(key, value, kind)?)))
            .collect()
    }

    /// A query, a list of conditions that must all hold, or a table with `any` or `not`.
    pub(super) fn condition(&mut self, key: &str, written: &Value) -> Result<Expression, Fault> {
        match written {
            Value::None | Value::List(_) => Ok(Expression::All(self.each(key, written, Self::condition)?)),
            Value::Text(text) if text.starts_with('$') => Ok(self.text(key, text)),
            Value::Table(table)
                if let [(name, inner)] = &table[..]
                    && name == "any" =>
            {
                Ok(Expression::Any(self.each(&format!("{key}.any"), inner, Self::condition)?))
            }
            Value::Table(table)
                if let [(name, inner)] = &table[..]
                    && name == "not" =>
            {
                Ok(Expression::Not(Box::new(self.condition(&format!("{key}.not"), inner)?)))
            }
            _ => {
                let phrase = Phrase::read(key, written, &[Class::Query])?;
                let (query, tests) = (Expression::ask(self.bind(key, &phrase)?), self.comparisons(&phrase)?);
                Ok(if tests.is_empty() { query } else { Expression::Compare(Box::new(query), tests) })
            }
        }
    }

    /// Compiles one thing, or each of a list.
    pub(super) fn each<T>(
        &mut self,
        key: &str,
        written: &Value,
        mut compile: impl FnMut(&mut Self, &str, &Value) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let key =
            |place| if let Value::List(_) = written { format!("{key}[{place}]") } else { key.to_owned() };
        written.items().iter().enumerate().map(|(place, item)| compile(self, &key(place), item)).collect()
    }

    /// An argument, which is checked now if it is known now.
    pub(super) fn argument(&mut self, key: &str, written: &Value, kind: Type) -> Result<Expression, Fault> {
        let expression = match kind {
            Type::Rows(keys) => {
                Expression::List(self.each(key, written, |this, key, row| this.row(key, row, keys))?)
            }
            _ => self.value(key, written, kind)?,
        };
        let Some(value) = plain(&expression) else { return Ok(expression) };
        let value = kind.accept(&value).map_err(|refusal| fault(key, refusal))?;
        self.mentions.push(Mention { key: key.to_owned(), kind, value: value.clone() });
        Ok(Expression::Plain(value))
    }

    fn row(&mut self, key: &str, row: &Value, keys: &'static [Parameter]) -> Result<Expression, Fault> {
        let Value::Table(table) = row else {
            return Err(fault(
                key,
                Refusal(format!("expected a table in {{ braces }}, found {}", abridged(row))),
            ));
        };
        let mut entries = Vec::new();
        for (name, value) in table {
            let (key, parameter) =
                (format!("{key}.{}", name.escape_debug()), keys.iter().find(|it| it.name == name));
            let parameter =
                parameter.ok_or_else(|| fault(&key, unknown_key(name, keys.iter().map(|it| it.name))))?;
            entries.push((name.clone(), self.argument(&key, value, parameter.kind)?));
        }
        match keys.iter().find(|it| it.is_required && table.iter().all(|(name, _)| name != it.name)) {
            Some(it) => Err(fault(key, Refusal(format!("it needs `{} =` and {}", it.name, it.kind)))),
            None => Ok(Expression::Table(entries)),
        }
    }

    fn value(&mut self, key: &str, written: &Value, kind: Type) -> Result<Expression, Fault> {
        let is_query = |(name, _): &(String, Value)| {
            Word::find(Class::Query, name).is_some() || name == "any" || name == "not"
        };
        Ok(match written {
            Value::Text(text) => self.text(key, text),
            Value::List(_) => {
                Expression::List(self.each(key, written, |this, key, item| this.value(key, item, kind))?)
            }
            Value::Table(table)
                if let [(name, inner)] = &table[..]
                    && SELECTORS.iter().any(|it| it.0 == name) =>
            {
                Expression::Table(vec![(
                    name.clone(),
                    self.value(&format!("{key}.{name}"), inner, Type::Any)?,
                )])
            }
            Value::Table(table) if table.iter().any(is_query) || !kind.is_for_things() => {
                self.condition(key, written)?
            }
            _ => Expression::Plain(written.clone()),
        })
    }

    /// In a text, `$name` stands for a field of the event or else for a variable, and `$$` for a dollar sign.
    fn text(&mut self, key: &str, text: &str) -> Expression {
        let (mut parts, mut words, mut rest) = (Vec::new(), String::new(), text);
        while let Some((before, after)) = rest.split_once('$') {
            words += before;
            let end = after.find(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it));
            let name = after[..end.unwrap_or(after.len())].trim_end_matches('-');
            if !name.starts_with(|it: char| it.is_ascii_alphabetic()) {
                words.push('$');
                rest = after.strip_prefix('$').unwrap_or(after);
                continue;
            }
            parts.extend((!words.is_empty()).then(|| Expression::Plain(std::mem::take(&mut words).into())));
            parts.push(match self.fields.iter().position(|field| field.name == name) {
                Some(place) => Expression::Field(place),
                None => {
                    let kind = Type::Name(Label::Variable);
                    self.mentions.push(Mention { key: key.to_owned(), kind, value: name.into() });
                    Expression::Variable(name.to_owned())
                }
            });
            rest = &after[name.len()..];
        }
        words += rest;
        parts.extend((!words.is_empty() || parts.is_empty()).then(|| Expression::Plain(words.into())));
        if parts.len() == 1 { parts.remove(0) } else { Expression::Words(parts) }
    }
}

/// Its value, if that is the same whenever it is worked out.
fn plain(expression: &Expression) -> Option<Value> {
    match expression {
        Expression::Plain(value) => Some(value.clone()),
        Expression::List(items) => items.iter().map(plain).collect::<Option<_>>().map(Value::List),
        Expression::Table(entries) => {
            let entries = entries.iter().map(|(key, item)| Some((key.clone(), plain(item)?)));
            entries.collect::<Option<_>>().map(Value::Table)
        }
        _ => None,
    }
}

pub(super) fn check_depth(key: &str, written: &Value) -> Result<(), Fault> {
    let refusal = || Refusal(format!("lists and tables may lie at most {} deep", Value::MAX_DEPTH));
    written.parts(Value::MAX_DEPTH).map(drop).ok_or_else(|| fault(key, refusal()))
}

impl Expression {
    /// A condition that belongs to no event.
    pub(crate) fn condition(key: &str, written: &Value) -> Result<Self, Fault> {
        check_depth(key, written)?;
        Compiler::default().condition(key, written)
    }
}

impl crate::World {
    /// The answer to a query that is written as in a trigger's `if`.
    pub fn answer(&self, written: &Value) -> Result<Value, Fault> {
        let query = Expression::condition("ask", written)?;
        let value = query.value(self.scope(&[], &super::run::full_tank())).map(std::borrow::Cow::into_owned);
        value.map_err(|refusal| fault("ask", refusal))
    }

    /// A command that is written as in a trigger's `do`, with its arguments as they are now.
    pub fn prepare_call(&self, written: &Value) -> Result<Call, Fault> {
        check_depth("do", written)?;
        let command = Compiler::default().bind("do", &Phrase::read("do", written, &[Class::Command])?)?;
        let arguments =
            command.prepare(self.scope(&[], &super::run::full_tank())).map_err(|it| fault("do", it))?;
        Ok(Call { word: command.word.name.to_owned(), arguments: arguments.into_owned() })
    }
}
