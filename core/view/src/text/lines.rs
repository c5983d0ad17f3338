//! Breaking shaped text into lines, and placing their glyphs.

use glam::vec2;
use oxops_port::fonts::Fonts;
use unicode_bidi::BidiInfo;

use super::atlas::Atlas;
use super::fonts::{GlyphKey, PHASES};
use super::shaping::{Begins, Ink, Shaped, Shaper, width};
use super::style::{Format, Overflow};
use super::{BASELINE, Glyph, Layout};
use crate::gpu::Gpu;

const ELLIPSIS: &str = "…";

/// The text with one kind of line ending, and without the controls that nest directions of writing, by which a name
/// could turn round what follows it.
fn tamed(text: &str) -> String {
    let tame = |character| match character {
        '\r' => Some('\n'),
        '\u{B}' | '\u{C}' | '\u{1C}'..='\u{1E}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        other => Some(other),
    };
    text.replace("\r\n", "\n").chars().filter_map(tame).collect()
}

/// How many glyphs from the first fit in `room`, up to the start of a `unit`. With `may_hang`, blanks always fit.
fn fitting(glyphs: &[Shaped], room: f32, unit: Begins, may_hang: bool) -> usize {
    let (mut pen, mut fit) = (0.0, 0);
    for (count, glyph) in glyphs.iter().enumerate() {
        if glyph.begins >= unit {
            fit = count;
        }
        pen += glyph.advance;
        if pen > room && !(may_hang && glyph.is_blank) {
            return fit;
        }
    }
    glyphs.len()
}

fn trimmed(glyphs: &[Shaped]) -> &[Shaped] {
    &glyphs[..glyphs.iter().rposition(|glyph| !glyph.is_blank).map_or(0, |last| last + 1)]
}

/// Splits the next line off `rest`. A word that is longer than a line is broken between letters.
fn next_line<'a>(rest: &mut &'a [Shaped], room: f32) -> &'a [Shaped] {
    let glyphs = *rest;
    let mut counts =
        [Begins::Word, Begins::Cluster].into_iter().map(|unit| fitting(glyphs, room, unit, true));
    let least = || glyphs.chunk_by(|_, next| next.begins == Begins::Nothing).next().map_or(0, <[_]>::len);
    let line;
    (line, *rest) = glyphs.split_at(counts.find(|&count| count > 0).unwrap_or_else(least));
    if rest.is_empty() && width(line) <= room { line } else { trimmed(line) }
}

impl Shaper {
    /// Tells `fonts` of each character that they lack.
    pub(super) fn lay_out(
        &mut self,
        gpu: &mut Gpu,
        atlas: &mut Atlas,
        fonts: &dyn Fonts,
        text: &str,
        format: Format,
    ) -> Layout {
        let mut layout = Layout::default();
        for paragraph in tamed(text).split('\n') {
            let mut glyphs = self.shape(fonts, paragraph, format);
            let room = match format.overflow {
                Overflow::Wrap(room) => room as f32,
                Overflow::Elide(room) if width(&glyphs) > room as f32 => {
                    let (ellipsis, level) = (self.shape(fonts, ELLIPSIS, format), glyphs[0].level);
                    glyphs.truncate(fitting(&glyphs, room as f32 - width(&ellipsis), Begins::Cluster, false));
                    glyphs.extend(ellipsis.into_iter().map(|glyph| Shaped { level, ..glyph }));
                    f32::INFINITY
                }
                Overflow::Elide(_) | Overflow::Run => f32::INFINITY,
            };
            let mut rest = glyphs.as_slice();
            loop {
                self.place(gpu, atlas, next_line(&mut rest, room), format, &mut layout);
                if rest.is_empty() {
                    break;
                }
            }
        }
        layout
    }

    /// Adds a line under those of a layout.
    fn place(
        &mut self,
        gpu: &mut Gpu,
        atlas: &mut Atlas,
        line: &[Shaped],
        format: Format,
        layout: &mut Layout,
    ) {
        let (size, line_height, width) = (format.size, format.line_height as f32, width(line));
        let baseline = (layout.size.y + line_height / 2.0 + BASELINE * size as f32).round();
        let (start, mut pen) = (vec2(format.line_start(width), baseline), 0.0);
        for number in BidiInfo::reorder_visual(&Vec::from_iter(line.iter().map(|glyph| glyph.level))) {
            let Shaped { ink, advance, offset, .. } = line[number];
            let at = start + (vec2(pen, 0.0) + offset);
            let (glyph, x) = match ink {
                Ink::Symbol(symbol) => (atlas.symbol(gpu, symbol, size), (at.x + advance / 2.0).round()),
                Ink::Font(face, glyph) => {
                    let steps = (at.x * PHASES as f32).round() as i32;
                    let key = GlyphKey { face, glyph, size, phase: steps.rem_euclid(PHASES) };
                    (atlas.glyph(gpu, key, || self.faces.rasterise(key)), steps.div_euclid(PHASES) as f32)
                }
            };
            layout.glyphs.extend(glyph.map(|it| Glyph { area: it.area.offset(vec2(x, at.y.trunc())), ..it }));
            pen += advance;
        }
        layout.size = vec2(layout.size.x.max(width), layout.size.y + line_height);
    }
}
