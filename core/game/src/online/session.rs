//! An online game, as a session.

use std::sync::Arc;
use std::time::Duration;

use oxops_config::Config;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::{Client, DisconnectReason, Event, Join, Phase, Role, ServerTask};
use oxops_sim::{PlayerInput, World};
use oxops_view::{Area, Colour, View};

use super::chat::Chat;
use super::invite::InviteScreen;
use super::join::lists::note_visit;
use super::lobby::is_by_invite;
use super::{
    Destination, Hosting, Invitation, InviteError, connect, overlay, scoreboard, use_password, words,
};
use crate::console::{Console, Shell};
use crate::debug::Debug;
use crate::input::{Action, Nav};
use crate::play::{Change, Parts, Session};
use crate::replay::HostTape;
use crate::screens::{Options, draw_progress};
use crate::ui::{Answer, Hint, Page, TextPrompt, Ui};
use crate::{Context, Flow, HostError, InputMode, Message, Play, Stage};

/// How often the scoreboard is asked for while it is shown.
const SCORES_EVERY: Duration = Duration::from_millis(1500);
/// The ticks for which the verdict is shown before the scoreboard covers it.
const VERDICT_TICKS: u32 = 100;
const WRITE: Msg = Msg("online-write");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuAction {
    Resume,
    Invite,
    Write,
    SwitchRole,
    Options,
    Leave,
}

const MENU: [MenuAction; 6] = [
    MenuAction::Resume,
    MenuAction::Invite,
    MenuAction::Write,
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
    destination: Destination,
    /// What a guest has asked to join, until that has been noted among the recent games.
    visit: Option<String>,
    /// Why an invite has not got the guest in.
    obstacle: Option<InviteError>,
    is_spectator: bool,
    change: Option<Change>,
    has_played: bool,
    /// Whether the scene's blocks may differ from the mission's.
    has_old_blocks: bool,
    /// Whether the player had a human when the stage was last drawn.
    had_human: bool,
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
            ..OnlineSession::new(cx, address, role, join)?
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
        let mut game = OnlineSession::new(cx, &server.address().to_string(), Role::Player, join)?;
        server.trust(&game.client);
        if config.server.record {
            server.record();
        }
        let notice = if invitation.is_some() {
            Msg("invite-listening")
        } else if server.address().ip().is_loopback() {
            Msg("online-listening-private")
        } else {
            Msg("online-listening-public")
        };
        game.chat.add(cx.ui.format(notice.with("address", server.address())), Colour::AMBER);
        let server = ServerTask::spawn(server, cx.host.tasks(), cx.clock.now());
        Ok(Self::new(OnlineSession { server: Some(server), must_show_invite: true, invitation, ..game }))
    }
}

impl OnlineSession {
    fn new(cx: &Context, address: &str, role: Role, mut join: Join) -> Result<Self, HostError> {
        let destination = Destination::open(address, cx)?;
        destination.allow_time(&mut join);
        Ok(Self {
            client: connect(cx, &destination, join)?,
            server: None,
            tape: HostTape::default(),
            invitation: None,
            must_show_invite: false,
            destination,
            visit: None,
            obstacle: None,
            is_spectator: role == Role::Spectator,
            change: None,
            has_played: false,
            has_old_blocks: false,
            had_human: false,
            chat: Chat::default(),
            prompt: None,
            scores_due: Duration::ZERO,
            disconnect_reason: None,
        })
    }

