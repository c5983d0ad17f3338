//! The line being typed, with its history and completion.

use oxops_console::conceal;

const KEPT_LINES: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Line {
    pub(super) text: String,
    history: Vec<String>,
    /// The line of the history that is shown; its length for a new line.
    place: usize,
}

impl Line {
    /// Takes the text, unless it is blank, and starts a new line. One with a secret is not kept.
    pub(super) fn submit(&mut self) -> Option<String> {
        let text = std::mem::take(&mut self.text).trim().to_owned();
        if !text.is_empty() && conceal(&text).is_none() && self.history.last() != Some(&text) {
            self.history.push(text.clone());
            self.history.drain(..self.history.len().saturating_sub(KEPT_LINES));
        }
        self.place = self.history.len();
        (!text.is_empty()).then_some(text)
    }

    /// Shows an earlier (−1) or a later (1) line of the history.
    pub(super) fn recall(&mut self, direction: isize) {
        self.place = self.place.saturating_add_signed(direction).min(self.history.len());
        self.text = self.history.get(self.place).cloned().unwrap_or_default();
    }

    /// Extends the text as far as all the lines that it could become agree. If there are several, gives each
    /// from the word at which they part.
    pub(super) fn complete(&mut self, mut lines: Vec<String>) -> Vec<String> {
        lines.sort();
        lines.dedup();
        let Some(first) = lines.first() else { return lines };
        if lines.len() == 1 {
            self.text = format!("{first} ");
            return Vec::new();
        }
        let agrees = |(a, b): &(char, char)| a.to_lowercase().eq(b.to_lowercase());
        let shared =
            lines.iter().map(|line| line.chars().zip(first.chars()).take_while(agrees).count()).min();
        let common: String = first.chars().take(shared.unwrap_or(0)).collect();
        let settled = common.trim_end_matches(|letter: char| !letter.is_whitespace()).chars().count();
        self.text = common;
        lines.iter().map(|line| line.chars().skip(settled).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Line {
        Line { text: text.into(), ..Line::default() }
    }

    #[test]
    fn completion_goes_as_far_as_it_is_sure() {
        for (text, lines, completed, choices) in [
            ("DE", &["delobj", "delhuman"][..], "del", "delhuman delobj"),
            ("delo", &["delobj", "delobj"], "delobj ", ""),
            ("kick a", &["kick Ann", "kick anton"], "kick An", "Ann anton"),
            ("x", &[], "x", ""),
        ] {
            let mut line = typed(text);
            let shown = line.complete(lines.iter().map(|&line| line.into()).collect()).join(" ");
            assert_eq!((line.text.as_str(), shown.as_str()), (completed, choices));
        }
    }

    #[test]
    fn the_history_skips_blanks_repeats_and_secrets() {
        let mut line = Line::default();
        for text in ["ff", " ", "kill 3", "login a", "kill 3 "] {
            line.text = text.into();
            line.submit();
        }
        let recalled = [-1, -1, -1, 1, 1].map(|direction| {
            line.recall(direction);
            line.text.clone()
        });
        assert_eq!(recalled, ["kill 3", "ff", "ff", "kill 3", ""]);
    }
}
