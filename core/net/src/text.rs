//! Making other people's texts safe to show.

/// The most characters in a line of chat, and in a player's name.
pub(crate) const CHAT_LENGTH: usize = 160;
pub(crate) const NAME_LENGTH: usize = 20;

/// Somebody's text as one line of at most `length` characters, none of which can drive a terminal or turn the
/// line round.
pub(crate) fn one_line(text: &str, length: usize) -> String {
    let is_plain =
        |it: &char| !it.is_control() && !matches!(it, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.trim().chars().filter(is_plain).take(length).collect::<String>().trim().to_owned()
}
