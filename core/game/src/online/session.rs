//! An online game, as a session.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use oxops_config::Config;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::{Client, DisconnectReason, Event, Join, Phase, Progress, Readiness, Role, ServerTask};
use oxops_sim::{PlayerId, PlayerInput, World};
use oxops_view::{Area, Colour, Renderer, View};

use super::chat::Chat;
use super::ending::Ending;
use super::invite::InviteScreen;
use super::join::lists::note_visit;
use super::lobby::is_by_invite;
use super::room::{Room, RoomAction};
use super::{
    Destination, Hosting, Invitation, InviteError, connect, overlay, scoreboard, use_password, words,
};
use crate::console::{Console, Shell};
use crate::debug::Debug;
use crate::input::{Action, Nav};
use crate::play::signs::Ping;
use crate::play::{Change, News, Parts, Session};
use crate::replay::HostTape;
use crate::screens::{Options, draw_progress};
use crate::ui::{Answer, BAD, Hint, Page, TextPrompt, Ui};
use crate::{Context, Flow, HostError, InputMode, Message, Play, Stage};

/// How often the scoreboard is asked for while it is shown.
const SCORES_EVERY: Duration = Duration::from_millis(1500);
/// The ticks for which the verdict is shown before the scoreboard covers it.
const VERDICT_TICKS: u32 = 100;
const WRITE: Msg = Msg("online-write");
const WRITE_TO_TEAM: Msg = Msg("online-write-to-team");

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

/// One player's or spectator's part in an online game and, for a host, the server too.
struct OnlineSession {
    client: Client,
    server: Option<ServerTask>,
    tape: HostTape,
    /// A host's, and whether it has yet to be shown.
    invitation: Option<Invitation>,
    must_show_invite: bool,
    /// Whether it works, as the host was last told.
    invite_works: Option<bool>,
    ending: Option<Ending>,
    destination: Destination,
    /// What a guest has asked to join, until that has been noted among the recent games.
    visit: Option<String>,
    /// Why an invite has not got the guest in.
    obstacle: Option<InviteError>,
    change: Option<Change>,
    has_played: bool,
    /// Whether the scene's blocks may differ from the mission's.
    has_old_blocks: bool,
    /// Whether the player had a human when the stage was last drawn.
    had_human: bool,
    room: Room,
    /// Whether the lobby's page has been called up during a round.
    shows_room: bool,
    news: VecDeque<News>,
    chat: Chat,
    /// A line of chat with keys on the screen, so that a pad can write too.
    prompt: Option<TextPrompt>,
    scores_due: Duration,
    disconnect_reason: Option<DisconnectReason>,
}

impl Play {
    /// Joins the game at `HOST` or `HOST:PORT`, or that of an invite, with the name and the password of the settings.
    pub fn join(cx: &Context, address: &str, role: Role) -> Result<Self, HostError> {
        let mut join = Join::new(&cx.config().game.player_name, role);
        use_password(&mut join, &cx.settings, address);
        Ok(Self::new(OnlineSession {
            visit: Some(address.to_owned()),
            ..OnlineSession::new(cx, address, join)?
        }))
    }

    /// Starts a server as the settings say, and joins it. Its host is its admin.
    pub(crate) fn host(cx: &Context, mission: Mission) -> Result<Self, HostError> {
        let (config, network) = (cx.config(), cx.host.network());
        let invitation = is_by_invite(cx).then(|| Invitation::open(cx)).transpose()?;
        let hosting = Hosting {
            invitation: invitation.as_ref(),
            settings: &cx.settings,
            listen: &config.server.listen,
            network: &*network,
            library: &cx.library,
            storage: Arc::clone(&cx.storage),
            plugins: &*cx.extensions,
            seed: cx.fresh_seed(),
        };
        let mut server = hosting.start(mission, cx.clock.now())?;
        let mut join = Join::new(&config.game.player_name, Role::Player);
        join.password.clone_from(&config.server.password);
        let mut game = OnlineSession::new(cx, &server.address().to_string(), join)?;
        server.trust(&game.client);
        server.gather();
        (game.room.is_host, game.room.has_invite) = (true, invitation.is_some());
        if config.server.record {
            server.record();
        }
        if invitation.is_none() {
            let is_private = server.address().ip().is_loopback();
            let notice =
                if is_private { Msg("online-listening-private") } else { Msg("online-listening-public") };
            game.chat.add(cx.ui.format(notice.with("address", server.address())), Colour::AMBER);
        }
        let server = ServerTask::spawn(server, cx.host.tasks(), cx.clock.now());
        Ok(Self::new(OnlineSession { server: Some(server), must_show_invite: true, invitation, ..game }))
    }
}

