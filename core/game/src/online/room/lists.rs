//! The lists that the host's buttons open: of missions, of the rotation, and of players to remove.

use oxops_content::{Library, MissionEntry};
use oxops_i18n::Msg;
use oxops_net::Client;
use oxops_sim::PlayerId;
use oxops_view::Area;

use crate::Ui;
use crate::input::Nav;
use crate::ui::{Control, Hint, Menu, MenuEvent, Page, Row};

enum Kind {
    Missions(Vec<MissionEntry>),
    Rotation(Vec<MissionEntry>),
    /// Everybody else, and then those who are banned.
    Players,
    /// What can be done to one of them. The name tells them from a newcomer who gets their number.
    Player(PlayerId, String),
}

const SANCTIONS: [(Msg, &str); 2] = [(Msg("room-kick"), "kick"), (Msg("room-ban"), "ban")];

pub(super) struct List {
    kind: Kind,
    menu: Menu,
}

fn playable(library: &Library) -> Vec<MissionEntry> {
    library.missions().into_iter().filter(|entry| !entry.needs_unpacking).collect()
}

fn others(client: &Client) -> impl Iterator<Item = PlayerId> {
    client
        .lobby()
        .members
        .iter()
        .map(|member| member.player)
        .filter(|&player| Some(player) != client.player())
}

impl List {
    fn of(kind: Kind) -> Self {
        Self { kind, menu: Menu::default() }
    }

    pub(super) fn missions(library: &Library, client: &Client) -> Self {
        let missions = playable(library);
        let now = missions.iter().position(|entry| client.mission().is_some_and(|it| it.id == entry.id));
        let mut list = Self::of(Kind::Missions(missions));
        list.menu.set_focus(now.unwrap_or(0));
        list
    }

    pub(super) fn rotation(library: &Library) -> Self {
        Self::of(Kind::Rotation(playable(library)))
    }

    pub(super) fn players() -> Self {
        Self::of(Kind::Players)
    }

    fn len(&self, client: &Client) -> usize {
        match &self.kind {
            Kind::Missions(missions) | Kind::Rotation(missions) => missions.len(),
            Kind::Players => others(client).count() + client.lobby().banned.len(),
            Kind::Player(..) => SANCTIONS.len(),
        }
    }

    /// Handles a frame's input, and says whether it stays open.
    pub(super) fn update(&mut self, ui: &Ui, client: &mut Client) -> bool {
        let count = self.len(client);
        for (nav, pages) in [(Nav::PreviousPage, -1), (Nav::NextPage, 1)] {
            if ui.navigation().contains(&nav) {
                self.menu.turn_page(pages, count);
            }
        }
        let row = match self.menu.update(ui, count) {
            Some(MenuEvent::Picked(row)) => row,
            event => return event != Some(MenuEvent::Back),
        };
        match &self.kind {
            Kind::Missions(missions) => {
                client.press(&format!("mission {}", missions[row].id));
                return false;
            }
            Kind::Rotation(missions) => {
                let verb =
                    if client.lobby().rotation.contains(&missions[row].name) { "unqueue" } else { "queue" };
                client.press(&format!("{verb} {}", missions[row].id));
            }
            Kind::Players => {
                let (player, present) = (others(client).nth(row), others(client).count());
                match player {
                    Some(player) => *self = Self::of(Kind::Player(player, client.name(player).to_owned())),
                    None => client.press(&format!("unban {}", client.lobby().banned[row - present])),
                }
            }
            Kind::Player(player, name) => {
                if client.name(*player) == name {
                    client.press(&format!("{} {}", SANCTIONS[row].1, player.0));
                }
                return false;
            }
        }
        true
    }

    pub(super) fn draw(&mut self, page: &mut Page, client: &Client) {
        let (ui, lobby, count) = (page.ui, client.lobby(), self.len(client));
        let title = match &self.kind {
            Kind::Missions(_) => ui.say(Msg("lobby-mission")),
            Kind::Rotation(_) => ui.say(Msg("room-rotation")),
            Kind::Players if count == 0 => ui.say(Msg("room-nobody-else")),
            Kind::Players => ui.say(Msg("room-players")),
            Kind::Player(_, name) => name,
        };
        let body = page.heading(ui.say(Msg("room-heading")), title);
        let named =
            |entry: &MissionEntry| Row::new(entry.source.translate(ui.locale(), &entry.name).to_owned());
        let area = Area { width: body.width.min(720.0 * page.unit), ..body };
        self.menu.draw(page, area, count, |row| match &self.kind {
            Kind::Missions(missions) => named(&missions[row]),
            Kind::Rotation(missions) => {
                let place = lobby.rotation.iter().position(|name| *name == missions[row].name);
                let place = place.map(|place| ui.format(Msg("room-in-rotation").with("number", place + 1)));
                named(&missions[row]).with(Control::Button, place.unwrap_or_default())
            }
            Kind::Players => match others(client).nth(row) {
                Some(player) => Row::new(client.name(player)),
                None => Row::new(&*lobby.banned[row - others(client).count()])
                    .with(Control::Button, ui.say(Msg("room-unban"))),
            },
            Kind::Player(..) => Row::new(ui.say(SANCTIONS[row].0)),
        });
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
