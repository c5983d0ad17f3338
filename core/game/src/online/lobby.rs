//! The screen from which a game is joined or hosted.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use oxops_config::{Definition, Value, definition};
use oxops_console::HIDDEN;
use oxops_content::MissionEntry;
use oxops_i18n::Msg;
use oxops_net::DEFAULT_PORT;
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::join::JoinPage;
use crate::dialogs::Message;
use crate::relay::whose_relay;
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, Tabs, TextPrompt, cycle};
use crate::{Context, Flow, InputMode, Play, Screen};

const TABS: [Msg; 2] = [Msg("lobby-join"), Msg("lobby-host")];
const CANNOT_HOST: Msg = Msg("lobby-cannot-host");

/// A setting that is typed in.
#[derive(Clone, Copy)]
struct Field {
    label: Msg,
    key: &'static str,
}

impl Field {
    fn text(self, cx: &Context) -> &str {
        cx.settings.get(self.key).and_then(Value::as_str).expect("every field is a setting of text")
    }
}

const NAME: Field = Field { label: Msg("lobby-your-name"), key: "game.player_name" };
const PASSWORD: Field = Field { label: Msg("lobby-password"), key: "server.password" };

#[derive(Clone, Copy)]
enum Item {
    Text(Field),
    Mission,
    Mode,
    Audience,
    Record,
    Start,
}

const ITEMS: &[Item] = &[
    Item::Mission,
    Item::Mode,
    Item::Audience,
    Item::Text(PASSWORD),
    Item::Text(NAME),
    Item::Record,
    Item::Start,
];

/// Where a hosted game would listen, if the setting gives that in digits.
fn listen_address(cx: &Context) -> Option<SocketAddr> {
    let text = cx.config().server.listen.trim();
    text.parse().ok().or_else(|| Some(SocketAddr::new(text.parse().ok()?, DEFAULT_PORT)))
}

/// Who can join a game that is hosted here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Computer,
    Network,
    Friends,
}

impl Audience {
    fn of(cx: &Context) -> Self {
        if is_by_invite(cx) {
            Self::Friends
        } else if listen_address(cx).is_some_and(|address| address.ip().is_loopback()) {
            Self::Computer
        } else {
            Self::Network
        }
    }

    fn step(cx: &mut Context, direction: isize) {
        let all = [Self::Computer, Self::Network, Self::Friends];
        let count = all.len() - usize::from(cx.host.network().invites().is_none());
        let Some(&next) = cycle(&all[..count], &Self::of(cx), direction) else { return };
        let ip =
            IpAddr::from(if next == Self::Network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST });
        let port = listen_address(cx).map_or(DEFAULT_PORT, |address| address.port());
        cx.change_setting("server.listen", SocketAddr::new(ip, port).to_string());
        cx.change_setting("online.invite", next == Self::Friends);
    }
}

/// Whether a game that is hosted here gets an invite.
pub(super) fn is_by_invite(cx: &Context) -> bool {
    cx.config().online.invite && cx.host.network().invites().is_some()
}

pub(crate) struct Lobby {
    tabs: Tabs,
    join: JoinPage,
    menu: Menu,
    prompt: Option<(Field, TextPrompt)>,
    missions: Vec<MissionEntry>,
    mission: usize,
}

impl Lobby {
    pub(crate) fn new(cx: &Context) -> Self {
        let (tabs, join, menu) = Default::default();
        Self { tabs, join, menu, prompt: None, missions: cx.library.missions(), mission: 0 }
    }

    fn ask(&mut self, cx: &Context, field: Field) {
        self.prompt = Some((field, TextPrompt::new(field.label, field.text(cx))));
    }

    fn pick(&mut self, cx: &mut Context, item: Item) -> Flow {
        match item {
            Item::Text(field) => self.ask(cx, field),
            Item::Start => {
                let Some(entry) = self.missions.get(self.mission) else { return Flow::Stay };
                let mission = cx.library.load(&entry.id).map_err(Into::into);
                return Flow::Push(match mission.and_then(|mission| Play::host(cx, mission)) {
                    Ok(game) => Box::new(game),
                    Err(error) => Message::problem(CANNOT_HOST, crate::explain(&*error)),
                });
            }
            Item::Mission | Item::Mode | Item::Audience | Item::Record => self.step(cx, item, 1),
        }
        Flow::Stay
    }

