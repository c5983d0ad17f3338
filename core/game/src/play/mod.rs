//! A mission being played.

mod cheats;
mod pause;
mod quick_save;

use std::sync::Arc;

use oxops_content::{Mission, Source};
use oxops_i18n::Msg;
use oxops_sim::{Command, Dice, Inputs, PlayerInput, ScenarioError, Setup, Status, World};
use oxops_tables::Tables;
use oxops_view::{Renderer, View};

pub(crate) use self::pause::{PauseMenu, Paused, draw_controls};
use self::quick_save::SaveError;
use crate::console::{Console, Shell};
use crate::debug::Debug;
use crate::input::{Action, Nav};
use crate::records::Score;
use crate::replay::Tape;
use crate::screens::{Options, ResultScreen};
use crate::ui::Page;
use crate::{Context, Flow, InputMode, PLAYER, Screen, Stage, Ticker};

/// The debug log tells where the player is once in this many ticks.
const TICKS_PER_LOG_LINE: u32 = 8;

/// What the player can do to the mission, by a key or from the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Restart,
    QuickSave,
    QuickLoad,
    Options,
    Leave,
}

const PAUSE_ROWS: &[(Msg, Order)] = &[
    (Msg("play-restart"), Order::Restart),
    (Msg("action-quick-save"), Order::QuickSave),
    (Msg("action-quick-load"), Order::QuickLoad),
    (Msg("common-options"), Order::Options),
    (Msg("play-leave"), Order::Leave),
];

const ORDER_KEYS: [(Action, Order); 3] = [
    (Action::Restart, Order::Restart),
    (Action::QuickSave, Order::QuickSave),
    (Action::QuickLoad, Order::QuickLoad),
];

/// The screen on which one player plays a mission.
pub struct Play {
    world: World,
    stage: Stage,
    ticker: Ticker,
    /// What the next tick gets. Commands gather here between ticks.
    inputs: Inputs,
    tape: Option<Tape>,
    /// The last recording since the mission was started, which a quick load has ended.
    last_take: Option<String>,
    console: Console,
    debug: Debug,
    pause: Option<PauseMenu<Order>>,
    /// For an author's trial, the commands with which it starts.
    trial: Option<Vec<Command>>,
    /// A trial's quick save, which ends with it.
    trial_save: Option<World>,
    /// Whether a cheat, the console, a plugin, the user's tables or a save has helped. Such a win sets no record.
    is_assisted: bool,
}

fn new_world(cx: &Context, mission: &Mission) -> Result<World, ScenarioError> {
    let setup = Setup { dice: Dice::Seeded(cx.fresh_seed()), ..Setup::default() };
    World::with_plugins(&mission.scenario(), setup, cx.extensions.gameplay())
}

impl Play {
    /// Starts a mission, and records it.
    pub fn start(cx: &mut Context, mission: Arc<Mission>) -> Result<Self, ScenarioError> {
        Self::new(cx, mission, None)
    }

    /// Starts an author's trial of a mission, with these commands in its first tick. It is not recorded,
    /// and Esc or its end leads straight back.
    pub fn trial(
        cx: &mut Context,
        mission: Arc<Mission>,
        commands: Vec<Command>,
    ) -> Result<Self, ScenarioError> {
        Self::new(cx, mission, Some(commands))
    }

    fn new(
        cx: &mut Context,
        mission: Arc<Mission>,
        trial: Option<Vec<Command>>,
    ) -> Result<Self, ScenarioError> {
        let world = new_world(cx, &mission)?;
        let mut play = Self {
            stage: Stage::new(mission, &world, Some(PLAYER)),
            ticker: Ticker::default(),
            inputs: Inputs::single(PlayerInput::default()),
            tape: None,
            last_take: None,
            trial_save: None,
            console: Console::new(),
            debug: Debug::new(),
            pause: None,
            is_assisted: false,
            trial,
            world: world.clone(),
        };
        play.begin(cx, world);
        Ok(play)
    }

    /// Plays on from a new world, or from a loaded one.
    fn begin(&mut self, cx: &mut Context, world: World) {
        self.wind_up(cx);
        self.world = world;
        self.stage.cut_to(cx, &self.world);
        self.is_assisted = self.world.tick() > 0
            || !self.world.plugins().names().is_empty()
            || *cx.library.tables() != Tables::builtin();
        self.inputs.commands = self.trial.clone().filter(|_| self.world.tick() == 0).unwrap_or_default();
        self.debug.speed = 1.0;
        if self.trial.is_none() {
            self.tape = Tape::start(cx, self.stage.mission(), &self.world);
        }
    }

    /// Stores all that this world leaves behind. It may be left at any time, even while a win fades out.
    fn wind_up(&mut self, cx: &mut Context) {
        self.keep_record(cx);
        if let Some(tape) = self.tape.take() {
            self.last_take = tape.finish(cx, self.last_take.as_deref()).or(self.last_take.take());
        }
    }

