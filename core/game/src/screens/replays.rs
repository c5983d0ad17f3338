//! The list of recordings.

use oxops_i18n::Msg;
use oxops_view::{Colour, Renderer};

use crate::stored::describe_name;
use crate::ui::{Control, Hint, Menu, MenuEvent, Page, Row};
use crate::{Context, Flow, Screen, replay};

/// The screen on which a recording is chosen.
pub(super) struct Replays {
    names: Vec<String>,
    menu: Menu,
}

impl Replays {
    pub(super) fn new(cx: &Context) -> Self {
        Self { names: replay::stored(&*cx.storage), menu: Menu::default() }
    }
}

impl Screen for Replays {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        match self.menu.update(&cx.ui, self.names.len()) {
            Some(MenuEvent::Picked(row)) => Flow::Push(replay::watch_stored(cx, &self.names[row])),
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        let body = page.heading("oxops", cx.ui.say(Msg("menu-replays")));
        self.menu.draw(&mut page, body, self.names.len(), |row| match describe_name(&self.names[row]) {
            Some((time, mission)) => {
                Row::new(cx.ui.locale().translate(&mission).to_owned()).with(Control::Button, time)
            }
            None => Row::new(&self.names[row]),
        });
        if self.names.is_empty() {
            let text = Msg("replay-none");
            let style = page.style(20.0, Colour::MUTED).wrap(body.width);
            page.canvas.text(body.min(), cx.ui.say(text), &style);
        }
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
