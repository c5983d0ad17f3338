//! What a mission is about, before it starts.

use std::sync::Arc;

use glam::{Vec2, vec2};
use oxops_content::Mission;
use oxops_formats::briefing;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, Texture};

use super::{CANNOT_PLAY, Message};
use crate::input::Nav;
use crate::ui::{Hint, Page, ScrollText};
use crate::{Context, Flow, Play, Screen};

/// Briefing pictures are made to be shown at 160 by 150.
pub(super) const PICTURE_ASPECT: f32 = 160.0 / 150.0;
const LARGEST_TEXT: f32 = 22.0;
const SMALLEST_TEXT: f32 = 15.0;

/// The mission's pictures beside its text.
pub(crate) struct Briefing {
    mission: Arc<Mission>,
    pictures: Option<Vec<Texture>>,
    scroll: ScrollText,
    /// Where a click begins the mission.
    body: Area,
}

impl Briefing {
    pub(crate) fn new(mission: Arc<Mission>) -> Self {
        Self { mission, pictures: None, scroll: ScrollText::default(), body: Area::default() }
    }

    fn draw_text(&mut self, page: &mut Page, area: Area) {
        let written = briefing::shown(&self.mission.description.briefing).trim_end();
        let text = self.mission.source.translate(page.ui.locale(), written);
        // Authors break their own lines and align them with spaces, so the text shrinks before it wraps.
        let largest = page.style(LARGEST_TEXT, Colour::TEXT).mono().leading(1.4);
        // A translation has only paragraphs.
        let largest = if text == written { largest } else { largest.wrap(area.width) };
        let fit = (area.size() / page.canvas.measure(text, &largest)).min_element().min(1.0);
        let size = (LARGEST_TEXT * fit - 0.5).floor().max(SMALLEST_TEXT);
        let style = page.style(size, Colour::TEXT).mono().leading(1.4).wrap(area.width);
        self.scroll.draw(page, area, text, &style);
    }
}

impl Screen for Briefing {
    fn name(&self) -> &'static str {
        "briefing"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        cx.ui.show_warnings(&self.mission.layers.take_warnings());
        let asked = |nav| cx.ui.navigation().contains(&nav);
        self.scroll.update(&cx.ui);
        if asked(Nav::Back) {
            Flow::Pop
        } else if asked(Nav::Accept) || cx.ui.pointer.clicked(self.body) {
            let play = Play::start(cx, Arc::clone(&self.mission));
            Flow::Replace(play.map_or_else(
                |error| Message::problem(CANNOT_PLAY, crate::explain(&error)),
                |play| Box::new(play),
            ))
        } else {
            Flow::Stay
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let Mission { description, layers, .. } = &*self.mission;
        let pictures = self.pictures.get_or_insert_with(|| {
            description
                .pictures
                .iter()
                .flatten()
                .filter_map(|path| renderer.load_picture(layers, path))
                .collect()
        });
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        self.body = page.heading(cx.ui.say(Msg("briefing-heading")), self.mission.title(cx.ui.locale()));

        let (body, gap, count) = (self.body, page.length(16.0, 10.0), pictures.len().max(1) as f32);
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
        self.draw_text(&mut page, text_area);
        page.hints(&[Hint(Nav::Accept, Msg("briefing-begin")), Hint::BACK]);
    }

    fn release_devices(&mut self, _: &mut Context) {
        self.pictures = None;
    }
}
