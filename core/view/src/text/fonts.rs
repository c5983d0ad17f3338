//! Choosing among the platform's fonts, and drawing their glyphs.

use std::cell::OnceCell;

use fontdb::{Database, FaceInfo, Family, Query, Source, Stretch, Style, Weight};
use oxops_port::fonts::{FontFile, Fonts};
use swash::scale::image::Image;
use swash::scale::{Render, ScaleContext, Source as Picture, StrikeWith};
use swash::{CacheKey, FontRef};

use super::style::Format;

/// Families in order of preference.
const PROPORTIONAL: &[&str] = &[
    "Noto Sans",
    "Noto Sans CJK JP",
    "Segoe UI",
    "Helvetica Neue",
    "Liberation Sans",
    "DejaVu Sans",
    "Arial",
];
/// Those first whose Latin letters are half as wide as their kanji, which old briefings line up by.
const FIXED_PITCH: &[&str] =
    &["Noto Sans Mono CJK JP", "MS Gothic", "Noto Sans Mono", "DejaVu Sans Mono", "Menlo", "Consolas"];
/// What is asked first for a character that the chosen family lacks. Most missions are Japanese, so the characters
/// that it shares with Chinese take its forms.
const FALLBACK: &[&str] = &[
    "Noto Sans",
    "Segoe UI",
    "Noto Sans CJK JP",
    "Yu Gothic",
    "Hiragino Sans",
    "Noto Sans CJK KR",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "DejaVu Sans",
    "Noto Color Emoji",
    "Segoe UI Emoji",
    "Apple Color Emoji",
];
/// The places within a pixel at which a glyph can begin.
pub(super) const PHASES: i32 = 4;

/// One font of a file, at one weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FaceId {
    number: usize,
    bold: bool,
}

/// One picture of a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub(super) face: FaceId,
    pub(super) glyph: u16,
    pub(super) size: u32,
    /// Which of the [`PHASES`].
    pub(super) phase: i32,
}

struct Face {
    file: FontFile,
    index: u32,
    /// Regular and bold, which differ only in a variable font. Neither is parsed until it is asked for a character.
    fonts: [OnceCell<Option<(harfrust::Font, CacheKey)>>; 2],
}

pub(super) struct Faces {
    faces: Vec<Face>,
    /// The numbers of all, the best first: for each pitch, and in that for each weight. None is empty.
    ranked: [[Vec<usize>; 2]; 2],
    /// The proportional and the fixed-pitch one.
    families: [String; 2],
    rasteriser: ScaleContext,
}

fn weight(bold: bool) -> Weight {
    if bold { Weight::BOLD } else { Weight::NORMAL }
}

fn choose(fonts: &Database, preferred: &[&str], fixed_pitch: bool) -> Option<String> {
    let names = || fonts.faces().flat_map(|face| face.families.iter().map(move |(name, _)| (name, face)));
    let best = preferred.iter().find_map(|wanted| names().find(|(name, _)| name == wanted));
    let any = || names().find(|(_, face)| face.monospaced == fixed_pitch).or_else(|| names().next());
    best.or_else(any).map(|(name, _)| name.clone())
}

/// Less is better.
fn rank(face: &FaceInfo, family: &str, bold: bool) -> impl Ord + use<> {
    let names = || face.families.iter().map(|(name, _)| name.as_str());
    let listed = [family].iter().chain(FALLBACK).position(|&wanted| names().any(|name| name == wanted));
    (
        listed.unwrap_or(usize::MAX),
        // Fonts that a system hides, such as the one that has a box for every character.
        names().any(|name| name.starts_with('.')),
        !names().any(|name| name.contains("Sans")),
        face.style != Style::Normal,
        face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(weight(bold).0),
    )
}

fn database(fonts: &dyn Fonts) -> Database {
    let mut database = Database::new();
    for file in fonts.files() {
        database.load_font_source(Source::Binary(file));
    }
    database
}

fn file_of(face: &FaceInfo) -> Option<(FontFile, u32)> {
    match &face.source {
        Source::Binary(file) => Some((file.clone(), face.index)),
        _ => None,
    }
}

