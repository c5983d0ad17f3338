//! One word of the vocabulary, and how it is declared.

use oxops_toml::did_you_mean;

use super::words::{BATTLES, SHOWING, SOUND, TOPICS, VARIABLES, find};
use super::{Type, Value};
use crate::show::ShowError;
use crate::{World, record};

/// The weight from which a word searches the whole map, and so takes as long however many things it is given.
const SEARCH: u32 = 10_000;

/// Why a word cannot be used like that, in an author's terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    pub(super) fn under(self, key: &str) -> Self {
        Self(format!("{key}: {}", self.0))
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.to_owned())
    }
}

impl From<ShowError> for Refusal {
    fn from(error: ShowError) -> Self {
        Self(error.to_string())
    }
}

/// What a word is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// To know something.
    Query,
    /// To react to something.
    Event,
    /// To do or show something.
    Command,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Run {
    Ask(fn(&World, &[Value]) -> Result<Value, Refusal>),
    Do(fn(&mut World, &[Value]) -> Result<Value, Refusal>),
    Event,
    Clock,
}

/// A query, an event or a command.
#[derive(Debug)]
pub struct Word {
    /// What authors call it. A query's name is unique; an event and a command may share one.
    pub name: &'static str,
    /// What it is for.
    pub class: Class,
    /// The heading under which it is listed.
    pub topic: &'static str,
    /// What it takes or, for an event, what it tells.
    pub parameters: &'static [Parameter],
    /// What it answers with, if anything.
    pub gives: Option<Type>,
    pub(super) doc: &'static str,
    /// How many times dearer it is, for each thing, than looking at that.
    pub(super) weight: u32,
    pub(super) run: Run,
}

/// One of a word's parameters, or one of an event's fields.
#[derive(Debug, PartialEq)]
pub struct Parameter {
    /// What authors call it.
    pub name: &'static str,
    /// What it takes.
    pub kind: Type,
    /// Whether it must be given.
    pub is_required: bool,
    pub(super) doc: &'static str,
    /// A literal, or nothing.
    pub(super) preset: &'static str,
}

/// A command by name, as it waits in a tick's inputs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    /// The command's name.
    pub word: String,
    /// Its arguments, in the order of its parameters.
    pub arguments: Vec<Value>,
}

record!(Call { 0 word: String, 1 arguments: Vec<Value> });

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.class == other.class && self.name == other.name
    }
}

