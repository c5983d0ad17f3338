//! What a command comes to.

use oxops_sim::{Command, World};

/// What a command answers, and what it gives the world for the next tick.
#[derive(Debug)]
pub enum Reply {
    /// An answer, or why there is none. It may be empty.
    Text(String),
    /// One command, which is answered once it has run.
    World(Command, Confirmation),
    /// An answer, and commands of which no more is heard.
    Batch(String, Vec<Command>),
}

impl Reply {
    /// A command that flips a switch, and is answered with how that stands then.
    pub fn toggle(command: Command, is_on: fn(&World) -> bool) -> Self {
        Self::World(command, Confirmation(Some(is_on)))
    }

    /// The answer, unless that waits for a tick.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Batch(text, _) => Some(text),
            Self::World(..) => None,
        }
    }
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Reply {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<()> for Reply {
    fn from((): ()) -> Self {
        Self::Text(String::new())
    }
}

impl From<Command> for Reply {
    fn from(command: Command) -> Self {
        Self::World(command, Confirmation(None))
    }
}

impl<T: Into<Self>> From<Result<T, String>> for Reply {
    fn from(outcome: Result<T, String>) -> Self {
        outcome.map_or_else(Self::Text, Into::into)
    }
}

/// How to answer a command that has been given to the world.
#[derive(Clone, Copy, Debug)]
pub struct Confirmation(Option<fn(&World) -> bool>);

impl Confirmation {
    /// The answer to a command that the world has refused, or never got.
    pub const REFUSED: &str = "that cannot be done";

    /// The answer, just after the tick in whose commands it had this `place`.
    pub fn answer(self, world: &World, place: usize) -> &'static str {
        match world.command_results().get(place) {
            Some(true) => self.0.map_or("done", |is_on| on_or_off(is_on(world))),
            Some(false) | None => Self::REFUSED,
        }
    }
}

/// How a switch stands, in a word.
pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
