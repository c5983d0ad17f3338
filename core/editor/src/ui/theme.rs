//! The look: the game's dark slate and amber.

use std::sync::{Arc, OnceLock};

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::{Color32, CornerRadius, FontData, FontId, Stroke, TextStyle, Theme, vec2};
use oxops_port::fonts::Fonts;

pub(super) const PANEL: Color32 = Color32::from_rgb(0x14, 0x19, 0x20);
pub(super) const WELL: Color32 = Color32::from_rgb(0x0B, 0x0E, 0x13);
pub(super) const TEXT: Color32 = Color32::from_rgb(0xEC, 0xEA, 0xE4);
pub(super) const MUTED: Color32 = Color32::from_rgb(0xA3, 0xA9, 0xB0);
pub(super) const AMBER: Color32 = Color32::from_rgb(0xFF, 0xB3, 0x47);
pub(super) const RED: Color32 = Color32::from_rgb(0xFF, 0x7B, 0x72);
pub(super) const GREEN: Color32 = Color32::from_rgb(0x7E, 0xC7, 0x87);
const CONTROL: Color32 = Color32::from_rgb(0x23, 0x2A, 0x34);
const HOVERED: Color32 = Color32::from_rgb(0x32, 0x3C, 0x49);
const CHOSEN: Color32 = Color32::from_rgb(0x54, 0x3C, 0x17);
const CONTROL_HEIGHT: f32 = 22.0;

/// Families that have Japanese, in order of preference.
const JAPANESE: [&str; 8] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Yu Gothic UI",
    "Meiryo",
    "MS Gothic",
    "Hiragino Sans",
    "IPAGothic",
    "VL Gothic",
];

/// The same for Korean.
const KOREAN: [&str; 6] =
    ["Noto Sans CJK KR", "Noto Sans KR", "Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic", "UnDotum"];

/// Finds the platform's Japanese or Korean font, once the others lack a character.
fn east_asian_fonts(fonts: Arc<dyn Fonts>) -> impl Fn(&FallbackRequest<'_>) -> Option<FontInsert> {
    let found = [OnceLock::new(), OnceLock::new()];
    let is_hangul =
        |it| matches!(it, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '\u{AC00}'..='\u{D7A3}');
    move |request| {
        request.cluster.chars().for_each(|character| fonts.request(character));
        let (name, families, font) = if request.cluster.starts_with(is_hangul) {
            ("korean", &KOREAN[..], &found[0])
        } else {
            ("japanese", &JAPANESE[..], &found[1])
        };
        let (file, index) = font.get_or_init(|| oxops_view::find_font(&*fonts, families)).clone()?;
        Some(FontInsert::new(name, FontData::from_blob(file, index), Vec::new()))
    }
}

/// Makes the controls tall enough for fingers, or no taller than a mouse needs.
pub(crate) fn fit_fingers(context: &egui::Context, is_by_touch: bool) {
    let height = if is_by_touch { 32.0 } else { CONTROL_HEIGHT };
    if context.style_of(Theme::Dark).spacing.interact_size.y != height {
        context.style_mut_of(Theme::Dark, |style| style.spacing.interact_size.y = height);
    }
}

pub(crate) fn context(fonts: &Arc<dyn Fonts>) -> egui::Context {
    let context = egui::Context::default();
    context.add_font_provider(Arc::new(east_asian_fonts(Arc::clone(fonts))));
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        for (text, size) in [
            (TextStyle::Body, 13.5),
            (TextStyle::Button, 13.5),
            (TextStyle::Small, 11.5),
            (TextStyle::Heading, 17.0),
        ] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(5.0, 5.0), vec2(7.0, 3.0));
        (style.spacing.interact_size.y, style.spacing.combo_height) = (CONTROL_HEIGHT, 420.0);

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
        (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, HOVERED), Some(MUTED));
        (visuals.selection.bg_fill, visuals.selection.stroke) = (CHOSEN, Stroke::new(1.0, AMBER));
        visuals.text_cursor.stroke.color = AMBER;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, CONTROL);
        for (state, fill) in [
            (&mut widgets.noninteractive, PANEL),
            (&mut widgets.inactive, CONTROL),
            (&mut widgets.hovered, HOVERED),
            (&mut widgets.active, CHOSEN),
            (&mut widgets.open, HOVERED),
        ] {
            (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, TEXT);
            (state.corner_radius, state.expansion) = (CornerRadius::same(3), 0.0);
        }
    });
    context
}
