//! The screen on which an online game is played.

use std::sync::Arc;
use std::time::Duration;

use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::{Client, Closure, Event, Join, Phase, Role, Server};
use oxops_sim::{PlayerInput, World};
use oxops_view::{Area, Colour, Renderer, View};

use super::chat::Chat;
use super::menu::{GameMenu, Wish};
use super::{Hosting, connect, overlay, scoreboard, use_password, words};
use crate::console::Console;
use crate::input::{Action, Nav};
use crate::screens::{Options, draw_progress};
use crate::ui::{HIDDEN, Hint, Page};
use crate::{Context, Flow, HostError, InputMode, Message, PLAYER, Screen, Stage, Ticker};

/// How often the scoreboard is asked for while it is shown.
const SCORES_EVERY: Duration = Duration::from_millis(1500);
/// The ticks for which the verdict is shown before the scoreboard covers it.
const VERDICT_TICKS: u32 = 100;
const LOGIN: &str = "login";

/// One player's or spectator's part in an online game and, for a host, the server too.
pub struct OnlinePlay {
    client: Client,
    server: Option<Box<Server>>,
    /// The server's address, for showing.
    place: String,
    is_spectator: bool,
    stage: Option<Stage>,
    /// Whether the scene's blocks may differ from the mission's.
    has_old_blocks: bool,
    ticker: Ticker,
    console: Console,
    chat: Chat,
    menu: Option<GameMenu>,
    scores_due: Duration,
    closure: Option<Closure>,
}

impl OnlinePlay {
    /// Joins the game at `HOST` or `HOST:PORT`, with the name and the password of the settings.
    pub fn join(cx: &Context, address: &str, role: Role) -> Result<Self, HostError> {
        let mut join = Join::new(&cx.config().game.player_name, role);
        use_password(&mut join, &cx.settings, address);
        Self::new(cx, address, role, join)
    }

    /// Starts a server as the settings say, and joins it. Its host is its admin.
    pub(super) fn host(cx: &Context, mission: Mission) -> Result<Self, HostError> {
        let (config, network) = (cx.config(), cx.host.network());
        let hosting = Hosting {
            config,
            listen: &config.server.listen,
            network: &*network,
            library: &cx.library,
            storage: Arc::clone(&cx.storage),
            plugins: cx.extensions.gameplay(),
            seed: cx.fresh_seed(),
        };
        let mut server = hosting.start(mission, cx.clock.now())?;
        let mut join = Join::new(&config.game.player_name, Role::Player);
        join.password.clone_from(&config.server.password);
        let mut game = Self::new(cx, &server.address().to_string(), Role::Player, join)?;
        server.trust(&game.client);
        let notice = if server.address().ip().is_loopback() {
            Msg("online-listening-private")
        } else {
            Msg("online-listening-public")
        };
        game.chat.add(cx, cx.format(notice.with("address", server.address())), Colour::AMBER);
        Ok(Self { server: Some(Box::new(server)), ..game })
    }

    fn new(cx: &Context, address: &str, role: Role, join: Join) -> Result<Self, HostError> {
        Ok(Self {
            client: connect(cx, address, join)?,
            server: None,
            place: address.to_owned(),
            is_spectator: role == Role::Spectator,
            stage: None,
            has_old_blocks: false,
            ticker: Ticker::default(),
            console: Console::new(),
            chat: Chat::default(),
            menu: None,
            scores_due: Duration::ZERO,
            closure: None,
        })
    }

    fn is_attending(&self) -> bool {
        self.menu.is_none() && !self.console.is_open && self.chat.draft.is_none()
    }

    fn is_steering(&self) -> bool {
        self.is_attending() && self.client.has_human() && self.stage.as_ref().is_some_and(Stage::is_ready)
    }

    fn shows_scores(&self, cx: &Context) -> bool {
        let is_over = |world: &World| world.ended_at().is_some_and(|end| world.tick() > end + VERDICT_TICKS);
        self.client.world().is_some_and(is_over) || self.is_attending() && cx.controls.held(Action::Scores)
    }

