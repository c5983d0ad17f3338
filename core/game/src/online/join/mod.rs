//! The Join tab: a form for an invite or an address, and the games that were found.

mod card;
mod finder;
pub(super) mod lists;
mod pings;

use oxops_console::HIDDEN;
use oxops_content::Printable;
use oxops_i18n::{Msg, Text};
use oxops_net::{Address, DEFAULT_PORT, Role};
use oxops_view::{Area, Colour, TextStyle};

use self::finder::{Finder, Game, Source, Standing};
use self::lists::identify;
use super::CANNOT_JOIN;
use super::invite::link;
use crate::dialogs::Message;
use crate::input::Nav;
use crate::relay::whose_relay;
use crate::ui::{Answer, BAD, Control, Hint, Menu, MenuEvent, Page, Row, ScrollText, TextPrompt};
use crate::{Context, Flow, Play};

/// A setting that is typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Address,
    Password,
    /// The password of a game that was picked from the list, and is joined next.
    PasswordToJoin,
    Name,
}

impl Field {
    fn label(self, cx: &Context) -> Msg {
        match self {
            Self::Address if cx.host.only_joins() => Msg("join-invite"),
            Self::Address => Msg("join-address"),
            Self::Password | Self::PasswordToJoin => Msg("lobby-password"),
            Self::Name => Msg("lobby-your-name"),
        }
    }

