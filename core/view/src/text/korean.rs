//! Korean has spaces between its words, and is wrapped at those. Unicode's rule would break after any syllable.

const WORD_JOINER: char = '\u{2060}';

fn is_syllable(character: char) -> bool {
    matches!(character, '\u{AC00}'..='\u{D7A3}')
}

/// The text with each Korean word held together. One that is longer than a line is still broken.
pub(super) fn keep_words(text: &str) -> String {
    let (mut kept, mut last) = (String::with_capacity(text.len()), ' ');
    for character in text.chars() {
        if is_syllable(character) && !last.is_whitespace() {
            kept.push(WORD_JOINER);
        }
        kept.push(character);
        last = character;
    }
    kept
}
