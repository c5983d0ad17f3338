//! The screen from which a game is joined or hosted.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use oxops_config::{Definition, Value, definition};
use oxops_console::HIDDEN;
use oxops_content::MissionEntry;
use oxops_i18n::Msg;
use oxops_net::{DEFAULT_PORT, Role, is_same_address};
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::words::CANNOT_JOIN;
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, Tabs, TextPrompt};
use crate::{Context, Flow, InputMode, Message, Play, Screen};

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
const ADDRESS: Field = Field { label: Msg("lobby-server-address"), key: "online.address" };
const PASSWORD: Field = Field { label: Msg("lobby-password"), key: "online.password" };
const OWN_PASSWORD: Field = Field { key: "server.password", ..PASSWORD };

#[derive(Clone, Copy)]
enum Item {
    Text(Field),
    Enter(Role),
    Mission,
    Mode,
    Audience,
    Start,
}

const PAGES: [&[Item]; 2] = [
    &[
        Item::Text(ADDRESS),
        Item::Text(PASSWORD),
        Item::Text(NAME),
        Item::Enter(Role::Player),
        Item::Enter(Role::Spectator),
    ],
    &[Item::Mission, Item::Mode, Item::Audience, Item::Text(OWN_PASSWORD), Item::Text(NAME), Item::Start],
];

/// Where a hosted game would listen, if the setting gives that in digits.
fn listen_address(cx: &Context) -> Option<SocketAddr> {
    let text = cx.config().server.listen.trim();
    text.parse().ok().or_else(|| Some(SocketAddr::new(text.parse().ok()?, DEFAULT_PORT)))
}

fn is_private(cx: &Context) -> bool {
    listen_address(cx).is_some_and(|address| address.ip().is_loopback())
}

pub(crate) struct Lobby {
    tabs: Tabs,
    menus: [Menu; 2],
    prompt: Option<(Field, TextPrompt)>,
    missions: Vec<MissionEntry>,
    mission: usize,
    /// Whether a password has been typed and not yet used. It is for whatever address is typed next.
    has_new_password: bool,
}

impl Lobby {
    pub(crate) fn new(cx: &Context) -> Self {
        let (tabs, menus) = Default::default();
        Self {
            tabs,
            menus,
            prompt: None,
            missions: cx.library.missions(),
            mission: 0,
            has_new_password: false,
        }
    }

    fn ask(&mut self, cx: &Context, field: Field) {
        self.prompt = Some((field, TextPrompt::new(field.label, field.text(cx))));
    }

    /// The address and the password are saved together, so that the file never pairs one with another's.
    fn enter(&mut self, cx: &mut Context, field: Field, text: String) {
        let [address, password] = [ADDRESS, PASSWORD].map(|field| field.text(cx).to_owned());
        let (address, password) = if field.key == PASSWORD.key {
            self.has_new_password = true;
            (address, text)
        } else if field.key != ADDRESS.key {
            return cx.change_setting(field.key, text);
        } else {
            // One from the command line has no owner, and is never saved.
            let is_for_it = |owner: &str| owner.is_empty() || is_same_address(owner, &text);
            let fits = self.has_new_password || cx.settings.password_address().is_some_and(is_for_it);
            (text, if fits { password } else { String::new() })
        };
        cx.change_setting(ADDRESS.key, address);
        cx.change_setting(PASSWORD.key, password);
    }

    fn pick(&mut self, cx: &mut Context, item: Item) -> Flow {
        match item {
            Item::Text(field) => self.ask(cx, field),
            Item::Enter(_) if cx.config().online.address.is_empty() => self.ask(cx, ADDRESS),
            Item::Enter(role) => {
                self.has_new_password = false;
                return Flow::Push(match Play::join(cx, &cx.config().online.address, role) {
                    Ok(game) => Box::new(game),
                    Err(error) => Message::problem(CANNOT_JOIN, crate::explain(&*error)),
                });
            }
            Item::Start => {
                let Some(entry) = self.missions.get(self.mission) else { return Flow::Stay };
                let mission = cx.library.load(&entry.id).map_err(Into::into);
                return Flow::Push(match mission.and_then(|mission| Play::host(cx, mission)) {
                    Ok(game) => Box::new(game),
                    Err(error) => Message::problem(CANNOT_HOST, crate::explain(&*error)),
                });
            }
            Item::Mission | Item::Mode | Item::Audience => self.step(cx, item, 1),
        }
        Flow::Stay
    }