    fn menu_actions(&self) -> impl Iterator<Item = MenuAction> {
        MENU.into_iter().filter(|&action| action != MenuAction::Invite || self.invitation.is_some())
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
            Phase::Playing => {
                if let Some(Err(problem)) =
                    self.visit.take().map(|address| note_visit(&*cx.storage, &address))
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
            Event::Round => (self.change, self.has_played) = (Some(Change::Mission), true),
            Event::Edited { .. } => self.has_old_blocks = true,
            Event::LoggedIn => console.print("you are an admin; type help", Colour::TEXT),
            Event::Reply(text) => console.print(&text, Colour::TEXT),
            Event::Completions { line, lines } => console.complete(&line, lines),
            Event::Closed(why) => self.disconnect_reason = Some(why),
            Event::Joined(_) | Event::Left(_) | Event::Chat { .. } | Event::Kill { .. } => {}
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
        if let Some(text) = self.destination.whose_relay() {
            let style =
                page.style(16.0, Colour::MUTED).centre().wrap(page.frame().width.min(640.0 * page.unit));
            let at = page.canvas.area().centre() + glam::vec2(0.0, 64.0 * page.unit);
            page.canvas.text(at, &page.ui.format(text), &style);
        }
        page.hints(&[Hint::CANCEL]);
    }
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
        if now >= self.scores_due && (has_menu || self.shows_scores(&cx.ui, !console.is_open)) {
            self.scores_due = now + SCORES_EVERY;
            self.client.ask_for_scores();
        }
        self.watch_arrival(cx);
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
        if cx.ui.controls.pressed(Action::Chat) && cx.ui.is_keyless() {
            self.prompt = Some(TextPrompt::new(WRITE, ""));
        } else if cx.ui.controls.pressed(Action::Chat) {
            self.chat.draft = Some(String::new());
        } else if cx.ui.controls.pressed(Action::Fire) && !self.client.has_human() {
            self.client.watch_next();
        }
        None
    }

    fn has_use_for(&self, action: Action) -> bool {
        matches!(action, Action::Chat | Action::Scores | Action::Fire)
    }

    fn dialog(&self) -> Option<InputMode> {
        if self.client.world().is_none() {
            return Some(InputMode::Pointer);
        }
        (self.prompt.is_some() || self.chat.draft.is_some()).then_some(InputMode::Text)
    }

    fn update_dialog(&mut self, cx: &mut Context) -> Flow {
        if self.client.world().is_none() {
            return if cx.ui.navigation().contains(&Nav::Back) { Flow::Pop } else { Flow::Stay };
        }
        if let Some(answer) = self.prompt.as_mut().and_then(|prompt| prompt.update(&cx.ui)) {
            self.prompt = None;
            if let Answer::Text(line) = answer {
                self.client.chat(&line);
            }
        } else if let Some(line) = self.chat.write(&cx.ui) {
            self.client.chat(&line);
        }
        Flow::Stay
    }

    fn menu(&self) -> Vec<Msg> {
        let label = |action| match action {
            MenuAction::Resume => Msg("online-resume"),
            MenuAction::Invite => Msg("invite-title"),
            MenuAction::Write => WRITE,
            MenuAction::SwitchRole if self.is_spectator => Msg("online-play"),
            MenuAction::SwitchRole => Msg("online-watch"),
            MenuAction::Options => Msg("common-options"),
            MenuAction::Leave if self.server.is_some() => Msg("online-end"),
            MenuAction::Leave => Msg("online-leave"),
        };
        self.menu_actions().map(label).collect()
    }

    fn choose(&mut self, _: &mut Context, _: &mut Stage, row: usize) -> Flow {
        let action = self.menu_actions().nth(row);
        match action.unwrap_or(MenuAction::Resume) {
            MenuAction::Resume => {}
            MenuAction::Invite => return self.show_invite(),
            MenuAction::Write => self.prompt = Some(TextPrompt::new(WRITE, "")),
            MenuAction::SwitchRole => {
                self.is_spectator ^= true;
                self.client.spectate(self.is_spectator);
            }
            MenuAction::Options => return Flow::Push(Box::new(Options::default())),
            MenuAction::Leave => return Flow::Pop,
        }
        Flow::Stay
    }

    fn update_console(&mut self, cx: &mut Context, console: &mut Console, _: &mut Stage, _: &mut Debug) {
        Shell { cx, console, game: &mut self.client }.update();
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
        match &mut self.prompt {
            _ if self.client.world().is_none() => self.draw_waiting(page),
            Some(prompt) => prompt.draw(page),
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
        page.heading(
            &page.ui.format(self.destination.name()),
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
