//! Printing results. Unlike `println!`, these give an error when the reader has left, and do not panic.

use std::io::{self, Write};

use oxops_content::{Printable, printable_json};
use serde::Serialize;

/// `text` with its control characters, but for line breaks, spelled out so that they cannot drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.split('\n').map(|line| Printable(line).to_string()).collect::<Vec<_>>().join("\n")
}

/// Prints text that anybody may have written.
pub(crate) fn print_line(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(text))
}

/// Prints one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable_json(&serde_json::to_string(value)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_line_breaks_reach_the_terminal() {
        assert_eq!(printable("夜\x1b[2J\r\n\u{202e}b\n"), "夜\\u{1b}[2J\\r\n\\u{202e}b\n");
    }
}
