//! What a parameter takes.

use std::fmt;

use glam::Vec3;
use oxops_toml::did_you_mean;

use super::find::SELECTORS;
use super::word::{Parameter, accept_all, place_by_name};
use super::{Refusal, Value};
use crate::limits::{MAX_COORDINATE, MAX_NAME_BYTES, MAX_SECONDS, is_name};

const MAX_ROWS: usize = 32;

/// What a name is the name of. Each has names of its own, but for zones and groups, which are things too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "`noun` says it")]
pub enum Label {
    Thing,
    Zone,
    Group,
    Task,
    Trigger,
    Variable,
    Timer,
    Signal,
    Shown,
}

impl Label {
    /// What the manual calls one.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Thing => "thing",
            Self::Zone => "zone",
            Self::Group => "group",
            Self::Task => "task",
            Self::Trigger => "trigger",
            Self::Variable => "variable",
            Self::Timer => "timer",
            Self::Signal => "signal",
            Self::Shown => "shown item",
        }
    }
}

/// One of the parameter tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the tables' names")]
pub enum Row {
    Human,
    Weapon,
    Prop,
}

/// What a parameter takes, or a query gives. It is enough to check an argument, and to offer a field for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// True or false.
    Flag,
    /// A whole number from one to another.
    Whole(i64, i64),
    /// Any number from one to another.
    Number(f32, f32),
    /// A time, up to a day.
    Seconds,
    /// An angle.
    Degrees,
    /// Words for players.
    Text,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A name that is given elsewhere.
    Name(Label),
    /// A name that is given here.
    NewName(Label),
    /// A point's id.
    Id,
    /// The id of a path point.
    Path,
    /// The id of an event point.
    Event,
    /// A team's number.
    Team,
    /// A row of a table.
    Kind(Row),
    /// Three numbers.
    Vector,
    /// Three numbers, or whatever has a place.
    Place,
    /// Any things.
    Things,
    /// Things that are humans. A bare number is an id.
    Humans,
    /// Things that are props. A bare number is an id.
    Props,
    /// The players among some humans, or all.
    Audience,
    /// A stock sound or a file.
    Sound,
    /// A stock piece of music or a file.
    Music,
    /// A list of tables with these keys.
    Rows(&'static [Parameter]),
    /// Anything that a variable can hold.
    Any,
}

impl Type {
    /// Whether it names things or places.
    pub fn is_for_things(self) -> bool {
        matches!(self, Self::Place | Self::Things | Self::Humans | Self::Props | Self::Audience)
    }

    /// The value in the one form that words take it in, or what is wrong with it.
    pub fn accept(self, value: &Value) -> Result<Value, Refusal> {
        let whole = |low, high| value.as_whole().filter(|it| (low..=high).contains(it)).map(Value::Whole);
        let number = |low, high| {
            value.as_number().map(|it| it as f32).filter(|it| (low..=high).contains(it)).map(Value::Number)
        };
        let text = value.as_text().filter(|text| text.len() <= Value::MAX_TEXT_BYTES);
        let accepted = match self {
            Self::Flag => matches!(value, Value::Flag(_)).then(|| value.clone()),
            Self::Whole(low, high) => whole(low, high),
            Self::Number(low, high) => number(low, high),
            Self::Seconds => number(0.0, MAX_SECONDS),
            Self::Degrees => number(-MAX_COORDINATE, MAX_COORDINATE),
            Self::Text if value.as_number().is_some() => Some(value.to_words().into()),
            Self::Text | Self::Sound | Self::Music => text.map(Value::from),
            Self::Choice(choices) => text
                .and_then(|text| choices.iter().find(|it| it.eq_ignore_ascii_case(text.trim())))
                .map(|&choice| choice.into()),
            Self::Name(_) | Self::NewName(_) => text.filter(|text| is_name(text)).map(Value::from),
            Self::Id | Self::Path | Self::Event => value.as_whole().and_then(point_id).map(Value::Whole),
            Self::Team => whole(i8::MIN.into(), i8::MAX.into()),
            Self::Kind(_) => whole(0, u8::MAX.into()),
            Self::Vector => point(value).map(Value::Point),
            Self::Place | Self::Things | Self::Humans | Self::Props | Self::Audience => {
                return self.accept_things(value, Value::MAX_DEPTH);
            }
            Self::Rows(keys) if (1..=MAX_ROWS).contains(&value.items().len()) => {
                let rows = value.items().iter().map(|row| accept_row(keys, row));
                return rows.collect::<Result<_, _>>().map(Value::List);
            }
            Self::Rows(_) => None,
            Self::Any => value.can_be_kept().then(|| value.clone()),
        };
        accepted.ok_or_else(|| self.refusal(value))
    }

