//! What keys there are, and which values each takes.

use std::fmt;
use std::path::PathBuf;

use oxops_toml::did_you_mean;
use toml::Value;

/// One key of `config.toml`.
#[derive(Clone, Debug)]
pub struct Definition {
    /// The table and the name, as in `graphics.fov`.
    pub key: String,
    /// What it does.
    pub about: String,
    /// Its value when nobody sets it.
    pub default: Value,
    /// The values that it takes.
    pub kind: Kind,
    /// Its row in the options, if it has one.
    pub row: Option<Row>,
    /// The id of the message that names that row, as in `setting-graphics-fov`.
    pub label_id: String,
    /// The id of the message that explains it.
    pub help_id: String,
    /// [`about`](Self::about), in the lines in which it was written.
    pub(crate) comment: &'static [&'static str],
}

/// The values that a key takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A number from the first to the second; a whole one if the default is.
    Range(f64, f64),
    /// One of these whole numbers.
    Steps(&'static [i64]),
    /// One of these words.
    Choice(&'static [&'static str]),
    /// One of these words, or the id of a plugin.
    Backend(&'static [&'static str]),
    /// One of these words, or the name of another game mode. Which there are depends on the mods.
    Mode(&'static [&'static str]),
    /// `auto`, or the tag of a language. Which there are depends on the mods.
    Language,
    /// Any text.
    Text,
    /// A list of texts.
    List,
    /// A list of these words.
    ListOf(&'static [&'static str]),
}

/// Where the options show a key, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// The tab that it is on.
    pub tab: Tab,
    /// How its value is stepped and shown.
    pub scale: Scale,
}

/// A tab of the options that lists settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as the player sees it")]
pub enum Tab {
    Video,
    Sound,
    Controls,
    Game,
    Comfort,
}

/// How a row steps and shows its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// As its [`Kind`] suggests: a switch, a choice, a slider or a line of text.
    Plain,
    /// In steps of this size, followed by this unit.
    Step(f64, &'static str),
    /// As a percentage, in steps of five.
    Percent,
    /// As a choice among these usual numbers.
    Among(&'static [i64]),
    /// As a choice among these usual words, though the file takes others too.
    Words(&'static [&'static str]),
}

/// A type that a setting can have.
pub(crate) trait Setting {
    /// What it takes unless its declaration says less.
    const KIND: Kind;
}

macro_rules! kinds {
    ($($($type:ty),+ => $kind:expr;)+) => {$($(
        impl Setting for $type {
            const KIND: Kind = $kind;
        }
    )+)+};
}

kinds! {
    bool => Kind::Flag;
    u8, u16 => Kind::Range(0.0, Self::MAX as f64);
    u32, usize, f32 => Kind::Range(0.0, i32::MAX as f64);
    String, PathBuf => Kind::Text;
    Vec<String>, Vec<PathBuf> => Kind::List;
}

/// The id of the message that the options show for a word, such as `choice-auto`. There need be none.
pub fn word_id(word: &str) -> String {
    format!("choice-{}", word.replace('_', "-"))
}

/// Whether a text has the shape of a language's tag, such as `ko` or `pt-br`.
fn is_tag(text: &str) -> bool {
    let mut parts = text.split('-');
    parts.next().is_some_and(|it| matches!(it.len(), 2..=3) && it.bytes().all(|c| c.is_ascii_alphabetic()))
        && parts.all(|it| matches!(it.len(), 2..=8) && it.bytes().all(|c| c.is_ascii_alphanumeric()))
}

