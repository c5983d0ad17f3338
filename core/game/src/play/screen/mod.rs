//! The one screen on which any world runs.

mod draw;
mod input;

use std::sync::Arc;
use std::time::Duration;

use oxops_content::Mission;
use oxops_net::Kill;
use oxops_sim::{PlayerId, PlayerInput, Status, World};
use oxops_view::sound::{Cue, Focus};
use oxops_view::{Colour, Renderer};

use crate::console::Console;
use crate::debug::Debug;
use crate::play::feed::Feed;
use crate::play::overview::Overview;
use crate::play::pause::PauseMenu;
use crate::play::signs::{Ping, Pings};
use crate::play::sound::Sound;
use crate::play::ticker::Ticker;
use crate::play::{Change, News, Session};
use crate::{Context, Flow, InputMode, PLAYER, Screen, Stage};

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

    /// Whether the console lies over a page of the session's, such as the lobby.
    fn is_console_over_page(&self) -> bool {
        self.console.is_open && self.session.parts().is_in_menu
    }

    /// The world, if the controls of a seat move its human there.
    fn steered(&self, seat: usize) -> Option<&World> {
        let is_attending = !self.is_interrupted() && !self.console.is_open;
        let (_, world) = self.session.world().filter(|_| is_attending && self.session.parts().has_human)?;
        self.stage.as_ref()?.is_steering(world, seat).then_some(world)
    }

    /// Lets a frame's time pass. A session that is not live waits while it `is_held`, and while it loads.
    pub(crate) fn run(&mut self, cx: &mut Context, is_held: bool) -> Flow {
        let mut flow = self.session.poll(cx, &mut self.console, self.pause.is_some());
        if let Some(change) = self.session.take_change() {
            self.show(cx, change);
        }
        self.hear_news(cx);
        if self.session.parts().is_in_menu {
            (self.pause, self.overview) = (None, None);
            self.console.is_open &= self.session.parts().has_console;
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
}

fn show_ping(cx: &mut Context, pings: &mut Pings, ping: Ping) {
    pings.add(ping);
    cx.speakers.sounds.cue(&mut *cx.speakers.audio, cx.library.layers(), Cue::Message);
}

fn log_progress(world: &World) {
    if world.ended_at() == Some(world.tick()) {
        tracing::info!("verdict: {}", if world.status() == Status::Complete { "complete" } else { "failed" });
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
        self.draw_world(cx, renderer);
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        self.draw_interface(cx, renderer);
    }

    fn input_mode(&self) -> InputMode {
        let parts = self.session.parts();
        let is_flying = self.stage.as_ref().is_some_and(|stage| stage.rig().is_free());
        match self.session.dialog() {
            _ if self.pause.is_some() || self.overview.is_some() => InputMode::Pointer,
            Some(_) if self.is_console_over_page() => InputMode::Text,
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
