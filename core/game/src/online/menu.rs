//! The menu of an online game, which goes on behind it.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_net::Client;
use oxops_view::Area;

use super::scoreboard;
use crate::input::Action;
use crate::ui::{Answer, Hint, Menu, MenuEvent, Page, Row, TextPrompt};
use crate::{Context, InputMode};

const WRITE: Msg = Msg("online-write");

/// What the player wants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Resume,
    Say(String),
    SwitchRole,
    Options,
    Leave,
}

const ROWS: [Wish; 5] =
    [Wish::Resume, Wish::Say(String::new()), Wish::SwitchRole, Wish::Options, Wish::Leave];

#[derive(Default)]
pub(super) struct GameMenu {
    menu: Menu,
    /// With keys on the screen, so that a pad can chat too.
    prompt: Option<TextPrompt>,
}

impl GameMenu {
    pub(super) fn update(&mut self, cx: &Context) -> Option<Wish> {
        if let Some(prompt) = &mut self.prompt {
            let answer = prompt.update(cx)?;
            self.prompt = None;
            return if let Answer::Text(text) = answer { Some(Wish::Say(text)) } else { None };
        }
        match self.menu.update(cx, ROWS.len()) {
            Some(MenuEvent::Picked(row)) if matches!(ROWS[row], Wish::Say(_)) => {
                self.prompt = Some(TextPrompt::new(WRITE, ""));
                None
            }
            Some(MenuEvent::Picked(row)) => Some(ROWS[row].clone()),
            Some(MenuEvent::Back) => Some(Wish::Resume),
            _ => cx.controls.pressed(Action::Pause).then_some(Wish::Resume),
        }
    }

    pub(super) fn input_mode(&self) -> InputMode {
        if self.prompt.is_some() { InputMode::Text } else { InputMode::Pointer }
    }

    /// `place` tells where the game is, and `is_host` whether leaving ends it.
    pub(super) fn draw(
        &mut self,
        page: &mut Page,
        client: &Client,
        place: &str,
        is_spectator: bool,
        is_host: bool,
    ) {
        if let Some(prompt) = &mut self.prompt {
            return prompt.draw(page);
        }
        let (cx, unit) = (page.context(), page.unit);
        page.shade();
        let body = page.heading(place, client.mission().map_or("", |mission| mission.title(cx.locale())));
        let list = Area { width: 300.0 * unit, ..body };
        self.menu.draw(page, list, ROWS.len(), |row| {
            Row::new(cx.say(match ROWS[row] {
                Wish::Resume => Msg("online-resume"),
                Wish::Say(_) => WRITE,
                Wish::SwitchRole if is_spectator => Msg("online-play"),
                Wish::SwitchRole => Msg("online-watch"),
                Wish::Options => Msg("common-options"),
                Wish::Leave if is_host => Msg("online-end"),
                Wish::Leave => Msg("online-leave"),
            }))
        });
        scoreboard::draw(page, Area::between(vec2(list.right() + 32.0 * unit, body.y), body.max()), client);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
