//! Choosing among the platform's fonts, and shaping text with them.

use cosmic_text::fontdb::{Database, Query, Source};
use cosmic_text::{
    Attrs, Buffer, Ellipsize, EllipsizeHeightLimit, Family, FontSystem, Metrics, Shaping, SwashCache, Weight,
    Wrap,
};
use glam::vec2;
use oxops_port::fonts::{FontFile, Fonts};

use super::atlas::Atlas;
use super::style::{Format, Overflow};
use super::{Glyph, Layout, Symbol};
use crate::gpu::Gpu;

/// Families in order of preference. Any other installed font supplies the characters that they lack.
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
/// Decides the form of the characters that Chinese and Japanese share. Most missions are Japanese.
const LOCALE: &str = "ja";
/// The baseline's distance below the middle of a line, as a share of the size. It is about half a capital's
/// height, and is ours rather than the font's so that text sits alike on every system.
pub(super) const BASELINE: f32 = 0.36;
/// What holds a symbol's place while text is shaped, and the least share of the size that it takes in any font.
const PLACEHOLDER: &str = "0";
const PLACEHOLDER_WIDTH: f32 = 0.5;

pub(super) struct Shaper {
    system: FontSystem,
    rasteriser: SwashCache,
    proportional: String,
    fixed_pitch: String,
}

fn choose(fonts: &Database, preferred: &[&str], fixed_pitch: bool) -> Option<String> {
    let names = || fonts.faces().flat_map(|face| face.families.iter().map(move |(name, _)| (name, face)));
    let best = preferred.iter().find_map(|wanted| names().find(|(name, _)| name == wanted));
    let any = || names().find(|(_, face)| face.monospaced == fixed_pitch).or_else(|| names().next());
    best.or_else(any).map(|(name, _)| name.clone())
}

/// The text without what the shaper panics on: rare paragraph separators, between which the direction of
/// writing can change within a line, and the controls that nest directions, which can nest too deep.
fn tamed(text: &str) -> String {
    let tame = |character| match character {
        '\u{1C}'..='\u{1E}' | '\u{85}' | '\u{2029}' => Some(' '),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        other => Some(other),
    };
    text.chars().filter_map(tame).collect()
}

/// The text in pieces, with room left for each symbol. The metadata of that room is the symbol's character.
fn spans<'t, 'a>(text: &'t str, attrs: &Attrs<'a>) -> Vec<(&'t str, Attrs<'a>)> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for (place, symbol) in text.char_indices().filter_map(|(place, it)| Some((place, Symbol::of(it)?))) {
        let room = attrs
            .clone()
            .letter_spacing(symbol.width() - PLACEHOLDER_WIDTH)
            .metadata(symbol.character() as usize);
        spans.extend([(&text[start..place], attrs.clone()), (PLACEHOLDER, room)]);
        start = place + symbol.character().len_utf8();
    }
    spans.push((&text[start..], attrs.clone()));
    spans
}

fn database(fonts: &dyn Fonts) -> Database {
    let mut database = Database::new();
    for file in fonts.files() {
        database.load_font_source(Source::Binary(file));
    }
    database
}

/// The names of the proportional and the fixed-pitch font that text is drawn in, if there are any.
pub fn chosen_fonts(fonts: &dyn Fonts) -> Option<[String; 2]> {
    Shaper::new(fonts).map(|shaper| [shaper.proportional, shaper.fixed_pitch])
}

/// The regular face of the first of these families that is there: its file, and its number in that.
pub fn find_font(fonts: &dyn Fonts, families: &[&str]) -> Option<(FontFile, u32)> {
    let (database, families) = (database(fonts), Vec::from_iter(families.iter().copied().map(Family::Name)));
    match database.face_source(database.query(&Query { families: &families, ..Query::default() })?)? {
        (Source::Binary(file), index) => Some((file, index)),
        _ => None,
    }
}

impl Shaper {
    /// Lists the fonts. None is parsed in full until a glyph of it is needed.
    pub(super) fn new(fonts: &dyn Fonts) -> Option<Self> {
        let fonts = database(fonts);
        let Some((proportional, fixed_pitch)) =
            choose(&fonts, PROPORTIONAL, false).zip(choose(&fonts, FIXED_PITCH, true))
        else {
            tracing::warn!(
                "this system has no fonts, so only English text can be shown; install Noto Sans CJK"
            );
            return None;
        };
        tracing::debug!("text is set in {proportional} and {fixed_pitch}");
        let system = FontSystem::new_with_locale_and_db(LOCALE.to_owned(), fonts);
        Some(Self { system, rasteriser: SwashCache::new(), proportional, fixed_pitch })
    }

    fn shape(&mut self, text: &str, format: Format) -> Buffer {
        let mut buffer = Buffer::new_empty(Metrics::new(format.size as f32, format.line_height as f32));
        match format.overflow {
            Overflow::Run => buffer.set_wrap(Wrap::None),
            Overflow::Wrap(width) | Overflow::Elide(width) => buffer.set_size(Some(width as f32), None),
        }
        if let Overflow::Elide(_) = format.overflow {
            buffer.set_wrap(Wrap::None);
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(1)));
        }
        let attrs = Attrs::new()
            .family(Family::Name(if format.mono { &self.fixed_pitch } else { &self.proportional }))
            .weight(if format.bold { Weight::BOLD } else { Weight::NORMAL })
            .letter_spacing(format.spacing as f32 / 100.0);
        let is_wrapped = matches!(format.overflow, Overflow::Wrap(_));
        let text = if is_wrapped { super::korean::keep_words(&tamed(text)) } else { tamed(text) };
        let align = Some(cosmic_text::Align::Left);
        if text.contains(|it| Symbol::of(it).is_some()) {
            buffer.set_rich_text(spans(&text, &attrs), &attrs, Shaping::Advanced, align);
        } else {
            buffer.set_text(&text, &attrs, Shaping::Advanced, align);
        }
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }

    /// Tells `fonts` of each character that they lack.
    pub(super) fn lay_out(
        &mut self,
        gpu: &mut Gpu,
        atlas: &mut Atlas,
        fonts: &dyn Fonts,
        text: &str,
        format: Format,
    ) -> Layout {
        let line_height = format.line_height as f32;
        let mut layout = Layout::default();
        for line in self.shape(text, format).layout_runs() {
            let baseline = (layout.size.y + line_height / 2.0 + BASELINE * format.size as f32).round();
            for shaped in line.glyphs {
                if shaped.glyph_id == 0 {
                    let lacking = line.text.get(shaped.start..shaped.end).unwrap_or_default();
                    lacking.chars().for_each(|character| fonts.request(character));
                }
                let at = shaped.physical((format.line_start(line.line_w), baseline), 1.0);
                let rasterise = || self.rasteriser.get_image_uncached(&mut self.system, at.cache_key);
                let (glyph, x) = match char::from_u32(shaped.metadata as u32).and_then(Symbol::of) {
                    Some(symbol) => {
                        (atlas.symbol(gpu, symbol, format.size), (at.x as f32 + shaped.w / 2.0).round())
                    }
                    None => (atlas.glyph(gpu, at.cache_key, rasterise), at.x as f32),
                };
                layout
                    .glyphs
                    .extend(glyph.map(|it| Glyph { area: it.area.offset(vec2(x, at.y as f32)), ..it }));
            }
            layout.size = vec2(layout.size.x.max(line.line_w), layout.size.y + line_height);
        }
        layout
    }
}
