//! The words of the interface, in each of its languages.

use std::fmt::Display;

use oxops_config::Language;

/// A piece of interface text, in English and in Japanese. It is written where it is used, so the compiler
/// sees to it that no translation is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    /// The state of a switch.
    pub(crate) fn switch(is_on: bool) -> Self {
        if is_on { Self("On", "オン") } else { Self("Off", "オフ") }
    }

    /// The text in a language.
    pub fn text(self, language: Language) -> &'static str {
        if language == Language::Ja { self.1 } else { self.0 }
    }

    /// The text with `{0}`, `{1}` and so on replaced by `values`, which are taken as they are.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let mut pieces = self.text(language).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (index, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some(value) = index.parse().ok().and_then(|index: usize| values.get(index)) {
                text += &value.to_string();
            }
            text += rest;
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_orders_its_values_and_values_stay_text() {
        let phrase = Phrase("{0} of {1}", "{1}件中{0}件");
        assert_eq!(phrase.fill(Language::En, &[&"{1}", &9]), "{1} of 9");
        assert_eq!(phrase.fill(Language::Ja, &[&2, &9]), "9件中2件");
    }
}