    /// Stores a win that counts and is the fastest so far, and says whether there was one.
    fn keep_record(&self, cx: &mut Context) -> bool {
        let counts = self.world.status() == Status::Complete && !self.is_assisted && self.trial.is_none();
        if !counts {
            return false;
        }
        let (mission, score) = (&self.stage.mission().id, Score::of(&self.world, PLAYER));
        let (is_record, saved) = cx.records.enter(&*cx.storage, &*cx.clock, mission, score);
        if is_record && let Err(error) = saved {
            cx.report(Msg("error-result").with("problem", crate::explain(&error)));
        }
        is_record
    }

    fn set_paused(&mut self, cx: &mut Context, is_paused: bool) {
        cx.audio.set_paused(is_paused);
        if self.pause.is_some() && !is_paused {
            tracing::info!("screen: {}", self.name());
        }
        self.pause =
            if is_paused { self.pause.take().or_else(|| Some(PauseMenu::open(PAUSE_ROWS))) } else { None };
    }

    fn obey(&mut self, cx: &mut Context, order: Order) -> Flow {
        let mission = Arc::clone(self.stage.mission());
        match order {
            Order::Restart => self.restart(cx, mission),
            Order::QuickSave if !self.world.player_human(PLAYER).is_some_and(|human| human.is_alive()) => {
                cx.notify(Msg("play-dead-cannot-save"));
            }
            Order::QuickSave => match self.quick_save(cx) {
                Ok(()) => cx.notify(Msg("play-saved")),
                Err(error) => cx.report(Msg("error-quick-save").with("problem", error)),
            },
            Order::QuickLoad => match self.quick_load(cx) {
                Ok((mission, world)) => {
                    self.begin_in(cx, mission, world);
                    cx.notify(Msg("play-loaded"));
                }
                Err(SaveError::Missing) => cx.notify(Msg("play-no-quick-save")),
                Err(error) => cx.report(Msg("error-quick-load").with("problem", error)),
            },
            Order::Options => return Flow::Push(Box::new(Options::default())),
            Order::Leave => return Flow::Pop,
        }
        self.set_paused(cx, false);
        Flow::Stay
    }

    fn quick_save(&mut self, cx: &Context) -> Result<(), SaveError> {
        if self.trial.is_none() {
            return quick_save::save(cx, self.stage.mission(), &self.world);
        }
        self.trial_save = Some(self.world.clone());
        Ok(())
    }

    fn quick_load(&self, cx: &Context) -> Result<(Arc<Mission>, World), SaveError> {
        let now = Arc::clone(self.stage.mission());
        if self.trial.is_some() {
            return Ok((now, self.trial_save.clone().ok_or(SaveError::Missing)?));
        }
        let (then, world) = quick_save::load(cx, &now)?;
        // A mission that a save has brought back was read from no files.
        Ok((if then.digests.is_empty() { Arc::new(then) } else { now }, world))
    }

    /// Like [`Self::begin`], in what may be another version of the mission.
    fn begin_in(&mut self, cx: &mut Context, mission: Arc<Mission>, world: World) {
        if !Arc::ptr_eq(&mission, self.stage.mission()) {
            self.stage.release(cx);
            self.stage = Stage::new(mission, &world, Some(PLAYER));
        }
        self.begin(cx, world);
    }

    /// Reads the mission's files again, so that an author sees their last edit, and starts anew.
    fn restart(&mut self, cx: &mut Context, mut mission: Arc<Mission>) {
        if !mission.id.is_empty() && self.trial.is_none() {
            match cx.library.load(&mission.id) {
                Ok(reread) if reread.digest() != mission.digest() => mission = Arc::new(reread),
                Ok(_) => {}
                Err(error) => cx.report(crate::explain(&error)),
            }
        }
        match new_world(cx, &mission) {
            Ok(world) => {
                self.stage.rig.set_free(false);
                self.begin_in(cx, mission, world);
                self.last_take = None;
            }
            Err(error) => cx.report(crate::explain(&error)),
        }
    }

    /// Whether the player's controls move the player's human.
    fn is_steering(&self) -> bool {
        let is_manual = self.world.player(PLAYER).is_some_and(|player| !player.autopilot);
        is_manual
            && self.pause.is_none()
            && !self.console.is_open
            && !self.stage.rig.is_free()
            && self.stage.is_ready()
    }

    fn handle_keys(&mut self, cx: &mut Context) {
        if cx.controls.pressed(Action::Console) || self.console.is_open && cx.controls.pressed(Action::Pause)
        {
            self.console.is_open = !self.console.is_open && self.stage.is_ready();
        } else if self.console.is_open {
            let mut shell = Shell { cx, world: &self.world, stage: &mut self.stage, debug: &mut self.debug };
            self.console.update(&mut shell, &mut self.inputs.commands);
        } else {
            self.stage.handle_view_keys(cx);
        }
        if self.is_steering() {
            self.inputs.commands.extend(cheats::pressed(&cx.controls));
        } else {
            self.stage.fly(cx);
        }
    }

