//! Opening a file, and finding the line of each thing in it.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml::{Spanned, Value};

use crate::hints::{comment_hint, syntax_hint, twice_hint};
use crate::{Error, Fault, in_plain_words};

const VERSION: &str = "version";
/// The size at which a piece of a long file ends, with the row that it is in.
const PIECE_BYTES: usize = 64 << 10;

/// One kind of file.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// The newest version, which is the one that is written. All from 1 up to it are read.
    pub version: u32,
    /// The most bytes that are parsed at once. Parsed, they can take 550 times as many.
    pub max_bytes: u64,
}

impl Format {
    /// Reads a whole file. `name` is what an error calls it.
    pub fn read<T: DeserializeOwned>(self, name: &str, bytes: &[u8]) -> Result<T, Error> {
        self.open(name, bytes)?.parse()
    }

    /// Checks a file's size, its encoding, its syntax and its version, if it states one.
    pub fn open<'a>(self, name: &'a str, bytes: &'a [u8]) -> Result<TomlFile<'a>, Error> {
        if bytes.len() as u64 > self.max_bytes {
            return Err(Error { file: name.to_owned(), line: None, fault: Fault::TooLarge(self.max_bytes) });
        }
        let file = TomlFile::decode(name, bytes)?;
        file.check_version(self.version)?;
        Ok(file)
    }

    /// Opens a file of any length that is mostly one array of tables, whose rows each begin with one of the
    /// `headings`. Gives it in pieces that are small enough to parse, of which there is at least one.
    pub fn open_in_pieces<'a>(
        self,
        name: &'a str,
        bytes: &'a [u8],
        headings: &[&str],
    ) -> Result<Vec<TomlFile<'a>>, Error> {
        let file = TomlFile::decode(name, bytes)?;
        let piece = |text: &str, (lines_before, rows_before)| TomlFile {
            name,
            text: Cow::Owned(text.to_owned()),
            lines_before,
            rows_before,
        };
        let (mut pieces, mut start, mut before) = (Vec::new(), 0, (0, 0));
        let (mut end, mut rows) = (0, 0);
        for (lines, line) in file.text.split_inclusive('\n').enumerate() {
            if headings.iter().any(|heading| line.trim_start().starts_with(heading)) {
                if end - start >= PIECE_BYTES {
                    pieces.push(piece(&file.text[start..end], before));
                    (start, before) = (end, (lines, rows));
                }
                rows += 1;
            }
            end += line.len();
            if (end - start) as u64 > self.max_bytes {
                let (headings, limit) = (headings.join(" or "), self.max_bytes);
                let message =
                    format!("expected a line {headings} by now: the limit is {limit} bytes at a time");
                return Err(file.error(Some(end - line.len()), Fault::Content(message)));
            }
        }
        pieces.push(piece(&file.text[start..], before));
        pieces[0].check_version(self.version)?;
        Ok(pieces)
    }
}

/// A file that has been opened, or a piece of one.
#[derive(Debug)]
pub struct TomlFile<'a> {
    name: &'a str,
    text: Cow<'a, str>,
    /// How many lines and rows the earlier pieces have.
    lines_before: usize,
    rows_before: usize,
}

/// One of a file's [`entries`](TomlFile::entries).
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// As in `graphics.fov`.
    pub key: String,
    /// The line of the key, counted from 1.
    pub line: usize,
    /// Its value.
    pub value: Value,
}