impl Word {
    /// The whole vocabulary, topic by topic. The order may change between releases, so store names.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        TOPICS.iter().copied().flatten()
    }

    /// The word of a class that has a name.
    pub fn find(class: Class, name: &str) -> Option<&'static Self> {
        find(class, name)
    }

    /// What it does.
    pub fn about(&self) -> String {
        self.doc.trim().to_owned()
    }

    /// Whether it is about the course of a trigger, as `after` and `wait` are, and so of no use elsewhere.
    pub fn is_clock(&self) -> bool {
        matches!(self.run, Run::Clock)
    }

    /// Whether it is a command that still works once the mission is decided.
    pub fn outlasts_verdict(&self) -> bool {
        [SHOWING, SOUND, VARIABLES].contains(&self.topic)
    }

    /// Whether it is a command that is passed over when a mission's own logic gives it during a game mode.
    pub fn yields_to_a_mode(&self) -> bool {
        const NAMES: &[&str] = &[
            "win",
            "fail",
            "verdict",
            "checkpoint",
            "respawns",
            "set_score",
            "add_score",
            "spawn_human",
            "objective",
            "marker",
            "countdown",
            "counter",
            "bar",
            "scene",
            "fade",
            "lock_controls",
        ];
        self.class == Class::Command && (NAMES.contains(&self.name) || self.topic == BATTLES)
    }

    /// Whether it is passed over too once a battle has replaced the mission's humans, and so its story.
    pub fn yields_to_a_battle(&self) -> bool {
        const NAMES: &str = "text message prompt hide sound music lock bot goal drop_goal send follow look fire \
            freeze alert pacify set_team revive arm protect remove";
        self.class == Class::Command && NAMES.split(' ').any(|name| name == self.name)
    }

    /// Arguments in the order of the parameters, from some that are in order and some that are named.
    pub fn bind(
        &self,
        in_order: Vec<Value>,
        by_name: impl IntoIterator<Item = (String, Value)>,
    ) -> Result<Vec<Value>, Refusal> {
        place_by_name(self.parameters, in_order, by_name).map_err(|refusal| refusal.under(self.name))
    }

    /// One argument for each parameter, in the form that its type takes, or the first that is wrong.
    pub fn accept(&self, arguments: &[Value]) -> Result<Vec<Value>, Refusal> {
        accept_all(self.parameters, arguments).map_err(|refusal| refusal.under(self.name))
    }

    /// Roughly the work of running it, in units of 10 ns. It grows with the crowd that its arguments can mean.
    pub fn cost(&self, world: &World, arguments: &[Value]) -> u32 {
        let breadth = |(place, parameter): (usize, &Parameter)| match (arguments.get(place), parameter.kind) {
            (None | Some(Value::None), kind) if kind.is_for_things() => world.players().count(),
            (Some(Value::Whole(count)), _) if parameter.name == "count" => (*count).clamp(1, 64) as usize,
            (Some(value), kind) if kind.is_for_things() || matches!(kind, Type::Rows(_)) => {
                world.breadth(value)
            }
            (Some(value), _) => value.parts(Value::MAX_DEPTH).unwrap_or(1) - 1,
            (None, _) => 0,
        };
        self.cost_for(self.parameters.iter().enumerate().map(breadth).sum())
    }

    /// The same for a number of things.
    pub(super) fn cost_for(&self, things: usize) -> u32 {
        const CALL: usize = 8;
        let work =
            if self.weight < SEARCH { things.max(1).saturating_mul(self.weight as usize) } else { things };
        let once = if self.weight < SEARCH { CALL } else { self.weight as usize };
        work.saturating_add(once).try_into().unwrap_or(u32::MAX)
    }
}

impl Parameter {
    /// What it is.
    pub fn about(&self) -> String {
        self.doc.trim().to_owned()
    }

    /// What it is when it is left out.
    pub fn preset(&self) -> Value {
        match self.preset {
            "" => Value::None,
            text if text.starts_with('"') => text.trim_matches('"').into(),
            text if let Ok(flag) = text.parse() => Value::Flag(flag),
            text if let Ok(whole) = text.parse() => Value::Whole(whole),
            text => text.parse().map_or(Value::None, Value::Number),
        }
    }

    pub(super) fn accept(&self, argument: &Value) -> Result<Value, Refusal> {
        match argument {
            Value::None if self.is_required => Err(Refusal(format!("it is missing; expected {}", self.kind))),
            Value::None if self.preset.is_empty() => Ok(Value::None),
            Value::None => self.kind.accept(&self.preset()),
            given => self.kind.accept(given),
        }
    }
}

pub(super) fn accept_all(parameters: &[Parameter], arguments: &[Value]) -> Result<Vec<Value>, Refusal> {
    if arguments.len() > parameters.len() {
        return Err(Refusal(format!(
            "expected at most {} arguments, found {}",
            parameters.len(),
            arguments.len()
        )));
    }
    let accept = |(place, parameter): (usize, &Parameter)| {
        parameter.accept(arguments.get(place).unwrap_or(&Value::None)).map_err(|it| it.under(parameter.name))
    };
    parameters.iter().enumerate().map(accept).collect()
}

pub(super) fn place_by_name(
    parameters: &[Parameter],
    mut arguments: Vec<Value>,
    by_name: impl IntoIterator<Item = (String, Value)>,
) -> Result<Vec<Value>, Refusal> {
    arguments.resize(arguments.len().max(parameters.len()), Value::None);
    for (key, value) in by_name {
        let place = parameters.iter().position(|parameter| parameter.name == key);
        let place = place.ok_or_else(|| unknown_key(&key, parameters.iter().map(|it| it.name)))?;
        if std::mem::replace(&mut arguments[place], value) != Value::None {
            return Err(Refusal(format!("`{key}` is given twice")));
        }
    }
    Ok(arguments)
}