impl OnlineSession {
    fn new(cx: &Context, address: &str, mut join: Join) -> Result<Self, HostError> {
        let mut destination = Destination::open(address, cx)?;
        destination.allow_time(&mut join, cx.host.only_joins());
        Ok(Self {
            client: connect(cx, &destination, join)?,
            server: None,
            tape: HostTape::default(),
            invitation: None,
            must_show_invite: false,
            invite_works: None,
            ending: None,
            destination,
            visit: None,
            obstacle: None,
            change: None,
            has_played: false,
            has_old_blocks: false,
            had_human: false,
            room: Room::default(),
            shows_room: false,
            news: VecDeque::new(),
            chat: Chat::default(),
            prompt: None,
            scores_due: Duration::ZERO,
            disconnect_reason: None,
        })
    }

    fn menu_actions(&self) -> impl Iterator<Item = MenuAction> {
        MENU.into_iter().filter(|&action| match action {
            MenuAction::Invite => self.invitation.is_some(),
            MenuAction::WriteToTeam => self.client.lobby().has_sides,
            _ => true,
        })
    }

    fn is_in_room(&self) -> bool {
        self.shows_room || self.client.lobby().is_open
    }

    fn is_spectator(&self) -> bool {
        self.client
            .player()
            .and_then(|own| self.client.lobby().member(own))
            .is_some_and(|own| own.side.is_none())
    }

    /// Opens a line to write on: in a prompt with keys on the screen, unless the keyboard is at hand.
    fn begin_writing(&mut self, ui: &Ui, to_team: bool) {
        self.chat.is_to_team = to_team;
        if ui.is_keyless() {
            self.prompt = Some(TextPrompt::new(if to_team { WRITE_TO_TEAM } else { WRITE }, ""));
        } else {
            self.chat.draft = Some(String::new());
        }
    }

    /// Acts on the keys for writing, and says whether one was pressed.
    fn handle_chat_keys(&mut self, ui: &Ui) -> bool {
        let key = [Action::Chat, Action::TeamChat].into_iter().find(|&key| ui.controls.pressed(key));
        key.inspect(|&key| self.begin_writing(ui, key == Action::TeamChat)).is_some()
    }

    fn send(&mut self, line: &str) {
        if self.chat.is_to_team { self.client.team_chat(line) } else { self.client.chat(line) }
    }

    fn update_room(&mut self, cx: &mut Context) -> Flow {
        if self.handle_chat_keys(&cx.ui) {
            return Flow::Stay;
        }
        match self.room.update(cx, &mut self.client) {
            Some(RoomAction::Close) => self.shows_room = false,
            Some(RoomAction::Invite) => return self.show_invite(),
            Some(RoomAction::Write { to_team }) => self.begin_writing(&cx.ui, to_team),
            Some(RoomAction::Options) => return Flow::Push(Box::new(Options::default())),
            Some(RoomAction::Leave) => return self.leave(),
            None => {}
        }
        Flow::Stay
    }

    /// A host is asked first.
    fn leave(&mut self) -> Flow {
        self.ending = self.server.is_some().then(Ending::default);
        if self.ending.is_some() { Flow::Stay } else { Flow::Pop }
    }

    /// Tells a host whenever friends become able to join, or unable.
    fn watch_invite(&mut self, ui: &Ui) {
        let Some(invitation) = &self.invitation else { return };
        let (works, news, colour) = match invitation.problem() {
            Some(problem) if self.invite_works != Some(false) => (false, problem.text(), BAD),
            None if self.invite_works != Some(true) && invitation.link().is_some() => {
                (true, Msg("invite-listening").into(), Colour::AMBER)
            }
            _ => return,
        };
        self.invite_works = Some(works);
        self.chat.add(ui.format(news), colour);
    }