impl Definition {
    pub(crate) fn new(
        key: &str,
        comment: &'static [&'static str],
        default: &str,
        kind: Kind,
        row: Option<Row>,
    ) -> Self {
        let label_id = format!("setting-{}", key.replace(['.', '_'], "-"));
        Self {
            key: key.to_owned(),
            about: comment.concat().trim().to_owned(),
            default: default.parse().expect("a default is written as TOML"),
            kind,
            row,
            help_id: format!("{label_id}-help"),
            label_id,
            comment,
        }
    }

    /// The values to offer for it, as they are typed. A back end may also be a plugin's id, and a language any
    /// that there is.
    pub fn words(&self) -> Vec<String> {
        let words: &[&str] = match (self.kind, self.row.map(|row| row.scale)) {
            (Kind::Steps(numbers), _) | (_, Some(Scale::Among(numbers))) => {
                return numbers.iter().map(i64::to_string).collect();
            }
            (Kind::Flag, _) => &["false", "true"],
            (Kind::Language, _) => &["auto"],
            (Kind::Choice(words) | Kind::Backend(words) | Kind::Mode(words) | Kind::ListOf(words), _)
            | (_, Some(Scale::Words(words))) => words,
            (Kind::Range(..) | Kind::Text | Kind::List, _) => &[],
        };
        words.iter().map(|&word| word.to_owned()).collect()
    }

    /// Whether its value must be kept off the screen and out of logs.
    pub fn is_secret(&self) -> bool {
        self.key.ends_with("password") || self.key.ends_with("secret")
    }

    /// `value` in the form that this key stores, or what is wrong with it. Words may be in any letter case.
    pub(crate) fn accept(&self, value: Value) -> Result<Value, String> {
        let found = if self.is_secret() { "a value without quotes".to_owned() } else { value.to_string() };
        let refusal = |hint: &str| format!("`{}` takes {}, not {found}{hint}", self.key, self.expectation());
        let word = |words: &[&str], found: &Value| {
            let text = found.as_str().unwrap_or_default().trim().to_lowercase();
            let hint = || refusal(&did_you_mean(&text, words.iter().copied()));
            if words.contains(&text.as_str()) { Ok(Value::String(text.clone())) } else { Err(hint()) }
        };
        match (self.kind, &value) {
            (Kind::Flag, Value::Boolean(_)) | (Kind::Text, Value::String(_)) => Ok(value),
            (Kind::Range(low, high), _) => self.number(&value, low, high).ok_or_else(|| refusal("")),
            (Kind::Steps(steps), Value::Integer(number)) if steps.contains(number) => Ok(value),
            (Kind::Choice(words), _) => word(words, &value),
            (Kind::Language, Value::String(text)) => {
                let tag = text.trim().to_lowercase().replace('_', "-");
                if tag == "auto" || is_tag(&tag) { Ok(tag.into()) } else { Err(refusal("")) }
            }
            (Kind::Mode(_), Value::String(name)) => Ok(name.trim().to_lowercase().into()),
            (Kind::Backend(words), Value::String(_)) => Ok(word(words, &value).unwrap_or(value.clone())),
            (Kind::List | Kind::ListOf(_), Value::String(text)) if text.is_empty() => {
                Ok(Value::Array(Vec::new()))
            }
            (Kind::List | Kind::ListOf(_), Value::String(_)) => self.accept(Value::Array(vec![value])),
            (Kind::List, Value::Array(items)) if items.iter().all(Value::is_str) => Ok(value),
            (Kind::ListOf(words), Value::Array(items)) => {
                items.iter().map(|item| word(words, item)).collect::<Result<_, _>>().map(Value::Array)
            }
            _ => Err(refusal("")),
        }
    }

    fn number(&self, value: &Value, low: f64, high: f64) -> Option<Value> {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
        match self.default {
            _ if !(low..=high).contains(&number) => None,
            Value::Integer(_) => (number.fract() == 0.0).then_some(Value::Integer(number as i64)),
            _ => Some(Value::Float(number)),
        }
    }

    /// The values that it takes, in words.
    pub(crate) fn expectation(&self) -> String {
        match self.kind {
            Kind::Flag => "`true` or `false`".into(),
            Kind::Range(low, high) if self.default.is_integer() => {
                format!("a whole number from {low} to {high}")
            }
            Kind::Range(low, high) => format!("a number from {low} to {high}"),
            Kind::Steps(steps) => format!("one of {}", quoted(steps)),
            Kind::Choice(words) => format!("one of {}", quoted(words)),
            Kind::Backend(words) => format!("{} or a plugin's id", quoted(words)),
            Kind::Mode(words) => format!("{} or the name of another game mode", quoted(words)),
            Kind::Language => "`auto`, or a language's tag such as `en`, `ja` or `ko`".into(),
            Kind::Text => "text".into(),
            Kind::List => "a list of texts".into(),
            Kind::ListOf(words) => format!("a list of {}", quoted(words)),
        }
    }
}

fn quoted(items: &[impl fmt::Display]) -> String {
    items.iter().map(|item| format!("`{item}`")).collect::<Vec<_>>().join(", ")
}
