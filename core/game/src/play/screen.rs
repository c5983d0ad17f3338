//! The one screen on which any world runs.

use std::sync::Arc;
use std::time::Duration;

use oxops_config::Split;
use oxops_content::Mission;
use oxops_net::Kill;
use oxops_port::window::Event;
use oxops_sim::{PlayerId, PlayerInput, Status, World};
use oxops_view::sound::{Cue, Focus};
use oxops_view::{Area, Colour, Renderer, View};

use super::feed::Feed;
use super::overview::Overview;
use super::panes::Panes;
use super::pause::{OVERVIEW, PauseMenu, RESUME};
use super::signs::{self, Ping, Pings};
use super::sound::Sound;
use super::ticker::Ticker;
use super::{Change, News, Session, camera, captions, touch};
use crate::console::Console;
use crate::debug::Debug;
use crate::input::{Action, Nav};
use crate::screens::{Arrange, draw_progress};
use crate::ui::Page;
use crate::{Context, Flow, InputMode, PLAYER, Screen, Stage};

/// How long one frame may spend on loading pictures and models.
const LOADING_SLICE: Duration = Duration::from_millis(40);
/// The debug log tells where the player is once in this many ticks.
const TICKS_PER_LOG_LINE: u32 = 8;

/// The screen that plays a mission, a roguelike floor, an online game or a replay.
pub struct Play {
    session: Box<dyn Session>,
    /// `None` until the session has a world.
    stage: Option<Stage>,
    sound: Sound,
    ticker: Ticker,
    console: Console,
    debug: Debug,
    pause: Option<PauseMenu>,
    feed: Feed,
    pings: Pings,
    /// It lies over the pause menu, if that is open too.
    overview: Option<Overview>,
}

fn stage_for(session: &dyn Session) -> Option<Stage> {
    session.world().map(|(mission, world)| Stage::for_players(Arc::clone(mission), world, session.players()))
}

/// The player whom a seat steers.
fn player_in(seat: usize) -> PlayerId {
    PlayerId(seat as u16)
}

impl Play {
    pub(crate) fn new(session: impl Session + 'static) -> Self {
        Self {
            stage: stage_for(&session),
            session: Box::new(session),
            sound: Sound::default(),
            ticker: Ticker::default(),
            console: Console::new(),
            debug: Debug::new(),
            pause: None,
            feed: Feed::default(),
            pings: Pings::default(),
            overview: None,
        }
    }

    /// The ticks that its world has run, with the part of the next.
    pub(crate) fn time(&self) -> f32 {
        self.session.world().map_or(0.0, |(_, world)| world.tick() as f32 + self.ticker.blend())
    }

    /// The mission, its world and the time since the last tick, if the session can come back to them.
    pub(crate) fn moment(&self) -> Option<(&Arc<Mission>, &World, Duration)> {
        let (mission, world) = self.session.world().filter(|_| self.session.can_rewind())?;
        Some((mission, world, self.ticker.owed()))
    }

    /// Comes back to a [moment](Self::moment), and plays on.
    pub(crate) fn restore(
        &mut self,
        cx: &mut Context,
        mission: Arc<Mission>,
        world: World,
        subtick: Duration,
    ) {
        self.session.rewind(cx, mission, world);
        if let Some(change) = self.session.take_change() {
            self.show(cx, change);
        }
        (self.ticker, self.pause, self.overview) = (Ticker::owing(subtick), None, None);
    }

    /// Loads pictures and models until they are all there, or `has_time` says no.
    pub(crate) fn load(&mut self, renderer: &mut Renderer, has_time: impl FnMut() -> bool) {
        self.session.load_pictures(renderer);
        if let (Some(stage), Some((_, world))) = (&mut self.stage, self.session.world())
            && let Err(error) = stage.load(renderer, world, has_time)
        {
            tracing::error!("{error}");
        }
    }

    fn is_ready(&self) -> bool {
        self.stage.as_ref().is_some_and(Stage::is_ready)
    }

