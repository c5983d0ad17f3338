//! An online game, as a session.

mod menu;
mod start;
mod waiting;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use oxops_config::Config;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::{Client, DisconnectReason, Event, ServerTask};
use oxops_sim::{PlayerId, PlayerInput, World};
use oxops_view::{Area, Colour, Renderer, View};

use crate::console::{Console, Shell};
use crate::debug::Debug;
use crate::dialogs::{Message, Options};
use crate::input::{Action, Nav};
use crate::online::chat::Chat;
use crate::online::ending::Ending;
use crate::online::room::{Room, RoomAction};
use crate::online::{CANNOT_JOIN, Destination, Invitation, InviteError, overlay, scoreboard};
use crate::play::signs::Ping;
use crate::play::{Change, News, Parts, Session};
use crate::replay::HostTape;
use crate::ui::{Answer, Page, TextPrompt, Ui};
use crate::{Context, Flow, InputMode, Stage};

/// How often the scoreboard is asked for while it is shown.
const SCORES_EVERY: Duration = Duration::from_millis(1500);
/// The ticks for which the verdict is shown before the scoreboard covers it.
const VERDICT_TICKS: u32 = 100;
const WRITE: Msg = Msg("online-write");
const WRITE_TO_TEAM: Msg = Msg("online-write-to-team");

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
    has_password: bool,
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

impl OnlineSession {
    fn is_in_room(&self) -> bool {
        self.shows_room || self.client.lobby().is_open
    }

    fn is_writing(&self) -> bool {
        self.prompt.is_some() || self.chat.draft.is_some()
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
            has_console: self.ending.is_none() && !self.is_writing(),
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
        !self.client.lobby().is_coop()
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
            return Flow::Replace(Message::problem(CANNOT_JOIN, obstacle.text()));
        }
        if std::mem::take(&mut self.must_show_invite) {
            return self.show_invite();
        }
        let Some(why) = &self.disconnect_reason else { return Flow::Stay };
        let title = if self.has_played { Msg("online-disconnected") } else { CANNOT_JOIN };
        let text = match self.destination.blame(why) {
            Some(obstacle) => obstacle.text(),
            None if *why == DisconnectReason::Password && !self.has_password => {
                Msg("closed-needs-password").into()
            }
            None => crate::explain(why),
        };
        Flow::Replace(Message::problem(title, text))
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
        self.is_writing().then_some(InputMode::Text).or(self.is_in_room().then_some(InputMode::Pointer))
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
        if !self.is_writing() {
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
        self.menu_labels()
    }

    fn choose(&mut self, cx: &mut Context, _: &mut Stage, row: usize) -> Flow {
        self.pick(cx, row)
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
        let place = match &self.server {
            _ if self.invitation.is_some() => Msg("invite-own-game").into(),
            // Nobody can join at the address that stands for all of a computer's.
            Some(_) if self.destination.address.ip().is_unspecified() => Msg("online-own-game").into(),
            _ => self.destination.name(),
        };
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