    /// What to call the game among the recent ones, once that is known. One at an address names itself there.
    fn recent_name(&self, ui: &Ui) -> Option<String> {
        if self.destination.whose_relay().is_none() {
            return Some(String::new());
        }
        let (mission, members) = (self.client.mission()?, &self.client.lobby().members);
        let mission = mission.source.translate(ui.locale(), &mission.description.short_name);
        match members.iter().find(|member| member.readiness == Readiness::Host) {
            Some(host) => Some(format!("{} · {mission}", self.client.name(host.player))),
            None => (!members.is_empty()).then(|| mission.to_owned()),
        }
    }

    fn show_invite(&self) -> Flow {
        self.invitation.clone().map_or(Flow::Stay, |it| Flow::Push(Box::new(InviteScreen::new(it))))
    }

    /// Until the server has answered, sees whether it ever will. Then notes the game among the recent ones.
    fn watch_arrival(&mut self, cx: &mut Context) {
        match self.client.phase() {
            Phase::Connecting if self.obstacle.is_none() => {
                self.obstacle = self.destination.watch(cx.clock.now()).err()
            }
            Phase::Playing if self.visit.is_some() => {
                if let Some(name) = self.recent_name(&cx.ui)
                    && let Some(address) = self.visit.take()
                    && let Err(problem) = note_visit(&*cx.storage, &address, &name)
                {
                    cx.ui.report(problem);
                }
            }
            _ => {}
        }
    }

    fn shows_scores(&self, ui: &Ui, is_attending: bool) -> bool {
        let is_over = |world: &World| world.closes_at().is_some_and(|end| world.tick() > end + VERDICT_TICKS);
        let is_asked = is_attending && self.dialog().is_none() && ui.controls.held(Action::Scores);
        is_asked || self.client.world().is_some_and(is_over)
    }

    fn react(&mut self, cx: &mut Context, console: &mut Console, event: Event) {
        self.chat.tell(&cx.ui, &event);
        match event {
            Event::Round => {
                (self.change, self.has_played, self.shows_room) = (Some(Change::Mission), true, false);
                self.client.ask_for_lobby();
            }
            Event::Edited { .. } => self.has_old_blocks = true,
            Event::LoggedIn => console.print("you are an admin; type help", Colour::TEXT),
            Event::Reply(text) => console.print(&text, Colour::TEXT),
            Event::Completions { line, lines } => console.complete(&line, lines),
            Event::Closed(why) => self.disconnect_reason = Some(why),
            Event::Kill(kill) => self.news.push_back(News::Kill(kill)),
            Event::Ping { from, at } => {
                let name = self.client.name(from).to_owned();
                self.news.push_back(News::Ping(Ping { from, name, at, team: None }));
            }
            Event::Joined(_)
            | Event::Left(_)
            | Event::Removed { .. }
            | Event::Chat { .. }
            | Event::TeamChat { .. } => {}
        }
    }

    fn draw_waiting(&self, page: &mut Page) {
        let (phrase, share) = match self.client.phase() {
            Phase::Downloading(progress) => (Msg("online-downloading"), progress.share()),
            Phase::Connecting | Phase::Playing | Phase::Reconnecting | Phase::Closed => {
                (Msg("online-connecting"), 0.0)
            }
        };
        page.shade();
        draw_progress(page, &page.ui.format(phrase.with("address", self.destination.name())), share);
        if let Phase::Downloading(progress) = self.client.phase() {
            draw_download(page, progress);
        }
        if let Some(text) = self.destination.whose_relay() {
            let style =
                page.style(16.0, Colour::MUTED).centre().wrap(page.frame().width.min(640.0 * page.unit));
            let at = page.canvas.area().centre() + glam::vec2(0.0, 64.0 * page.unit);
            page.canvas.text(at, &page.ui.format(text), &style);
        }
        page.hints(&[Hint::CANCEL]);
    }
}