    /// A saved game may need more seats than have been taken.
    fn seat_players(&self, cx: &mut Context) {
        if self.session.players() > cx.ui.seat_count() {
            cx.ui.seats.fill(self.session.players(), &cx.ui.controls);
        }
    }

    fn seats(&self) -> std::ops::Range<usize> {
        0..self.stage.as_ref().map_or(0, |stage| stage.viewers().len())
    }

    /// Whether the pause menu or a dialog has the input.
    fn is_interrupted(&self) -> bool {
        self.pause.is_some() || self.overview.is_some() || self.session.dialog().is_some()
    }

    /// The world, if the controls of a seat move its human there.
    fn steered(&self, seat: usize) -> Option<&World> {
        let is_attending = !self.is_interrupted() && !self.console.is_open;
        let (_, world) = self.session.world().filter(|_| is_attending && self.session.parts().has_human)?;
        self.stage.as_ref()?.is_steering(world, seat).then_some(world)
    }

    /// Says whether there is a menu to open.
    fn open_menu(&mut self, cx: &mut Context) -> bool {
        if self.pause.is_none() {
            self.pause = PauseMenu::open(&*self.session);
            if self.pause.is_some() {
                tracing::info!("screen: pause");
                self.session.pause(cx);
            }
        }
        self.pause.is_some()
    }

    /// Opens the overview for the seat that is in charge.
    fn open_overview(&mut self, cx: &Context) -> Option<Flow> {
        let ((mission, world), seat) = (self.session.world()?, cx.ui.seats.in_charge.unwrap_or(0));
        let player = self.stage.as_ref()?.viewers().get(seat)?.rig.player();
        tracing::info!("screen: objectives");
        self.overview = Some(Overview::new(mission, world, player, cx.ui.controls_of(seat).key_names()));
        Some(Flow::Stay)
    }

