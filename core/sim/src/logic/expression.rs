//! What is worked out when a trigger runs: arguments and conditions.

use std::borrow::Cow;
use std::cell::Cell;
use std::cmp::Ordering;

use super::{Refusal, Value, Word};
use crate::World;

/// Something that gives a value.
#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Plain(Value),
    /// A field of the event, by its place.
    Field(usize),
    Variable(String),
    /// The parts of a text.
    Words(Vec<Expression>),
    List(Vec<Expression>),
    Table(Vec<(String, Expression)>),
    Ask(Bound),
    /// The query `variable` with a name that is written out, and what asking it costs.
    Read(String, u32),
    /// Whether the first compares with each of the others as their tests ask.
    Compare(Box<Expression>, Vec<(Test, Expression)>),
    All(Vec<Expression>),
    Any(Vec<Expression>),
    Not(Box<Expression>),
}

pub(super) type Test = fn(Option<Ordering>) -> bool;

/// A word with its arguments.
#[derive(Clone, Debug)]
pub(crate) struct Bound {
    pub(super) word: &'static Word,
    /// Accepted, but for those that are open.
    pub(super) arguments: Vec<Value>,
    /// Those that are known only when it runs, each with its place.
    pub(super) open: Vec<(usize, Expression)>,
}

/// What an expression can see, and the work that is left to it.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub(super) world: &'a World,
    pub(super) fields: &'a [Value],
    pub(super) fuel: &'a Cell<u32>,
}

impl Scope<'_> {
    pub(super) fn spend(self, cost: u32) -> Result<(), Refusal> {
        self.fuel.set(self.fuel.get().saturating_sub(cost));
        if self.fuel.get() == 0 {
            Err("the triggers have more work than a tick allows".into())
        } else {
            Ok(())
        }
    }

    fn spend_on(self, value: &Value) -> Result<(), Refusal> {
        self.spend(value.parts(Value::MAX_DEPTH).unwrap_or(1) as u32)
    }
}

impl Bound {
    /// Its accepted arguments, with the work of the word paid for.
    pub(super) fn prepare(&self, scope: Scope<'_>) -> Result<Cow<'_, [Value]>, Refusal> {
        let mut arguments = Cow::from(&self.arguments[..]);
        for (place, expression) in &self.open {
            let (parameter, mut value) = (&self.word.parameters[*place], expression.value(scope)?);
            // An event that names nobody must not be taken to mean everybody.
            if *value == Value::None && parameter.kind.is_for_things() {
                value = Cow::Owned(Value::List(Vec::new()));
            }
            let accepted =
                parameter.accept(&value).map_err(|it| it.under(parameter.name).under(self.word.name));
            arguments.to_mut()[*place] = accepted?;
        }
        scope.spend(self.word.cost(scope.world, &arguments))?;
        Ok(arguments)
    }
}

impl Expression {
    /// The answer to a query.
    pub(super) fn ask(query: Bound) -> Self {
        match &query.arguments[..] {
            [name @ Value::Text(text)] if query.word.name == "variable" && query.open.is_empty() => {
                Self::Read(text.clone(), query.word.cost_for(name.parts(Value::MAX_DEPTH).unwrap_or(1) - 1))
            }
            _ => Self::Ask(query),
        }
    }

    #[inline]
    pub(super) fn value<'a>(&'a self, scope: Scope<'a>) -> Result<Cow<'a, Value>, Refusal> {
        match self {
            Self::Plain(value) => Ok(Cow::Borrowed(value)),
            Self::Read(name, cost) => scope.spend(*cost).map(|()| Cow::Borrowed(scope.world.variable(name))),
            _ => self.work_out(scope),
        }
    }

    /// The rest of [`Self::value`], which the commonest conditions do not get to.
    #[inline(never)]
    fn work_out<'a>(&'a self, scope: Scope<'a>) -> Result<Cow<'a, Value>, Refusal> {
        let owned = |part: &Self| {
            let value = part.value(scope)?;
            scope.spend_on(&value).map(|()| value.into_owned())
        };
        Ok(Cow::Owned(match self {
            Self::Plain(_) | Self::Read(..) => return self.value(scope),
            Self::Field(place) => return Ok(Cow::Borrowed(scope.fields.get(*place).unwrap_or(&Value::None))),
            Self::Variable(name) => return Ok(Cow::Borrowed(scope.world.variable(name))),
            Self::Words(parts) => Value::Text(
                parts.iter().map(|part| Ok(owned(part)?.to_words())).collect::<Result<_, Refusal>>()?,
            ),
            Self::List(items) => Value::List(items.iter().map(owned).collect::<Result<_, _>>()?),
            Self::Table(entries) => {
                let entry = |(key, item): &(String, Self)| Ok((key.clone(), owned(item)?));
                Value::Table(entries.iter().map(entry).collect::<Result<_, Refusal>>()?)
            }
            Self::Ask(query) => scope.world.ask_accepted(query.word, &query.prepare(scope)?)?,
            Self::Compare(..) | Self::All(_) | Self::Any(_) | Self::Not(_) => self.holds(scope)?.into(),
        }))
    }

    pub(super) fn holds(&self, scope: Scope<'_>) -> Result<bool, Refusal> {
        scope.spend(1)?;
        let first = |parts: &[Self], wanted: bool| {
            parts.iter().map(|part| part.holds(scope)).find(|it| *it != Ok(!wanted)).unwrap_or(Ok(!wanted))
        };
        match self {
            Self::All(parts) => first(parts, false),
            Self::Any(parts) => first(parts, true),
            Self::Not(part) => Ok(!part.holds(scope)?),
            Self::Compare(left, tests) => {
                let left = left.value(scope)?;
                for (test, right) in tests {
                    let right = right.value(scope)?;
                    scope.spend_on(&right)?;
                    if !test(left.compare(&right)) {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            _ => Ok(self.value(scope)?.is_true()),
        }
    }

    /// Whether a condition that belongs to no event holds. One that is refused does not.
    pub(crate) fn holds_in(&self, world: &World) -> bool {
        self.holds(Scope { world, fields: &[], fuel: &Cell::new(u32::MAX) }) == Ok(true)
    }
}
