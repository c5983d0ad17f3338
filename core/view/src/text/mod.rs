//! Text: shaped with the platform's fonts, drawn into an atlas at the size in use, and remembered.

mod atlas;
mod bitmap;
mod fonts;
mod lines;
mod shaping;
mod style;
mod symbols;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use glam::{Vec2, vec2};
use oxops_port::fonts::Fonts;
use oxops_port::graphics::{GraphicsError, TextureId};

use self::atlas::Atlas;
pub(crate) use self::atlas::SOLID_UV;
pub(crate) use self::bitmap::cell_uv;
pub use self::fonts::{chosen_fonts, find_font};
use self::shaping::Shaper;
pub use self::style::TextStyle;
use self::style::{Format, Overflow};
pub use self::symbols::Symbol;
use crate::gpu::Gpu;
use crate::{Area, Colour, Texture};

/// Text past this many bytes is not drawn. A long briefing has a few thousand.
const MAX_BYTES: usize = 32 * 1024;
/// Once the remembered layouts weigh this much, those that the last frame did not use are forgotten.
const MAX_WEIGHT: usize = 100_000;
/// What a layout weighs besides its bytes.
const LAYOUT_WEIGHT: usize = 16;
/// The baseline's distance below the middle of a line, as a share of the size. It is about half a capital's
/// height, and is ours rather than the font's so that text sits alike on every system.
const BASELINE: f32 = 0.36;
const DIGITS: &str = "0123456789";

/// One character's picture, and where it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub(crate) texture: TextureId,
    pub(crate) area: Area,
    pub(crate) uv: Area,
    /// An emoji, which keeps its own colours.
    pub(crate) has_colour: bool,
}

/// A text as it was drawn.
#[derive(Clone, Debug)]
pub struct Label {
    /// What it says.
    pub text: String,
    /// The size of its letters, in pixels.
    pub size: f32,
    /// Their colour.
    pub colour: Colour,
    /// The room that its lines take.
    pub area: Area,
    /// The part of the frame in which it could show.
    pub clip: Area,
    /// Whether an ellipsis has taken the place of its end.
    pub is_elided: bool,
}

/// Glyphs, placed about the anchor of their first line's top.
#[derive(Default)]
struct Layout {
    glyphs: Vec<Glyph>,
    size: Vec2,
}

struct Remembered {
    layout: Layout,
    weight: usize,
    last_used: u64,
}

pub(crate) struct Typesetter {
    fonts: Arc<dyn Fonts>,
    /// The revision of the fonts that all below was made with.
    revision: u32,
    /// Not made until text is first wanted. The inner `None` is a platform without fonts.
    shaper: Option<Option<Shaper>>,
    fallback: Option<Texture>,
    atlas: Atlas,
    /// By a keyed hash of text and format, so that a look-up copies nothing.
    layouts: HashMap<u64, Remembered>,
    keys: RandomState,
    weight: usize,
    frame: u64,
}

/// Whether text can be set a character at a time with no loss: no kerning, ligature or break applies to it.
/// Counters and clocks are like that, and would otherwise be shaped anew whenever they change.
fn needs_no_shaping(text: &str, format: Format) -> bool {
    let fits =
        |byte: u8| if format.mono { matches!(byte, b' '..=b'~') } else { matches!(byte, b' ' | b'+'..=b':') };
    format.overflow == Overflow::Run && text.bytes().all(fits)
}

impl Typesetter {
    pub(crate) fn new(gpu: &mut Gpu, fonts: Arc<dyn Fonts>) -> Result<Self, GraphicsError> {
        Ok(Self {
            revision: fonts.revision(),
            fonts,
            shaper: None,
            fallback: None,
            atlas: Atlas::new(gpu)?,
            layouts: HashMap::new(),
            keys: RandomState::new(),
            weight: 0,
            frame: 0,
        })
    }

    /// The texture that is opaque white at [`SOLID_UV`].
    pub(crate) fn solid_texture(&self) -> TextureId {
        self.atlas.first_page()
    }

    pub(crate) fn set_fallback(&mut self, font: Texture) {
        self.fallback = Some(font);
        self.forget_all();
    }

    fn forget_all(&mut self) {
        self.layouts.clear();
        self.weight = 0;
    }

