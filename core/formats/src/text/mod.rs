//! What the classic text files share: encodings, lines, numbers, and the game's odd way of measuring text.

mod encoding;
mod pieces;
mod source;

pub use encoding::{Decoded, Decoding, Encoding};
pub use pieces::classic_length;
pub(crate) use pieces::pieces;
pub(crate) use source::{END_OF_FILE, Field, Rewrite};
pub use source::{Source, Warning};

use crate::error::quoted;

/// Stands for "no file" in place of a path.
const NO_PATH: &str = "!";

/// The number at the start of a field, wrapped to 32 bits; 0 if there is none.
pub(crate) fn leading_number(field: &str) -> i32 {
    let field = field.trim_start();
    let digits = field.strip_prefix(['-', '+']).unwrap_or(field).bytes().take_while(u8::is_ascii_digit);
    let size = digits.fold(0_i32, |sum, digit| sum.wrapping_mul(10).wrapping_add(i32::from(digit - b'0')));
    if field.starts_with('-') { size.wrapping_neg() } else { size }
}

/// Whether a number goes on past where the game stops reading it, as `1,000`, `2.5` and `1e3` do.
pub(crate) fn is_cut_short(field: &str) -> bool {
    let number = field.trim_start().trim_start_matches(['-', '+']);
    let mut rest = number.trim_start_matches(|digit: char| digit.is_ascii_digit()).chars();
    let (Some(mark), after) = (rest.next(), rest.as_str()) else { return false };
    let after = if matches!(mark, 'e' | 'E') { after.trim_start_matches(['-', '+']) } else { after };
    let digits = after.split(|found: char| !found.is_ascii_digit()).next().unwrap_or_default();
    // Three zeros may be thousands, but fewer are only decimals.
    let is_whole = matches!(mark, '.' | ',') && matches!(digits, "0" | "00");
    mark.is_numeric() || !(digits.is_empty() || is_whole)
}

/// Whether a field that counts as 0 was meant to.
pub(crate) fn means_zero(field: &str) -> bool {
    let field = field.trim();
    field.is_empty() || field == NO_PATH || field.starts_with('0') && leading_number(field) == 0
}

/// The sky on the line with this index, with a warning if that names none by mistake.
pub(crate) fn read_sky(source: &mut Source, index: usize) -> u8 {
    let (sky, field) = (source.get(index, &SKY), source.field(index));
    if sky == 0 && !means_zero(field) {
        source.warn(index, format!("expected a sky from 0 to 5, found {}; it counts as 0", quoted(field)));
    }
    sky
}

/// A name for display. Spaces before it are kept, since authors use them to line names up.
pub(crate) const NAME: Field<String> =
    Field { parse: |line| line.trim_end().to_owned(), show: String::clone };

/// A path. Nobody means the spaces around one.
pub(crate) const PATH: Field<String> = Field { parse: |line| line.trim().to_owned(), show: String::clone };

/// A path, or none.
pub(crate) const OPTIONAL_PATH: Field<Option<String>> = Field {
    parse: |line| Some(line.trim()).filter(|&path| !path.is_empty() && path != NO_PATH).map(str::to_owned),
    show: |path| path.as_deref().unwrap_or(NO_PATH).to_owned(),
};

/// A sky from 1 to 5, or 0 for none.
pub(crate) const SKY: Field<u8> = Field {
    parse: |line| u8::try_from(leading_number(line)).ok().filter(|&sky| sky <= 5).unwrap_or(0),
    show: u8::to_string,
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_ends_at_the_first_other_character() {
        let cases = [("12", 12), (" \t-7 cm", -7), ("+3.9", 3), ("", 0), ("x5", 0), ("- 5", 0), ("007", 7)];
        for (field, number) in cases {
            assert_eq!(leading_number(field), number, "{field:?}");
        }
    }
}
