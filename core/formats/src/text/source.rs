//! How a text file was written, kept so that saving it changes only the lines that were edited.

use std::ops::Range;

use super::{Decoding, Encoding};
use crate::error::at_most;
use crate::{Error, Result, limits};

/// Ends a file, as on MS-DOS.
pub(crate) const END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Something about a text file that its author would want to know, though the file loads.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// Some bytes are not text in the encoding that was used.
    #[error(
        "line {line} is not valid {encoding}; set files.encoding to the file's encoding, or save it as \
         UTF-8 with a byte-order mark"
    )]
    Undecodable {
        /// The first such line, from 1.
        line: usize,
        /// The encoding that was used.
        encoding: Encoding,
    },
    /// A line does not have the effect that it seems to ask for.
    #[error("line {line}: {reason}")]
    Line {
        /// The line, from 1.
        line: usize,
        /// What happens, and why.
        reason: String,
    },
}

/// The encoding and layout of a text file: its byte-order mark, line endings and stray spaces.
///
/// The default is a new file as the game expects one: Shift-JIS with CR LF. All sources compare equal, so
/// two files are equal when they say the same.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The file as it was read; `None` for a new one.
    bytes: Option<Vec<u8>>,
    text: String,
    /// Where each line lies in `text`, with its ending.
    lines: Vec<Range<usize>>,
    encoding: Encoding,
    marked: bool,
    is_doubtful: bool,
    warnings: Vec<Warning>,
}

impl PartialEq for Source {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Source {}

impl Source {
    /// A new file in an encoding. UTF-8 gets a byte-order mark, so that it loads under any setting.
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, marked: encoding == Encoding::UTF_8, ..Self::default() }
    }

    /// The encoding that the file was read in, and will be written in.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The same if it was detected from text that may be in another.
    pub fn doubtful_encoding(&self) -> Option<Encoding> {
        self.is_doubtful.then_some(self.encoding)
    }

    /// What was odd about the file when it was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub(crate) fn read(bytes: &[u8], decoding: Decoding) -> Result<Self> {
        at_most(limits::TEXT_BYTES, "bytes in a text file", bytes.len())?;
        let decoded = decoding.decode(bytes);
        let is_certain = matches!(decoding, Decoding::Named(_))
            || decoded.encoding == Encoding::UTF_8
            || decoded.text.is_ascii();
        let marked = encoding_rs::Encoding::for_bom(bytes).is_some();
        let mut source = Self {
            bytes: Some(bytes.to_vec()),
            lines: find_lines(&decoded.text),
            text: decoded.text.into_owned(),
            encoding: decoded.encoding,
            marked,
            is_doubtful: !marked && !is_certain,
            warnings: Vec::new(),
        };
        let damaged = source.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        if let Some(index) = damaged.filter(|_| decoded.damaged) {
            source.warnings.push(Warning::Undecodable { line: index + 1, encoding: source.encoding });
        }
        Ok(source)
    }

    /// A new file in the same encoding.
    pub(crate) fn emptied(&self) -> Self {
        Self { encoding: self.encoding, marked: self.marked, ..Self::default() }
    }

    /// Records a warning about the line with this index.
    pub(crate) fn warn(&mut self, index: usize, reason: impl Into<String>) {
        self.warnings.push(Warning::Line { line: index + 1, reason: reason.into() });
    }

    /// Each line without its ending. A CR may remain inside one.
    pub(crate) fn lines(&self) -> impl ExactSizeIterator<Item = &str> {
        self.lines.iter().map(|span| self.text[span.clone()].trim_end_matches(['\r', '\n']))
    }

    /// A line up to its first CR; empty past the end of the file.
    pub(crate) fn field(&self, index: usize) -> &str {
        let line = self.lines.get(index).map_or("", |span| &self.text[span.clone()]);
        line.split(['\r', '\n']).next().unwrap_or_default()
    }

    pub(crate) fn get<T>(&self, index: usize, field: &Field<T>) -> T {
        (field.parse)(self.field(index))
    }

    /// The lines from an index on as running text, with LF for each break and no blank end.
    pub(crate) fn prose(&self, from: usize) -> String {
        self.lines().skip(from).collect::<Vec<_>>().join("\n").replace('\r', "\n").trim_end().to_owned()
    }

    fn line_ending(&self) -> &'static str {
        match self.lines.first().map(|span| &self.text.as_bytes()[span.clone()]) {
            Some([.., b'\r', b'\n']) | None => "\r\n",
            Some([.., b'\n']) => "\n",
            // Lone CRs end lines only while the file has no LF, so new lines must match.
            Some([.., b'\r']) => "\r",
            Some(_) => "\r\n",
        }
    }
}