    /// Keeps memory bounded. Called between frames, when no glyph is in use.
    pub(crate) fn trim(&mut self) {
        let has_other_fonts = std::mem::replace(&mut self.revision, self.fonts.revision()) != self.revision;
        self.shaper.take_if(|_| has_other_fonts);
        if has_other_fonts || self.atlas.is_crowded() {
            self.atlas.clear();
            self.forget_all();
        } else if self.weight > MAX_WEIGHT {
            self.layouts.retain(|_, remembered| remembered.last_used == self.frame);
            self.weight = self.layouts.values().map(|remembered| remembered.weight).sum();
        }
        self.frame += 1;
    }

    fn layout(&mut self, gpu: &mut Gpu, text: &str, format: Format) -> &Layout {
        let remembered = self.layouts.entry(self.keys.hash_one((text, format))).or_insert_with(|| {
            let layout = match self.shaper.get_or_insert_with(|| Shaper::new(&*self.fonts)) {
                Some(shaper) => shaper.lay_out(gpu, &mut self.atlas, &*self.fonts, text, format),
                None => bitmap::lay_out(self.fallback.as_ref(), text, format, |symbol| {
                    self.atlas.symbol(gpu, symbol, format.size)
                }),
            };
            let weight = LAYOUT_WEIGHT + text.len();
            self.weight += weight;
            Remembered { layout, weight, last_used: 0 }
        });
        remembered.last_used = self.frame;
        &remembered.layout
    }

    fn character(&mut self, gpu: &mut Gpu, character: &str, format: Format) -> &Layout {
        let format = Format { halves_left: 0, ..format };
        // The first digit brings the other nine, so that counting never has to shape or allocate.
        if DIGITS.contains(character) && !self.layouts.contains_key(&self.keys.hash_one((character, format)))
        {
            for digit in 0..DIGITS.len() {
                self.layout(gpu, &DIGITS[digit..=digit], format);
            }
        }
        self.layout(gpu, character, format)
    }

    pub(crate) fn measure(&mut self, gpu: &mut Gpu, text: &str, style: &TextStyle) -> Vec2 {
        let (text, format) = (&text[..text.floor_char_boundary(MAX_BYTES)], style.format);
        if !needs_no_shaping(text, format) {
            return self.layout(gpu, text, format).size;
        }
        let width = (0..text.len()).map(|i| self.character(gpu, &text[i..=i], format).size.x.round()).sum();
        vec2(width, style.line_height())
    }

    pub(crate) fn label(
        &mut self,
        gpu: &mut Gpu,
        at: Vec2,
        text: &str,
        style: &TextStyle,
        clip: Area,
    ) -> Label {
        let (size, mut whole) = (self.measure(gpu, text, style), *style);
        whole.format.overflow = Overflow::Run;
        let is_elided = matches!(style.format.overflow, Overflow::Elide(most) if self.measure(gpu, text, &whole).x > most as f32);
        let corner =
            at + vec2(style.format.line_start(size.x), if style.middle { -size.y / 2.0 } else { 0.0 });
        Label {
            text: text.into(),
            size: style.size,
            colour: style.colour,
            area: Area::between(corner, corner + size),
            clip,
            is_elided,
        }
    }

    /// Hands each glyph of `text`, on whole pixels about `anchor`, to `place`. Returns the text's size.
    pub(crate) fn set(
        &mut self,
        gpu: &mut Gpu,
        anchor: Vec2,
        text: &str,
        style: &TextStyle,
        mut place: impl FnMut(Glyph),
    ) -> Vec2 {
        let (text, format) = (&text[..text.floor_char_boundary(MAX_BYTES)], style.format);
        let size = self.measure(gpu, text, style);
        let mut pen = (anchor - vec2(0.0, if style.middle { size.y / 2.0 } else { 0.0 })).round();
        let mut place_all = |layout: &Layout, pen: Vec2| {
            layout.glyphs.iter().for_each(|glyph| place(Glyph { area: glyph.area.offset(pen), ..*glyph }));
        };
        if needs_no_shaping(text, format) {
            pen.x += format.line_start(size.x);
            for i in 0..text.len() {
                let layout = self.character(gpu, &text[i..=i], format);
                place_all(layout, pen);
                pen.x += layout.size.x.round();
            }
        } else {
            place_all(self.layout(gpu, text, format), pen);
        }
        size
    }
}

