//! Something that the player must read before going on.

use oxops_i18n::{Msg, Text};
use oxops_view::{Area, Colour, Renderer};

use crate::input::Nav;
use crate::ui::{Hint, Page, ScrollText};
use crate::{Context, Flow, Screen};

pub(crate) const CANNOT_PLAY: Msg = Msg("missions-cannot-play");

/// A heading and a text, such as why a mission cannot be played.
pub(crate) struct Message {
    name: &'static str,
    title: Msg,
    text: Text,
    scroll: ScrollText,
}

impl Message {
    /// Tells the player of a problem, and logs it.
    pub(crate) fn problem(title: Msg, problem: impl Into<Text>) -> Box<dyn Screen> {
        let text = problem.into();
        crate::language::log(text.clone());
        Self::page("message", title, text)
    }

    /// One that tells of no problem, under a screen's name of its own.
    pub(crate) fn page(name: &'static str, title: Msg, text: impl Into<Text>) -> Box<dyn Screen> {
        Box::new(Self { name, title, text: text.into(), scroll: ScrollText::default() })
    }
}

impl Screen for Message {
    fn name(&self) -> &'static str {
        self.name
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.scroll.update(&cx.ui);
        let is_read = cx.ui.navigation().iter().any(|nav| matches!(nav, Nav::Accept | Nav::Back));
        if is_read { Flow::Pop } else { Flow::Stay }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        let body = page.heading("", cx.ui.say(self.title));
        let style = page.style(20.0, Colour::TEXT).leading(1.35).wrap(body.width - 2.0 * page.padding());
        let text = cx.ui.format(self.text.clone());
        let height = page.canvas.measure(&text, &style).y + 2.0 * page.padding();
        let inside = page.panel(Area { height: height.min(body.height), ..body });
        self.scroll.draw(&mut page, inside, &text, &style);
        page.hints(&[Hint::BACK]);
    }
}
