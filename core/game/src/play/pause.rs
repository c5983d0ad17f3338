//! The menu over a paused game.

use oxops_i18n::Msg;
use oxops_view::{Area, Renderer};

use crate::Context;
use crate::input::Action;
use crate::ui::{Hint, Menu, MenuEvent, Page, Row};

/// What came of a frame of the [`PauseMenu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paused<T> {
    /// The player has not decided.
    Still,
    /// They want to play on.
    Resumed,
    /// They picked one of the owner's rows.
    Picked(T),
}

/// "Resume", and then the rows of whichever mode is paused.
pub(crate) struct PauseMenu<T: 'static> {
    rows: &'static [(Msg, T)],
    menu: Menu,
}

impl<T: Copy> PauseMenu<T> {
    pub(crate) fn open(rows: &'static [(Msg, T)]) -> Self {
        tracing::info!("screen: pause");
        Self { rows, menu: Menu::default() }
    }

    /// Whether the player asks for it in this frame, or has stopped attending.
    pub(crate) fn is_wanted(cx: &Context) -> bool {
        cx.controls.pressed(Action::Pause) || cx.player_left()
    }

    pub(crate) fn update(&mut self, cx: &Context) -> Paused<T> {
        match self.menu.update(cx, self.rows.len() + 1) {
            Some(MenuEvent::Back | MenuEvent::Picked(0)) => Paused::Resumed,
            Some(MenuEvent::Picked(row)) => Paused::Picked(self.rows[row - 1].1),
            _ if cx.controls.pressed(Action::Pause) => Paused::Resumed,
            _ => Paused::Still,
        }
    }

    /// Draws it, and gives the page with the room that is free beside the rows.
    pub(crate) fn draw<'a>(
        &mut self,
        cx: &'a Context,
        renderer: &'a mut Renderer,
        title: &str,
    ) -> (Page<'a>, Area) {
        let mut page = Page::new(cx, renderer);
        page.shade();
        let body = page.heading(cx.say(Msg("play-paused")), title);
        let list = Area { width: 300.0 * page.unit, ..body };
        self.menu.draw(&mut page, list, self.rows.len() + 1, |row| {
            Row::new(cx.say(row.checked_sub(1).map_or(Msg("play-resume"), |row| self.rows[row].0)))
        });
        page.hints(&[Hint::SELECT, Hint::BACK]);
        let beside = Area::between(body.min().with_x(list.right() + 32.0 * page.unit), body.max());
        (page, beside)
    }
}

/// Reminds the player of the main controls, on the device that they hold.
pub(crate) fn draw_controls(page: &mut Page, area: Area) {
    use Action::{Drop, Fire, Jump, Mode, QuickLoad, QuickSave, Reload, Switch, ThirdPerson, Walk, Zoom};
    const TEXT_SIZE: f32 = 17.0;
    let controls = &page.context().controls;
    let actions = [Fire, Zoom, Reload, Switch, Mode, Drop, Jump, Walk, ThirdPerson, QuickSave, QuickLoad];
    let lines = actions.map(|action| (action.label(), controls.prompt(action)));
    page.figures_panel(area, TEXT_SIZE, &lines);
}
