//! What a mission is about, before it starts.

use std::sync::Arc;

use glam::vec2;
use oxops_content::Mission;
use oxops_formats::briefing;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, Texture};

use super::{CANNOT_PLAY, Message};
use crate::input::Nav;
use crate::ui::{Hint, Page};
use crate::{Context, Flow, Play, Screen};

/// Briefing pictures are made to be shown at 160 by 150.
pub(super) const PICTURE_ASPECT: f32 = 160.0 / 150.0;
const LARGEST_TEXT: f32 = 22.0;
const SMALLEST_TEXT: f32 = 15.0;

/// The mission's pictures beside its text.
pub(crate) struct Briefing {
    mission: Arc<Mission>,
    pictures: Option<Vec<Texture>>,
    /// Lines by which a text too long for the page has been scrolled.
    scroll: isize,
    /// Where a click begins the mission.
    body: Area,
}

impl Briefing {
    pub(crate) fn new(mission: Arc<Mission>) -> Self {
        Self { mission, pictures: None, scroll: 0, body: Area::default() }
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
        let hidden = (page.canvas.measure(text, &style).y - area.height).max(0.0) / style.line_height();
        self.scroll = self.scroll.clamp(0, hidden.ceil() as isize);
        let at = area.min() - vec2(0.0, self.scroll as f32 * style.line_height());
        page.canvas.clipped(area).text(at, text, &style);
    }
}

impl Screen for Briefing {
    fn name(&self) -> &'static str {
        "briefing"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        cx.ui.show_warnings(&self.mission.layers.take_warnings());
        let asked = |nav| cx.ui.navigation().contains(&nav);
        self.scroll += isize::from(asked(Nav::Down)) - isize::from(asked(Nav::Up)) - cx.ui.pointer.wheel();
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

        let (body, gap) = (self.body, 16.0 * page.unit);
        let share = (body.height + gap) / pictures.len().max(1) as f32 - gap;
        let height = share.min(body.width * 0.36 / PICTURE_ASPECT);
        let mut text_left = body.x;
        for (index, picture) in pictures.iter().enumerate() {
            let area =
                Area::new(body.x, body.y + (height + gap) * index as f32, height * PICTURE_ASPECT, height);
            page.canvas.picture(picture, area.snapped(), Colour::WHITE);
            page.canvas.outline(area.snapped(), 1.0, Colour::WHITE.alpha(0.25));
            text_left = area.right() + gap;
        }
        let text_area = page.panel(Area::between(vec2(text_left, body.y), body.max()));
        self.draw_text(&mut page, text_area);
        page.hints(&[Hint(Nav::Accept, Msg("briefing-begin")), Hint::BACK]);
    }

    fn release_devices(&mut self, _: &mut Context) {
        self.pictures = None;
    }
}