    fn accept_things(self, value: &Value, depth: usize) -> Result<Value, Refusal> {
        let by_id = |key| Ok(Value::keyed(key, Self::Id.accept(value)?));
        match value {
            _ if let Some(point) = point(value) => Ok(point.into()),
            Value::Thing(_) => Ok(value.clone()),
            Value::Text(name) if is_name(name) => Ok(value.clone()),
            Value::Whole(_) if self == Self::Humans => by_id("human"),
            Value::Whole(_) if self == Self::Props => by_id("prop"),
            Value::List(items) if depth > 0 && items.iter().all(|item| item.as_number().is_none()) => {
                let items = items.iter().filter(|&item| *item != Value::None);
                items
                    .map(|item| self.accept_things(item, depth - 1))
                    .collect::<Result<_, _>>()
                    .map(Value::List)
            }
            Value::Table(table) if let [(key, inner)] = &table[..] => {
                match SELECTORS.iter().find(|(name, ..)| name == key) {
                    // An operator's place is written so.
                    _ if key == "point"
                        && let Some(point) = point(inner) =>
                    {
                        Ok(point.into())
                    }
                    Some((_, kind, _)) => {
                        Ok(Value::keyed(key, kind.accept(inner).map_err(|it| it.under(key))?))
                    }
                    None => {
                        let hint = did_you_mean(key, SELECTORS.iter().map(|&(name, ..)| name));
                        Err(Refusal(format!("{}{hint}", self.refusal(value))))
                    }
                }
            }
            _ => Err(self.refusal(value)),
        }
    }

    fn refusal(self, value: &Value) -> Refusal {
        let hint = match (self, value) {
            (Self::Choice(choices), Value::Text(text)) => did_you_mean(text, choices.iter().copied()),
            (Self::Text | Self::Sound | Self::Music, Value::Text(_)) => {
                format!("; the limit is {} bytes", Value::MAX_TEXT_BYTES)
            }
            (Self::Name(_) | Self::NewName(_), _)
            | (Self::Place | Self::Things | Self::Humans, Value::Text(_)) => {
                format!("; a name has 1 to {MAX_NAME_BYTES} letters (a to z), digits, - and _")
            }
            (_, Value::Text(text)) if text.parse::<f32>().is_ok() || text.parse::<bool>().is_ok() => {
                "; write it without quotes".to_owned()
            }
            _ => String::new(),
        };
        Refusal(format!("expected {self}, found {}{hint}", abridged(value)))
    }
}

/// What the type is, as in "expected ...".
impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flag => out.write_str("true or false"),
            Self::Whole(low, high) => write!(out, "a whole number from {low} to {high}"),
            Self::Number(low, high) => write!(out, "a number from {low} to {high}"),
            Self::Seconds => write!(out, "a number of seconds from 0 to {MAX_SECONDS}"),
            Self::Degrees => out.write_str("an angle in degrees"),
            Self::Text => out.write_str("a text in quotes"),
            Self::Choice(choices) => write!(out, "one of \"{}\"", choices.join("\", \"")),
            Self::Name(label) | Self::NewName(label) => write!(out, "the name of a {}", label.noun()),
            Self::Id => out.write_str("a point's id"),
            Self::Path => out.write_str("a path point's id"),
            Self::Event => out.write_str("an event point's id"),
            Self::Team => out.write_str("a team's number from -128 to 127"),
            Self::Kind(row) => write!(out, "the number of a kind of {}", format!("{row:?}").to_lowercase()),
            Self::Vector => out.write_str("three numbers, as in [0, 2, 0]"),
            Self::Place => out.write_str("a place, such as [0, 0, 40], a name or { point = 20 }"),
            Self::Things => out.write_str("things, such as a name, { prop = 3 } or { block = 12 }"),
            Self::Humans => {
                out.write_str("humans, such as a name, \"players\", { human = 5 } or { team = 1 }")
            }
            Self::Props => out.write_str("props, such as a name or { prop = 3 }"),
            Self::Audience => out.write_str("players, such as \"$who\" or { team = 1 }"),
            Self::Sound => out.write_str("a stock sound or a file"),
            Self::Music => out.write_str("a stock piece of music or a file"),
            Self::Rows(_) => write!(out, "a list of 1 to {MAX_ROWS} tables"),
            Self::Any => write!(out, "a value of at most {} parts", Value::MAX_PARTS),
        }
    }
}

/// A row as a table with every key, in their order.
fn accept_row(keys: &'static [Parameter], row: &Value) -> Result<Value, Refusal> {
    let Value::Table(table) = row else { return Err(Type::Rows(keys).refusal(row)) };
    let values = accept_all(keys, &place_by_name(keys, Vec::new(), table.iter().cloned())?)?;
    Ok(Value::Table(keys.iter().map(|key| key.name.to_owned()).zip(values).collect()))
}

/// Map editors show the ids -128 to -1 as 128 to 255.
fn point_id(id: i64) -> Option<i64> {
    oxops_formats::pd1::id(id).map(i64::from)
}

fn point(value: &Value) -> Option<Vec3> {
    let point = match value {
        Value::Point(point) => *point,
        Value::List(list) if let [x, y, z] = &list[..] => {
            Vec3::new(x.as_number()? as f32, y.as_number()? as f32, z.as_number()? as f32)
        }
        _ => return None,
    };
    point.abs().cmple(Vec3::splat(MAX_COORDINATE)).all().then_some(point)
}

/// A value that is short enough for a message.
pub(super) fn abridged(value: &Value) -> String {
    const MAX_CHARS: usize = 60;
    let is_plain =
        matches!(value, Value::Number(_) | Value::Point(_)) || value.parts(Value::MAX_DEPTH).is_some();
    let text = if is_plain { value.to_string() } else { "one too deep or not finite".into() };
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
