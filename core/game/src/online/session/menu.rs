//! The rows of an online game's pause menu.

use oxops_i18n::Msg;

use super::{OnlineSession, WRITE, WRITE_TO_TEAM};
use crate::dialogs::Options;
use crate::{Context, Flow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuAction {
    Resume,
    Invite,
    Lobby,
    Write,
    WriteToTeam,
    SwitchRole,
    Options,
    Leave,
}

const MENU: [MenuAction; 8] = [
    MenuAction::Resume,
    MenuAction::Invite,
    MenuAction::Lobby,
    MenuAction::Write,
    MenuAction::WriteToTeam,
    MenuAction::SwitchRole,
    MenuAction::Options,
    MenuAction::Leave,
];

impl OnlineSession {
    fn menu_actions(&self) -> impl Iterator<Item = MenuAction> {
        MENU.into_iter().filter(|&action| match action {
            MenuAction::Invite => self.invitation.is_some(),
            MenuAction::WriteToTeam => self.client.lobby().has_sides,
            _ => true,
        })
    }

    fn is_spectator(&self) -> bool {
        self.client
            .player()
            .and_then(|own| self.client.lobby().member(own))
            .is_some_and(|own| own.side.is_none())
    }

    pub(super) fn menu_labels(&self) -> Vec<Msg> {
        let label = |action| match action {
            MenuAction::Resume => Msg("online-resume"),
            MenuAction::Invite => Msg("invite-title"),
            MenuAction::Lobby => Msg("room-heading"),
            MenuAction::Write => WRITE,
            MenuAction::WriteToTeam => WRITE_TO_TEAM,
            MenuAction::SwitchRole if self.is_spectator() => Msg("online-play"),
            MenuAction::SwitchRole => Msg("online-watch"),
            MenuAction::Options => Msg("common-options"),
            MenuAction::Leave if self.server.is_some() => Msg("online-end"),
            MenuAction::Leave => Msg("online-leave"),
        };
        self.menu_actions().map(label).collect()
    }

    pub(super) fn pick(&mut self, cx: &Context, row: usize) -> Flow {
        let action = self.menu_actions().nth(row);
        match action.unwrap_or(MenuAction::Resume) {
            MenuAction::Resume => {}
            MenuAction::Invite => return self.show_invite(),
            MenuAction::Lobby => self.shows_room = true,
            MenuAction::Write => self.begin_writing(&cx.ui, false),
            MenuAction::WriteToTeam => self.begin_writing(&cx.ui, true),
            MenuAction::SwitchRole => {
                self.client.spectate(!self.is_spectator());
                self.client.ask_for_lobby();
            }
            MenuAction::Options => return Flow::Push(Box::new(Options::default())),
            MenuAction::Leave => return self.leave(),
        }
        Flow::Stay
    }
}
