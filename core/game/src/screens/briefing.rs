//! What a mission is about, before it starts, and the choice of its level.

use std::sync::Arc;

use glam::{Vec2, vec2};
use oxops_content::Mission;
use oxops_formats::briefing;
use oxops_i18n::Msg;
use oxops_sim::Difficulty;
use oxops_view::{Area, Colour, Renderer, Texture};

use super::{CANNOT_PLAY, Message};
use crate::input::Nav;
use crate::medals::{Pars, chosen_level, level_name};
use crate::ui::{Hint, Page, ScrollText, Tabs};
use crate::{Context, Flow, Play, Screen, Ui};

/// Briefing pictures are made to be shown at 160 by 150.
pub(super) const PICTURE_ASPECT: f32 = 160.0 / 150.0;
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

/// The screen from which a mission begins.
pub(crate) struct Briefing {
    mission: Arc<Mission>,
    sheet: BriefingSheet,
    levels: Tabs,
    /// A game mode has neither these nor levels.
    pars: Option<Pars>,
    /// Where a click begins the mission.
    body: Area,
}

impl Briefing {
    pub(crate) fn new(cx: &Context, mission: Arc<Mission>) -> Self {
        let (sheet, levels, body) = Default::default();
        Self { pars: cx.pars.of(&mission), mission, sheet, levels, body }
    }

    /// Draws the levels at the top of `area`, with what the chosen one means, and gives the room below.
    fn draw_levels(&mut self, cx: &Context, page: &mut Page, area: Area, pars: Pars) -> Area {
        let level = chosen_level(cx.config());
        self.levels.choose(level as usize);
        let rest = self.levels.draw(page, area, Difficulty::ALL.map(level_name));
        let about =
            [Msg("level-easy"), Msg("level-normal"), Msg("level-hard"), Msg("level-expert")][level as usize];
        let medals = if page.is_compact() { 0.0 } else { 0.46 * rest.width };
        let style = page
            .style(page.length(17.0, 14.0) / page.unit, Colour::MUTED)
            .wrap(rest.width - medals - 12.0 * page.unit);
        let mut height = page.canvas.text(rest.min(), cx.ui.say(about), &style).y;
        if medals > 0.0 {
            let held = cx.records.at(&self.mission.id, level).map(|record| record.medals.clone());
            pars.draw(
                page,
                Area { x: rest.right() - medals, width: medals, ..rest },
                &held.unwrap_or_default(),
            );
            height = height.max(Pars::height(page));
        }
        Area::between(rest.min() + vec2(0.0, height + page.length(12.0, 6.0)), rest.max())
    }
}

/// The screen that plays a mission from its start, or that says why it cannot.
pub(super) fn begin(cx: &mut Context, mission: Arc<Mission>) -> Box<dyn Screen> {
    Play::start(cx, mission)
        .map_or_else(|error| Message::problem(CANNOT_PLAY, crate::explain(&error)), |play| Box::new(play))
}

impl Screen for Briefing {
    fn name(&self) -> &'static str {
        "briefing"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        cx.ui.show_warnings(&self.mission.layers.take_warnings());
        self.sheet.update(&cx.ui);
        if self.pars.is_some() && self.levels.update(&cx.ui) | self.levels.follow_arrows(&cx.ui) {
            cx.change_setting("game.difficulty", Difficulty::ALL[self.levels.chosen()].name());
        }
        let asked = |nav| cx.ui.navigation().contains(&nav);
        if asked(Nav::Back) {
            Flow::Pop
        } else if asked(Nav::Accept) || cx.ui.pointer.clicked(self.body) {
            Flow::Replace(begin(cx, Arc::clone(&self.mission)))
        } else {
            Flow::Stay
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        self.sheet.load(renderer, &self.mission);
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        self.body = page.heading(cx.ui.say(Msg("briefing-heading")), self.mission.title(cx.ui.locale()));
        if let Some(pars) = self.pars {
            self.body = self.draw_levels(cx, &mut page, self.body, pars);
        }
        self.sheet.draw(&mut page, self.body, &self.mission);
        page.hints(&[Hint(Nav::Accept, Msg("briefing-begin")), Hint::BACK]);
    }

    fn release_devices(&mut self, _: &mut Context) {
        self.sheet.pictures = None;
    }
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