#[cfg(test)]
mod tests {
    use oxops_backend_std::SystemFonts;
    use oxops_port::fonts::MemoryFonts;
    use rand_core::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    /// A typesetter with the system's fonts, and one on a system that has none.
    fn both() -> [(Gpu, Typesetter); 2] {
        let fonts: [Arc<dyn Fonts>; 2] = [Arc::new(SystemFonts), Arc::new(MemoryFonts::default())];
        fonts.map(|fonts| {
            let mut gpu = Gpu::null();
            let typesetter = Typesetter::new(&mut gpu, fonts).unwrap();
            (gpu, typesetter)
        })
    }

    #[test]
    fn the_only_fonts_are_those_that_the_platform_gives() {
        let [_, family] = chosen_fonts(&SystemFonts).unwrap();
        let (file, _) = find_font(&SystemFonts, &["No Such Family", &family]).unwrap();
        let mut given = MemoryFonts(vec![Arc::new(b"no font")]);
        assert!(chosen_fonts(&given).is_none() && find_font(&given, &[&family]).is_none());
        given.0.push(file);
        assert_eq!(chosen_fonts(&given).unwrap()[1], family);
    }

    #[test]
    fn a_lacking_character_is_asked_for_and_is_set_anew_once_its_font_has_come() {
        #[derive(Default)]
        struct Fetching(std::sync::Mutex<String>);

        impl Fonts for Fetching {
            fn files(&self) -> Vec<oxops_port::fonts::FontFile> {
                let latin = find_font(&SystemFonts, &["DejaVu Sans"]).unwrap().0;
                if self.revision() == 0 { vec![latin] } else { SystemFonts.files() }
            }

            fn request(&self, character: char) {
                self.0.lock().unwrap().push(character);
            }

            fn revision(&self) -> u32 {
                self.0.lock().unwrap().len() as u32
            }
        }

        let (fonts, mut gpu, style) =
            (Arc::new(Fetching::default()), Gpu::null(), TextStyle::new(20.0, Colour::WHITE));
        let mut typesetter = Typesetter::new(&mut gpu, fonts.clone()).unwrap();
        let lacking = typesetter.measure(&mut gpu, "a港", &style);
        typesetter.trim();
        assert!(typesetter.measure(&mut gpu, "a港", &style).x > lacking.x);
        assert_eq!(*fonts.0.lock().unwrap(), "港");
    }

    #[test]
    fn text_keeps_within_the_width_that_it_is_given() {
        let style = TextStyle::new(20.0, Colour::WHITE);
        for (mut gpu, mut typesetter) in both() {
            for text in [
                "Reach the harbour before dawn, and bring the case",
                "夜明けまでに港へ向かい、ケースを回収せよ",
            ] {
                let whole = typesetter.measure(&mut gpu, text, &style);
                let wrapped = typesetter.measure(&mut gpu, text, &style.wrap(120.0));
                let elided = typesetter.measure(&mut gpu, text, &style.elide(120.0));
                assert!(whole.x > 200.0 && whole.y == 26.0, "{whole}");
                assert!(wrapped.x <= 120.0 && wrapped.y >= 52.0, "{wrapped}");
                assert!(elided.x <= 120.0 && elided.y == 26.0, "{elided}");
            }
        }
    }

    #[test]
    fn a_symbol_is_set_between_the_letters_with_or_without_fonts() {
        let (style, text) = (TextStyle::new(20.0, Colour::WHITE), format!("m{}m", Symbol::Rt.character()));
        for (mut gpu, mut typesetter) in both() {
            let mut glyphs = Vec::new();
            let size = typesetter.set(&mut gpu, Vec2::ZERO, &text, &style, |glyph| glyphs.push(glyph));
            let (letter, picture) =
                (typesetter.measure(&mut gpu, "m", &style).x, glyphs.iter().find(|it| it.has_colour));
            let area = picture.unwrap().area;
            assert!(area.x >= letter - 1.0 && area.right() <= size.x - letter + 1.0, "{area:?} in {size}");
            assert_eq!((area.y, area.bottom()), (0.0, size.y));
        }
    }

    #[test]
    fn korean_is_wrapped_between_its_words() {
        let (style, [(mut gpu, mut typesetter), _]) = (TextStyle::new(20.0, Colour::WHITE), both());
        let word = typesetter.measure(&mut gpu, "가나다라", &style);
        let wrapped = typesetter.measure(&mut gpu, "가나다라 가나다라", &style.wrap(word.x * 1.7));
        assert!((wrapped - vec2(word.x, 2.0 * word.y)).length() < 1.0, "{wrapped} for words of {word}");
        assert!(typesetter.measure(&mut gpu, "가나다라", &style.wrap(word.x * 0.6)).x <= word.x * 0.6);
    }