/// Lines end at LF. In a file with none they end at CR, which otherwise is a break within a line.
fn find_lines(text: &str) -> Vec<Range<usize>> {
    let text = text.split(END_OF_FILE).next().unwrap_or_default();
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut end = 0;
    let spans = text.split_inclusive(ending).map(|line| {
        end += line.len();
        end - line.len()..end
    });
    spans.collect()
}

/// How a value is read from a line, and written as one.
pub(crate) struct Field<T> {
    pub(crate) parse: fn(&str) -> T,
    pub(crate) show: fn(&T) -> String,
}

/// A file being written line by line over its [`Source`], whose lines are kept wherever they still hold.
pub(crate) struct Rewrite<'a> {
    source: &'a Source,
    text: String,
    /// The index of the line that comes next.
    next: usize,
    /// Lines written so far, fewer than `next` if the source ended early.
    written: usize,
}

impl<'a> Rewrite<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
        Self { source, text: String::new(), next: 0, written: 0 }
    }

    /// Takes the next line from the source as it is.
    pub(crate) fn keep(&mut self) {
        if let Some(span) = self.source.lines.get(self.next) {
            self.text += &self.source.text[span.clone()];
            self.written += 1;
        }
        self.next += 1;
    }

    pub(crate) fn keep_rest(&mut self) {
        while self.next < self.source.lines.len() {
            self.keep();
        }
    }

    /// Puts a new line in place of the next one.
    pub(crate) fn replace(&mut self, line: &str) -> Result<()> {
        if let Some(character) = line.chars().find(|&found| found == '\n' || found == END_OF_FILE) {
            return Err(Error::Unwritable { character, within: "a line of this file" });
        }
        let ending = self.source.line_ending();
        if !self.text.is_empty() && !self.text.ends_with(&ending[ending.len() - 1..]) {
            self.text += ending;
        }
        self.text += &ending.repeat(self.next - self.written);
        self.text.extend([line, ending]);
        self.next += 1;
        self.written = self.next;
        Ok(())
    }

    pub(crate) fn field<T: PartialEq>(&mut self, value: &T, field: &Field<T>) -> Result<()> {
        if self.source.bytes.is_some() && self.source.get(self.next, field) == *value {
            self.keep();
            return Ok(());
        }
        let line = (field.show)(value);
        if line.contains('\r') {
            return Err(Error::Unwritable { character: '\r', within: "a line of this file" });
        }
        self.replace(&line)
    }

    /// Writes the running text that ends the file.
    pub(crate) fn prose(&mut self, text: &str) -> Result<()> {
        if self.source.prose(self.next) == text {
            self.keep_rest();
            return Ok(());
        }
        text.lines().try_for_each(|line| self.replace(line))
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        let source = self.source;
        let end = source.lines.last().map_or(0, |span| span.end);
        // Decoding is not always reversible: bytes may be damaged, and Shift-JIS has some characters twice.
        if let Some(bytes) = source.bytes.as_ref().filter(|_| self.text == source.text[..end]) {
            return Ok(bytes.clone());
        }
        let mark = if source.marked { BYTE_ORDER_MARK } else { "" };
        source.encoding.encode(&[mark, &self.text].concat())
    }
}
