//! What is to be said, before it is known in which language.

use std::fmt::Display;

use oxops_port::files::FileError;

/// The id of a message. One that no catalogue has is shown as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Msg(pub &'static str);

impl Msg {
    /// The message with a value for its `$name`.
    pub fn with(self, name: &'static str, value: impl Into<Text>) -> Text {
        Text::from(self).with(name, value)
    }
}

/// A message with its arguments, or anything that displays itself. The second kind is never translated or
/// read as Fluent, so a player's name or a file's stays what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(pub(crate) Content);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Plain(String),
    Message(Msg, Vec<(&'static str, Text)>),
}

impl Text {
    /// The same with a value for one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Content::Message(_, arguments) = &mut self.0 {
            arguments.push((name, value.into()));
        }
        self
    }

    /// The same, said of a file or another place.
    #[must_use]
    pub fn at(self, place: impl Into<Self>) -> Self {
        Msg("error-at").with("place", place).with("problem", self)
    }

    /// Why a file could not be used.
    pub fn of_file_error(error: &FileError) -> Self {
        match error {
            FileError::NotFound => Msg("file-not-found").into(),
            FileError::Outside => Msg("file-outside").into(),
            FileError::NotAFile => Msg("file-not-a-file").into(),
            FileError::TooLarge { limit } => Msg("file-too-large").with("limit", limit),
            FileError::Exists => Msg("file-exists").into(),
            FileError::Locked => Msg("file-locked").into(),
            in_the_systems_words => in_the_systems_words.into(),
        }
    }
}

impl From<Msg> for Text {
    fn from(message: Msg) -> Self {
        Self(Content::Message(message, Vec::new()))
    }
}

impl<T: Display> From<T> for Text {
    fn from(value: T) -> Self {
        Self(Content::Plain(value.to_string()))
    }
}