    fn run_tick(&mut self, cx: &mut Context) {
        self.inputs.players[0] = PlayerInput::default();
        if self.is_steering() {
            self.inputs.players[0] = cx.controls.sample(&self.world, PLAYER);
            self.inputs.commands.extend(cheats::held(&cx.controls));
        }
        // Quirk: every world starts looking at the ground. Our own missions raise the view, as a player would.
        if self.world.tick() == 0 && self.stage.mission().source == Source::Free {
            self.inputs.players[0].pitch = Some(0.0);
        }
        self.debug.step(&mut self.world, &self.inputs, &*cx.clock);
        if let Some(tape) = &mut self.tape {
            tape.record(cx, &self.inputs, &self.world);
        }
        self.is_assisted |= !self.inputs.commands.is_empty();
        self.inputs.commands.clear();

        self.console.after_tick(&self.world);
        self.stage.after_tick(cx, &self.world);
        cx.controls.rumble(&self.world, PLAYER, &mut *cx.gamepads);
        log_progress(&self.world);
    }

    fn conclude(&mut self, cx: &mut Context) -> Flow {
        if self.trial.is_some() {
            return Flow::Pop;
        }
        let (mission, won) = (Arc::clone(self.stage.mission()), self.world.status() == Status::Complete);
        let (score, is_record) = (Score::of(&self.world, PLAYER), self.keep_record(cx));
        Flow::Replace(Box::new(ResultScreen::new(cx, mission, won, score, is_record)))
    }

    fn view(&mut self, cx: &Context) -> View<'static> {
        let blend = self.ticker.blend();
        let look = self.is_steering().then(|| cx.controls.pending_look(&self.world, PLAYER, blend));
        self.stage.view(cx, &self.world, blend, look)
    }
}

pub(crate) fn log_progress(world: &World) {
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
        "play"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if let Some(pause) = &mut self.pause {
            match pause.update(cx) {
                Paused::Still => {}
                Paused::Resumed => self.set_paused(cx, false),
                Paused::Picked(order) => return self.obey(cx, order),
            }
            return Flow::Stay;
        }
        let closes_console = self.console.is_open && !cx.player_left();
        if PauseMenu::<Order>::is_wanted(cx) && !closes_console {
            if self.trial.is_some() && cx.navigation().contains(&Nav::Back) {
                return Flow::Pop;
            }
            self.set_paused(cx, true);
            return Flow::Stay;
        }
        if let Some((_, order)) =
            ORDER_KEYS.into_iter().find(|&(key, _)| !self.console.is_open && cx.controls.pressed(key))
        {
            return self.obey(cx, order);
        }
        self.handle_keys(cx);
        let speed = if self.stage.is_ready() { self.debug.speed } else { 0.0 };
        for _ in 0..self.ticker.advance(cx.frame_time, speed) {
            self.run_tick(cx);
            if self.world.is_over() {
                return self.conclude(cx);
            }
        }
        self.stage.turn_sounds(cx);
        Flow::Stay
    }

    fn idle(&mut self, cx: &mut Context, is_seen: bool) {
        self.pause.get_or_insert_with(|| PauseMenu::open(PAUSE_ROWS));
        if !is_seen {
            self.stage.release(cx);
        }
        cx.audio.set_paused(is_seen);
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        let began = cx.clock.now();
        let mut view = self.view(cx);
        view.lines = Some(self.debug.lines(&self.world));
        self.stage.draw_scene(cx, renderer, &self.world, &view);
        self.debug.note_drawing(cx.clock.now() - began);
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        if let Some(pause) = &mut self.pause {
            let (mut page, beside) = pause.draw(cx, renderer, self.stage.mission().title(cx.locale()));
            return draw_controls(&mut page, beside);
        }
        let view = self.view(cx);
        self.stage.draw_hud(cx, renderer, &self.world, &view);
        self.stage.draw_fades(renderer, &self.world, view.blend);
        let mut page = Page::new(cx, renderer);
        let below_console = self.console.height(&page);
        self.debug.draw(&mut page, below_console, &self.world, &view.camera);
        if self.console.is_open && !cx.wants_screenshot {
            self.console.draw(&mut page);
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.pause {
            Some(_) => InputMode::Pointer,
            None if self.console.is_open => InputMode::Text,
            None => InputMode::Captured,
        }
    }

    fn release_devices(&mut self, cx: &mut Context) {
        self.stage.release(cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.wind_up(cx);
        self.stage.release(cx);
        cx.audio.set_paused(false);
    }
}
