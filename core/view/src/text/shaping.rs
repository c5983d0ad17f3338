//! From a paragraph's characters to its glyphs, a word at a time, so that a line may end after any word.

use std::collections::HashMap;

use glam::{Vec2, vec2};
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use oxops_port::fonts::Fonts;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::Symbol;
use super::fonts::{FaceId, Faces};
use super::style::Format;

/// The room beside a symbol, as a share of the size.
const SYMBOL_GAP: f32 = 0.055;
/// The spaces from one tab stop to the next.
const TAB_SPACES: f32 = 8.0;

/// What a glyph shows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ink {
    Font(FaceId, u16),
    Symbol(Symbol),
}

/// The largest thing that begins with a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Begins {
    Nothing,
    /// A letter with its marks, or a ligature.
    Cluster,
    Word,
}

/// Lengths are pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shaped {
    pub(super) ink: Ink,
    pub(super) advance: f32,
    pub(super) offset: Vec2,
    pub(super) level: Level,
    pub(super) begins: Begins,
    pub(super) is_blank: bool,
}

/// What the characters of one run have in common.
#[derive(Clone, Copy, PartialEq)]
struct Run {
    face: FaceId,
    level: Level,
    is_blank: bool,
}

pub(super) struct Shaper {
    pub(super) faces: Faces,
    buffer: Buffer,
    plans: HashMap<(FaceId, Option<Script>, Direction), ShapePlan>,
}

/// The places at which a line may end. Korean has spaces between its words, and is wrapped at those: Unicode's rule
/// would break after any syllable.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    unicode_linebreak::linebreaks(text).map(|(place, _)| place).filter(|&place| {
        let (before, after) = text.split_at(place);
        !after.starts_with(|it| matches!(it, '\u{AC00}'..='\u{D7A3}'))
            || before.ends_with(char::is_whitespace)
    })
}

impl Shaper {
    pub(super) fn new(fonts: &dyn Fonts) -> Option<Self> {
        Some(Self { faces: Faces::new(fonts)?, buffer: Buffer::new(), plans: HashMap::new() })
    }

    /// The glyphs of a paragraph in the order of reading. Tells `fonts` of each character that they lack.
    pub(super) fn shape(&mut self, fonts: &dyn Fonts, text: &str, format: Format) -> Vec<Shaped> {
        let levels = if text.is_ascii() { Vec::new() } else { ParagraphBidiInfo::new(text, None).levels };
        let (mut glyphs, mut start, mut pen) = (Vec::<Shaped>::with_capacity(text.len()), 0, 0.0);
        for end in word_ends(text) {
            let first = glyphs.len();
            let run_at = |faces: &Faces, place: usize, grapheme: &str| Run {
                face: faces.for_grapheme(if grapheme == "\t" { " " } else { grapheme }, format),
                level: levels.get(place).copied().unwrap_or(Level::ltr()),
                is_blank: grapheme.starts_with([' ', '\t', '\u{3000}']),
            };
            let is_apart = |grapheme: &str| grapheme.starts_with(|it| it == '\t' || Symbol::of(it).is_some());
            while let Some(grapheme) = text[start..end].graphemes(true).next() {
                let (run, before) = (run_at(&self.faces, start, grapheme), glyphs.len());
                let mut rest = text[start..end].grapheme_indices(true).skip(1);
                let other = rest.find(|&(at, it)| {
                    is_apart(grapheme) || is_apart(it) || run_at(&self.faces, start + at, it) != run
                });
                let next = other.map_or(end, |(at, _)| start + at);
                if let Some(symbol) = grapheme.chars().find_map(Symbol::of) {
                    glyphs.push(
                        run.glyph(Ink::Symbol(symbol), (symbol.width() + SYMBOL_GAP) * format.size as f32),
                    );
                } else if grapheme == "\t" {
                    self.shape_run(fonts, " ", run, format, &mut glyphs);
                    for space in &mut glyphs[before..] {
                        let stop = (TAB_SPACES * space.advance).max(1.0);
                        space.advance = stop - (pen + 0.01) % stop + 0.01;
                    }
                } else {
                    self.shape_run(fonts, &text[start..next], run, format, &mut glyphs);
                }
                (start, pen) = (next, pen + width(&glyphs[before..]));
            }
            glyphs.get_mut(first).into_iter().for_each(|glyph| glyph.begins = Begins::Word);
        }
        glyphs
    }

    fn shape_run(&mut self, fonts: &dyn Fonts, text: &str, run: Run, format: Format, into: &mut Vec<Shaped>) {
        let (Some(font), buffer) = (self.faces.font(run.face), &mut self.buffer) else { return };
        let direction = if run.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
        buffer.clear();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.entry((run.face, script, direction));
        let plan = &*plan.or_insert_with(|| ShapePlan::new(font, direction, script, None, &[]));
        if harfrust::shape(&ShaperFont::new(font), buffer, ShapeOptions::new().plan(Some(plan))).is_err() {
            return;
        }
        if run.level.is_rtl() {
            buffer.reverse();
        }
        let (size, em, mut cluster) = (format.size as f32, f32::from(font.units_per_em().max(1)), None);
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            if info.glyph_id == 0 {
                let lacking = text.get(info.cluster as usize..).and_then(|rest| rest.graphemes(true).next());
                lacking.unwrap_or_default().chars().for_each(|character| fonts.request(character));
            }
            let spacing = if place.x_advance == 0 { 0.0 } else { format.spacing as f32 / 100.0 };
            let is_next = cluster.replace(info.cluster) != Some(info.cluster);
            into.push(Shaped {
                offset: vec2(place.x_offset as f32, -(place.y_offset as f32)) / em * size,
                begins: if is_next { Begins::Cluster } else { Begins::Nothing },
                ..run.glyph(
                    Ink::Font(run.face, info.glyph_id as u16),
                    (place.x_advance as f32 / em + spacing) * size,
                )
            });
        }
    }
}

impl Run {
    fn glyph(self, ink: Ink, advance: f32) -> Shaped {
        let Self { level, is_blank, .. } = self;
        Shaped { ink, advance, offset: Vec2::ZERO, level, begins: Begins::Cluster, is_blank }
    }
}

pub(super) fn width(glyphs: &[Shaped]) -> f32 {
    glyphs.iter().fold(0.0, |sum, glyph| sum + glyph.advance)
}