pub(super) fn unknown_key<'a>(key: &str, known: impl Iterator<Item = &'a str> + Clone) -> Refusal {
    let (hint, known) = (did_you_mean(&key.to_lowercase(), known.clone()), known.collect::<Vec<_>>());
    let expected =
        if known.is_empty() { "no other key".to_owned() } else { format!("`{}`", known.join("`, `")) };
    Refusal(format!("unknown key `{}`, expected {expected}{hint}", key.escape_debug()))
}

/// Declares parameters: `/// about` and `name: Kind`, with `= preset` if it may be left out.
macro_rules! parameters {
    ($($(#[doc = $doc:literal])+ $name:ident: $kind:ty $(= $preset:literal)?),* $(,)?) => {
        &[$($crate::logic::Parameter {
            name: stringify!($name),
            kind: <$kind as $crate::logic::kinds::Kind>::TYPE,
            is_required: <$kind as $crate::logic::kinds::Kind>::IS_REQUIRED && stringify!($($preset)?).is_empty(),
            doc: concat!($($doc),+),
            preset: stringify!($($preset)?),
        }),*]
    };
}

/// Declares the `WORDS` of one topic. Each is its text for the manual and then one of these:
///
/// - `query name(world, parameters) -> Kind { answer }`
/// - `command name(world, parameters) { work }`, perhaps with an answer too
/// - `event name(fields);`
/// - `clock_event` or `clock_command`, like an event, for what triggers carry out themselves
///
/// `#[weight = N]` after the text says that it is dearer than a glance at each thing.
macro_rules! words {
    ($topic:expr; $(
        $(#[doc = $doc:literal])+ $(#[weight = $weight:literal])?
        $class:ident $name:ident($($inside:tt)*) $(-> $gives:ident)? $({ $($body:tt)* })? $(;)?
    )*) => {
        pub(super) static WORDS: &[$crate::logic::Word] = &[$($crate::logic::Word {
            name: stringify!($name),
            class: words!(@class $class),
            topic: $topic,
            parameters: words!(@parameters $class $($inside)*),
            gives: words!(@gives $($gives)?),
            doc: concat!($($doc),+),
            weight: words!(@weight $($weight)?),
            run: words!(@run $class ($($inside)*) $({ $($body)* })?),
        }),*];
    };
    (@class query) => { $crate::logic::Class::Query };
    (@class event) => { $crate::logic::Class::Event };
    (@class clock_event) => { $crate::logic::Class::Event };
    (@class $command:ident) => { $crate::logic::Class::Command };
    (@gives) => { None };
    (@gives $kind:ident) => { Some(<$kind as $crate::logic::kinds::Kind>::TYPE) };
    (@weight) => { 1 };
    (@weight $weight:literal) => { $weight };
    (@parameters $class:ident $world:ident $(, $($rest:tt)*)?) => { $crate::logic::word::parameters!($($($rest)*)?) };
    (@parameters $class:ident $($rest:tt)*) => { $crate::logic::word::parameters!($($rest)*) };
    (@run query $($rest:tt)*) => { $crate::logic::word::Run::Ask(words!(@closure $($rest)*)) };
    (@run command $($rest:tt)*) => { $crate::logic::word::Run::Do(words!(@closure $($rest)*)) };
    (@run event $($rest:tt)*) => { $crate::logic::word::Run::Event };
    (@run $($rest:tt)*) => { $crate::logic::word::Run::Clock };
    (@closure ($world:ident $(, $(#[doc = $doc:literal])+ $name:ident: $kind:ty $(= $preset:literal)?)* $(,)?) $body:block) => {
        |$world, arguments| {
            let [$($name),*] = arguments else { unreachable!("accepted arguments are one for each parameter") };
            $(let $name = <$kind as $crate::logic::kinds::Kind>::take($name, $world)
                .map_err(|refusal| refusal.under(stringify!($name)))?;)*
            let answer = $body;
            Ok($crate::logic::Value::from(answer))
        }
    };
}

pub(super) use {parameters, words};
