//! What is wrong with a file, and where.

use std::fmt::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use oxops_formats::text::Source;
use oxops_i18n::{Msg, Text};
use oxops_port::files::FileError;
use oxops_toml::Fault;

use crate::limits;
use crate::reason::{self, english};

/// Whether a problem stops a file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It works, but probably not as its author meant.
    Warning,
    /// It cannot be used.
    Error,
}

/// The part of a file that a problem concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// All of it, or a part that the message names.
    File,
    /// A line of text, counted from 1.
    Line(usize),
    /// A block, counted from 0 in file order.
    Block(usize),
    /// A point, counted from 0 in file order.
    Point(usize),
}

/// One error or warning. It displays as one line, with control characters escaped, so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// How bad it is.
    pub severity: Severity,
    /// The file, as its reader would know it.
    pub file: String,
    /// Where in the file.
    pub place: Place,
    /// What was found, and what was expected or follows from it, in English.
    pub message: String,
    /// The same in no language yet.
    cause: Box<Text>,
    /// The key that it is about, in a TOML file whose text was not at hand.
    pub(crate) key: Option<Box<str>>,
}

impl Problem {
    /// An error about a whole file.
    pub fn error(file: impl Into<String>, cause: impl Into<Text>) -> Self {
        let (file, cause) = (file.into(), cause.into());
        Self {
            severity: Severity::Error,
            file,
            place: Place::File,
            message: english().format(cause.clone()),
            cause: cause.into(),
            key: None,
        }
    }

    /// A warning about a whole file.
    pub fn warning(file: impl Into<String>, cause: impl Into<Text>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, cause) }
    }

    /// Its [`message`](Self::message), to be put into the player's language.
    pub fn cause(&self) -> Text {
        Text::clone(&self.cause)
    }

    /// All of it, to be put into the player's language.
    pub fn text(&self) -> Text {
        self.placed().at(&self.file)
    }

    /// The same without the file's name.
    pub fn placed(&self) -> Text {
        let cause = self.cause();
        match self.place {
            Place::File => cause,
            Place::Line(number) => cause.at(Msg("place-line").with("number", number)),
            Place::Block(number) => cause.at(Msg("place-block").with("number", number)),
            Place::Point(number) => cause.at(Msg("place-point").with("number", number)),
        }
    }

    /// The same problem, in a file that can be done without.
    pub(crate) fn excused(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// The key of a sidecar that it is about, with which its message begins.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// The same problem, pinned to a part of its file.
    pub(crate) fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// The same problem, about a key such as `trigger[2].do`.
    #[must_use]
    pub fn under(self, key: &str) -> Self {
        let cause = self.cause().at(key);
        Self { message: english().format(cause.clone()), cause: cause.into(), key: Some(key.into()), ..self }
    }

    /// What the reader of a text file found odd.
    pub(crate) fn all_in(file: &str, source: &Source) -> Vec<Self> {
        source.warnings().iter().map(|warning| Self::warning(file, reason::of_text(warning))).collect()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printable(&english().format(self.text())).fmt(out)
    }
}

impl std::error::Error for Problem {}

impl From<oxops_toml::Error> for Problem {
    fn from(oxops_toml::Error { file, line, fault }: oxops_toml::Error) -> Self {
        let cause = match fault {
            Fault::TooLarge(limit) => reason::of_file(&FileError::TooLarge { limit }),
            Fault::NotUtf8 => Msg("format-not-utf-8").into(),
            Fault::Syntax(cause) => Msg("format-not-toml").with("detail", cause),
            Fault::Version { .. } | Fault::Content(_) => fault.into(),
        };
        Self::error(file, cause).at(line.map_or(Place::File, Place::Line))
    }
}

/// The first few of some problems, and a count of the rest.
pub(crate) fn abridged(mut problems: Vec<Problem>) -> Vec<Problem> {
    if let Some(next) = problems.get(limits::PROBLEMS_PER_CHECK) {
        let more = problems.len() - limits::PROBLEMS_PER_CHECK;
        let summary = Problem::warning(&next.file, Msg("check-more").with("more", more));
        problems.truncate(limits::PROBLEMS_PER_CHECK);
        problems.push(summary);
    }
    problems
}

/// The warnings that concern a player, until the game takes them to show. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct Unshown(Arc<Mutex<Vec<Problem>>>);

impl Unshown {
    pub(crate) fn add(&self, problem: Problem) {
        let mut problems = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if problems.len() < limits::UNSHOWN_WARNINGS {
            problems.push(problem);
        }
    }

    /// Logs a warning too.
    pub(crate) fn warn(&self, problem: Problem) {
        tracing::warn!("{problem}");
        self.add(problem);
    }

    pub(crate) fn take(&self) -> Vec<Problem> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Displays somebody else's text with its control characters escaped, so that it cannot steer a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Printable<'a>(pub &'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| {
            if is_control(character) {
                write!(out, "{}", character.escape_default())
            } else {
                out.write_char(character)
            }
        })
    }
}

/// Whether a character steers a terminal, breaks a line or changes the direction of text.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// JSON that means the same and is safe to print. JSON itself asks only for the controls below the space to be
/// escaped.
pub fn printable_json(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for character in json.chars() {
        if character > ' ' && is_control(character) {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printable_json_reads_back_the_same() {
        let value = serde_json::json!({ "夜\u{9b}": "\\\u{7f}\u{1b}\u{202e}\u{200f}\u{2028}" });
        let text = printable_json(&format!("{value:#}"));
        assert!(!text.replace('\n', "").contains(is_control) && text.contains('夜'), "{text:?}");
        assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap(), value);
    }

    #[test]
    fn a_problem_is_one_harmless_line() {
        let problem = Problem::warning("夜\x1b[2J.pd1", "a\nb\u{202e}").at(Place::Point(3));
        assert_eq!(problem.to_string(), r"夜\u{1b}[2J.pd1: point 3: a\nb\u{202e}");
    }
}