    fn step(&mut self, cx: &mut Context, item: Item, direction: isize) {
        match item {
            Item::Mission => {
                let places: Vec<_> = (0..self.missions.len()).collect();
                self.mission = cycle(&places, &self.mission, direction).copied().unwrap_or(0);
            }
            Item::Mode => {
                if let Some(mode) = cycle(&cx.library.server_modes(), &cx.config().server.mode, direction) {
                    cx.change_setting("server.mode", mode.as_str());
                }
            }
            Item::Audience => Audience::step(cx, direction),
            Item::Record => cx.change_setting("server.record", !cx.config().server.record),
            _ => {}
        }
    }

    fn row<'a>(missions: &'a [MissionEntry], mission: usize, cx: &'a Context, item: Item) -> Row<'a> {
        let choice = |label, value: &'a str| Row::new(cx.ui.say(label)).with(Control::Choice, value);
        match item {
            Item::Text(field) => Row::new(cx.ui.say(field.label)).with(
                Control::Button,
                match field.text(cx) {
                    "" => cx.ui.say(Msg("lobby-none")),
                    _ if definition(field.key).is_some_and(Definition::is_secret) => HIDDEN,
                    text => text,
                },
            ),
            Item::Record => choice(
                Msg("lobby-record"),
                cx.ui.say(if cx.config().server.record { Msg("common-on") } else { Msg("common-off") }),
            ),
            Item::Start => Row::new(cx.ui.say(Msg("lobby-start"))),
            Item::Mission => choice(
                Msg("lobby-mission"),
                missions.get(mission).map_or("", |it| it.source.translate(cx.ui.locale(), &it.name)),
            ),
            Item::Mode => {
                choice(Msg("lobby-mode"), crate::modes::mode_label(&cx.ui, &cx.config().server.mode))
            }
            Item::Audience => choice(
                Msg("lobby-open-to"),
                cx.ui.say(match Audience::of(cx) {
                    Audience::Computer => Msg("lobby-this-computer"),
                    Audience::Network => Msg("lobby-the-network"),
                    Audience::Friends => Msg("invite-audience"),
                }),
            ),
        }
    }

    fn advice(cx: &Context) -> String {
        let config = cx.config();
        cx.ui.format(match Audience::of(cx) {
            Audience::Computer => Msg("lobby-about-private").with("address", &config.server.listen),
            Audience::Network => Msg("lobby-about-public").with("address", &config.server.listen),
            Audience::Friends => Msg("invite-about").with("relay", whose_relay(&config.online.relay, true)),
        })
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if let Some((field, prompt)) = &mut self.prompt {
            let Some(answer) = prompt.update(&cx.ui) else { return Flow::Stay };
            let field = *field;
            if let Answer::Text(text) = answer {
                cx.change_setting(field.key, text);
            }
            self.prompt = None;
            return Flow::Stay;
        }
        if !self.join.is_asking() {
            self.tabs.update(&cx.ui);
        }
        if self.tabs.chosen() == 0 {
            return self.join.update(cx);
        }
        self.join.rest();
        match self.menu.update(&cx.ui, ITEMS.len()) {
            Some(MenuEvent::Picked(row)) => return self.pick(cx, ITEMS[row]),
            Some(MenuEvent::Stepped(row, direction)) => self.step(cx, ITEMS[row], direction),
            Some(MenuEvent::Back) => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        if let Some((_, prompt)) = &mut self.prompt {
            return prompt.draw(&mut page);
        }
        if self.join.draw_prompt(&mut page) {
            return;
        }
        page.shade();
        let body = page.heading("oxops", cx.ui.say(Msg("menu-online")));
        let tabs = TABS.into_iter().take(if cx.host.only_joins() { 1 } else { TABS.len() });
        let body = self.tabs.draw(&mut page, body, tabs);
        if self.tabs.chosen() == 0 {
            return self.join.draw(cx, &mut page, body);
        }
        let [list, beside] = page.split(body, 0.58 * body.width, 0.72 * body.height);
        let row = |row: usize| Self::row(&self.missions, self.mission, cx, ITEMS[row]);
        self.menu.draw_form(&mut page, list, ITEMS.len(), row);

        let (advice, padding) = (Self::advice(cx), 2.0 * page.padding());
        let style = TextStyle::new(page.length(17.0, 15.0), Colour::MUTED).wrap(beside.width - padding);
        let height = page.canvas.measure(&advice, &style).y + padding;
        let inside = page.panel(Area { height, ..beside });
        page.canvas.text(inside.min(), &advice, &style);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }

    fn input_mode(&self) -> InputMode {
        if self.prompt.is_some() || self.join.is_asking() { InputMode::Text } else { InputMode::Pointer }
    }
}
