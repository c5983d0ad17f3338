//! The menu over a session.

use oxops_i18n::Msg;

use super::{Session, party};
use crate::Ui;
use crate::dialogs::ARRANGE;
use crate::input::{Action, Nav};
use crate::ui::{Control, Hint, Menu, MenuEvent, Page, Row};

/// The row that only closes the menu.
pub(super) const RESUME: usize = 0;

/// What stands for the row that is the play screen's own, and none of the session's.
pub(super) const OVERVIEW: usize = usize::MAX;

pub(super) struct PauseMenu {
    /// Each with its number in the session's menu.
    rows: Vec<(usize, Msg)>,
    menu: Menu,
}

impl PauseMenu {
    /// The menu of a session that has one just now.
    pub(super) fn open(session: &dyn Session) -> Option<Self> {
        let mut rows: Vec<_> = session.menu().into_iter().enumerate().collect();
        if session.has_overview() && !rows.is_empty() {
            // Above the options and the ways out.
            let options = rows.iter().position(|&(_, label)| label == Msg("common-options"));
            rows.insert(options.unwrap_or(rows.len()).max(1), (OVERVIEW, Action::Objectives.label()));
        }
        (!rows.is_empty()).then(|| Self { rows, menu: Menu::default() })
    }

    /// Handles a frame's input, and gives the row that was picked.
    pub(super) fn update(&mut self, ui: &Ui) -> Option<usize> {
        match self.menu.update(ui, self.rows.len()) {
            Some(MenuEvent::Picked(row)) => Some(self.rows[row].0),
            Some(MenuEvent::Back) => Some(RESUME),
            _ => ui.controls.pressed(Action::Pause).then_some(RESUME),
        }
    }

    pub(super) fn draw(&mut self, page: &mut Page, session: &dyn Session) {
        page.shade();
        let (ui, body) = (page.ui, session.draw_menu_heading(page));
        let [list, beside] =
            page.split(body, page.length(308.0, 290.0), self.rows.len() as f32 * Menu::row_height(page));
        self.menu.draw(page, list, self.rows.len(), |row| {
            let (number, label) = self.rows[row];
            let has_key =
                number == OVERVIEW && !ui.is_keyless() && ui.controls.is_on_device(Action::Objectives);
            let key = if has_key { ui.controls.prompt(Action::Objectives) } else { String::new() };
            Row::new(ui.say(label)).with(Control::Button, key)
        });
        session.draw_beside_menu(page, beside);
        if let Some(text) = (0..session.players()).find_map(|seat| party::unplugged(ui, seat)) {
            party::draw_state(page, body.bottom() - 24.0 * page.unit, &ui.format(text));
        }
        let mut hints = vec![Hint::SELECT, Hint::BACK];
        hints.extend(ui.is_by_touch().then_some(Hint(Nav::Alternate, ARRANGE)));
        hints.extend(
            (ui.is_keyless() && session.parts().has_console)
                .then(|| Hint(Nav::Extra, Action::Console.label())),
        );
        page.hints(&hints);
    }
}
