//! Message files (`.msg`): the lines that events show during a mission.

use crate::Result;
use crate::text::{Decoding, Rewrite, Source, classic_length, pieces};

/// The number of messages that a mission can have.
pub const MESSAGES: usize = 16;

/// The longest line that takes only one number, by [`classic_length`].
pub const LINE_BYTES: usize = 71;

/// A whole message file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MessageFile {
    /// The file's lines, normally a message each. An LF inside one is a break within the message.
    pub lines: Vec<String>,
    /// The file's encoding and layout, and the warnings from reading it.
    pub source: Source,
}

impl MessageFile {
    /// A new file with these lines.
    pub fn new(lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { lines: lines.into_iter().map(Into::into).collect(), source: Source::default() }
    }

    /// The messages by number, as events see them: always [`MESSAGES`], the unused ones empty.
    ///
    /// A line longer than [`LINE_BYTES`] takes several numbers and renumbers those after it. Missions
    /// were tested that way, so putting it right would show the wrong messages.
    pub fn messages(&self) -> Vec<String> {
        let all = self.lines.iter().flat_map(|line| pieces(line, LINE_BYTES + 1));
        all.chain(std::iter::repeat("")).take(MESSAGES).map(str::to_owned).collect()
    }
}

fn parse_line(line: &str) -> String {
    line.replace('\r', "\n")
}

/// Reads a message file.
pub fn read(bytes: &[u8], decoding: impl Into<Decoding>) -> Result<MessageFile> {
    let mut source = Source::read(bytes, decoding.into())?;
    let lines: Vec<_> = source.lines().map(parse_line).collect();
    for (index, length) in lines.iter().map(|line| classic_length(line)).enumerate().take(MESSAGES) {
        if length > LINE_BYTES {
            let reason = format!(
                "this message has {length} bytes; past {LINE_BYTES} it is split, which renumbers the later ones"
            );
            source.warn(index, reason);
        }
    }
    Ok(MessageFile { lines, source })
}

/// Writes a message file, unless its encoding lacks a character.
pub fn write(file: &MessageFile) -> Result<Vec<u8>> {
    if file.source.lines().map(parse_line).eq(file.lines.iter().map(String::as_str)) {
        let mut out = Rewrite::new(&file.source);
        out.keep_rest();
        return out.finish();
    }
    // The old line endings are not kept: if they were lone CRs, a break within a message would end it.
    let blank = file.source.emptied();
    let mut out = Rewrite::new(&blank);
    for line in &file.lines {
        out.replace(&line.replace('\n', "\r"))?;
    }
    out.finish()
}