/// The names of the proportional and the fixed-pitch font that text is drawn in, if there are any.
pub fn chosen_fonts(fonts: &dyn Fonts) -> Option<[String; 2]> {
    Faces::new(fonts).map(|faces| faces.families)
}

/// The regular face of the first of these families that is there: its file, and its number in that.
pub fn find_font(fonts: &dyn Fonts, families: &[&str]) -> Option<(FontFile, u32)> {
    let (database, families) = (database(fonts), Vec::from_iter(families.iter().copied().map(Family::Name)));
    file_of(database.face(database.query(&Query { families: &families, ..Query::default() })?)?)
}

impl Face {
    fn parsed(&self, bold: bool) -> Option<&(harfrust::Font, CacheKey)> {
        let parse = || {
            let font = harfrust::Font::new(self.file.clone(), self.index)?;
            let axis = [("wght", f32::from(weight(bold).0))];
            Some((font.instance_builder().variations(axis).build(), CacheKey::new()))
        };
        self.fonts[usize::from(bold)].get_or_init(parse).as_ref()
    }
}

impl Faces {
    /// Lists the fonts.
    pub(super) fn new(fonts: &dyn Fonts) -> Option<Self> {
        let fonts = database(fonts);
        let Some(families) = choose(&fonts, PROPORTIONAL, false).zip(choose(&fonts, FIXED_PITCH, true))
        else {
            tracing::warn!(
                "this system has no fonts, so only English text can be shown; install Noto Sans CJK"
            );
            return None;
        };
        tracing::debug!("text is set in {} and {}", families.0, families.1);
        let listed = fonts.faces().filter_map(|info| {
            let (file, index) = file_of(info)?;
            Some((info, Face { file, index, fonts: Default::default() }))
        });
        let ((infos, faces), families): ((Vec<_>, Vec<_>), [_; 2]) = (listed.unzip(), families.into());
        let ranked = families.each_ref().map(|family| {
            [false, true].map(|bold| {
                let mut numbers = Vec::from_iter(0..infos.len());
                numbers.sort_by_cached_key(|&number| rank(infos[number], family, bold));
                numbers
            })
        });
        Some(Self { faces, ranked, families, rasteriser: ScaleContext::new() })
    }

    pub(super) fn font(&self, face: FaceId) -> Option<&harfrust::Font> {
        self.faces[face.number].parsed(face.bold).map(|(font, _)| font)
    }

    fn has(&self, face: FaceId, character: char) -> bool {
        self.font(face)
            .and_then(|font| font.charmap().map_unicode(character))
            .is_some_and(|it| it.to_u32() > 0)
    }

    /// The best face that has a letter, and if possible its marks too. If none has it, the best of all.
    pub(super) fn for_grapheme(&self, grapheme: &str, Format { mono, bold, .. }: Format) -> FaceId {
        let ranked = &self.ranked[usize::from(mono)][usize::from(bold)];
        let having = |wanted: &[char]| {
            let mut faces = ranked.iter().map(|&number| FaceId { number, bold });
            faces.find(|&face| wanted.iter().all(|&character| self.has(face, character)))
        };
        let mut characters = grapheme.chars();
        let letter = characters.next().unwrap_or(' ');
        let with_mark = characters.next().and_then(|mark| having(&[letter, mark]));
        with_mark.or_else(|| having(&[letter])).unwrap_or(FaceId { number: ranked[0], bold })
    }

    /// A glyph's picture, hinted, and in its own colours if it has any.
    pub(super) fn rasterise(&mut self, key: GlyphKey) -> Option<Image> {
        let face = &self.faces[key.face.number];
        let (font, cache_key) = face.parsed(key.face.bold)?;
        let outlines =
            FontRef { key: *cache_key, ..FontRef::from_index((*face.file).as_ref(), face.index as usize)? };
        let coords = font.normalized_coords().iter().map(|coord| coord.to_bits());
        let mut scaler = self
            .rasteriser
            .builder(outlines)
            .size(key.size as f32)
            .hint(true)
            .normalized_coords(coords)
            .build();
        Render::new(&[Picture::ColorOutline(0), Picture::ColorBitmap(StrikeWith::BestFit), Picture::Outline])
            .offset(zeno::Vector::new(key.phase as f32 / PHASES as f32, 0.0))
            .render(&mut scaler, key.glyph)
    }
}
