//! The briefings of official missions (`.txt`), and how much of any briefing the game shows.

use crate::Result;
use crate::text::{Decoding, OPTIONAL_PATH, Rewrite, SKY, Source, classic_length, pieces, read_sky};

/// The lines that a briefing has room for.
pub const LINES: usize = 17;

/// The longest line that takes only one of the [`LINES`], by [`classic_length`].
pub const LINE_BYTES: usize = 48;

const PICTURE_LINES: [usize; 2] = [0, 1];
const SKY_LINE: usize = 2;
const TEXT_LINE: usize = 3;

/// A whole briefing file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BriefingFile {
    /// The pictures, each a name that stands for `data/briefing/NAME.bmp`.
    pub pictures: [Option<String>; 2],
    /// The sky, from 1 to 5, or 0 for none.
    pub sky: u8,
    /// The whole text, with LF between lines. [`shown`] gives the part that the game shows.
    pub text: String,
    /// The file's encoding and layout, and the warnings from reading it.
    pub source: Source,
}

/// The start of a briefing's text that the game shows: [`LINES`] lines, a long one counting as several.
pub fn shown(text: &str) -> &str {
    let lengths = text.split('\n').flat_map(|line| {
        let mut lengths: Vec<_> = pieces(line, LINE_BYTES + 1).into_iter().map(str::len).collect();
        if let Some(last) = lengths.last_mut() {
            *last += "\n".len();
        }
        lengths
    });
    let end: usize = lengths.take(LINES).sum();
    text[..end.min(text.len())].trim_end()
}

/// The text from a line on, with a warning if the game would not show it all.
pub(crate) fn read_text(source: &mut Source, from: usize) -> String {
    let text = source.prose(from);
    let hidden = text[shown(&text).len()..].trim_start();
    if !hidden.is_empty() {
        let reason = format!(
            "the last {} bytes of the briefing are not shown: it has room for {LINES} lines of {LINE_BYTES}",
            classic_length(hidden)
        );
        let start = text.len() - hidden.len();
        source.warn(from + text[..start].matches('\n').count(), reason);
    }
    text
}

/// Reads a briefing file. Missing lines are empty.
pub fn read(bytes: &[u8], decoding: impl Into<Decoding>) -> Result<BriefingFile> {
    let mut source = Source::read(bytes, decoding.into())?;
    Ok(BriefingFile {
        pictures: PICTURE_LINES.map(|line| source.get(line, &OPTIONAL_PATH)),
        sky: read_sky(&mut source, SKY_LINE),
        text: read_text(&mut source, TEXT_LINE),
        source,
    })
}

/// Writes a briefing file, unless a name holds a line break or the encoding lacks a character.
pub fn write(file: &BriefingFile) -> Result<Vec<u8>> {
    let mut out = Rewrite::new(&file.source);
    for picture in &file.pictures {
        out.field(picture, &OPTIONAL_PATH)?;
    }
    out.field(&file.sky, &SKY)?;
    out.prose(&file.text)?;
    out.finish()
}