    /// Gives the frame's input to whatever has it. An answer means that it has used up the frame.
    fn handle_input(&mut self, cx: &mut Context) -> Option<Flow> {
        if let Some(overview) = &mut self.overview {
            if !overview.update(&cx.ui) {
                tracing::info!("screen: {}", if self.pause.is_some() { "pause" } else { self.name() });
                self.overview = None;
                cx.ui.seats.in_charge.take_if(|_| self.pause.is_none());
            }
            return Some(Flow::Stay);
        }
        if self.pause.is_none() && self.session.dialog().is_some() {
            return Some(self.session.update_dialog(cx));
        }
        let stage = self.stage.as_mut()?;
        if let Some(pause) = &mut self.pause {
            let asks_for = |nav| cx.ui.is_keyless() && cx.ui.navigation().contains(&nav);
            if asks_for(Nav::Alternate) && cx.ui.is_by_touch() {
                return Some(Flow::Push(Box::new(Arrange::default())));
            }
            let opens_console = asks_for(Nav::Extra) && self.session.parts().has_console && stage.is_ready();
            self.console.is_open |= opens_console;
            let Some(row) = pause.update(&cx.ui).or(opens_console.then_some(RESUME)) else {
                return Some(Flow::Stay);
            };
            if row == OVERVIEW {
                return self.open_overview(cx);
            }
            let flow = if row == RESUME { Flow::Stay } else { self.session.choose(cx, stage, row) };
            if matches!(flow, Flow::Stay) {
                (self.pause, cx.ui.seats.in_charge) = (None, None);
                if self.session.dialog().is_none() {
                    tracing::info!("screen: {}", self.name());
                }
            }
            return Some(flow);
        }
        let was_behind = stage.rig().is_third_person();
        let was_open = self.console.is_open;
        // The key for pausing may be a letter.
        let is_typing = was_open && cx.ui.events.iter().any(|event| matches!(event, Event::Text(_)));
        let wants_pause = cx.ui.controls.pressed(Action::Pause) && !is_typing;
        let toggles_console = cx.ui.controls.pressed(Action::Console) && self.session.parts().has_console;
        let goes_back = cx.ui.is_keyless() && cx.ui.navigation().contains(&Nav::Back);
        if !self.console.has_prompt() && (toggles_console || was_open && (wants_pause || goes_back)) {
            self.console.is_open = !was_open && stage.is_ready();
        } else if was_open {
            self.session.update_console(cx, &mut self.console, stage, &mut self.debug);
        } else if cx.ui.controls.pressed(Action::Objectives)
            && self.session.has_overview()
            && stage.is_ready()
        {
            cx.ui.seats.in_charge =
                cx.ui.seats.iter().position(|seat| seat.controls.pressed(Action::Objectives));
            return self.open_overview(cx);
        } else if let Some(flow) = self.session.handle_keys(cx, stage) {
            return Some(flow);
        } else {
            let has_company = self.session.parts().is_live || self.session.players() > 1;
            for (seat, viewer) in stage.viewers_mut().iter_mut().enumerate() {
                let pings = has_company
                    && self.session.parts().has_human
                    && cx.ui.controls_of(seat).pressed(Action::Ping);
                if pings {
                    ping(cx, &mut *self.session, &mut self.pings, player_in(seat));
                }
                camera::handle_view_keys(&mut viewer.rig, seat, pings, cx);
            }
        }
        // The camera takes its new place in a tick, and a session that stands still has none.
        let has_moved = stage.rig().is_third_person() != was_behind && self.session.speed() == 0.0;
        if let Some((_, world)) = self.session.world().filter(|_| has_moved) {
            stage.rig_mut().tick(world);
        }
        if (wants_pause && !was_open || cx.ui.player_left()) && self.open_menu(cx) {
            cx.ui.seats.in_charge = cx.ui.seats.iter().position(|seat| seat.controls.pressed(Action::Pause));
            return Some(Flow::Stay);
        }
        for seat in self.seats() {
            if self.steered(seat).is_none() {
                camera::fly(&mut self.stage.as_mut()?.viewers_mut()[seat].rig, seat, cx);
            }
        }
        None
    }

    /// Tells the touch screen which controls to show.
    fn offer_touch_controls(&self, cx: &mut Context) {
        let is_playing = self.input_mode() == InputMode::Captured && self.is_ready();
        let is_flying = self.stage.as_ref().is_some_and(|stage| stage.rig().is_free());
        let (parts, steered) = (self.session.parts(), self.steered(0));
        cx.ui.controls.touch.offer(|action| match action {
            _ if !is_playing => false,
            Action::Pause => parts.has_human || parts.is_live,
            Action::Forward if is_flying => true,
            Action::Pack if parts.has_human && self.session.has_overview() => true,
            _ => {
                self.session.has_use_for(action) || steered.is_some_and(|world| touch::applies(action, world))
            }
        });
    }

    /// Lets a frame's time pass. A session that is not live waits while it `is_held`, and while it loads.
    pub(crate) fn run(&mut self, cx: &mut Context, is_held: bool) -> Flow {
        let mut flow = self.session.poll(cx, &mut self.console, self.pause.is_some());
        if let Some(change) = self.session.take_change() {
            self.show(cx, change);
        }
        self.hear_news(cx);
        if self.session.parts().is_in_menu {
            (self.pause, self.overview, self.console.is_open) = (None, None, false);
        }
        let is_live = self.session.parts().is_live;
        self.sound.set_paused(&mut cx.speakers, !is_live && self.is_interrupted());
        if !is_live && (is_held || !self.is_ready()) {
            return flow;
        }
        self.feed.age(cx.ui.frame_time);
        self.pings.age(cx.ui.frame_time);
        for _ in 0..self.ticker.advance(cx.ui.frame_time, self.session.speed() * self.debug.speed) {
            if !matches!(flow, Flow::Stay) || self.session.speed() == 0.0 {
                break;
            }
            for seat in self.seats().skip(1) {
                if let Some(input) = self.sample(cx, seat) {
                    self.session.steer(player_in(seat), input);
                }
            }
            let input = self.sample(cx, 0);
            flow = self.session.tick(cx, input, &mut self.debug);
            let change = self.session.take_change();
            self.show(cx, change.unwrap_or(Change::Tick));
        }
        if let Some(stage) = &self.stage {
            self.sound.turn(&mut cx.speakers, stage, self.session.parts());
        }
        flow
    }

