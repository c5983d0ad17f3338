//! The line being typed, with its history and completion.

const KEPT_LINES: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Line {
    pub(super) text: String,
    history: Vec<String>,
    /// The line of the history that is shown; its length for a new line.
    place: usize,
}

impl Line {
    /// Takes the text, unless it is blank, and starts a new line.
    pub(super) fn submit(&mut self) -> Option<String> {
        let text = std::mem::take(&mut self.text).trim().to_owned();
        if !text.is_empty() && self.history.last() != Some(&text) {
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

    /// Extends the text as far as all the names that begin with it agree, and gives those names.
    pub(super) fn complete<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        let typed = self.text.trim_start().to_lowercase();
        let candidates: Vec<&str> = names.filter(|name| name.starts_with(&typed)).collect();
        if let Some(first) = candidates.first() {
            let mut common = (*first).to_owned();
            while !candidates.iter().all(|name| name.starts_with(&common)) {
                common.pop();
            }
            self.text = common + if candidates.len() == 1 { " " } else { "" };
        }
        candidates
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
        let names = || ["delhuman", "delobj", "dark"].into_iter();
        let mut line = typed("DE");
        assert_eq!((line.complete(names()).len(), line.text.as_str()), (2, "del"));
        line.text.push('o');
        assert_eq!((line.complete(names()).len(), line.text.as_str()), (1, "delobj "));
        let mut unknown = typed("x");
        assert_eq!((unknown.complete(names()).len(), unknown.text.as_str()), (0, "x"));
    }

    #[test]
    fn the_history_skips_blanks_and_repeats() {
        let mut line = Line::default();
        for text in ["ff", " ", "kill 3", "kill 3 "] {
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