/// Says, under the bar, how much has come and how long the rest should take.
fn draw_download(page: &mut Page, progress: Progress) {
    let megabytes = |bytes: u32| format!("{:.1}", f64::from(bytes) / 1e6);
    let size = Msg("online-download-size")
        .with("done", megabytes(progress.done))
        .with("total", megabytes(progress.total));
    let text = match progress.time_left().map(|left| left.as_secs()) {
        Some(left) => Msg("online-download-pace")
            .with("size", size)
            .with("speed", progress.per_second / 1000)
            .with("left", format!("{}:{:02}", left / 60, left % 60)),
        None => size,
    };
    let style = page.style(16.0, Colour::TEXT).centre().middle().elide(page.frame().width);
    page.canvas.text(
        page.canvas.area().centre() + glam::vec2(0.0, 28.0 * page.unit),
        &page.ui.format(text),
        &style,
    );
}

impl Session for OnlineSession {
    fn name(&self) -> &'static str {
        "online"
    }

    fn world(&self) -> Option<(&Arc<Mission>, &World)> {
        self.client.mission().zip(self.client.world())
    }

    fn parts(&self) -> Parts {
        let has_human = self.client.has_human();
        // Others' rounds are not known here, so whoever watches gets no HUD.
        Parts {
            has_human,
            has_hud: has_human,
            is_live: true,
            is_in_menu: self.is_in_room() || self.ending.is_some(),
            has_fades: true,
            has_console: true,
            ..Parts::default()
        }
    }

    fn tick(&mut self, _: &mut Context, input: Option<PlayerInput>, _: &mut Debug) -> Flow {
        self.client.tick(&input.unwrap_or_default());
        Flow::Stay
    }

    fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    fn take_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    fn name_of(&self, _: &Ui, player: PlayerId) -> String {
        self.client.name(player).to_owned()
    }

    fn has_bots(&self) -> bool {
        !matches!(&*self.client.lobby().mode, "coop" | "")
    }

    fn ping(&mut self, at: Vec3) {
        self.client.ping(at);
    }

    fn poll(&mut self, cx: &mut Context, console: &mut Console, has_menu: bool) -> Flow {
        let now = cx.clock.now();
        if let Some(server) = &self.server {
            server.poll(now);
            server.take_footage().into_iter().for_each(|footage| self.tape.add(cx, footage));
        }
        self.client.update(now);
        self.chat.age(cx.ui.frame_time);
        while let Some(event) = self.client.poll_event() {
            self.react(cx, console, event);
        }
        if !self.is_in_room() {
            self.room.reset();
        }
        if now >= self.scores_due
            && (has_menu || self.is_in_room() || self.shows_scores(&cx.ui, !console.is_open))
        {
            self.scores_due = now + SCORES_EVERY;
            self.client.ask_for_scores();
            if has_menu || self.is_in_room() {
                self.client.ask_for_lobby();
            }
        }
        self.watch_arrival(cx);
        self.watch_invite(&cx.ui);
        if let Some(obstacle) = &self.obstacle {
            return Flow::Replace(Message::problem(words::CANNOT_JOIN, obstacle.text()));
        }
        if std::mem::take(&mut self.must_show_invite) {
            return self.show_invite();
        }
        let Some(why) = &self.disconnect_reason else { return Flow::Stay };
        let title = if self.has_played { words::DISCONNECTED } else { words::CANNOT_JOIN };
        Flow::Replace(Message::problem(
            title,
            self.destination.blame(why).map_or_else(|| words::explain(why), |it| it.text()),
        ))
    }

    fn handle_keys(&mut self, cx: &mut Context, _: &mut Stage) -> Option<Flow> {
        if !self.handle_chat_keys(&cx.ui) && cx.ui.controls.pressed(Action::Fire) && !self.client.has_human()
        {
            self.client.watch_next();
        }
        None
    }

    fn has_use_for(&self, action: Action) -> bool {
        matches!(action, Action::Chat | Action::Scores | Action::Fire)
            || action == Action::Ping && self.client.has_human()
    }

    fn dialog(&self) -> Option<InputMode> {
        if self.client.world().is_none() || self.ending.is_some() {
            return Some(InputMode::Pointer);
        }
        let is_writing = self.prompt.is_some() || self.chat.draft.is_some();
        is_writing.then_some(InputMode::Text).or(self.is_in_room().then_some(InputMode::Pointer))
    }

    fn update_dialog(&mut self, cx: &mut Context) -> Flow {
        if let Some(ending) = &mut self.ending {
            let answer = ending.update(&cx.ui);
            self.ending.take_if(|_| answer.is_some());
            return if answer == Some(true) { Flow::Pop } else { Flow::Stay };
        }
        if self.client.world().is_none() {
            return if cx.ui.navigation().contains(&Nav::Back) { Flow::Pop } else { Flow::Stay };
        }
        if self.prompt.is_none() && self.chat.draft.is_none() {
            return self.update_room(cx);
        }
        if let Some(answer) = self.prompt.as_mut().and_then(|prompt| prompt.update(&cx.ui)) {
            self.prompt = None;
            if let Answer::Text(line) = answer {
                self.send(&line);
            }
        } else if let Some(line) = self.chat.write(&cx.ui) {
            self.send(&line);
        }
        Flow::Stay
    }

    fn menu(&self) -> Vec<Msg> {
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

    fn choose(&mut self, cx: &mut Context, _: &mut Stage, row: usize) -> Flow {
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

    fn update_console(&mut self, cx: &mut Context, console: &mut Console, _: &mut Stage, _: &mut Debug) {
        Shell { cx, console, game: &mut self.client }.update();
    }

    fn load_pictures(&mut self, renderer: &mut Renderer) {
        if let Some(mission) = self.client.mission().filter(|_| self.is_in_room()) {
            self.room.briefing.load(renderer, mission);
        }
    }

    fn drop_pictures(&mut self) {
        self.room.briefing = Default::default();
    }

    fn direct(&mut self, stage: &mut Stage, _: &mut View) {
        let has_human = self.client.has_human();
        let had_human = std::mem::replace(&mut self.had_human, has_human);
        if has_human != had_human || !has_human && !stage.rig().is_third_person() {
            stage.rig_mut().set_third_person(!has_human);
        }
        match stage.scene().zip(self.client.mission()) {
            Some((scene, mission)) if std::mem::take(&mut self.has_old_blocks) => {
                scene.set_blocks(&mission.blocks.blocks)
            }
            Some(_) => {}
            None => self.has_old_blocks = true,
        }
    }

    fn draw_cover(&mut self, page: &mut Page) -> bool {
        if let Some(ending) = &mut self.ending {
            ending.draw(page);
            return true;
        }
        let is_in_room = self.is_in_room();
        match &mut self.prompt {
            _ if self.client.world().is_none() => self.draw_waiting(page),
            Some(prompt) => prompt.draw(page),
            None if is_in_room => self.room.draw(page, &self.client, &self.chat),
            None => return false,
        }
        true
    }

    fn draw_hud(&mut self, page: &mut Page, _: &Config, view: &View) {
        if let Some(world) = self.client.world().filter(|world| !view.is_cut_scene(world)) {
            overlay::draw_names(page, &self.client, world, view);
        }
    }

    fn draw_overlay(&mut self, page: &mut Page, is_attending: bool) {
        if let Some(world) = self.client.world() {
            overlay::draw_state(page, &self.client, world);
        }
        if self.shows_scores(page.ui, is_attending) {
            let (frame, unit) = (page.frame(), page.unit);
            let size = glam::vec2((620.0 * unit).min(frame.width), frame.height - page.length(120.0, 60.0));
            scoreboard::draw(page, Area::around(frame.centre(), size), &self.client);
        }
        self.chat.draw(page);
    }

    fn draw_menu_heading(&self, page: &mut Page) -> Area {
        let locale = page.ui.locale();
        let place =
            if self.invitation.is_some() { Msg("invite-own-game").into() } else { self.destination.name() };
        page.heading(
            &page.ui.format(place),
            self.client.mission().map_or("", |mission| mission.title(locale)),
        )
    }

    fn draw_beside_menu(&self, page: &mut Page, area: Area) {
        scoreboard::draw(page, area, &self.client);
    }

    fn close(&mut self, cx: &mut Context) {
        self.client.leave();
        let Some(mut server) = self.server.take().map(ServerTask::end) else { return };
        if let Err(error) = server.stop() {
            cx.ui.report(Msg("error-edits").with("detail", error));
        }
        std::iter::from_fn(|| server.take_footage()).for_each(|footage| self.tape.add(cx, footage));
    }
}