    fn step(&mut self, cx: &mut Context, item: Item, direction: isize) {
        match item {
            Item::Mission => {
                let count = self.missions.len().max(1);
                self.mission = (self.mission + count).saturating_add_signed(direction) % count;
            }
            Item::Mode => {
                let modes = cx.library.server_modes();
                let now = modes.iter().position(|mode| *mode == cx.config().server.mode).unwrap_or(0);
                let next = (now + modes.len()).saturating_add_signed(direction) % modes.len();
                cx.change_setting("server.mode", modes[next].as_str());
            }
            Item::Audience => {
                let ip =
                    IpAddr::from(if is_private(cx) { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST });
                let port = listen_address(cx).map_or(DEFAULT_PORT, |address| address.port());
                cx.change_setting("server.listen", SocketAddr::new(ip, port).to_string());
            }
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
            Item::Enter(Role::Player) => Row::new(cx.ui.say(Msg("lobby-enter"))),
            Item::Enter(_) => Row::new(cx.ui.say(Msg("lobby-watch"))),
            Item::Start => Row::new(cx.ui.say(Msg("lobby-start"))),
            Item::Mission => choice(
                Msg("lobby-mission"),
                missions.get(mission).map_or("", |it| it.source.translate(cx.ui.locale(), &it.name)),
            ),
            Item::Mode => choice(
                Msg("lobby-mode"),
                match cx.config().server.mode.as_str() {
                    "coop" => cx.ui.say(Msg("lobby-co-op")),
                    "teams" => cx.ui.say(Msg("lobby-two-teams")),
                    "defuse" => cx.ui.say(Msg("lobby-defuse")),
                    name => name,
                },
            ),
            Item::Audience if is_private(cx) => {
                choice(Msg("lobby-open-to"), cx.ui.say(Msg("lobby-this-computer")))
            }
            Item::Audience => choice(Msg("lobby-open-to"), cx.ui.say(Msg("lobby-the-network"))),
        }
    }

    fn advice(&self, cx: &Context) -> String {
        let phrase = match self.tabs.chosen() {
            0 => Msg("lobby-about-joining"),
            _ if is_private(cx) => Msg("lobby-about-private"),
            _ => Msg("lobby-about-public"),
        };
        cx.ui.format(phrase.with("address", &cx.config().server.listen).with("port", DEFAULT_PORT))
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
                self.enter(cx, field, text);
            }
            self.prompt = None;
            return Flow::Stay;
        }
        self.tabs.update(&cx.ui);
        let items = PAGES[self.tabs.chosen()];
        match self.menus[self.tabs.chosen()].update(&cx.ui, items.len()) {
            Some(MenuEvent::Picked(row)) => return self.pick(cx, items[row]),
            Some(MenuEvent::Stepped(row, direction)) => self.step(cx, items[row], direction),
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
        page.shade();
        let body = page.heading("oxops", cx.ui.say(Msg("menu-online")));
        let body = self.tabs.draw(&mut page, body, TABS);
        let (items, [list, beside]) =
            (PAGES[self.tabs.chosen()], page.split(body, 0.58 * body.width, 0.72 * body.height));
        let row = |row: usize| Self::row(&self.missions, self.mission, cx, items[row]);
        self.menus[self.tabs.chosen()].draw_form(&mut page, list, items.len(), row);

        let (advice, padding) = (self.advice(cx), 2.0 * page.padding());
        let style = TextStyle::new(page.length(17.0, 15.0), Colour::MUTED).wrap(beside.width - padding);
        let height = page.canvas.measure(&advice, &style).y + padding;
        let inside = page.panel(Area { height, ..beside });
        page.canvas.text(inside.min(), &advice, &style);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }

    fn input_mode(&self) -> InputMode {
        if self.prompt.is_some() { InputMode::Text } else { InputMode::Pointer }
    }
}
