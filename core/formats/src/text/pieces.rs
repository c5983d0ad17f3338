//! The game reads messages and briefings not by lines but by pieces of a limited number of bytes.

/// The length of text in the bytes that the game counts: one for ASCII and half-width katakana, two for
/// anything else. That is its true length in Shift-JIS and code page 949, and a file saved again as
/// Unicode measures the same.
pub fn classic_length(text: &str) -> usize {
    text.chars().map(width).sum()
}

fn width(character: char) -> usize {
    if matches!(character, '\0'..='\u{80}' | '\u{ff61}'..='\u{ff9f}') { 1 } else { 2 }
}

/// Cuts one line as the game does, into pieces of `size` bytes. The line's ending counts as a byte, so
/// the last piece of a line that exactly fills its pieces is empty. A character that straddles a cut
/// stays whole, in the earlier piece.
pub(crate) fn pieces(line: &str, size: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    let (mut start, mut length) = (0, 0);
    for (at, character) in line.char_indices() {
        length += width(character);
        if length >= size {
            let end = at + character.len_utf8();
            pieces.push(&line[start..end]);
            (start, length) = (end, length - size);
        }
    }
    pieces.push(&line[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_ending_takes_a_byte() {
        assert_eq!(pieces("abc", 4), ["abc"]);
        assert_eq!(pieces("abcd", 4), ["abcd", ""]);
        assert_eq!(pieces("abcde", 4), ["abcd", "e"]);
    }

    #[test]
    fn a_straddling_character_counts_in_both_pieces() {
        assert_eq!(pieces("abc夜defg", 4), ["abc夜", "def", "g"]);
        assert_eq!(classic_length("aｱ夜"), 4);
    }
}
