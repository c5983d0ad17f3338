//! The lobby's page: the briefing, the sides and who is ready, with the host's buttons.
//!
//! It keeps nothing but the focus. All that it shows is the server's word, and each button is an admin's command.

mod draw;
mod lists;

use oxops_config::Settings;
use oxops_i18n::Msg;
use oxops_net::{Client, Lobby, Member, Readiness};

use self::lists::List;
use crate::input::Nav;
use crate::modes::{mode_label, skill_label};
use crate::ui::{BriefingSheet, Control, Menu, MenuEvent, Row, ScrollText, cycle, cycle_from};
use crate::{Context, Ui};

/// The numbers through which the row for bots steps.
const BOTS: [u16; 12] = [0, 2, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Start,
    Ready,
    Resume,
    Side,
    Invite,
    Mission,
    Mode,
    Bots,
    Skill,
    Rotation,
    Players,
    Briefing,
    Write,
    WriteToTeam,
    Gather,
    Options,
    Leave,
}

/// What the page leaves to the session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RoomAction {
    Close,
    Invite,
    Write { to_team: bool },
    Options,
    Leave,
}

/// What lies over the page.
enum Sheet {
    Briefing,
    List(List),
}

#[derive(Default)]
pub(super) struct Room {
    /// Whether the game runs here, and whether it has an invite to show.
    pub(super) is_host: bool,
    pub(super) has_invite: bool,
    menu: Menu,
    /// The rows as they were last drawn. Others come and go with the mode, and the focus must stay on its own.
    items: Vec<Item>,
    /// Whether the player has worked the rows. Until then the focus is on the first, whichever that is.
    is_in_use: bool,
    sheet: Option<Sheet>,
    pub(super) briefing: BriefingSheet,
    /// For the rules of a mode.
    scroll: ScrollText,
}

fn own_line(client: &Client) -> Option<Member> {
    client.lobby().member(client.player()?)
}

/// A mode with its bots, in words.
fn rules(ui: &Ui, lobby: &Lobby) -> String {
    let mode = mode_label(ui, &lobby.mode);
    match lobby.bots {
        bots if bots > 0 && !lobby.is_coop() => {
            let skill = skill_label(ui, &lobby.bot_skill);
            ui.format(Msg("room-with-bots").with("mode", mode).with("count", bots).with("skill", skill))
        }
        _ => mode.to_owned(),
    }
}

impl Room {
    fn follow_lobby(&mut self, client: &Client) {
        use Item::*;
        let (lobby, is_admin) = (client.lobby(), client.is_admin());
        // A newcomer's own line may come late.
        let plays = own_line(client).is_none_or(|own| own.side.is_some());
        let items = [
            (Start, lobby.is_open && is_admin),
            (Ready, lobby.is_open && !self.is_host && plays),
            (Resume, !lobby.is_open),
            (Side, true),
            (Invite, self.has_invite),
            (Mission, is_admin),
            (Mode, is_admin),
            (Bots, is_admin && !lobby.is_coop()),
            (Skill, is_admin && !lobby.is_coop() && lobby.bots > 0),
            (Rotation, is_admin),
            (Players, is_admin),
            (Gather, is_admin && !lobby.is_open),
            (Briefing, true),
            (Write, true),
            (WriteToTeam, lobby.has_sides),
            (Options, lobby.is_open),
            (Leave, lobby.is_open),
        ];
        self.offer(items.into_iter().filter_map(|(item, is_offered)| is_offered.then_some(item)));
    }

    fn offer(&mut self, items: impl Iterator<Item = Item> + Clone) {
        self.is_in_use |= self.menu.focus() > 0;
        if !items.clone().eq(self.items.iter().copied()) {
            let focused = self.items.get(self.menu.focus()).copied().filter(|_| self.is_in_use);
            self.items = items.collect();
            self.menu.set_focus(self.items.iter().position(|&item| Some(item) == focused).unwrap_or(0));
        }
    }

    /// Forgets where the focus was, for the next time that the page opens.
    pub(super) fn reset(&mut self) {
        *self = Self { is_host: self.is_host, has_invite: self.has_invite, ..Self::default() };
    }

    /// Handles a frame's input.
    pub(super) fn update(&mut self, cx: &Context, client: &mut Client) -> Option<RoomAction> {
        self.follow_lobby(client);
        match &mut self.sheet {
            Some(Sheet::Briefing) => {
                self.briefing.update(&cx.ui);
                self.scroll.update(&cx.ui);
                self.sheet
                    .take_if(|_| cx.ui.navigation().iter().any(|nav| matches!(nav, Nav::Back | Nav::Accept)));
                return None;
            }
            Some(Sheet::List(list)) => {
                if !list.update(&cx.ui, client) {
                    self.sheet = None;
                }
                return None;
            }
            None => {}
        }
        let event = self.menu.update(&cx.ui, self.items.len())?;
        self.is_in_use = true;
        match event {
            MenuEvent::Picked(row) => return self.pick(cx, client, self.items[row]),
            MenuEvent::Stepped(row, direction) => step(cx, client, self.items[row], direction),
            // One press too many must not end the game for all.
            MenuEvent::Back if client.lobby().is_open => self.menu.set_focus(self.items.len() - 1),
            MenuEvent::Back => return Some(RoomAction::Close),
            MenuEvent::Slid(..) => {}
        }
        None
    }

