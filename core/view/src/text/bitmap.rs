//! The picture font: 16 by 16 cells, one for each byte. It stands in on a system without fonts.

use glam::vec2;

use super::style::{Format, Overflow};
use super::{BASELINE, Glyph, Layout, Symbol};
use crate::{Area, Texture};

const CELLS: u8 = 16;
/// A character's width as a share of the size, near that of a real font so that layouts still fit.
const ADVANCE: f32 = 0.58;

/// The bytes from this one on stand for the symbols, in the first of their cells.
const FIRST_SYMBOL: u8 = 0x80;
const REST_OF_SYMBOL: u8 = 0xFF;

fn cells_of(symbol: Symbol) -> usize {
    (symbol.width() / ADVANCE).ceil() as usize
}

/// What stands for a character that is not ASCII, as even English has some.
fn in_ascii(character: char) -> &'static [u8] {
    match character {
        '…' => b"...",
        '·' | '−' | '–' | '—' => b"-",
        '×' => b"x",
        '°' => b" deg",
        '≤' => b"<=",
        '≥' => b">=",
        '‹' => b"<",
        '›' => b">",
        '‘' | '’' => b"'",
        '“' | '”' => b"\"",
        _ => b"?",
    }
}

/// A byte for each cell that a character takes.
fn bytes_of(character: char) -> impl Iterator<Item = u8> {
    let (first, rest, padding) = match Symbol::of(character) {
        Some(symbol) => (Some(FIRST_SYMBOL + symbol as u8), &[][..], cells_of(symbol) - 1),
        None if character.is_ascii() => (Some(character as u8), &[][..], 0),
        None => (None, in_ascii(character), 0),
    };
    first.into_iter().chain(rest.iter().copied()).chain(std::iter::repeat_n(REST_OF_SYMBOL, padding))
}

/// Where a byte's cell lies in the picture font.
pub(crate) fn cell_uv(byte: u8) -> Area {
    let side = 1.0 / f32::from(CELLS);
    Area::new(f32::from(byte % CELLS) * side, f32::from(byte / CELLS) * side, side, side)
}

/// Splits the next line off `rest`.
fn next_line<'a>(rest: &mut &'a [u8], overflow: Overflow, advance: f32) -> &'a [u8] {
    let (Overflow::Wrap(width) | Overflow::Elide(width)) = overflow else { return std::mem::take(rest) };
    let room = ((width as f32 / advance) as usize).max(1);
    if rest.len() <= room || matches!(overflow, Overflow::Elide(_)) {
        let line = std::mem::take(rest);
        return &line[..room.min(line.len())];
    }
    let space = rest[..=room].iter().rposition(|&byte| byte == b' ');
    let (line, after) = rest.split_at(space.unwrap_or(room));
    *rest = &after[usize::from(space.is_some())..];
    line
}

pub(super) fn lay_out(
    font: Option<&Texture>,
    text: &str,
    format: Format,
    mut picture: impl FnMut(Symbol) -> Option<Glyph>,
) -> Layout {
    let (size, line_height) = (format.size as f32, format.line_height as f32);
    let advance = (size * ADVANCE).round();
    let mut layout = Layout::default();
    for paragraph in text.lines() {
        let bytes: Vec<u8> = paragraph.chars().flat_map(bytes_of).collect();
        let mut rest = bytes.as_slice();
        loop {
            let line = next_line(&mut rest, format.overflow, advance);
            let width = line.len() as f32 * advance;
            let start = vec2(format.line_start(width), layout.size.y + (line_height - size) / 2.0).round();
            for (column, &byte) in line.iter().enumerate() {
                let area = Area::new(column as f32 * advance, 0.0, advance, size).offset(start);
                let glyph =
                    |font: &Texture| Glyph { texture: font.id, area, uv: cell_uv(byte), has_colour: false };
                layout.glyphs.extend(font.filter(|_| byte < FIRST_SYMBOL).map(glyph));
                if let Some(symbol) = byte.checked_sub(FIRST_SYMBOL).and_then(Symbol::from_repr) {
                    let origin = (area.min()
                        + vec2(cells_of(symbol) as f32 * advance / 2.0, (0.5 + BASELINE) * size))
                    .round();
                    layout
                        .glyphs
                        .extend(picture(symbol).map(|it| Glyph { area: it.area.offset(origin), ..it }));
                }
            }
            layout.size = vec2(layout.size.x.max(width), layout.size.y + line_height);
            if rest.is_empty() {
                break;
            }
        }
    }
    layout
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_signs_of_english_are_spelled_in_ascii() {
        let bytes: Vec<_> = "Act 1 · “Go”… −5 × 65° ≤ 語".chars().flat_map(bytes_of).collect();
        assert_eq!(bytes, b"Act 1 - \"Go\"... -5 x 65 deg <= ?");
    }
}