    fn hear_news(&mut self, cx: &mut Context) {
        while let Some(news) = self.session.take_news() {
            match (news, self.session.world()) {
                (News::Kill(kill), Some((_, world))) => self.feed.add(&cx.ui, &*self.session, world, kill),
                (News::Kill(_), None) => {}
                (News::Ping(ping), _) => show_ping(cx, &mut self.pings, ping),
            }
        }
    }

    fn sample(&self, cx: &mut Context, seat: usize) -> Option<PlayerInput> {
        self.steered(seat).map(|world| cx.ui.controls_of_mut(seat).sample(world, player_in(seat)))
    }

    /// Makes the stage, the sounds and the pads follow the world.
    fn show(&mut self, cx: &mut Context, change: Change) {
        if change != Change::Tick {
            self.debug.speed = 1.0;
            (self.feed, self.pings) = Default::default();
            self.seat_players(cx);
        }
        if change == Change::Mission {
            self.release_devices(cx);
            (self.stage, self.overview) = (stage_for(&*self.session), None);
            return;
        }
        let (Some(stage), Some((_, world))) = (&mut self.stage, self.session.world()) else { return };
        if change == Change::Cut {
            stage.cut_to(world);
            return cx.speakers.stop();
        }
        let parts = self.session.parts();
        self.console.after_tick(world);
        stage.after_tick(world);
        self.sound.after_tick(&mut cx.speakers, stage, parts, world);
        // Alone in a mission, a player sees no more than the original shows.
        if parts.has_hud && !parts.is_live && (world.battle().is_some() || world.players().nth(1).is_some()) {
            Kill::all_in(world).for_each(|kill| self.feed.add(&cx.ui, &*self.session, world, kill));
        }
        // What is missing from a scene behind the menus is no concern of the player's.
        if !parts.is_onlooker {
            for fault in world.logic_faults() {
                let fault = oxops_content::Printable(fault).to_string();
                self.console.print(&fault, Colour::AMBER);
                cx.ui.report(fault);
            }
            cx.ui.show_warnings(&stage.mission().layers.take_warnings());
        }
        if parts.has_human {
            for seat in 0..stage.viewers().len() {
                cx.ui.controls_of_mut(seat).rumble(world, player_in(seat), &mut *cx.gamepads);
            }
            log_progress(world);
        }
    }