impl<'a> TomlFile<'a> {
    fn decode(name: &'a str, bytes: &'a [u8]) -> Result<Self, Error> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let file = Self { name, text, lines_before: 0, rows_before: 0 };
        if is_damaged {
            return Err(file.error(file.text.find(char::REPLACEMENT_CHARACTER), Fault::NotUtf8));
        }
        Ok(file)
    }

    fn check_version(&self, newest: u32) -> Result<(), Error> {
        let Some(stated) = self.document()?.into_inner().remove(VERSION) else { return Ok(()) };
        let offset = stated.span().start;
        match self.value(stated)? {
            Value::Integer(version) if (1..=i64::from(newest)).contains(&version) => Ok(()),
            found => Err(self.error(Some(offset), Fault::Version { found: found.to_string(), newest })),
        }
    }

    /// What it was opened as.
    pub fn name(&self) -> &str {
        self.name
    }

    /// All that it holds.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.parse_without(&[])
    }

    /// All but some of the keys at the top.
    pub fn parse_without<T: DeserializeOwned>(&self, keys: &[&str]) -> Result<T, Error> {
        let mut document = self.document()?;
        for &key in keys {
            document.get_mut().remove(key);
        }
        serde_path_to_error::deserialize(toml::Deserializer::from(document)).map_err(|error| {
            let mut problem = in_plain_words(error.inner().message());
            if error.path().iter().next().is_some() {
                let mut key = error.path().to_string();
                if let Some(Segment::Seq { index }) = error.path().iter().nth(1) {
                    key = key.replacen(&format!("[{index}]"), &format!("[{}]", self.rows_before + index), 1);
                }
                problem = format!("{key}: {problem}");
            }
            self.error(start(error.inner()), Fault::Content(problem))
        })
    }

    /// The keys of each table at the top, and the keys beside those but for `version`, in the file's order.
    pub fn entries(&self) -> Result<Vec<Entry>, Error> {
        let mut found = Vec::new();
        for (top, item) in self.document()?.into_inner() {
            match item.get_ref().as_table() {
                Some(table) => found.extend(
                    table.iter().map(|(name, it)| (name.span().start, format!("{top}.{name}"), it.clone())),
                ),
                None if top.get_ref() == VERSION => {}
                None => found.push((top.span().start, top.to_string(), item)),
            }
        }
        found.sort_by_key(|&(offset, ..)| offset);
        let (mut counted, mut line) = (0, self.lines_before + 1);
        let entry = |(offset, key, value)| {
            line += breaks_in(&self.text.as_bytes()[std::mem::replace(&mut counted, offset)..offset]);
            Ok(Entry { key, line, value: self.value(value)? })
        };
        found.into_iter().map(entry).collect()
    }

    /// An error on the line of a key such as `tables.weapon[25].damage`, in which 25 is the row's `id`.
    /// If the file has only the start of the key, that is the line.
    pub fn error_at(&self, key: &str, message: String) -> Error {
        let Ok(document) = self.document() else { return self.error(None, Fault::Content(message)) };
        let root = DeValue::Table(document.into_inner());
        let (mut value, mut offset) = (&root, None);
        for step in key.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
            let Some(next) = child(value, step) else { break };
            (value, offset) = (next.get_ref(), Some(next.span().start));
        }
        self.error(offset, Fault::Content(message))
    }

    fn document(&self) -> Result<Spanned<DeTable<'_>>, Error> {
        DeTable::parse(&self.text).map_err(|error| self.syntax_error(&error))
    }

    fn value(&self, value: Spanned<DeValue<'_>>) -> Result<Value, Error> {
        Value::deserialize(ValueDeserializer::from(value)).map_err(|error| self.syntax_error(&error))
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let number = start(error).map(|offset| self.breaks_before(offset));
        let line = |back| self.text.lines().nth(number?.checked_sub(back)?);
        let hint = match error.span().and_then(|span| self.text.get(span)) {
            Some(key) if error.message() == "duplicate key" => {
                Some(twice_hint(key, line(0).unwrap_or_default()))
            }
            // In a list, such a comment is noticed only on the next line.
            _ => line(0).and_then(syntax_hint).or_else(|| line(1).and_then(comment_hint)),
        };
        let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
        self.error(start(error), Fault::Syntax(format!("{}{hint}", error.message())))
    }

    fn breaks_before(&self, offset: usize) -> usize {
        breaks_in(&self.text.as_bytes()[..offset.min(self.text.len())])
    }

    fn error(&self, offset: Option<usize>, fault: Fault) -> Error {
        let line = offset.map(|offset| self.lines_before + self.breaks_before(offset) + 1);
        Error { file: self.name.to_owned(), line, fault }
    }
}

fn start(error: &toml::de::Error) -> Option<usize> {
    error.span().map(|span| span.start)
}

fn breaks_in(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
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
