//! A mission's briefing, as it is shown before the mission, during it and in a room online.

use glam::{Vec2, vec2};
use oxops_content::Mission;
use oxops_formats::briefing;
use oxops_view::{Area, Colour, Renderer, Texture};

use super::{Page, ScrollText, Ui};

/// Briefing pictures are made to be shown at 160 by 150.
pub(crate) const PICTURE_ASPECT: f32 = 160.0 / 150.0;
const MAX_TEXT: f32 = 22.0;
const MIN_TEXT: f32 = 15.0;

/// A mission's pictures beside its text.
#[derive(Default)]
pub(crate) struct BriefingSheet {
    pictures: Option<Vec<Texture>>,
    scroll: ScrollText,
}

impl BriefingSheet {
    /// Loads the pictures, unless it has.
    pub(crate) fn load(&mut self, renderer: &mut Renderer, mission: &Mission) {
        let paths = mission.description.pictures.iter().flatten();
        self.pictures.get_or_insert_with(|| {
            paths.filter_map(|path| renderer.load_picture(&mission.layers, path)).collect()
        });
    }

    /// Lets go of them, as the renderer changes.
    pub(crate) fn drop_pictures(&mut self) {
        self.pictures = None;
    }

    pub(crate) fn update(&mut self, ui: &Ui) {
        self.scroll.update(ui);
    }

    pub(crate) fn draw(&mut self, page: &mut Page, body: Area, mission: &Mission) {
        let pictures = self.pictures.as_deref().unwrap_or_default();
        let (gap, count) = (page.length(16.0, 10.0), pictures.len().max(1) as f32);
        // The pictures are in a column beside the text, or in a row above it.
        let share = (body.size() + gap) / count - gap;
        let (most, way) = match (page.is_narrow(), page.is_compact()) {
            (true, _) => (share.with_y(0.25 * body.height), Vec2::X),
            (false, true) => (share.with_x(0.24 * body.width), Vec2::Y),
            (false, false) => (share.with_x(0.36 * body.width), Vec2::Y),
        };
        let size = vec2(PICTURE_ASPECT, 1.0) * most.y.min(most.x / PICTURE_ASPECT);
        let mut text_corner = body.min();
        for (index, picture) in pictures.iter().enumerate() {
            let corner = body.min() + way * (size + gap) * index as f32;
            let area = Area::between(corner, corner + size).snapped();
            page.canvas.picture(picture, area, Colour::WHITE);
            page.canvas.outline(area, 1.0, Colour::WHITE.alpha(0.25));
            text_corner = body.min() + (1.0 - way) * (size + gap);
        }
        let text_area = page.panel(Area::between(text_corner, body.max()));
        self.draw_text(page, text_area, mission);
    }

    fn draw_text(&mut self, page: &mut Page, area: Area, mission: &Mission) {
        let written = briefing::shown(&mission.description.briefing).trim_end();
        let text = mission.source.translate(page.ui.locale(), written);
        // Authors break their own lines and align them with spaces, so the text shrinks before it wraps.
        let largest = page.style(MAX_TEXT, Colour::TEXT).mono().leading(1.4);
        // A translation has only paragraphs.
        let largest = if text == written { largest } else { largest.wrap(area.width) };
        let fit = (area.size() / page.canvas.measure(text, &largest)).min_element().min(1.0);
        let size = (MAX_TEXT * fit - 0.5).floor().max(MIN_TEXT);
        let style = page.style(size, Colour::TEXT).mono().leading(1.4);
        let is_too_wide = text == written && page.canvas.measure(text, &style).x > area.width;
        let paragraphs = is_too_wide.then(|| unwrapped(text));
        self.scroll.draw(page, area, paragraphs.as_deref().unwrap_or(text), &style.wrap(area.width));
    }
}

/// A text without the breaks that its author made only for want of room: those after a long line, before more prose.
fn unwrapped(text: &str) -> String {
    let length = |line: &str| line.trim_end().chars().count();
    let longest = text.lines().map(length).max().unwrap_or(0);
    let has_no_spaces = |letter| matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let (mut whole, mut before) = (String::new(), None);
    for line in text.lines().map(str::trim_end) {
        let goes_on = line.starts_with(|letter: char| letter.is_alphabetic() || letter == '(');
        whole += match before.replace(line) {
            None => "",
            Some(before) if !goes_on || 3 * length(before) < 2 * longest => "\n",
            Some(before) if before.ends_with(has_no_spaces) => "",
            Some(_) => " ",
        };
        whole += line;
    }
    whole
}

#[cfg(test)]
mod tests {
    #[test]
    fn prose_is_unwrapped_and_headings_and_lists_are_not() {
        let text =
            "Orders\nRun the course, and\r\nreport to the house\n(C).\n\n- the first of them\n- the second";
        let expected =
            "Orders\nRun the course, and report to the house (C).\n\n- the first of them\n- the second";
        assert_eq!(super::unwrapped(text), expected);
        assert_eq!(super::unwrapped("敵をすべて\n倒せ。"), "敵をすべて倒せ。");
    }
}
