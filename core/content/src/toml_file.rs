//! Our own TOML files, with errors that give the line and the key.

use std::borrow::Cow;

use oxops_formats::text::Encoding;
use oxops_i18n::{Msg, Text};
use oxops_tables::{Tables, TablesError};
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Place, Problem, limits};

/// Serde names the Rust type that it wanted, which means nothing to an author.
const PLAIN_WORDS: [(&str, &str); 13] = [
    ("invalid type: map, expected a sequence", "expected rows, each with its heading in [[double brackets]]"),
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("expected a sequence", "expected a list in [brackets]"),
    ("expected a boolean", "expected true or false"),
    ("expected i32", "expected a whole number"),
    ("expected i16", "expected a whole number from -32768 to 32767"),
    ("expected u32", "expected a whole number, 0 or more"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected i8", "expected a whole number from -128 to 127"),
    ("expected f32", "expected a number"),
    ("unknown variant", "unknown kind"),
];

fn in_plain_words(message: &str) -> String {
    PLAIN_WORDS.iter().fold(message.to_owned(), |message, (rust, plain)| message.replace(rust, plain))
}

/// The likely cause of a syntax error on a line, if it is one that is hard to see.
fn hint(line: &str) -> Option<String> {
    let is_look_alike = |found: &char| {
        !found.is_ascii() && found.is_whitespace() || matches!(found, '‘' | '’' | '“' | '”' | '！'..='～')
    };
    let line = line.split('#').next()?;
    if line.contains('\\') && line.contains('"') {
        return Some("write a path with /, or in 'single quotes'".to_owned());
    }
    let found = line.chars().find(is_look_alike)?;
    Some(format!("this line has \"{found}\" (U+{:04X}), which only looks like ASCII", u32::from(found)))
}

/// The size at which a piece of a long file ends, with the row that it is in.
const PIECE_BYTES: usize = 64 << 10;

/// A file, or a piece of one.
pub(crate) struct TomlFile<'a> {
    name: &'a str,
    text: Cow<'a, str>,
    /// How many lines and rows the earlier pieces have.
    lines_before: usize,
    rows_before: usize,
}

impl<'a> TomlFile<'a> {
    pub(crate) fn new(name: &'a str, bytes: &'a [u8]) -> Result<Self, Problem> {
        let decoded = Encoding::UTF_8.decode(bytes);
        let file = Self { name, text: decoded.text, lines_before: 0, rows_before: 0 };
        if decoded.damaged {
            let offset = file.text.find(char::REPLACEMENT_CHARACTER);
            return Err(file.error(offset, Msg("format-not-utf-8")));
        }
        Ok(file)
    }

    /// Cuts a file that is mostly one array of tables into pieces that are small enough to parse, and of which
    /// there is at least one. Each row begins with one of the `headings`.
    pub(crate) fn pieces(&self, headings: &[&str]) -> Result<Vec<TomlFile<'_>>, Problem> {
        let piece = |text, (lines_before, rows_before)| TomlFile {
            name: self.name,
            text: Cow::Borrowed(text),
            lines_before,
            rows_before,
        };
        let (mut pieces, mut start, mut before) = (Vec::new(), 0, (0, 0));
        let (mut end, mut rows) = (0, 0);
        for (lines, line) in self.text.split_inclusive('\n').enumerate() {
            if headings.iter().any(|heading| line.trim_start().starts_with(heading)) {
                if end - start >= PIECE_BYTES {
                    pieces.push(piece(&self.text[start..end], before));
                    (start, before) = (end, (lines, rows));
                }
                rows += 1;
            }
            end += line.len();
            if (end - start) as u64 > limits::TOML_BYTES {
                let (headings, limit) = (headings.join(" or "), limits::TOML_BYTES);
                let message =
                    format!("expected a line {headings} by now: the limit is {limit} bytes at a time");
                return Err(self.error(Some(end - line.len()), message));
            }
        }
        pieces.push(piece(&self.text[start..], before));
        Ok(pieces)
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.parse_without(&[])
    }

    /// Parses all but some of the keys at the top.
    pub(crate) fn parse_without<T: DeserializeOwned>(&self, keys: &[&str]) -> Result<T, Problem> {
        let start = |error: &toml::de::Error| error.span().map(|span| span.start);
        let mut document =
            DeTable::parse(&self.text).map_err(|error| self.syntax_error(start(&error), error.message()))?;
        for &key in keys {
            document.get_mut().remove(key);
        }
        serde_path_to_error::deserialize(toml::Deserializer::from(document)).map_err(|error| {
            let cause = in_plain_words(error.inner().message());
            if error.path().iter().next().is_none() {
                return self.error(start(error.inner()), cause);
            }
            let mut key = error.path().to_string();
            if let Some(Segment::Seq { index }) = error.path().iter().nth(1) {
                key = key.replacen(&format!("[{index}]"), &format!("[{}]", self.rows_before + index), 1);
            }
            self.error(start(error.inner()), format!("{key}: {cause}"))
        })
    }

    /// Applies `rows`, which stand in this file under `prefix` (empty, or a key and a dot).
    pub(crate) fn override_tables(
        &self,
        tables: &Tables,
        prefix: &str,
        rows: toml::Table,
    ) -> Result<Tables, Problem> {
        tables.with_parsed_overrides(rows).map_err(|error| match &error {
            TablesError::Key { key, .. } => {
                self.error_at(&format!("{prefix}{key}"), in_plain_words(&format!("{prefix}{error}")))
            }
            _ => Problem::error(self.name, error),
        })
    }

    /// An error on the line of a key such as `tables.weapon[25].damage`, in which 25 is the row's `id`.
    /// If the file has only the start of the key, that is the line.
    pub(crate) fn error_at(&self, key: &str, message: String) -> Problem {
        let Ok(document) = DeTable::parse(&self.text) else { return self.error(None, message) };
        let root = DeValue::Table(document.into_inner());
        let (mut value, mut offset) = (&root, None);
        for step in key.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
            let Some(next) = child(value, step) else { break };
            (value, offset) = (next.get_ref(), Some(next.span().start));
        }
        self.error(offset, message)
    }

    fn syntax_error(&self, offset: Option<usize>, cause: &str) -> Problem {
        let hint = offset.and_then(|offset| hint(self.text.lines().nth(self.breaks_before(offset))?));
        let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
        self.error(offset, Msg("format-not-toml").with("detail", format!("{cause}{hint}")))
    }

    fn breaks_before(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn error(&self, offset: Option<usize>, message: impl Into<Text>) -> Problem {
        let line = |offset| self.lines_before + self.breaks_before(offset) + 1;
        Problem::error(self.name, message).at(offset.map_or(Place::File, |offset| Place::Line(line(offset))))
    }
}

/// A table's value by key, or an array's last row by id. Rows that have no such id go by position.
fn child<'v, 'i>(value: &'v DeValue<'i>, step: &str) -> Option<&'v Spanned<DeValue<'i>>> {
    let has_id = |row: &&Spanned<DeValue<'_>>| {
        row.get_ref().get("id").and_then(|id| id.get_ref().as_integer()).is_some_and(|id| id.as_str() == step)
    };
    match value {
        DeValue::Array(rows) => rows.iter().rfind(has_id).or_else(|| rows.get(step.parse::<usize>().ok()?)),
        _ => value.get(step),
    }
}