    /// Calls `draw` for each seat's view, with that view's part of the window as the frame.
    fn draw_views(
        &mut self,
        cx: &Context,
        renderer: &mut Renderer,
        mut draw: impl FnMut(&mut Self, &mut Renderer, View<'static>) -> Option<()>,
    ) {
        let blend = if self.session.speed() == 0.0 { 1.0 } else { self.ticker.blend() };
        let panes = self.panes(cx, renderer);
        for seat in self.seats() {
            let controls = cx.ui.controls_of(seat);
            let look = self.steered(seat).map(|world| controls.pending_look(world, player_in(seat), blend));
            let (Some(stage), Some((_, world)), Some(pane)) =
                (&mut self.stage, self.session.world(), panes.get(seat))
            else {
                return;
            };
            let mut view = stage.view_of(seat, cx.config(), world, blend, look);
            panes.fit(&mut view);
            renderer.within(pane, |renderer| _ = draw(self, renderer, view));
        }
    }

    fn panes(&self, cx: &Context, renderer: &Renderer) -> Panes {
        Panes::new(renderer.size(), self.seats().len(), cx.config().game.split == Split::Columns)
    }

    /// Draws one view's HUD and its fades.
    fn draw_hud(&mut self, cx: &Context, renderer: &mut Renderer, view: &View) -> Option<()> {
        let (stage, parts) = (self.stage.as_mut()?, self.session.parts());
        let ((_, world), seat) = (self.session.world()?, stage.seat_of(view));
        stage.follow_controls(seat, cx.ui.controls_of(seat));
        (stage.has_guide, stage.is_watched) = (!parts.is_uncharted, !parts.has_human);
        if parts.has_hud {
            stage.draw_hud(cx.config(), cx.ui.locale(), renderer, world, view);
        } else if parts.is_live {
            stage.draw_show(cx.ui.locale(), renderer, world, view);
        }
        if parts.has_hud && !view.is_cut_scene(world) {
            cx.extensions.draw_hud(&mut renderer.canvas(), stage.widget_scene(view), world, view.player());
        }
        let (mut page, team) =
            (Page::new(&cx.ui, renderer), world.player_human(view.player()).map(|it| it.team));
        let mut room = stage.headroom(&page.canvas)?;
        if !view.is_cut_scene(world) {
            self.pings.draw(&mut page, view, team);
            let below = self.feed.draw(&mut page, room, stage.gauges(seat), team);
            room = Area { y: below, height: room.bottom() - below, ..room };
        }
        self.session.draw_hud(&mut page, cx.config(), view);
        if let Some((_, world)) = self.session.world().filter(|_| parts.has_fades) {
            stage.draw_fade_in(renderer, world, view);
            stage.draw_ending(cx.ui.locale(), renderer, world, view);
        }
        if cx.config().comfort.captions {
            captions::draw(
                &mut Page::new(&cx.ui, renderer),
                room,
                cx.speakers.sounds.captions(),
                &view.camera,
            );
        }
        Some(())
    }
}

/// Points out to a player's team what they are aiming at. Online it is shown once the server has passed it on.
fn ping(cx: &mut Context, session: &mut dyn Session, pings: &mut Pings, from: PlayerId) {
    let Some((_, world)) = session.world() else { return };
    let (Some(at), team) = (signs::aimed_at(world, from), world.player_human(from).map(|human| human.team))
    else {
        return;
    };
    if session.parts().is_live {
        return session.ping(at);
    }
    let name = session.name_of(&cx.ui, from);
    show_ping(cx, pings, Ping { from, name, at, team });
}

fn show_ping(cx: &mut Context, pings: &mut Pings, ping: Ping) {
    pings.add(ping);
    cx.speakers.sounds.cue(&mut *cx.speakers.audio, cx.library.layers(), Cue::Message);
}

fn draw_loading(page: &mut Page, stage: &Stage) {
    match stage.progress() {
        Ok(share) => draw_progress(page, stage.mission().title(page.ui.locale()), share),
        Err(error) => {
            let style = page.style(20.0, Colour::TEXT).centre().middle().wrap(page.frame().width);
            page.canvas.text(page.frame().centre(), &error.to_string(), &style);
        }
    }
}

fn log_progress(world: &World) {
    if world.ended_at() == Some(world.tick()) {
        tracing::info!("mission {}", if world.status() == Status::Complete { "complete" } else { "failed" });
    }
    if world.tick().is_multiple_of(TICKS_PER_LOG_LINE)
        && let (Some(player), Some(human)) = (world.player(PLAYER), world.player_human(PLAYER))
    {
        let (tick, [x, y, z], hp) = (world.tick(), human.position.to_array(), human.hp);
        let (yaw, pitch) = (human.yaw.to_degrees(), human.pitch.to_degrees());
        let (shots, kills) = (player.statistics.shots, player.statistics.kills);
        tracing::debug!(
            "player tick={tick} x={x:.2} y={y:.2} z={z:.2} yaw={yaw:.2} pitch={pitch:.2} hp={hp} shots={shots} \
             kills={kills}"
        );
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        self.session.name()
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        let flow = match self.handle_input(cx) {
            answer @ (None | Some(Flow::Stay)) => self.run(cx, answer.is_some()),
            Some(flow) => flow,
        };
        self.offer_touch_controls(cx);
        flow
    }

    fn idle(&mut self, cx: &mut Context, is_seen: bool) {
        if self.session.dialog().is_none() {
            self.open_menu(cx);
        }
        if is_seen || self.session.parts().is_live {
            // Only the top screen leads anywhere, so a session says it again when this one is.
            let _ = self.run(cx, true);
        } else {
            self.release_devices(cx);
        }
    }

    fn has_scene(&self) -> bool {
        self.stage.is_some()
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        let began = cx.clock.now();
        self.load(renderer, || cx.clock.now() <= began + LOADING_SLICE);
        self.draw_views(cx, renderer, |play, renderer, mut view| {
            let stage = play.stage.as_mut()?;
            play.session.direct(stage, &mut view);
            let (_, world) = play.session.world()?;
            let mut view: View = view;
            view.lines = Some(play.debug.lines(world));
            stage.draw_scene(cx.config(), renderer, world, &view);
            Some(())
        });
        self.debug.note_drawing(cx.clock.now() - began);
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        if let (Some(overview), Some((mission, world))) = (&mut self.overview, self.session.world()) {
            return overview.draw(cx, renderer, mission, world);
        }
        if let Some(pause) = &mut self.pause {
            return pause.draw(&mut Page::new(&cx.ui, renderer), &*self.session);
        }
        let mut page = Page::new(&cx.ui, renderer);
        if self.session.draw_cover(&mut page) || self.console.draw_prompt(&mut page) {
            return;
        }
        let Some(camera) = self.stage.as_ref().map(Stage::camera) else { return };
        match self.stage.as_ref().filter(|stage| !stage.is_ready()) {
            Some(stage) => draw_loading(&mut page, stage),
            None => self.draw_views(cx, renderer, |play, renderer, view| play.draw_hud(cx, renderer, &view)),
        }
        if let Some(pane) = self.panes(cx, renderer).get(self.seats().len()) {
            renderer.within(pane, |renderer| self.session.draw_spare_pane(&mut Page::new(&cx.ui, renderer)));
        }
        let mut page = Page::new(&cx.ui, renderer);
        page.touch_controls(cx.config().input.touch_opacity);
        self.session.draw_overlay(&mut page, !self.console.is_open);
        if let Some((_, world)) = self.session.world() {
            let below_console = self.console.height(&page);
            self.debug.draw(&mut page, below_console, world, &camera);
        }
        if self.console.is_open && !cx.ui.wants_screenshot {
            self.console.draw(&mut page);
        }
    }

    fn input_mode(&self) -> InputMode {
        let parts = self.session.parts();
        let is_flying = self.stage.as_ref().is_some_and(|stage| stage.rig().is_free());
        match self.session.dialog() {
            _ if self.pause.is_some() || self.overview.is_some() => InputMode::Pointer,
            Some(mode) => mode,
            None if self.console.is_open => InputMode::Text,
            None if parts.has_human || parts.is_live || is_flying => InputMode::Captured,
            None => InputMode::Pointer,
        }
    }

    fn focus(&self) -> Focus {
        let is_in_menu = self.pause.is_some() || self.overview.is_some() || self.session.parts().is_in_menu;
        if is_in_menu { Focus::Menu } else { Focus::World }
    }

    fn release_devices(&mut self, cx: &mut Context) {
        self.stage.iter_mut().for_each(Stage::unload);
        self.session.drop_pictures();
        self.overview.iter_mut().for_each(Overview::release_devices);
        self.sound.release(&mut cx.speakers);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.session.suspend(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        cx.ui.seats.in_charge = None;
        self.session.close(cx);
        self.release_devices(cx);
    }
}