    /// The glyphs of a text from left to right, each as the place of its picture in the atlas.
    fn pictures(gpu: &mut Gpu, typesetter: &mut Typesetter, text: &str) -> Vec<Area> {
        let mut glyphs = Vec::new();
        typesetter.set(gpu, Vec2::ZERO, text, &TextStyle::new(20.0, Colour::WHITE), |it| glyphs.push(it));
        glyphs.sort_by(|a, b| a.area.x.total_cmp(&b.area.x));
        glyphs.iter().map(|glyph| glyph.uv).collect()
    }

    #[test]
    fn hebrew_runs_from_the_right_in_a_font_that_has_it() {
        let [(mut gpu, mut typesetter), _] = both();
        let [word, last, first] = ["אב", "ב", "א"].map(|text| pictures(&mut gpu, &mut typesetter, text));
        assert!(word.len() == 2 && word[0] == last[0] && last != first, "{word:?} {last:?} {first:?}");
    }

    #[test]
    fn lines_end_in_any_way_and_tabs_line_up_and_blanks_count_until_they_hang() {
        let (style, [(mut gpu, mut typesetter), _]) = (TextStyle::new(20.0, Colour::WHITE).mono(), both());
        let mut size = |text, style: TextStyle| typesetter.measure(&mut gpu, text, &style);
        let letter = size("a", style).x;
        assert_eq!(size("a\r\na\ra\n", style), vec2(letter, 4.0 * style.line_height()));
        assert!((size("a\ta", style).x - 9.0 * letter).abs() < 0.1);
        assert!((size("aa ", style).x - 3.0 * letter).abs() < 0.1);
        assert_eq!(size("aa    a", style.wrap(2.5 * letter)), vec2(2.0 * letter, 2.0 * style.line_height()));
        // A full stop never begins a line.
        assert_eq!(size("港へ。", style.wrap(45.0)).x, size("へ。", style).x);
        assert_eq!(size("港へ。港", style.wrap(45.0)).y, 3.0 * style.line_height());
    }

    #[test]
    fn any_mixture_of_directions_and_controls_can_be_set() {
        let awkward: Vec<char> =
            "a1 (-\t\r\n\0אبあ😀\u{301}\u{1C}\u{85}\u{AD}\u{200D}\u{200F}\u{2028}\u{2029}\
                                  \u{202B}\u{202C}\u{202E}\u{2067}\u{2069}\u{FE0F}\u{FEFF}"
                .chars()
                .collect();
        let mut dice = Pcg32::seed_from_u64(1);
        let mut jumble = || (0..12).map(|_| awkward[dice.next_u32() as usize % awkward.len()]).collect();
        let known =
            ["a\u{2029}א".to_owned(), "\u{202B}\u{202A}".repeat(62) + "\u{202B}" + "a ".repeat(40).as_str()];
        let (style, [(mut gpu, mut typesetter), _]) = (TextStyle::new(20.0, Colour::WHITE), both());
        for text in known.into_iter().chain((0..100).map(|_| jumble())) {
            for style in [style, style.wrap(30.0), style.elide(30.0), style.elide(0.0)] {
                let size = typesetter.measure(&mut gpu, &text, &style);
                assert!(size.is_finite() && size.y >= style.line_height(), "{text:?}: {size}");
            }
        }
    }

    #[test]
    fn a_running_counter_is_shaped_once() {
        let style = TextStyle::new(20.0, Colour::WHITE);
        for (mut gpu, mut typesetter) in both() {
            typesetter.measure(&mut gpu, "0", &style);
            let layouts = typesetter.layouts.len();
            for count in 0..200 {
                assert!(typesetter.measure(&mut gpu, &count.to_string(), &style).x > 0.0);
            }
            assert_eq!(typesetter.layouts.len(), layouts);
        }
    }

    #[test]
    fn text_that_is_no_longer_drawn_is_forgotten() {
        let [_, (mut gpu, mut typesetter)] = both();
        for frame in 0..20_000 {
            typesetter.trim();
            typesetter.measure(&mut gpu, &format!("frame {frame}"), &TextStyle::new(20.0, Colour::WHITE));
        }
        assert!(typesetter.layouts.len() < MAX_WEIGHT / LAYOUT_WEIGHT);
    }
}