    /// Lets a frame's time pass. Nothing that the player does stops that.
    fn run(&mut self, cx: &mut Context) {
        let now = cx.clock.now();
        while self.server.as_mut().is_some_and(|server| server.update(now)) {}
        self.client.update(now);
        while let Some(event) = self.client.poll_event() {
            self.react(cx, event);
        }
        if now >= self.scores_due && (self.menu.is_some() || self.shows_scores(cx)) {
            self.scores_due = now + SCORES_EVERY;
            self.client.ask_for_scores();
        }
        for _ in 0..self.ticker.advance(cx.frame_time, 1.0) {
            self.run_tick(cx);
        }
        self.stage.iter().for_each(|stage| stage.turn_sounds(cx));
    }

    fn react(&mut self, cx: &mut Context, event: Event) {
        self.chat.tell(cx, &event);
        match event {
            Event::Round => {
                self.release_devices(cx);
                let round = self.client.mission().zip(self.client.world());
                self.stage =
                    round.map(|(mission, world)| Stage::new(Arc::clone(mission), world, Some(PLAYER)));
            }
            Event::Edited { .. } => self.has_old_blocks = true,
            Event::LoggedIn => self.console.print("you are an admin; type help", Colour::TEXT),
            Event::Reply(text) => self.console.print(&text, Colour::TEXT),
            Event::Closed(why) => self.closure = Some(why),
            _ => {}
        }
    }

    fn run_tick(&mut self, cx: &mut Context) {
        let steered = self.client.world().filter(|_| self.is_steering());
        let input = steered.map_or_else(PlayerInput::default, |world| cx.controls.sample(world, PLAYER));
        let had_human = self.client.has_human();
        self.client.tick(&input);
        let (Some(world), Some(stage)) = (self.client.world(), &mut self.stage) else { return };
        let has_human = self.client.has_human();
        if has_human != had_human || !has_human && !stage.rig.is_third_person() {
            stage.rig.set_third_person(!has_human);
        }
        stage.after_tick(cx, world);
        if has_human {
            cx.controls.rumble(world, PLAYER, &mut *cx.gamepads);
            crate::play::log_progress(world);
        }
    }

    fn handle_keys(&mut self, cx: &mut Context) {
        let pressed = |action| cx.controls.pressed(action);
        if self.chat.draft.is_some() {
            self.chat.write(cx).into_iter().for_each(|line| self.client.chat(&line));
        } else if pressed(Action::Console) || self.console.is_open && pressed(Action::Pause) {
            self.console.is_open ^= true;
        } else if self.console.is_open {
            let names: Vec<_> = Server::command_names().chain([LOGIN]).collect();
            self.console.typed_lines(cx, &names).iter().for_each(|line| self.obey(line));
        } else if pressed(Action::Pause) || cx.player_left() {
            self.menu = Some(GameMenu::default());
        } else if pressed(Action::Chat) {
            self.chat.draft = Some(String::new());
        } else if pressed(Action::Fire) && !self.client.has_human() {
            self.client.watch_next();
        } else if let Some(stage) = &mut self.stage {
            stage.handle_view_keys(cx);
        }
    }

    /// Carries out a line of the console. All but logging in is the server's to judge.
    fn obey(&mut self, line: &str) {
        match line.split_once(' ').filter(|(name, _)| name.eq_ignore_ascii_case(LOGIN)) {
            Some((_, secret)) => {
                self.console.print(&format!("> {LOGIN} {HIDDEN}"), Colour::AMBER);
                self.client.log_in(secret.trim());
            }
            None => {
                self.console.print(&format!("> {line}"), Colour::AMBER);
                self.client.command(line);
            }
        }
    }

    fn grant(&mut self, wish: Wish) -> Flow {
        match wish {
            Wish::Resume => {}
            Wish::Say(text) => self.client.chat(&text),
            Wish::SwitchRole => {
                self.is_spectator ^= true;
                self.client.spectate(self.is_spectator);
            }
            Wish::Options => return Flow::Push(Box::new(Options::default())),
            Wish::Leave => return Flow::Pop,
        }
        self.menu = None;
        Flow::Stay
    }

