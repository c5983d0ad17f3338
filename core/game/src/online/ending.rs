//! The question before a host ends the game for all.

use oxops_i18n::Msg;
use oxops_view::Area;

use crate::Ui;
use crate::ui::{Hint, Menu, MenuEvent, Page, Row};

/// The harmless answer has the focus.
const ANSWERS: [(Msg, bool); 2] = [(Msg("online-end-no"), false), (Msg("online-end-yes"), true)];

#[derive(Default)]
pub(super) struct Ending {
    menu: Menu,
}

impl Ending {
    /// Whether the game is to end, once the host has said.
    pub(super) fn update(&mut self, ui: &Ui) -> Option<bool> {
        match self.menu.update(ui, ANSWERS.len())? {
            MenuEvent::Picked(row) => Some(ANSWERS[row].1),
            MenuEvent::Back => Some(false),
            MenuEvent::Stepped(..) | MenuEvent::Slid(..) => None,
        }
    }

    pub(super) fn draw(&mut self, page: &mut Page) {
        let ui = page.ui;
        page.shade();
        let body = page.heading(ui.say(Msg("menu-online")), ui.say(Msg("online-end-question")));
        let area = Area { width: body.width.min(440.0 * page.unit), ..body };
        self.menu.draw(page, area, ANSWERS.len(), |row| Row::new(ui.say(ANSWERS[row].0)));
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