    fn pick(&mut self, cx: &Context, client: &mut Client, item: Item) -> Option<RoomAction> {
        match item {
            Item::Start => client.press("start"),
            Item::Gather => client.press("lobby"),
            Item::Ready | Item::Side | Item::Mode | Item::Bots | Item::Skill => step(cx, client, item, 1),
            Item::Mission => self.sheet = Some(Sheet::List(List::missions(&cx.library, client))),
            Item::Rotation => self.sheet = Some(Sheet::List(List::rotation(&cx.library))),
            Item::Players => self.sheet = Some(Sheet::List(List::players())),
            Item::Briefing => self.sheet = Some(Sheet::Briefing),
            Item::Resume => return Some(RoomAction::Close),
            Item::Invite => return Some(RoomAction::Invite),
            Item::Write | Item::WriteToTeam => {
                return Some(RoomAction::Write { to_team: item == Item::WriteToTeam });
            }
            Item::Options => return Some(RoomAction::Options),
            Item::Leave => return Some(RoomAction::Leave),
        }
        None
    }

    fn row<'a>(ui: &'a Ui, client: &'a Client, is_host: bool, item: Item) -> Row<'a> {
        let (lobby, own) = (client.lobby(), own_line(client));
        let plain = |label| Row::new(ui.say(label));
        match item {
            Item::Start => {
                let guests =
                    || lobby.members.iter().filter(|it| it.side.is_some() && it.readiness != Readiness::Host);
                let ready = guests().filter(|it| it.readiness == Readiness::Ready).count();
                let tally = Msg("room-tally").with("ready", ready).with("count", guests().count());
                let tally = guests().next().map(|_| ui.format(tally)).unwrap_or_default();
                plain(Msg("room-start")).with(Control::Button, tally)
            }
            Item::Ready => {
                let is_ready = own.is_some_and(|own| own.readiness == Readiness::Ready);
                plain(Msg("room-ready"))
                    .with(Control::Choice, ui.say(if is_ready { Msg("room-yes") } else { Msg("room-no") }))
            }
            Item::Resume => plain(Msg("online-resume")),
            Item::Side => plain(Msg("room-side"))
                .with(Control::Choice, ui.say(draw::side_name(lobby, own.and_then(|it| it.side)))),
            Item::Invite => plain(Msg("invite-title")),
            Item::Mission => {
                let name = client
                    .mission()
                    .map_or("", |it| it.source.translate(ui.locale(), &it.description.short_name));
                plain(Msg("lobby-mission")).with(Control::Button, name)
            }
            Item::Mode => plain(Msg("lobby-mode")).with(Control::Choice, mode_label(ui, &lobby.mode)),
            Item::Bots if lobby.bots == 0 => {
                plain(Msg("room-bots")).with(Control::Choice, ui.say(Msg("lobby-none")))
            }
            Item::Bots => plain(Msg("room-bots"))
                .with(Control::Choice, ui.format(Msg("room-bots-up-to").with("count", lobby.bots))),
            Item::Skill => plain(Msg("room-skill")).with(Control::Choice, skill_label(ui, &lobby.bot_skill)),
            Item::Rotation => plain(Msg("room-rotation")).with(
                Control::Button,
                match lobby.rotation.len() {
                    0 => ui.say(Msg("lobby-none")).to_owned(),
                    count => count.to_string(),
                },
            ),
            Item::Players => plain(Msg("room-players")),
            Item::Briefing => plain(Msg("briefing-heading")),
            Item::Write => plain(Msg("online-write")),
            Item::WriteToTeam => plain(Msg("online-write-to-team")),
            Item::Gather => plain(Msg("room-gather")),
            Item::Options => plain(Msg("common-options")),
            Item::Leave => plain(if is_host { Msg("online-end") } else { Msg("online-leave") }),
        }
    }
}

/// Asks the server for a row's next value.
fn step(cx: &Context, client: &mut Client, item: Item, direction: isize) {
    let (lobby, own) = (client.lobby(), own_line(client));
    let among = |words: Vec<String>, now: &String| cycle(&words, now, direction).cloned();
    let change = match item {
        Item::Ready => return client.set_ready(own.is_none_or(|own| own.readiness != Readiness::Ready)),
        Item::Side => {
            let sides: &[_] = if lobby.has_sides { &[Some(0), Some(1), None] } else { &[Some(0), None] };
            return client
                .choose_side(cycle(sides, &own.and_then(|own| own.side), direction).copied().flatten());
        }
        Item::Mode => among(cx.library.server_modes(), &lobby.mode).map(|mode| ("mode", mode)),
        Item::Skill => {
            among(Settings::words("server.bot_skill"), &lobby.bot_skill).map(|skill| ("bot_skill", skill))
        }
        Item::Bots => {
            let now = BOTS.iter().rposition(|&bots| bots <= lobby.bots);
            cycle_from(&BOTS, now.unwrap_or(0), direction).map(|bots| ("bots", bots.to_string()))
        }
        _ => None,
    };
    if let Some((key, value)) = change {
        client.press(&format!("set server.{key} {value}"));
    }
}

#[cfg(test)]
mod tests {
    use super::Item::*;
    use super::*;

    #[test]
    fn a_row_that_comes_late_gets_the_focus_unless_the_player_has_moved_it() {
        for (moved_to, expected) in [(0, Ready), (1, Briefing)] {
            let mut room = Room::default();
            room.offer([Side, Briefing].into_iter());
            room.menu.set_focus(moved_to);
            room.offer([Ready, Side, Briefing].into_iter());
            assert_eq!(room.items[room.menu.focus()], expected);
        }
    }
}