    fn view(&mut self, cx: &Context) -> Option<View<'static>> {
        let (world, blend) = (self.client.world()?, self.ticker.blend());
        let look = self.is_steering().then(|| cx.controls.pending_look(world, PLAYER, blend));
        Some(self.stage.as_mut()?.view(cx, world, blend, look))
    }

    fn draw_waiting(&self, page: &mut Page) {
        let (phrase, share) = match self.client.phase() {
            Phase::Downloading(share) => (Msg("online-downloading"), share),
            _ => (Msg("online-connecting"), 0.0),
        };
        page.shade();
        draw_progress(page, &page.context().format(phrase.with("address", &self.place)), share);
        page.hints(&[Hint::CANCEL]);
    }
}

impl Screen for OnlinePlay {
    fn name(&self) -> &'static str {
        "online"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        let mut flow = Flow::Stay;
        if self.client.world().is_none() {
            flow = if cx.navigation().contains(&Nav::Back) { Flow::Pop } else { Flow::Stay };
        } else if let Some(menu) = &mut self.menu {
            flow = menu.update(cx).map_or(Flow::Stay, |wish| self.grant(wish));
        } else {
            self.handle_keys(cx);
        }
        self.run(cx);
        let title = if self.stage.is_some() { words::DISCONNECTED } else { words::CANNOT_JOIN };
        self.closure.take().map_or(flow, |why| Flow::Replace(Message::problem(title, words::explain(&why))))
    }

    fn idle(&mut self, cx: &mut Context, _is_seen: bool) {
        self.menu.get_or_insert_default();
        self.run(cx);
    }

    fn has_scene(&self) -> bool {
        self.stage.is_some()
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (Some(view), Some(world), Some(stage)) = (self.view(cx), self.client.world(), &mut self.stage)
        else {
            return;
        };
        match stage.scene().zip(self.client.mission()) {
            Some((scene, mission)) if std::mem::take(&mut self.has_old_blocks) => {
                scene.set_blocks(&mission.blocks.blocks)
            }
            Some(_) => {}
            None => self.has_old_blocks = true,
        }
        stage.draw_scene(cx, renderer, world, &view);
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let shows_scores = self.shows_scores(cx);
        let (Some(view), Some(world), Some(stage)) = (self.view(cx), self.client.world(), &mut self.stage)
        else {
            return self.draw_waiting(&mut Page::new(cx, renderer));
        };
        if let Some(menu) = &mut self.menu {
            let mut page = Page::new(cx, renderer);
            return menu.draw(&mut page, &self.client, &self.place, self.is_spectator, self.server.is_some());
        }
        // Others' rounds are not known here, so whoever watches gets no HUD.
        if self.client.has_human() || !stage.is_ready() {
            stage.draw_hud(cx, renderer, world, &view);
        }
        if stage.is_ready() {
            overlay::draw_names(&mut Page::new(cx, renderer), &self.client, world, &view);
        }
        stage.draw_fades(renderer, world, view.blend);
        let mut page = Page::new(cx, renderer);
        overlay::draw_state(&mut page, &self.client, world);
        if shows_scores {
            let (frame, unit) = (page.frame(), page.unit);
            let size = glam::vec2((620.0 * unit).min(frame.width), frame.height - 120.0 * unit);
            scoreboard::draw(&mut page, Area::around(frame.centre(), size), &self.client);
        }
        self.chat.draw(&mut page);
        if self.console.is_open && !cx.wants_screenshot {
            self.console.draw(&mut page);
        }
    }

    fn input_mode(&self) -> InputMode {
        match &self.menu {
            _ if self.client.world().is_none() => InputMode::Pointer,
            Some(menu) => menu.input_mode(),
            None if self.is_attending() => InputMode::Captured,
            None => InputMode::Text,
        }
    }

    fn release_devices(&mut self, cx: &mut Context) {
        self.stage.iter_mut().for_each(|stage| stage.release(cx));
    }

    fn close(&mut self, cx: &mut Context) {
        self.client.leave();
        if let Some(Err(error)) = self.server.as_mut().map(|server| server.stop()) {
            cx.report(error);
        }
        self.release_devices(cx);
    }
}