    fn text(self, cx: &Context) -> &str {
        match self {
            Self::Address => &cx.config().online.address,
            Self::Password | Self::PasswordToJoin => &cx.config().online.password,
            Self::Name => &cx.config().game.player_name,
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Text(Field),
    Enter(Role),
}

const FORM: [Item; 5] = [
    Item::Text(Field::Address),
    Item::Text(Field::Password),
    Item::Text(Field::Name),
    Item::Enter(Role::Player),
    Item::Enter(Role::Spectator),
];
const JOIN_ROW: usize = 3;
/// So many of the lists' problems are shown. The log has all.
const SHOWN_PROBLEMS: usize = 2;

#[derive(Default)]
pub(super) struct JoinPage {
    form: Menu,
    list: Menu,
    is_in_list: bool,
    /// Where the form and the list were last drawn, and at what scale.
    drawn: ([Area; 2], f32),
    /// While the page is shown.
    finder: Option<Finder>,
    prompt: Option<(Field, TextPrompt)>,
    /// Whether a password has been typed and not yet used. It is for whatever address is typed next.
    has_new_password: bool,
}

impl JoinPage {
    /// Whether a question covers the whole screen.
    pub(super) fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    /// Stops looking for games, until the next [`update`](Self::update).
    pub(super) fn rest(&mut self) {
        self.finder = None;
    }

    fn games(&self) -> &[Game] {
        self.finder.as_ref().map_or(&[], Finder::games)
    }

    fn ask(&mut self, cx: &Context, field: Field) {
        // Nobody mends an invite by hand.
        let text = Some(field.text(cx)).filter(|text| field != Field::Address || link::read(text).is_none());
        self.prompt = Some((field, TextPrompt::new(field.label(cx), text.unwrap_or_default())));
    }

    /// The address and the password are saved together, so that the file never pairs one with another's.
    fn enter(&mut self, cx: &mut Context, field: Field, text: String) {
        let [address, password] = [Field::Address, Field::Password].map(|field| field.text(cx).to_owned());
        let (address, password) = match field {
            Field::Name => return cx.change_setting("game.player_name", text),
            Field::Password | Field::PasswordToJoin => {
                self.has_new_password = true;
                (address, text)
            }
            Field::Address => {
                // One from the command line has no owner, and is never saved.
                let is_for_it = |owner: &str| owner.is_empty() || identify(owner) == identify(&text);
                let fits = self.has_new_password || cx.settings.password_address().is_some_and(is_for_it);
                let invite = link::read(&text).and_then(Result::ok);
                if invite.is_some() {
                    self.is_in_list = false;
                    self.form.set_focus(JOIN_ROW);
                }
                (invite.map_or(text, |it| link::write(&it, "")), if fits { password } else { String::new() })
            }
        };
        cx.change_setting("online.address", address);
        cx.change_setting("online.password", password);
    }

    /// Takes an invite or an address from the clipboard. Anything else there is none of our business.
    fn paste(&mut self, cx: &mut Context, text: String) {
        match link::read(&text) {
            Some(Err(error)) => cx.ui.report(error.text()),
            None if !matches!(text.parse(), Ok(Address::Digits(_))) => self.ask(cx, Field::Address),
            _ => self.enter(cx, Field::Address, text.trim().to_owned()),
        }
    }

    fn join(&mut self, cx: &mut Context, role: Role) -> Flow {
        if cx.config().online.address.is_empty() {
            self.ask(cx, Field::Address);
            return Flow::Stay;
        }
        self.has_new_password = false;
        self.rest();
        Flow::Push(match Play::join(cx, &cx.config().online.address, role) {
            Ok(game) => Box::new(game),
            Err(error) => Message::problem(CANNOT_JOIN, crate::explain(&*error)),
        })
    }

    pub(super) fn update(&mut self, cx: &mut Context) -> Flow {
        self.find(cx);
        if let Some((field, prompt)) = &mut self.prompt {
            let (field, Some(answer)) = (*field, prompt.update(&cx.ui)) else { return Flow::Stay };
            self.prompt = None;
            let Answer::Text(text) = answer else { return Flow::Stay };
            self.enter(cx, field, text);
            return if field == Field::PasswordToJoin { self.join(cx, Role::Player) } else { Flow::Stay };
        }
        if let Some(text) = cx.ui.pasted().map(str::to_owned) {
            self.paste(cx, text);
            return Flow::Stay;
        }
        let pointer = &cx.ui.pointer;
        let is_pointed_at =
            |area| pointer.clicked(area) || pointer.dragging(area).is_some() || pointer.moved_over(area);
        if let Some(pane) = self.drawn.0.into_iter().position(is_pointed_at) {
            self.is_in_list = pane == 1;
        }
        self.is_in_list &= !self.games().is_empty();
        if self.is_in_list { self.update_list(cx) } else { self.update_form(cx) }
    }

    /// The focus stays on its game while others come and go.
    fn find(&mut self, cx: &mut Context) {
        self.keeping_focus(|page| page.finder.get_or_insert_with(|| Finder::start(cx)).update(cx));
    }

    fn keeping_focus(&mut self, change: impl FnOnce(&mut Self)) {
        let focused =
            self.games().get(self.list.focus()).filter(|_| self.is_in_list).map(|it| it.address.clone());
        change(self);
        let row = self.games().iter().position(|game| Some(&game.address) == focused.as_ref());
        if let Some(row) = row.filter(|&row| row != self.list.focus()) {
            self.list.set_focus(row);
        }
    }

    fn update_form(&mut self, cx: &mut Context) -> Flow {
        match self.form.update(&cx.ui, FORM.len()) {
            Some(MenuEvent::Picked(row)) => match FORM[row] {
                Item::Text(field) => self.ask(cx, field),
                Item::Enter(role) => return self.join(cx, role),
            },
            Some(MenuEvent::Stepped(_, 1)) if !self.games().is_empty() => {
                tracing::debug!("focus: the list");
                self.is_in_list = true;
            }
            Some(MenuEvent::Back) => return Flow::Pop,
            _ if cx.ui.navigation().contains(&Nav::Extra) => {
                // A page cannot read the clipboard unasked, and would give what was pasted last.
                let text = cx.window.clipboard().filter(|_| !cx.host.only_joins());
                self.paste(cx, text.unwrap_or_default());
            }
            _ => {}
        }
        Flow::Stay
    }

    fn update_list(&mut self, cx: &mut Context) -> Flow {
        let is_on_a_star =
            self.list.drawn().any(|(_, card)| cx.ui.pointer.clicked(card::star(card, self.drawn.1)));
        let count = self.games().len();
        let event = self.list.update(&cx.ui, count);
        let Some(finder) = &self.finder else { return Flow::Stay };
        let game = finder.games()[self.list.focus().min(count - 1)].clone();
        let standing = finder.standing(&game).clone();
        let mut change_own = |cx: &mut Context, change: &dyn Fn(&mut lists::List)| {
            self.keeping_focus(|page| {
                page.finder.iter_mut().for_each(|finder| finder.change_own(cx, change))
            });
        };
        match event {
            _ if is_on_a_star || cx.ui.navigation().contains(&Nav::Extra) => change_own(cx, &|own| {
                let (name, favourite) = (card::title(&game, &standing), !game.is_favourite);
                let server = lists::Listed { name, favourite, ..own.take(&game.address) };
                own.servers.insert(0, server);
            }),
            _ if cx.ui.navigation().contains(&Nav::Alternate) && game.source == Source::Recent => {
                change_own(cx, &|own| drop(own.take(&game.address)));
            }
            Some(MenuEvent::Picked(_)) => {
                // A password that was typed for some other game must not go to a stranger's.
                self.has_new_password = false;
                self.enter(cx, Field::Address, game.address);
                let Standing::Playing(status, _) = standing else { return self.join(cx, Role::Player) };
                if !status.has_password {
                    // The one that it had on an earlier night would be refused.
                    self.enter(cx, Field::Password, String::new());
                    return self.join(cx, Role::Player);
                }
                self.ask(cx, Field::PasswordToJoin);
            }
            Some(MenuEvent::Stepped(_, -1)) => self.is_in_list = false,
            Some(MenuEvent::Back) => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    fn row(cx: &Context, item: Item) -> Row<'_> {
        match item {
            Item::Text(field) => Row::new(cx.ui.say(field.label(cx))).with(
                Control::Button,
                match field.text(cx) {
                    "" => cx.ui.say(Msg("lobby-none")),
                    _ if field == Field::Password => HIDDEN,
                    text if field == Field::Address && link::read(text).is_some() => {
                        cx.ui.say(Msg("join-invite"))
                    }
                    text => text,
                },
            ),
            Item::Enter(Role::Player) => Row::new(cx.ui.say(Msg("lobby-enter"))),
            Item::Enter(_) => Row::new(cx.ui.say(Msg("lobby-watch"))),
        }
    }

    /// What there is to say of the invite in the form.
    fn about_invite(cx: &Context) -> Option<Text> {
        Some(
            link::read(&cx.config().online.address)?
                .map_or_else(|it| it.text(), |it| whose_relay(&it.relay, false)),
        )
    }

    /// Draws the question, and says whether there is one.
    pub(super) fn draw_prompt(&mut self, page: &mut Page) -> bool {
        self.prompt.as_mut().map(|(_, prompt)| prompt.draw(page)).is_some()
    }

    pub(super) fn draw(&mut self, cx: &Context, page: &mut Page, body: Area) {
        let rows = FORM.len() as f32 * Menu::row_height(page);
        let [form, mut list] = page.split(body, 0.44 * body.width, rows.min(0.5 * body.height));
        (self.form.is_idle, self.list.is_idle) = (self.is_in_list, !self.is_in_list);
        self.form.draw(page, form, FORM.len(), |row| Self::row(cx, FORM[row]));

        let is_searching = self.finder.as_ref().is_some_and(Finder::is_searching);
        let advice = match Self::about_invite(cx) {
            Some(text) => vec![text],
            None if !self.games().is_empty() => Vec::new(),
            None if cx.host.only_joins() => vec![Msg("join-about-invites").into()],
            None => vec![Msg("join-about").with("port", DEFAULT_PORT)],
        };
        let searching = (is_searching && self.games().is_empty()).then(|| Msg("join-searching").into());
        let advice: Vec<_> = advice.into_iter().chain(searching).map(|text| cx.ui.format(text)).collect();
        if !advice.is_empty() {
            let (text, padding) = (advice.join("\n\n"), 2.0 * page.padding());
            let style = TextStyle::new(page.length(17.0, 14.0), Colour::MUTED).wrap(list.width - padding);
            let height = page.canvas.measure(&text, &style).y + padding;
            let inside = page.panel(Area { height, ..list });
            page.canvas.text(inside.min(), &text, &style);
            let taken = height + padding / 4.0;
            list = Area { y: list.y + taken, height: (list.height - taken).max(0.0), ..list };
        }
        let problems = self.finder.iter().flat_map(|finder| &finder.problems).take(SHOWN_PROBLEMS);
        let problems: Vec<_> = problems.map(|it| Printable(&cx.ui.format(it.clone())).to_string()).collect();
        if !problems.is_empty() {
            // They go under the form, or under the list where that is below it.
            let (text, gap) = (problems.join("\n"), page.padding());
            let style = TextStyle::new(page.length(15.0, 14.0), BAD).wrap(form.width);
            let area = if list.x < form.centre().x {
                let height = page.canvas.measure(&text, &style).y.min(0.4 * list.height);
                list.height -= height;
                Area { y: list.bottom(), height, ..list }
            } else {
                Area { y: form.y + rows + gap, height: (form.height - rows - gap).max(0.0), ..form }
            };
            ScrollText::default().draw(page, area, &text, &style);
        }
        self.drawn = ([form, list], page.unit);
        let Some(finder) = &self.finder else { return };
        let games = finder.games();
        self.list.draw_cards(
            page,
            list,
            (card::HEIGHT * page.unit).round(),
            games.len(),
            |page, area, row| {
                card::draw(page, area, &games[row], finder.standing(&games[row]));
            },
        );

        let mut hints = vec![Hint::SELECT, Hint::BACK];
        match games.get(self.list.focus()).filter(|_| self.is_in_list) {
            None => hints.push(Hint(Nav::Extra, Msg("join-paste"))),
            Some(game) => {
                hints.push(Hint(Nav::Extra, Msg("join-favourite")));
                hints.extend(
                    (game.source == Source::Recent).then_some(Hint(Nav::Alternate, Msg("join-forget"))),
                );
            }
        }
        page.hints(&hints);
    }
}
